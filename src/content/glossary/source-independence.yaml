term: Source independence
definition: >-
  A listener’s assumption that, once the truth is fixed, what one source says tells her nothing about what another will say. It lets her weigh each message separately.
