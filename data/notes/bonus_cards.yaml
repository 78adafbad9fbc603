# Notes on the bonus cards. docs/data.md explains the keys.
# The rulings are the publisher's, as collected by the Wingsearch database.

full-nest-over-limit:
  cards: [Avian Theriogenologist]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
full-nest-no-nest:
  cards: [Avian Theriogenologist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
small-clutch-no-nest:
  cards: [Small Clutch Specialist]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
small-clutch-eggs:
  cards: [Small Clutch Specialist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
protector-birds:
  cards: [Endangered Species Protector]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
monitor-stars:
  cards: [Forest Population Monitor, Grassland Population Monitor, Wetland Population Monitor]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
monitor-no-nest:
  cards: [Forest Population Monitor, Grassland Population Monitor, Wetland Population Monitor]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
ranger-gaps:
  cards: [Forest Ranger, Grassland Ranger, Wetland Ranger]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
ranger-part-of-row:
  cards: [Forest Ranger, Grassland Ranger, Wetland Ranger]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
ranger-unbroken:
  cards: [Forest Ranger, Grassland Ranger, Wetland Ranger]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
pellets-together:
  cards: [Pellet Dissector]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
winter-feeder-cached:
  cards: [Winter Feeder]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
anatomist-words:
  cards: [Anatomist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
cartographer-words:
  cards: [Cartographer]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
photographer-words:
  cards: [Photographer]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
scientific-name:
  cards: [Anatomist, Cartographer, Photographer]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
photographer-misprint:
  cards: [Photographer]
  about: [among, each, tiers]
  verdict: "no"
  rule: bonus-cards
rodent-among-others:
  cards: [Rodentologist]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
wild-is-no-food:
  cards: [Rodentologist, Bird Feeder, Fishery Manager, Viticulturalist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
omnivore-symbol:
  cards: [Omnivore Specialist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
any-power-colour:
  cards: [Falconer, Bird Counter]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
tucked-is-not-flocking:
  cards: [Bird Counter]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
backyard-zero:
  cards: [Backyard Birder]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
eggs-at-the-end:
  cards: [Breeding Manager, Oologist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
ecologist-tie:
  cards: [Ecologist]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
star-for-nest-cards:
  cards: [Platform Builder, Enclosure Builder, Nest Box Builder, Wildlife Gardener]
  about: [counts, among, food]
  verdict: "yes"
  rule: eggs
only-one-habitat:
  cards: [Prairie Manager, Forester, Wetland Scientist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
historian-names:
  cards: [Historian]
  about: [counts, among, food]
  rule: bonus-cards
exactly-65:
  cards: [Large Bird Specialist]
  about: [counts, among, food]
  verdict: "no"
  rule: bonus-cards
exactly-30:
  cards: [Passerine Specialist]
  about: [counts, among, food]
  verdict: "yes"
  rule: bonus-cards
