# All the words of each verb in content/steps.py. Its class in text/powers/verbs/ picks a case and fills them in.
#
# command           the step on a card. {per} is empty, or a space and "for each …". {your} is "your" or "their".
# after_may         the same after the word "may", for a step that is a choice and takes one sentence
# note              a sentence that follows it
# success           what it takes for its `then` to run, if "if you do" won't serve
# after_condition   the whole sentence, where the step alone follows a condition and "may" would be wrong
# summary           the step in short, in several wordings from the fullest to the barest. Before a wording stands
#                   `|` if it only has fewer words, `||` if it drops a detail, and `|||` if it loses the gist
#                   (more bars make it a last resort).
#                   It may use {n}, {per} (empty, or "per forest bird"), and icons: {egg}, {die}, {any} food and the
#                   {kind} of food, or {eggs}, {dice} and {food} with their number.
# summary_then      the same together with its {then}, if "this → that" won't serve
# gain, price       what it gives or costs, in an icon or a word, for where no summary fits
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
    cache_any: Any of that food may be cached on this bird instead.
    again: It has to be a food that {you} already gained this turn.
    give_half: Half of it, rounded down, must be handed out to other players.
  you: {you: you, they: they}
  summary:
    supply: gain {food} | {food}
    feeder: take {food} from the feeder | take {food} from feeder | {food} from feeder | feeder {food} ||| {food}
    dice: take {dice} from the feeder | take {dice} from feeder | take {dice} | {dice}
    all: take every {kind} from the feeder | every {kind} from feeder | every feeder {kind} ||| every {kind}
    counted: gain {food} {per} | {food} {per} |||| gain {food} | {food}
    may_cache: "{text}, may cache {most} || {text}"
    may_cache_any: "{text}, may cache them | {text}, may cache || {text}"
    again: "{text} already gained this turn | {text} gained this turn | {text} you just got | {kind} again ||| {text}"
    give_half: "{text}, give half away | {text}, give half | {text}, share |||| share {kind}"
  gain: "{food}"

gain_each:
  command: &gain_each take 1 of each food that the birdfeeder shows
  after_may: *gain_each
  note: A split die may give both of its foods.
  summary: take 1 of each food in the feeder | 1 of each food in feeder | 1 of each food ||| each {any}
  gain: "{any}"

gain_together:
  command: choose {kinds}. Each player may take 1 of it from the supply
  any_kind: a type of food
  summary: >-
    every player gains {food} of your choice | all: {food} of your choice | all: {food} you pick | all: same {kind}
    ||| all: {any}
  gain: "{food}"

cache:
  command: &cache
    supply: cache {food} from the supply on {birds}{per}
    feeder: cache {food} from the birdfeeder on {birds}{per}
    own: cache {food} from {supply} on {birds}{per}
  after_may: *cache
  optional: you may {may}.
  up_to: up to {things}
  spendable: you can pay with the {food} on this bird as if it were in your supply.
  summary:
    spendable: "{text}, spendable | {text} to spend ||| {text}"
    supply: cache {food}
    feeder: cache {food} from the feeder | cache {food} from feeder | cache feeder {food} ||| cache {food}
    own:
      one: cache your own {kind} | cache own {kind}
      other: cache up to {n} of your own {kind} | cache 1-{n} own {kind} || cache {n} own {kind}
    counted: cache {food} {per} |||| cache {food}
    onto: "{text} {onto} || {text}"
    each: cache {food} {onto} ||| cache {food} on each
    each_own: cache {n} of your own {kind} {onto} | cache own {kind} {onto} ||| own {kind} {onto} | cache own {kind}
  gain: "{food}"
  price: "{food}"

uncache:
  command: you may move {food} cached on this bird to your own supply
  summary: take back a cached {food} | take cached {food} | uncache {food} | {food} back
  gain: "{food}"

swap:
  command: &swap swap 1 food in {supply} for 1 of another type
  after_may: *swap
  summary: swap 1 of your food for another type | swap 1 food for another | swap 1 food | swap {any}
  price: "{any}"
  gain: "{any}"

