# The player mats, dice and foods, and which of them each card set is played with.

mats:
  classic:
    egg_costs: [0, 1, 1, 2, 2]  # by column
    # By the number of filled slots, from 0 to 5: the dice, eggs or cards of the action, and how often it allows its trade.
    rows:
      forest: {gains: [1, 1, 2, 2, 3, 3], trades: [0, 1, 0, 1, 0, 1]}
      grassland: {gains: [2, 2, 3, 3, 4, 4], trades: [0, 1, 0, 1, 0, 1]}
      wetland: {gains: [1, 1, 2, 2, 3, 3], trades: [0, 1, 0, 1, 0, 1]}
  oceania:
    egg_costs: [0, 1, 1, 2, 2]
    # `also` is a second way to pay for the trade. `resets` lists the numbers of filled slots with which any food buys
    # a new feeder or tray.
    rows:
      forest: {gains: [1, 2, 2, 2, 3, 4], trades: [1, 0, 1, 1, 1, 0], resets: [1, 3]}
      grassland: {gains: [1, 2, 2, 2, 3, 4], trades: [1, 0, 1, 2, 1, 0], also: card}
      wetland: {gains: [1, 2, 2, 2, 3, 4], trades: [1, 0, 1, 1, 1, 0], also: nectar, resets: [1, 3]}

# The faces of each die. Their order decides what a seed rolls.
dice:
  classic: [invertebrate, seed, fish, fruit, rodent, invertebrate/seed]
  oceania: [invertebrate, seed/nectar, fish, fruit/nectar, rodent, invertebrate/seed]

# A mix of sets has the foods of all of them, and the mat and dice of the one that is listed last.
sets:
  base:
    mat: classic
    dice: classic
    foods: [invertebrate, seed, fish, fruit, rodent]
    dealt_foods: [invertebrate, seed, fish, fruit, rodent]
  asia:
    mat: classic
    dice: classic
    foods: [invertebrate, seed, fish, fruit, rodent]
    dealt_foods: [invertebrate, seed, fish, fruit, rodent]
  europe:
    mat: classic
    dice: classic
    foods: [invertebrate, seed, fish, fruit, rodent]
    dealt_foods: [invertebrate, seed, fish, fruit, rodent]
  oceania:
    mat: oceania
    dice: oceania
    flock_dice: [oceania, oceania, classic, classic, classic]  # of each feeder, since one box has only five
    foods: [invertebrate, seed, fish, fruit, rodent, nectar]
    dealt_foods: [invertebrate, seed, fish, fruit, rodent]
    starting_foods: [nectar]  # besides what a player keeps
    nectar_points: [5, 2]  # in each row, by place
