# All the words of each topic in engine/ids.py.
#
# prompt      the question in one line
# gain, ask   in place of `prompt`, for something that a row, a trade, a bonus space or a power may give: what it
#             is and what there is to choose. `shared.offer` puts them together.
# help        for the help key. A sentence from `shared.because` follows it.
# task        what the player does. It follows "you have to" and "can't".
# no_effect   why nothing could be done, for the log, where no single reason decides
# skip        the label of skipping, if those in moves.yaml won't serve
# label       the labels of moves that read differently under this question
#
# Each of the first four is one text, or a `usual` one and others for the cases that text/questions.py names.

action:
  prompt: "{player}, what do you do this turn?"
  help: >-
    Each turn you take one action: play a bird from your hand, gain food in the forest, lay eggs in the grassland or
    draw cards in the wetland. The more birds a row holds, the more its action gives, and you then use that row's
    brown powers from right to left.
  task: choose an action

keep_five:
  prompt:
    usual: "{player}, keep {n} of these birds and foods. Which ones?"
    more:
      one: "{player}, keep 1 more bird or food. Which one?"
      other: "{player}, keep {n} more birds or foods. Which ones?"
  help: >-
    You were dealt five birds and one of each food, and you keep five of those ten, in any mix. Two or three cheap
    birds and the food to play them make a good start.
  task: choose what to keep

keep_bonus:
  prompt:
    usual: {one: "{player}, which bonus card do you keep?", other: "{player}, which {n} bonus cards do you keep?"}
    more: "{player}, which other bonus card do you keep?"
  help: >-
    A bonus card pays points at the end of the game for what it counts, and the others don't get to see it. You keep
    {n} of these, and the rest are discarded.
  task: keep a bonus card

way:
  prompt: "{player}, how does {bird} go into {habitat}?"
  help: >-
    A white power lets you play {bird} in another way than usual. You choose now, before you pay, and the power does
    nothing later.
  task: choose how to play the bird

pay_cards:
  prompt:
    usual:
      one: "{player}, {bird}: pay a card for {food}?"
      other: "{player}, {bird}: a card for {food}? Up to {n}."
    more: "{player}, {bird}: another card for {food}?"
  help: >-
    Each card that you tuck under {bird} takes the place of one food in its cost, and is worth a point. You pay the
    rest in food. A card matches no food space on the duet map.
  task: pay with cards
  skip: Pay in food

ignore:
  prompt: "{player}, what do you leave out of the cost of {bird}?"
  help: >-
    The power that plays {bird} lets you leave one thing out of its cost. Food that you leave out matches no space
    on the duet map.
  task: choose a discount

pay_eggs:
  prompt:
    one: "{player}, pay 1 egg to play {bird}. From which bird?"
    other: "{player}, pay {n} eggs to play {bird}. From which birds?"
  help: >-
    A bird costs 1 egg in columns 2 and 3, and 2 eggs in columns 4 and 5. They may come from any of your birds, and
    each was worth a point.
  task: pay the eggs

pay:
  prompt: "{player}, which food do you pay for {bird}?"
  help:
    usual: >-
      You pay for {bird} from your own supply, and any two tokens may stand in for one food. Your duet token may
      then go on a food that you paid for. Two tokens paid as one count as the food that they replace.
    no_map: >-
      You pay for {bird} from your own supply; cached food can't be used. Any two tokens may stand in for one food.
  task: pay the food

place:
  prompt:
    usual: "{player}, where does your duet token go?"
    two_tokens: "{player}, where does the first of two duet tokens go?"
    more: "{player}, where does your second duet token go?"
  help: >-
    The token goes on a free space in {habitat} that shows the nest, wingspan or beak of {bird}, or a food that you
    paid for it. Tokens count for the goals, and each one in your largest linked group is a point. A token on the
    reset space counts for nothing, but renews the tray or the birdfeeder in a later turn.
  task: place a duet token

