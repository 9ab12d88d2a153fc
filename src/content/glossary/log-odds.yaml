term: Log-odds
definition: >-
  A scale for belief on which evidence adds up: the natural logarithm of the odds. A credence of ½ is 0, a credence of 0.9 is about +2.2, and a credence of 0.1 is about −2.2.
