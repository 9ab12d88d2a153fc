term: Threshold of assertion
symbol: T
definition: >-
  How sure a speaker must be before she says anything. In Laputa a threshold below ½ makes her say the opposite of what she believes, and one of exactly ½ makes her toss a coin.
