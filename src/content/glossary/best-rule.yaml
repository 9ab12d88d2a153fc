term: Best rule
definition: >-
  The vote in which each juror counts for the log-odds of her reliability. No procedure that sees only the votes is right more often, so its accuracy is a ceiling.
