# All the words of each move in engine/moves.py. {what} is the move's first field, and {where} its second.
# {face} is the face of a die.
#
# command      as one would type it. The parser reads it too, so it starts with a fixed word.
# also         other wordings for the parser, parted by semicolons. `(a|b|)` stands for a, b or nothing.
# sentence     that a player makes the move
# label        in a list of options, in about 28 cells. A move without one shows its command.
# short_label  the same, where the prompt names {where} already

play:
  command: play {what} in {where}
  also: play {what} (in|into|on|to) {where}
  sentence: "{player} plays {what} in {where}."
  label: "{what}, {where}"
  short_label: "{what}"

gain_food:
  command: gain food
  also: (gain|get|take) (food|foods)
  sentence: "{player} chooses to gain food."

lay_eggs:
  command: lay eggs
  also: lay egg
  sentence: "{player} chooses to lay eggs."

draw_cards:
  command: draw cards
  also: draw (bird|) (card|cards)
  sentence: "{player} chooses to draw cards."

pay:
  command: pay {what}
  also: pay with {what}
  sentence: "{player} pays {what}."
  label: "{what}"

as_usual:
  command: as usual
  also: upright
  sentence: "{player} plays the bird as usual."
  label: As usual

sideways:
  command: sideways
  also: turn (it|) sideways
  sentence: "{player} lays the bird sideways."
  label: Sideways

cover:
  command: cover {what}
  also: on top of {what}
  sentence: "{player} plays the bird on top of {what}."
  label: On top of {what}

replace:
  command: replace {what}
  sentence: "{player} plays the bird in the place of {what}."

pay_in_full:
  command: pay in full
  also: pay (the|) full cost
  sentence: "{player} pays the full cost."

ignore_egg:
  command: ignore 1 egg
  also: ignore (an|one|1|) egg
  sentence: "{player} leaves 1 egg out of the cost."

ignore_food:
  command: ignore {what}
  sentence: "{player} leaves {what} out of the cost."

place_reset:
  command: place on the reset space
  also: (place|put) (a|) (duet|) (token|) (on|) (the|) reset (space|)
  sentence: "{player} places a token on the reset space."
  label: Reset space

place:
  command: place on {what}
  also: (place|put) (a|) (duet|) (token|) (on|) {what}
  sentence: "{player} places a token on {what}."
  label: "{what} {symbol}"

reset_tray:
  command: reset the tray
  also: reset (the|) (bird|) tray
  sentence: "{player} spends a reset token on the tray."

reset_feeder:
  command: reset the birdfeeder
  also: reset (the|) (feeder|birdfeeder|bird feeder)
  sentence: "{player} spends a reset token on the birdfeeder."

skip:
  command: skip
  also: pass; decline; done; stop; no
  sentence: "{player} passes."
  label: {done: Done, power: Don't use it, share: "No, thanks", reset: No reset, trade: No trade, usual: Skip,
    rest_in_food: Pay the rest in food}

end_turn:
  command: end the turn
  also: end (the|my|) turn
  sentence: "{player} ends the turn."

take_split:
  command: take {what} from the {face} die
  also: take {what} from (the|a|) {face} (die|face|)
  sentence: "{player} takes {what} from the {face} die."
  label: "{what} ({face} die)"

take:
  command: take {what}
  also: take {what} from (the|) (feeder|birdfeeder)
  sentence: "{player} takes {what} from the birdfeeder."
  label: "{what}"

reroll:
  command: reroll the birdfeeder
  also: reroll (the|) (feeder|birdfeeder|bird feeder); reroll
  sentence: "{player} rerolls the birdfeeder."

gain:
  command: gain {what}
  also: (gain|take) {what} from (the|) supply
  sentence: "{player} gains {what} from the supply."
  label: "{what}"

cache_split:
  command: cache {what} from the {face} die on {where}
  also: cache {what} from (the|a|) {face} (die|face|) on {where}
  sentence: "{player} caches {what} from the {face} die on {where}."
  label: "{what} ({face}) on {where}"
  short_label: "{what} ({face} die)"

cache:
  command: cache {what} on {where}
  also: cache {what} onto {where}
  sentence: "{player} caches {what} on {where}."
  label: "{what} on {where}"
  short_label: "{what}"

