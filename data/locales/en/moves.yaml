# A move as one would type it. The parser reads these too, so each starts with a fixed word.
command:
  play: play {what} in {where}
  gain_food: gain food
  lay_eggs: lay eggs
  draw_cards: draw cards
  pay: pay {what}
  pay_in_full: pay in full
  ignore_egg: ignore 1 egg
  ignore_food: ignore {what}
  place_reset: place on the reset space
  place: place on {what}
  reset_tray: reset the tray
  reset_feeder: reset the birdfeeder
  skip: skip
  end_turn: end the turn
  take_split: take {what} from the split die
  take: take {what}
  reroll: reroll the birdfeeder
  gain: gain {what}
  cache_split: cache {what} from the split die on {where}
  cache: cache {what} on {where}
  uncache: uncache {what}
  lay: lay an egg on {what}
  group: choose the {what} group of {where}
  draw_deck: draw from the deck
  draw: draw {what}
  refill: refill the tray
  tuck_deck: tuck a card from the deck under {what}
  tuck: tuck {what} under {where}
  discard_egg: discard an egg from {what}
  discard_food: discard {what}
  discard: discard {what}
  keep_food: keep {what}
  keep: keep {what}
  keep_bonus: keep {what}
  give: give {what} to {where}
  use: use {what}
  copy: copy {what}
  copy_bonus: copy {what}
  score: score {what}
  migrate: move {what} to {where}
  roll_again: roll again
  reroll_dice: reroll {what} of the dice
  start_with: start with {what}

sentence:
  play: "{player} plays {what} in {where}."
  gain_food: "{player} chooses to gain food."
  lay_eggs: "{player} chooses to lay eggs."
  draw_cards: "{player} chooses to draw cards."
  pay: "{player} pays {what}."
  pay_in_full: "{player} pays the full cost."
  ignore_egg: "{player} leaves 1 egg out of the cost."
  ignore_food: "{player} leaves {what} out of the cost."
  place_reset: "{player} places a token on the reset space."
  place: "{player} places a token on {what}."
  reset_tray: "{player} spends a reset token on the tray."
  reset_feeder: "{player} spends a reset token on the birdfeeder."
  skip: "{player} passes."
  end_turn: "{player} ends the turn."
  take_split: "{player} takes {what} from the split die."
  take: "{player} takes {what} from the birdfeeder."
  reroll: "{player} rerolls the birdfeeder."
  gain: "{player} gains {what} from the supply."
  cache_split: "{player} caches {what} from the split die on {where}."
  cache: "{player} caches {what} on {where}."
  uncache: "{player} takes {what} out of the cache."
  lay: "{player} lays an egg on {what}."
  group: "{player} chooses the {what} group of {where}."
  draw_deck: "{player} draws from the deck."
  draw: "{player} draws {what} from the tray."
  refill: "{player} refills the tray."
  tuck_deck: "{player} tucks a card from the deck under {what}."
  tuck: "{player} tucks {what} under {where}."
  discard_egg: "{player} discards an egg from {what}."
  discard_food: "{player} discards {what}."
  discard: "{player} discards {what}."
  keep_food: "{player} keeps {what}."
  keep: "{player} keeps {what}."
  keep_bonus: "{player} keeps {what}."
  give: "{player} gives {what} to {where}."
  use: "{player} uses {what}."
  copy: "{player} picks the power of {what}."
  copy_bonus: "{player} copies {what}."
  score: "{player} scores {what}."
  migrate: "{player} moves {what} to {where}."
  roll_again: "{player} rolls again."
  reroll_dice: "{player} rerolls {what} of the dice."
  start_with: "{player} lets {what} pick first."

# In an option list, under the prompt. A verb that has no label here shows its command. About 28 cells.
label:
  play: "{what}, {where}"
  pay: "{what}"
  place: "{what} {symbol}"
  place_reset: Reset space
  take: "{what}"
  take_split: "{what} (split die)"
  gain: "{what}"
  cache: "{what} on {where}"
  cache_split: "{what} (split) on {where}"
  uncache: Take the {what}
  lay: "{what}"
  group: "{where}, {what}"
  draw_deck: Top of the deck
  draw: "{what}"
  tuck_deck: Under {what}
  tuck: "{what} under {where}"
  discard_egg: "{what}"
  discard_food: "{what}"
  discard: "{what}"
  keep_food: "{what}"
  keep: "{what}"
  keep_bonus: "{what}"
  give: "{what} to {where}"
  use: "{what}"
  copy: "{what}"
  copy_bonus: "{what}"
  score: "{what}"
  migrate: "{where}"
  reroll_dice: {one: Reroll 1 die, other: "Reroll {n} dice"}
  start_with: "{what}"
# Where the prompt names the bird, row or player that the second slot holds.
plain:
  play: "{what}"
  cache: "{what}"
  cache_split: "{what} (split die)"
  tuck: "{what}"
  give: "{what}"
# Where a topic words a verb in its own way.
in:
  use: {use: Use it}
  hunt_on: {draw_deck: Turn over another card}
  cost_any: {discard_egg: "Egg from {what}"}
  either:
    cache: Cache {what}
    cache_split: Cache {what} (split die)
    tuck: Tuck {what}
    tuck_deck: Tuck from the deck
  tuck_deck: {tuck_deck: Tuck the top card}
skip:
  done: Done
  power: Don't use it
  share: No, thanks
  trade: No trade
  take: Take nothing
  gain: Take nothing
  lay: Lay no eggs
  draw: Draw nothing
  order: Use none of these
  reset_first: No, go on
  catch: Let it go
  cache_gained: Keep it in my supply
  roll_again: Stop and keep the catch
  hunt_on: Stop and tuck the catch
  reroll_dice: Keep these dice
  other: Skip
nothing: nothing
