# A scenario for each note in ../base.yaml. Its title is the note's id.
title: cache-or-keep
sets: [asia, base]
feeder: [seed, fish, fruit]
players:
  White: {forest: [Blue Jay]}
  Black: {}
steps: [gain food, skip]
can: [{White.food.seed: 1, Blue Jay.cached: 0}, {White.food.seed: 0, Blue Jay.cached: 1}]
---
title: pink-egg-once
mode: standard
sets: [asia, base]
players:
  White: {}
  Black: {}
  Red: {grassland: [Bronzed Cowbird, Twite]}
steps:
  - lay eggs
  - lay egg on Twite
  - expect: {turn: Black}
  - lay eggs
must: {Twite.eggs: 1}
---
title: pink-egg-star
sets: [asia, base]
players:
  White: {}
  Black: {grassland: [Bronzed Cowbird, Baya Weaver]}
steps:
  - lay eggs
  - lay egg on Baya Weaver
  - expect: {Baya Weaver.eggs: 1}
---
title: pink-egg-own-mat
sets: [asia, base]
players:
  White: {forest: [Brambling]}
  Black: {grassland: [Bronzed Cowbird, Twite]}
steps:
  - lay eggs
  - skip
  - refuse: lay egg on Brambling
  - lay egg on Twite
---
title: pink-egg-action-only
sets: [asia, base]
players:
  White: {forest: [Mourning Dove]}
  Black: {grassland: [Bronzed Cowbird, Twite]}
steps: [gain food, skip]
can: {Mourning Dove.eggs: 1}
must: {Twite.eggs: 0}
---
title: pink-egg-from-supply
sets: [asia, base]
players:
  White: {forest: [{bird: Brambling, eggs: 1}]}
  Black: {grassland: [Bronzed Cowbird, Twite, {bird: Rook, eggs: 1}]}
steps:
  - lay eggs
  - skip
  - lay egg on Twite
  - expect: {White.eggs: 1, Black.eggs: 2}
---
title: cowbird-no-nest
sets: [asia, base]
players:
  White: {grassland: [Bronzed Cowbird, Twite]}
  Black: {}
steps:
  - lay eggs
  - refuse: lay egg on Bronzed Cowbird
  - lay egg on Twite
---
title: pink-before-brown
sets: [asia, base]
players:
  White: {grassland: [Mourning Dove]}
  Black: {grassland: [Bronzed Cowbird, Twite]}
steps:
  - lay eggs
  - refuse: lay egg on Twite
  - skip
  - refuse: lay egg on Mourning Dove
  - lay egg on Twite
  - lay egg on Mourning Dove
---
title: shrike-action-only
sets: [asia, base]
feeder: [fish, rodent, seed]
players:
  White: {forest: [American Redstart]}
  Black: {grassland: [Loggerhead Shrike]}
steps: [gain food, take fish]
can: {White.food.rodent: 1}
must: {Loggerhead Shrike.cached: 0}
---
title: fewest-tied
sets: [asia, base]
players:
  White: {wetland: [American Bittern]}
  Black: {wetland: [Smew]}
steps: [draw cards, skip]
can: {White.hand: 1, Black.hand: 1}
---
title: fewest-none
sets: [asia, base]
players:
  White: {wetland: [American Bittern]}
  Black: {}
steps: [draw cards, skip]
can: {Black.hand: 1}
must: {White.hand: 0}
---
title: bittern-order
sets: [asia, base]
tray: [Rook, Twite, Grandala]
players:
  White: {wetland: [American Bittern]}
  Black: {wetland: [Smew]}
steps:
  - draw cards
  - skip
  - use American Bittern
  - draw Rook
  - draw Twite
  - expect: {White.hand: [Rook], Black.hand: [Twite]}
---
title: thrush-order
sets: [asia, base]
players:
  White: {forest: [Hermit Thrush]}
  Black: {forest: [Smew]}
steps:
  - gain food
  - skip
  - start with Black
  - take fish
  - take fruit
  - expect: {Black.food.fish: 1, White.food.fruit: 1}
---
title: shared-power-optional
sets: [asia, base]
players:
  White: {wetland: [Osprey]}
  Black: {}
steps: [draw cards, skip]
can: [{White.food: 0, Black.food: 0}, {White.food: 1, Black.food: 1}]
---
title: tuck-first
sets: [asia, base]
players:
  White: {grassland: [Cedar Waxwing], hand: [Rook]}
  Black: {}
