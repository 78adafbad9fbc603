# The pieces that card texts are made of. `do` is a step as a command, `may` the same step after the word "may".
# {per} is empty, or a space and "for each …". {your} is "your" or "their".
no_power: This bird has no power.
sentence: "{text}."
lead:
  brown: "When activated: {text}"
  white: "When played: {text}"
  pink: "Once between your turns: {text}"
  teal: "At each round's end: {text}"
  yellow: "At the game's end: {text}"
trigger:
  lays_eggs: when another player chooses to lay eggs as their action
  gains_rodent: when another player's gain-food action gives them a rodent (not through a power)
  predator_succeeds: when another player's predator makes a catch
  plays_forest: when another player plays a bird in the forest
  plays_grassland: when another player plays a bird in the grassland
  plays_wetland: when another player plays a bird in the wetland

join:
  then: "then {may}."
  optional: "you may {may}."
  then_optional: "then you may {may}."
  if_optional: "{condition}, you may {may}."
  you_also: "you also {may}."
  if_discard: "{condition}, you must discard 1 card from your hand when this turn ends."
  either_way: "either way: {text}"
  if_may: "{condition}, {may}."
  if_do: "{condition}: {text}"
  trade: "{pay} to {may}."
  may_trade: "{pay} to {gain}"
  players_may: "{who} may {may}."
  players_do: "{who} gets this power in turn: {text}"
  one_of: "either {most}, or {last}."
  one_of_blocks: "choose one: {options}."
  option: "({text})"
  block: "({text})"
who:
  all: each player
  others: every other player
  fewest: each player who has the fewest birds in {habitat}
player: {left: the player on your left, right: the player on your right, neighbors: a player next to you}
if:
  all_actions: if you took all four kinds of action this round
  eggs_under: {one: if your birds hold no eggs, other: "if your birds hold fewer than {n} eggs in all"}
  holds: if your supply holds at least {food}
  laid_on_this: if an egg was laid on this bird earlier this turn
  took_from_feeder: if you take {food} from the birdfeeder at any point this turn
  cleared: if you discarded {bird}
  rolled: if you end with {food} or more
  caught: if you catch something
  tucked: if you tuck any
  moved: if it moves
  anyone: if anyone does
  either: if you do one of these
  done: if you do
  you_instead: if you are one of them, then in place of that

