short: Hartmann and Rafiee Rad
authors: Stephan Hartmann and Soroush Rafiee Rad
year: 2018
title: Voting, deliberation and truth
source: Synthese 195(3), 1273–1293
doi: 10.1007/s11229-016-1268-9
