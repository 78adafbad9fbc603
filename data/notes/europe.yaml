# Notes on Europe's birds and bonus cards. docs/data.md explains the keys.
# The rulings are the publisher's, as collected by the Wingsearch database.

sideways-one-bird:
  cards: [Common Blackbird, European Roller, Grey Heron, Long-Tailed Tit]
  verdict: "no"
  rule: sideways
sideways-two-columns:
  cards: [Common Blackbird, European Roller, Grey Heron, Long-Tailed Tit]
  verdict: "yes"
  rule: sideways
sideways-last-column:
  cards: [Common Blackbird, European Roller, Grey Heron, Long-Tailed Tit]
  verdict: "yes"
  rule: sideways
sideways-next-bird:
  cards: [Common Blackbird, European Roller, Grey Heron, Long-Tailed Tit]
  rule: sideways
sideways-covered:
  cards: [Common Blackbird, European Roller, Grey Heron, Long-Tailed Tit]
  verdict: "yes"
  rule: on-top
sideways-beak:
  cards: [Common Blackbird, European Roller, Grey Heron, Long-Tailed Tit]
  about: [beak]
  rule: expansion-goals
sideways-star:
  cards: [Long-Tailed Tit]
  about: [nest, power]
  verdict: "yes"
  rule: expansion-bonus-cards
