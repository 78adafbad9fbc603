# All the words of each verb in content/steps.py. Its class in text/powers/verbs/ picks a case and fills them in.
#
# command           the step on a card. {per} is empty, or a space and "for each …". {your} is "your" or "their".
# after_may         the same after the word "may", for a step that is a choice and takes one sentence
# note              a sentence that follows it
# success           what it takes for its `then` to run, if "if you do" won't serve
# after_condition   the whole sentence, where the step alone follows a condition and "may" would be wrong
# summary           for list rows (28 cells) and mat cells (12): wordings from the fullest to the barest, parted by `|`.
#                   The last has 12 cells at most. {count} is "1 invertebrate" and {food} is "invert".
# summary_counted   the same, where the number depends on the mat
# summary_everyone  the same, where all players may do it
# reward            what it gives in one word, as in "seed for egg"
# task              follows "can't" in the log, for a verb that can come to nothing without asking a question

gain:
  command: &gain
    supply: take {food} from the supply{per}
    feeder: take {food} from the birdfeeder{per}
    dice: {one: "take {n} die from the birdfeeder{per}", other: "take {n} dice from the birdfeeder{per}"}
    all: take every die in the birdfeeder that shows {food}
    all_dice: take every die in the birdfeeder
  after_may: *gain
  note:
    cache_all: That food may be cached on this bird instead.
    cache_some: Up to {n} of them may be cached on this bird instead.
  summary:
    supply: gain {count} | gain {n} {food} | gain {food} | gain food
    feeder: take {count} from the feeder | take {n} {food} die | take food from the feeder | take a die
    dice: {one: take a die from the feeder | take a die, other: "take {n} dice"}
    all: take all {food} dice | take dice
  summary_counted: gain some food | gain food
  summary_everyone_die: everyone takes a die | all get food
  summary_everyone: everyone gains {count} | everyone gains {n} {food} | all get {food} | all get food
  reward: food

cache:
  command: &cache
    supply: cache {food} from the supply on {birds}{per}
    feeder: cache {food} from the birdfeeder on {birds}{per}
    own: cache {food} from {supply} on {birds}{per}
  after_may: *cache
  optional: you may {may}.
  summary:
    supply: cache {count} | cache {food} | cache food
    feeder: cache food from the feeder | cache food
    own: cache your own {food} | cache {food} | cache food
  summary_counted: cache food on your birds | cache some food | cache food
  summary_everyone: everyone may cache {count} | everyone may cache {food} | all cache

uncache:
  command: you may move {food} cached on this bird to your own supply
  summary: take back a cached {food} | take food

swap:
  command: &swap swap 1 food in {supply} for 1 of another type
  after_may: *swap
  summary: swap one food for another | swap a food

steal:
  command: steal {food} from each player next to you. Whoever loses one may take any 1 food from the supply
  summary: steal 1 {food} | steal food
  task: steal food

lay:
  command: &lay {one: "lay {n} egg on {birds}{per}", other: "lay {n} eggs on {birds}{per}"}
  after_may: *lay
  note:
    spread: Each egg goes on a different bird.
    over_limit: The egg limit may be exceeded by up to {n} this way.
  summary: {one: lay an egg, other: "lay {n} eggs"}
  summary_onto:
    this: "{text} on this bird | {text} here | {text}"
    column: "{text} in its column | {text}"
  summary_each:
    beside: lay eggs on its neighbours | eggs on each side | lay eggs
    column: lay eggs in its column | lay eggs
    nest: an egg in each {nest} | eggs in {nest}s | lay eggs
  summary_counted: lay several eggs | lay eggs
  summary_everyone: {one: everyone lays an egg | all lay eggs, other: "everyone lays {n} eggs | all lay eggs"}
  reward: {one: egg, other: eggs}

lay_group:
  command: >-
    pick one group of your birds that share a nest type and are joined side by side or one above the other. Lay 1
    egg on each bird in it. A star nest fits any group
  summary: lay eggs on a group | eggs on a group | lay eggs

