unknown:
  move: "'{text}' is not a move"
  food: "no food '{text}'"
  habitat: "no habitat '{text}'"
  nest: "no nest type '{text}'"
  player: "no player '{text}'"
  number: "'{text}' is not a number of dice"
  space: "no space '{text}' on the map; choose from {first} to {last}, or reset"
choose:
  food: "{cause}; choose from invertebrate, seed, fish, fruit or rodent"
  habitat: "{cause}; choose from forest, grassland or wetland"
  nest: "{cause}; choose from bowl, cavity, ground or platform"
one_food: "'{text}' is more than one food; make a move for each"
too_long: "'{text}' is too long to be a move"
forms: "{cause}; try {forms}"
examples: "{cause}; try 'play BIRD in HABITAT', 'gain food', 'lay eggs', 'draw cards' or 'skip'"
slot:
  {bird: BIRD, bonus: BONUS CARD, food: FOOD, foods: FOODS, habitat: HABITAT, nest: NEST, number: NUMBER,
   player: PLAYER, space: SPACE}

# What the parser accepts, whichever language is set. Semicolons part the alternatives.
word:
  article: the
  filler: and; plus; x; token; tokens
  nothing: nothing; no food; none
number: {1: a; an; one, 2: two, 3: three, 4: four, 5: five, 6: six}

# Wordings besides `command` in moves.yaml. `(a|b|)` stands for a, b or nothing.
also:
  copy: repeat {what}
  play: play {what} (in|into|on|to) {where}
  gain_food: (gain|get|take) (food|foods)
  lay_eggs: lay egg
  draw_cards: draw (bird|) (card|cards)
  pay: pay with {what}
  pay_in_full: pay (the|) full cost
  ignore_egg: ignore (an|one|1|) egg
  place_reset: (place|put) (a|) (duet|) (token|) (on|) (the|) reset (space|)
  place: (place|put) (a|) (duet|) (token|) (on|) {what}
  reset_tray: reset (the|) (bird|) tray
  reset_feeder: reset (the|) (feeder|birdfeeder|bird feeder)
  skip: pass; decline; done; stop; no
  end_turn: end (the|my|) turn
  take_split: take {what} from (the|a|) split (die|face)
  take: take {what} from (the|) (feeder|birdfeeder)
  reroll: reroll (the|) (feeder|birdfeeder|bird feeder); reroll
  gain: (gain|take) {what} from (the|) supply
  cache_split: cache {what} from (the|a|) split (die|face) on {where}
  cache: cache {what} onto {where}
  lay: lay (an|one|1|) egg (on|onto) {what}
  group: choose {what} group (of|with) {where}
  draw_deck: draw (a card|one card|1 card|card|) from (the|) deck; draw deck
  draw: draw {what} from (the|) tray
  refill: refill (the|) tray; refill
  tuck_deck: tuck (a card|one card|1 card|card|) from (the|) deck (under|behind) {what}
  tuck: tuck {what} behind {where}
  discard_egg: (discard|pay|remove) (an|one|1|) egg from {what}
  use: activate {what}
  migrate: move {what} into {where}
  reroll_dice: reroll {what} (die|dice)