do:
  gain:
    supply: &gain_supply take {food} from the supply{per}
    feeder: &gain_feeder take {food} from the birdfeeder{per}
    dice: &gain_dice
      one: take {n} die from the birdfeeder{per}
      other: take {n} dice from the birdfeeder{per}
    all: &gain_all take every die in the birdfeeder that shows {food}
    all_dice: &gain_all_dice take every die in the birdfeeder
  cache:
    supply: &cache_supply cache {food} from the supply on {birds}{per}
    feeder: &cache_feeder cache {food} from the birdfeeder on {birds}{per}
    own: &cache_own cache {food} from {supply} on {birds}{per}
  uncache: you may move {food} cached on this bird to your own supply
  swap: &swap swap 1 food in {supply} for 1 of another type
  steal: steal {food} from each player next to you. Whoever loses one may take any 1 food from the supply
  lay: &lay {one: "lay {n} egg on {birds}{per}", other: "lay {n} eggs on {birds}{per}"}
  lay_group: >-
    pick one group of your birds that share a nest type and are joined side by side or one above the other.
    Lay 1 egg on each bird in it. A star nest fits any group
  draw:
    any: &draw_any
      {one: "draw {n} card from the tray or the deck{per}", other: "draw {n} cards from the tray or the deck{per}"}
    deck: &draw_deck {one: "draw {n} card from the deck{per}", other: "draw {n} cards from the deck{per}"}
    tray: &draw_tray {one: "take {n} card from the tray{per}", other: "take {n} cards from the tray{per}"}
    middle: &draw_middle take the tray's middle card into {your} hand
  sift: "{draw}. Of these, you must {shares}"
  draft: >-
    draw one card for each player, and one more, from the tray or the deck. Each player picks one, going
    clockwise from you, and the last card is yours too
  tuck: &tuck tuck {cards} {source} under {birds}{per}
  tuck_must: you must then tuck {cards} {source} under {birds}{per}
  give: &give hand 1 of {your} cards to another player
  clear_tray: discard as many tray cards as you like, and refill the tray
  pay:
    food: &pay_food pay {food} from {supply}
    egg: &pay_egg {one: "discard {n} egg from {birds}", other: "discard {n} eggs from {birds}"}
    card: &pay_card {one: "discard {n} card from {your} hand", other: "discard {n} cards from {your} hand"}
    any: &pay_any
      {one: "discard {n} food, egg or card", other: "discard {n} things (food, eggs or cards, in any mix)"}
  discard_later: you must discard 1 card from your hand when this turn ends
  roll:
    any: &roll_any roll {dice} and take 1 rolled food from the supply
    once: roll {dice}. If you roll {wanted}, {catch}
    luck: >-
      roll {dice}, up to {tries} times. After each roll that shows {wanted}, {catch}.
      A miss ends the hunt and loses all that it caught
  gamble:
    zero: roll all {dice} dice; the birdfeeder is rolled afresh afterwards
    one: roll all {dice} dice and reroll any of them once; the birdfeeder is rolled afresh afterwards
    other: roll all {dice} dice and reroll any of them up to {n} times; the birdfeeder is rolled afresh afterwards
  hunt:
    once: turn over the deck's top card. Tuck it under this bird if its wingspan is below {cm} cm, or else discard it
    luck: >-
      turn over up to {n} deck cards, one at a time. If you stop while their wingspans add up to less
      than {cm} cm, tuck them all under this bird. At {cm} cm or more, they are all discarded
  draw_bonus: &draw_bonus {one: "draw {n} bonus card", other: "draw {n} bonus cards and keep one of them"}
  score_bonus: >-
    pick one of your bonus cards. For each point that it is worth now, cache {food} from the supply on this bird
  copy_bonus: pick a bonus card of {player}, and score it for your own birds
  play_bird:
    full_cost: play one more bird {place}, at its full cost
    cheaper: play one more bird {place}, for {food} or 1 egg less than its cost. A wild counts as that food
  migrate:
    habitat: if this is the last bird in its row, you may move it to another of its habitats
    away: >-
      if this is the last bird in its row, you may move it to the mat of {player}, into any habitat that
      it can live in. Whatever is on or under it is discarded
  copy:
    own: use {power} of {bird}, as if this bird had it
    other: use {power} of {bird} on the mat of {player}, as if this bird had it
  repeat: choose {bird}. That bird uses its brown power again
  activate: use the brown power of {birds}, in any order

may:
  gain: {supply: *gain_supply, feeder: *gain_feeder, dice: *gain_dice, all: *gain_all, all_dice: *gain_all_dice}
  cache: {supply: *cache_supply, feeder: *cache_feeder, own: *cache_own}
  swap: *swap
  lay: *lay
  draw: {any: *draw_any, deck: *draw_deck, tray: *draw_tray, middle: *draw_middle}
  tuck: *tuck
  give: *give
  pay: {food: *pay_food, egg: *pay_egg, card: *pay_card, any: *pay_any}
  roll: {any: *roll_any}
  draw_bonus: *draw_bonus

note:
  cache_all: That food may be cached on this bird instead.
  cache_some: Up to {n} of them may be cached on this bird instead.
  keep_if:
    you: Keep such a card only if it is {bird}.
    they: They keep theirs only if it is {bird}.
    named: They keep theirs only if it is {bird}.
  only: Only {bird} may be tucked.
  spread: Each egg goes on a different bird.
  over_limit: The egg limit may be exceeded by up to {n} this way.
  replace_bonus: You must then discard that bonus card, and you draw a new one.
  keep_bonus: The card still scores at the game's end.
  you_pick_first: You choose who goes first.
catch:
  cache: cache {prey} from the supply on this bird
  gain: take {prey} from the supply
  either: take {prey} from the supply, to keep or to cache on this bird
share: {keep: "keep {n}", tuck: "tuck {n} under this bird", give: "give {n} to another player"}
rest: {discard: discard the rest, keep: keep the rest}
source: {hand: "from {your} hand", deck: from the deck, tray: from the tray}
power_of:
  brown: the brown power
  white: the white power
  pink: the pink power
  teal: the teal power
  yellow: the yellow power