draw:
  command: &draw
    any: {one: "draw {n} card from the tray or the deck{per}", other: "draw {n} cards from the tray or the deck{per}"}
    deck: {one: "draw {n} card from the deck{per}", other: "draw {n} cards from the deck{per}"}
    tray: {one: "take {n} card from the tray{per}", other: "take {n} cards from the tray{per}"}
    middle: take the tray's middle card into {your} hand
  after_may: *draw
  note:
    you: Keep such a card only if it is {bird}.
    they: They keep theirs only if it is {bird}.
    named: They keep theirs only if it is {bird}.
  summary:
    any: {one: draw a card, other: "draw {n} cards | draw {n}"}
    deck: {one: draw a card, other: "draw {n} cards | draw {n}"}
    tray: {one: draw a card from the tray | draw a card, other: "take {n} tray cards | draw {n} cards"}
    middle: draw the middle tray card | draw a card
    then_discard: draw {n} now, discard 1 later | draw, drop 1
  summary_counted: draw some cards | draw cards
  summary_everyone: {one: everyone draws a card | all draw, other: "everyone draws {n} cards | all draw"}
  reward: {one: card, other: cards}

sift:
  command: "{draw}. Of these, you must {shares}"
  share:
    keep: keep {n}
    tuck: tuck {n} under this bird
    give: give {n} to another player
  rest: {discard: discard the rest, keep: keep the rest}
  summary:
    give: draw {n}, share out | share cards
    tuck: draw {n} cards, tuck {tuck} | draw {n}, tuck {tuck} | draw, tuck
    keep: draw {n} cards, keep {keep} | pick cards
    rest: look at {n} cards | see cards
  summary_counted: draw cards and keep one | pick a card

draft:
  command: >-
    draw one card for each player, and one more, from the tray or the deck. Each player picks one, going clockwise
    from you, and the last card is yours too
  summary: everyone picks a card | all draw

tuck:
  command:
    optional: tuck {cards} {source} under {birds}{per}
    must: you must then tuck {cards} {source} under {birds}{per}
  after_may:
    optional: tuck {cards} {source} under {birds}{per}
  note: Only {bird} may be tucked.
  source: {hand: "from {your} hand", deck: from the deck, tray: from the tray}
  cards: {one: "{n} card", other: "{n} cards"}
  up_to: up to {things}
  success_several: if you tuck any
  summary:
    hand: {one: tuck a card, other: "tuck up to {n} cards | tuck {n} cards | tuck {n}"}
    deck: {one: tuck a card, other: "tuck {n} cards | tuck {n}"}
    tray: {one: tuck a card from the tray | tuck a card, other: "tuck {n} tray cards | tuck {n} cards"}
  summary_counted: tuck some cards | tuck cards
  summary_everyone: everyone may tuck a card | all may tuck
  task: tuck a card

give:
  command: &give hand 1 of {your} cards to another player
  after_may: *give
  summary: give a card away | give a card

clear_tray:
  command: discard as many tray cards as you like, and refill the tray
  success: if you discarded {bird}
  summary: renew the tray | renew tray

pay:
  command: &pay
    food: pay {food} from {supply}
    egg: {one: "discard {n} egg from {birds}", other: "discard {n} eggs from {birds}"}
    card: {one: "discard {n} card from {your} hand", other: "discard {n} cards from {your} hand"}
    any: {one: "discard {n} food, egg or card", other: "discard {n} things (food, eggs or cards, in any mix)"}
  after_may: *pay
  summary:
    food: pay {count} | pay {n} {food} | pay food
    egg: {one: pay an egg, other: "pay {n} eggs"}
    card: {one: discard a card | pay a card, other: "discard {n} cards | pay {n} cards"}
    any: pay any {n}
  summary_then: "{a} to {b}"
  summary_trade: "{paid} for {got} | trade {paid} | make a trade"
  price: {egg: egg, card: card, any: something}
  summary_everyone_trade: all may trade {paid} for {got} | everyone may trade | all trade

discard_later:
  command: you must discard 1 card from your hand when this turn ends
  after_condition: "{condition}, you must discard 1 card from your hand when this turn ends."
  summary: discard a card later | lose a card

roll:
  command:
    any: roll {dice} and take 1 rolled food from the supply
    once: roll {dice}. If you roll {wanted}, {catch}
    luck: >-
      roll {dice}, up to {tries} times. After each roll that shows {wanted}, {catch}. A miss ends the hunt and loses
      all that it caught
  after_may:
    any: roll {dice} and take 1 rolled food from the supply
  catch:
    cache: cache {prey} from the supply on this bird
    gain: take {prey} from the supply
    either: take {prey} from the supply, to keep or to cache on this bird
  dice: {one: "{n} die{per}", other: "{n} dice{per}"}
  dice_outside: the dice that are outside the birdfeeder
  such_food: 1 such food
  success: if you catch something
  summary:
    any: roll dice to gain food | roll dice
    once: roll dice to catch {prey} | roll to catch {prey} | roll dice to catch {food} | hunt {food} | dice hunt
    luck: push your luck to catch food | risky hunt
  summary_everyone: everyone rolls for food | all get food
  task: roll dice

