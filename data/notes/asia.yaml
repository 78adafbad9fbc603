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
  cards: [Asian Koel, Violet Cuckoo]
  verdict: "no"
  rule: eggs
drongo-more-habitats:
  cards: [Black Drongo]
  verdict: "yes"
all-four-actions:
  cards: [Gray Wagtail, Black-Naped Oriole]
  verdict: "yes"
  rule: teal
oriole-order:
  cards: [Black-Naped Oriole]
  rule: teal
given-bird-place:
  cards: [Spotted Dove, Blue Rock-Thrush]
  rule: moving
given-bird-emptied:
  cards: [Spotted Dove, Blue Rock-Thrush]
  verdict: "no"
  rule: moving
given-bird-refused:
  cards: [Spotted Dove, Blue Rock-Thrush]
  verdict: "no"
  rule: costs
luck-miss:
  cards: [Brahminy Kite, Forest Owlet, Purple Heron, White-Throated Kingfisher]
  rule: dice
luck-stop:
  cards: [Brahminy Kite, Forest Owlet, Purple Heron, White-Throated Kingfisher]
  verdict: "yes"
  rule: dice
one-catch-a-roll:
  cards: [Eurasian Kestrel, Brahminy Kite, Forest Owlet, Purple Heron, Rhinoceros Auklet, Great Cormorant,
    American Kestrel, Anhinga, Barn Owl, Black Skimmer, Broad-Winged Hawk, Burrowing Owl, Common Merganser,
    Eastern Screech-Owl, Ferruginous Hawk, Mississippi Kite, Snowy Egret, White-Faced Ibis, Willet]
  verdict: "no"
  rule: dice
brambling-tucks-fewer:
  cards: [Brambling]
  verdict: "yes"
  rule: take-less
tuck-older-cards:
  cards: [Brambling, Common Teal, Twite]
  verdict: "yes"
  rule: cards
cache-on-any-bird:
  cards: [House Crow, Brown Shrike, Large-Billed Crow, Sri Lanka Blue-Magpie]
  verdict: "yes"
  rule: caches
cache-on-fewer:
  cards: [House Crow, Sri Lanka Blue-Magpie]
  verdict: "no"
  rule: take-less
reroll-for-power:
  cards: [Great Spotted Woodpecker, Coppersmith Barbet, Common Green Magpie, White-Crested Laughingthrush,
    Willow Tit, Blue Jay, Great Crested Flycatcher, Indigo Bunting, Rose-Breasted Grosbeak, Acorn Woodpecker,
    Clark's Nutcracker, Red-Bellied Woodpecker, Red-Headed Woodpecker, Steller's Jay, Western Tanager]
  verdict: "yes"
  rule: reroll
food-not-in-feeder:
  cards: [Great Spotted Woodpecker, Coppersmith Barbet, Common Green Magpie, White-Crested Laughingthrush,
    Willow Tit, Indigo Bunting, Western Tanager]
  verdict: "no"
  rule: feeder
