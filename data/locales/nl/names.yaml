# By English name. The full names are those of the Wingsearch database's translators; a card that is left out
# keeps its English name.
full:
  Asian Emerald Dove: Smaragdduif
  Asian Koel: Indische koël
  Azure Tit: Azuurmees
  Baya Weaver: Bayawever
  Bearded Reedling: Baardmannetje
  Black Drongo: Koningsdrongo
  Black Stork: Zwarte ooievaar
  Black-Naped Oriole: Chinese wielewaal
  Blue Rock-Thrush: Blauwe rotslijster
  Brahminy Kite: Brahmaanse wouw
  Brambling: Keep
  Brown Shrike: Bruine klauwier
  Common Green Magpie: Groene kitta
  Common Iora: Gewone iora
  Common Myna: Treurmaina
  Common Sandpiper: Oeverloper
  Common Tailorbird: Langstaartsnijdervogel
  Common Teal: Wintertaling
  Coppersmith Barbet: Kopersmid
  Crested Ibis: Japanse ibis
  Crested Lark: Kuifleeuwerik
  Desert Finch: Vale woestijnvink
  Desert Wheatear: Woestijntapuit
  Eurasian Coot: Meerkoet
  Eurasian Eagle-Owl: Oehoe
  Eurasian Hoopoe: Hop
  Eurasian Kestrel: Torenvalk
  Eurasian Marsh-Harrier: Bruine kiekendief
  Eurasian Treecreeper: Taigaboomkruiper
  Fire-Fronted Serin: Roodvoorhoofdkanarie
  Forest Owlet: Bossteenuil
  Golden Pheasant: Goudfazant
  Graceful Prinia: Westelijke gestreepte prinia
  Grandala: Grandala
  Gray Wagtail: Grote gele kwikstaart
  Great Cormorant: Aalscholver
  Great Hornbill: Dubbelhoornige neushoornvogel
  Great Indian Bustard: Indische trap
  Great Spotted Woodpecker: Grote bonte specht
  Greater Adjutant: Indische maraboe
  Green Bee-Eater: Aziatische kleine groene bijeneter
  Green Pheasant: Groene fazant
  Himalayan Monal: Himalayaglansfazant
  House Crow: Huiskraai
  Ibisbill: Ibissnavel
  Indian Peafowl: Blauwe pauw
  Indian Vulture: Indische gier
  Large-Billed Crow: Dikbekkraai
  Little Egret: Kleine zilverreiger
  Little Grebe: Dodaars
  Little Ringed Plover: Kleine plevier
  Mandarin Duck: Mandarijneend
  Olive-Backed Sunbird: Staalborsthoningzuiger
  Oriental Bay-Owl: Bruine uil
  Oriental Magpie-Robin: Dayallijster
  Philippine Eagle: Apenarend
  Plumbeous Redstart: Waterroodstaart
  Purple Heron: Purperreiger
  Red Avadavat: Tijgervink
  Red Junglefowl: Bankivahoen
  Red-Crowned Crane: Chinese kraanvogel
  Red-Vented Bulbul: Roodbuikbuulbuul
  Red-Wattled Lapwing: Indische kievit
  Rhinoceros Auklet: Neushoornalk
  Rock Pigeon: Rotsduif
  Rook: Roek
  Rose-Ringed Parakeet: Halsbandparkiet
  Rosy Starling: Roze spreeuw
  Ruddy Shelduck: Casarca
  Sarus Crane: Saruskraanvogel
  Satyr Tragopan: Rood saterhoen
  Scaly-Breasted Munia: Muskaatvink
  Small Minivet: Kleine menievogel
  Smew: Nonnetje
  Spoon-Billed Sandpiper: Lepelbekstrandloper
  Spotted Dove: Parelhalstortel
  Sri Lanka Blue-Magpie: Blauwe kitta
  Sri Lanka Frogmouth: Ceylonkikkerbek
  Stork-Billed Kingfisher: Ooievaarsbekijsvogel
  Trumpeter Finch: Woestijnvink
  Twite: Frater
  Verditer Flycatcher: Azuurvliegenvanger
  Violet Cuckoo: Amethistkoekoek
  White-Browed Tit-Warbler: Struikhaantje
  White-Crested Laughingthrush: Witkuiflijstergaai
  White-Headed Duck: Witkopeend
  White-Throated Kingfisher: Smyrna-ijsvogel
  Willow Tit: Matkop
  Yellow Bittern: Chinese woudaap
  Zebra Dove: Zebraduif
  Acorn Woodpecker: Eikelspecht
  American Avocet: Amerikaanse kluut
  American Bittern: Noord-Amerikaanse roerdomp
  American Coot: Amerikaanse meerkoet
  American Crow: Amerikaanse kraai
  American Goldfinch: Goudsijs
  American Kestrel: Amerikaanse torenvalk
  American Oystercatcher: Amerikaanse bonte scholekster
  American Redstart: Amerikaanse roodstaart
  American Robin: Roodborstlijster
  American White Pelican: Witte pelikaan
  American Woodcock: Amerikaanse houtsnip
  Anhinga: Amerikaanse slangenhalsvogel
  Anna's Hummingbird: Anna's kolibrie
  Ash-Throated Flycatcher: Grijskeeltiran
  Atlantic Puffin: Papegaaiduiker
  Baird's Sparrow: Bairds gors
  Bald Eagle: Amerikaanse zeearend
  Baltimore Oriole: Baltimoretroepiaal
  Barn Owl: Kerkuil
  Barn Swallow: Boerenzwaluw
  Barred Owl: Gestreepte bosuil
  Barrow's Goldeneye: IJslandse brilduiker
  Bell's Vireo: Bells vireo
  Belted Kingfisher: Bandijsvogel
  Bewick's Wren: Bewicks winterkoning
  Black Skimmer: Amerikaanse schaarbek
  Black Tern: Zwarte stern
  Black Vulture: Zwarte gier
  Black-Bellied Whistling-Duck: Zwartbuikfluiteend
  Black-Billed Magpie: Amerikaanse ekster
  Black-Chinned Hummingbird: Zwartkinkolibrie
  Black-Crowned Night-Heron: Kwak
  Black-Necked Stilt: Amerikaanse steltkluut
  Blue Grosbeak: Blauwe bisschop
  Blue Jay: Blauwe gaai
  Blue-Gray Gnatcatcher: Blauwgrijze muggenvanger
  Blue-Winged Warbler: Blauwvleugelzanger
  Bobolink: Bobolink
  Brant: Rotgans
  Brewer's Blackbird: Brewers troepiaal
  Broad-Winged Hawk: Breedvleugelbuizerd
  Bronzed Cowbird: Roodoogkoevogel
  Brown Pelican: Bruine pelikaan
  Brown-Headed Cowbird: Bruinkopkoevogel
  Burrowing Owl: Holenuil
  Bushtit: Struikmees
  California Condor: Californische condor
  California Quail: Californische kuifkwartel
  Canada Goose: Grote Canadese gans
  Canvasback: Grote tafeleend
  Carolina Chickadee: Carolinamees
  Carolina Wren: Carolinawinterkoning
  Cassin's Finch: Cassins roodmus
  Cassin's Sparrow: Cassins gors
  Cedar Waxwing: Cederpestvogel
  Cerulean Warbler: Azuurzanger
  Chestnut-Collared Longspur: Roodhalsgors
  Chihuahuan Raven: Woestijnraaf
  Chimney Swift: Schoorsteengierzwaluw
  Chipping Sparrow: Musgors
  Clark's Grebe: Clarks fuut
  Clark's Nutcracker: Grijze notenkraker
  Common Grackle: Glanstroepiaal
  Common Loon: IJsduiker
  Common Merganser: Grote zaagbek
  Common Nighthawk: Amerikaanse nachtzwaluw
  Common Raven: Raaf
  Common Yellowthroat: Gewone maskerzanger
  Cooper's Hawk: Coopers sperwer
  Dark-Eyed Junco: Grijze junco
  Dickcissel: Dickcissel
  Double-Crested Cormorant: Geoorde aalscholver
  Downy Woodpecker: Donsspecht
  Eastern Bluebird: Roodkeelsialia
  Eastern Kingbird: Koningstiran
  Eastern Phoebe: Phoebe
  Eastern Screech-Owl: Oostelijke schreeuwuil
  Ferruginous Hawk: Rosse ruigpootbuizerd
  Fish Crow: Viskraai
  Forster's Tern: Forsters stern
  Franklin's Gull: Franklins meeuw
  Golden Eagle: Steenarend
  Grasshopper Sparrow: Sprinkhaangors
  Gray Catbird: Katvogel
  Great Blue Heron: Amerikaanse blauwe reiger
  Great Crested Flycatcher: Grote kuiftiran
  Great Egret: Grote zilverreiger
  Great Horned Owl: Amerikaanse oehoe
  Greater Prairie-Chicken: Prairiehoen
  Greater Roadrunner: Grote renkoekoek
  Green Heron: Groene reiger
  Hermit Thrush: Heremietlijster
  Hooded Merganser: Kokardezaagbek
  Hooded Warbler: Monnikszanger
  Horned Lark: Strandleeuwerik
  House Finch: Mexicaanse roodmus
  House Wren: Noordelijke huiswinterkoning
  Inca Dove: Incaduif
  Indigo Bunting: Indigogors
  Juniper Titmouse: Ridgways mees
  Killdeer: Killdeerplevier
  King Rail: Koningsral
  Lazuli Bunting: Lazuligors
  Lincoln's Sparrow: Lincolns gors
  Loggerhead Shrike: Amerikaanse klapekster
  Mallard: Wilde eend
  Mississippi Kite: Mississippiwouw
  Mountain Bluebird: Bergsialia
  Mountain Chickadee: Gambels mees
  Mourning Dove: Treurduif
  Northern Bobwhite: Boomkwartel
  Northern Cardinal: Rode kardinaal
  Northern Flicker: Gouden grondspecht
  Northern Harrier: Blauwe kiekendief
  Northern Mockingbird: Spotlijster
  Northern Shoveler: Slobeend
  Osprey: Visarend
  Painted Bunting: Purpergors
  Painted Whitestart: Roodbuikzanger
  Peregrine Falcon: Slechtvalk
  Pied-Billed Grebe: Dikbekfuut
  Pileated Woodpecker: Noord-Amerikaanse helmspecht
  Pine Siskin: Dennensijs
  Prothonotary Warbler: Citroenzanger
  Purple Gallinule: Amerikaans purperhoen
  Purple Martin: Purperzwaluw
  Pygmy Nuthatch: Dwergboomklever
  Red Crossbill: Kruisbek
  Red-Bellied Woodpecker: Roodbuikspecht
  Red-Breasted Merganser: Middelste zaagbek
  Red-Breasted Nuthatch: Canadese boomklever
  Red-Cockaded Woodpecker: Kokardespecht
  Red-Eyed Vireo: Roodoogvireo
  Red-Headed Woodpecker: Roodkopspecht
  Red-Shouldered Hawk: Roodschouderbuizerd
  Red-Tailed Hawk: Roodstaartbuizerd
  Red-Winged Blackbird: Epauletspreeuw
  Ring-Billed Gull: Ringsnavelmeeuw
  Rose-Breasted Grosbeak: Roodborstkardinaal
  Roseate Spoonbill: Rode lepelaar
  Ruby-Crowned Kinglet: Roodkroonhaan
  Ruby-Throated Hummingbird: Robijnkeelkolibrie
  Ruddy Duck: Rosse stekelstaart
  Sandhill Crane: Canadese kraanvogel
  Savannah Sparrow: Savannahgors
  Say's Phoebe: Says phoebe
  Scaled Quail: Geschubde kwartel
  Scissor-Tailed Flycatcher: Zwaluwstaartkoningstiran
  Snowy Egret: Amerikaanse kleine zilverreiger
  Song Sparrow: Zanggors
  Spotted Owl: Gevlekte bosuil
  Spotted Sandpiper: Amerikaanse oeverloper
  Spotted Towhee: Gevlekte towie
  Sprague's Pipit: Prairiepieper
  Steller's Jay: Stellers gaai
  Swainson's Hawk: Prairiebuizerd
  Tree Swallow: Boomzwaluw
  Trumpeter Swan: Trompetzwaan
  Tufted Titmouse: Tweekleurige mees
  Turkey Vulture: Roodkopgier
  Vaux's Swift: Vaux' gierzwaluw
  Violet-Green Swallow: Groene zwaluw
  Western Meadowlark: Geelkaakweidespreeuw
  Western Tanager: Louisianatangare
  White-Breasted Nuthatch: Witborstboomklever
  White-Crowned Sparrow: Witkruingors
  White-Faced Ibis: Witmaskeribis
  White-Throated Swift: Bonte gierzwaluw
  Whooping Crane: Trompetkraanvogel
  Wild Turkey: Kalkoen
  Willet: Willet
  Wilson's Snipe: Amerikaanse watersnip
  Wood Duck: Carolina-eend
  Wood Stork: Kaalkopooievaar
  Yellow-Bellied Sapsucker: Geelbuiksapspecht
  Yellow-Billed Cuckoo: Geelsnavelkoekoek
  Yellow-Breasted Chat: Geelborstzanger
  Yellow-Headed Blackbird: Geelkoptroepiaal
  Yellow-Rumped Warbler: Mirtezanger
  Audouin's Gull: Audouins meeuw
  Black Redstart: Zwarte roodstaart
  Black Woodpecker: Zwarte specht
  Black-Headed Gull: Kokmeeuw
  Black-Tailed Godwit: Grutto
  Black-Throated Diver: Parelduiker
  Bluethroat: Blauwborst
  Bonelli's Eagle: Havikarend
  Bullfinch: Goudvink
  Carrion Crow: Zwarte kraai
  Cetti's Warbler: Cetti's zanger
  Coal Tit: Zwarte mees
  Common Blackbird: Merel
  Common Buzzard: Buizerd
  Common Chaffinch: Vink
  Common Chiffchaff: Tjiftjaf
  Common Cuckoo: Koekoek
  Common Goldeneye: Brilduiker
  Common Kingfisher: IJsvogel
  Common Little Bittern: Woudaap
  Common Moorhen: Waterhoen
  Common Nightingale: Nachtegaal
  Common Starling: Spreeuw
  Common Swift: Gierzwaluw
  Corsican Nuthatch: Corsicaanse boomklever
  Dunnock: Heggenmus
  Eastern Imperial Eagle: Keizerarend
  Eleonora's Falcon: Eleonora's valk
  Eurasian Collared-Dove: Turkse tortel
  Eurasian Golden Oriole: Wielewaal
  Eurasian Green Woodpecker: Groene specht
  Eurasian Hobby: Boomvalk
  Eurasian Jay: Gaai
  Eurasian Magpie: Ekster
  Eurasian Nutcracker: Notenkraker
  Eurasian Nuthatch: Boomklever
  Eurasian Sparrowhawk: Sperwer
  Eurasian Tree Sparrow: Ringmus
  European Bee-Eater: Bijeneter
  European Goldfinch: Putter
  European Honey Buzzard: Wespendief
  European Robin: Roodborst
  European Roller: Scharrelaar
  European Turtle Dove: Zomertortel
  Goldcrest: Goudhaan
  Great Crested Grebe: Fuut
  Great Tit: Koolmees
  Greater Flamingo: Flamingo
  Grey Heron: Blauwe reiger
  Greylag Goose: Grauwe gans
  Griffon Vulture: Vale gier
  Hawfinch: Appelvink
  Hooded Crow: Bonte kraai
  House Sparrow: Huismus
  Lesser Whitethroat: Braamsluiper
  Little Bustard: Kleine trap
  Little Owl: Steenuil
  Long-Tailed Tit: Staartmees
  Moltoni's Warbler: Moltoni's baardgrasmus
  Montagu's Harrier: Grauwe kiekendief
  Mute Swan: Knobbelzwaan
  Northern Gannet: Jan-van-gent
  Northern Goshawk: Havik
  Parrot Crossbill: Grote kruisbek
  Red Kite: Rode wouw
  Red Knot: Kanoet
  Red-Backed Shrike: Grauwe klauwier
  Red-Legged Partridge: Rode patrijs
  Ruff: Kemphaan
  Savi's Warbler: Snor
  Short-Toed Treecreeper: Boomkruiper
  Snow Bunting: Sneeuwgors
  Snowy Owl: Sneeuwuil
  Squacco Heron: Ralreiger
  Thekla's Lark: Thekla's leeuwerik
  White Stork: Ooievaar
  White Wagtail: Witte kwikstaart
  White-Backed Woodpecker: Witrugspecht
  White-Throated Dipper: Waterspreeuw
  Wilson's Storm Petrel: Wilsons stormvogeltje
  Yellowhammer: Geelgors
  Abbott's Booby: Abbotts gent
  Australasian Pipit: Nieuw-Zeelandse pieper
  Australasian Shoveler: Australische slobeend
  Australian Ibis: Australische witte ibis
  Australian Magpie: Zwartrugfluitvogel
  Australian Owlet-Nightjar: Australische dwergnachtzwaluw
  Australian Raven: Australische raaf
  Australian Reed Warbler: Australische karekiet
  Australian Shelduck: Australische bergeend
  Australian Zebra Finch: Australische zebravink
  Black Noddy: Witkapnoddy
  Black Swan: Zwarte zwaan
  Black-Shouldered Kite: Australische grijze wouw
  Blyth's Hornbill: Papoea-jaarvogel
  Brolga: Brolgakraanvogel
  Brown Falcon: Grote bruine valk
  Budgerigar: Grasparkiet
  Cockatiel: Valkparkiet
  Count Raggi's Bird-of-Paradise: Raggi's paradijsvogel
  Crested Pigeon: Spitskuifduif
  Crimson Chat: Scharlaken schijnpaapje
  Eastern Rosella: Prachtrosella
  Eastern Whipbird: Zwartkopzwiepfluiter
  Emu: Emoe
  Galah: Roze kaketoe
  Golden-Headed Cisticola: Goudkopgraszanger
  Gould's Finch: Gouldamadine
  Green Pygmy-Goose: Groene dwergeend
  Grey Butcherbird: Grijsrugorgelvogel
  Grey Shrikethrush: Grijze lijsterdikkop
  Grey Teal: Australische taling
  Grey Warbler: Maorimangrovezanger
  Grey-Headed Mannikin: Grijskopnon
  Horsfield's Bronze-Cuckoo: Horsfields bronskoekoek
  Horsfield's Bushlark: Oosterse struikleeuwerik
  Kea: Kea
  Kelp Gull: Kelpmeeuw
  Kererū: Nieuw-Zeelandse vruchtenduif
  Korimako: Maori-belhoningvogel
  Kākāpō: Kakapo
  Laughing Kookaburra: Kookaburra
  Lesser Frigatebird: Kleine fregatvogel
  Lewin's Honeyeater: Geeloorhoningeter
  Little Penguin: Dwergpinguïn
  Little Pied Cormorant: Kleine bonte aalscholver
  Magpie-Lark: Australische slijkekster
  Major Mitchell's Cockatoo: Inka-kaketoe
  Malleefowl: Thermometervogel
  Maned Duck: Manengans
  Many-Colored Fruit-Dove: Regenboogjufferduif
  Masked Lapwing: Maskerkievit
  Mistletoebird: Roodstuithoningvogel
  Musk Duck: Australische muskuseend
  New Holland Honeyeater: Witooghoningeter
  Noisy Miner: Tuinhoningeter
  North Island Brown Kiwi: Noordereilandkiwi
  Orange-Footed Scrubfowl: Rood boshoen
  Pacific Black Duck: Wenkbrauweend
  Peaceful Dove: Goulds zebraduif
  Pesquet's Parrot: Borstelkoppapegaai
  Pheasant Coucal: Fazantspoorkoekoek
  Pink-Eared Duck: Lepelbekeend
  Plains-Wanderer: Trapvechtkwartel
  Princess Stephanie's Astrapia: Stephanie-astrapia
  Pūkeko: Australische purperkoet
  Rainbow Lorikeet: Lori van de Blauwe Bergen
  Red Wattlebird: Roodlelhoningeter
  Red-Backed Fairywren: Roodrugelfje
  Red-Capped Robin: Roodkapvliegenvanger
  Red-Necked Avocet: Australische kluut
  Red-Winged Parrot: Roodvleugelparkiet
  Regent Bowerbird: Geelnekprieelvogel
  Royal Spoonbill: Koningslepelaar
  Rufous Night-Heron: Rosse kwak
  Rufous Owl: Rosse valkuil
  Rufous-Banded Honeyeater: Roodborsthoningeter
  Sacred Kingfisher: Heilige ijsvogel
  Silvereye: Grijsrugbrilvogel
  South Island Robin: Zuidereilandvliegenvanger
  Southern Cassowary: Helmkasuaris
  Spangled Drongo: Glansvlekdrongo
  Splendid Fairywren: Prachtelfje
  Spotless Crake: Pacifisch porseleinhoen
  Stubble Quail: Stoppelveldkwartel
  Sulphur-Crested Cockatoo: Grote geelkuifkaketoe
  Superb Lyrebird: Liervogel
  Tawny Frogmouth: Uilnachtzwaluw
  Tūī: Toei
  Wedge-Tailed Eagle: Wigstaartarend
  Welcome Swallow: Welkomzwaluw
  White-Bellied Sea-Eagle: Witbuikzeearend
  White-Breasted Woodswallow: Witborstspitsvogel
  White-Faced Heron: Witwangreiger
  Willie-Wagtail: Tuinwaaierstaart
  Wrybill: Scheefsnavelplevier
  Anatomist: Ontleedkundige
  Avian Theriogenologist: Vogeltheriogenoloog
  Backyard Birder: Achtertuinvogelaar
  Bird Counter: Vogelteller
  Bird Feeder: Vogelvoeder
  Breeding Manager: Broedmanager
  Cartographer: Kaartenmaker
  Ecologist: Ecoloog
  Enclosure Builder: Gebiedsomheiner
  Endangered Species Protector: Beschermer van bedreigde rassen
  Falconer: Valkenier
  Fishery Manager: Visserijbeheerder
  Food Web Expert: Voedselwebexpert
  Forest Population Monitor: Toezichthouder bospopulatie
  Forest Ranger: Bosbeheerder
  Forester: Boswachter
  Grassland Population Monitor: Toezichthouder weidepopulatie
  Grassland Ranger: Weidewachter
  Historian: Historicus
  Large Bird Specialist: Grotevogelspecialist
  Nest Box Builder: Nestkastenbouwer
  Omnivore Specialist: Allesetersdeskundige
  Oologist: Broedkundige
  Passerine Specialist: Zangvogelspecialist
  Pellet Dissector: Uilenbalanalist
  Photographer: Fotograaf
  Platform Builder: Platformbouwer
  Prairie Manager: Prairiebeheerder
  Rodentologist: Knaagdierenexpert
  Small Clutch Specialist: Broedseltjesspecialist
  Visionary Leader: Visionair leider
  Viticulturalist: Wijnbouwer
  Wetland Population Monitor: Toezichthouder moeraspopulatie
  Wetland Ranger: Moeraswachter
  Wetland Scientist: Moeraswetenschapper
  Wildlife Gardener: Heemtuinier
  Winter Feeder: Wintervoeder
  Avid Asian Avian Admirer: Vurige Aziëvogelvriend
  Rare Species Lister: Zeldzaamhedenjager
  Behaviorist: Gedragswetenschapper
  Bird Bander: Vogelringer
  Citizen Scientist: Burgerwetenschapper
  Diet Specialist: Dieetspecialist
  Ethologist: Etholoog
  Forest Data Analyst: Bosdata-analist
  Grassland Data Analyst: Weidedata-analist
  Mechanical Engineer: Werktuigbouwkundige
  Site Selection Expert: Locatieonderzoeksexpert
  Wetland Data Analyst: Moerasdata-analist
  Autwitcher: Auvogelaar
  RASPB Life Fellow: RASPB Erelid

