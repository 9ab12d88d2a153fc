term: Activity
definition: >-
  The chance that an inquirer’s own inquiry gives her a result in one step. The Laputa program calls it inquiry chance.
