term: Divergence
definition: >-
  Olsson’s word for a group’s splitting into camps that are sure of opposite things. Everyday speech often calls this polarization.