reset_first:
  prompt: "{player}, spend a reset token before {other} picks?"
  help: >-
    It is your turn, so you may still spend a token from the reset space. Doing so now changes what {other} is about
    to pick from.
  task: reset or go on
  skip: No, go on

end_turn:
  prompt: "{player}, end your turn, or spend a reset token first?"
  help: >-
    Your action is done, but you still have a token on the reset space. You may spend it now to renew the tray or
    roll the birdfeeder, or keep it for a later turn.
  task: end the turn

discard_owed:
  prompt:
    one: "{player}, you owe a card at the end of your turn. Which one goes?"
    other: "{player}, you owe {n} cards at the end of your turn. Which ones go?"
  help: A power gave you cards in this turn, at the price of a discard when it ends. Any card from your hand will do.
  task: discard a card

order:
  prompt: "{player}, which power do you use next?"
  help: >-
    Several of your powers work now, and you choose their order. One may gain what another needs, and you may leave
    any of them unused.
  task: choose a power
  skip: Use none of these

use:
  prompt:
    usual: "{player}, do you use the power of {power}?"
    share: "{player}, do you take part in the power of {power}?"
  help: The card says what the power does. Once you begin, you have to pay any cost that it names.
  task: decide on a power
  label: {use: Use it}

either:
  prompt: "{player}, {power} gives you a choice. What will it be?"
  help: You get just one of these things. Eggs, cached food and tucked cards are a point each.
  task: choose a gain
  label:
    cache: Cache {what}
    cache_split: Cache {what} ({face} die)
    tuck: Tuck {what}
    tuck_deck: Tuck from the deck

take:
  gain:
    usual: {one: take a die, other: "take {n} dice"}
    more: {one: take 1 more die, other: "take {n} more dice"}
    all: take all dice of its food
  ask: {one: "Which one?", other: "Which ones?"}
  help: >-
    Each die that you take from the birdfeeder gives one food; a split face gives either of its two. If
    all its dice show one face, you may roll all five again first.
  task: take a die
  no_effect: The birdfeeder has no die that fits.
  skip: Take nothing

gain:
  gain: {usual: "gain {food}", more: "gain {food} more"}
  ask: {usual: "Which?", one_food: "Will you?"}
  help: This food comes from the general supply, so the birdfeeder stays as it is. It goes into your own supply.
  task: gain food
  skip: Take nothing

cache:
  gain: {usual: "cache {food}", more: "cache {food} more"}
  ask: {usual: "Which?", birds: "On which bird?", one_food: "Will you?"}
  help: Cached food lies on a bird and is worth a point. It comes from the general supply, and can't be spent.
  task: cache food

cache_own:
  gain: {usual: "cache {food} of your own", several: "cache up to {food}", more: "cache {food} more"}
  ask: {usual: "Which?", own_foods: "Which?", birds: "On which bird?", one_food: "Will you?"}
  help: This food goes from your own supply onto a bird. There it is worth a point, but can't be spent.
  task: cache food
  no_effect: "{player} has no food that fits."

cache_die:
  gain: {one: cache a die, other: "cache {n} dice"}
  ask: {one: "Which one?", other: "Which ones?"}
  help: >-
    You take a die from the birdfeeder and its food goes onto a bird, where it is worth a point. If all dice show
    one face, you may roll all five again first.
  task: cache a die
  no_effect: The birdfeeder has no die that fits.

cache_gained:
  prompt: "{player}, {power} lets you cache the food just gained. Will you?"
  help: On the bird, the food is worth a point but can't be spent. In your supply, it can pay for birds.
  task: cache food
  skip: Keep it in my supply

uncache:
  gain: take {food} from its cache
  ask: Will you?
  help: The food goes from the bird into your supply. You can spend it there, but it is no longer a point.
  task: take back cached food

