short: Sunstein
authors: C. R. Sunstein
year: 2002
title: 'The Law of Group Polarization'
source: The Journal of Political Philosophy 10 (2)
citedIn: olsson-2013
