short: Stoner
authors: J. A. F. Stoner
year: 1961
title: 'A Comparison of Individual and Group Decisions Involving Risk'
source: Master’s thesis, Massachusetts Institute of Technology
citedIn: olsson-2013
