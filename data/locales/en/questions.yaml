# By topic. A topic has one text, or a `usual` one and others for the cases that text/questions.py names.
prompt:
  action: "{player}, what do you do this turn?"
  keep_five:
    usual: "{player}, keep {n} of these birds and foods. Which ones?"
    more: {one: "{player}, keep 1 more bird or food. Which one?", other: "{player}, keep {n} more birds or foods. Which ones?"}
  keep_bonus: "{player}, which bonus card do you keep?"
  ignore: "{player}, what do you leave out of the cost of {bird}?"
  pay_eggs:
    one: "{player}, pay 1 egg to play {bird}. From which bird?"
    other: "{player}, pay {n} eggs to play {bird}. From which birds?"
  pay: "{player}, which food do you pay for {bird}?"
  place: "{player}, where does your duet token go?"
  end_turn: "{player}, end your turn, or spend a reset token first?"
  reset_first: "{player}, spend a reset token before {other} picks?"
  discard_owed:
    one: "{player}, you owe a card at the end of your turn. Which one goes?"
    other: "{player}, you owe {n} cards at the end of your turn. Which ones go?"
  order: "{player}, which power do you use next?"
  use:
    usual: "{player}, do you use the power of {power}?"
    share: "{player}, do you take part in the power of {power}?"
  either: "{player}, {power} gives you a choice. What will it be?"
  cost_food:
    usual: "{player}, pay {food} to use {power}?"
    trade: "{player}, trade a food for one more egg?"
    more: "{player}, {power} still costs {food}. Which do you pay?"
  cost_egg:
    usual: {one: "{player}, pay an egg to use {power}? From which bird?", other: "{player}, pay {n} eggs to use {power}? From which birds?"}
    trade: "{player}, trade an egg for one more card? From which bird?"
    more: {one: "{player}, {power} costs 1 more egg. From which bird?", other: "{player}, {power} costs {n} more eggs. From which birds?"}
  cost_card:
    usual: {one: "{player}, discard a card to use {power}?", other: "{player}, discard {n} cards to use {power}?"}
    trade: "{player}, trade a card from your hand for one more die?"
    more: {one: "{player}, {power} costs 1 more card. Which one?", other: "{player}, {power} costs {n} more cards. Which ones?"}
  cost_any:
    usual: {one: "{player}, pay a food, egg or card to use {power}?", other: "{player}, pay any {n} foods, eggs or cards to use {power}?"}
    more: {one: "{player}, {power} costs 1 more food, egg or card. Which?", other: "{player}, {power} costs {n} more foods, eggs or cards. Which?"}
  swap_in: "{player}, which food do you take in exchange?"
  cache_gained: "{player}, {power} lets you cache the food just gained. Will you?"
  catch: "{player}, {power} made a catch. What do you cache?"
  tuck_hand:
    must: {one: "{player}, you must tuck a card for {power}. Which one?", other: "{player}, you must tuck {n} cards for {power}. Which ones?"}
  sift_keep:
    one: "{player}, {power}: which card do you keep?"
    other: "{player}, {power}: which {n} cards do you keep?"
  sift_tuck:
    one: "{player}, which of these cards do you tuck under {power}?"
    other: "{player}, which {n} of these cards do you tuck under {power}?"
  sift_give:
    one: "{player}, {power}: which card do you give away?"
    other: "{player}, {power}: which {n} cards do you give away?"
  draft: "{player}, {power} passes these cards round. Which do you keep?"
  clear_tray:
    usual: "{player}, {power} lets you replace tray cards. Which ones?"
    more: "{player}, discard another card from the tray, or refill it?"
  migrate: "{player}, {power} may move. To which habitat?"
  give_bird: "{player}, pass {power} to {other}? Into which habitat?"
  copy: "{player}, whose power does {power} copy?"
  repeat: "{player}, whose power does {power} repeat?"
  start_with: "{player}, {power} gives everyone a pick. Who starts?"
  roll_again: "{player}, {power} has caught {caught}. Risk it for more, at {percent}%?"
  hunt_on: "{player}, {power} is at {total} cm and must stay under {under}. Hunt on?"
  reroll_dice: "{player}, {power} needs {need} × {food} and has {have}. Reroll any?"

# The other topics are gains: `offer` says who gives it, `gain` what it is, and `ask` what is to choose.
offer:
  action: "{player}, you may {gain}. {ask}"
  trade: "{player}, your trade lets you {gain}. {ask}"
  map: "{player}, the bonus space lets you {gain}. {ask}"
  power: "{player}, {power} lets you {gain}. {ask}"
  share: "{player}, {power} lets you {gain}. {ask}"