spend_cache:
  prompt: "{player}, pay that {food} from {bird} and keep your own?"
  help: >-
    The food on this bird pays like food in your supply. On the bird it is worth a point, but only your supply counts
    for goals, bonus cards and ties.
  task: choose where the food comes from
  skip: Pay from my supply
  label: {uncache: Pay from the bird}

take_each:
  prompt: "{player}, {power} gives one of each food in the feeder. Which next?"
  help: >-
    You may take each food once, and its die leaves the birdfeeder. A split die may give both of its foods. There is
    no reroll.
  task: take a die
  skip: Take nothing

gain_together:
  prompt: "{player}, {power} gives everyone the same food. Which one?"
  help: You gain one of the food that you choose from the general supply. Then every other player may gain one too.
  task: choose a food for all

steal:
  gain: steal {food}
  ask: {usual: "Will you?", foods: "Which?", players: "From whom?"}
  help: >-
    The food comes from another player's own supply, and they can't refuse. The card says what they may take in
    return.
  task: steal food
  no_effect: Nobody can be robbed of such food.

give_food:
  prompt:
    owed: "{player}, {power} has you hand out {food}. To whom?"
  gain: give {food} away
  ask: {usual: "Will you?", foods: "Which?", players: "To whom?"}
  help: The food goes from your own supply into another player's. Nectar that you give away doesn't count as spent.
  task: give food away
  no_effect: "{player} has no food that fits."

remove_die:
  gain: remove a die
  ask: Which one?
  help: The die leaves the birdfeeder, and you don't get its food. If it was the last one, all five are rolled again.
  task: remove a die

swap_out:
  gain: swap a food
  ask: Which do you give up?
  help: You give up one food from your supply. Then you take one of another type.
  task: swap a food
  no_effect: "{player} has no food."

swap_in:
  prompt: "{player}, which food do you take in exchange?"
  help: You gave up one food. Take any other type from the general supply.
  task: take another food

lay:
  gain:
    usual: {one: lay an egg, other: "lay {n} eggs"}
    more: {one: lay 1 more egg, other: "lay {n} more eggs"}
    eggless_row: lay in an eggless row
  ask:
    usual: {one: "On which bird?", other: "On which birds?"}
    eggless_row: Which?
  help:
    usual: >-
      Each egg is a point, and pays for birds in later columns. A bird holds no more than its egg limit, and eggs that
      don't fit are lost.
    eggless_row: Choose a bird in a row that has no eggs. It gets the first egg, and the others go into the same row.
  task: lay an egg
  no_effect: No suitable bird has room for one.
  skip: Lay no eggs

group:
  gain: lay eggs on a group
  ask: Which one?
  help: >-
    A group is birds with one nest type that adjoin in a row or a column; a star nest fits any type. Each bird in
    the group that has room gets an egg.
  task: choose a group

draw:
  gain:
    usual: {one: draw a card, other: "draw {n} cards"}
    more: {one: draw 1 more card, other: "draw {n} more cards"}
  ask:
    usual: {one: "Which one?", other: "Which ones?"}
    deck: Will you?
    may_reset: Or reset first?
  help:
    usual: >-
      You draw one card at a time: a face-up one from the tray, or the unseen top of the deck. The tray is refilled
      only when your turn ends.
    deck: These cards have to come from the top of the deck. You may draw fewer than you are due.
    tray: These cards have to come from the tray. It is refilled only when the turn ends.
    may_reset: >-
      The card has to come from the tray, and be of the kind that the power names. Before you choose, you may reset
      the tray or fill its empty slots, once and for free.
  task: draw a card
  no_effect: There is no card to draw.
  skip: Draw nothing
  label: {refill: Refill}

tuck_hand:
  prompt:
    must:
      one: "{player}, you must tuck a card for {power}. Which one?"
      other: "{player}, you must tuck {n} cards for {power}. Which ones?"
  gain:
    usual: {one: tuck a card, other: "tuck up to {n} cards"}
    more: {one: tuck 1 more card, other: "tuck {n} more cards"}
  ask: {one: "Which one?", other: "Which ones?"}
  help: A tucked card leaves your hand and lies face down under a bird. It is worth a point, and can't be played.
  task: tuck a card
  no_effect: "{player} has no card for it."