steal:
  command:
    neighbors: steal {food} from each player next to you{cache}
    chosen: steal {food} from another player{cache}
  and_cache: ", and cache it on this bird"
  note:
    neighbors: Whoever loses one may take {repayment}.
    chosen: That player may take {repayment}.
  repayment: {supply: any 1 food from the supply, feeder: 1 die from the birdfeeder}
  summary:
    neighbors: >-
      steal {food} from each neighbour, who gains any food | steal {food}, rival gains any food
      | steal {food}, rival gets {any} | steal {food}, rival +{any} ||| steal {food}
    other: >-
      steal {loot}, rival takes {repayment} | steal {loot}, rival gets {repayment} | steal {loot}, rival +{repayment}
      ||| steal {food}
    cached: "{food} to cache || {food}"
  gain: "{food}"

give_food:
  command: you may give {food} from {supply} to another player
  after_may: give {food} from {supply} to another player
  summary: give {food} to another player | give a rival {food} | give rival {food} | give {food}
  price: give {food} || {food}

reset_feeder:
  command: &reset_feeder reset the birdfeeder
  after_may: *reset_feeder
  summary: reset the feeder | reset feeder | new {die} ||| {die}
  summary_then: >-
    reset the feeder, then {then} | reset feeder, {then} | reset, {then} |||| {then}?

remove_die:
  command: &remove_die remove any 1 die from the birdfeeder
  after_may: *remove_die
  summary: remove {die} from the feeder | remove {die} | drop {die} | -{die}

lay:
  command: &lay
    usual: {one: "lay {n} egg on {birds}{per}", other: "lay {n} eggs on {birds}{per}"}
    eggless_row:
      one: pick a row without eggs, and there lay {n} egg on {birds}{per}
      other: pick a row without eggs, and there lay {n} eggs on {birds}{per}
  after_may: *lay
  note:
    spread: Each egg goes on a different bird.
    over_limit: The egg limit may be exceeded by up to {n} this way.
  summary:
    usual: lay {eggs} {onto} | {eggs} {onto} ||| lay {eggs} | {eggs}
    each: lay {eggs} {onto} | {eggs} {onto} ||| {eggs} on each | lay eggs
    counted: lay {egg} {onto} {per} | {egg} {onto} {per} | {egg} {per} |||| lay eggs {onto} | eggs {onto}
    eggless_row:
      usual: lay {eggs} in a row without eggs | {eggs} in an eggless row | {eggs} in eggless row ||| {eggs}?
      each: >-
        lay {eggs} on each bird of a row without eggs | {eggs} on each bird of an eggless row
        | {eggs} on each in eggless row || {eggs} on eggless row ||| {eggs} on row? | {eggs}?
    over_limit: "{text}, even if full || {text}"
  gain: "{eggs}"

lay_group:
  command: >-
    pick one group of your birds that share a nest type and are joined side by side or one above the other. Lay 1
    egg on each bird in it. A star nest fits any group
  summary: >-
    lay {egg} on each bird of an adjoining group with one nest type | {egg} on each of an adjoining same-nest group
    | {egg} on each of a nest group | {egg} on nest group ||| {egg} on group
  gain: "{egg}"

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
    only: It has to be {bird}.
    may_reset: Before that, you may reset the tray or fill its empty slots.
  summary:
    any:
      one: draw a card | draw 1 | card
      other: draw {n} cards | draw {n}
    deck:
      one: draw a card from the deck | draw a deck card | draw a card | draw 1 | card
      other: draw {n} cards from the deck | draw {n} deck cards | draw {n} cards | draw {n}
    tray:
      one: take a card from the tray | take a tray card | tray card
      other: take {n} cards from the tray | take {n} tray cards | {n} tray cards
    middle: take the tray's middle card | take middle tray card | middle tray card || middle card
    counted: draw a card {per} | draw 1 {per} | card {per} ||| draw cards |||| draw
    keep_if: "{text}, keep it if {bird} | {text} if {bird} ||| {text}?"
    only: "take {bird} from the tray | from tray: {bird} | tray: {bird} ||| {text}?"
    may_reset: "may reset or refill; {text} | may reset; {text} || {text}"
    then_discard: "{text}, {then}"
  gain:
    one: card
    other: "{n} cards"

