term: Independence
definition: >-
  Judgements are independent when, once the truth is fixed, learning one person’s answer tells you nothing about another’s. People may agree because they see the same truth, but not because they share a mistake.