tuck_deck:
  gain: {one: tuck a deck card, other: "tuck {n} deck cards"}
  ask: {usual: "Will you?", birds: "Under which bird?"}
  help: The deck's top card goes face down under a bird. It is worth a point and costs you nothing.
  task: tuck a card
  label: {tuck_deck: Tuck the top card}

tuck_tray:
  gain: {one: tuck a tray card, other: "tuck {n} tray cards"}
  ask: {one: "Which one?", other: "Which ones?"}
  help: A card from the tray goes face down under a bird. It is worth a point, and nobody can draw it any more.
  task: tuck a card
  no_effect: No card in the tray fits.

give:
  gain: give a card away
  ask: Which one?
  help: The card goes from your hand into another player's. They can't refuse it.
  task: give a card away
  no_effect: "{player} has no cards."

clear_tray:
  prompt:
    usual: "{player}, {power} lets you replace tray cards. Which ones?"
    more: "{player}, discard another card from the tray, or refill it?"
  help: >-
    Discard tray cards one at a time, and refill the tray when you have done. The card says which kind of discard
    earns a reward.
  task: renew the tray

cost_food:
  prompt:
    usual: "{player}, pay {food} to use {power}?"
    more_bonus: "{player}, pay a food for one more bonus card to choose from?"
    trade: "{player}, trade a food for one more egg?"
    feeder: "{player}, pay a food to roll all five dice first?"
    new_tray: "{player}, pay a food for three new cards in the tray first?"
    more: "{player}, {power} still costs {food}. Which do you pay?"
    up_to: {one: "{player}, pay {food} to use {power}?", other: "{player}, pay up to {food} for {power}?"}
    up_to_more: "{player}, pay more food for {power}, or stop here?"
  help:
    usual: You get the power's reward only if you pay in full. Cached food and two for one can't be used.
    more_bonus: Each food buys one more bonus card. You see them when you are done paying, and you still keep only one.
    trade: With {birds} birds in the grassland, you may pay any food for one more egg. You may do so {times}.
    feeder: Before you take your dice, this column lets you pay any food, once, to roll all five into the birdfeeder.
    new_tray: Before you draw, this column lets you pay any food, once, to replace the tray's cards with three new ones.
    up_to: &as_many >-
      You choose how much to pay. The reward comes when you have done, so you can't pay more after seeing it.
    up_to_more: *as_many
  task: pay food
  no_effect: "{player} has too little food."

cost_egg:
  prompt:
    usual:
      one: "{player}, pay an egg to use {power}? From which bird?"
      other: "{player}, pay {n} eggs to use {power}? From which birds?"
    trade: "{player}, trade an egg for one more card? From which bird?"
    more:
      one: "{player}, {power} costs 1 more egg. From which bird?"
      other: "{player}, {power} costs {n} more eggs. From which birds?"
    up_to: {one: "{player}, pay an egg for {power}?", other: "{player}, pay up to {n} eggs for {power}?"}
    up_to_more: "{player}, pay another egg for {power}, or stop here?"
    all_eggs: "{player}, pay all of a bird's eggs for {power}? Which bird?"
    each_egg: {one: "{player}, pay an egg to use {power}?", other: "{player}, pay an egg from each of {n} birds for {power}?"}
  help:
    usual: You get the power's reward only if you pay in full. Each egg that you pay was worth a point.
    trade: With {birds} birds in the wetland, you may pay an egg for one more card. You may do so {times}.
    up_to: *as_many
    up_to_more: *as_many
    all_eggs: The bird that you choose loses every egg on it. Each was worth a point, and each earns the reward.
    each_egg: Once you begin, every one of these birds gives an egg. Each was worth a point, and each earns the reward.
  task: pay an egg
  no_effect: "{player} has too few eggs that may be used."

