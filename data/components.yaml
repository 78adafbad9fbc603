# The player mats, dice and foods, and which of them each card set is played with.

mats:
  classic:
    egg_costs: [0, 1, 1, 2, 2]  # by column
    # By the number of filled slots, from 0 to 5: the dice, eggs or cards of the action, and how often it allows its trade.
    rows:
      forest: {gains: [1, 1, 2, 2, 3, 3], trades: [0, 1, 0, 1, 0, 1]}
      grassland: {gains: [2, 2, 3, 3, 4, 4], trades: [0, 1, 0, 1, 0, 1]}
      wetland: {gains: [1, 1, 2, 2, 3, 3], trades: [0, 1, 0, 1, 0, 1]}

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
    mat: classic
    dice: oceania
    flock_dice: [oceania, oceania, classic, classic, classic]  # of each feeder, since one box has only five
    foods: [invertebrate, seed, fish, fruit, rodent, nectar]
    dealt_foods: [invertebrate, seed, fish, fruit, rodent]
