# Notes on the base game's birds. docs/data.md explains the keys.
# The rulings are the publisher's, as collected by the Wingsearch database.

cache-or-keep:
  cards: [Blue Jay, Acorn Woodpecker, Clark's Nutcracker, Red-Bellied Woodpecker, Red-Headed Woodpecker,
    Steller's Jay]
  verdict: "no"
  rule: caches
pink-egg-once:
  cards: [Bronzed Cowbird, American Avocet, Barrow's Goldeneye, Asian Koel, Violet Cuckoo,
    Brown-Headed Cowbird, Yellow-Billed Cuckoo]
  verdict: "no"
  rule: pink
pink-egg-star:
  cards: [Bronzed Cowbird, American Avocet, Barrow's Goldeneye, Asian Koel, Brown-Headed Cowbird,
    Yellow-Billed Cuckoo]
  verdict: "yes"
  rule: eggs
pink-egg-own-mat:
  cards: [Bronzed Cowbird, American Avocet, Barrow's Goldeneye, Asian Koel, Violet Cuckoo,
    Brown-Headed Cowbird, Yellow-Billed Cuckoo]
  verdict: "no"
  rule: powers
pink-egg-action-only:
  cards: [Bronzed Cowbird, American Avocet, Barrow's Goldeneye, Asian Koel, Violet Cuckoo,
    Brown-Headed Cowbird, Yellow-Billed Cuckoo]
  verdict: "no"
  rule: pink
pink-egg-from-supply:
  cards: [Bronzed Cowbird, Brown-Headed Cowbird, Yellow-Billed Cuckoo]
  verdict: "no"
  rule: eggs
cowbird-no-nest:
  cards: [Bronzed Cowbird, Brown-Headed Cowbird]
  about: [nest, egg_limit]
  verdict: "no"
  rule: eggs
pink-before-brown:
  cards: [Bronzed Cowbird, American Avocet, Barrow's Goldeneye, Asian Koel, Violet Cuckoo, Loggerhead Shrike,
    Brown-Headed Cowbird, Yellow-Billed Cuckoo]
  rule: actions
shrike-action-only:
  cards: [Loggerhead Shrike]
  verdict: "no"
  rule: pink
fewest-tied:
  cards: [American Bittern, Hermit Thrush, Common Loon]
  rule: powers
fewest-none:
  cards: [American Bittern, Hermit Thrush, Common Loon]
  verdict: "yes"
  rule: powers
bittern-order:
  cards: [American Bittern, Common Loon]
  rule: cards
thrush-order:
  cards: [Hermit Thrush]
  rule: powers
shared-power-optional:
  cards: [Osprey, Baltimore Oriole, Eastern Phoebe, Red Crossbill, American Bittern, Hermit Thrush,
    Black-Chinned Hummingbird, Common Loon, Scissor-Tailed Flycatcher]
  verdict: "no"
  rule: powers
tuck-first:
  cards: [Cedar Waxwing, American Coot, Bushtit, Dark-Eyed Junco, Pygmy Nuthatch, Vaux's Swift,
    White-Throated Swift, American Robin, Barn Swallow, Brewer's Blackbird, Common Grackle, Dickcissel,
    House Finch, Pine Siskin, Purple Martin, Red-Winged Blackbird, Ring-Billed Gull, Tree Swallow,
    Violet-Green Swallow, Yellow-Headed Blackbird, Yellow-Rumped Warbler]
  verdict: "no"
  rule: costs
tuck-with-full-nest:
  cards: [Bushtit, Brewer's Blackbird, Common Grackle, Dickcissel, Red-Winged Blackbird,
    Yellow-Headed Blackbird]
  verdict: "yes"
  rule: powers
egg-from-another-bird:
  cards: [American Crow, Common Raven, Black-Crowned Night-Heron, Chihuahuan Raven, Fish Crow]
  verdict: "no"
  rule: costs
raven-two-foods:
  cards: [Common Raven, Chihuahuan Raven]
  verdict: "no"
rolled-dice-stay-out:
  cards: [American Kestrel, Anhinga, Barn Owl, Black Skimmer, Broad-Winged Hawk, Burrowing Owl,
    Common Merganser, Eastern Screech-Owl, Ferruginous Hawk, Mississippi Kite, Snowy Egret, White-Faced Ibis,
    Willet]
  verdict: "no"
  rule: dice
oystercatcher-tray:
  cards: [American Oystercatcher]
  verdict: "yes"
  rule: cards
oystercatcher-all-cards:
  cards: [American Oystercatcher]
  verdict: "no"
  rule: costs
oystercatcher-solo:
  cards: [American Oystercatcher]
  rule: automa-powers
no-two-for-one:
  cards: [American White Pelican, Canada Goose, Black-Bellied Whistling-Duck, Double-Crested Cormorant,
    Sandhill Crane]
  verdict: "no"
  rule: two-for-one
hummingbird-first:
  cards: [Anna's Hummingbird, Ruby-Throated Hummingbird]
  verdict: "yes"
  rule: powers
hummingbird-reroll:
  cards: [Anna's Hummingbird, Ruby-Throated Hummingbird]
  verdict: "yes"
  rule: reroll
hummingbird-decline:
  cards: [Anna's Hummingbird, Ruby-Throated Hummingbird]
  verdict: "yes"
  rule: powers
each-nest-itself:
  cards: [Bobolink, Ash-Throated Flycatcher, Inca Dove, Say's Phoebe]
  verdict: "yes"
  rule: eggs
exact-wingspan:
  cards: [Barred Owl, Golden Eagle, Greater Roadrunner, Cooper's Hawk, Great Horned Owl, Northern Harrier,
    Peregrine Falcon, Red-Shouldered Hawk, Red-Tailed Hawk, Swainson's Hawk]
  verdict: "no"
hunt-in-deck:
  cards: [Barred Owl, Golden Eagle, Greater Roadrunner, Cooper's Hawk, Great Horned Owl, Northern Harrier,
    Peregrine Falcon, Red-Shouldered Hawk, Red-Tailed Hawk, Swainson's Hawk]
  verdict: "no"
played-by-power:
  cards: [Eastern Kingbird, Belted Kingfisher, Horned Lark]
  verdict: "yes"
  rule: pink
moved-is-not-played:
  cards: [Eastern Kingbird, Belted Kingfisher, Horned Lark]
  verdict: "no"
  rule: pink
lark-after-white:
  cards: [Horned Lark]
  verdict: "no"
  rule: pink
mover-cube-stays:
  cards: [Song Sparrow, Bewick's Wren, Blue Grosbeak, Chimney Swift, Common Nighthawk, Lincoln's Sparrow,
    White-Crowned Sparrow, Yellow-Breasted Chat]
  verdict: "no"
  rule: moving
mover-any-column:
  cards: [Song Sparrow, Bewick's Wren, Blue Grosbeak, Chimney Swift, Common Nighthawk, Lincoln's Sparrow,
    White-Crowned Sparrow, Yellow-Breasted Chat]
  verdict: "yes"
  rule: moving
mover-again:
  cards: [Song Sparrow, Bewick's Wren, Blue Grosbeak, Chimney Swift, Common Nighthawk, Lincoln's Sparrow,
    White-Crowned Sparrow, Yellow-Breasted Chat]
  verdict: "yes"
  rule: moving
mover-no-eggs:
  cards: [Song Sparrow, Bewick's Wren, Blue Grosbeak, Chimney Swift, Common Nighthawk, Lincoln's Sparrow,
    White-Crowned Sparrow, Yellow-Breasted Chat]
  verdict: "no"
  rule: moving
discard-empty-hand:
  cards: [Black Tern, Wood Duck, Clark's Grebe, Common Yellowthroat, Forster's Tern, Pied-Billed Grebe,
    Red-Breasted Merganser, Ruddy Duck]
  verdict: "no"
  rule: costs
vulture-success:
  cards: [Black Vulture, Black-Billed Magpie, Turkey Vulture]
  rule: pink
vulture-at-once:
  cards: [Black Vulture, Black-Billed Magpie, Turkey Vulture]
  verdict: "no"
  rule: pink
vulture-order:
  cards: [Black Vulture, Black-Billed Magpie, Turkey Vulture]
  rule: pink
vulture-no-predator:
  cards: [Black-Billed Magpie, Black Vulture, Turkey Vulture]
  about: [predator]
  verdict: "no"
  rule: bonus-cards
draw-from-tray:
  cards: [Mallard, Carolina Wren, Black-Necked Stilt]
  verdict: "yes"
  rule: tray
extra-bird-cost:
  cards: [Downy Woodpecker, Eastern Bluebird, Great Egret, House Wren, Great Blue Heron, Mountain Bluebird,
    Red-Eyed Vireo, Ruby-Crowned Kinglet, Savannah Sparrow, Tufted Titmouse]
  verdict: "yes"
  rule: white
extra-bird-chain:
  cards: [Downy Woodpecker, Eastern Bluebird, Great Egret, House Wren, Small Minivet, Trumpeter Finch,
    Great Blue Heron, Mountain Bluebird, Red-Eyed Vireo, Ruby-Crowned Kinglet, Savannah Sparrow,
    Tufted Titmouse]
  verdict: "yes"
  rule: white
extra-bird-two-for-one:
  cards: [Downy Woodpecker, Eastern Bluebird, Great Egret, House Wren, Small Minivet, Trumpeter Finch,
    Great Blue Heron, Mountain Bluebird, Red-Eyed Vireo, Ruby-Crowned Kinglet, Savannah Sparrow,
    Tufted Titmouse]
  verdict: "yes"
  rule: two-for-one
extra-bird-no-cache:
  cards: [Tufted Titmouse, Eastern Bluebird, Great Egret, House Wren, Downy Woodpecker, Great Blue Heron,
    Mountain Bluebird, Red-Eyed Vireo, Ruby-Crowned Kinglet, Savannah Sparrow]
  verdict: "no"
  rule: caches
wren-same-habitat:
  cards: [House Wren]
  verdict: "no"
  rule: white
no-egg-no-cards:
  cards: [Killdeer, Franklin's Gull]
  verdict: "no"
  rule: costs
repeat-either-side:
  cards: [Gray Catbird, Hooded Merganser, Northern Mockingbird]
  verdict: "yes"
  rule: copy
repeat-on-that-bird:
  cards: [Gray Catbird, Hooded Merganser, Northern Mockingbird]
  rule: copy
repeat-costs:
  cards: [Gray Catbird, Northern Mockingbird]
  verdict: "yes"
  rule: copy
repeat-left-the-row:
  cards: [Gray Catbird, Northern Mockingbird]
  verdict: "no"
  rule: copy
repeat-a-copier:
  cards: [Gray Catbird, Northern Mockingbird]
  verdict: "no"
  rule: copy
copy-a-repeater:
  cards: [Gray Catbird, Northern Mockingbird]
  rule: copy
merganser-predators:
  cards: [Hooded Merganser]
  verdict: "no"
  rule: copy
two-different-nests:
  cards: [Western Meadowlark, Lazuli Bunting, Pileated Woodpecker]
  verdict: "no"
  rule: eggs
others-need-not-lay:
  cards: [Western Meadowlark, Lazuli Bunting, Pileated Woodpecker]
  verdict: "yes"
  rule: powers
all-draw-order:
  cards: [Northern Shoveler, Canvasback, Purple Gallinule, Spotted Sandpiper, Wilson's Snipe]
  rule: powers
heron-other-food:
  cards: [Green Heron]
  verdict: "no"
redstart-feeder:
  cards: [American Redstart]
  verdict: "no"
  rule: feeder
sandpiper-points:
  cards: [Spotted Sandpiper]
  about: [points]
  rule: score
not-for-anatomist:
  cards: [Burrowing Owl, American Redstart, Painted Whitestart, Horned Lark, Bushtit]
  about: [counts_for]
  verdict: "no"
  rule: bonus-cards
for-anatomist:
  cards: [Canvasback, Blue Grosbeak, Loggerhead Shrike]
  about: [counts_for]
  verdict: "yes"
  rule: bonus-cards
not-for-photographer:
  cards: [Barred Owl]
  about: [counts_for]
  verdict: "no"
  rule: bonus-cards
for-photographer:
  cards: [Golden Eagle, Barrow's Goldeneye, Northern Bobwhite, Violet-Green Swallow]
  about: [counts_for]
  verdict: "yes"
  rule: bonus-cards
not-for-cartographer:
  cards: [Wood Stork, Wood Duck, Turkey Vulture, Wild Turkey]
  about: [counts_for]
  verdict: "no"
  rule: bonus-cards
for-cartographer:
  cards: [Greater Prairie-Chicken]
  about: [counts_for]
  verdict: "yes"
  rule: bonus-cards
lark-flocks:
  cards: [Horned Lark]
  about: [flocking]
  verdict: "yes"
  rule: bonus-cards
owl-beak:
  cards: [Eastern Screech-Owl, Great Horned Owl]
  about: [beak]
  rule: house-beak