# The English names.yaml explains `short`.
short:
  Asian Emerald Dove: Smaragd
  Bearded Reedling: Baardman
  Black Stork: Zw. ooievaar
  Black-Naped Oriole: Ch. wielewaal | Ch. wielew. | Wielewaal
  Common Tailorbird: Snijdervogel | Snijder
  Coppersmith Barbet: Kopersmid | Smid
  Desert Finch: Vale vink | V. vink
  Eurasian Treecreeper: Taigakruiper | Kruiper
  Golden Pheasant: Goudfaz.
  Great Hornbill: Neushoornvogel | Neushoornv.
  Green Bee-Eater: Kleine groene bijeneter | Groene bijeneter | Gr. bijeneter | Gr. bijenet. | Bijeneter
  Green Pheasant: Gr. fazant
  Himalayan Monal: Glansfazant | Glansfaz. | Monal
  House Crow: Huiskr.
  Mandarin Duck: Mandarijn | Eend
  Oriental Bay-Owl: Br. uil
  Oriental Magpie-Robin: Dayal
  Purple Heron: Purperreig. | Purper
  Red Avadavat: Tijgerv.
  Red Junglefowl: Bankiva
  Red-Crowned Crane: Kraanvogel | Kraan
  Rhinoceros Auklet: Alk
  Sarus Crane: Saruskraan | Sarus
  Scaly-Breasted Munia: Muskaat
  Small Minivet: Menievogel | Menie
  Sri Lanka Blue-Magpie: Blauwe kitta | Bl. kitta | Bl.kitta
  Stork-Billed Kingfisher: Ooievaarsbek | Ooiev.bek | Ooi.bek
  Verditer Flycatcher: Vliegenvanger | Vliegenvang.
  Violet Cuckoo: Amet.koekoek | Koekoek
  White-Headed Duck: Witkop
  White-Throated Kingfisher: Smyrna-ijsv. | IJsvogel
  Yellow Bittern: Ch. woudaap
  American Bittern: Am. roerdomp
  American Coot: Am. meerkoet
  American Crow: Am. kraai
  American Kestrel: Am. torenvalk | Valk
  Anhinga: Slangenhalsvogel | Slangenhals
  Belted Kingfisher: IJsvogel
  Great Egret: Gr. zilverreiger
  Great Horned Owl: Am. oehoe
  Killdeer: Killdeer
  Snowy Egret: Am. zilverreiger
  Spotted Sandpiper: Am. oeverloper
  Audouin's Gull: Audouins m. | Meeuw
  Black Redstart: Zw. roodstaart | Zw. roodst. | Roodstaart
  Black Woodpecker: Zw. specht
  Cetti's Warbler: Cetti's | Zanger
  Corsican Nuthatch: Cors. boomklever | Cors. klever
  Eleonora's Falcon: Eleonora's | Valk
  Eurasian Green Woodpecker: Gr. specht
  Grey Heron: Bl. reiger
  Moltoni's Warbler: Baardgrasmus | Grasmus
  Montagu's Harrier: Gr. kiekendief | Gr. kiekend. | Kiekendief
  Red-Backed Shrike: Gr. klauwier
  Thekla's Lark: Thekla's
  White Wagtail: W. kwikstaart | Witte kwik | Kwikstaart
  Wilson's Storm Petrel: Stormvogeltje | Stormvogel
  Australasian Pipit: N-Z. pieper
  Australian Magpie: Fluitvogel
  Australian Owlet-Nightjar: Dwergnachtzwaluw | Nachtzwaluw
  Australian Raven: Austr. raaf
  Black Noddy: Noddy
  Brolga: Brolga
  Count Raggi's Bird-of-Paradise: Paradijsvogel | Raggi's
  Crested Pigeon: Kuifduif
  Crimson Chat: Schijnpaapje | Paapje
  Eastern Rosella: Rosella
  Eastern Whipbird: Zwiepfluiter | Fluiter
  Golden-Headed Cisticola: Graszanger
  Gould's Finch: Amadine
  Grey Butcherbird: Orgelvogel
  Grey Shrikethrush: Lijsterdikkop | Dikkop
  Grey Teal: Aus. taling
  Grey Warbler: Mangrovezanger | Maorizanger
  Grey-Headed Mannikin: Non
  Horsfield's Bushlark: Struikleeuwerik | Struikleeuw. | Leeuwerik
  Kererū: Vruchtenduif
  Korimako: Belhoningvogel | Korimako
  Lewin's Honeyeater: Geeloor
  Little Penguin: Pinguïn
  Little Pied Cormorant: Bonte aalscholver | Kl. aalsch. | Aalscholver
  Malleefowl: Thermometer
  Maned Duck: Gans
  Many-Colored Fruit-Dove: Jufferduif
  Masked Lapwing: Kievit
  Mistletoebird: Honingvogel
  New Holland Honeyeater: Witoog
  Noisy Miner: Honingeter
  North Island Brown Kiwi: Kiwi
  Pacific Black Duck: Wenkbr.eend
  Peaceful Dove: Goulds duif
  Wrybill: Scheefsnavel | Plevier
  Eurasian Collared-Dove: Turkse tort. | Tortel
  Pesquet's Parrot: Borstelkop | Papegaai | Papeg.
  Pheasant Coucal: Spoorkoekoek
  Plains-Wanderer: Vechtkwartel
  Pūkeko: Purperkoet | Koet
  Rainbow Lorikeet: Lori
  Red Wattlebird: Roodlel
  Red-Backed Fairywren: Elfje
  Red-Capped Robin: Roodkap
  Red-Necked Avocet: Austr. kluut
  Red-Winged Parrot: Roodvleugel | Parkiet
  Regent Bowerbird: Prieelvogel
  Royal Spoonbill: Kon.lepelaar | Lepelaar
  Rufous-Banded Honeyeater: Rb.honingeter | Rb.honinget. | Honingeter
  Sacred Kingfisher: H. ijsvogel | IJsvogel
  Silvereye: Brilvogel
  South Island Robin: Zuidereiland
  Southern Cassowary: Kasuaris
  Spangled Drongo: Glansdrongo
  Splendid Fairywren: Elfje
  Spotless Crake: Porseleinhoen | Porseleinh. | Hoen
  Stubble Quail: Stoppelkwartel | Kwartel
  Sulphur-Crested Cockatoo: Geelkuifkaketoe | Geelkuif | Kaketoe
  Tawny Frogmouth: Uilnachtzw. | Nachtzwaluw
  Wedge-Tailed Eagle: Wigstaart | Arend
  White-Bellied Sea-Eagle: Zeearend
  White-Breasted Woodswallow: Spitsvogel
  White-Faced Heron: Witwang | Reiger
  Willie-Wagtail: Waaierstaart

