term: Bayes’s rule
definition: >-
  How a belief should change with evidence. Ask how many times likelier the evidence is if the claim is true than if it is false, and multiply your odds by that. In log-odds, you add. Someone who reasons this way is a Bayesian.