cards: {one: "{n} card", other: "{n} cards"}
up_to: up to {things}
dice: {one: "{n} die{per}", other: "{n} dice{per}"}
dice_outside: the dice that are outside the birdfeeder
such_food: 1 such food
food_choice: {one: "{n} {foods}", other: "{n} food ({foods}, in any mix)"}
a_food:
  {invertebrate: an invertebrate, seed: a seed, fish: a fish, fruit: a fruit, rodent: a rodent, wild: a wild}
per:
  bird: for {each_bird}
  birds: for every {n} among {birds}
  eggs: {one: "for each egg on {birds}", other: "for every {n} eggs on {birds}"}

your: {you: your, they: their}
supply: {you: your own supply, they: their own supply}
this_bird: this bird
this_bird_if: this bird (provided that it is one {tests})
a_bird: a bird
birds:
  any: {one: a bird, each: each bird, many: birds}
  other: {one: another bird, each: each other bird, many: other birds}
own_birds:
  any: {one: "one of {your} birds", each: "each of {your} birds", many: "{your} birds"}
  other: {one: "one of {your} other birds", each: "each of {your} other birds", many: "{your} other birds"}
place:
  beside: directly left or right of this one
  to_left: to the left of this one
  column: in this column
  row: in this row
  you: {forest: in your forest, grassland: in your grassland, wetland: in your wetland}
  they: {forest: in their own forest, grassland: in their own grassland, wetland: in their own wetland}
  named: {forest: in the forest, grassland: in the grassland, wetland: in the wetland}
with: with {features}
has:
  nest: a {nest}
  eats: "{foods} in the food cost"
  eats_only: only {foods} in the food cost
  wingspan_under: a wingspan under {n} cm
  wingspan_over: a wingspan over {n} cm
  points_under: {one: "a value under {n} point", other: "a value under {n} points"}
  egg_limit_under: an egg limit under {n}
  predator: a predator power
  flocking: a flocking power
  bonus_power: a power that draws or scores a bonus card
  name_for: a name that counts for {card}
  eggs: {one: an egg, other: "at least {n} eggs"}
  full: a full nest
name_for:
  Anatomist: a body part in the English name
  Cartographer: a place or a landscape in the English name
  Historian: a person's name in the English name
  Photographer: a colour in the English name
that: that {habits}
does:
  lives_in: can live in {habitat}
  only_in: can live only in {habitat}

