endless_turn: "a turn doesn't end"

# The steps of a plan, which are joined by commas. Any other step is a move's command.
plan:
  action: "{action}: {things}"
  food: take {things}
  supply: take {things} from the supply
  eggs: lay {things}
  cards: draw {things}
  keep: keep {things}
  on_bird: "{n} on {bird}"
  eggs_on_bird: {one: "1 egg on {bird}", other: "{n} eggs on {bird}"}
  from_deck: "{n} from the deck"
  cards_from_deck: {one: 1 card from the deck, other: "{n} cards from the deck"}
  new_dice: take {n} of the new dice
  token: put your token on {space}
  with_token: token on {space}
  reset_space: put your token on the reset space
  bonus_card: keep the bonus card {card}
  times: {one: "{step}", other: "{step} ({n} times)"}
  for_new: {feeder: "{step} to reset the birdfeeder", tray: "{step} to reset the tray"}
  unused: don't use {birds}
  powers: use {birds}
  with_bonus_card: with the bonus card {card}
  give_bird: give {bird} to {player} ({habitat})
  hunt_on: turn over another card
  powers_only: choose {habitat} just to use {birds}
  next:
    usual: Next turn you can play {bird} in {habitat}
    first: On your first turn you can play {bird} in {habitat}
    by_power: Take {bird} with the power.
    token: with a token on {space}
    lacks: For {bird} you then still need {things}.

worth:
  ahead:
    zero: The next best is about as good.
    one: About 1 point more than the next best.
    other: About {n} points more than the next best.
  behind: {zero: about as good, one: 1 point less, other: "{n} points less"}

# What the review compares two moves by. Each follows a plus or a minus sign.
difference:
  birds: {one: 1 bird point, other: "{n} bird points"}
  bonus: {one: 1 bonus point, other: "{n} bonus points"}
  goals: {one: 1 goal point, other: "{n} goal points"}
  eggs: {one: 1 egg, other: "{n} eggs"}
  cached: "{n} cached food"
  tucked: {one: 1 tucked card, other: "{n} tucked cards"}
  map: "{n} in the largest group"
  nectar: {one: 1 nectar point, other: "{n} nectar points"}
  goal: "{n} for {goal}"
  brown: {one: 1 brown power, other: "{n} brown powers"}
  food: "{n} food"
  cards: {one: 1 card, other: "{n} cards"}
  reset: {one: 1 reset token, other: "{n} reset tokens"}
  rival_goals: {one: 1 goal point for a rival, other: "{n} goal points for a rival"}

# Reasons, which are joined by semicolons. {bird} is a short name of at most 12 cells.
hint:
  points: {one: "it scores 1 point", other: "it scores {n} points"}
  nothing_to_gain: there is nothing to gain from it now
  egg_points: {one: "the egg scores 1 point", other: "the eggs score {n} points"}
  card_points: {one: "{bird} is worth 1 point", other: "{bird} is worth {n} points"}
  bonus: "it counts for {card}"
  goal: "it counts for {goal}"
  this_goal: this round's goal
  later_goals: {one: "round {rounds}'s goal", other: "the goals of rounds {rounds}"}
  space:
    it: it
    joins: "{space} joins your groups into one of {n}"
    largest: "{space} grows your largest group to {n}"
    group: "{space} makes a group of {n}"
    goal: "{space} counts for {goal}"
    harmless: "{space} does this round's goal no harm"
    forest: "{space} gives a die"
    grassland: "{space} gives an egg"
    wetland: "{space} gives a card"
  row_grows: "the row then gives {gain}"
  for_free: it costs no food and no eggs
  no_eggs: it costs no eggs
  gain:
    food: {one: "1 die", other: "{n} dice"}
    eggs: {one: "1 egg", other: "{n} eggs"}
    cards: {one: "1 card", other: "{n} cards"}
  power:
    points: "its power can score"
    eggs: "its power can bring eggs"
    food: "its power can bring food"
    cards: "its power can bring cards"
  in_return: {points: "it earns points", eggs: "it earns eggs", food: "it earns food", cards: "it earns cards"}
  row_powers:
    points: "the powers can score"
    eggs: "the powers can bring eggs"
    food: "the powers can bring food"
    cards: "the powers can bring cards"
  more_choice: "you get more birds to choose from"
  empty_hand: "your hand is empty"
  weak_hand: "your hand has no strong bird"
  pays_for: "then you have the food for {bird}"
  still_pays_for: "it leaves the food for {bird}"
  eaten_by: "{bird} needs {food}"
  wild_nectar: nectar pays for any food
  nectar_scores: spent nectar counts for the row's majority
  nectar_spoils: the nectar would spoil
  spare_food: "two spare tokens can later replace a food that you lack"
  nobody_eats: "no card in your hand asks for it"
  costs: {zero: "it costs no food", one: "it costs 1 food", other: "it costs {n} food"}
  affordable: "you have its food"
  spare_card: "you can spare this card"
  no_own_card: "it costs you no card"
  earns_reward: "this bird earns the power's reward"
  room: {zero: "it fills the nest", one: "it leaves room for 1 more", other: "it leaves room for {n} more"}
  spare_egg: "no goal or bonus card will miss this egg"
  worth_now: {one: "it is worth 1 point now", other: "it is worth {n} points now"}
  in_hand:
    zero: no bird that you keep counts for the bonus card yet
    one: 1 bird that you keep counts for the bonus card
    other: "{n} birds that you keep count for the bonus card"
  expected: {one: "expect about 1 point from it", other: "expect about {n} points from it"}
  not_in_feeder: "no die shows the {food} that you need"
  new_dice: "you get five new dice to choose from"
  odds: "{percent}% to catch one more"
  prey: "{total} cm so far; it has to stay under {under}"
  verb:
    draw_deck: "an unseen card is a fair one on average"
    place_reset: "a reset token can renew the feeder or tray later"
    reset_tray: "you get three new cards to choose from"
    renew_tray: "you get three new cards to choose from, for free"
    end_turn: "you keep your reset token for later"
    ignore_egg: "it saves an egg, which is a point"
    ignore_food: "it saves a food token"
    reroll_dice: "another try at the dice that you need"
  skip:
    use: "you pay nothing and help nobody else"
    either: "you keep what it would cost"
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
