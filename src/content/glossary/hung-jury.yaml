term: Hung jury
definition: >-
  A jury that has not voted unanimously by the last round allowed, which is the fiftieth unless you change it. We count it as not right.
