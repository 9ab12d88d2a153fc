short: Grice
authors: Paul Grice
year: 1975
title: Logic and Conversation
source: In P. Cole and J. Morgan (eds.), Syntax and Semantics 3, Academic Press
citedIn: olsson-2013
