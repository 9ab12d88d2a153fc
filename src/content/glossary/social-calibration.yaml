term: Social calibration
definition: >-
  Olsson’s name for a match between how far people trust one another and how far they deserve it: truth-tellers are trusted and liars are not.
