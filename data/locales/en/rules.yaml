# Sections, each with its rules by id. The order here gives the numbers, and docs/rules.md is made from this file:
# run `python docs/make_rules.py` after a change.

start:
  title: Starting a game
  setup:
    title: Set-up
    text: >-
      Three birds are laid face up in the tray and five dice are rolled into the birdfeeder. Four goal tiles
      are drawn, one for each round, each with a random face up. You are dealt five birds, two bonus cards and
      five food tokens, one of each type. With all of that in view, keep exactly five of the birds and tokens
      together, and one bonus card. The first player is drawn afterwards. Hands may be open or hidden and have
      no limit, and the supply never runs short of food or eggs.
  quick-start:
    title: Quick start
    text: >-
      The quick start skips the choice of birds and food: each player begins with fixed ones, from the six
      birds marked for it. All other rules are the same.
  turn:
    title: Rounds and turns
    text: >-
      A game lasts four rounds, in which each player has 8, 7, 6 and then 5 turns. The round's first player
      begins, and turns pass clockwise. On your turn you take exactly one action: play a bird, gain food, lay
      eggs or draw cards. A question is answered by the player who is asked, before anything else happens.

play:
  title: Playing a bird
  play-habitat:
    title: Where a bird goes
    text: >-
      You play a bird from your hand into one of the habitats on its card, in the leftmost free column. A row
      with five birds is full. You pay the eggs and the food, place a duet token, and may then use the bird's
      white power. Playing a bird doesn't activate the row.
  play-eggs:
    title: The egg cost
    text: >-
      Column 1 is free, columns 2 and 3 cost 1 egg, and columns 4 and 5 cost 2 eggs. The eggs may come from
      any of your birds. If you have too few, you can't play a bird there.
  play-food:
    title: The food cost
    text: >-
      You pay the bird's whole food cost from your own supply, or you can't play it. Cached food can't be
      used. A wild is paid with any one token. Where the card offers a choice of foods, you pay only one of
      them.
  two-for-one:
    title: Two for one
    text: >-
      When you pay for a bird, you may hand in any two tokens as one food of your choice. That also goes for a
      wild, and for a food that you do have. It is never allowed for a power's cost or a row's trade.
  bird-card:
    title: The icons on a card
    text: >-
      A bird card shows its habitats, food cost, points, nest type, egg limit and wingspan. The five foods are
      invertebrate, seed, fish, fruit and rodent. The nest types are bowl, cavity, ground and platform. Nest
      type, wingspan and beak matter only where a power, bonus card, goal or space names them.

habitats:
  title: The habitat actions
  actions:
    title: Gain food, lay eggs, draw cards
    text: >-
      The forest gives dice from the birdfeeder and the wetland gives cards: 1 with up to one bird in the row,
      2 with two or three birds, and 3 with four or five. The grassland gives 2, 3 or 4 eggs in the same way.
      First you take that gain, then you may trade, then other players' pink powers answer, and last you may
      use the row's brown powers. You may choose an action that gains you nothing.
  trade:
    title: The row's trade
    text: >-
      With one, three or five birds in the row, you may trade once after taking its gain. In the forest a card
      from your hand buys one more die, in the grassland any food buys one more egg, and in the wetland an egg
      buys one more card.
  take-less:
    title: Taking less
    text: >-
      You never have to take all that you are due: you may stop short of the full number of food, eggs or
      cards. You can't take more, and you can't pay less than a cost.
  feeder:
    title: The birdfeeder
    text: >-
      You can take only a die that is in the birdfeeder. It gives one token of the food shown and then stays
      outside. The six faces are the five foods and a split one, which gives an invertebrate or a seed. As
      soon as the birdfeeder is empty, all five dice are rolled into it again.
  reroll:
    title: Rerolling the birdfeeder
    text: >-
      If every die in the birdfeeder shows the same face, or only one is left, you may roll all five again
      just before you take food from it, whether by an action, a power or a bonus space. The split face
      differs from both invertebrate and seed. Taking food from the supply gives no reroll.
  eggs:
    title: Eggs and nests
    text: >-
      You share new eggs among your birds as you wish, but no bird takes more than its egg limit; eggs without
      room are lost. A star nest is of every nest type. A bird without a nest is of no type and can never hold
      an egg.
  cards:
    title: Drawing cards
    text: >-
      You draw cards one by one, each from the tray or from the top of the deck, unless a power names only one
      of the two. Unless a power says otherwise, a card that you play, tuck, give or discard comes from your
      hand. Anyone may look through the discards. When the deck or the bonus deck runs out, its discards are
      shuffled to make a new one.
  tray:
    title: The tray
    text: >-
      The tray has a left, a middle and a right slot, and its cards never shift. A slot that you empty stays
      empty until the turn is over. Slots are always filled from left to right.

