short: Moscovici and Zavalloni
authors: S. Moscovici and M. Zavalloni
year: 1969
title: 'The Group as a Polarizer of Attitudes'
source: Journal of Personality and Social Psychology 12
citedIn: olsson-2013
