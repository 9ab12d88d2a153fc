term: Log-odds
definition: >-
  A scale for belief on which evidence adds up: the natural logarithm of the odds. A chance of ½ is odds of 1 to 1, which gives 0. A chance of 0.9 is 9 to 1, about +2.2, and a chance of 0.1 is about −2.2.
