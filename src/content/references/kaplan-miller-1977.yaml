short: Kaplan and Miller
authors: M. F. Kaplan and C. E. Miller
year: 1977
title: 'Judgments and Group Discussion: Effect of Presentation and Memory Factors on Polarization'
source: Sociometry 40
citedIn: olsson-2013