duet:
  title: The duet map
  map:
    title: Placing a token
    text: >-
      For each bird that you play, by the action or through a power, you place one duet token. It goes on a
      free space in the region of the habitat where the bird went, and that space must match the bird. A bird
      that only moves places nothing, and you never run out of tokens. The map has rows A to F of six spaces
      each. Spaces that touch are linked, up to six around one space.
  map-match:
    title: Matching a space
    text: >-
      A space matches if it shows the bird's nest type, a food that you paid for it, its wingspan class (under
      50 cm, or 50 cm or more) or the way its beak points. A star nest matches all four nest symbols. Two
      tokens paid as one match the food that they replaced, and not their own foods.
  map-bonus:
    title: Bonus spaces
    text: >-
      A bonus space rewards you as soon as your token lands on it: a die from the birdfeeder in the forest, an
      egg on any of your birds in the grassland, a card from the tray or the deck in the wetland.
  reset:
    title: The reset space
    text: >-
      If no space matches, or you want none of them, your token goes on the reset space, which is never full.
      From your next turn on, at any point in a turn of your own, you may spend such a token to roll all five
      dice into the birdfeeder, or to replace the tray with three new cards. It can't be spent in the turn in
      which it was placed, and it counts for no goal or score.

bird-powers:
  title: Powers
  powers:
    title: Using a power
    text: >-
      You may always leave a power unused, and every other player may turn down their share in it. A power
      does just what its card says, and only on its owner's mat unless it names other players. When each
      player takes part, the owner goes first. In a game for two, your opponent is your neighbour on both
      sides but counts only once.
  costs:
    title: What you can't skip
    text: >-
      Once you begin a power, you have to carry out each part that its card says you must, such as Smew's
      tucking or a discard at the end of the turn. A payment is made in full or not at all, and without it you
      don't get what it buys. Nobody can refuse a card or a bird that is given to them, or prevent a theft.
      You needn't keep a card for a discard at the end of the turn: with an empty hand, it is dropped.
  brown:
    title: "Brown: when activated"
    text: >-
      When you take a row's action, you may use each of its brown powers once, going from right to left. You
      can't go back to a bird that you have passed.
  white:
    title: "White: when played"
    text: >-
      A white power can be used only once, right after its bird is played. An extra bird that it lets you play
      takes no turn, but costs the eggs of its own column. That bird's white power may play yet another.
  pink:
    title: "Pink: once between your turns"
    text: >-
      A pink power answers what another player does in their turn, and works only once until your own next
      turn. A round's end doesn't renew it, and it still works after your last turn. If a bird's power sets it
      off, that power is finished first. Teal and yellow powers set off no pink ones, and eggs from a power
      are not the lay-eggs action. One that may exceed an egg limit does so only as far as its card says.
      Loggerhead Shrike answers only the dice of the gain-food action and its trade, never a rodent from a
      power.
  teal:
    title: "Teal: at each round's end"
    text: >-
      Teal powers are used after a round's last turn and before its goal is scored, each one once. The round's
      first player goes first, and you use your own in any order.
  yellow:
    title: "Yellow: at the game's end"
    text: >-
      Yellow powers are used once, after the fourth goal and before the final score. The last round's first
      player goes first, and you use your own in any order.
  copy:
    title: Copying and repeating a power
    text: >-
      A bird that copies a power treats it as its own, so “this bird” means the one that copies. A bird that
      repeats a power makes the other bird use it again: eggs, caches and cards go on that other bird, its own
      conditions and costs apply, and it may come to nothing. One copy or repeat may lead to another, but
      never back to a power that is already in that chain.
  dice:
    title: Dice rolled by a power
    text: >-
      A roll is a catch if any die shows a food that the power names; more such dice add nothing. The split
      face may be read as an invertebrate or as a seed. The food comes from the supply. Where a power lets you
      try again, you may stop after any catch, and a miss loses all that this use of it caught.
  caches:
    title: Cached food and tucked cards
    text: >-
      Each food cached on a bird and each card tucked under one is worth 1 point. They are not part of your
      supply or hand, and only a power that says so can take them back.
  moving:
    title: Birds that move
    text: >-
      A bird can move only if it is the last in its row, and only to a habitat on its card that has room. It
      takes the leftmost free column, costs nothing and places no token. The action carries on in the row that
      it left. Within your mat it keeps its eggs, caches and tucked cards; when it goes to another player,
      those are discarded. A bird that copies such a power may go to any habitat, even one that isn't on its
      card.
  marks:
    title: Predators and flocking birds
    text: >-
      A predator's mark is on powers that hunt. A hunt succeeds when the power catches something, such as a
      card under the wingspan that it names or the food that it rolls for. The flocking mark is on powers that
      tuck cards. Neither mark does anything by itself, but some powers and bonus cards refer to them.