steps: [lay eggs, skip]
can: {White.food.fruit: 1}
cannot: {White.food.fruit: 1, Cedar Waxwing.tucked: 0}
---
title: tuck-with-full-nest
sets: [asia, base]
players:
  White: {grassland: [{bird: Bushtit, eggs: 5}], hand: [Rook]}
  Black: {}
steps: [lay eggs]
can: {Bushtit.tucked: 1}
must: {Bushtit.eggs: 5}
---
title: egg-from-another-bird
sets: [asia, base]
players:
  White: {grassland: [{bird: American Crow, eggs: 1}], forest: [{bird: Smew, eggs: 1}]}
  Black: {}
steps:
  - lay eggs
  - skip
  - refuse: discard egg from American Crow
  - discard egg from Smew
---
title: raven-two-foods
sets: [asia, base]
players:
  White: {grassland: [Common Raven], forest: [{bird: Smew, eggs: 1}]}
  Black: {}
steps: [lay eggs, skip, discard egg from Smew]
can: [{White.food.fish: 2}, {White.food.fish: 1, White.food.seed: 1}]
---
title: rolled-dice-stay-out
sets: [asia, base]
feeder: [fish, seed, fruit]
rolls: [rodent, fish]
players:
  White: {grassland: [American Kestrel]}
  Black: {}
steps: [lay eggs, skip]
can: {American Kestrel.cached: 1}
must: {feeder: [fish, seed, fruit]}
---
title: oystercatcher-tray
mode: standard
sets: [asia, base]
tray: [Rook, Smew, Twite]
players:
  White: {hand: [American Oystercatcher], food: {invertebrate: 2}}
  Black: {}
steps:
  - play American Oystercatcher in wetland
  - draw Rook
  - draw Smew
  - draw Twite
  - keep Smew
  - keep Rook
  - expect: {White.hand: [Smew, Twite], Black.hand: [Rook]}
---
title: oystercatcher-all-cards
mode: standard
sets: [asia, base]
players:
  White: {hand: [American Oystercatcher], food: {invertebrate: 2}}
  Black: {}
steps:
  - play American Oystercatcher in wetland
  - draw from deck
  - refuse: skip
  - draw from deck
  - refuse: skip
  - draw from deck
must: {White.hand: 2, Black.hand: 1}
---
title: oystercatcher-solo
mode: solo
sets: [asia, base]
solo_goals: standard
players:
  White: {hand: [American Oystercatcher], food: {invertebrate: 2}}
steps: [play American Oystercatcher in wetland, draw from deck, draw from deck, draw from deck]
must: {White.hand: 2}
---
title: no-two-for-one
sets: [asia, base]
players:
  White: {wetland: [American White Pelican], food: {seed: 2}}
  Black: {}
