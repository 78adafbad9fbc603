# The log. An event of engine/events.py stands under its kind: in `phrase` if it is part of a sentence, or else in `line`.
sentence: "{player} {phrases}."
caused: "{cause}: {sentence}"
cause: {trade: Trade, map: Bonus space}
cited: "{rule}."

# What a player did, by the event's kind. Up to three follow one name in `sentence`.
phrase:
  play: plays {bird} in {habitat}
  sideways: lays {bird} sideways
  cover: covers {bird}
  replace: replaces {bird}
  ignore: leaves {what} out of the cost
  pay: pays {foods}
  place: places a token on {space} ({symbol})
  place_reset: places a token on the reset space
  reroll: rerolls the dice
  renew_feeder: resets the birdfeeder
  gain:
    feeder: takes {things} from the birdfeeder
    supply: gains {things}
  cache: caches {things}
  uncache: takes {food} from the cache
  count:
    birds: {one: "counts {n} bird on {player}'s mat", other: "counts {n} birds on {player}'s mat"}
    eggs: {one: "counts {n} egg on {player}'s mat", other: "counts {n} eggs on {player}'s mat"}
    empty_slots: {one: "counts {n} empty slot on {player}'s mat", other: "counts {n} empty slots on {player}'s mat"}
    cubes: {one: "counts {n} action cube on {player}'s mat", other: "counts {n} action cubes on {player}'s mat"}
  steal: steals {food} from {player}
  steal_later: will steal {food} from {player} once that player's turn is done
  give_food: gives {gifts}
  remove_die: removes a die with {face} from the birdfeeder
  lay: lays {things}
  lay_here: lays {things} on it
  draw: draws {things}
  keep: keeps {things}
  tuck: tucks {things}
  give: {seen: "gives {card} to {player}", unseen: "gives a card to {player}"}
  discard: discards {things}
  choose_refill: refills the tray
  set_aside: {one: sets it aside, other: sets them aside}
  renew_tray: resets the tray
  discard_tray: discards {things} from the tray
  discard_food: pays {things}
  spend_cache: takes {things} for that
  discard_egg: pays {things}
  migrate: moves it to {habitat}
  give_bird: passes it to {player}, who gets it in {habitat}
  copy: copies {model}
  repeat: repeats the power of {model}
  draw_bonus: {one: draws 1 bonus card, other: "draws {n} bonus cards"}
  keep_bonus:
    seen: {one: "keeps the bonus card {cards}", other: "keeps the bonus cards {cards}"}
    unseen: {one: keeps a bonus card, other: "keeps {n} bonus cards"}
  search_bonus: {one: takes the only discarded bonus card, other: "looks through {n} discarded bonus cards"}
  discard_bonus:
    seen: {one: "discards the bonus card {cards}", other: "discards the bonus cards {cards}"}
    unseen: {one: discards a bonus card, other: "discards {n} bonus cards"}
  score_bonus: {one: "shows {card} (1 point)", other: "shows {card} ({n} points)"}
  replace_bonus: {seen: "swaps {old} for {card}", unseen: "swaps {old} for a new bonus card"}
  copy_bonus: {seen: "copies the bonus card {card}", unseen: copies a bonus card}
  roll: {hit: "rolls a hit ({faces})", miss: "rolls a miss ({faces})", sure: "rolls {faces}"}
  lose_catch: loses the catch of {foods}
  hunt:
    hit: catches {prey}
    miss: turns over {card}, but {wingspan} cm is not under {under}
    miss_sum: turns over {prey}, but {total} cm in all is not under {under}
  hunt_kind:
    hit: catches {card}
    miss: turns over {card}, which is not its prey
    too_small: turns over {card}, but {wingspan} cm is not over {over}
  hunt_food:
    hit: turns over {cards}
    miss: turns over {cards}, but no cost shows {food}
  automa_card: "turns over card {name}: {action}"
  automa_face_down: takes a card from the deck face down
  automa_keeps: keeps {cards} face up for its bonus card
  automa_eggs: {one: gains 1 egg, other: "gains {n} eggs"}
  automa_dice: {one: "takes 1 {face} die out of the birdfeeder", other: "takes {n} {face} dice out of the birdfeeder"}
  automa_caches: {one: gets 1 cache token, other: "gets {n} cache tokens"}
  automa_cubes:
    add_cube: adds a cube to the goal (now {n})
    remove_cube: takes a cube off the goal if it can (now {n})