scoring:
  title: Goals and scoring
  round-end:
    title: The end of a round
    text: >-
      When nobody has a turn left, teal powers are used and then the round's goal is scored. After rounds 1 to
      3, the tray is replaced with three new cards and the next round begins. After round 4 come the yellow
      powers and the final score.
  goals:
    title: Duet goals
    text: >-
      A duet goal counts your tokens on the map. Only the player who leads scores it: 2 points in round 1,
      then 3, 4 and 5. The other player begins the next round. If you tie, you both get the points, and the
      player who went second this round goes first in the next.
  bonus-cards:
    title: Bonus cards
    text: >-
      Each of your bonus cards is scored at the game's end, by the birds on your mat unless it says otherwise.
      Only the highest step that you reach pays. Cards that look at names use the English names in every
      language. For a Ranger, the birds must be side by side and equal points break the line.
  score:
    title: The final score
    text: >-
      Add up the points on your birds, your bonus cards and the goals that you scored. Then add 1 for every
      egg, cached food and tucked card, and on the duet map 1 for every token in your largest linked group.
      The highest total wins. Between tied players, the one with more food in their own supply wins; if that
      is equal too, they share the win.
  goal-tiles:
    title: What each duet goal counts
    text: >-
      Most tiles count your tokens on certain spaces: in one region, on nest symbols, on food symbols, on the
      edge, off the edge, or anywhere on the map. The edge is the top and bottom rows and both ends of each
      other row. One tile counts your tokens in the horizontal row where you have most, one the rows in which
      you have any, and one your tokens on pairs of equal symbols; none of these need touch. The tile for
      bonus spaces is won with the fewest tokens there.
  standard-goal-tiles:
    title: What each standard goal counts
    text: >-
      A tile counts your birds, in all or in one habitat; your eggs, in one habitat or on one nest type; your
      birds of one nest type that hold an egg; or your sets of eggs. A set is one egg in each of the three
      habitats. A star nest counts as every type.

