term: Condorcet jury theorem
definition: >-
  If voters judge a yes-or-no question independently, each with the same reliability above ½, then the chance that the majority is right grows with their number and approaches 1. Below ½ it approaches 0.