paying: "{play}, paying {costs}"
pairs: {one: "{play} (two foods stood in for one)", other: "{play} (two foods stood in for one, {n} times)"}
waived: "{play} ({what} waived)"
as_model: "{play} (copying {model})"
placed:
  sideways: "{play}, sideways"
  cover: "{play}, on top of {bird}"
  replace: "{play}, in the place of {bird}"
  losing: "{play} (losing {things})"
  tucked: {one: 1 tucked card, other: "{n} tucked cards"}
gift: "{things} to {player}"
prey: "{card} ({wingspan} cm)"
flightless_prey: "{card} (flightless)"
column: "{habitat} (column {column})"
eggs: {one: 1 egg, other: "{n} eggs"}
cards: {one: 1 card, other: "{n} cards"}
birds: {one: 1 bird, other: "{n} birds"}
"on": "{things} on {bird}"
from: "{things} from {bird}"
under: "{things} under {bird}"
source:
  deck: "{things} from the deck"
  tray: "{things} from the tray"
  hand: "{things} from their hand"
  discards: "{things} from the discards"
  drawn: "{things}"
  mat: "{things} from their mat"
  prey: the catch
cached:
  supply: "{things}"
  own: "{things} from their supply"
  stolen: it
  feeder: "{things} from the birdfeeder"

# Events that are a line of their own.
line:
  round: "Round {round}: {n} turns each, {player} first"
  turn: {one: "{player}'s last turn of the round", other: "{player}'s turn ({n} left)"}
  reset_tray: "{player} spends a reset token to renew the tray."
  reset_feeder: "{player} spends a reset token to roll the birdfeeder."
  round_end: Round {round} ends.
  spoil: "{player} loses {n} nectar, which spoils."
  automa_nectar: >-
    {player} turns over {cards}, and now has {forest} nectar in the forest, {grassland} in the grassland and {wetland}
    in the wetland.
  game_over: The game is over.
  undo: "{player} takes back a move after something was revealed, by agreement."
  undo_choice: "What {player} chose is taken back, by agreement."
  redo: "What was taken back is put back."
  reshuffle: {one: The 1 discard becomes the new deck., other: "The {n} discards are shuffled into a new deck."}
  held_back: "{bird}: {player}'s share waits until their own turn is done."
  released: "{player} now gets what was held back."
  automa_pink: "{player}'s card shows the pink icon: unused pink powers may answer."
  refill: The tray is refilled with {cards}.
  feeder: "The birdfeeder is rolled: {faces}."
  deck_empty: The deck and its discards are empty, so no card comes.
  pink_unused: "{player} declines {bird}, which stays ready."
  discard_lapses: "{player} owes a discard, but has no cards."

chosen:
  food: "{player} chooses to gain food."
  eggs: "{player} chooses to lay eggs."
  cards: "{player} chooses to draw cards."
in_vain:
  food: "{player} chooses to gain food, but takes none."
  eggs: "{player} chooses to lay eggs, but lays none."
  cards: "{player} chooses to draw cards, but draws none."
used: "{player} uses {bird}."
kept: "{player} starts with {things}."
goal:
  counts: "Goal {round}, {goal}: {counts}."
  points: {one: "{player} scores 1 point.", other: "{player} scores {n} points."}
  no_points: Nobody scores.
  nothing: "Round {round} has no goal, so everyone keeps that cube."

no_effect: "{player} can't {task}."

automa_card: {alliance: Alliance, automubon: Automubon Society, raoutoma: RAOUtoma}
automa_action: {play_bird: play a bird, draw_cards: draw cards, lay_eggs: lay eggs, gain_food: gain food}
automa_no_match: No tray bird fits its bonus card, so {player} takes a card from the deck face down.
automa_token:
  goal: "{player} places a token on {space}: from {corner}, the first free space that helps with the goal."
  first: "{player} places a token on {space}: none helps with the goal, so it is the first free space from {corner}."
  wanted: "{player} places a token on {space}: from {corner}, the first free space with {symbols} in {region}."
  none: "{player} places no token: there is no free space with {symbols} in {region}."
  spent: "{player} has no tokens left to place."
corner: {top_left: the top left, top_right: the top right, bottom_left: the bottom left, bottom_right: the bottom right}
symbols: {nest: a nest, food: a food, other: a beak or wingspan}
