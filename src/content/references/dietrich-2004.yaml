short: Dietrich and List
authors: Franz Dietrich and Christian List
year: 2004
title: A model of jury decisions where all jurors have the same evidence
source: Synthese 142(2), 175–202
doi: 10.1007/s11229-004-1276-z
abstractOnly: true