modes:
  title: Other ways to play
  sets:
    title: Card sets
    text: >-
      Asia has 90 birds and 14 bonus cards, and the base game has 180 and 26. You may play with either set or
      with both. Mixed, the two hold Anatomist, Cartographer and Photographer only once, and no Historian.
      Europe adds 81 birds and Oceania 95, each with 5 bonus cards; by a house reading, they need Asia or the
      base game beside them. Their full rulebooks weren't available. The sets must have cards enough to deal to
      every seat. Duet seats two players, standard two to five, flock six or seven (with Asia and the base
      game), and solo one and the Automa.
  bee-eater:
    title: A doubt about Green Bee-Eater
    text: >-
      The card data lets Green Bee-Eater live in the wetland. One public report says that the printed card
      doesn't, but it is unconfirmed, so the game follows the data. If your card differs, correct it in a
      birds.yaml of your own and start the game with --data.
  standard:
    title: "Standard: two to five players"
    text: >-
      There is no map, the goals count birds or eggs, and the first player moves one seat clockwise each
      round. The next seat is on your left. With green scoring, first, second and third place get 4/1/0 points
      in round 1, then 5/2/1, 6/3/2 and 7/4/3. Tied players split the points of the places that they fill,
      rounding down, and a count of 0 earns nothing. With blue scoring, each item counted is 1 point, up to 5.
  flock:
    title: "Flock: six or seven players"
    text: >-
      Flock needs both sets and plays like standard, with two players active at a time. The first three seats
      form one group and the others a second. Each group has a birdfeeder, a tray and half of the deck to
      itself; the goals and the bonus deck are common to all.
  flock-turns:
    title: "Flock: the order of turns"
    text: >-
      The round's first player is active together with the player three seats on, and after each pair of turns
      the dial moves one seat clockwise. With seven players, rounds 2 and 4 end with a lone turn for the
      player on the first player's right. If both active players are in one group, the one at the dial's first
      pointer goes first in rounds 1 and 3 and second in rounds 2 and 4, with the tray refilled in between. At
      one keyboard, every pair plays one after the other.
  flock-powers:
    title: "Flock: powers"
    text: >-
      While you are one of the active pair, your pink powers are renewed but can't be used. Otherwise they
      answer active players of both groups. Powers that involve other players, and left and right, pay no heed
      to groups, but the other active player's share waits until their own turn is over. When players take
      turns to pick dice or cards, each group picks from its own. The other group gets only what every player
      gets, beginning with its active player or else with whoever is next to be first player.
  flock-goals:
    title: "Flock: goals"
    text: >-
      The first five places get 5/2/1/0/0 points in round 1, then 6/3/2/1/0, 7/4/3/2/1 and 8/5/4/3/2. Ties are
      friendly: each tied player gets the whole of that place's points, and the place after it is not skipped.
  solo:
    title: Solo against the Automa
    text: >-
      You go first in every round. The Automa plays without a mat, a hand or food: a deck of cards decides its
      turns, and it holds one random bonus card of its own. You play it on the duet map, without the tile for
      the edge and inner spaces, or with standard goals, where the Automubon Society card can be added to make
      it harder.
  automa-turn:
    title: The Automa's turn
    text: >-
      It turns over a card and does the action in this round's row. To play a bird, it takes the tray birds
      that fit its bonus card and keeps as many face up as that card says; if none fits, it takes a deck card
      face down. To draw cards, it clears the tray and takes a deck card face down. To lay eggs, it adds the
      number shown. To gain food, it rerolls a birdfeeder that shows one face, then removes all dice of the
      first face on its list that is there. Next comes the side icon: pink lets you use all your unused pink
      powers, which nothing else of the Automa's does, and with standard goals a cube icon adds or removes a
      cube on the goal. Its count for that goal is a base value plus its cubes. Then the tray is refilled.
      Between rounds its deck loses the card that expires, and is shuffled.
  automa-tokens:
    title: The Automa's tokens
    text: >-
      On the duet map it places a token after playing a bird or drawing cards, up to 15 in a game, and takes
      no bonus. It searches row by row from one corner, always from the same side. After playing a bird it
      takes the first free space that helps it with this round's goal, or failing that the first free one.
      After drawing cards it takes the first free space of one region and one kind of symbol, if there is any.
      The side icons in the card's other three rows give the corner, the region and the kind.
  automa-powers:
    title: Your powers and the Automa
    text: >-
      Whatever your white or brown power would give the Automa becomes cache tokens: 2 for each thing, or 1 if
      players have to pay for it. It always qualifies and never pays. What you take from it comes out of the
      supply. You copy its birds from the tray, and to copy its bonus card you choose one of two from the
      bonus deck. American Oystercatcher draws three cards, of which you keep two.
  automa-score:
    title: The Automa's score
    text: >-
      It scores its face-up birds, its eggs, its goals and its largest group, but not its bonus card. At the
      three difficulties, from easy to hard, a face-down bird is worth 3, 4 or 5 points, and every 5, 4 or 3
      cache tokens become an egg. A tie is the Automa's if its leftover cache tokens outnumber your food.