gamble:
  command:
    zero: roll all {dice} dice; the birdfeeder is rolled afresh afterwards
    one: roll all {dice} dice and reroll any of them once; the birdfeeder is rolled afresh afterwards
    other: roll all {dice} dice and reroll any of them up to {n} times; the birdfeeder is rolled afresh afterwards
  success: if you end with {food} or more
  summary: gamble on {food} dice | gamble with dice | roll dice

hunt:
  command:
    once: turn over the deck's top card. Tuck it under this bird if its wingspan is below {cm} cm, or else discard it
    luck: >-
      turn over up to {n} deck cards, one at a time. If you stop while their wingspans add up to less than {cm} cm,
      tuck them all under this bird. At {cm} cm or more, they are all discarded
  success: if you catch something
  summary:
    once: hunt a bird under {cm} cm | hunt a bird
    luck: push your luck hunting birds | risky hunt
  task: hunt

draw_bonus:
  command: &draw_bonus {one: "draw {n} bonus card", other: "draw {n} bonus cards and keep one of them"}
  after_may: *draw_bonus
  summary: pick 1 of {n} bonus cards | pick a bonus card | bonus card

score_bonus:
  command: >-
    pick one of your bonus cards. For each point that it is worth now, cache {food} from the supply on this bird
  note:
    replace: You must then discard that bonus card, and you draw a new one.
    keep: The card still scores at the game's end.
  summary: score a bonus card | score bonus

copy_bonus:
  command: pick a bonus card of {player}, and score it for your own birds
  summary: copy a rival's bonus card | copy a bonus card | copy a bonus

play_bird:
  command:
    full_cost: play one more bird {place}, at its full cost
    cheaper: play one more bird {place}, for {food} or 1 egg less than its cost. A wild counts as that food
  summary:
    here: play another bird here | extra bird
    habitat: play an extra {habitat} bird | play a {habitat} bird | extra bird

migrate:
  command:
    habitat: if this is the last bird in its row, you may move it to another of its habitats
    away: >-
      if this is the last bird in its row, you may move it to the mat of {player}, into any habitat that it can live
      in. Whatever is on or under it is discarded
  success: if it moves
  summary:
    habitat: move it to another habitat | change row
    away: give it away

copy_power:
  command:
    own: use {power} of {bird}, as if this bird had it
    other: use {power} of {bird} on the mat of {player}, as if this bird had it
  power:
    brown: the brown power
    white: the white power
    pink: the pink power
    teal: the teal power
    yellow: the yellow power
  summary:
    own: copy another bird's power | copy a power
    other: copy a neighbour's power | copy a rival's power | copy a power

repeat_power:
  command: choose {bird}. That bird uses its brown power again
  summary:
    power: repeat another bird's power | repeat power
    hunt: repeat a predator's power | repeat hunt

activate:
  command: use the brown power of {birds}, in any order
  summary:
    hunts: use all your predators | predators hunt | hunt again
    birds: use other powers | use powers
  task: use other powers

players:
  offer: "{who} may {may}."
  block: "{who} gets this power in turn: {text}"
  who:
    all: each player
    others: every other player
    fewest: each player who has the fewest birds in {habitat}
  you_instead: if you are one of them, then in place of that
  note: You choose who goes first.
  success: if anyone does
  summary:
    others: others {text} | help others
    others_too: "{text}, others may too | {text}"
    fewest: "{text} if fewest birds | {text}"
    lay:
      one: lay {n} egg, others lay {theirs} | all lay eggs
      other: lay {n} eggs, others lay {theirs} | lay {n} eggs, others {theirs} | all lay eggs

if:
  condition:
    all_actions: if you took all four kinds of action this round
    eggs_under: {one: if your birds hold no eggs, other: "if your birds hold fewer than {n} eggs in all"}
    holds: if your supply holds at least {food}
    laid_on_this: if an egg was laid on this bird earlier this turn
    took_from_feeder: if you take {food} from the birdfeeder at any point this turn
  summary:
    eggs_under: "{text} if under {word} eggs"
    holds: "{text} if you have {word}"
    took_from_feeder: "{text} with {word} die"
    laid_on_this: "{text} if it got an egg"
    other: maybe {text} | {text}
  task: use the power

one_of:
  commands: either {most}, or {last}.
  blocks: "choose one: {options}."
  block: ({text})
  success: if you do one of these
  summary: "{a} or {b} | {a}"
