short: Nitzan and Paroush
authors: Shmuel Nitzan and Jacob Paroush
year: 1982
title: Optimal decision rules in uncertain dichotomous choice situations
source: International Economic Review 23(2), 289–297
doi: 10.2307/2526438
citedIn: hartmann-2018
