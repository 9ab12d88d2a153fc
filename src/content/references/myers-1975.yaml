short: Myers
authors: D. G. Myers
year: 1975
title: 'Discussion-induced Attitude Polarization'
source: Human Relations 28
citedIn: olsson-2013
