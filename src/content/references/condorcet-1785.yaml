short: Condorcet
authors: Marquis de Condorcet
year: 1785
title: Essai sur l’application de l’analyse à la probabilité des décisions rendues à la pluralité des voix
source: Paris, Imprimerie Royale
citedIn: hedden-2017
