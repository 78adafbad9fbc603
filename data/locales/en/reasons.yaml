# All the words of each reason in engine/reasons.py. It stands beside a greyed option: one sentence of about 55 cells.
# A reason has one text, or a `usual` one and others for the cases that text/reasons.py names. If it says "you" and
# can appear in the log, `log` says the same about {player}.
seat-count:
  usual: "{mode} is for {least} to {most} players, not {n}."
  solo: Solo is for one player, against the Automa.
  exact: "{mode} is for exactly {least} players, not {n}."
sets-missing: "{mode} needs the cards of both Asia and the base game."
expansion-alone:
  one: "{sets} is an expansion: add Asia or the base game."
  other: "{sets} are expansions: add Asia or the base game."
too-few-birds: This table needs {n} birds; the chosen sets have {have}.
too-few-bonus-cards: This table needs {n} bonus cards; the chosen sets have {have}.
too-few-goals: This table needs {n} goal tiles; the data has {have}.
raoutoma: RAOUtoma needs Oceania, and can't join Automubon.
game-over: The game is over.
other-question: "Not now: it is for {player} to {task}."
not-offered: That is not one of the options here.
not-optional: "This can't be skipped: you have to {task}."
not-in-hand: "{bird} is not in your hand."
not-drawn: "{card} is not among the cards to choose from."
not-on-mat: "{bird} is not on your mat."
wrong-habitat: "{bird} lives only in {habitats}."
row-full: "{habitat} is full: its 5 slots are taken."
other-row: This power plays a bird only in {habitat}.
one-slot-left: Sideways takes 2 slots, and {habitat} has 1 left.
not-in-row: "{bird} isn't in {habitat} on your mat."
only-as-played: The power of {bird} works only during a play.
eggs-short:
  one: Column {column} costs {n} egg; you have {have}.
  other: Column {column} costs {n} eggs; you have {have}.
food-short:
  usual: Even at two for one it takes {n} food; you have {have}.
  nothing: You have no food to pay for {bird}.
payment-not-held: That takes {food}; you have {have}.
payment-wrong:
  usual: "{foods} is not a way to pay for {bird}."
  nothing: "{bird} is not free."
nothing-to-ignore: That is no part of the cost of {bird}.
space-taken: "{space} is taken by {player}."
space-region: "{space} lies in {region}; your bird is in {habitat}."
space-nest:
  usual: "{space} needs a {symbol}; your bird has a {nest}."
  no-nest: "{space} needs a {symbol}; your bird has no nest."
space-food:
  usual: "{space} needs {symbol}; your payment counts as {foods}."
  nothing: "{space} needs {symbol}; you paid no food."
space-waived: "{space} needs {symbol}, which you didn't have to pay."
space-wingspan: "{space} needs {symbol}; your bird spans {wingspan} cm."
space-beak: "{space} needs {symbol}; your bird has its {beak}."
space-beak-forward: "{space} needs a beak to one side, not forward."
no-reset-token: You have no token on the reset space.
reset-too-soon: A reset token works only from your next turn on.
reset-not-your-turn: A reset token works only in your own turn.
wrong-food: Only {foods} will do here, not {food}.
which-die: "Say which die gives {food}: {faces}."
no-such-die: No die shows {face}.
faces-differ: The dice show {n} different faces; a reroll needs 1.
reroll-too-late: You can reroll only before taking the first die.
no-reroll-for-supply: Food from the supply gives no reroll.
no-food:
  usual: You have no {food} in your supply.
  log: "{player} has no {food}."
only-nectar:
  usual: Nectar is no {food}, except in a bird's cost.
  log: "{player} has no {food}, and nectar is wild only in a bird's cost."
not-cached: No {food} is cached on {bird}.
same-food: You gave up {food}, so take another type.
not-rolled: None of the dice shows {food} for this power.
no-nest: "{bird} has no nest, so it holds no eggs."
nest-full: {one: "{bird} is full: its limit is {n} egg.", other: "{bird} is full: its limit is {n} eggs."}
far-over-limit: "{bird} is already {over} over its limit of {n}."
no-egg: "{bird} has no eggs."
bird-unfit: This power doesn't apply to {bird}.
had-its-share: "{bird} gets no more from this power."
paid-its-egg: "{bird} has already given its egg for this power."
row-has-eggs: There are eggs in {habitat} already.
not-in-tray: "{bird} is not in the tray."
deck-only: This card has to come from the deck.
not-smallest: "{card} is not the smallest bird in the tray."
no-discards: The discard pile is empty.
no-gap: The tray has no empty slot.
tray-only: This card has to come from the tray.
middle-only: Only the tray's middle card will do.
deck-empty: The deck and its discards are both empty.
tray-full: The tray is full; discard a card from it first.
cost-short:
  usual: The cost is {n}; you have {have} to pay with.
  log: The cost is {n}; {player} has {have} to pay with.
not-another-player: The card has to go to another player.
not-last-in-row: "{bird} is not the last bird in its row."
same-row: The bird is in {habitat} already.
wrong-color: "{bird} has no {color} power."
copy-loop: Choosing {bird} again would go round in a circle.
not-your-bonus: "{card} is not one of your bonus cards."
no-bonus-discards: No bonus card has been discarded.
already-kept: You have kept your one {food} already.
not-all-actions:
  usual: You took {n} of the 4 actions this round, not all.
  log: "{player} took {n} of the 4 actions this round, not all."
too-many-eggs:
  usual: It takes fewer than {n} eggs; you have {have}.
  log: It takes fewer than {n} eggs; {player} has {have}.
no-egg-laid-here: No egg was laid on this bird in this turn.
neighbor-lacks-food:
  usual: No neighbour has any {food} in their supply.
  left: The left neighbour's supply holds no {food}.
  right: The right neighbour's supply holds no {food}.
no-dice: There are no dice to roll.
no-cubes-counted: No other player has an action cube in that row.
nobody-counted: No mat has anything that this power counts.
nothing-counted: Nothing on the mat counts for this power.
not-gained-yet: No {food} has been gained in this turn.
nothing-gained-yet: No food has been gained in this turn.
taken-already: This power gives each food once, and gave {food}.
they-have-none: "{other} has no {food} to steal."
automa-has-nothing: The Automa's latest card shows no add-cube icon.
nothing-to-steal: No neighbour has any {food} to steal.

shared:
  none: none
  mode: {duet: duet, standard: standard play, flock: flock, solo: solo}
  cite:
    rule: "Rule {number}: {title}"
    house: "House reading {number}: {title}"
