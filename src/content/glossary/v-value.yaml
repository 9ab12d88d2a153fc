term: V-value
definition: >-
  Veritistic value: a society’s mean credence in the truth at the end, minus its mean credence at the start.
