# Notes on the Asia birds, and on base birds that share them. docs/data.md explains the keys.
# The rulings are the publisher's, as collected by the Wingsearch database.

over-limit:
  cards: [Asian Koel, Violet Cuckoo]
  verdict: "yes"
  rule: pink
over-limit-only-here:
  cards: [Asian Koel, Violet Cuckoo]
  verdict: "no"
  rule: eggs
over-limit-no-nest:
  cards: [Violet Cuckoo, Asian Koel]
  verdict: "no"
  rule: eggs