house:
  title: House readings
  house-token-first:
    title: The token comes before the white power
    text: >-
      You place the duet token, and take its bonus, before you use the new bird's white power. The rulebook
      sets no order, but on the mat the token has to be lifted before the bird can take its place.
  house-empty-deck:
    title: No cards left
    text: >-
      When the deck and its discards are both empty, a draw from the deck gives nothing and empty tray slots
      stay empty. With only 90 birds, this does happen.
  house-wild:
    title: A wild on the map
    text: >-
      For matching a space, a wild in the cost counts as the food with which you paid it.
  house-waived:
    title: Waived food on the map
    text: >-
      Food that a power let you leave out was not paid, so it matches no space.
  house-beak:
    title: Beaks without one direction
    text: >-
      A beak that points forward matches no beak space. A card with beaks pointing both ways matches left and
      right.
  house-copier-given:
    title: A copier that is given away
    text: >-
      A bird that copies a power which moves it to another player's mat may be put in any of their rows that
      has room, just as it may enter any habitat of your own.
  house-pink-unused:
    title: A pink power that did nothing
    text: >-
      A pink power is spent only when it does something. If you turn it down, or it can't do anything, it may
      still answer a later chance before your next turn.
  house-roll:
    title: Rolling leaves the birdfeeder alone
    text: >-
      A power that rolls a number of dice changes nothing in the birdfeeder. Philippine Eagle is the exception
      that its card states.
  house-pairs:
    title: Counting pairs
    text: >-
      The goal for pairs counts tokens, not pairs, and the two spaces need not touch. Two or three tokens on
      one symbol count 2, four or five count 4, and so on.
  house-zero-tie:
    title: A duet goal tied at nothing
    text: >-
      If both players count 0 for a duet goal, that is a tie like any other, and both score.
  house-cache-counts:
    title: Caching from the birdfeeder is gaining
    text: >-
      Food that goes straight from the birdfeeder onto a bird counts as taken from the birdfeeder. So an
      invertebrate cached that way satisfies Verditer Flycatcher.
  house-tucked-hidden:
    title: Tucked cards stay hidden
    text: >-
      Tucked cards lie face down for everyone, their owner too. Only their number can be seen.
  house-flock-deck:
    title: A flock group's deck
    text: >-
      A group whose deck is empty makes a new one from its own discards, and takes nothing from the other
      group.
  house-flock-zero:
    title: Nothing to count in flock
    text: >-
      In flock, as with green scoring, a player who counts 0 for a goal gets no points for it.
  house-automa-bonus-space:
    title: The Automa and bonus spaces
    text: >-
      When the goal is the fewest tokens on bonus spaces, the space that helps the Automa is the first free
      one without a bonus.
  house-automa-row:
    title: A missing row on an Automa card
    text: >-
      If placing the Automa's token needs a row that its card doesn't have, that row is read as having no side
      icon.
  house-automa-round-4:
    title: The Automa's tokens in round 4
    text: >-
      The table that turns side icons into a corner, a region and a kind of symbol was available only for
      rounds 1 to 3. The one for round 4 is made up along the same lines; you can correct it in automa.yaml.
  house-automa-count:
    title: How much the Automa has
    text: >-
      When your power compares something with the Automa, its amount is the number of add-cube icons on the
      card that it turned over last. Until its first turn in a round, the amount is 0.
  house-automa-gift:
    title: Giving the Automa a card
    text: >-
      A card or bird that your white or brown power gives to the Automa is discarded, and the Automa gets
      cache tokens for it as for any other gift.

