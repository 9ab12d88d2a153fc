term: Reliability
symbol: r
definition: >-
  The chance that a person, judging alone, gets a yes-or-no question right. A coin has reliability ½. Hartmann and Rafiee Rad call it first-order reliability.
