short: Pallavicini, Hallsson and Kappel
authors: Josefine Pallavicini, Bjørn Hallsson and Klemens Kappel
year: 2021
title: Polarization in groups of Bayesian agents
source: Synthese 198, 1–55
doi: 10.1007/s11229-018-01978-w
abstractOnly: true
