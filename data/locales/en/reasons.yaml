# One sentence for each code in engine/reasons.py. It stands beside a greyed option: about 55 cells.
code:
  seat-count: "{mode} is for {least} to {most} players, not {n}."
  sets-missing: "{mode} needs the cards of both sets: Asia and the base game."
  too-few-birds: This table needs {n} birds; the chosen sets have {have}.
  too-few-bonus-cards: This table needs {n} bonus cards; the chosen sets have {have}.
  too-few-goals: This table needs {n} goal tiles; the data has {have}.
  game-over: The game is over.
  other-question: "Not now: it is for {player} to {task}."
  not-offered: That is not one of the options here.
  not-optional: "This can't be skipped: you have to {task}."
  not-in-hand: "{bird} is not in your hand."
  not-drawn: "{card} is not among the cards to choose from."
  not-on-mat: "{bird} is not on your mat."
  wrong-habitat: "{bird} lives only in {habitats}."
  row-full: "{habitat} is full: it holds 5 birds."
  other-row: This power plays a bird only in {habitat}.
  eggs-short:
    one: Column {column} costs {n} egg; you have {have}.
    other: Column {column} costs {n} eggs; you have {have}.
  food-short: Even at two for one it takes {n} food; you have {have}.
  payment-not-held: That takes {food}; you have {have}.
  payment-wrong: "{foods} is not a way to pay for {bird}."
  nothing-to-ignore: That is no part of the cost of {bird}.
  space-taken: "{space} is taken by {player}."
  space-region: "{space} lies in {region}; your bird is in {habitat}."
  space-nest: "{space} needs a {symbol}; your bird has a {nest}."
  space-food: "{space} needs {symbol}; your payment counts as {foods}."
  space-waived: "{space} needs {symbol}, which you didn't have to pay."
  space-wingspan: "{space} needs {symbol}; your bird spans {wingspan} cm."
  space-beak: "{space} needs {symbol}; your bird has its {beak}."
  space-beak-forward: "{space} needs a beak to one side, not forward."
  no-reset-token: You have no token on the reset space.
  reset-too-soon: A reset token works only from your next turn on.
  reset-not-your-turn: A reset token works only in your own turn.
  wrong-food: Only {foods} will do here, not {food}.
  no-such-die: No die shows {face}.
  faces-differ: The dice show {n} different faces; a reroll needs 1.
  reroll-too-late: You can reroll only before taking the first die.
  no-reroll-for-supply: Food from the supply gives no reroll.
  no-food: You have no {food} in your supply.
  not-cached: No {food} is cached on {bird}.
  same-food: You gave up {food}, so take another type.
  not-rolled: None of the dice shows {food} for this power.
  no-nest: "{bird} has no nest, so it holds no eggs."
  nest-full:
    one: "{bird} is full: its limit is {n} egg."
    other: "{bird} is full: its limit is {n} eggs."
  far-over-limit: "{bird} is already {over} over its limit of {n}."
  no-egg: "{bird} has no eggs."
  bird-unfit: This power doesn't apply to {bird}.
  had-its-share: "{bird} gets no more from this power."
  not-in-tray: "{bird} is not in the tray."
  deck-only: This card has to come from the deck.
  tray-only: This card has to come from the tray.
  middle-only: Only the tray's middle card will do.
  deck-empty: The deck and its discards are both empty.
  tray-full: The tray is full; discard a card from it first.
  cost-short: The cost is {n}; you have {have} to pay with.
  not-another-player: The card has to go to another player.
  not-last-in-row: "{bird} is not the last bird in its row."
  same-row: The bird is in {habitat} already.
  wrong-color: "{bird} has no {color} power."
  copy-loop: Choosing {bird} again would go round in a circle.
  not-your-bonus: "{card} is not one of your bonus cards."
  already-kept: You have kept your one {food} already.
  not-all-actions: You took {n} of the 4 actions this round, not all.
  too-many-eggs: It takes fewer than {n} eggs; you have {have}.
  no-egg-laid-here: No egg was laid on this bird in this turn.
  no-dice: There are no dice to roll.
  nothing-counted: Nothing on the mat counts for this power.
  nothing-to-steal: No neighbour has any {food} to steal.

case:
  seat-count:
    solo: Solo is for one player, against the Automa.
    exact: "{mode} is for exactly {least} players, not {n}."
  food-short: {nothing: "You have no food to pay for {bird}."}
  payment-wrong: {nothing: "{bird} is not free."}
  space-food: {nothing: "{space} needs {symbol}; you paid no food."}
  space-nest: {no-nest: "{space} needs a {symbol}; your bird has no nest."}

none: none
mode: {duet: duet, standard: standard play, flock: flock, solo: solo}
cite:
  rule: "Rule {number}: {title}"
  house: "House reading {number}: {title}"

# What each topic of question has a player do. It follows "you have to" and "can't".
task:
  action: choose an action
  keep_five: choose what to keep
  keep_bonus: keep a bonus card
  ignore: choose a discount
  pay_eggs: pay the eggs
  pay: pay the food
  place: place a duet token
  reset_first: reset or go on
  end_turn: end the turn
  discard_owed: discard a card
  order: choose a power
  use: decide on a power
  either: choose a gain
  take: take a die
  gain: gain food
  cache: cache food
  cache_own: cache food
  cache_die: cache a die
  cache_gained: cache food
  uncache: take back cached food
  swap_out: swap a food
  swap_in: take another food
  lay: lay an egg
  group: choose a group
  draw: draw a card
  tuck_hand: tuck a card
  tuck_deck: tuck a card
  tuck_tray: tuck a card
  give: give a card away
  clear_tray: renew the tray
  cost_food: pay food
  cost_egg: pay an egg
  cost_card: discard a card
  cost_any: pay the cost
  sift_keep: keep a card
  sift_tuck: tuck a card
  sift_give: give a card away
  draft: pick a card
  play_another: play another bird
  migrate: move a bird
  give_bird: pass a bird on
  copy: copy a power
  repeat: repeat a power
  score_bonus: score a bonus card
  copy_bonus: copy a bonus card
  start_with: choose who starts
  catch: cache the catch
  roll_again: roll again or stop
  hunt_on: hunt on or stop
  reroll_dice: reroll or stop
  # These ask nothing, but can come to nothing.
  if: use the power
  activate: use other powers
  tuck: tuck a card
  steal: steal food
  roll: roll dice
  hunt: hunt
