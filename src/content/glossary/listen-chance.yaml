term: Listen chance
definition: >-
  The chance that a link is open in one step, so that what the speaker has to say gets through.
