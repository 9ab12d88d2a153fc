short: Hedden
authors: Brian Hedden
year: 2017
title: Should juries deliberate?
source: Social Epistemology 31(4), 368–386
doi: 10.1080/02691728.2016.1270364
abstractOnly: true
