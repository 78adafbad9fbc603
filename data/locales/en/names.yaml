# A card's English name is its id, so no full names stand here.
#
# Where a name doesn't fit, it loses its first words, one by one. `short` is for the birds that this rule would
# muddle: their shorter names, from the fullest to the barest. The rule goes on from the last.
short:
  American Oystercatcher: Oystercatcher | Oystercatch.
  Asian Emerald Dove: Emerald Dove | Em. Dove
  Common Green Magpie: Green Magpie | Gr. Magpie | Magpie
  Common Tailorbird: Tailorbird | Tailor
  Coppersmith Barbet: Coppersmith | Barbet
  Desert Finch: Des. Finch | Desert
  Eurasian Treecreeper: Treecreeper | Creeper
  Golden Pheasant: Golden Pheas. | Gold Pheas. | Gold Ph.
  Great Spotted Woodpecker: Gr. Spotted Woodpecker | Spotted Woodpecker
  Green Bee-Eater: Bee-Eater | Bee-Eat.
  Green Pheasant: Gr. Pheasant | Pheasant
  House Crow: H. Crow
  Mandarin Duck: Mandarin
  Red Junglefowl: Junglefowl | Fowl
  Sarus Crane: Sarus
  Spoon-Billed Sandpiper: Spoon-Billed | Spoon-Bill | Spoonie
  Spotted Dove: Sp. Dove
  Sri Lanka Blue-Magpie: Blue-Magpie | Bl. Magpie | Bl. Mag.
  Sri Lanka Frogmouth: Frogmouth
  Stork-Billed Kingfisher: Stork-Bill Kingfisher | Stork-Billed | Stork-Bill | Stork-B.
  Trumpeter Finch: Trumpeter | Finch
  Verditer Flycatcher: Flycatcher | Verditer
  White-Crested Laughingthrush: Laughingthrush | Laughingthr. | Laughing
  White-Throated Kingfisher: White-Thr. Kingfisher | Kingfisher
  Willow Tit: Willow
  American Bittern: Am. Bittern
  American Coot: Am. Coot
  American Crow: Am. Crow
  American Kestrel: Am. Kestrel
  American Redstart: Am. Redstart
  Baltimore Oriole: Baltimore | Oriole
  Downy Woodpecker: Woodpecker | Downy
  Peregrine Falcon: Peregrine | Falcon
  Pileated Woodpecker: Pileated
  Red-Tailed Hawk: Redtail Hawk
  Scissor-Tailed Flycatcher: Scissortail | Flycatcher
  Audouin's Gull: Audouin Gull | Gull
  Black Redstart: Bl. Redstart | Redstart
  Black Woodpecker: Black Woodp. | Woodpecker
  Black-Headed Gull: Bl-H. Gull
  Bonelli's Eagle: Bonelli's | Eagle
  Cetti's Warbler: Cetti's | Warbler
  Common Cuckoo: C. Cuckoo
  Common Kingfisher: C. Kingfisher | Com. Kingf. | Kingfisher
  Common Starling: C. Starling
  Common Little Bittern: Little Bittern | L. Bittern
  Corsican Nuthatch: Cors. Nuthatch | Cors. Nuth. | Nuthatch
  Eastern Imperial Eagle: Imperial Eagle | Imp. Eagle
  Eleonora's Falcon: Eleonora's | Falcon
  Eurasian Collared-Dove: Collared-Dove | Coll. Dove
  Eurasian Golden Oriole: Golden Oriole | Gold. Oriole
  Eurasian Green Woodpecker: Green Woodpecker | Green Woodp. | Woodpecker
  Eurasian Magpie: Eur. Magpie
  European Bee-Eater: Eur. Bee-Eater | Eur. Bee-E. | Bee-Eater
  European Honey Buzzard: Honey Buzzard | Honey Buzz. | Buzzard
  European Robin: Eur. Robin
  Great Crested Grebe: Crested Grebe | Cr. Grebe
  Greylag Goose: Greylag | Goose
  Griffon Vulture: Griffon
  Little Bustard: L. Bustard
  Long-Tailed Tit: Longtail Tit
  Moltoni's Warbler: Moltoni's | Warbler
  Montagu's Harrier: Montagu's | Harrier
  Red-Backed Shrike: R-B. Shrike
  Savi's Warbler: Savi's
  Short-Toed Treecreeper: Short-Toed | Creeper
  Squacco Heron: Squacco | Heron
  Thekla's Lark: Thekla Lark
  White Wagtail: Wh. Wagtail
  White-Backed Woodpecker: Wh-B. Woodpecker | Wh-B. Woodp. | Woodpecker
  Australasian Pipit: Aus. Pipit
  Australasian Shoveler: Aus. Shoveler
  Australian Ibis: Aus. Ibis
  Australian Magpie: Aus. Magpie
  Australian Raven: Aus. Raven
  Australian Shelduck: Aus. Shelduck | Aus. Sheld. | Shelduck
  Black-Shouldered Kite: Bl-Sh. Kite
  Blyth's Hornbill: Bl. Hornbill | Blyth's
  Count Raggi's Bird-of-Paradise: Bird-of-Paradise | Raggi's
  Gould's Finch: Gould Finch
  Horsfield's Bronze-Cuckoo: Bronze-Cuckoo | Br. Cuckoo
  Lewin's Honeyeater: Lewin's
  Little Pied Cormorant: Pied Cormorant | Pied Cormor. | Cormorant
  Major Mitchell's Cockatoo: Mitchell's Cockatoo | Mitchell's | Cockatoo
  Masked Lapwing: M. Lapwing
  Mistletoebird: Mistletoe
  New Holland Honeyeater: New Holland
  North Island Brown Kiwi: Brown Kiwi
  Peaceful Dove: Peacef. Dove
  Pesquet's Parrot: Pesquet's | Parrot
  Pink-Eared Duck: Pink-Eared | Duck
  Red-Backed Fairywren: R-B. Fairywren | Red-Backed | Fairywren
  Red-Capped Robin: Red-Capped | Robin
  Red-Necked Avocet: R-N. Avocet
  Red-Winged Parrot: R-W. Parrot
  Royal Spoonbill: R. Spoonbill
  Rufous Night-Heron: Rufous Heron
  Rufous-Banded Honeyeater: Rufous-Banded | Honeyeater
  Sacred Kingfisher: Sacr. Kingf. | Kingfisher
  Spangled Drongo: Sp. Drongo
  Stubble Quail: Stub. Quail
  Tawny Frogmouth: T. Frogmouth
  Wedge-Tailed Eagle: Wedge-Tailed | Eagle
  White-Faced Heron: Wh-F. Heron
  Willie-Wagtail: Willie