on-top-free:
  cards: [Common Buzzard, Eurasian Hobby, Montagu's Harrier, Red Kite]
  verdict: "no"
  rule: on-top
on-top-keeps-cards:
  cards: [Common Buzzard, Eurasian Hobby, Montagu's Harrier, Red Kite]
  rule: on-top
on-top-pink:
  cards: [Common Buzzard, Eurasian Hobby, Montagu's Harrier, Red Kite]
  verdict: "yes"
  rule: on-top
on-top-of-sideways:
  cards: [Common Buzzard, Eurasian Hobby, Montagu's Harrier, Red Kite]
  verdict: "yes"
  rule: on-top
on-top-own-habitat:
  cards: [Montagu's Harrier]
  about: [habitats, power]
  verdict: "no"
  rule: on-top
rodent-cards-pink:
  cards: [Northern Goshawk, Bonelli's Eagle, Eastern Imperial Eagle, Eurasian Sparrowhawk]
  verdict: "yes"
  rule: cards-for-food
rodent-cards-extra-bird:
  cards: [Northern Goshawk, Bonelli's Eagle, Eastern Imperial Eagle, Eurasian Sparrowhawk]
  verdict: "yes"
  rule: cards-for-food
white-predator:
  cards: [Northern Goshawk, Bonelli's Eagle, Eastern Imperial Eagle, Eurasian Sparrowhawk, Common Buzzard,
    Eurasian Hobby, Montagu's Harrier, Red Kite]
  about: [predator]
  verdict: "yes"
  rule: bonus-cards
flocks-any-colour:
  cards: [Common Starling, Common Swift, Eurasian Collared-Dove, European Goldfinch, Hooded Crow, House Sparrow,
    Ruff, Snow Bunting]
  about: [flocking]
  verdict: "yes"
  rule: bonus-cards
falcon-is-predator:
  cards: [Eleonora's Falcon]
  about: [predator]
  verdict: "yes"
  rule: marks
swan-flocks:
  cards: [Mute Swan]
  about: [flocking]
  verdict: "yes"
  rule: marks
honey-is-no-colour:
  cards: [European Honey Buzzard]
  about: [counts_for]
  verdict: "no"
  rule: bonus-cards
double-only-birds:
  cards: [Cetti's Warbler, Eurasian Green Woodpecker, Greylag Goose]
  verdict: "no"
  rule: count-double
double-not-at-the-end:
  cards: [Cetti's Warbler, Eurasian Green Woodpecker, Greylag Goose]
  verdict: "no"
  rule: count-double
double-not-in-hand:
  cards: [Cetti's Warbler, Eurasian Green Woodpecker, Greylag Goose]
  verdict: "no"
  rule: count-double
double-beak:
  cards: [Cetti's Warbler, Eurasian Green Woodpecker, Greylag Goose]
  verdict: "yes"
  rule: count-double
spend-seed-anywhere:
  cards: [Coal Tit, Eurasian Nuthatch]
  verdict: "yes"
  rule: spendable-caches
spend-seed-not-supply:
  cards: [Coal Tit, Eurasian Nuthatch]
  verdict: "no"
  rule: spendable-caches
spend-seed-copied:
  cards: [Coal Tit, Eurasian Nuthatch]
  rule: spendable-caches
theft-any-die:
  cards: [Eurasian Jay, Black-Headed Gull, Common Kingfisher, Little Owl, Red-Backed Shrike]
  verdict: "no"
  rule: steal
all-dice-once:
  cards: [Black Woodpecker]
  verdict: "no"
  rule: feeder-reset
reset-misses:
  cards: [Hawfinch, Bullfinch, European Bee-Eater, European Honey Buzzard]
  verdict: "no"
  rule: feeder-reset
reset-five-alike:
  cards: [Great Tit]
  verdict: "yes"
  rule: reroll
crossbill-any-die:
  cards: [Parrot Crossbill]
  verdict: "no"
  rule: feeder
robin-from-a-power:
  cards: [European Robin]
  verdict: "yes"
  rule: brown
bonus-card-first:
  cards: [Corsican Nuthatch, Black-Tailed Godwit, European Turtle Dove, Little Bustard, Red Knot, Snowy Owl]
  verdict: "yes"
  rule: white
tuck-under-any-bird:
  cards: [Common Chaffinch, Common Chiffchaff, Mute Swan]
  verdict: "yes"
  rule: caches
swan-one-card:
  cards: [Mute Swan]
  verdict: "no"
  rule: powers
tray-has-none:
  cards: [Squacco Heron, Common Little Bittern]
  verdict: "no"
  rule: cards
others-from-the-deck:
  cards: [Savi's Warbler]
  verdict: "no"
  rule: cards
aside-not-spent:
  cards: [Great Crested Grebe, Wilson's Storm Petrel]
  verdict: "no"
  rule: turn-end-powers
aside-after-discard:
  cards: [Great Crested Grebe, Wilson's Storm Petrel]
  verdict: "yes"
  rule: turn-end-powers
fewer-than-cubes:
  cards: [Greater Flamingo, Hooded Crow]
  verdict: "yes"
  rule: counting-others
flamingo-is-brown:
  cards: [Greater Flamingo]
  verdict: "no"
  rule: brown
flamingo-automa:
  cards: [Greater Flamingo]
  verdict: "no"
  rule: counting-others
goldeneye-stars:
  cards: [Common Goldeneye]
  verdict: "yes"
  rule: eggs
nectar-before-it-spoils:
  cards: [Common Starling, Eurasian Collared-Dove]
  verdict: "yes"
  rule: nectar-spoils
nectar-is-not-its-food:
  cards: [House Sparrow, Common Swift, Thekla's Lark]
  verdict: "no"
  rule: nectar
bought-bird-white:
  cards: [Short-Toed Treecreeper, Common Moorhen, Goldcrest]
  verdict: "yes"
  rule: white
bought-bird-pink:
  cards: [Short-Toed Treecreeper, Common Moorhen, Goldcrest]
  verdict: "yes"
  rule: pink
late-bird-white:
  cards: [Yellowhammer, Moltoni's Warbler, White Wagtail]
  verdict: "yes"
  rule: late-birds
late-bird-teal:
  cards: [Yellowhammer, Moltoni's Warbler, White Wagtail]
  verdict: "yes"
  rule: late-birds
bunting-before-refill:
  cards: [Snow Bunting]
  verdict: "no"
  rule: turn-end-powers
tuck-in-own-turn:
  cards: [European Goldfinch, Snow Bunting]
  verdict: "no"
  rule: pink-any-player
no-power-is-white:
  cards: [Ethologist, Behaviorist]
  about: [counts]
  rule: expansion-bonus-cards
any-tucked-card:
  cards: [Citizen Scientist]
  about: [counts, among]
  verdict: "yes"
  rule: bonus-cards

# Notes of Asia and the base game that hold for these birds too.
cache-on-any-bird:
  also_for: [Eurasian Magpie, Eurasian Nutcracker]
cache-on-fewer:
  also_for: [Eurasian Nutcracker]
reroll-for-power:
  also_for: [Black Woodpecker, Corsican Nuthatch, Eurasian Golden Oriole, Eurasian Tree Sparrow,
    European Turtle Dove, White-Backed Woodpecker]
food-not-in-feeder:
  also_for: [Black Woodpecker, Eurasian Golden Oriole, Eurasian Tree Sparrow]
pink-egg-once:
  also_for: [Common Cuckoo]
pink-egg-star:
  also_for: [Common Cuckoo]
pink-egg-own-mat:
  also_for: [Common Cuckoo]
pink-egg-action-only:
  also_for: [Common Cuckoo]
pink-before-brown:
  also_for: [Common Cuckoo]
cowbird-no-nest:
  also_for: [Common Cuckoo]
shared-power-optional:
  also_for: [Bluethroat, Common Nightingale, Savi's Warbler]
tuck-first:
  also_for: [Mute Swan]
rolled-dice-stay-out:
  also_for: [Eleonora's Falcon, Northern Gannet]
no-two-for-one:
  also_for: [Common Swift, House Sparrow, Thekla's Lark]
draw-from-tray:
  also_for: [Black-Tailed Godwit, Red Knot, Great Crested Grebe, Wilson's Storm Petrel]
extra-bird-cost:
  also_for: [Short-Toed Treecreeper, Common Moorhen, Goldcrest, Yellowhammer, Moltoni's Warbler, White Wagtail]
extra-bird-two-for-one:
  also_for: [Short-Toed Treecreeper, Common Moorhen, Goldcrest, Yellowhammer, Moltoni's Warbler, White Wagtail]
not-for-anatomist:
  also_for: [Black Redstart]
for-photographer:
  also_for: [Common Goldeneye, Eurasian Golden Oriole, Snow Bunting]