sift:
  command:
    at_once: "{draw}. Of these, you must {shares}"
    set_aside: "{draw}, and set them aside. When your turn ends, you must {shares}"
  from_discards:
    one: draw {n} card at random from the discards{per}
    other: draw {n} cards at random from the discards{per}
  note: You may choose only {bird}.
  share:
    either: {one: "choose {n}, to keep or to tuck under this bird,", other: "choose {n}, each to keep or to tuck under this bird,"}
    keep: keep {n}
    tuck: tuck {n} under this bird
    give: give {n} to another player
  rest: {discard: discard the rest, keep: keep the rest}
  summary:
    usual: "draw {n} cards: {shares} | draw {n}: {shares} || draw {n}: {actions} ||| {shares} | {actions}"
    give: "draw {n} cards: {shares} | draw {n}: {shares} || draw {n}: {actions} ||| draw {n}, give some | draw {n}, give"
    counted: >-
      draw a card {per}, {shares} | draw 1 {per}, {shares} || draw some cards, {shares} | draw some, {shares}
      ||| draw, {shares} | pick a card
    discards: >-
      draw {n} discards: {shares} | {n} discards: {shares} || pick from {n} discards | from discards
      ||| a discard
    only: "{text} if {bird} || {text}?"
    set_aside: "{text} at turn's end | {text} later || {text}"
    share:
      keep: keep {count}
      either: keep or tuck {count} | keep/tuck {count}
      tuck: tuck {count}
      give: give {count} to a rival | give {count} away | give {count}
    action:
      keep: keep
      either: keep or tuck | keep/tuck
      tuck: tuck
      give: give
      discard: discard
    rest:
      keep: keep the rest | keep rest
      discard: discard them
  gain: card

draft:
  command: >-
    draw one card for each player, and one more, from the tray or the deck. Each player picks one, going clockwise
    from you, and the last card is yours too
  summary: >-
    every player picks a card from a draft, and you get 2 | all pick a card, you get 2 | 2 cards, others 1
    | all: card
  gain: "2 cards"

tuck:
  command:
    optional: tuck {cards} {source} under {birds}{per}
    must: you must then tuck {cards} {source} under {birds}{per}
  after_may:
    optional: tuck {cards} {source} under {birds}{per}
  note: Only {bird} may be tucked.
  note_spread: Each card goes under a different bird.
  note_smallest: It has to be the one with the smallest wingspan.
  source: {hand: "from {your} hand", deck: from the deck, tray: from the tray}
  cards: {one: "{n} card", other: "{n} cards"}
  up_to: up to {things}
  success_several: if you tuck any
  for_each: for each card that you tuck
  task: tuck a card
  summary:
    hand:
      one: tuck a card from your hand | tuck a hand card | tuck hand card || tuck 1 ||| tuck
      other: >-
        tuck up to {n} cards from your hand | tuck up to {n} hand cards | tuck 1-{n} hand cards
        | tuck 1-{n} from hand || tuck 1-{n} ||| tuck
    must:
      one: you must tuck a hand card | must tuck 1 ||| tuck 1
      other: you must tuck {n} hand cards | must tuck {n} ||| tuck {n} | tuck
    deck:
      one: tuck a card from the deck | tuck a deck card | tuck deck card || tuck 1 ||| tuck
      other: tuck {n} cards from the deck | tuck {n} deck cards | tuck {n} from deck || tuck {n}
    tray:
      one: tuck a card from the tray | tuck a tray card | tuck tray card ||| tuck 1
      other: tuck up to {n} cards from the tray | tuck 1-{n} tray cards ||| tuck 1-{n} ||| tuck
    counted: tuck a card {per} | tuck 1 {per} ||| tuck cards
    smallest: tuck the tray's smallest bird | tuck smallest tray card || tuck smallest ||| tuck 1
    one:
      hand: tuck a hand card | tuck hand card || tuck 1
      deck: tuck a deck card || tuck 1
      tray: tuck a tray card || tuck 1
    each: "{text} under each {birds} | {text} per {birds} ||| {text} each | tuck"
    spread: >-
      {text} per {birds}, up to {n} | {text} per {birds}, max {n} || tuck 1-{n}, one per bird | tuck 1-{n} ||| tuck
    only: "{text} if {bird} | {text}: {bird} || {text}?"
    habitat: "{text} in {habitat} || {text}"
  price: card

give:
  command: &give hand 1 of {your} cards to another player
  after_may: *give
  summary: give a card to another player | give a rival a card | give rival a card | give a card ||| give 1 | give
  price: card