gain:
  take:
    usual: {one: take a die, other: "take {n} dice"}
    more: {one: take 1 more die, other: "take {n} more dice"}
    all: take all dice of its food
  gain: {usual: "gain {food}", more: "gain {food} more"}
  cache: {usual: "cache {food}", more: "cache {food} more"}
  cache_own: {usual: "cache {food} of your own", more: "cache {food} more"}
  cache_die: {one: cache a die, other: "cache {n} dice"}
  uncache: take {food} from its cache
  swap_out: swap a food
  lay:
    usual: {one: lay an egg, other: "lay {n} eggs"}
    more: {one: lay 1 more egg, other: "lay {n} more eggs"}
  group: lay eggs on a group
  draw:
    usual: {one: draw a card, other: "draw {n} cards"}
    more: {one: draw 1 more card, other: "draw {n} more cards"}
  tuck_hand:
    usual: {one: tuck a card, other: "tuck up to {n} cards"}
    more: {one: tuck 1 more card, other: "tuck {n} more cards"}
  tuck_deck: {one: tuck a deck card, other: "tuck {n} deck cards"}
  tuck_tray: {one: tuck a tray card, other: "tuck {n} tray cards"}
  give: give a card away
  play_another: play a bird in {habitat}
  score_bonus: score a bonus card
  copy_bonus: copy a bonus card
ask:
  take: &which {one: "Which one?", other: "Which ones?"}
  gain: {usual: "Which?", one_food: "Will you?"}
  cache: &cache
    {usual: "Which?", birds: "On which bird?", one_food: "Will you?"}
  cache_own: *cache
  cache_die: *which
  uncache: Will you?
  swap_out: Which do you give up?
  lay: {one: "On which bird?", other: "On which birds?"}
  group: Which one?
  draw: {usual: *which, deck: "Will you?"}
  tuck_hand: *which
  tuck_deck: {usual: "Will you?", birds: "Under which bird?"}
  tuck_tray: *which
  give: Which one?
  play_another: Which?
  score_bonus: Which one?
  copy_bonus: Which one?

any_food: {one: 1 food, other: "{n} food"}
one_of: 1 {foods}
copying: "{power} (as {copied})"