steps: [draw cards, skip]
must: {American White Pelican.tucked: 0, White.food: 2}
---
title: hummingbird-first
sets: [asia, base]
players:
  White: {grassland: [Anna's Hummingbird]}
  Black: {}
steps:
  - lay eggs
  - skip
  - start with White
  - take fish
  - take fruit
  - expect: {White.food.fish: 1, Black.food.fruit: 1}
---
title: hummingbird-reroll
sets: [asia, base]
feeder: [fish, seed, seed]
rolls: [fruit, fruit, fruit, fruit, fish]
players:
  White: {grassland: [Anna's Hummingbird]}
  Black: {}
steps:
  - lay eggs
  - skip
  - start with White
  - take fish
  - reroll feeder
  - take fruit
  - expect: {Black.food.fruit: 1}
---
title: hummingbird-decline
sets: [asia, base]
players:
  White: {grassland: [Anna's Hummingbird]}
  Black: {}
steps:
  - lay eggs
  - skip
  - start with Black
  - skip
  - take fish
  - expect: {White.food: 1, Black.food: 0, turn: Black}
---
title: each-nest-itself
mode: standard
sets: [asia, base]
players:
  White: {hand: [Bobolink], food: {invertebrate: 1, seed: 2}, wetland: [Little Grebe]}
  Black: {}
steps: [play Bobolink in grassland]
can: {Bobolink.eggs: 1, Little Grebe.eggs: 1}
---
title: exact-wingspan
sets: [asia, base]
deck: [Eurasian Coot]
players:
  White: {forest: [Barred Owl]}
  Black: {}
steps:
  - gain food
  - skip
  - use Barred Owl
  - expect: {Barred Owl.tucked: 0, turn: Black}
---
title: hunt-in-deck
sets: [asia, base]
tray: [Azure Tit, Willow Tit, Twite]
deck: [Sarus Crane]
players:
  White: {forest: [Barred Owl]}
  Black: {}
steps: [gain food, skip]
must: {Barred Owl.tucked: 0, tray: [Azure Tit, Willow Tit, Twite]}
---
title: played-by-power
mode: standard
sets: [asia, base]
players:
  White: {hand: [Rose-Ringed Parakeet, Common Iora], food: {seed: 1}}
  Black: {grassland: [Eastern Kingbird], forest: [Small Minivet]}
steps: [play Rose-Ringed Parakeet in grassland]
can: {White.forest: [Common Iora], Black.food: 1}
cannot: {White.forest: 0, Black.food: 1}
---
title: moved-is-not-played
sets: [asia, base]
players:
  White: {grassland: [Song Sparrow]}
  Black: {grassland: [Eastern Kingbird]}
steps: [lay eggs, skip, move Song Sparrow to forest]
must: {Black.food: 0}
---
title: lark-after-white
mode: standard
sets: [asia, base]
players:
  White: {hand: [American Goldfinch], food: {seed: 2}}
  Black: {grassland: [Horned Lark], hand: [Rook]}
steps:
  - play American Goldfinch in grassland
  - refuse: tuck Rook under Horned Lark
  - gain seed
  - gain seed
  - gain seed
  - tuck Rook under Horned Lark
---
title: mover-cube-stays
sets: [asia, base]
players:
  White: {grassland: [Mourning Dove, Song Sparrow], forest: [Northern Cardinal]}
  Black: {}
steps: [lay eggs, skip, move Song Sparrow to forest]
can: {Mourning Dove.eggs: 1}
must: {White.food: 0}
---
title: mover-any-column
sets: [asia, base]
players:
  White: {grassland: [Song Sparrow]}
  Black: {}
steps:
  - lay eggs
  - skip
  - move Song Sparrow to wetland
  - expect: {White.wetland: [Song Sparrow]}
---
title: mover-again
sets: [asia, base]
players:
  White: {grassland: [Song Sparrow]}
  Black: {}
steps:
  - lay eggs
  - skip
  - move Song Sparrow to wetland
  - lay eggs
  - draw cards
  - skip
  - move Song Sparrow to forest
  - expect: {White.forest: [Song Sparrow]}
---
title: mover-no-eggs
sets: [asia, base]
players:
  White: {grassland: [Song Sparrow], forest: [{bird: Smew, eggs: 1}]}
  Black: {}
steps: [lay eggs, skip, move Song Sparrow to forest]
must: {White.forest: [Smew, Song Sparrow], White.eggs: 1}
---
title: discard-empty-hand
sets: [asia, base]
deck: [Rook]
players:
  White: {wetland: [Eurasian Coot, Black Tern]}
  Black: {}
steps:
  - draw cards
  - skip
  - draw from deck
  - tuck Rook under Eurasian Coot
  - expect: {Eurasian Coot.tucked: 1, turn: Black}
---
title: vulture-success
sets: [asia, base]
deck: [Sarus Crane, Azure Tit]
players:
  White: {forest: [Barred Owl, Cooper's Hawk]}
  Black: {forest: [Black Vulture]}
steps: [gain food, skip]
can: {White.tucked: 1, Black.food: 1}
cannot: {White.tucked: 0, Black.food: 1}
---
title: vulture-at-once
sets: [asia, base]
deck: [Azure Tit]
players:
  White: {forest: [American Redstart, Barred Owl]}
  Black: {forest: [Black Vulture]}
steps:
  - gain food
  - skip
  - use Barred Owl
  - take fish
  - take fruit
  - expect: {Black.food.fish: 1, White.food.fruit: 1}
---
title: vulture-order
mode: standard
sets: [asia, base]
turn: Black
deck: [Azure Tit]
players:
  White: {forest: [Black Vulture]}
  Black: {forest: [Barred Owl]}
  Red: {forest: [Turkey Vulture]}
steps:
  - gain food
  - skip
  - use Barred Owl
  - take fish
  - take fruit
  - expect: {Red.food.fish: 1, White.food.fruit: 1}
---
title: vulture-no-predator
sets: [asia, base]
players:
  White: {bonus: [Falconer], grassland: [Black-Billed Magpie], forest: [Black Vulture, Turkey Vulture, Barred Owl]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: draw-from-tray
sets: [asia, base]
tray: [Rook, Smew, Twite]
players:
  White: {wetland: [Mallard]}
  Black: {}
steps:
  - draw cards
  - draw Rook
  - expect: {tray: [null, Smew, Twite]}
  - draw Smew
  - expect: {White.hand: [Rook, Smew], tray: 3}
---
title: extra-bird-cost
mode: standard
sets: [asia, base]
players:
  White: {hand: [Downy Woodpecker, Willow Tit], food: {seed: 2}, forest: [{bird: Smew, eggs: 2}]}
  Black: {}
steps: [play Downy Woodpecker in forest]
can: {White.forest: 3, White.eggs: 0, White.food: 0}
cannot: [{White.forest: 3, White.eggs: 1}, {White.forest: 3, White.food: 1}]
---
title: extra-bird-chain
mode: standard
sets: [asia, base]
players:
  White: {hand: [Downy Woodpecker, Tufted Titmouse, Willow Tit], food: {seed: 3}, wetland: [{bird: Smew, eggs: 2}]}
  Black: {}
steps: [play Downy Woodpecker in forest]
can: {White.forest: [Downy Woodpecker, Tufted Titmouse, Willow Tit]}
---
title: extra-bird-two-for-one
mode: standard
sets: [asia, base]
players:
  White: {hand: [Downy Woodpecker, Common Iora], food: {seed: 1, fish: 2}, wetland: [{bird: Smew, eggs: 1}]}
  Black: {}
steps: [play Downy Woodpecker in forest]
can: {White.forest: [Downy Woodpecker, Common Iora]}
---
title: extra-bird-no-cache
mode: standard
sets: [asia, base]
players:
  White: {hand: [Tufted Titmouse, Willow Tit], food: {seed: 1}, wetland: [{bird: Smew, eggs: 1, cached: {seed: 2}}]}
  Black: {}
steps: [play Tufted Titmouse in forest]
must: {White.forest: [Tufted Titmouse]}
---
title: wren-same-habitat
mode: standard
sets: [asia, base]
players:
  White: {hand: [House Wren, Common Iora], food: {invertebrate: 2}, wetland: [{bird: Smew, eggs: 1}]}
  Black: {}
steps:
  - play House Wren in forest
  - pay invertebrate
  - refuse: play Common Iora in grassland
  - play Common Iora in forest
---
title: no-egg-no-cards
sets: [asia, base]
players:
  White: {wetland: [Killdeer]}
  Black: {}
steps: [draw cards, skip]
must: {White.hand: 0}
---
title: repeat-either-side
sets: [asia, base]
players:
  White: {forest: [Carolina Chickadee, Gray Catbird, Mountain Chickadee, Smew]}
  Black: {}
steps: [gain food, skip]
can: [{Carolina Chickadee.cached: 2}, {Mountain Chickadee.cached: 2}]
---
title: repeat-on-that-bird
sets: [asia, base]
players:
  White: {grassland: [Barn Swallow, Gray Catbird], hand: [Rook]}
  Black: {}
steps: [lay eggs, skip]
can: {Barn Swallow.tucked: 2}
must: {Gray Catbird.tucked: 0}
---
title: repeat-costs
sets: [asia, base]
players:
  White: {grassland: [Song Sparrow, Canada Goose, Twite, Gray Catbird], food: {seed: 2}}
  Black: {}
steps: [lay eggs, skip]
can: {Canada Goose.tucked: 4}
cannot: {Canada Goose.tucked: 4, White.food: ">0"}
must: {White.grassland: 4}
---
title: repeat-left-the-row
sets: [asia, base]
players:
  White: {grassland: [Gray Catbird, Song Sparrow]}
  Black: {}
steps: [lay eggs, skip, move Song Sparrow to forest]
must: {White.forest: [Song Sparrow]}
---
title: repeat-a-copier
sets: [asia, base]
players:
  White: {grassland: [Gray Catbird, Common Myna]}
  Black: {grassland: [Mourning Dove, Spotted Towhee]}
steps: [lay eggs, skip]
can: {Common Myna.eggs: 1, White.food.seed: 1}
---
title: copy-a-repeater
sets: [asia, base]
players:
  White: {grassland: [Mourning Dove, Common Myna]}
  Black: {grassland: [Gray Catbird, Spotted Towhee]}
steps:
  - lay eggs
  - skip
  - copy Gray Catbird
  - refuse: repeat Spotted Towhee
  - repeat Mourning Dove
---
title: merganser-predators
sets: [asia, base]
rolls: [seed, seed, seed]
players:
  White: {wetland: [Purple Heron, Hooded Merganser, Common Myna], forest: [Barred Owl]}
  Black: {grassland: [Eurasian Kestrel]}
steps:
  - draw cards
  - skip
  - copy Eurasian Kestrel
  - refuse: repeat Common Myna
  - refuse: repeat Barred Owl
  - repeat Purple Heron
---
title: two-different-nests
sets: [asia, base]
players:
  White: {grassland: [Western Meadowlark], wetland: [Little Grebe], forest: [Smew]}
  Black: {}
steps: [lay eggs, skip]
can: {Western Meadowlark.eggs: 1, Little Grebe.eggs: 1}
must: {Western Meadowlark.eggs: "<2", Little Grebe.eggs: "<2", Smew.eggs: 0}
---
title: others-need-not-lay
mode: standard
sets: [asia, base]
players:
  White: {grassland: [Western Meadowlark]}
  Black: {wetland: [Eurasian Coot]}
  Red: {}
steps: [lay eggs, skip]
can: [{White.eggs: 1, Black.eggs: 0}, {White.eggs: 1, Black.eggs: 1}]
---
title: all-draw-order
mode: standard
sets: [asia, base]
deck: [Rook, Smew, Twite]
players:
  White: {wetland: [Northern Shoveler]}
  Black: {}
  Red: {}
steps: [draw cards, skip]
can: {White.hand: [Rook], Black.hand: [Smew], Red.hand: [Twite]}
cannot: {White.hand: [Smew]}
---
title: heron-other-food
sets: [asia, base]
feeder: [seed, fruit]
players:
  White: {wetland: [Green Heron], food: {fish: 1}}
  Black: {}
steps:
  - draw cards
  - skip
  - discard fish
  - refuse: gain fish
  - gain rodent
  - expect: {White.food: 1, feeder: 2}
---
title: redstart-feeder
sets: [asia, base]
feeder: [seed, fruit]
players:
  White: {forest: [American Redstart]}
  Black: {}
steps:
  - gain food
  - skip
  - refuse: gain fish
  - take seed
  - expect: {feeder: [fruit]}
---
title: sandpiper-points
sets: [asia, base]
players:
  White: {wetland: [Spotted Sandpiper]}
  Black: {}
steps:
  - expect: {White.score.birds: 5}
---
title: not-for-anatomist
sets: [asia, base]
players:
  White:
    bonus: [Anatomist]
    forest: [Blue Grosbeak, American Redstart, Painted Whitestart, Bushtit]
    grassland: [Burrowing Owl, Horned Lark]
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: for-anatomist
sets: [asia, base]
players:
  White: {bonus: [Anatomist], wetland: [Canvasback, Blue Grosbeak, Loggerhead Shrike, Ring-Billed Gull]}
  Black: {}
steps:
  - expect: {White.score.bonus: 7}
---
title: not-for-photographer
sets: [asia, base]
players:
  White: {bonus: [Photographer], forest: [Barred Owl, Black Stork, Blue Jay, Red Junglefowl]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: for-photographer
sets: [asia, base]
players:
  White:
    bonus: [Photographer]
    grassland: [Golden Eagle, Northern Bobwhite]
    wetland: [Barrow's Goldeneye, Violet-Green Swallow]
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: not-for-cartographer
sets: [asia, base]
players:
  White: {bonus: [Cartographer], wetland: [Wood Stork, Wood Duck], forest: [Turkey Vulture, Wild Turkey, American Crow]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: for-cartographer
sets: [asia, base]
players:
  White: {bonus: [Cartographer], grassland: [Greater Prairie-Chicken, American Crow]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: lark-flocks
sets: [asia, base]
players:
  White: {bonus: [Bird Counter], grassland: [Horned Lark]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: owl-beak
sets: [asia, base]
players:
  White: {hand: [Eastern Screech-Owl], food: {rodent: 1}}
  Black: {}
steps:
  - play Eastern Screech-Owl in forest
  - refuse: place B5
  - refuse: place A1
  - place C2
