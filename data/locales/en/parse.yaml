unknown:
  move: "'{text}' is not a move"
  food: "no food '{text}'"
  face: "no split face '{text}'"
  habitat: "no habitat '{text}'"
  nest: "no nest type '{text}'"
  player: "no player '{text}'"
  number: "'{text}' is not a number of dice"
  space: "no space '{text}' on the map; choose from {first} to {last}, or reset"
choose:
  food: "{cause}; choose from {foods}"
  habitat: "{cause}; choose from forest, grassland or wetland"
  nest: "{cause}; choose from bowl, cavity, ground or platform"
one_food: "'{text}' is more than one food; make a move for each"
too_long: "'{text}' is too long to be a move"
forms: "{cause}; try {forms}"
examples: "{cause}; try 'play BIRD in HABITAT', 'gain food', 'lay eggs', 'draw cards' or 'skip'"
argument:
  {bird: BIRD, bonus: BONUS CARD, face: split, food: FOOD, foods: FOODS, habitat: HABITAT, nest: NEST, number: NUMBER,
   player: PLAYER, space: SPACE}

# What the parser accepts, whichever language is set. Semicolons part the alternatives.
word:
  article: the
  filler: and; plus; x; token; tokens
  nothing: nothing; no food; none
number: {1: a; an; one, 2: two, 3: three, 4: four, 5: five, 6: six}
food:
  invertebrate: worm; bug; insect; grub; caterpillar
  seed: wheat; grain; corn
  fruit: berry; cherry
  rodent: mouse; mice; rat