# For list rows (28 cells) and mat cells (12). The first wording that fits is used, so the last has 12 at most.
# {count} is "1 invertebrate" and {food} is "invert".
short:
  no_power: no power
  food: food
  lead:
    brown: "{text}"
    white: "once: {text}"
    pink: "{text} in rival's turn"
    teal: "round end: {text}"
    yellow: "game end: {text}"
    lays_eggs: "{text} when rival lays"
    predator_succeeds: "{text} on rival's catch"
  and: "{a}, {b} | {a}"
  or: "{a} or {b} | {a}"
  to: "{a} to {b}"
  maybe: "{a}, maybe {b} | {a}"
  trade: "{paid} for {got} | trade {paid} | make a trade"
  thing:
    egg: egg
    card: card
    any: something
    gain: food
    lay: {one: egg, other: eggs}
    draw: {one: card, other: cards}
  if:
    eggs_under: "{text} if under {word} eggs"
    holds: "{text} if you have {word}"
    took_from_feeder: "{text} with {word} die"
    laid_on_this: "{text} if it got an egg"
    other: "maybe {text} | {text}"
  players:
    others: "others {text} | help others"
    others_too: "{text}, others may too | {text}"
    fewest: "{text} if fewest birds | {text}"
    lay:
      one: lay {n} egg, others lay {theirs} | all lay eggs
      other: lay {n} eggs, others lay {theirs} | lay {n} eggs, others {theirs} | all lay eggs
  everyone:
    gain: everyone gains {count} | everyone gains {n} {food} | all get {food} | all get food
    die: everyone takes a die | all get food
    lay: {one: everyone lays an egg | all lay eggs, other: "everyone lays {n} eggs | all lay eggs"}
    draw: {one: everyone draws a card | all draw, other: "everyone draws {n} cards | all draw"}
    roll: everyone rolls for food | all get food
    cache: everyone may cache {count} | everyone may cache {food} | all cache
    tuck: everyone may tuck a card | all may tuck
    trade: all may trade {paid} for {got} | everyone may trade | all trade
    something: everyone gets something | for everyone
  # Where the number depends on the mat.
  several:
    gain: gain some food | gain food
    cache: cache food on your birds | cache some food | cache food
    lay: lay several eggs | lay eggs
    draw: draw some cards | draw cards
    tuck: tuck some cards | tuck cards
  onto:
    this: "{text} on this bird | {text} here | {text}"
    column: "{text} in its column | {text}"
  lay_each:
    beside: lay eggs on its neighbours | eggs on each side | lay eggs
    column: lay eggs in its column | lay eggs
    nest: an egg in each {nest} | eggs in {nest}s | lay eggs
  gain:
    supply: gain {count} | gain {n} {food} | gain {food} | gain food
    feeder: take {count} from the feeder | take {n} {food} die | take food from the feeder | take a die
    dice: {one: take a die from the feeder | take a die, other: "take {n} dice"}
    all: take all {food} dice | take dice
  cache:
    supply: cache {count} | cache {food} | cache food
    feeder: cache food from the feeder | cache food
    own: cache your own {food} | cache {food} | cache food
  uncache: take back a cached {food} | take food
  swap: swap one food for another | swap a food
  steal: steal 1 {food} | steal food
  lay: {one: lay an egg, other: "lay {n} eggs"}
  lay_group: lay eggs on a group | eggs on a group | lay eggs
  draw:
    any: &short_draw {one: draw a card, other: "draw {n} cards | draw {n}"}
    deck: *short_draw
    tray: {one: draw a card from the tray | draw a card, other: "take {n} tray cards | draw {n} cards"}
    middle: draw the middle tray card | draw a card
  draw_discard: draw {n} now, discard 1 later | draw, drop 1
  sift:
    several: draw cards and keep one | pick a card
    give: draw {n}, share out | share cards
    tuck: draw {n} cards, tuck {tuck} | draw {n}, tuck {tuck} | draw, tuck
    keep: draw {n} cards, keep {keep} | pick cards
    rest: look at {n} cards | see cards
  draft: everyone picks a card | all draw
  tuck:
    hand: {one: tuck a card, other: "tuck up to {n} cards | tuck {n} cards | tuck {n}"}
    deck: {one: tuck a card, other: "tuck {n} cards | tuck {n}"}
    tray: {one: tuck a card from the tray | tuck a card, other: "tuck {n} tray cards | tuck {n} cards"}
  give: give a card away | give a card
  clear_tray: renew the tray | renew tray
  pay:
    food: pay {count} | pay {n} {food} | pay food
    egg: {one: pay an egg, other: "pay {n} eggs"}
    card: {one: discard a card | pay a card, other: "discard {n} cards | pay {n} cards"}
    any: pay any {n}
  discard_later: discard a card later | lose a card
  roll:
    any: roll dice to gain food | roll dice
    once: roll dice to catch {prey} | roll to catch {prey} | roll dice to catch {food} | hunt {food} | dice hunt
    luck: push your luck to catch food | risky hunt
  gamble: gamble on {food} dice | gamble with dice | roll dice
  hunt:
    once: hunt a bird under {cm} cm | hunt a bird
    luck: push your luck hunting birds | risky hunt
  draw_bonus: pick 1 of {n} bonus cards | pick a bonus card | bonus card
  score_bonus: score a bonus card | score bonus
  copy_bonus: copy a rival's bonus card | copy a bonus card | copy a bonus
  play_bird:
    here: play another bird here | extra bird
    habitat: play an extra {habitat} bird | play a {habitat} bird | extra bird
  migrate:
    habitat: move it to another habitat | change row
    away: give it away
  copy:
    own: copy another bird's power | copy a power
    other: copy a neighbour's power | copy a rival's power | copy a power
  repeat:
    power: repeat another bird's power | repeat power
    hunt: repeat a predator's power | repeat hunt
  activate:
    hunts: use all your predators | predators hunt | hunt again
    birds: use other powers | use powers
