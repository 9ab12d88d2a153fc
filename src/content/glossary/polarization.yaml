term: Polarization
definition: >-
  In social psychology, and on this site, a group’s joint move towards the extreme to which it already leaned. For a split into two camps, see divergence.
