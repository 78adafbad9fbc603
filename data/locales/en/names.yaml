# A card's English name is its id, so only the short names stand here: one for each name over 12 cells.
short:
  Asian Emerald Dove: Emerald Dove
  Bearded Reedling: Reedling
  Black-Naped Oriole: Oriole
  Blue Rock-Thrush: Rock-Thrush
  Brahminy Kite: Brahminy
  Common Green Magpie: Green Magpie
  Common Sandpiper: Sandpiper
  Common Tailorbird: Tailorbird
  Coppersmith Barbet: Coppersmith
  Desert Wheatear: Wheatear
  Eurasian Coot: Coot
  Eurasian Eagle-Owl: Eagle-Owl
  Eurasian Hoopoe: Hoopoe
  Eurasian Kestrel: Kestrel
  Eurasian Marsh-Harrier: Harrier
  Eurasian Treecreeper: Treecreeper
  Fire-Fronted Serin: Serin
  Golden Pheasant: Gold Pheas.
  Graceful Prinia: Prinia
  Great Cormorant: Cormorant
  Great Hornbill: Hornbill
  Great Indian Bustard: Bustard
  Great Spotted Woodpecker: Woodpecker
  Greater Adjutant: Adjutant
  Green Bee-Eater: Bee-Eater
  Green Pheasant: Green Pheas.
  Himalayan Monal: Monal
  Indian Peafowl: Peafowl
  Indian Vulture: Vulture
  Large-Billed Crow: Large-Billed
  Little Ringed Plover: Plover
  Mandarin Duck: Mandarin
  Olive-Backed Sunbird: Sunbird
  Oriental Bay-Owl: Bay-Owl
  Oriental Magpie-Robin: Magpie-Robin
  Philippine Eagle: Phil. Eagle
  Plumbeous Redstart: Redstart
  Red Junglefowl: Junglefowl
  Red-Crowned Crane: Red-Crowned
  Red-Vented Bulbul: Bulbul
  Red-Wattled Lapwing: Lapwing
  Rhinoceros Auklet: Auklet
  Rose-Ringed Parakeet: Parakeet
  Rosy Starling: Starling
  Ruddy Shelduck: Shelduck
  Satyr Tragopan: Tragopan
  Scaly-Breasted Munia: Munia
  Small Minivet: Minivet
  Spoon-Billed Sandpiper: Spoon-Billed
  Sri Lanka Blue-Magpie: Blue-Magpie
  Sri Lanka Frogmouth: Frogmouth
  Stork-Billed Kingfisher: Stork-Billed
  Trumpeter Finch: Trump. Finch
  Verditer Flycatcher: Verditer
  Violet Cuckoo: Cuckoo
  White-Browed Tit-Warbler: Tit-Warbler
  White-Crested Laughingthrush: Laughingthr.
  White-Headed Duck: White-Headed
  White-Throated Kingfisher: Kingfisher
  Yellow Bittern: Bittern
  Acorn Woodpecker: Acorn Woodp.
  American Avocet: Avocet
  American Bittern: Am. Bittern
  American Coot: Amer. Coot
  American Crow: Amer. Crow
  American Goldfinch: Goldfinch
  American Kestrel: Am. Kestrel
  American Oystercatcher: Oystercatch.
  American Redstart: Am. Redstart
  American Robin: Amer. Robin
  American White Pelican: Am. Pelican
  American Woodcock: Woodcock
  Anna's Hummingbird: Anna's Humm.
  Ash-Throated Flycatcher: Ash-Throated
  Atlantic Puffin: Puffin
  Baird's Sparrow: Baird's Sp.
  Baltimore Oriole: Balt. Oriole
  Barrow's Goldeneye: Goldeneye
  Belted Kingfisher: Belt. Kingf.
  Bewick's Wren: Bewick Wren
  Black Skimmer: Skimmer
  Black Vulture: Bl. Vulture
  Black-Bellied Whistling-Duck: Whistl. Duck
  Black-Billed Magpie: Magpie
  Black-Chinned Hummingbird: Black-Chin
  Black-Crowned Night-Heron: Night-Heron
  Black-Necked Stilt: Stilt
  Blue Grosbeak: Blue Grosb.
  Blue-Gray Gnatcatcher: Gnatcatcher
  Blue-Winged Warbler: Blue-Winged
  Brewer's Blackbird: Blackbird
  Broad-Winged Hawk: Broad-Winged
  Bronzed Cowbird: Bronz. Cowb.
  Brown Pelican: Br. Pelican
  Brown-Headed Cowbird: Cowbird
  Burrowing Owl: Burrow. Owl
  California Condor: Condor
  California Quail: Calif. Quail
  Carolina Chickadee: Chickadee
  Carolina Wren: Carol. Wren
  Cassin's Finch: Cassin Finch
  Cassin's Sparrow: Cassin's Sp.
  Cedar Waxwing: Waxwing
  Cerulean Warbler: Cerulean
  Chestnut-Collared Longspur: Longspur
  Chihuahuan Raven: Chih. Raven
  Chimney Swift: Chimn. Swift
  Chipping Sparrow: Chipping Sp.
  Clark's Grebe: Clark Grebe
  Clark's Nutcracker: Nutcracker
  Common Grackle: Grackle
  Common Merganser: Merganser
  Common Nighthawk: Nighthawk
  Common Yellowthroat: Yellowthroat
  Cooper's Hawk: Cooper Hawk
  Dark-Eyed Junco: Junco
  Double-Crested Cormorant: Double-Crest
  Downy Woodpecker: Downy Woodp.
  Eastern Bluebird: E. Bluebird
  Eastern Kingbird: Kingbird
  Eastern Phoebe: East. Phoebe
  Eastern Screech-Owl: Screech-Owl
  Ferruginous Hawk: Ferruginous
  Forster's Tern: Forster Tern
  Franklin's Gull: Frankl. Gull
  Grasshopper Sparrow: Grasshopper
  Great Blue Heron: Blue Heron
  Great Crested Flycatcher: Flycatcher
  Great Horned Owl: Horned Owl
  Greater Prairie-Chicken: Prairie-Ch.
  Greater Roadrunner: Roadrunner
  Hermit Thrush: Thrush
  Hooded Merganser: Hooded Merg.
  Hooded Warbler: Hooded Warb.
  Indigo Bunting: Indigo Bunt.
  Juniper Titmouse: Juniper Tit.
  Lazuli Bunting: Lazuli Bunt.
  Lincoln's Sparrow: Lincoln Sp.
  Loggerhead Shrike: Loggerhead
  Mississippi Kite: Missis. Kite
  Mountain Bluebird: Mt. Bluebird
  Mountain Chickadee: Mt Chickadee
  Mourning Dove: Mourn. Dove
  Northern Bobwhite: Bobwhite
  Northern Cardinal: Cardinal
  Northern Flicker: Flicker
  Northern Harrier: N. Harrier
  Northern Mockingbird: Mockingbird
  Northern Shoveler: Shoveler
  Painted Bunting: Bunting
  Painted Whitestart: Whitestart
  Peregrine Falcon: Peregrine
  Pied-Billed Grebe: Pied-Billed
  Pileated Woodpecker: Pileated
  Prothonotary Warbler: Prothonotary
  Purple Gallinule: Gallinule
  Purple Martin: Martin
  Pygmy Nuthatch: Pygmy Nuth.
  Red Crossbill: Crossbill
  Red-Bellied Woodpecker: Red-Bellied
  Red-Breasted Merganser: Red Mergans.
  Red-Breasted Nuthatch: Red Nuthatch
  Red-Cockaded Woodpecker: Red-Cockaded
  Red-Eyed Vireo: Red Vireo
  Red-Headed Woodpecker: Red-Headed
  Red-Shouldered Hawk: Red-Shoulder
  Red-Tailed Hawk: Redtail Hawk
  Red-Winged Blackbird: Red-Winged
  Ring-Billed Gull: Ring-Billed
  Rose-Breasted Grosbeak: Grosbeak
  Roseate Spoonbill: Spoonbill
  Ruby-Crowned Kinglet: Kinglet
  Ruby-Throated Hummingbird: Rubythroat
  Sandhill Crane: Sandhill
  Savannah Sparrow: Savannah Sp.
  Scissor-Tailed Flycatcher: Scissortail
  Spotted Sandpiper: Spot. Sandp.
  Spotted Towhee: Towhee
  Sprague's Pipit: Pipit
  Steller's Jay: Steller Jay
  Swainson's Hawk: Swains. Hawk
  Trumpeter Swan: Swan
  Tufted Titmouse: Titmouse
  Turkey Vulture: Turkey Vult.
  Violet-Green Swallow: Violet-Green
  Western Meadowlark: Meadowlark
  Western Tanager: Tanager
  White-Breasted Nuthatch: Nuthatch
  White-Crowned Sparrow: White-Crown
  White-Faced Ibis: White-Faced
  White-Throated Swift: White Swift
  Whooping Crane: Whoop. Crane
  Wilson's Snipe: Snipe
  Yellow-Bellied Sapsucker: Sapsucker
  Yellow-Billed Cuckoo: Yellow-Bill
  Yellow-Breasted Chat: Chat
  Yellow-Headed Blackbird: Yellow-Head
  Yellow-Rumped Warbler: Yellow-Rump