reset_tray:
  command: &reset_tray reset the tray
  after_may: *reset_tray
  summary: reset the tray | reset tray ||| reset | ↻
  summary_then: reset the tray, then {then} | reset tray, {then} | reset, {then} || {then}

clear_tray:
  command: discard as many tray cards as you like, and refill the tray
  success: if you discarded {bird}
  summary: discard tray cards and refill | renew the tray | renew tray
  summary_then: >-
    discard tray cards; if one is {bird}: {then} | discard {bird} from tray → {then} | clear tray: {then} if {bird}
    | tray: drop {bird}→{then} |||| clear tray: {then}? ||| tray: {then}?

pay:
  command: &pay
    food: pay {food} from {supply}
    spent_in: pay {food} from {supply} (it counts as spent {place})
    egg: {one: "discard {n} egg from {birds}", other: "discard {n} eggs from {birds}"}
    card: {one: "discard {n} card from {your} hand", other: "discard {n} cards from {your} hand"}
    any: {one: "discard {n} food, egg or card", other: "discard {n} things (food, eggs or cards, in any mix)"}
    up_to: discard up to {most} {things}
    some: discard any number of {things}
    gained: discard any of that food
    all_eggs: discard all the eggs on {birds}
    each_egg: discard 1 egg from {birds}, wherever there is one
  after_may: *pay
  things:
    food: "{foods} from {supply}"
    any_food: food tokens from {supply}
    egg: eggs from {birds}
    card: cards from {your} hand
    any: things (food, eggs or cards, in any mix)
  for_each: {food: for each token, egg: for each egg, card: for each card, any: for each thing}
  summary:
    up_to: pay up to {most} {things} | pay 1-{most} {things} | 1-{most} {things} ||| {things}
    gained: pay any of it | pay {things} | {things}
    alone: pay {price} ||| pay
    some: pay any number of {things} | pay 1+ {things} | 1+ {things} ||| {things}
    things: {food: "{kind}", egg: "{egg}", card: cards, any: "of food, eggs or cards | things"}
    all_eggs: pay every {egg} of {bird} || pay every {egg} of one bird | pay a bird's {egg} ||| pay {egg} | {egg}
    each_egg: pay {egg} {onto} ||| pay {egg} per bird | pay {egg} | {egg}
    food: pay {food} | {food}
    egg: pay {eggs} | {eggs}
    other_egg: pay {eggs} from another bird | pay another bird's {eggs} || pay {eggs} | {eggs}
    card:
      one: discard a card | discard 1 | pay card | card
      other: discard {n} cards | discard {n} | {n} cards
    any: pay {n} of food, eggs or cards | pay any {n} | pay {n}

discard_later:
  command: you must discard 1 card from your hand when this turn ends
  after_condition: "{condition}, you must discard 1 card from your hand when this turn ends."
  summary: discard 1 when the turn ends | discard 1 at turn's end | discard 1 later || discard 1 | drop 1 ||| -1
  price: card

roll:
  command:
    any: roll {dice} and take 1 rolled food from the supply
    bare: roll {dice}
    per_die: roll {dice}. For each one that shows {wanted}, {catch}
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
  success_bare: if you roll {wanted}
  success: if you catch something
  task: roll dice
  summary:
    any: >-
      roll {dice}, gain 1 food rolled | roll {dice}, gain 1 food | roll {dice} for food || roll for food
      | roll for {any} ||| roll {die} | {any}
    once: >-
      roll {dice}: on {kind}, {catch} one | roll {dice} to {catch} {kind} || roll {dice} for {kind} | roll for {kind}
      | hunt {kind} ||| {kind}?
    bare: roll {kind} with {dice} || roll {kind} ||| {kind}?
    per_die: >-
      roll {dice}: cache each {kind} rolled | roll {dice}: cache each {kind} || roll for each {kind} | hunt {kind}
      ||| {kind}?
    luck: >-
      roll {dice} up to {tries} times to {catch} {kind}; a miss loses all
      | roll {dice} up to {tries}×: {catch} {kind} or lose all | {dice} up to {tries}×: {catch} {kind} or bust
      || gamble with {dice} to {catch} {kind} | gamble with {dice} for {kind} | gamble for {kind} | gamble {kind}
      ||| {kind}?
    dice:
      outside: the dice outside the feeder | dice not in feeder | spare {die}
      counted: "{die} {per} || dice"
    catch:
      cache: cache
      gain: gain
      either: gain or cache | gain
  gain: "{kind}"