expansions:
  title: Europe and Oceania
  nectar:
    title: Nectar
    text: >-
      With Oceania, everyone gets one nectar after the starting choice. Nectar pays for any food in a bird's
      cost, and every "any food" includes it, but it never replaces a food that a power names. Two other tokens
      may pay for a nectar in a cost. Second-hand: nectar is never one of a pair.
  nectar-spent:
    title: Spent nectar
    text: >-
      Nectar that you pay goes onto a row of your mat: that of the bird that you play, or the one that you
      activated. A power's discards and trades are spending too, but a gift is not. Second-hand: a pair that
      pays for a nectar adds nothing.
  nectar-spoils:
    title: Nectar spoils
    text: >-
      At the end of a round, after the teal powers and before the goal, everyone discards the nectar in their
      supply. Spent and cached nectar stays. The exact moment and what stays are second-hand.
  nectar-score:
    title: Points for nectar
    text: >-
      In each row, the most spent nectar scores 5 points and the second most 2. No nectar scores nothing.
      Second-hand: tied players share the places that they fill, rounded down. In flock a tie pays in full,
      and second place is still awarded.
  oceania-dice:
    title: The Oceania dice
    text: >-
      The faces seed/nectar and fruit/nectar replace seed and fruit. In flock, each birdfeeder has two Oceania
      dice and three ordinary ones. Second-hand: the other faces are unchanged, a split face gives either food,
      and it is a face of its own for rerolls.
  oceania-mat:
    title: The Oceania mat
    text: >-
      With 0 to 5 slots filled, each row gives 1, 2, 2, 2, 3 and 4 dice, eggs or cards. With 0, 2, 3 or 4 slots
      filled you may trade for one more: a card for a die, a card or any food for an egg, an egg or a nectar for
      a card. With 3, the grassland allows two trades. With 1 or 3, the forest and the wetland let you pay any
      food, once, to roll all five dice or to replace the tray. Second-hand: that reset comes before the gain.
  steal:
    title: Stealing and giving food
    text: >-
      To steal, choose another player whose own supply holds the food. They can't refuse, and may then take any
      die from the birdfeeder, with the usual reroll. Food that is given to a player can't be refused either.
  feeder-reset:
    title: Powers that reset the birdfeeder
    text: >-
      Roll all five dice into the birdfeeder. If none shows the food that the power names, you get nothing, even
      if all show one face: there the card's own note outranks the usual reroll. A power that takes all dice of a
      food never goes on into a new roll.
  counting-others:
    title: Counting on another player's mat
    text: >-
      Some powers count one player's predators, or their action cubes in a row. A cube lies in the row of its
      action until the round's teal powers are done. Being counted costs that player nothing and you may always
      take less, so the game counts whoever has most. Against the Automa, a brown power finds no cubes.
  paying-any-number:
    title: Paying any number
    text: >-
      Where a power gives something for each thing that you pay or tuck, you first pay all that you want to, and
      then take the reward. You can't pay more after seeing it, or with what it gave you.
  adjacent:
    title: Adjacent birds
    text: A bird is adjacent to those directly beside, above and below it.
  spendable-caches:
    title: Cached seeds that pay
    text: >-
      Where a bird's power says that its cached seeds can be spent, they pay wherever a seed from your supply
      could. Until then they score as cached food, and don't count as your supply for a goal or a tie. A bird
      that copies such a power may spend that seed in the same turn only.
  sideways:
    title: Sideways birds
    text: >-
      A bird with this power may fill the next two slots of its row, for the eggs of the first. In column 5 it
      stands upright. It is one bird with one duet token, but it moves the action of its row on by two slots,
      and it belongs to both columns.
  on-top:
    title: A bird on top of another
    text: >-
      A bird with this power may go on top of one of your birds for no food and no eggs, in a habitat that it
      can live in, even in a full row. The covered bird loses its eggs and cached food. It and its tucked cards
      are tucked under the new bird, which fills both slots if the old one lay sideways. For pink powers this is
      a play, a tuck and a successful predator. The new bird places a duet token, though on no food space.
  cards-for-food:
    title: Cards for rodents
    text: >-
      A bird with this power takes a card from your hand for any rodent in its cost, and the card is tucked
      under it. You still pay the eggs. For pink powers this is a tuck and a successful predator. A card matches
      no food space on the duet map. Like the other ways to play a bird, it also works for an extra bird.
  replacing:
    title: A bird in the place of another
    text: >-
      Southern Cassowary may take the place of a bird in your forest, for its food and no eggs. That bird is
      discarded with its eggs, cached food and tucked cards. In an empty slot the Cassowary costs eggs as usual,
      and its power does nothing.
  late-birds:
    title: A bird played by a teal or yellow power
    text: >-
      It uses its white power and places a duet token. A teal bird that is played at a round's end, or a yellow
      one at the game's end, uses its power at any point among your others of that colour. A bird that a yellow
      power plays comes too late for the goal and for its teal power.
  turn-end-powers:
    title: Powers that wait for the turn's end
    text: >-
      Cards that a power sets aside can't be spent, tucked or played until you choose from them when your turn
      ends. A pink power that acts at the end of another player's turn comes after that player's own choices and
      discards. Snow Bunting draws before the tray is refilled. Several such effects of one player go in any
      order; a discard that you owe comes last, unless your hand is too short for it.
  pink-any-player:
    title: Pink powers that answer a tuck or a catch
    text: >-
      A pink power that answers a tuck or a predator's catch does so for any other player during a turn, even if
      that player is using a pink power or a share. It never works in your own turn. A die that Sacred Kingfisher
      takes is a catch.
  flightless:
    title: Flightless birds
    text: >-
      A flightless bird passes every wingspan test of a power or a bonus card, even two that rule each other out.
      As prey, it adds nothing to a sum of wingspans.
  automa-nectar:
    title: The Automa's nectar
    text: >-
      The Automa starts with spent nectar in each row. At the end of every round it turns over two more cards,
      whose first three rows stand for forest, grassland and wetland: an add-cube icon adds a nectar there, and
      a remove-cube icon takes one away. Second-hand: it competes for the nectar points like a player.
  expansion-goals:
    title: The goals of Europe and Oceania
    text: >-
      Their tiles join the standard goals, and are never used with the duet map. A filled column has all three
      slots covered. A bird without a power counts as white. A cost with a choice counts once at most, and the
      goals for certain foods ignore "any food" and nectar. A beak that points forward counts for neither side,
      and a card that faces both ways for each. An extra bird puts no cube on "play a bird".
  no-goal:
    title: A round without a goal
    text: >-
      Nothing is scored and no cube is set aside, so every later round is one turn longer.
  count-double:
    title: Birds that count double
    text: >-
      Cetti's Warbler, Eurasian Green Woodpecker and Greylag Goose are two birds for a goal that counts birds on
      the mat. Their eggs, costs and columns count once, and so do they in a hand or for a bonus card. With the
      duet map they may place two tokens, on different spaces, and either or both may go to the reset space.
  expansion-bonus-cards:
    title: The bonus cards of Europe and Oceania
    text: >-
      For Behaviorist and Ethologist, a bird without a power is white. A Data Analyst pays for one run, in which
      wingspans may be equal and a flightless bird fits anywhere. For Mechanical Engineer a star nest fills one
      place in one set. For Site Selection Expert it is one type in its column, and a sideways star may be
      another type in its second column.
  automa-additions:
    title: The Automa's other cards
    text: >-
      Europe adds two bonus cards for the Automa, with which it keeps the birds that are worth most: Autwitcher
      up to two of 3 or 4 points, and RASPB Life Fellow one of 5 to 7. Second-hand: with Oceania and standard
      goals, the RAOUtoma card may join its deck in place of the Automubon Society card. Its base counts for the
      expansions' goals are second-hand too. For brown powers in round 3 the game uses 4, where one other source
      has 6.