# A name that ends in one of these can be shortened to it.
kinds: >-
  arend boomklever buizerd buulbuul drongo duif duiker eend ekster fazant fuut gaai gier gierzwaluw glansfazant gors
  haan haantje hoen honingzuiger ibis kanarie kardinaal kikkerbek klever koekoek koevogel kolibrie koningstiran
  kraai kraanvogel kwartel leeuwerik lijster lijstergaai maina meeuw mees ooievaar parkiet pestvogel pieper plevier
  raaf ral reiger roodstaart sialia sijs snip specht spreeuw strandloper tangare taling tapuit tiran tortel
  troepiaal uil valk vink vireo vliegenvanger winterkoning wever wouw zaagbek zanger zwaan zwaluw

# What may be typed for a name over 12 cells, in a move or a scenario file. Each stands for one bird only.
typed:
  Asian Koel: Koël
  Bearded Reedling: Baardman
  Black Drongo: Drongo
  Black Stork: Zw. ooievaar
  Black-Naped Oriole: Ch. wielew.
  Blue Rock-Thrush: Rotslijster
  Brahminy Kite: Brahm. wouw
  Brown Shrike: Klauwier
  Common Tailorbird: Snijdervogel
  Crested Lark: Leeuwerik
  Desert Finch: Vale w.vink
  Desert Wheatear: Woest.tapuit
  Eurasian Marsh-Harrier: Kiekendief
  Eurasian Treecreeper: Taigaboomkr.
  Fire-Fronted Serin: Rv.kanarie
  Graceful Prinia: Prinia
  Gray Wagtail: Kwikstaart
  Great Hornbill: Neushoornv.
  Great Indian Bustard: Ind. trap
  Great Spotted Woodpecker: Bonte specht
  Greater Adjutant: Maraboe
  Green Bee-Eater: Gr. bijenet.
  Green Pheasant: Gr. fazant
  Himalayan Monal: Glansfazant
  Indian Vulture: Ind. gier
  Little Egret: Zilverreiger
  Little Ringed Plover: Kl. plevier
  Mandarin Duck: Mand.eend
  Olive-Backed Sunbird: Honingzuiger
  Plumbeous Redstart: Waterroodst.
  Red-Crowned Crane: Ch. kraanv.
  Red-Vented Bulbul: Buulbuul
  Red-Wattled Lapwing: Ind. kievit
  Rose-Ringed Parakeet: Halsb.park.
  Sarus Crane: Saruskraanv.
  Satyr Tragopan: Saterhoen
  Small Minivet: Menievogel
  Spoon-Billed Sandpiper: Strandloper
  Spotted Dove: Parelh.tort.
  Sri Lanka Frogmouth: Kikkerbek
  Stork-Billed Kingfisher: Ooiev.ijsv.
  Verditer Flycatcher: Vliegenvang.
  Violet Cuckoo: Amet.koekoek
  White-Browed Tit-Warbler: Struikhaant.
  White-Crested Laughingthrush: Lijstergaai
  White-Throated Kingfisher: Smyrna-ijsv.
  Yellow Bittern: Ch. woudaap
  American Avocet: Amer. kluut
  American Bittern: Am. roerdomp
  American Coot: Am. meerkoet
  American Crow: Amer. kraai
  American Kestrel: Am. torenv.
  American Oystercatcher: Am. scholek.
  American Redstart: Am. roodst.
  American Robin: Rb.lijster
  American White Pelican: Pelikaan
  American Woodcock: Am. houtsnip
  Anhinga: Slangenhals
  Anna's Hummingbird: Kolibrie
  Ash-Throated Flycatcher: Grijsk.tiran
  Atlantic Puffin: Papegaaid.
  Bald Eagle: Am. zeearend
  Baltimore Oriole: Balt.troep.
  Barred Owl: Gestr. uil
  Barrow's Goldeneye: IJsl. brild.
  Bewick's Wren: Bew. wint.k.
  Black Skimmer: Schaarbek
  Black-Bellied Whistling-Duck: Fluiteend
  Black-Billed Magpie: Amer. ekster
  Black-Chinned Hummingbird: Zwartk.kol.
  Black-Necked Stilt: Am. steltkl.
  Blue Grosbeak: Bl. bisschop
  Blue-Gray Gnatcatcher: Muggenvanger
  Blue-Winged Warbler: Bl.vl.zanger
  Brewer's Blackbird: Troepiaal
  Broad-Winged Hawk: Breedv.buiz.
  Bronzed Cowbird: Koevogel
  Brown Pelican: Br. pelikaan
  Brown-Headed Cowbird: Br.koevogel
  California Condor: Condor
  California Quail: Kuifkwartel
  Canada Goose: Canad. gans
  Canvasback: Gr. tafele.
  Carolina Wren: Carolinawin.
  Cassin's Finch: Cas. roodmus
  Cedar Waxwing: Cederpestv.
  Chimney Swift: Sch.gierzw.
  Clark's Nutcracker: Gr. notenkr.
  Common Grackle: Glanstroep.
  Common Merganser: Zaagbek
  Common Nighthawk: Am. nachtzw.
  Common Yellowthroat: Maskerzanger
  Cooper's Hawk: Coo. sperwer
  Double-Crested Cormorant: Geo. aalsch.
  Eastern Bluebird: Roodk.sialia
  Eastern Screech-Owl: Schreeuwuil
  Ferruginous Hawk: Ruigp.buiz.
  Forster's Tern: Forst. stern
  Franklin's Gull: Frank. meeuw
  Grasshopper Sparrow: Sprinkh.gors
  Great Blue Heron: Am. reiger
  Great Crested Flycatcher: Kuiftiran
  Great Egret: Gr. zilverr.
  Great Horned Owl: Amer. oehoe
  Greater Roadrunner: Renkoekoek
  Green Heron: Groene reig.
  Hermit Thrush: Her.lijster
  Hooded Merganser: Kokardezaag.
  Hooded Warbler: Monnikszang.
  Horned Lark: Strandleeuw.
  House Finch: Mex. roodmus
  House Wren: Huiswinterk.
  Juniper Titmouse: Ridgw. mees
  Killdeer: Killdeer
  Lincoln's Sparrow: Lincolngors
  Loggerhead Shrike: Am. klapeks.
  Mississippi Kite: Missis. wouw
  Northern Cardinal: Kardinaal
  Northern Flicker: Grondspecht
  Northern Harrier: Bl. kiekend.
  Painted Whitestart: Roodb.zanger
  Pileated Woodpecker: Helmspecht
  Prothonotary Warbler: Citroenzang.
  Purple Gallinule: Purperhoen
  Pygmy Nuthatch: Dwergboomkl.
  Red-Bellied Woodpecker: Roodb.specht
  Red-Breasted Merganser: Mid. zaagbek
  Red-Breasted Nuthatch: Can. boomkl.
  Red-Cockaded Woodpecker: Kokardesp.
  Red-Headed Woodpecker: Roodk.specht
  Red-Shouldered Hawk: Rsch.buizerd
  Red-Tailed Hawk: Roodst.buiz.
  Red-Winged Blackbird: Epauletspr.
  Ring-Billed Gull: Ringsn.meeuw
  Rose-Breasted Grosbeak: Roodb.kard.
  Roseate Spoonbill: Lepelaar
  Ruby-Crowned Kinglet: Roodkr.haan
  Ruby-Throated Hummingbird: Robijnk.kol.
  Ruddy Duck: Stekelstaart
  Sandhill Crane: Can. kraanv.
  Scaled Quail: Ges. kwartel
  Scissor-Tailed Flycatcher: Zw.st.tiran
  Snowy Egret: Am. zilverr.
  Spotted Owl: Gevlekte uil
  Spotted Sandpiper: Am. oeverl.
  Spotted Towhee: Towie
  Sprague's Pipit: Pieper
  Steller's Jay: Stell. gaai
  Swainson's Hawk: Prairiebuiz.
  Tufted Titmouse: Tweekl. mees
  Vaux's Swift: Vaux' gierz.
  Violet-Green Swallow: Groene zwal.
  Western Meadowlark: Weidespreeuw
  Western Tanager: Tangare
  White-Breasted Nuthatch: Witb.boomkl.
  White-Faced Ibis: Maskeribis
  White-Throated Swift: Bonte gierz.
  Whooping Crane: Tr.kraanv.
  Wilson's Snipe: Am. watersn.
  Wood Duck: Carolinaeend
  Wood Stork: Kaalk.ooiev.
  Yellow-Bellied Sapsucker: Sapspecht
  Yellow-Billed Cuckoo: Gs.koekoek
  Yellow-Breasted Chat: Geelb.zanger
  Yellow-Headed Blackbird: Geelk.troep.
  Audouin's Gull: Audouins m.
  Black Redstart: Zw. roodst.
  Black Woodpecker: Zw. specht
  Cetti's Warbler: Cetti's
  Corsican Nuthatch: Cors. klever
  Eleonora's Falcon: Eleonora's
  Eurasian Collared-Dove: Tortel
  Eurasian Green Woodpecker: Gr. specht
  Grey Heron: Bl. reiger
  Moltoni's Warbler: Baardgrasmus
  Montagu's Harrier: Gr. kiekend.
  Parrot Crossbill: Gr. kruisbek
  Red-Backed Shrike: Gr. klauwier
  Thekla's Lark: Thekla's
  White Wagtail: Witte kwik
  Wilson's Storm Petrel: Stormvogel
  Australasian Pipit: N-Z. pieper
  Australasian Shoveler: Aus. slobe.
  Australian Ibis: Witte ibis
  Australian Magpie: Fluitvogel
  Australian Owlet-Nightjar: Dwergnachtz.
  Australian Raven: Austr. raaf
  Australian Reed Warbler: Karekiet
  Australian Shelduck: Bergeend
  Australian Zebra Finch: Zebravink
  Black-Shouldered Kite: Grijze wouw
  Blyth's Hornbill: Jaarvogel
  Brown Falcon: Bruine valk
  Count Raggi's Bird-of-Paradise: Raggi's
  Crested Pigeon: Kuifduif
  Crimson Chat: Schijnpaapje
  Eastern Rosella: Rosella
  Eastern Whipbird: Zwiepfluiter
  Golden-Headed Cisticola: Graszanger
  Green Pygmy-Goose: Dwergeend
  Grey Butcherbird: Orgelvogel
  Grey Shrikethrush: Dikkop
  Grey Teal: Aus. taling
  Grey Warbler: Maorizanger
  Horsfield's Bronze-Cuckoo: Bronskoekoek
  Horsfield's Bushlark: Struikleeuw.
  Kererū: Vruchtenduif
  Korimako: Belhoningv.
  Lesser Frigatebird: Fregatvogel
  Lewin's Honeyeater: Geeloor
  Little Pied Cormorant: Kl. aalsch.
  Magpie-Lark: Slijkekster
  Malleefowl: Thermometer
  Many-Colored Fruit-Dove: Jufferduif
  Mistletoebird: Honingvogel
  Musk Duck: Muskuseend
  New Holland Honeyeater: Witoog
  Noisy Miner: Tuinhoning.
  Pacific Black Duck: Wenkbr.eend
  Peaceful Dove: Goulds duif
  Pesquet's Parrot: Borstelkop
  Pheasant Coucal: Spoorkoekoek
  Plains-Wanderer: Vechtkwartel
  Pūkeko: Purperkoet
  Rainbow Lorikeet: Lori
  Red Wattlebird: Roodlel
  Red-Capped Robin: Roodkap
  Red-Necked Avocet: Austr. kluut
  Red-Winged Parrot: Roodvleugel
  Regent Bowerbird: Prieelvogel
  Royal Spoonbill: Kon.lepelaar
  Rufous Owl: Valkuil
  Rufous-Banded Honeyeater: Rb.honinget.
  Sacred Kingfisher: H. ijsvogel
  Silvereye: Brilvogel
  South Island Robin: Zuidereiland
  Spangled Drongo: Glansdrongo
  Spotless Crake: Porseleinh.
  Stubble Quail: Stoppelkw.
  Sulphur-Crested Cockatoo: Geelkuif
  Tawny Frogmouth: Uilnachtzw.
  Wedge-Tailed Eagle: Wigstaart
  White-Bellied Sea-Eagle: Zeearend
  White-Breasted Woodswallow: Spitsvogel
  White-Faced Heron: Witwang
  Willie-Wagtail: Waaierstaart
