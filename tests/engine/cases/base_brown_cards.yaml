# The base game's brown powers that deal in cards and birds. ../test_cases.py explains the keys.

- title: A card from the deck for each, the owner first and then clockwise
  birds: [Canvasback, Northern Shoveler, Purple Gallinule, Spotted Sandpiper, Wilson's Snipe]
  mode: standard
  players: {White: {}, Black: {}, Red: {}}
  deck: [Rook]
  watch: [White.hand, Black.hand, Red.hand, White.hand.Rook, Black.hand.Rook]
  outcomes: [1 0-1 0-1 1 0, 0 1 0-1 0 1, 0 0 0-1 0 0]

- title: An egg buys two cards
  birds: [Franklin's Gull, Killdeer]
  white: {forest: [{bird: Smew, eggs: 2}]}
  tray: [Rook, null, null]
  watch: [White.eggs, White.hand, White.hand.Rook]
  outcomes: [2 0 0, 1 0-2 0, 1 1-2 1]

- title: A food buys two tucks from the deck
  birds:
    {American White Pelican: fish, Double-Crested Cormorant: fish, Black-Bellied Whistling-Duck: seed,
     Canada Goose: seed, Sandhill Crane: seed}
  white: {food: {fish: 2, seed: 2}, forest: [{bird: Smew, cached: {IT: 1}}]}
  watch: [White.food.IT, THIS.tucked]
  outcomes: [2 0, 1 0-2]

- title: A card from tray or deck
  birds: [Mallard]
  tray: [Rook, null, null]
  watch: [White.hand, White.hand.Rook]
  outcomes: [0 0, 1 0-1]

- title: A card now costs any card at the turn's end
  birds: [Black Tern, Clark's Grebe, Forster's Tern]
  white: {hand: [Rook]}
  watch: [White.hand, White.hand.Rook, discard]
  outcomes: [1 1 0, 1 0-1 1]

- title: Two cards now cost one at the turn's end
  birds: [Common Yellowthroat, Pied-Billed Grebe, Red-Breasted Merganser, Ruddy Duck, Wood Duck]
  watch: [White.hand, discard]
  outcomes: [0 0, 0-1 1]

- title: The discard lapses once the hand is empty
  birds: [Black Tern]
  white: {wetland: [Eurasian Coot, THIS]}
  watch: [White.hand, Eurasian Coot.tucked, discard]
  outcomes: [0 0 0-1, 0 1 0]

- title: Two such birds cost two cards
  birds: [Black Tern]
  white: {wetland: [Forster's Tern, THIS], hand: [Rook]}
  watch: [White.hand, discard]
  outcomes: [1 0-2]

- title: The last of its row moves, with all that is on it, to another row with room
  birds: &movers
    [Bewick's Wren, Blue Grosbeak, Chimney Swift, Common Nighthawk, Lincoln's Sparrow, Song Sparrow,
     White-Crowned Sparrow, Yellow-Breasted Chat]
  white:
    forest: [{bird: THIS, eggs: 1, tucked: 1, cached: {seed: 1}}]
    wetland: [Smew, Brant, King Rail, Wood Stork, Ibisbill]
  black: {grassland: [Horned Lark], hand: [Rook]}
  watch: [forest.THIS, grassland.THIS, tokens, White.reset]
  outcomes: [1 0 0 0, 0 1 0 0]

- title: A bird to its right holds it back
  birds: *movers
  white: {forest: [THIS, Smew]}
  watch: [forest.THIS]
  outcomes: [1]

- title: The action stays in the row that it left
  birds: [Song Sparrow]
  white: {forest: [Northern Cardinal, THIS], grassland: [Scaled Quail]}
  watch: [THIS, White.food.fruit, eggs]
  outcomes: [1 0-1 0]

- title: Prey just under its reach is tucked
  birds:
    {Golden Eagle: American Crow, Great Horned Owl: American Crow, Peregrine Falcon: American Crow,
     Greater Roadrunner: Yellow Bittern, Barred Owl: Ibisbill, Cooper's Hawk: Ibisbill, Northern Harrier: Ibisbill,
     Red-Shouldered Hawk: Ibisbill, Red-Tailed Hawk: Ibisbill, Swainson's Hawk: Ibisbill}
  deck: [IT, Twite]
  watch: [THIS.tucked, discard]
  outcomes: [0-1 0]

- title: Prey at or just over its reach is discarded
  birds:
    {Golden Eagle: Spotted Owl, Great Horned Owl: Spotted Owl, Peregrine Falcon: Spotted Owl,
     Greater Roadrunner: Black-Naped Oriole, Barred Owl: Red Junglefowl, Cooper's Hawk: Red Junglefowl,
     Northern Harrier: Red Junglefowl, Red-Shouldered Hawk: Red Junglefowl, Red-Tailed Hawk: Red Junglefowl,
     Swainson's Hawk: Red Junglefowl}
  deck: [IT, Twite]
  watch: [THIS.tucked, discard.IT]
  outcomes: [0 0-1]

- title: A card from tray or deck for those with the fewest wetland birds
  birds: [American Bittern, Common Loon]
  mode: standard
  players: {White: {}, Black: {wetland: [Smew, Brant]}, Red: {wetland: [King Rail]}}
  tray: [Rook, null, null]
  watch: [White.hand, Red.hand, White.hand.Rook, Red.hand.Rook]
  outcomes: [0-1 0-1 0 0, 1 0-1 1 0, 0-1 1 0 1]

- title: It repeats a predator of its row, on either side, which keeps the catch
  birds: [Hooded Merganser]
  white: {wetland: [Anhinga, THIS, Northern Harrier], forest: [Barn Owl]}
  feeder: [seed, seed, seed, fruit]
  rolls: [fish, rodent]
  deck: [Twite]
  steps: [draw cards, skip, skip]
  watch: [Northern Harrier.tucked, Anhinga.cached]
  outcomes: [0-1 0-1]

- title: A Catbird that has repeated a predator is still no predator
  birds: [Hooded Merganser]
  white: {wetland: [THIS, Gray Catbird, Mallard]}
  steps: [draw cards, skip, skip, skip]
  watch: [White.hand]
  outcomes: [0]

- title: It repeats one brown power of its row, on either side, on the other bird
  birds: [Gray Catbird, Northern Mockingbird]
  white: {forest: [Mourning Dove, THIS, Northern Cardinal], wetland: [Mallard]}
  watch: [Mourning Dove.eggs, White.food.fruit]
  outcomes: [0-1 0-2, 2 0-1]

- title: Two of them don't go round in circles
  birds: [Gray Catbird]
  white: {forest: [Northern Cardinal, Northern Mockingbird, THIS]}
  watch: [White.food.fruit]
  outcomes: [0-3]

- title: Repeating a Myna makes a new choice of what to copy
  birds: [Gray Catbird]
  white: {grassland: [THIS, Common Myna]}
  black: {grassland: [Scaled Quail, Spotted Towhee]}
  steps: [lay eggs, skip, copy Spotted Towhee, gain seed]
  watch: [Common Myna.eggs, White.food.seed]
  outcomes: [0 1-2, 1 1]

- title: A repeated cost is the other bird's, so the Raven's own egg can't pay and the Catbird's can
  birds: [Gray Catbird]
  white: {grassland: [{bird: THIS, eggs: 1}, {bird: Chihuahuan Raven, eggs: 1}]}
  steps: [lay eggs, skip, skip, copy Chihuahuan Raven]
  watch: [THIS.eggs, White.food]
  outcomes: [1 0, 0 0-2]

- title: A repeated mover goes if it is still the last of its row
  birds: [Gray Catbird]
  white: {forest: [THIS, Song Sparrow]}
  steps: [gain food, skip, skip]
  watch: [forest.Song Sparrow, grassland.Song Sparrow, wetland.Song Sparrow]
  outcomes: [1 0 0, 0 1 0, 0 0 1]

- title: A repeated catch is a predator's success
  birds: [Hooded Merganser]
  white: {wetland: [THIS, Northern Harrier]}
  black: {forest: [Turkey Vulture]}
  deck: [Twite]
  steps: [draw cards, skip, skip]
  watch: [Northern Harrier.tucked, Black.food]
  outcomes: [0 0, 1 0-1]

- title: A copied Catbird repeats a bird of the copier's own row, on that bird
  birds: [Common Myna]
  white: {grassland: [Scaled Quail, THIS]}
  black: {grassland: [Gray Catbird]}
  watch: [Scaled Quail.eggs]
  outcomes: [0-2]

- title: A tuck buys a card
  birds:
    [American Coot, American Robin, Barn Swallow, House Finch, Purple Martin, Ring-Billed Gull, Tree Swallow,
     Violet-Green Swallow, Yellow-Rumped Warbler]
  white: {hand: [Rook, Twite]}
  tray: [Smew, null, null]
  watch: [THIS.tucked, White.hand, White.hand.Smew]
  outcomes: [0 2 0, 1 1 0, 1 2 0-1]

- title: A tuck buys a food from the supply
  birds: {Cedar Waxwing: fruit, Vaux's Swift: invertebrate, Dark-Eyed Junco: seed, Pine Siskin: seed}
  white: {hand: [Rook, Twite]}
  watch: [THIS.tucked, White.hand, White.food.IT, feeder]
  outcomes: [0 2 0 5, 1 1 0-1 5]

- title: A tuck buys an invertebrate or a seed
  birds: [Pygmy Nuthatch]
  white: {hand: [Rook, Twite]}
  watch: [THIS.tucked, White.hand, White.food.invertebrate, White.food.seed]
  outcomes: [0 2 0 0, 1 1 0-1 0, 1 1 0 1]

- title: A tuck buys an egg on any bird
  birds: [White-Throated Swift]
  white: {hand: [Rook, Twite], wetland: [Brant]}
  watch: [THIS.tucked, White.hand, THIS.eggs, Brant.eggs]
  outcomes: [0 2 0 0, 1 1 0-1 0, 1 1 0 1]

- title: A tuck buys an egg on itself
  birds:
    [Brewer's Blackbird, Bushtit, Common Grackle, Dickcissel, Red-Winged Blackbird, Yellow-Headed Blackbird]
  white: {hand: [Rook, Twite], wetland: [Brant]}
  watch: [THIS.tucked, White.hand, THIS.eggs]
  outcomes: [0 2 0, 1 1 0-1]

- title: A full nest doesn't stop the tuck
  birds: [Dickcissel]
  white: {hand: [Rook], grassland: [{bird: THIS, eggs: 3}]}
  watch: [THIS.tucked, White.hand, THIS.eggs]
  outcomes: [0 1 3, 1 0 3]
