short: Hahn, Hansen and Olsson
authors: Ulrike Hahn, Jens Ulrik Hansen and Erik J. Olsson
year: 2020
title: 'Truth tracking performance of social networks: how connectivity and clustering can make groups less competent'
source: Synthese 197, 1511–1541
doi: 10.1007/s11229-018-01936-6
