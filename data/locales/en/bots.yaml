endless_turn: "a turn doesn't end"

# Clauses, of which a hint joins as many as fit in 50 cells. {bird} is a short name of at most 12.
hint:
  both: "{first}; {second}"
  best: "nothing else promises more points"
  close: "nearly as good as the best option"
  behind: {one: "about 1 point behind the best option", other: "about {n} points behind the best option"}
  points: {one: "1 point", other: "{n} points"}
  bonus: "counts for {card}"
  goal: "counts for goal {round}"
  harmless: "no harm to this goal"
  row_grows: "the row then gives {gain}"
  sideways: sideways
  cover: on top of {bird}
  replace: in the place of {bird}
  for_free: it costs no food and no eggs
  no_eggs: it costs no eggs
  gain:
    food: {one: "1 die", other: "{n} dice"}
    eggs: {zero: "no room for eggs", one: "1 egg", other: "{n} eggs"}
    cards: {one: "1 card", other: "{n} cards"}
  power:
    points: "its power can score"
    eggs: "its power can bring eggs"
    food: "its power can bring food"
    cards: "its power can bring cards"
  in_return: {points: "earns points", eggs: "earns eggs", food: "earns food", cards: "earns cards"}
  brown: {one: "1 brown power", other: "{n} brown powers"}
  needs_food: "you lack food for {bird}"
  needs_eggs: {one: "playing {bird} takes 1 egg", other: "playing {bird} takes {n} eggs"}
  empty_hand: "your hand is empty"
  weak_hand: "no strong bird in your hand"
  pays_for: "then you have the food for {bird}"
  still_pays_for: "leaves the food for {bird}"
  eaten_by: "{bird} needs {food}"
  wild_nectar: nectar pays for any food
  nectar_scores: spent nectar counts for the row's majority
  nectar_spoils: the nectar would spoil
  spare_food: "for later: any two tokens pay for one food"
  nobody_eats: "no card in your hand asks for it"
  costs: {zero: "costs no food", one: "costs 1 food", other: "costs {n} food"}
  affordable: "you have its food"
  spare_card: "a card that you can spare"
  no_own_card: "costs you no card"
  earns_reward: "this bird earns the power's reward"
  room: {zero: "fills the nest", one: "leaves room for 1 more", other: "leaves room for {n} more"}
  spare_egg: "no goal or bonus card will miss this egg"
  group: "your largest group grows to {n}"
  space: {forest: "gives a die", grassland: "gives an egg", wetland: "gives a card"}
  worth_now: {one: "worth 1 point now", other: "worth {n} points now"}
  in_hand: {zero: "fits no card in hand", one: "fits 1 card in hand", other: "fits {n} cards in hand"}
  expected: {one: "expect about 1 point", other: "expect about {n} points"}
  not_in_feeder: "you need {food}, and no die shows it"
  new_dice: "five new dice to choose from"
  odds: "{percent}% to catch one more"
  prey: "{total} cm so far; it has to stay under {under}"
  verb:
    draw_deck: "an unseen card, on average a fair one"
    place_reset: "lets you renew the feeder or tray later"
    reset_tray: "three new cards to choose from"
    renew_tray: "three new cards to choose from, for free"
    end_turn: "keeps your reset token for later"
    ignore_egg: "saves an egg, which is a point"
    ignore_food: "saves a food token"
    reroll_dice: "another try at the dice that you need"
  skip:
    cost_food: "you keep your food"
    cost_egg: "you keep your eggs, a point each"
    cost_card: "you keep your cards"
    cost_any: "you keep what you have"
    tuck_hand: "you keep your cards to play them"
    give: "you keep your cards and help nobody"
    cache_own: "you keep the food to play birds"
    cache_gained: "you keep the food to play birds"
    uncache: "cached food is a point"
    roll_again: "you keep what you have caught"
    hunt_on: "you keep what you have caught"
    give_bird: "you keep the bird and what is on it"