gamble:
  command:
    zero: roll all {dice} dice; the birdfeeder is rolled afresh afterwards
    one: roll all {dice} dice and reroll any of them once; the birdfeeder is rolled afresh afterwards
    other: roll all {dice} dice and reroll any of them up to {n} times; the birdfeeder is rolled afresh afterwards
  success: if you end with {food} or more
  summary: roll {dice} with rerolls for {food} | roll {food} with {dice} | roll {food} ||| {food}?

hunt:
  command:
    once: turn over the deck's top card. Tuck it under this bird if its wingspan is below {cm} cm, or else discard it
    only: turn over the deck's top card. If it is {bird}, tuck it under this bird, or else discard it
    luck: >-
      turn over up to {n} deck cards, one at a time. If you stop while their wingspans add up to less than {cm} cm,
      tuck them all under this bird. At {cm} cm or more, they are all discarded
  success: if you catch something
  task: hunt
  summary:
    once: >-
      hunt: tuck the deck's top card if under {cm} cm | tuck deck card if under {cm} cm | hunt: tuck if under {cm} cm
      | hunt under {cm} cm | hunt <{cm} cm | hunt <{cm} ||| hunt
    luck: >-
      hunt up to {tries} deck cards: tuck them if under {cm} cm in all
      | hunt 1-{tries} cards: tuck if under {cm} cm in all | hunt 1-{tries} cards, <{cm} cm in all
      | hunt 1-{tries}, <{cm} cm in all | hunt 1-{tries}, sum <{cm} ||| risky hunt | hunt
    only: "hunt: tuck the deck's top card if {bird} | hunt: tuck if {bird} | hunt {bird} ||| hunt"
  gain: points | pt

hunt_food:
  command:
    one: turn over the deck's top card and discard it. Each time that its cost shows {symbol}, cache {food} on this bird
    other: >-
      turn over {n} deck cards and discard them. Each time that their costs show {symbol}, cache {food} from the
      supply on this bird
  success: if you catch something
  task: hunt
  summary: >-
    turn over {n} from the deck: cache each {kind} in their costs | turn over {n}: cache each {kind} in costs
    | cache {kind} in {n} cards' costs || hunt {kind} in {n} cards | hunt {kind} ||| {kind}?
  gain: "{kind}"

draw_bonus:
  command: &draw_bonus
    all: {one: "draw {n} bonus card", other: "draw {n} bonus cards"}
    some: "draw {n} bonus cards and keep {kept} of them"
    counted: "draw {n} bonus card{per}, and keep {kept} of them"
    discards: "look through the discarded bonus cards and keep {kept} of them"
  after_may: *draw_bonus
  kept: {one: one, other: "{n}"}
  note: You may then discard any amount of food, and draw as many more. Keep {kept} of the cards that you drew.
  summary:
    all:
      one: draw a bonus card | bonus card ||| bonus
      other: draw {n} bonus cards | {n} bonus cards | {n} bonus ||| bonus
    some: >-
      draw {n} bonus cards, keep {keep} | keep {keep} of {n} bonus cards | {keep} of {n} bonus cards || bonus card
      ||| bonus
    counted: draw a bonus card {per}, keep {keep} | bonus card {per}, keep {keep} || bonus card ||| bonus
    discards: keep {keep} of the discarded bonus cards | discarded bonus card || bonus card ||| bonus
    more_for_food: >-
      draw {n} bonus card and 1 more per {any} paid, keep {keep} | bonus card, +1 per {any}, keep {keep}
      || bonus card ||| bonus
  gain: bonus

discard_bonus:
  command: {one: "discard one of your bonus cards", other: "discard {n} of your bonus cards"}
  after_may: {one: "discard one of your bonus cards", other: "discard {n} of your bonus cards"}
  must:
    one: you must discard one of your bonus cards, old or new
    other: you must discard {n} of your bonus cards, old or new
  summary:
    one: discard a bonus card | discard bonus | -1 bonus
    other: discard {n} bonus cards | discard {n} bonus | -{n} bonus
  price: bonus

