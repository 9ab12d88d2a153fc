short: Isenberg
authors: D. Isenberg
year: 1986
title: 'Group Polarization: A Critical Review and Meta-Analysis'
source: Journal of Personality and Social Psychology 50 (6)
citedIn: olsson-2013
