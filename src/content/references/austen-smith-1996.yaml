short: Austen-Smith and Banks
authors: David Austen-Smith and Jeffrey S. Banks
year: 1996
title: Information Aggregation, Rationality, and the Condorcet Jury Theorem
source: American Political Science Review 90(1), 34–45
doi: 10.2307/2082796
abstractOnly: true
