# Notes on the Oceania cards. docs/data.md explains the keys.
# The rulings are the publisher's, as collected by the Wingsearch database.

booby-old-cards:
  cards: [Abbott's Booby]
  verdict: "yes"
  rule: powers
ibis-discards-apart:
  cards: [Australian Ibis]
  verdict: "no"
  rule: cards
tray-reset-or-refill:
  cards: [Australian Shelduck, Musk Duck, Royal Spoonbill, Willie-Wagtail]
  rule: tray
tray-nest-star:
  cards: [Australian Shelduck, Musk Duck, Royal Spoonbill, Willie-Wagtail]
  verdict: "yes"
  rule: eggs
reset-takes-the-die:
  cards: [Black Noddy, Black-Shouldered Kite, Grey Shrikethrush, Laughing Kookaburra, Tawny Frogmouth,
    White-Bellied Sea-Eagle, White-Faced Heron]
  verdict: "yes"
  rule: feeder
reset-one-food-in-all:
  cards: [Laughing Kookaburra, Tawny Frogmouth, White-Bellied Sea-Eagle]
  verdict: "no"
  rule: feeder-reset
catch-split-up:
  cards: [White-Faced Heron, Grey Shrikethrush]
  verdict: "yes"
  rule: caches
egg-on-flightless:
  cards: [Black Swan, Splendid Fairywren]
  verdict: "yes"
  rule: flightless
eggs-after-last-goal:
  cards: [Spotless Crake, Black Swan, Little Pied Cormorant, Malleefowl, Orange-Footed Scrubfowl,
    Pacific Black Duck, Red-Backed Fairywren, Splendid Fairywren]
  verdict: "no"
  rule: yellow
star-nests-only:
  cards: [Red-Backed Fairywren]
  verdict: "no"
  rule: eggs
black-duck-rounds-down:
  cards: [Pacific Black Duck]
  rule: yellow
black-duck-limit:
  cards: [Pacific Black Duck]
  verdict: "no"
  rule: eggs
brolga-no-room:
  cards: [Brolga]
  verdict: "yes"
  rule: powers
smallest-tied:
  cards: [Budgerigar]
  rule: powers
cockatiel-not-to-hand:
  cards: [Cockatiel]
  verdict: "no"
  rule: powers
emu-takes-all:
  cards: [Emu]
  verdict: "no"
  rule: costs
emu-hands-out:
  cards: [Emu]
  verdict: "no"
  rule: costs
last-bird-yellow:
  cards: [Gould's Finch, Grey-Headed Mannikin, Magpie-Lark]
  verdict: "yes"
  rule: late-birds
last-bird-no-teal:
  cards: [Gould's Finch, Grey-Headed Mannikin, Magpie-Lark]
  verdict: "no"
  rule: late-birds
last-bird-eggs:
  cards: [Gould's Finch]
  verdict: "yes"
  rule: play-eggs
last-bird-no-nectar:
  cards: [Grey-Headed Mannikin, Gould's Finch, Magpie-Lark]
  verdict: "no"
  rule: nectar-spoils
kea-decides-once:
  cards: [Kea]
  verdict: "no"
  rule: paying-any-number
discarded-nectar-is-spent:
  cards: [Crimson Chat, Kea, Kelp Gull, Stubble Quail]
  verdict: "yes"
  rule: nectar-spent
nectar-not-the-named-food:
  cards: [Peaceful Dove, Cockatiel, Horsfield's Bushlark, Korimako, Mistletoebird, Rufous-Banded Honeyeater]
  verdict: "no"
  rule: nectar
maned-duck-one-seed:
  cards: [Maned Duck]
  verdict: "no"
  rule: powers
lapwing-both-foods:
  cards: [Masked Lapwing]
  verdict: "yes"
  rule: feeder-reset
lapwing-no-reroll:
  cards: [Masked Lapwing]
  verdict: "no"
  rule: feeder-reset
pukeko-no-corner:
  cards: [Pūkeko]
  verdict: "no"
  rule: adjacent
given-nectar-not-spent:
  cards: [Red-Winged Parrot]
  verdict: "no"
  rule: nectar-spent
cassowary-food-only:
  cards: [Southern Cassowary]
  rule: replacing
cassowary-empty-slot:
  cards: [Southern Cassowary]
  verdict: "yes"
  rule: replacing
cassowary-keeps-nothing:
  cards: [Southern Cassowary]
  verdict: "no"
  rule: replacing
copier-leaves-forest:
  cards: [Superb Lyrebird, Tūī]
  verdict: "yes"
  rule: moving
copier-for-forester:
  cards: [Superb Lyrebird, Tūī]
  about: [habitats, power]
  verdict: "yes"
  rule: bonus-cards
copier-repeated:
  cards: [Superb Lyrebird, Tūī]
  verdict: "no"
  rule: copy
copier-no-predator:
  cards: [Superb Lyrebird, Tūī]
  verdict: "no"
  rule: copy
copier-owes-discard:
  cards: [Superb Lyrebird, Tūī]
  verdict: "yes"
  rule: copy
copier-seed-this-turn:
  cards: [Superb Lyrebird, Tūī]
  verdict: "no"
  rule: spendable-caches
eagle-large-prey:
  cards: [Wedge-Tailed Eagle]
  verdict: "no"
  rule: marks
wrybill-discards-apart:
  cards: [Wrybill]
  verdict: "no"
  rule: cards
wrybill-beak:
  cards: [Wrybill]
  about: [beak]
  rule: expansion-goals
flightless-any-size:
  cards: [Emu, Kākāpō, Little Penguin, North Island Brown Kiwi, Southern Cassowary]
  about: [wingspan]
  rule: flightless
honey-no-colour:
  cards: [Lewin's Honeyeater, New Holland Honeyeater]
  about: [counts_for]
  verdict: "no"
  rule: bonus-cards
rufous-is-a-colour:
  cards: [Rufous-Banded Honeyeater]
  about: [counts_for]
  verdict: "yes"
  rule: bonus-cards
drongo-traded-nectar:
  cards: [Spangled Drongo]
  verdict: "yes"
  rule: pink
kingfisher-is-a-catch:
  cards: [Sacred Kingfisher]
  verdict: "yes"
  rule: pink-any-player
analyst-equal-wingspans:
  cards: [Forest Data Analyst, Grassland Data Analyst, Wetland Data Analyst]
  about: [counts, among, food]
  verdict: "yes"
  rule: expansion-bonus-cards
analyst-flightless:
  cards: [Forest Data Analyst, Grassland Data Analyst, Wetland Data Analyst]
  about: [counts, among, food]
  verdict: "yes"
  rule: flightless
analyst-part-of-row:
  cards: [Forest Data Analyst, Grassland Data Analyst, Wetland Data Analyst]
  about: [counts, among, food]
  verdict: "no"
  rule: expansion-bonus-cards
analyst-one-run:
  cards: [Forest Data Analyst, Grassland Data Analyst, Wetland Data Analyst]
  about: [counts, among, food]
  verdict: "no"
  rule: expansion-bonus-cards
engineer-anywhere:
  cards: [Mechanical Engineer]
  about: [counts, among, food]
  verdict: "no"
  rule: expansion-bonus-cards
engineer-star-once:
  cards: [Mechanical Engineer]
  about: [counts, among, food]
  verdict: "no"
  rule: expansion-bonus-cards
site-type-per-column:
  cards: [Site Selection Expert]
  about: [counts, among, food]
  verdict: "no"
  rule: expansion-bonus-cards
site-star-once:
  cards: [Site Selection Expert]
  about: [counts, among, food]
  verdict: "no"
  rule: expansion-bonus-cards
site-sideways:
  cards: [Site Selection Expert]
  about: [counts, among, food]
  verdict: "yes"
  rule: expansion-bonus-cards
site-no-nest:
  cards: [Site Selection Expert]
  about: [counts, among, food]
  verdict: "no"
  rule: expansion-bonus-cards

# Notes of Asia and the base game that hold for these birds too.
no-two-for-one:
  also_for: [Cockatiel, Horsfield's Bushlark, Rufous-Banded Honeyeater]
reroll-for-power:
  also_for: [Australian Owlet-Nightjar, Emu, New Holland Honeyeater, Sacred Kingfisher]
myna-brown-only:
  also_for: [Superb Lyrebird, Tūī]
myna-as-its-own:
  also_for: [Superb Lyrebird, Tūī]
copied-hunt:
  also_for: [Superb Lyrebird, Tūī]
each-nest-itself:
  also_for: [Little Pied Cormorant, Malleefowl, Orange-Footed Scrubfowl]
extra-bird-chain:
  also_for: [Australian Reed Warbler, Golden-Headed Cisticola, Grey Warbler]
extra-bird-two-for-one:
  also_for: [Australian Reed Warbler, Golden-Headed Cisticola, Grey Warbler]
pink-egg-once:
  also_for: [Horsfield's Bronze-Cuckoo, Pheasant Coucal]
pink-egg-action-only:
  also_for: [Horsfield's Bronze-Cuckoo, Pheasant Coucal]
pink-before-brown:
  also_for: [Horsfield's Bronze-Cuckoo, Pheasant Coucal]
pink-egg-own-mat:
  also_for: [Horsfield's Bronze-Cuckoo]
cowbird-no-nest:
  also_for: [Horsfield's Bronze-Cuckoo]
tuck-with-full-nest:
  also_for: [Noisy Miner]
exact-wingspan:
  also_for: [Grey Butcherbird]
for-photographer:
  also_for: [Eastern Rosella]
not-for-anatomist:
  also_for: [Mistletoebird]
owl-beak:
  also_for: [Australian Owlet-Nightjar, Kākāpō, Rufous Owl]
