# A card's English name is its id, so only the short names stand here: one for each name over 12 cells.
short:
  Asian Emerald Dove: Emerald Dove
  Bearded Reedling: Reedling
  Black-Naped Oriole: Naped Oriole
  Blue Rock-Thrush: Rock-Thrush
  Brahminy Kite: Brahm. Kite
  Common Green Magpie: Green Magpie
  Common Sandpiper: Com. Sandp.
  Common Tailorbird: Tailorbird
  Coppersmith Barbet: Coppersmith
  Desert Wheatear: Wheatear
  Eurasian Coot: Euras. Coot
  Eurasian Eagle-Owl: Eagle-Owl
  Eurasian Hoopoe: Hoopoe
  Eurasian Kestrel: Eur. Kestrel
  Eurasian Marsh-Harrier: Marsh-Harr.
  Eurasian Treecreeper: Treecreeper
  Fire-Fronted Serin: Serin
  Golden Pheasant: Gold. Pheas.
  Graceful Prinia: Prinia
  Great Cormorant: Gr. Cormor.
  Great Hornbill: Hornbill
  Great Indian Bustard: Bustard
  Great Spotted Woodpecker: Spot. Woodp.
  Greater Adjutant: Adjutant
  Green Bee-Eater: Bee-Eater
  Green Pheasant: Green Pheas.
  Himalayan Monal: Monal
  Indian Peafowl: Peafowl
  Indian Vulture: Ind. Vulture
  Large-Billed Crow: Large-B Crow
  Little Ringed Plover: Ring. Plover
  Mandarin Duck: Mandarin
  Olive-Backed Sunbird: Sunbird
  Oriental Bay-Owl: Bay-Owl
  Oriental Magpie-Robin: Magpie-Robin
  Philippine Eagle: Phil. Eagle
  Plumbeous Redstart: Pl. Redstart
  Red Junglefowl: Junglefowl
  Red-Crowned Crane: Red-Cr Crane
  Red-Vented Bulbul: Bulbul
  Red-Wattled Lapwing: Lapwing
  Rhinoceros Auklet: Auklet
  Rose-Ringed Parakeet: Parakeet
  Rosy Starling: Starling
  Ruddy Shelduck: Shelduck
  Satyr Tragopan: Tragopan
  Scaly-Breasted Munia: Munia
  Small Minivet: Minivet
  Spoon-Billed Sandpiper: Spoon Sandp.
  Sri Lanka Blue-Magpie: Blue-Magpie
  Sri Lanka Frogmouth: Frogmouth
  Stork-Billed Kingfisher: Stork Kingf.
  Trumpeter Finch: Trump. Finch
  Verditer Flycatcher: Verditer
  Violet Cuckoo: Viol. Cuckoo
  White-Browed Tit-Warbler: Tit-Warbler
  White-Crested Laughingthrush: Laugh.thrush
  White-Headed Duck: White-H Duck
  White-Throated Kingfisher: White Kingf.
  Yellow Bittern: Yel. Bittern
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
  American White Pelican: Wh. Pelican
  American Woodcock: Woodcock
  Anna's Hummingbird: Anna's Humm.
  Ash-Throated Flycatcher: Ash Flycat.
  Atlantic Puffin: Puffin
  Baird's Sparrow: Baird Sparr.
  Baltimore Oriole: Balt. Oriole
  Barrow's Goldeneye: Goldeneye
  Belted Kingfisher: Belt. Kingf.
  Bewick's Wren: Bewick Wren
  Black Skimmer: Skimmer
  Black Vulture: Bl. Vulture
  Black-Bellied Whistling-Duck: Whistl. Duck
  Black-Billed Magpie: Black Magpie
  Black-Chinned Hummingbird: Black Humm.
  Black-Crowned Night-Heron: Night-Heron
  Black-Necked Stilt: Stilt
  Blue Grosbeak: Blue Grosb.
  Blue-Gray Gnatcatcher: Gnatcatcher
  Blue-Winged Warbler: Blue-W Warb.
  Brewer's Blackbird: Brewer's Bl.
  Broad-Winged Hawk: Broad-W Hawk
  Bronzed Cowbird: Bronz. Cowb.
  Brown Pelican: Br. Pelican
  Brown-Headed Cowbird: Brown Cowb.
  Burrowing Owl: Burrow. Owl
  California Condor: Condor
  California Quail: Calif. Quail
  Carolina Chickadee: C. Chickadee
  Carolina Wren: Carol. Wren
  Cassin's Finch: Cassin Finch
  Cassin's Sparrow: Cassin Spar.
  Cedar Waxwing: Waxwing
  Cerulean Warbler: Cerul. Warb.
  Chestnut-Collared Longspur: Longspur
  Chihuahuan Raven: Chih. Raven
  Chimney Swift: Chimn. Swift
  Chipping Sparrow: Chip. Sparr.
  Clark's Grebe: Clark Grebe
  Clark's Nutcracker: Nutcracker
  Common Grackle: Grackle
  Common Merganser: Common Merg.
  Common Nighthawk: Nighthawk
  Common Yellowthroat: Yellowthroat
  Cooper's Hawk: Cooper Hawk
  Dark-Eyed Junco: Junco
  Double-Crested Cormorant: Crest. Corm.
  Downy Woodpecker: Downy Woodp.
  Eastern Bluebird: E. Bluebird
  Eastern Kingbird: Kingbird
  Eastern Phoebe: East. Phoebe
  Eastern Screech-Owl: Screech-Owl
  Ferruginous Hawk: Ferrug. Hawk
  Forster's Tern: Forster Tern
  Franklin's Gull: Frankl. Gull
  Grasshopper Sparrow: Grasshopper
  Great Blue Heron: Blue Heron
  Great Crested Flycatcher: Crest. Flyc.
  Great Horned Owl: Horned Owl
  Greater Prairie-Chicken: Prairie-Ch.
  Greater Roadrunner: Roadrunner
  Hermit Thrush: Herm. Thrush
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
  Painted Bunting: Paint. Bunt.
  Painted Whitestart: Whitestart
  Peregrine Falcon: Peregrine
  Pied-Billed Grebe: Pied Grebe
  Pileated Woodpecker: Pileated
  Prothonotary Warbler: Prothonotary
  Purple Gallinule: Gallinule
  Purple Martin: Martin
  Pygmy Nuthatch: Pygmy Nuth.
  Red Crossbill: Crossbill
  Red-Bellied Woodpecker: Red-B Woodp.
  Red-Breasted Merganser: Red-Br Merg.
  Red-Breasted Nuthatch: Red-Br Nuth.
  Red-Cockaded Woodpecker: Red-Cockaded
  Red-Eyed Vireo: Red-E Vireo
  Red-Headed Woodpecker: Red-H Woodp.
  Red-Shouldered Hawk: Red-Sh. Hawk
  Red-Tailed Hawk: Redtail Hawk
  Red-Winged Blackbird: Red-Winged
  Ring-Billed Gull: Ring-B Gull
  Rose-Breasted Grosbeak: Rose Grosb.
  Roseate Spoonbill: Spoonbill
  Ruby-Crowned Kinglet: Kinglet
  Ruby-Throated Hummingbird: Ruby Humm.
  Sandhill Crane: Sandhill
  Savannah Sparrow: Savannah Sp.
  Scissor-Tailed Flycatcher: Scissortail
  Spotted Sandpiper: Spot. Sandp.
  Spotted Towhee: Towhee
  Sprague's Pipit: Pipit
  Steller's Jay: Steller Jay
  Swainson's Hawk: Swains. Hawk
  Trumpeter Swan: Swan
  Tufted Titmouse: Tufted Tit.
  Turkey Vulture: Turkey Vult.
  Violet-Green Swallow: Violet Swal.
  Western Meadowlark: Meadowlark
  Western Tanager: Tanager
  White-Breasted Nuthatch: White Nuth.
  White-Crowned Sparrow: White-Crown
  White-Faced Ibis: White-F Ibis
  White-Throated Swift: White Swift
  Whooping Crane: Whoop. Crane
  Wilson's Snipe: Snipe
  Yellow-Bellied Sapsucker: Sapsucker
  Yellow-Billed Cuckoo: Yel. Cuckoo
  Yellow-Breasted Chat: Yellow Chat
  Yellow-Headed Blackbird: Yel. Blackb.
  Yellow-Rumped Warbler: Yellow-Rump