cost_card:
  prompt:
    usual: {one: "{player}, discard a card to use {power}?", other: "{player}, discard {n} cards to use {power}?"}
    trade: "{player}, trade a card from your hand for one more die?"
    more:
      one: "{player}, {power} costs 1 more card. Which one?"
      other: "{player}, {power} costs {n} more cards. Which ones?"
    up_to: {one: "{player}, discard a card for {power}?", other: "{player}, discard up to {n} cards for {power}?"}
    up_to_more: "{player}, discard another card for {power}, or stop here?"
  help:
    usual: You get the power's reward only if you pay in full. Discarded cards lie face up for all to see.
    trade: With {birds} birds in the forest, you may discard a card for one more die. You may do so {times}.
    up_to: *as_many
    up_to_more: *as_many
  task: discard a card
  no_effect: "{player} has too few cards."

cost_any:
  prompt:
    trade: "{player}, trade {price} for one more {reward}?"
    usual:
      one: "{player}, pay a food, egg or card to use {power}?"
      other: "{player}, pay any {n} foods, eggs or cards to use {power}?"
    more:
      one: "{player}, {power} costs 1 more food, egg or card. Which?"
      other: "{player}, {power} costs {n} more foods, eggs or cards. Which?"
    up_to: "{player}, pay up to {n} of food, eggs and cards for {power}?"
    up_to_more: "{player}, pay more for {power}, or stop here?"
  help:
    usual: You may pay with food, eggs and cards in any mix. You get the power's reward only if you pay in full.
    up_to: *as_many
    up_to_more: *as_many
    trade: With {birds} birds in this row, you may pay {price} for one more {reward}. You may do so {times}.
  task: pay the cost
  no_effect: "{player} has too little to pay with."
  label: {discard_egg: "Egg from {what}"}

sift_keep:
  prompt:
    one: "{player}, {power}: which card do you keep?"
    other: "{player}, {power}: which {n} cards do you keep?"
  help: These are the cards that you just drew. What you keep goes into your hand.
  task: keep a card

sift_either:
  prompt: "{player}, {power}: which card do you keep or tuck?"
  help: >-
    These are the cards that you just drew. The one that you choose goes into your hand, or under the bird for a
    point. The rest are discarded.
  task: keep or tuck a card
  label: {keep: "Keep {what}", tuck: "Tuck {what}"}

sift_tuck:
  prompt:
    one: "{player}, which of these cards do you tuck under {power}?"
    other: "{player}, which {n} of these cards do you tuck under {power}?"
  help: These are the cards that you just drew. What you tuck lies face down under the bird, for a point each.
  task: tuck a card

sift_give:
  prompt:
    one: "{player}, {power}: which card do you give away?"
    other: "{player}, {power}: which {n} cards do you give away?"
  help: These are the cards that you just drew. What you give away goes into another player's hand.
  task: give a card away

draft:
  prompt: "{player}, {power} passes these cards round. Which do you keep?"
  help: Each player in turn keeps one of these cards and passes the rest on. The bird's owner gets the last one.
  task: pick a card

play_another:
  gain:
    usual: play a bird in {habitat}
    any_row: play a bird
  ask: Which?
  help:
    usual: The extra bird takes no turn, but you pay {cost}. It has to go into {habitat}.
    any_row: The extra bird takes no turn, but you pay {cost}. It may go into any of its habitats.
  task: play another bird
  no_effect: "{player} has no bird that can be played there."

migrate:
  prompt: "{player}, {power} may move. To which habitat?"
  help: >-
    The bird moves with everything on it, to the first free column of another habitat where it can live. That costs
    no eggs and places no token.
  task: move a bird
  no_effect: No other habitat can take it.

