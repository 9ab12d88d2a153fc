short: Dietrich and Spiekermann
authors: Franz Dietrich and Kai Spiekermann
year: 2021
title: Jury Theorems
source: The Stanford Encyclopedia of Philosophy
abstractOnly: true