cache-not-spent:
  cards: [Common Green Magpie, Blue Jay, Carolina Chickadee, Loggerhead Shrike, Acorn Woodpecker,
    Clark's Nutcracker, Juniper Titmouse, Mountain Chickadee, Red-Bellied Woodpecker, Red-Breasted Nuthatch,
    Red-Headed Woodpecker, Steller's Jay, White-Breasted Nuthatch]
  verdict: "no"
  rule: caches
myna-brown-only:
  cards: [Common Myna]
  verdict: "no"
  rule: copy
myna-as-its-own:
  cards: [Common Myna]
  rule: copy
myna-moves:
  cards: [Common Myna]
  verdict: "yes"
  rule: moving
copied-hunt:
  cards: [Common Myna, Black Vulture, Black-Billed Magpie, Turkey Vulture]
  verdict: "yes"
  rule: pink
tailorbird-diagonal:
  cards: [Common Tailorbird]
  verdict: "no"
  rule: yellow
two-resources:
  cards: [Crested Ibis, Spoon-Billed Sandpiper]
  verdict: "yes"
  rule: costs
two-resources-not-cached:
  cards: [Crested Ibis, Spoon-Billed Sandpiper]
  verdict: "no"
  rule: caches
bonus-deck-empty:
  cards: [White-Headed Duck, Crested Ibis, Atlantic Puffin, Spoon-Billed Sandpiper, Bell's Vireo,
    California Condor, Cassin's Finch, Cerulean Warbler, Chestnut-Collared Longspur, Greater Prairie-Chicken,
    King Rail, Painted Bunting, Red-Cockaded Woodpecker, Roseate Spoonbill, Spotted Owl, Sprague's Pipit,
    Whooping Crane, Wood Stork]
  rule: cards
cost-not-from-cache:
  cards: [Crested Lark, Canada Goose, American White Pelican, Black-Bellied Whistling-Duck,
    Double-Crested Cormorant, Sandhill Crane]
  verdict: "no"
  rule: caches
many-dice-one-food:
  cards: [Desert Wheatear, White-Browed Tit-Warbler, Stork-Billed Kingfisher]
  verdict: "no"
  rule: dice
exactly-110:
  cards: [Eurasian Eagle-Owl, Eurasian Marsh-Harrier]
  verdict: "no"
hunt-stop:
  cards: [Eurasian Eagle-Owl, Eurasian Marsh-Harrier]
  verdict: "yes"
hoopoe-two-players:
  cards: [Eurasian Hoopoe]
  verdict: "no"
  rule: powers
hoopoe-one-victim:
  cards: [Eurasian Hoopoe]
  verdict: "yes"
  rule: powers
three-eggs-round-down:
  cards: [Eurasian Treecreeper, Oriental Magpie-Robin]
  rule: teal
mixed-foods:
  cards: [Eurasian Treecreeper, Oriental Magpie-Robin]
  verdict: "yes"
  rule: teal
eggs-together-or-apart:
  cards: [Golden Pheasant, Rock Pigeon]
  verdict: "yes"
  rule: eggs
egg-on-any-bird:
  cards: [Green Pheasant, Himalayan Monal, Rock Pigeon, Zebra Dove]
  verdict: "no"
  rule: eggs
prinia-any-egg:
  cards: [Graceful Prinia]
  verdict: "yes"
  rule: costs
grandala-egg-first:
  cards: [Grandala]
  verdict: "no"
  rule: brown
grandala-copied:
  cards: [Grandala]
  rule: copy
scored-food-is-cached:
  cards: [Red-Crowned Crane, Great Indian Bustard]
  verdict: "yes"
  rule: caches
copy-hidden-bonus:
  cards: [Indian Vulture, Greater Adjutant]
  verdict: "yes"
  rule: yellow
copy-same-bonus:
  cards: [Indian Vulture, Greater Adjutant]
  verdict: "yes"
  rule: yellow
peafowl-tray:
  cards: [Indian Peafowl]
  verdict: "yes"
  rule: cards
five-cards-all-parts:
  cards: [Mandarin Duck, Ruddy Shelduck]
  verdict: "no"
  rule: costs
sunbird-own-roll:
  cards: [Olive-Backed Sunbird]
  verdict: "no"
  rule: dice
sunbird-split:
  cards: [Olive-Backed Sunbird]
  verdict: "no"
  rule: dice
bay-owl-order:
  cards: [Oriental Bay-Owl]
  verdict: "no"
  rule: teal
bay-owl-icon:
  cards: [Oriental Bay-Owl]
  verdict: "no"
  rule: teal
eagle-rerolls:
  cards: [Philippine Eagle]
  verdict: "yes"
  rule: dice
eagle-resets-feeder:
  cards: [Philippine Eagle]
  verdict: "yes"
  rule: house-roll
redstart-wild:
  cards: [Plumbeous Redstart]
  verdict: "no"
bulbul-keeps-fruit:
  cards: [Red-Vented Bulbul]
  verdict: "no"
trade-after-miss:
  cards: [Rhinoceros Auklet, Sri Lanka Frogmouth]
  verdict: "yes"
  rule: powers
frogmouth-split:
  cards: [Sri Lanka Frogmouth]
  verdict: "yes"
  rule: dice
parakeet-white-only:
  cards: [Rose-Ringed Parakeet]
  verdict: "no"
  rule: copy
parakeet-extra-bird:
  cards: [Rose-Ringed Parakeet]
  verdict: "yes"
  rule: copy
ignore-wild:
  cards: [Trumpeter Finch, Small Minivet]
  verdict: "yes"
  rule: play-food
must-tuck:
  cards: [Smew, Twite]
  verdict: "no"
  rule: costs
verditer-later:
  cards: [Verditer Flycatcher]
  verdict: "yes"
  rule: brown
verditer-once:
  cards: [Verditer Flycatcher]
  verdict: "no"
  rule: brown
bittern-empty-slot:
  cards: [Yellow Bittern]
  verdict: "no"
  rule: tray
