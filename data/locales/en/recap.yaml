# A turn in brief. Each clause follows a player's name, and stands under its kind in text/recap_clauses.py.
play: played {birds}
on_space: "{bird} on {space}"
in_habitat: "{bird} in {habitat}"
on_reset: "{bird}, token on the reset space"
placed: {sideways: "{bird} sideways", cover: "{bird} over {old}", replace: "{bird} in place of {old}"}
reset_space: the reset space
place: put a token on {spaces}
gain: took {foods}
lay: laid {eggs}
draw: {one: drew a card, other: "drew {n} cards"}
draw_named: drew {cards}
from_deck: "{n} from the deck"
keep: {one: kept 1 card, other: "kept {n} cards"}
tuck: {one: tucked a card, other: "tucked {n} cards"}
catch: {one: caught a bird, other: "caught {n} birds"}
miss: {one: missed a catch, other: "missed {n} catches"}
miss_bird: missed {bird} ({n} cm)
miss_roll: missed with {dice}
see_log: "l: what happened"
lose_catch: gambled away {foods}
cache: cached {foods}
uncache: took back {foods}
steal: stole {foods} from {player}
give_food: gave {foods} to {player}
remove_die: {one: removed a die, other: "removed {n} dice"}
give: {one: "gave {player} a card", other: "gave {player} {n} cards"}
give_bird: gave {bird} to {player}
migrate: moved {bird} to {habitat}
copy: copied {birds}
repeat: repeated {birds}
keep_bonus: {one: got a bonus card, other: "got {n} bonus cards"}
discard_bonus: {one: discarded a bonus card, other: "discarded {n} bonus cards"}
score_bonus: {one: showed a bonus card worth 1 point, other: "showed a bonus card worth {n} points"}
copy_bonus: {one: copied a bonus card, other: "copied {n} bonus cards"}
reset_tray: renewed the tray
reset_feeder: reset the birdfeeder
discard_tray: {one: discarded a tray card, other: "discarded {n} tray cards"}
discard: {one: discarded a card, other: "discarded {n} cards"}
pay: paid {things}
held_back: got a share for later
goal: {one: scored 1 for the goal, other: "scored {n} for the goal"}
automa_keeps: kept {birds}
automa_face_down: {one: took a card face down, other: "took {n} cards face down"}
automa_eggs: got {eggs}
automa_dice: {one: "removed a {face} die", other: "removed {n} {face} dice"}
automa_caches: {one: got a cache token, other: "got {n} cache tokens"}
automa_cubes: {one: has 1 cube on the goal, other: "has {n} cubes on the goal"}
# An action that has given nothing, or nothing yet.
chose: {play: chose to play a bird, food: took no food, eggs: laid no eggs, cards: drew no cards}
alike: "{player} {text}, as did {others}"
more: "{text} (+{n} more)"