uncache:
  command: uncache {what}
  sentence: "{player} takes {what} out of the cache."
  label: Take the {what}

steal:
  command: steal {what} from {where}
  sentence: "{player} steals {what} from {where}."
  label: "{what} from {where}"

give_food:
  command: give {what} to {where}
  sentence: "{player} gives {what} to {where}."
  label: "{what} to {where}"

remove_die:
  command: remove the {face} die
  also: remove (the|a|) {face} (die|) (from the feeder|from the birdfeeder|)
  sentence: "{player} removes a die with {face} from the birdfeeder."
  label: "{face}"

lay:
  command: lay an egg on {what}
  also: lay (an|one|1|) egg (on|onto) {what}
  sentence: "{player} lays an egg on {what}."
  label: "{what}"

group:
  command: choose the {what} group of {where}
  also: choose {what} group (of|with) {where}
  sentence: "{player} chooses the {what} group of {where}."
  label: "{where}, {what}"

draw_deck:
  command: draw from the deck
  also: draw (a card|one card|1 card|card|) from (the|) deck; draw deck
  sentence: "{player} draws from the deck."
  label: Top of the deck

draw:
  command: draw {what}
  also: draw {what} from (the|) tray
  sentence: "{player} draws {what} from the tray."
  label: "{what}"

renew_tray:
  command: renew the tray
  also: renew (the|) tray
  sentence: "{player} resets the tray."
  label: Reset for free

refill:
  command: refill the tray
  also: refill (the|) tray; refill
  sentence: "{player} refills the tray."

tuck_deck:
  command: tuck a card from the deck under {what}
  also: tuck (a card|one card|1 card|card|) from (the|) deck (under|behind) {what}
  sentence: "{player} tucks a card from the deck under {what}."
  label: Under {what}

tuck:
  command: tuck {what} under {where}
  also: tuck {what} behind {where}
  sentence: "{player} tucks {what} under {where}."
  label: "{what} under {where}"
  short_label: "{what}"

discard_egg:
  command: discard an egg from {what}
  also: (discard|pay|remove) (an|one|1|) egg from {what}
  sentence: "{player} discards an egg from {what}."
  label: "{what}"

discard_food:
  command: discard {what}
  also: hand in {what}
  sentence: "{player} discards {what}."
  label: "{what}"

discard:
  command: discard {what}
  sentence: "{player} discards {what}."
  label: "{what}"

keep_food:
  command: keep {what}
  sentence: "{player} keeps {what}."
  label: "{what}"

keep:
  command: keep {what}
  sentence: "{player} keeps {what}."
  label: "{what}"

keep_bonus:
  command: keep {what}
  sentence: "{player} keeps {what}."
  label: "{what}"

give:
  command: give {what} to {where}
  sentence: "{player} gives {what} to {where}."
  label: "{what} to {where}"
  short_label: "{what}"

use:
  command: use {what}
  also: activate {what}
  sentence: "{player} uses {what}."
  label: "{what}"

copy:
  command: copy {what}
  also: repeat {what}
  sentence: "{player} picks the power of {what}."
  label: "{what}"

copy_bonus:
  command: copy {what}
  sentence: "{player} copies {what}."
  label: "{what}"

discard_bonus:
  command: discard {what}
  sentence: "{player} discards {what}."
  label: "{what}"

score:
  command: score {what}
  sentence: "{player} scores {what}."
  label: "{what}"

migrate:
  command: move {what} to {where}
  also: move {what} into {where}
  sentence: "{player} moves {what} to {where}."
  label: "{where}"

roll_again:
  command: roll again
  sentence: "{player} rolls again."

reroll_dice:
  command: reroll {what} of the dice
  also: reroll {what} (die|dice)
  sentence: "{player} rerolls {what} of the dice."
  label: {one: Reroll 1 die, other: "Reroll {n} dice"}

player:
  command: choose {what}
  also: (choose|pick) player {what}
  sentence: "{player} chooses {what}."
  label: "{what}"

start_with:
  command: start with {what}
  sentence: "{player} lets {what} pick first."
  label: "{what}"

shared:
  split: {sentence: split, label: split}
  nothing: nothing