expansions-house:
  title: House readings for Europe and Oceania
  house-nectar-row:
    title: The row in which a power spends nectar
    text: >-
      Unless a power names a row, nectar that you pay for it goes onto your row of the habitat that its bird is
      in, also if it is another player's bird. Nectar that is cached or stolen is not spent.
  house-nectar-last:
    title: Nectar from a yellow power
    text: >-
      Nectar that you gain after the last round's goal doesn't spoil, and counts as leftover food in a tie.
  house-nectar-map:
    title: Nectar on the duet map
    text: >-
      Nectar matches the food that it replaced, and nectar paid for nectar matches every food space. Our reading
      is that nectar paid for "any food", and a pair paid for nectar, match every food space too.
  house-nectar-dice:
    title: Which dice a power rolls in flock
    text: >-
      A power that rolls dice rolls Oceania dice. They show every food as often as the ordinary ones do, and
      nectar as well, so its owner would never pick the others.
  house-sideways:
    title: Powers and a sideways bird
    text: >-
      A sideways bird is in both of its columns for every power, and adjoins the birds above and below either
      slot. One use of a power affects it once. On the duet map its beak points as if it stood upright.
  house-token-stays:
    title: The token of a bird that leaves the mat
    text: >-
      The duet token of a covered or replaced bird stays where it is, and the new bird places its own. A power
      that the old bird had yet to use in that turn, or at that round's end, is lost.
  house-replacing:
    title: What a replacing bird inherits
    text: >-
      A bird that replaces a sideways one fills both slots. The old bird is discarded before the food is paid,
      so seeds that were cached on it can't pay for the new one.
  house-copied-way:
    title: Copying a way to play a bird
    text: >-
      Rose-Ringed Parakeet may be played on top of a bird, in the place of one or sideways, if a neighbour's
      bird has that power. You choose this as you play it, in a habitat that suits both the Parakeet and the
      power, and it then copies nothing else. Its cost has no rodent that a card could pay.
  house-no-theft:
    title: Nothing to steal
    text: >-
      If nobody has the food that a power steals, the power does nothing, and nobody takes a die. Cached seeds
      that may be spent are only for paying: they can't be stolen, given away or cached on another bird.
  house-flock-theft:
    title: Stealing in flock
    text: >-
      A player who is robbed takes the die from their own group's birdfeeder. You may name the other active
      player while their turn is still to come, but they are robbed only after it, and only if they still have
      that food.
  house-automa-theft:
    title: Stealing from the Automa
    text: >-
      A power that chooses whom to rob finds food with the Automa if its latest card shows an add-cube icon. The
      food comes from the supply, and the Automa gets 2 cache tokens in place of a die.
  house-gained:
    title: Food gained this turn
    text: >-
      Food counts as gained in your turn whether it came from the birdfeeder, the supply or a theft, and also if
      it went straight onto a bird or has been spent since. Pink powers answer all such nectar, and a gift
      of nectar too.
  house-feeder-catch:
    title: Predators that hunt in the birdfeeder
    text: >-
      A predator that takes its prey from the birdfeeder succeeds once you take a die. One that rolls for an egg
      succeeds when the roll does, even if its nest is full.
  house-smallest:
    title: The smallest bird in the tray
    text: >-
      A flightless bird may count as the smallest, but needn't: you may also take the smallest of the others.
      Between equals you choose.
  house-turn-end:
    title: Pink powers at the turn's end
    text: >-
      All of them act before the tray is refilled, clockwise from the active player, and are spent only if they
      then do something. The Automa's pink icon sets them off too, for the end of its turn.
  house-each-egg:
    title: An egg from each bird
    text: >-
      Australian Magpie's eggs are one cost. If you use the power, every other bird in its row and its column
      that has an egg gives one.
  house-tuck-for-all:
    title: Noisy Miner's eggs for the others
    text: The other players may lay their egg only if a card was tucked, just like the bird's owner.
  house-automa-cubes:
    title: The Automa's cubes and predators
    text: >-
      Where a teal power counts the Automa's action cubes or predators, it has as many as its latest card has
      add-cube icons, as in Asia's solo rules. Europe's, which we know second-hand, count the cubes on the goal tile.
  house-automa-nectar:
    title: The Automa with Oceania
    text: >-
      The Automa starts with 3, 4 or 5 nectar in each row, from the easiest level to the hardest. Its food keys
      read seed/nectar as seed, and fruit/nectar as fruit.
  house-two-tokens:
    title: A bird's second duet token
    text: >-
      Each of the two tokens has to match the bird or the food paid for it, and each earns its space's bonus,
      the first before the second is placed. Nothing else doubles on the map.
  house-flightless-map:
    title: A flightless bird on the duet map
    text: It matches the spaces of both wingspan classes, just as it passes every other test of its wingspan.
  house-no-goal-solo:
    title: No goal, against the Automa
    text: >-
      The Automa's rule for a round without a goal wasn't available, so in solo that tile always shows its
      other face.
  house-no-goal-flock:
    title: No goal, with seven players
    text: >-
      One player takes the last turn alone in every round that has an odd number of turns each, also where a
      round without a goal has changed which rounds those are.
  house-expansion-sets:
    title: What an expansion is played with
    text: Europe and Oceania can't be played by themselves, but Asia will do in place of the base game.