score_bonus:
  command: >-
    pick one of your bonus cards. For each point that it is worth now, cache {food} from the supply on this bird
  note:
    replace: You must then discard that bonus card, and you draw a new one.
    keep: The card still scores at the game's end.
  summary:
    keep: >-
      cache {food} per point that a bonus card is worth now | cache {food} per point of a bonus card
      | cache {food} per bonus point | {food} per bonus point ||| score bonus
    replace: >-
      cache {food} per point of a bonus card, then replace that card | cache {food} per bonus card point, replace it
      | score a bonus card now, replace it | score and replace a bonus | score, swap bonus ||| cash bonus
  gain: points

copy_bonus:
  command: pick a bonus card of {player}, and score it for your own birds
  summary: >-
    score a bonus card of your {player} on your own birds | copy your {player}'s bonus card
    | copy {player}'s bonus card | copy {player}'s bonus ||| copy bonus
  gain: bonus

count_double:
  command: where the goal counts birds and this one fits, it counts as two
  note: With the duet map, it may place a second token when it is played.
  summary: counts as 2 birds for the goal | counts twice for the goal | twice for goal | goal ×2 ||| ×2
  gain: ×2

play_bird:
  command:
    full_cost: play one more bird {place}, at its full cost
    cheaper: play one more bird {place}, for {food} or 1 egg less than its cost. A wild counts as that food
    fewer_eggs:
      one: play one more bird {place}, for 1 egg less than its cost
      other: play one more bird {place}, for {n} eggs less than its cost
    no_eggs: play one more bird {place}, for its food and no eggs
  anywhere: in any habitat
  summary:
    anywhere: play another bird | extra bird
    fewer_eggs: "{text} for {eggs} less | {text}, {eggs} off || {text}"
    no_eggs: "{text} for no {egg} | {text}, no {egg} || {text}"
    here: play another bird in this row | play another bird here | extra bird here ||| extra bird
    habitat: >-
      play another {habitat} bird | play a {habitat} bird | extra {habitat} bird | +1 {habitat} bird ||| extra bird
    cheaper: "{text} for {food} or {egg} less | {text}, {food}/{egg} off || {text}"
  gain: "+1 bird"

sideways:
  command:
    anywhere: you may lay this bird sideways over the next 2 slots of its row, for the eggs of the first
    habitat: you may lay this bird sideways over the next 2 slots {place}, for the eggs of the first
  summary: may lie sideways over 2 slots | may fill 2 slots | 2 slots
  gain: 2 slots

cover:
  command:
    anywhere: >-
      you may play this bird for free on top of one of your birds, in a habitat that it can live in. That bird
      loses its eggs and cached food, and is tucked under this one with its cards
    habitat: >-
      you may play this bird for free on top of one of your birds {place}. That bird loses its eggs and cached food,
      and is tucked under this one with its cards
  summary: may go on top of a bird for free | free on top of a bird | free on a bird || on top
  gain: on top

replace:
  command:
    anywhere: >-
      you may play this bird in the place of one of your birds, for its food and no eggs. That bird is discarded
      with all that is on or under it
    habitat: >-
      you may play this bird in the place of one of your birds {place}, for its food and no eggs. That bird is
      discarded with all that is on or under it
  summary: may replace one of your birds | replace a bird || replace
  price: bird

pay_cards:
  command: any {food} in this bird's cost may be paid with a card from your hand, which you tuck under it
  summary: tuck hand cards to pay its {kind} | tucked cards pay {kind} | cards pay {kind} || card={kind}
  gain: card={kind}

migrate:
  command:
    habitat: if this is the last bird in its row, you may move it to another of its habitats
    away: >-
      if this is the last bird in its row, you may move it to the mat of {player}, into any habitat that it can live
      in. Whatever is on or under it is discarded
  success: if it moves
  summary:
    habitat: >-
      if last in its row, move it to another habitat | if last in row, change habitat | if last, change habitat
      || change habitat | change row ||| move
    away: >-
      if last in its row, give this bird to your {player} | if last, give this bird to {player}
      || give this bird to {player} | give this bird away | give bird away | give bird ||| give it
  price: bird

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
    own: copy a {power} of one of your birds | copy your own {power} | copy a {power} ||| copy power
    other: copy a {power} of your {player} | copy {player}'s {power} || copy {player}'s power ||| copy power
    habitat: >-
      copy a {power} in your {player}'s {habitat} | copy {player}'s {habitat} power | copy {player}'s {habitat} bird
      || copy {player}'s power ||| copy power
    power:
      brown: brown power
      white: white power
      pink: pink power
      teal: teal power
      yellow: yellow power
  gain: copy

