term: Trust
symbol: τ
definition: >-
  In Laputa, a listener’s belief about how reliable a source is. It is a whole curve over the possible reliabilities; its mean sets the weight of the source’s next message.
