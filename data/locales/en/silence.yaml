# Why a power does nothing. `n` is the number of birds that the sentence is about.
pink: {one: "{birds} doesn't answer: {why}.", other: "{birds} don't answer: {why}."}
other: {one: "{birds} does nothing: {why}.", other: "{birds} do nothing: {why}."}
cited: "{sentence} ({rule})"
cause:
  spent: {one: "it was used since {player}'s last turn", other: "they were used since {player}'s last turn"}
  own_action: "a pink power answers only other players, and this was {player}'s own doing"
  partner: "{player} is the other active player"
  not_in_turn: a pink power answers only what a player does in their own turn
  own_turn: "a pink power doesn't work in {player}'s own turn"
  round_end: teal and yellow powers set off no pink ones
  food_not_action: food from a power or a bonus space is not the gain-food action
  eggs_not_action: an egg from a power or a bonus space is not the lay-eggs action
  rodent_not_action: this rodent doesn't come from the gain-food action itself
  played_into: playing a bird doesn't activate the row
  no_option: none of the options on the card is possible
  not_taken: "{player} didn't take the food on the card from the birdfeeder in this turn"
  not_on_mat: a power works only once its bird is played
  counts_double: its power is never used; it counts double for a goal that counts birds, and may place two duet tokens
  no_power: it has no power
moment:
  brown: "a brown power works only when {player} takes the action of its row"
  white: a white power works only right after its bird is played
  pink: "it works only {trigger}"
  teal: a teal power works only at the end of a round
  yellow: a yellow power works only at the end of the game
