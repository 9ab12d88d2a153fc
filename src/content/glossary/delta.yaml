term: Delta
symbol: Δ
definition: >-
  How often deliberation gets the verdict right, minus how often a majority vote does. Above zero, talking wins; below zero, voting wins.
