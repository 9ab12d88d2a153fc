short: Goldman
authors: A. I. Goldman
year: 1999
title: 'Knowledge in a Social World'
source: Clarendon Press, Oxford
citedIn: olsson-2013
