short: Hartmann and Rafiee Rad
authors: Stephan Hartmann and Soroush Rafiee Rad
year: 2018
title: Voting, deliberation and truth
source: Synthese 195
