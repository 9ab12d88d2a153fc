short: Kaplan
authors: M. F. Kaplan
year: 1977
title: 'Discussion Polarization Effects in a Modified Jury Decision Paradigm: Informational Influences'
source: Sociometry 40
citedIn: olsson-2013
