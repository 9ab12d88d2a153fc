term: Standard error
definition: >-
  The typical gap between a simulated estimate and the true value. The bands and ± figures on this site reach two standard errors each way, which covers the true value about 19 times in 20.
