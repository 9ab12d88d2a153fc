short: Olsson
authors: Erik J. Olsson
year: 2013
title: A Bayesian Simulation Model of Group Deliberation and Polarization
source: In Frank Zenker (ed.), Bayesian Argumentation, Synthese Library, Springer, 113–133