# For the help key: the topic's text, then one on what caused the question.
help:
  action: >-
    Each turn you take one action: play a bird from your hand, gain food in the forest, lay eggs in the grassland
    or draw cards in the wetland. The more birds a row holds, the more its action gives, and you then use that
    row's brown powers from right to left.
  keep_five: >-
    You were dealt five birds and one of each food, and you keep five of those ten, in any mix. Two or three
    cheap birds and the food to play them make a good start.
  keep_bonus: >-
    A bonus card pays points at the end of the game for what it counts, and the others don't get to see it.
    You keep one of these, and the rest are discarded.
  ignore: >-
    The power that plays {bird} lets you leave one thing out of its cost. Food that you leave out matches no
    space on the duet map.
  pay_eggs: >-
    A bird costs 1 egg in columns 2 and 3, and 2 eggs in columns 4 and 5. They may come from any of your birds,
    and each was worth a point.
  pay:
    usual: >-
      You pay for {bird} from your own supply, and any two tokens may stand in for one food. Your duet token may
      then go on a food that you paid for. Two tokens paid as one count as the food that they replace.
    no_map: >-
      You pay for {bird} from your own supply; cached food can't be used. Any two tokens may stand in for one food.
  place: >-
    The token goes on a free space in {habitat} that shows the nest, wingspan or beak of {bird}, or a food that
    you paid for it. Tokens count for the goals, and each one in your largest linked group is a point. A token on
    the reset space counts for nothing, but renews the tray or the birdfeeder in a later turn.
  end_turn: >-
    Your action is done, but you still have a token on the reset space. You may spend it now to renew the tray or
    roll the birdfeeder, or keep it for a later turn.
  reset_first: >-
    It is your turn, so you may still spend a token from the reset space. Doing so now changes what {other} is
    about to pick from.
  discard_owed: >-
    A power gave you cards in this turn, at the price of a discard when it ends. Any card from your hand will do.
  order: >-
    Several of your powers work now, and you choose their order. One may gain what another needs, and you may
    leave any of them unused.
  use: The card says what the power does. Once you begin, you have to pay any cost that it names.
  either: You get just one of these things. Eggs, cached food and tucked cards are a point each.
  take: >-
    Each die that you take from the birdfeeder gives one food; the split face gives an invertebrate or a seed.
    If all its dice show one face, you may roll all five again first.
  gain: This food comes from the general supply, so the birdfeeder stays as it is. It goes into your own supply.
  cache: Cached food lies on a bird and is worth a point. It comes from the general supply, and can't be spent.
  cache_own: This food goes from your own supply onto a bird. There it is worth a point, but can't be spent.
  cache_die: >-
    You take a die from the birdfeeder and its food goes onto a bird, where it is worth a point. If all dice
    show one face, you may roll all five again first.
  cache_gained: On the bird, the food is worth a point but can't be spent. In your supply, it can pay for birds.
  uncache: The food goes from the bird into your supply. You can spend it there, but it is no longer a point.
  swap_out: You give up one food from your supply. Then you take one of another type.
  swap_in: You gave up one food. Take any other type from the general supply.
  lay: >-
    Each egg is a point, and pays for birds in later columns. A bird holds no more than its egg limit, and eggs
    that don't fit are lost.
  group: >-
    A group is birds with one nest type that adjoin in a row or a column; a star nest fits any type. Each bird
    in the group that has room gets an egg.
  draw:
    usual: >-
      You draw one card at a time: a face-up one from the tray, or the unseen top of the deck. The tray is
      refilled only when your turn ends.
    deck: These cards have to come from the top of the deck. You may draw fewer than you are due.
    tray: These cards have to come from the tray. It is refilled only when the turn ends.
  tuck_hand: A tucked card leaves your hand and lies face down under a bird. It is worth a point, and can't be played.
  tuck_deck: The deck's top card goes face down under a bird. It is worth a point and costs you nothing.
  tuck_tray: A card from the tray goes face down under a bird. It is worth a point, and nobody can draw it any more.
  give: The card goes from your hand into another player's. They can't refuse it.
  clear_tray: >-
    Discard tray cards one at a time, and refill the tray when you have done. The card says which kind of
    discard earns a reward.
  cost_food:
    usual: You get the power's reward only if you pay in full. Cached food and two for one can't be used.
    trade: With one, three or five birds in the grassland, you may pay any food for one more egg. You may do so once.
  cost_egg:
    usual: You get the power's reward only if you pay in full. Each egg that you pay was worth a point.
    trade: With one, three or five birds in the wetland, you may pay an egg for one more card. You may do so once.
  cost_card:
    usual: You get the power's reward only if you pay in full. Discarded cards lie face up for all to see.
    trade: With one, three or five birds in the forest, you may discard a card for one more die. You may do so once.
  cost_any: You may pay with food, eggs and cards in any mix. You get the power's reward only if you pay in full.
  sift_keep: These are the cards that you just drew. What you keep goes into your hand.
  sift_tuck: These are the cards that you just drew. What you tuck lies face down under the bird, for a point each.
  sift_give: These are the cards that you just drew. What you give away goes into another player's hand.
  draft: Each player in turn keeps one of these cards and passes the rest on. The bird's owner gets the last one.
  play_another: >-
    The extra bird takes no turn, but you pay its food and the eggs for its column. It has to go into {habitat}.
  migrate: >-
    The bird moves with everything on it, to the first free column of another habitat where it can live. That
    costs no eggs and places no token.
  give_bird: The bird goes onto the mat of {other}, who can't refuse it. Its eggs, cached food and tucked cards are lost.
  copy: The power that you choose works as if it were printed on your bird. The other bird isn't affected.
  repeat: The bird that you choose uses its own power again. Any eggs, caches and cards go on that bird.
  score_bonus: >-
    You show one of your bonus cards and count it as it stands now. You may cache a food for each of its points.
  copy_bonus: >-
    You choose one of these bonus cards and score it as if it were yours. It counts your own birds, and its
    owner loses nothing.
  start_with: The players take their share one after the other, clockwise. The first has the widest choice.
  catch: The dice show food that the bird can catch. You may cache one such food on it, for a point.
  roll_again: >-
    Another roll has a chance of {percent}% to catch one more. If it misses, you lose all that the bird caught
    this time.
  hunt_on: >-
    The wingspans turned over add up to {total} cm. If you stop, you tuck them all; if another card takes the sum
    to {under} cm or more, you lose them all.
  reroll_dice: >-
    You need {need} dice that show {food}, and you have {have}. A reroll takes the other dice first.
because:
  action: This is your row's gain, and you may take less.
  trade: This is what your trade bought.
  map: Your token landed on a bonus space.
  power: This is the power of {power}.
  copied: This is a copied power, used by {power}.
  share: This is your share in another player's {power}.