repeat_power:
  command: choose {bird}. That bird uses its brown power again
  summary:
    power: repeat another brown power | repeat a brown power | repeat a power | repeat power ||| repeat
    hunt: repeat another predator's power | repeat a predator | repeat hunt ||| repeat
    in_row: "{text} in this row | {text} in row || {text}"
  gain: repeat

activate:
  command: use the brown power of {birds}, in any order
  task: use other powers
  summary:
    hunts: >-
      use the brown powers of all your other predators | all your predators hunt | your predators hunt
      | predators hunt ||| hunts
    birds: use the brown powers of several birds | use brown powers ||| powers
  gain: powers

players:
  offer: "{who} may {may}."
  block: "{who} gets this power in turn: {text}"
  who:
    all: each player
    others: every other player
    fewest: each player who has the fewest birds in {habitat}
  you_instead: if you are one of them, then in place of that
  choose: choose another player.
  both: you and that player
  that_player: that player
  offer_both: you and that player may each {may}.
  chosen_block: "{who} may do this: {text}"
  yours: "for yourself: {text}"
  note: You choose who goes first.
  success: if anyone does
  summary:
    all: "every player: {text} | all: {text} ||| all:{text}"
    others: "other players: {text} | others: {text}"
    both: "you and a rival: {text} | you and rival: {text} | you+rival: {text}"
    chosen: "{yours}; one rival: {text} | {yours}; rival: {text} | {yours}; rival {text} |||| {yours} +rival"
    fewest: >-
      whoever has the fewest {habitat} birds: {text} | fewest {habitat} birds: {text} | fewest in {habitat}: {text}
      ||| fewest birds: {text} | fewest: {text}
    fewer: >-
      {text}; other players lay {theirs} | {text}, others lay {theirs} | {text}, others {theirs}
      ||| {text},others {theirs}
    too_if: >-
      {text}; others too, and keep it if {bird} | {text}; others too if {bird} || {text}, others may too
      | {text}, others too ||| {text}, all too
    too_for: >-
      {text}; others too, if they {pay} || {text}; others may buy one | {text}; others may buy ||| {text}; others buy

if:
  condition:
    all_actions: if you took all four kinds of action this round
    eggs_under: {one: if your birds hold no eggs, other: "if your birds hold fewer than {n} eggs in all"}
    holds: if your supply holds at least {food}
    other_holds: if {player} has at least {food} in their supply
    laid_on_this: if an egg was laid on this bird earlier this turn
    took_from_feeder: if you take {food} from the birdfeeder at any point this turn
  task: use the power
  summary:
    all_actions: >-
      if you took all 4 actions: {text} | took all 4 actions? {text} | all 4 actions? {text} | 4 actions? {text}
      |||| {text}?
    eggs_under: "{text} if you have under {eggs} | {text} if you have <{eggs} || {text} if <{eggs} ||| {text}?"
    holds: "{text} if you have {food} | {text} if {food} ||| {text}?"
    other_holds: "{text} if your {player} has {food} | {text} if {player} has {food} ||| {text}?"
    took_from_feeder: >-
      {text} if you take {food} from the feeder this turn | {text} if you take feeder {food}
      | {text} if you take {food} | {text} with {food} ||| {text}?
    laid_on_this: >-
      {text} if this bird got {egg} this turn | {text} if it just got {egg} | {text} if it got {egg}
      | {egg} here? {text} ||| {text}?
    several: "on some conditions: {text} | maybe {text} | {text}?"

at_turn_end:
  success: when this turn ends
  may: "{may} when that turn ends"
  summary: at the turn's end
  summary_then: "{then} at the turn's end | {then} at turn's end | {then} later || {then}"

one_of:
  commands: either {most}, or {last}.
  offers: you may either {most}, or {last}.
  blocks: "choose one: {options}."
  block: ({text})
  success: if you do one of these
  summary: "{a} or {b} || {a}/{b}"