# What may be typed for a name over 12 cells, in a move or a scenario file. Each stands for one bird only.
typed:
  Asian Emerald Dove: Emerald Dove
  Bearded Reedling: Reedling
  Black-Naped Oriole: Oriole
  Blue Rock-Thrush: Rock-Thrush
  Brahminy Kite: Brahm. Kite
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
  Large-Billed Crow: L-B. Crow
  Little Ringed Plover: Plover
  Mandarin Duck: Mand. Duck
  Olive-Backed Sunbird: Sunbird
  Oriental Bay-Owl: Bay-Owl
  Oriental Magpie-Robin: Magpie-Robin
  Philippine Eagle: Phil. Eagle
  Plumbeous Redstart: Redstart
  Red Junglefowl: Junglefowl
  Red-Crowned Crane: R-C. Crane
  Red-Vented Bulbul: Bulbul
  Red-Wattled Lapwing: Lapwing
  Rhinoceros Auklet: Auklet
  Rose-Ringed Parakeet: Parakeet
  Rosy Starling: Rosy Starl.
  Ruddy Shelduck: Shelduck
  Satyr Tragopan: Tragopan
  Scaly-Breasted Munia: Munia
  Small Minivet: Minivet
  Spoon-Billed Sandpiper: Spoon Sandp.
  Sri Lanka Blue-Magpie: Blue-Magpie
  Sri Lanka Frogmouth: Frogmouth
  Stork-Billed Kingfisher: S-B. Kingf.
  Trumpeter Finch: Trump. Finch
  Verditer Flycatcher: Verditer
  Violet Cuckoo: Viol. Cuckoo
  White-Browed Tit-Warbler: Tit-Warbler
  White-Crested Laughingthrush: Laughingthr.
  White-Headed Duck: Wh-H. Duck
  White-Throated Kingfisher: Kingfisher
  Yellow Bittern: Bittern
  Acorn Woodpecker: Acorn Woodp.
  American Avocet: Avocet
  American Bittern: Am. Bittern
  American Coot: Amer. Coot
  American Crow: Amer. Crow
  American Goldfinch: Am. Goldf.
  American Kestrel: Am. Kestrel
  American Oystercatcher: Oystercatch.
  American Redstart: Am. Redstart
  American Robin: Amer. Robin
  American White Pelican: Am. Pelican
  American Woodcock: Woodcock
  Anna's Hummingbird: Anna's Humm.
  Ash-Throated Flycatcher: Ash-T. Flyc.
  Atlantic Puffin: Puffin
  Baird's Sparrow: Baird's Sp.
  Baltimore Oriole: Balt. Oriole
  Barrow's Goldeneye: Goldeneye
  Belted Kingfisher: Belt. Kingf.
  Bewick's Wren: Bewick Wren
  Black Skimmer: Skimmer
  Black Vulture: Bl. Vulture
  Black-Bellied Whistling-Duck: Whistl. Duck
  Black-Billed Magpie: Bl-B. Magpie
  Black-Chinned Hummingbird: Bl-Ch. Humm.
  Black-Crowned Night-Heron: Night-Heron
  Black-Necked Stilt: Stilt
  Blue Grosbeak: Blue Grosb.
  Blue-Gray Gnatcatcher: Gnatcatcher
  Blue-Winged Warbler: Bl-W. Warb.
  Brewer's Blackbird: Br. Blackb.
  Broad-Winged Hawk: Br-W. Hawk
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
  Cerulean Warbler: Cerul. Warb.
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
  Double-Crested Cormorant: D-C. Cormor.
  Downy Woodpecker: Downy Woodp.
  Eastern Bluebird: E. Bluebird
  Eastern Kingbird: Kingbird
  Eastern Phoebe: East. Phoebe
  Eastern Screech-Owl: Screech-Owl
  Ferruginous Hawk: Ferrug. Hawk
  Forster's Tern: Forster Tern
  Franklin's Gull: Frankl. Gull
  Grasshopper Sparrow: Grassh. Sp.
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
  Loggerhead Shrike: Logg. Shrike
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
  Pied-Billed Grebe: P-B. Grebe
  Pileated Woodpecker: Pil. Woodp.
  Prothonotary Warbler: Proth. Warb.
  Purple Gallinule: Gallinule
  Purple Martin: Martin
  Pygmy Nuthatch: Pygmy Nuth.
  Red Crossbill: Crossbill
  Red-Bellied Woodpecker: R-B. Woodp.
  Red-Breasted Merganser: R-B. Merg.
  Red-Breasted Nuthatch: R-B. Nuth.
  Red-Cockaded Woodpecker: R-C. Woodp.
  Red-Eyed Vireo: Red-E. Vireo
  Red-Headed Woodpecker: R-H. Woodp.
  Red-Shouldered Hawk: Red-Sh. Hawk
  Red-Tailed Hawk: Redtail Hawk
  Red-Winged Blackbird: R-W. Blackb.
  Ring-Billed Gull: Ring-B. Gull
  Rose-Breasted Grosbeak: Grosbeak
  Roseate Spoonbill: Spoonbill
  Ruby-Crowned Kinglet: Kinglet
  Ruby-Throated Hummingbird: Ruby Humm.
  Sandhill Crane: Sandh. Crane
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
  Violet-Green Swallow: V-G. Swallow
  Western Meadowlark: Meadowlark
  Western Tanager: Tanager
  White-Breasted Nuthatch: Nuthatch
  White-Crowned Sparrow: Wh-Cr. Sp.
  White-Faced Ibis: Wh-F. Ibis
  White-Throated Swift: Wh-Th. Swift
  Whooping Crane: Whoop. Crane
  Wilson's Snipe: Snipe
  Yellow-Bellied Sapsucker: Sapsucker
  Yellow-Billed Cuckoo: Y-B. Cuckoo
  Yellow-Breasted Chat: Chat
  Yellow-Headed Blackbird: Y-H. Blackb.
  Yellow-Rumped Warbler: Y-R. Warbler
  Audouin's Gull: Audouin Gull
  Black Redstart: Bl. Redstart
  Black Woodpecker: Black Woodp.
  Black-Headed Gull: Bl-H. Gull
  Black-Tailed Godwit: Godwit
  Black-Throated Diver: Diver
  Bonelli's Eagle: Bonelli's
  Cetti's Warbler: Cetti's
  Common Blackbird: Blackbird
  Common Buzzard: Buzzard
  Common Chaffinch: Chaffinch
  Common Chiffchaff: Chiffchaff
  Common Cuckoo: Cuckoo
  Common Goldeneye: C. Goldeneye
  Common Kingfisher: Com. Kingf.
  Common Little Bittern: L. Bittern
  Common Moorhen: Moorhen
  Common Nightingale: Nightingale
  Common Starling: Starling
  Corsican Nuthatch: Cors. Nuth.
  Eastern Imperial Eagle: Imp. Eagle
  Eleonora's Falcon: Eleonora's
  Eurasian Collared-Dove: Coll. Dove
  Eurasian Golden Oriole: Gold. Oriole
  Eurasian Green Woodpecker: Green Woodp.
  Eurasian Hobby: Hobby
  Eurasian Magpie: Magpie
  Eurasian Nutcracker: Eur. Nutcr.
  Eurasian Nuthatch: Eur. Nuth.
  Eurasian Sparrowhawk: Sparrowhawk
  Eurasian Tree Sparrow: Tree Sparrow
  European Bee-Eater: Eur. Bee-E.
  European Goldfinch: Goldfinch
  European Honey Buzzard: Honey Buzz.
  European Robin: Robin
  European Roller: Roller
  European Turtle Dove: Turtle Dove
  Great Crested Grebe: Cr. Grebe
  Greater Flamingo: Flamingo
  Greylag Goose: Greylag
  Griffon Vulture: Griffon
  House Sparrow: House Sp.
  Lesser Whitethroat: Whitethroat
  Little Bustard: L. Bustard
  Long-Tailed Tit: Longtail Tit
  Moltoni's Warbler: Moltoni's
  Montagu's Harrier: Montagu's
  Northern Gannet: Gannet
  Northern Goshawk: Goshawk
  Parrot Crossbill: P. Crossbill
  Red-Backed Shrike: R-B. Shrike
  Red-Legged Partridge: Partridge
  Savi's Warbler: Savi's
  Short-Toed Treecreeper: Short-Toed
  Squacco Heron: Squacco
  Thekla's Lark: Thekla Lark
  White Wagtail: Wh. Wagtail
  White-Backed Woodpecker: Wh-B. Woodp.
  White-Throated Dipper: Dipper
  Wilson's Storm Petrel: Storm Petrel
  Abbott's Booby: Booby
  Australasian Pipit: Aus. Pipit
  Australasian Shoveler: Aus. Shovel.
  Australian Ibis: Aus. Ibis
  Australian Magpie: Aus. Magpie
  Australian Owlet-Nightjar: Nightjar
  Australian Raven: Aus. Raven
  Australian Reed Warbler: Reed Warbler
  Australian Shelduck: Aus. Sheld.
  Australian Zebra Finch: Zebra Finch
  Black-Shouldered Kite: Bl-Sh. Kite
  Blyth's Hornbill: Blyth's
  Count Raggi's Bird-of-Paradise: Raggi's
  Crested Pigeon: Pigeon
  Eastern Rosella: Rosella
  Eastern Whipbird: Whipbird
  Golden-Headed Cisticola: Cisticola
  Gould's Finch: Gould Finch
  Green Pygmy-Goose: Pygmy-Goose
  Grey Butcherbird: Butcherbird
  Grey Shrikethrush: Shrikethrush
  Grey-Headed Mannikin: Mannikin
  Horsfield's Bronze-Cuckoo: Br. Cuckoo
  Horsfield's Bushlark: Bushlark
  Laughing Kookaburra: Kookaburra
  Lesser Frigatebird: Frigatebird
  Lewin's Honeyeater: Lewin's
  Little Penguin: Penguin
  Little Pied Cormorant: Pied Cormor.
  Major Mitchell's Cockatoo: Mitchell's
  Many-Colored Fruit-Dove: Fruit-Dove
  Masked Lapwing: M. Lapwing
  Mistletoebird: Mistletoe
  New Holland Honeyeater: New Holland
  North Island Brown Kiwi: Kiwi
  Orange-Footed Scrubfowl: Scrubfowl
  Pacific Black Duck: Black Duck
  Peaceful Dove: Peacef. Dove
  Pesquet's Parrot: Pesquet's
  Pheasant Coucal: Coucal
  Pink-Eared Duck: Pink-Eared
  Plains-Wanderer: Wanderer
  Princess Stephanie's Astrapia: Astrapia
  Rainbow Lorikeet: Lorikeet
  Red Wattlebird: Wattlebird
  Red-Backed Fairywren: R-B. Fairyw.
  Red-Capped Robin: Red-Capped
  Red-Necked Avocet: R-N. Avocet
  Red-Winged Parrot: R-W. Parrot
  Regent Bowerbird: Bowerbird
  Royal Spoonbill: R. Spoonbill
  Rufous Night-Heron: Rufous Heron
  Rufous-Banded Honeyeater: Ruf. Honeye.
  Sacred Kingfisher: Sacr. Kingf.
  South Island Robin: Island Robin
  Southern Cassowary: Cassowary
  Spangled Drongo: Sp. Drongo
  Splendid Fairywren: Fairywren
  Spotless Crake: Crake
  Stubble Quail: Stub. Quail
  Sulphur-Crested Cockatoo: Cockatoo
  Superb Lyrebird: Lyrebird
  Tawny Frogmouth: T. Frogmouth
  Wedge-Tailed Eagle: Wedge-Tailed
  Welcome Swallow: Swallow
  White-Bellied Sea-Eagle: Sea-Eagle
  White-Breasted Woodswallow: Woodswallow
  White-Faced Heron: Wh-F. Heron
  Willie-Wagtail: Willie
