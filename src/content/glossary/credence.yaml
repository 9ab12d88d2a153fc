term: Credence
definition: >-
  How strongly someone believes a claim, from 0 (certainly false) through ½ (no idea) to 1 (certainly true).
