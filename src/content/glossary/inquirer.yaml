term: Inquirer
definition: >-
  A person in Laputa. She has a credence in the claim at issue, and learns from her own inquiries and from the people she listens to.