give_bird:
  prompt: "{player}, pass {power} to {other}? Into which habitat?"
  help: The bird goes onto the mat of {other}, who can't refuse it. Its eggs, cached food and tucked cards are lost.
  task: pass a bird on
  no_effect: No row on the other mat can take it.

copy:
  prompt: "{player}, whose power does {power} copy?"
  help: The power that you choose works as if it were printed on your bird. The other bird isn't affected.
  task: copy a power
  no_effect: No bird has a power that it may copy.

repeat:
  prompt: "{player}, whose power does {power} repeat?"
  help: The bird that you choose uses its own power again. Any eggs, caches and cards go on that bird.
  task: repeat a power
  no_effect: No bird has a power that it may repeat.

discard_bonus:
  prompt:
    usual: {one: "{player}, which bonus card do you discard for {power}?", other: "{player}, which {n} bonus cards do you discard for {power}?"}
    more: "{player}, which other bonus card do you discard?"
  help: You may pick any of your bonus cards, old or new. A discarded one scores nothing.
  task: discard a bonus card

score_bonus:
  gain: score a bonus card
  ask: Which one?
  help: You show one of your bonus cards and count it as it stands now. You may cache a food for each of its points.
  task: score a bonus card

copy_bonus:
  gain: copy a bonus card
  ask: Which one?
  help: >-
    You choose one of these bonus cards and score it as if it were yours. It counts your own birds, and its owner
    loses nothing.
  task: copy a bonus card

player:
  prompt: "{player}, which player do you choose for {power}?"
  help: The card says what your choice does for you, and for the player whom you choose.
  task: choose a player

start_with:
  prompt: "{player}, {power} gives everyone a pick. Who starts?"
  help: The players take their share one after the other, clockwise. The first has the widest choice.
  task: choose who starts

catch:
  prompt: "{player}, {power} made a catch. What do you cache?"
  help: The dice show food that the bird can catch. You may cache one such food on it, for a point.
  task: cache the catch
  skip: Let it go

roll_again:
  prompt: "{player}, {power} has caught {caught}. Roll on, with a {percent}% chance?"
  help: >-
    Another roll has a chance of {percent}% to catch one more. If it misses, you lose all that the bird caught this
    time.
  task: roll again or stop
  skip: Stop and keep the catch

hunt_on:
  prompt: "{player}, {power} is at {total} cm and must stay under {under}. Hunt on?"
  help: >-
    The wingspans turned over add up to {total} cm. If you stop, you tuck them all; if another card takes the sum to
    {under} cm or more, you lose them all.
  task: hunt on or stop
  skip: Stop and tuck the catch
  label: {draw_deck: Turn over another card}

reroll_dice:
  prompt: "{player}, {power} needs {need} × {food} and has {have}. Reroll any?"
  help: You need {need} dice that show {food}, and you have {have}. A reroll takes the other dice first.
  task: reroll or stop
  skip: Keep these dice

shared:
  extra_cost:
    usual: its food and the eggs for its column
    fewer_eggs: its food and all but {n} of the eggs for its column
    no_eggs: its food, though no eggs
  times: {one: once, other: twice}
  price: {food: a food, egg: an egg, card: a card}
  reward: {gain: die, lay: egg, draw: card}
  offer:
    action: "{player}, you may {gain}. {ask}"
    trade: "{player}, your trade lets you {gain}. {ask}"
    map: "{player}, the bonus space lets you {gain}. {ask}"
    power: "{player}, {power} lets you {gain}. {ask}"
    share: "{player}, {power} lets you {gain}. {ask}"
  any_food: {one: 1 food, other: "{n} food"}
  one_of: 1 {foods}
  copying: "{power} (as {copied})"
  because:
    action: This is your row's gain, and you may take less.
    trade: This is what your trade bought.
    map: Your token landed on a bonus space.
    power: This is the power of {power}.
    copied: This is a copied power, used by {power}.
    share: This is your share in another player's {power}.
