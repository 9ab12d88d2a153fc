term: Aptitude
definition: >-
  The chance that a result of an inquirer’s own inquiry is right. The Laputa program calls it inquiry accuracy.
