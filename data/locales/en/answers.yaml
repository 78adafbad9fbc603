# Direct answers, under the id of their rule. `also` holds other ways to ask, parted by |; they are searched and
# never shown, and need not be translations. An English answer that opens with Yes or No gives the verdict.

setup:
  keep:
    question: "How many birds and food tokens do I keep at the start?"
    answer: "Five in total, birds and food tokens together, plus one of your two bonus cards."
    also: >-
      starting hand | setup | how do we set up the game | discard a food for each bird kept at the start | can I
      keep all five birds | keep no birds and all the food | how much food do you start with | how many cards are
      dealt
  bonus:
    question: "How many bonus cards do I start with?"
    answer: "You are dealt two and keep one, which you choose with your birds and the goals in view."
    also: >-
      can I keep both bonus cards at the start | may I look at my bonus cards before choosing starting birds |
      starting bonus card
  food:
    question: "Which food do I start with?"
    answer: "One token of each of the five types, of which you give up one for every bird that you keep."
    also: "can I choose my starting food | two of the same food at the start"
  first:
    question: "Who goes first in the game?"
    answer: "The first player is drawn at random, after everyone has chosen what to keep."
    also: >-
      who starts | who begins the game | how to decide the first player | does white or black start | who plays
      first
  hand-limit:
    question: "Is there a limit to the cards in my hand?"
    answer: "No, you may hold any number of cards."
    also: >-
      hand limit | maximum hand size | how many cards can I hold | too many cards in hand, must I discard
  open-hands:
    question: "Are hands open or hidden?"
    answer: "Either: you agree on that before the game."
    also: >-
      can my opponent see my cards | do I have to show my hand | are bonus cards secret | may I look at the other
      player's cards
  supply:
    question: "What if the food tokens or eggs run out?"
    answer: "The supply has no limit, so use anything else as a stand-in."
    also: >-
      no more eggs in the box | ran out of seed tokens | is the supply limited | not enough food tokens in the
      supply
  food-limit:
    question: "Is there a limit to the food that I may have?"
    answer: "No, you may hold any amount, and you keep it from round to round."
    also: "maximum food in my supply | how much food can I hold | food limit"
  goals:
    question: "How are the goal tiles chosen?"
    answer: "Draw four at random, one for each round, each with a random face up."
    also: >-
      how many goal tiles | which side of the goal tiles | set up the goals | are all round goals visible from the
      start
  table:
    question: "How many cards and dice are laid out at the start?"
    answer: "Three birds go face up in the tray, and five dice are rolled into the birdfeeder."
    also: "how many dice go in the feeder | how many face up cards in the tray | how many dice are there"
  mulligan:
    question: "May I redraw a bad starting hand?"
    answer: "No, you choose from the five birds that you are dealt."
    also: "mulligan | swap my starting cards for new ones"
  rest:
    question: "What happens to the cards that I don't keep at the start?"
    answer: "The birds go to the discard pile, and the bonus card to the bonus discards."
    also: "where do the starting birds go that I don't keep | discard the other bonus card"

quick-start:
  what:
    question: "How does the quick start work?"
    answer: >-
      Each player begins with fixed birds and food instead of choosing them, and all other rules are the same.
    also: "swift start | what are the swift start cards | beginner setup for a first game"

turn:
  count:
    question: "How many turns does each round have?"
    answer: "Each player has 8 turns in round 1, then 7, 6 and 5."
    also: >-
      how many turns in round 2 | how many actions in the last round | how many action cubes do I get | turns per
      round | how many turns in the whole game | how many turns do we get | how often do I go in a round
  rounds:
    question: "How many rounds does a game have?"
    answer: "Four, and the game ends after the fourth."
    also: "when does the game end | when is the game over | number of rounds"
  actions:
    question: "What can I do on my turn?"
    answer: "Exactly one action: play a bird, gain food, lay eggs or draw cards."
    also: >-
      what are the four actions | how does a turn work | how many actions per turn | which actions are there | how
      do you play | what can I do on my first turn
  two-actions:
    question: "May I take two actions in one turn?"
    answer: "No, a turn is one action, though a power may let you play a further bird."
    also: >-
      can I play two birds in one turn | play a bird and gain food in the same turn | play more than one bird per
      turn | play a card in the turn I drew it
  same-action:
    question: "May I take the same action turn after turn?"
    answer: "Yes, you may choose any action as often as you like."
    also: >-
      same action twice in a row | use the same habitat several times in a round | lay eggs every turn
  cubes:
    question: "What are the action cubes for?"
    answer: "Each cube is one turn, and after every round you have one fewer."
    also: >-
      do I lose a cube each round | where does the cube go at the end of the round | why fewer turns every round |
      do I get my cubes back | where do I put my action cube
  pass:
    question: "May I pass my turn?"
    answer: "No, you have to choose an action, but it may be one that gains you nothing."
    also: "skip my turn | do nothing on my turn | what if I can't do anything"
  trading:
    question: "May I trade with another player?"
    answer: "No, food and cards change hands only when a power says so."
    also: "swap food with my opponent | give cards to another player | borrow food from my partner"

play-habitat:
  how:
    question: "How do I play a bird?"
    answer: >-
      Pay the column's eggs and the bird's food, put it in the leftmost free column of one of its habitats, place a
      duet token, and then use any white power.
    also: >-
      steps for playing a bird | what does it cost to play a bird | what do I need to play a card | do I pay both
      food and eggs for a bird
  several:
    question: "Where may a bird with several habitats go?"
    answer: "In any one of the habitats on its card, in the leftmost free column."
    also: >-
      bird with two habitat icons | can I choose the row | bird shows all three habitats | which row can a bird be
      played in | where can I play a bird | does a bird with two habitats count for both
  other:
    question: "May I play a bird in a habitat that isn't on its card?"
    answer: "No, only in a habitat that its card shows."
    also: >-
      forest bird in the wetland | put a bird in any row | played a bird in the wrong habitat | must a bird go in
      the habitat on its card
  column:
    question: "May I choose the column for a bird?"
    answer: "No, it always takes the leftmost free column of its row."
    also: >-
      leave a gap in a row | do birds go left to right | skip a slot when playing a bird | which slot does a new
      bird go in
  full:
    question: "How many birds fit in a row?"
    answer: "Five, and then no more can be played there."
    also: >-
      my row is full | sixth bird in a habitat | maximum number of birds on my mat | can I play a bird in a full row |
      row already has five birds | how many birds can be in one habitat | the forest is full, can I swap a bird out
  replace:
    question: "May I replace or remove a bird that I have played?"
    answer: "No, a bird stays where it is unless a power moves it."
    also: >-
      discard a bird from my mat | play a bird on top of another | take a bird back into my hand | rearrange or swap
      my birds | replace a played bird when the row is full
  activate:
    question: "Does playing a bird activate its row?"
    answer: "No, only the new bird's white power is used, and brown ones wait for the row's action."
    also: >-
      do the other birds trigger when I play a bird | can I use a brown power right away when I play the bird | do I
      get food when I play a bird in the forest
  from-tray:
    question: "May I play a bird straight from the tray?"
    answer: "No, you play birds from your hand, so you have to draw it first."
    also: "play a face up card directly | play a bird that is not in my hand"

play-eggs:
  cost:
    question: "How many eggs does it cost to play a bird?"
    answer: "None in column 1, 1 egg in columns 2 and 3, and 2 eggs in columns 4 and 5."
    also: >-
      egg cost | what do the egg icons above the columns mean | eggs for the second bird in a row | cost of the
      third column | fourth or fifth bird how many eggs to pay | is the first bird free | do I have to pay eggs to
      play a bird | when do I pay eggs | why does a bird cost an egg | do I need eggs for my second bird in a
      habitat
  any-bird:
    question: "May the eggs that I pay come from any bird?"
    answer: "Yes, from any of your birds, in any row."
    also: >-
      must the eggs come from the same habitat | pay with eggs from two different birds | which bird do I take the
      egg from to pay | can the eggs for playing a bird come from another habitat | egg cost from a bird in a
      different row | which eggs do I discard to play a bird | from which bird must I pay the eggs
  none:
    question: "May I play a bird without the eggs for its column?"
    answer: "No, you need the eggs, and food can't stand in for them."
    also: >-
      not enough eggs to play a bird | pay food instead of the egg cost | I have no eggs can I still play a bird |
      play a bird with 0 eggs

play-food:
  slash:
    question: "What does a slash in a food cost mean?"
    answer: "It is a choice: you pay only one of those foods."
    also: >-
      slash between the food icons | worm / seed cost, pay both or one | difference between plus and slash
  plus:
    question: "Do I have to pay all the food on a bird's card?"
    answer: "Yes, you pay the whole cost from your own supply, unless a slash gives you a choice."
    also: >-
      plus between the food icons | not enough food to play a bird | pay part of the cost later | food cost | what
      if I have no food | can I play a bird I can't pay for
  wild:
    question: "What does the wild food icon mean?"
    answer: "You pay it with any one food token of your choice."
    also: >-
      multicoloured circle in the cost | five colour wheel symbol | can I pay a wild with any food | two wilds, must
      they be the same food
  cached:
    question: "May I pay for a bird with cached food?"
    answer: "No, cached food stays on its bird and is no part of your supply."
    also: >-
      spend food stored on a bird | use the food on my cards to play a bird | can I use cached food | use seeds on
      my bird to pay
  free:
    question: "What does a bird without a food cost need?"
    answer: "No food, but you still pay the eggs of its column."
    also: "crossed out circle in the cost | is a bird with no food icons free"
  spent:
    question: "Where does the food go that I pay?"
    answer: "Back to the general supply, and not onto the bird."
    also: "does paid food stay on the bird | what happens to spent food and eggs"

two-for-one:
  how:
    question: "May I pay two food tokens in place of one that I lack?"
    answer: "Yes, when you play a bird, any two tokens count as one food of your choice."
    also: >-
      2 for 1 | two seeds instead of a fish | I don't have the right food | convert food into another type | food
      exchange rate | substitute food | bird needs a food that I don't have, can I still play it with other food |
      pay a worm with two berries | can I use other food to pay for a bird | is two tokens worth one | can two
      berries replace a fish
  mixed:
    question: "Must the two tokens of a two-for-one be the same?"
    answer: "No, any two tokens will do, and you may do it for each food in the cost."
    also: "two different foods as one | use 2 for 1 more than once for one bird"
  power:
    question: "Does two for one work for a power's cost?"
    answer: "No, only when you pay for a bird."
    also: >-
      two food as one for a brown power | convert two food at any time | 2 for 1 outside playing a bird

actions:
  food:
    question: "How much food does the forest action give?"
    answer: >-
      One die with up to one bird in the row, two with two or three birds, and three with four or five.
    also: >-
      how many dice do I take | gain food action | how do I get food | how much food with three birds in the forest
      | what does the forest do
  eggs:
    question: "How many eggs does the grassland action give?"
    answer: >-
      Two with up to one bird in the row, three with two or three birds, and four with four or five.
    also: >-
      how many eggs do I lay | lay eggs action | how do I get eggs | eggs with 4 birds in the grassland | what does
      the grassland do
  cards:
    question: "How many cards does the wetland action give?"
    answer: "One with up to one bird in the row, two with two or three birds, and three with four or five."
    also: >-
      how many cards do I draw | draw cards action | how do I get new birds | cards with 2 birds in the wetland |
      what does the wetland do
  order:
    question: "Do I take the row's gain before its brown powers?"
    answer: >-
      Yes: first the gain, then the trade, then other players' pink powers, and last your brown ones.
    also: >-
      food first or bird powers first | order of steps in an action | can I use brown powers before laying eggs |
      does pink go before brown
  empty:
    question: "May I take the action of a row without birds?"
    answer: "Yes, an empty row gives 1 die, 2 eggs or 1 card."
    also: "use an empty habitat | gain food with no birds in the forest"
  full:
    question: "May I still take the action of a full row?"
    answer: "Yes, it gives 3 dice, 4 eggs or 3 cards, and a trade."
    also: "what do I get with five birds in a row | where does the cube go when the row is full"
  nothing:
    question: "May I choose an action that gains me nothing?"
    answer: "Yes, and you may still use the row's brown powers."
    also: >-
      lay eggs action when all nests are full just for the powers | take an action only to activate birds
  more-birds:
    question: "Does a row give more when it has more birds?"
    answer: "Yes, you get what its leftmost free column shows, and every bird in the row counts at once."
    also: >-
      which column do I use for the action | what do the icons in the rows of my mat mean | does a bird I just
      played count for the action | which slot tells how much I get

trade:
  what:
    question: "How does a row's trade work?"
    answer: >-
      With one, three or five birds in the row, you may once trade a card for a die (forest), a food for an egg
      (grassland) or an egg for a card (wetland).
    also: >-
      what does the arrow on the mat mean | discard a card for extra food | pay a food for an extra egg | spend an egg
      to draw an extra card | bonus conversion | is the extra egg or die free | which food for the extra egg | can I
      trade a card for food | can I trade an egg for a card | can I trade food for an egg | arrow from a card to a die
      in the forest row | arrow from food to an egg in the grassland row | arrow from an egg to a card in the wetland
      row | may the food for an extra egg be of any type
  once:
    question: "May I trade more than once in an action?"
    answer: "No, once an action, and only with one, three or five birds in the row."
    also: >-
      discard two cards for two extra dice | how often can I exchange food for eggs | several eggs for several extra
      cards
  optional:
    question: "Do I have to make the row's trade?"
    answer: "No, it is optional, and you decide after taking the row's gain."
    also: "must I discard a card for the extra die | trade before or after drawing"

take-less:
  may:
    question: "May I take less than I am due?"
    answer: "Yes, you may stop short of the full number of food, eggs or cards."
    also: >-
      do I have to take all the dice | must I lay all the eggs | draw fewer cards | can I refuse food | do I have to
      take both dice | take only one card instead of two

feeder:
  take:
    question: "What happens to a die that I take?"
    answer: >-
      It gives you one token of the food shown, and stays outside the birdfeeder until all five are rolled again.
    also: >-
      do dice go back in the feeder | do I keep the die | how does the birdfeeder work | how many tokens per die |
      how do I take food from the feeder
  split:
    question: "What does the die face with two foods give?"
    answer: "One token: an invertebrate or a seed, as you choose."
    also: "worm / seed die do I get both | split face | die showing worm and wheat"
  empty:
    question: "What happens when the birdfeeder is empty?"
    answer: "All five dice are rolled into it at once, even in the middle of an action."
    also: >-
      no dice left in the feeder | I took the last die | when is the feeder refilled | dice run out while I take
      food | opponent took the last die, roll now or later
  outside:
    question: "May I take a food that isn't in the birdfeeder?"
    answer: "No, you can take only a die that is in it, unless a power gives food from the supply."
    also: >-
      take a die from outside the feeder | the food I need is not on the dice | choose any food with the forest
      action
  supply:
    question: "Does a power's food come from the birdfeeder or the supply?"
    answer: "From the supply, unless the card names the birdfeeder."
    also: "gain from supply, do I need a die | difference between supply and birdfeeder"
  same-food:
    question: "May I take the same food twice from the birdfeeder?"
    answer: "Yes, you choose any die each time, as long as it is in the birdfeeder."
    also: >-
      take two dice of the same food | must the dice I take be different | can I choose which die I take

reroll:
  when:
    question: "When may I reroll the birdfeeder?"
    answer: "Just before you take food from it, if all its dice show the same face or only one is left."
    also: >-
      reroll | all dice are the same | can I reroll when I don't like the dice | feeder shows only fish | two dice
      left and both show the same food | three of the same in the feeder | can I roll the dice again | all dice show
      the same food
  one:
    question: "May I reroll when one die is left?"
    answer: "Yes, just before you take food you may roll all five."
    also: >-
      only 1 die in the feeder | single die remaining | must I take the last die or may I reroll | one die in the
      feeder, can I roll again
  split:
    question: "Does the split face count as the same face for a reroll?"
    answer: "No, it is a face of its own, different from both invertebrate and seed."
    also: "worm and worm / seed die can I reroll | seed and the double face the same"
  between:
    question: "May I reroll between two dice, or for a power?"
    answer: >-
      Yes, before each die that you take from the birdfeeder, as long as all its dice show one face.
    also: >-
      reroll in the middle of my action | reroll after taking the first die | reroll when a bird power takes from
      the feeder | reroll twice in a turn
  optional:
    question: "Do I have to reroll when all dice match?"
    answer: "No, you may also take one of them as it lies."
    also: "is the reroll mandatory"
  all:
    question: "Which dice are rolled in a reroll?"
    answer: "All five, also those outside the birdfeeder."
    also: >-
      reroll all dice or only the ones in the feeder | how many dice do I reroll | does a reset roll all five dice

eggs:
  limit:
    question: "How many eggs fit on a bird?"
    answer: "As many as the egg limit on its card."
    also: >-
      egg limit | maximum eggs per bird | what do the little eggs on the card mean | can I go over the egg limit |
      more eggs than are shown on the card | can I lay an egg on a full bird
  where:
    question: "May I lay eggs on any of my birds?"
    answer: "Yes, in any row and shared as you wish, up to each bird's egg limit."
    also: >-
      do eggs have to go on grassland birds | put all eggs on one bird | spread eggs over several birds | where do I
      put the eggs | lay eggs on a bird in the forest | eggs in other rows with the grassland action | lay eggs in a
      different habitat | does the nest type matter for laying eggs | how many eggs on one bird per turn | divide
      the eggs between birds | several eggs on the same bird | two or three eggs on one bird | more than one egg on
      a bird at once
  no-room:
    question: "What happens to eggs for which I have no room?"
    answer: "They are lost, since eggs can lie only on birds with room."
    also: >-
      all my nests are full | lay eggs with no birds | can I save extra eggs for later | excess eggs | I get three
      eggs but have space for only one
  star:
    question: "What is a star nest?"
    answer: "A wild nest: it counts as every nest type, for goals, bonus cards, powers and the duet map."
    also: >-
      star nest | star icon on the card | does a star count as a bowl nest | wild nest for a goal or bonus card
  no-nest:
    question: "Can a bird without a nest hold eggs?"
    answer: "No, it has no nest type and can never hold an egg."
    also: "bird with no nest icon | egg limit zero"
  move:
    question: "May I move eggs from one bird to another?"
    answer: "No, an egg stays on its bird until you spend it."
    also: "rearrange my eggs | shift eggs to another nest"
  color:
    question: "Does the colour of an egg matter?"
    answer: "No, all eggs are the same."
    also: "different egg colours | what do the egg colours mean"

cards:
  source:
    question: "May I draw from both the tray and the deck?"
    answer: "Yes, you choose for each card, and may look at one before you draw the next."
    also: >-
      face up or face down cards | one from the tray and one from the deck | where do I draw cards from | does draw
      a card mean the deck or the tray | can a power draw from the tray | can I take a card from the tray | may I
      draw blind from the deck
  deck-out:
    question: "What happens when the deck runs out?"
    answer: "Shuffle its discards to make a new deck."
    also: "draw pile is empty | no more bird cards | reshuffle the discard pile | bonus deck is empty"
  look:
    question: "May I look through the discard pile?"
    answer: "Yes, anyone may, but you can't draw from it."
    also: "are discards public | discard face up or down"
  take-discard:
    question: "May I draw from the discard pile?"
    answer: "No, only from the tray or the deck."
    also: "take back a discarded card"
  from-hand:
    question: "Where does a card that I tuck or discard come from?"
    answer: "From your hand, unless the power names the deck or the tray."
    also: "tuck from hand or from the deck | tuck with an empty hand"

tray:
  refill:
    question: "When is the tray refilled?"
    answer: "At the end of the turn: a slot that you empty stays empty until then."
    also: >-
      refill the face up cards right away | replace a card immediately after taking it | new card between two draws
      | when do new cards come into the tray | do I refill the tray during my turn
  shift:
    question: "Do the cards in the tray slide along?"
    answer: "No, each stays in its slot, and empty slots are filled from left to right."
    also: "which is the middle card of the tray | order of filling the tray"

map:
  when:
    question: "When do I place a duet token?"
    answer: "Each time you play a bird: one token, on a free matching space in the region of its habitat."
    also: >-
      how does the duet map work | what are the yin yang tokens for | how many tokens per bird | how does duet mode
      work | what are the black and white tokens for | can I place two tokens if two spaces match | what is the duet
      map for | do I place a token for every bird
  region:
    question: "Must my token go in the habitat where I played the bird?"
    answer: "Yes, in that habitat's region, even if the bird could live elsewhere too."
    also: >-
      token in another region of the map | bird with two habitats which area for the token | forest bird token on a
      wetland space | can a token go in any area of the map | colours of the areas on the map
  adjacent:
    question: "Must a token go next to my other tokens?"
    answer: "No, any free matching space will do; links matter only for your largest group."
    also: >-
      do tokens have to be adjacent | must my duet tokens be connected when I place them | can I place a token
      anywhere or must it touch
  taken:
    question: "May two tokens share a space?"
    answer: "No, a space holds one token, and a token is never pushed off."
    also: >-
      space is occupied by my opponent | replace the other player's token | both on the same spot | can I block my
      opponent on the map
  move:
    question: "May I move a token that is on the map?"
    answer: "No, it stays on its space for the rest of the game."
    also: >-
      move a duet token later | are tokens removed from the map after a round | do tokens stay on the map after the
      goal is scored
  extra:
    question: "Does a bird played through a power place a token?"
    answer: "Yes, every bird that you play places one."
    also: "token for the second bird | extra bird extra duet token"
  links:
    question: "Which spaces of the map are linked?"
    answer: "All spaces that touch, up to six around one space, diagonally and across regions too."
    also: "do diagonals count as adjacent | what counts as connected | can a group cross habitats"
  run-out:
    question: "Can I run out of duet tokens?"
    answer: "No, there is always one for a bird that you play."
    also: "how many duet tokens do I have | no tokens left"

map-match:
  what:
    question: "Which spaces may my token take?"
    answer: >-
      A free one in the bird's region that shows its nest type, a food that you paid for it, its wingspan class or
      the way its beak points.
    also: >-
      where can I put my duet token | what do the symbols on the map mean | does the bird have to match all criteria |
      matching a space | token placement rules | how do I place a duet token | which symbol must the bird match | one
      criterion or all | can my token go where the other player's already is
  food:
    question: "Which food space may my token take?"
    answer: "One that shows a food that you paid for the bird."
    also: >-
      food symbol on the map | slash cost, can the token go on the food I didn't pay | food paid or food printed for
      the duet space | bird with a worm / seed cost, either space on the map | must the token match the food I
      actually paid
  two-for-one:
    question: "Which food space matches after a two-for-one?"
    answer: "The food that the two tokens replaced, and not their own foods."
    also: >-
      paid 2 for 1 where does the duet token go | two seeds as a fish, which space on the map | paid two berries
      instead of a worm, which space or symbol do I cover | which symbol counts after paying two food instead of one
  star:
    question: "Does a star nest match any nest space?"
    answer: "Yes, it matches all four nest symbols."
    also: "star nest on the duet map | token for a wild nest"
  wingspan:
    question: "Which wingspan space does a bird match?"
    answer: "The small one under 50 cm, and the large one from exactly 50 cm up."
    also: "exactly 50 cm | what does the 50 on the map mean | is 50 small or large"
  beak:
    question: "What does a beak space ask for?"
    answer: >-
      A bird whose beak points that way in the picture on its card, left or right as you look at it.
    also: "bird head icon on the map | beak direction | bird facing left"

map-bonus:
  what:
    question: "What does a bonus space give?"
    answer: >-
      At once, a die from the birdfeeder in the forest, an egg in the grassland, or a card in the wetland.
    also: >-
      small icon next to a space on the map | reward for placing a duet token | egg icon on the map | when do I get
      the map bonus | card or die symbol on a space | what do I get for covering a space with an egg, a die or a card
      on it
  egg:
    question: "May the egg of a bonus space go on any bird?"
    answer: "Yes, on any of your birds with room, also the one just played."
    also: "map bonus egg on the new bird"
  card:
    question: "May the card of a bonus space come from the tray?"
    answer: "Yes, from the tray or from the deck."
    also: "map bonus card face up"

reset:
  no-match:
    question: "What if no space on the map matches?"
    answer: "Your token goes on the reset space."
    also: >-
      can't place my duet token | all matching spaces are taken | nowhere to put the token | can't place the token
      anywhere | my bird doesn't match any space
  choose:
    question: "May I choose the reset space although a space matches?"
    answer: "Yes, you never have to put a token on the map."
    also: >-
      do I have to place a duet token | put a token on reset voluntarily | can I skip placing my token
  use:
    question: "What does a token on the reset space do?"
    answer: >-
      In a later turn of yours, you may spend it to reroll all five dice or to replace the three cards in the tray.
    also: >-
      reset space | how do I refresh the tray | space in the corner below the map | can I wipe the face up cards |
      reset the feeder and the tray both | replace the three cards if I don't like them | what is the extra space
      beside the map | separate space off the map | what does reset do
  when:
    question: "When may I spend a reset token?"
    answer: "From your next turn on, at any point in a turn of your own, and it costs no action."
    also: >-
      reset token in the same turn | use reset right away | reset during my opponent's turn | does a reset cost an
      action | reset in the middle of my turn | use two reset tokens in one turn | keep a reset token for the next
      round
  score:
    question: "Does a token on the reset space count for anything?"
    answer: "No, it counts for no goal and gives no points."
    also: >-
      reset tokens for the total tokens goal | are unused reset tokens worth points | do reset tokens count for the
      largest group
  many:
    question: "May several tokens lie on the reset space?"
    answer: "Yes, it is never full."
    also: "how many tokens fit on the reset space | reset space limit"

powers:
  optional:
    question: "Do I have to use a bird's power?"
    answer: "No, you may always leave a power unused."
    also: >-
      are powers optional | can I skip a brown power | is a white power mandatory | skip a power that helps my
      opponent | can I choose not to activate a bird
  colors:
    question: "What do the colours of the powers mean?"
    answer: >-
      Brown works with its row's action, white when played, pink in another player's turn, teal at each round's end
      and yellow at the game's end.
    also: >-
      types of powers | coloured bar on the card | when do bird powers work | difference between brown, white and
      pink powers
  all-players:
    question: "Who goes first when a power involves all players?"
    answer: "Its owner, and then the others clockwise."
    also: >-
      does all players include me | each player gains, who picks first | everyone gets something, does my opponent
      too
  decline:
    question: "May I turn down my share in another player's power?"
    answer: "Yes, except for a card or bird that is given to you."
    also: "must I accept the food from my opponent's bird | refuse an all players benefit"
  neighbor:
    question: "Who are my neighbours in a game for two?"
    answer: "Your opponent is your neighbour on both sides, but counts only once."
    also: >-
      player to the left and right with two players | does the player on my left mean my opponent in duet | who is
      on my left when two of us play | who is the player to my right
  own-mat:
    question: "Does a power work on other players' birds?"
    answer: "No, only on its owner's mat, unless it names other players."
    also: "lay eggs on my opponent's birds | does any bird mean my own birds"
  impossible:
    question: "What if a power can't do anything?"
    answer: "Then nothing happens, and play goes on."
    also: >-
      opponent has no food to steal | the food for my power isn't in the feeder | can't carry out a bird's power
  none:
    question: "What does a bird without a power do?"
    answer: "It scores its points, holds eggs and makes its row longer, like any other."
    also: "bird with no power | blank card without text"

costs:
  partial:
    question: "May I use only part of a power?"
    answer: >-
      You may take less than it gives, but a cost is paid in full and whatever it says you must do is done.
    also: >-
      take the benefit without paying the cost | do half of a power | draw without tucking | what if I can't pay for a
      power | do I have to finish a power | what does if you do mean on a card | the card says if you do and I don't
  discard:
    question: "Must I discard at the end of my turn if my hand is empty?"
    answer: "No, with an empty hand that discard is dropped."
    also: >-
      draw now and discard at end of turn but no cards left | which card do I discard at the end of the turn
  refuse:
    question: "May I refuse a gift or stop a theft?"
    answer: "No, nobody can refuse a card or bird that is given, or prevent a theft."
    also: "can I block stealing | opponent steals my food | refuse a bird from my opponent"

brown:
  when:
    question: "When does a brown power work?"
    answer: "Each time you take the action of its row, once, after the row's gain."
    also: >-
      brown power | what does when activated mean | do all birds in the row activate | how often can I use a brown
      power | how do I activate a bird | activate the same brown bird twice | do brown powers work every time I use
      the row
  order:
    question: "In which order do brown powers work?"
    answer: "From right to left, and you can't go back to a bird that you have passed."
    also: >-
      left to right or right to left | can I choose the order of activation | which bird activates first | go back
      to a skipped bird | do birds activate from right to left | must I go right to left | order of the brown ones |
      newest or oldest bird first | which end of the row goes first
  other-rows:
    question: "Do the brown powers of my other rows work too?"
    answer: "No, only those in the row whose action you take."
    also: "activate birds in all habitats"
  new-gain:
    question: "May a brown power use what I gained earlier in the turn?"
    answer: "Yes, the row's gain and whatever birds further right gave you are yours at once."
    also: "tuck a card that I just drew | use food I just took for a power | spend an egg I just laid"

white:
  when:
    question: "When does a white power work?"
    answer: "Only once, right after its bird is played."
    also: >-
      white power | what does when played mean | does a when played power trigger again every turn | save a white
      power for later | power without a colour | does a white power activate with the row
  extra-cost:
    question: "Do I pay for an extra bird that a power lets me play?"
    answer: >-
      Yes, its food and the eggs of its column, less any discount on the card, but it takes no turn.
    also: >-
      play an additional bird, egg cost | is the second bird free | does the extra bird cost an action cube
  chain:
    question: "May an extra bird play yet another?"
    answer: "Yes, its own white power works as usual."
    also: "chain play another bird powers | does the second bird's white power trigger"

pink:
  when:
    question: "When does a pink power work?"
    answer: "In another player's turn, when they do what it names, and only once until your own next turn."
    also: >-
      pink power | what does once between turns mean | how do pink birds work | opponent plays a bird, does my pink
      power trigger | does pink trigger when they gain food or lay eggs | does a pink bird have to be activated |
      which row does a pink bird need
  twice:
    question: "May a pink power work twice between my turns?"
    answer: "No, only once until your own next turn."
    also: "how often can a pink bird trigger | pink power more than once | pink for each opponent"
  own:
    question: "Does my pink power work in my own turn?"
    answer: "No, it answers only what another player does."
    also: "trigger my own pink bird | pink when I lay eggs myself"
  by-power:
    question: "Do eggs from a power set off a pink power?"
    answer: "No, only the lay-eggs action does."
    also: "pink trigger when opponent lays an egg with a brown power | does a map bonus egg trigger pink"
  teal:
    question: "Do teal or yellow powers set off pink ones?"
    answer: "No, pink powers answer only what happens in a turn."
    also: "pink during round end powers"
  last:
    question: "Does a pink power still work after my last turn?"
    answer: "Yes, if you haven't used it since that turn."
    also: "pink when I have no cubes left | do pink powers work at the end of the game"
  round:
    question: "Does a new round renew a pink power?"
    answer: "No, only a turn of your own does."
    also: "pink reset between rounds"
  several:
    question: "May several of my pink birds answer the same action?"
    answer: "Yes, each works once between your turns."
    also: "two pink birds both trigger"

teal:
  when:
    question: "When does a teal power work?"
    answer: "Once at the end of every round, after the last turn and before the goal is scored."
    also: >-
      teal power | round end powers before or after the goal | blue cards | do teal powers work in the last round |
      do teal eggs count for the goal | can a teal power be activated during my turn | does a teal power work every
      round
  order:
    question: "In which order are teal powers used?"
    answer: "The round's first player goes first, and you use your own in any order."
    also: "who does round end powers first | choose the order of my teal birds"

yellow:
  when:
    question: "When does a yellow power work?"
    answer: "Once, after the fourth goal and before the final score."
    also: >-
      yellow power | game end powers | do eggs from yellow birds count for the last goal | teal or yellow first
  order:
    question: "May I choose the order of my yellow powers?"
    answer: "Yes, you use your own in any order, and the last round's first player goes first."
    also: "order of game end birds | who does yellow powers first"

copy:
  copy:
    question: "Which bird gets the eggs, food or cards of a copied power?"
    answer: "The bird that copies: it treats the power as its own."
    also: >-
      how does copying work | what does this bird mean when I copy | copy my opponent's brown power | does the
      opponent get anything when I copy
  repeat:
    question: "How does repeating a power work?"
    answer: >-
      The other bird uses its power again, so eggs, caches and cards go on that bird, and its costs apply.
    also: "difference between copy and repeat | repeat a brown power"
  chain:
    question: "May I copy or repeat a power that itself copies or repeats?"
    answer: "Yes, but never back to a power that is already in that chain."
    also: "infinite loop with two repeat birds | copy a copy"

dice:
  catch:
    question: "When is a power's roll a catch?"
    answer: "When any die shows a food that the power names; more such dice add nothing."
    also: >-
      two dice show a rodent do I cache two | how do dice hunting powers work | roll for a predator | several hits
      in one roll
  split:
    question: "Does the split face count in a power's roll?"
    answer: "Yes, as an invertebrate or as a seed."
    also: "worm / seed face when hunting"
  miss:
    question: "What do I lose when a further roll misses?"
    answer: >-
      All that this use of the power caught, but nothing from earlier turns; you may stop after any catch.
    also: "push your luck | failed hunt lose cached food | may I stop rolling | bust"

caches:
  cache:
    question: "What is cached food?"
    answer: "Food stored on a bird: it is worth 1 point a token, and you can't spend it."
    also: >-
      what does cache mean | points for food on birds | where does cached food go | how does caching work | does
      cached food count at the end
  tuck:
    question: "What is a tucked card?"
    answer: "A card face down under a bird: it is worth 1 point, whatever is printed on it."
    also: >-
      what does tuck mean | points for cards behind a bird | do tucked birds score their own points | what do I do
      when a power says tuck | how does tucking work | does a tucked card have to match | do tucked cards count at
      the end
  back:
    question: "May I take back a tucked card or cached food?"
    answer: "No, unless a power says so."
    also: >-
      play a tucked card later | return cached food to my supply | can cached food be stolen | does cached food
      count as my supply
  limit:
    question: "Is there a limit to cached food or tucked cards?"
    answer: "No, a bird can hold any number, unless its card says otherwise."
    also: "how many cards can be tucked under one bird | maximum food on a bird"

moving:
  how:
    question: "When may a bird move to another habitat?"
    answer: >-
      Only by a power, when it is the last in its row, to a habitat on its card that has room; it costs nothing.
    also: "move a bird | migrating bird | pay eggs when a bird moves | rightmost bird moves"
  keeps:
    question: "Does a bird that moves keep its eggs?"
    answer: >-
      Within your mat it keeps its eggs, caches and tucked cards; if it goes to another player, they are discarded.
    also: "what happens to tucked cards when a bird moves | give a bird to my opponent, eggs on it"
  token:
    question: "Does a bird that moves place a duet token?"
    answer: "No, only a bird that is played does, and its old token stays where it is."
    also: >-
      new token after migrating | does the token move with the bird | another token when a bird moved to another row

round-end:
  steps:
    question: "What happens at the end of a round?"
    answer: >-
      Teal powers are used, the goal is scored, the tray gets three new cards, and the next round begins.
    also: >-
      round end steps | what do we do between rounds | when does a round end | when is the goal scored | what
      happens after the last turn of a round | all cubes are used
  tray:
    question: "Is the tray replaced at the end of a round?"
    answer: "Yes, after rounds 1 to 3 its cards are discarded and three new ones are laid out."
    also: "new face up cards each round | refresh the tray between rounds"
  feeder:
    question: "Is the birdfeeder rerolled at the end of a round?"
    answer: "No, the dice stay as they are."
    also: "reset the dice for a new round"
  keep:
    question: "Do I keep my food, eggs and cards for the next round?"
    answer: "Yes, everything stays, and so do your birds and duet tokens."
    also: "does food carry over between rounds | discard my hand at the end of a round"
  game:
    question: "What happens at the end of the game?"
    answer: >-
      Teal powers are used, the fourth goal is scored, yellow powers are used, and then comes the final score.
    also: "order at the end of the game | what do we do after round 4 | steps after the last round"

goals:
  points:
    question: "How many points does a duet goal give?"
    answer: "Only the leader scores: 2 points in round 1, then 3, 4 and 5."
    also: >-
      how are round goals scored | does the loser of the goal get points | points for second place in duet | who
      wins the round goal | how do I win the round goal | what is the goal worth
  tie:
    question: "What happens when we tie for a duet goal?"
    answer: "You both get its full points, and whoever went second this round goes first in the next."
    also: >-
      tied round goal | same number of tokens for the goal | who starts after a tied goal | we both have the same
      number of tokens, who gets the goal | both have 3 tokens for the goal | do we split the points when the goal
      is tied
  first:
    question: "Who starts the next round in duet?"
    answer: "The player who lost the goal, or after a tie the one who went second."
    also: >-
      who goes first in round 2 | does the first player change | who gets the first player token | who takes the
      first turn in round 3 | does the winner of the goal start | does the loser go first
  counts:
    question: "What does a duet goal count?"
    answer: "Your tokens on the map, from all rounds so far, and not the birds on your mat."
    also: "do tokens from earlier rounds count for the goal | goal counts birds or tokens"

goal-tiles:
  edge:
    question: "What counts as the edge of the map?"
    answer: "The top and bottom rows, and both ends of each other row."
    also: "goal tokens on the edge | border spaces | outer spaces"
  inner:
    question: "Which spaces are not on the edge of the map?"
    answer: "The 16 inner ones: the middle four of rows B to E."
    also: "goal tokens not on the edge | interior spaces | centre of the map"
  one-row:
    question: "How does the goal for tokens in one row count?"
    answer: >-
      It counts your tokens in the one horizontal row of the map where you have most, and they need not touch.
    also: "most tokens in a horizontal line | must tokens in a row be adjacent for the goal"
  rows:
    question: "How does the goal for rows with a token count?"
    answer: "Each horizontal row of the map with at least one of your tokens counts 1."
    also: "goal different rows | most horizontal rows with at least one token"
  fewest:
    question: "How does the goal for the fewest tokens on bonus spaces count?"
    answer: "The player with fewer tokens on bonus spaces wins it, also with none."
    also: "fewest tokens goal | does zero win the fewest goal"
  symbols:
    question: "How do the goals for nest and food spaces count?"
    answer: "Each of your tokens on any nest symbol, or on any food symbol, counts 1."
    also: "goal tokens on nest symbols | goal tokens on food icons"
  region:
    question: "How do the goals for a region or for all tokens count?"
    answer: "Each of your tokens in that region of the map, or anywhere on it, counts 1."
    also: "goal tokens in the forest | goal most tokens in the wetland | total tokens goal"

standard-goal-tiles:
  nests:
    question: "How do the goals for nests and eggs count?"
    answer: >-
      One kind counts your birds of that nest type with at least one egg, the other all the eggs on them; star nests
      count for both.
    also: "goal birds with bowl nest with eggs | goal eggs in cavity nests"
  sets:
    question: "What is a set of eggs for a goal?"
    answer: "One egg in each of the three habitats, so your row with the fewest eggs decides."
    also: "goal sets of eggs in all three habitats"

bonus-cards:
  when:
    question: "When and how are bonus cards scored?"
    answer: "At the game's end, each by the birds on your mat, unless it says otherwise."
    also: >-
      how do bonus cards work | bonus cards | do bonus cards score every round | when do I reveal my bonus card
  hand:
    question: "Do birds in my hand or tucked cards count for a bonus card?"
    answer: "No, only the birds on your mat, unless the card says otherwise."
    also: "unplayed birds for bonus cards | do tucked birds count for bonus cards or goals"
  tiers:
    question: "Do the steps of a bonus card add up?"
    answer: "No, only the highest step that you reach pays."
    also: >-
      do I get both tiers of a bonus card | bonus card levels cumulative | do I score both numbers on a bonus card
  several:
    question: "May I have several bonus cards?"
    answer: "Yes, powers can give you more, and all of them score; one bird may count for several."
    also: "how do I get more bonus cards | bonus card limit | same bird for two bonus cards"
  names:
    question: "Which names count for bonus cards that look at names?"
    answer: "The English names, in every language."
    also: >-
      bonus card colour in the name | body part or place in the bird's name | does the latin name count | do Dutch
      names count for a bonus card
  run:
    question: "How does a bonus card for rising or falling points count?"
    answer: >-
      It counts the longest line of birds side by side whose points keep rising or keep falling; equal points break
      the line.
    also: "consecutive birds ascending or descending | equal points in a sequence"
  missed:
    question: "Do I lose points for a bonus card that I don't reach?"
    answer: "No, it just scores nothing."
    also: "penalty for a failed bonus card | negative points"
  and-goals:
    question: "Does one bird count for a bonus card and a goal at once?"
    answer: "Yes, every bonus card and goal counts by itself."
    also: "bird counts double for goal and bonus"
  food:
    question: "Does a wild in a cost count for a bonus card about one food?"
    answer: "No, such a card counts only birds that show that very food."
    also: "does wild food count as every food for bonus cards | birds that eat seed bonus card, wild icon"

score:
  total:
    question: "How is the final score counted?"
    answer: >-
      Add up birds, bonus cards and goals, and 1 for each egg, cached food, tucked card and token in your largest
      group on the duet map.
    also: >-
      scoring | how do you win | what gives points | end of game scoring | who wins | how to calculate the winner |
      what counts at the end | how do we add up the points | how do we add it all up at the end | add everything up
  tie:
    question: "Who wins a tied game?"
    answer: "The player with more food left in their own supply; if that is equal too, they share the win."
    also: "tiebreaker | tie | same score at the end | we have equal points | the game is a draw"
  leftovers:
    question: "Are leftover food and cards in hand worth points?"
    answer: "No, but leftover food breaks a tie."
    also: "points for unused food at the end | do cards in my hand score | remaining food tokens"
  eggs:
    question: "How many points is an egg worth?"
    answer: "Each egg on your birds at the game's end is 1 point."
    also: "do eggs score | points for eggs"
  group:
    question: "How do duet tokens score at the end?"
    answer: "You get 1 point for each token in your largest linked group, and nothing for the others."
    also: >-
      largest group | points for the duet map | biggest contiguous cluster | two groups of the same size | do both
      players score their group | do tokens outside my largest group score | points per duet token

bird-card:
  feather:
    question: "What are the points on a bird's card for?"
    answer: "The bird scores them at the game's end, if it is on your mat."
    also: >-
      feather icon | where are a bird's points | number in the corner of a bird | number on the left of the card |
      what is the number beside the feather
  wingspan:
    question: "What is the wingspan on a card for?"
    answer: "Only for the powers, bonus cards and map spaces that ask about it."
    also: "what does the cm number mean | does wingspan matter"
  nests:
    question: "Which nest types are there?"
    answer: >-
      Bowl, cavity, ground and platform, and the star, which is all four; they matter only where a goal, card or
      space names them.
    also: "nest icons | what does the nest symbol mean | does nest type matter"
  foods:
    question: "Which foods are there?"
    answer: "Five: invertebrate, seed, fish, fruit and rodent."
    also: "food types | what is an invertebrate | food icons"
  habitats:
    question: "What do the habitat icons mean?"
    answer: >-
      They show where the bird may live: the forest (top row), the grassland (middle row) or the wetland (bottom
      row).
    also: "icons in the top left of a card | which habitats are there"

marks:
  predator:
    question: "What is a predator?"
    answer: "A bird whose power is marked as a hunt, which some other cards refer to."
    also: >-
      predator icon | what counts as a predator | bird of prey symbol | what does the skull on a card mean
  hunt:
    question: "When does a predator's hunt succeed?"
    answer: >-
      When its power catches something, such as a card under the wingspan that it names or the food that it rolls
      for.
    also: >-
      successful hunt | how does hunting work | prey wingspan exactly the limit | predator looks at a card from the
      deck
  flocking:
    question: "What does the flocking mark mean?"
    answer: "It marks a power that tucks cards, and it matters only to cards that refer to it."
    also: "icon with several little birds | flocking bird"

sets:
  expansions:
    question: "May we mix Asia with Europe and Oceania?"
    answer: "Yes, with either or both and in every mode; each needs Asia or the base game beside it."
    also: >-
      combine asia with the european expansion | shuffle oceania in | can I play europe without the base game | does
      asia work with oceania | play duet with the european birds
  mix:
    question: "May we mix Asia with the base game?"
    answer: "Yes, you may play with either set or with both, in duet too."
    also: >-
      add base game birds to duet | combine with other expansions | shuffle the sets together | shuffle Asia in with
      the normal game
  alone:
    question: "Can Asia be played without the base game?"
    answer: "Yes, in duet or solo; flock needs both sets."
    also: "is Asia standalone | do I need the base game"
  players:
    question: "How many players can play?"
    answer: "Duet seats two, standard two to five, flock six or seven, and solo one."
    also: >-
      player count | can we play duet with three players | which modes are there | is eight players possible |
      maximum number of players
  count:
    question: "How many cards does each set have?"
    answer: "Asia has 90 birds and 14 bonus cards, and the base game has 180 and 26."
    also: "how many birds are in Asia"
  doubles:
    question: "Which bonus cards are left out when sets are mixed?"
    answer: "Historian, and the second copy of Anatomist, Cartographer and Photographer."
    also: "duplicate bonus cards with the base game"

standard:
  what:
    question: "How does the standard game differ from duet?"
    answer: >-
      There is no map, the goals count birds or eggs, and the first player moves one seat clockwise each round.
    also: >-
      play with two players without the duet map | rules for three or four players | who starts the next round with
      4 players
  green:
    question: "How does the green side of the goal board score?"
    answer: >-
      First, second and third place get 4/1/0 points in round 1, then 5/2/1, 6/3/2 and 7/4/3; a count of 0 earns
      nothing.
    also: >-
      green scoring | goal points with three players | second place points in the standard game | difference between
      green and blue side | green versus blue goal board
  blue:
    question: "How does the blue side of the goal board score?"
    answer: "Each item counted is 1 point, up to 5."
    also: "blue scoring | maximum points on the blue side"
  tie:
    question: "How are ties scored on a green goal?"
    answer: "Tied players split the points of the places that they fill, rounding down."
    also: "tie for first place with three players | goal tie in the standard game"

flock:
  what:
    question: "How does flock mode work?"
    answer: >-
      Six or seven play in two groups, each with its own birdfeeder, tray and half of the deck, and two players are
      active at a time.
    also: >-
      flock mode | playing with 6 or 7 players | flock setup | which feeder and tray do I use in flock | what do I
      need for flock

flock-turns:
  order:
    question: "Whose turn is it in flock?"
    answer: >-
      The first player and the player three seats on are active together, and after each pair of turns the dial
      moves one seat clockwise.
    also: >-
      how does the turn dial work | two players at the same time in flock | turn order with seven players | who plays
      at the same time with 6 or 7 of us
  same-group:
    question: "Who goes first if both active flock players are in one group?"
    answer: "The one at the dial's first pointer in rounds 1 and 3, and the other in rounds 2 and 4."
    also: "both active players share a feeder"

flock-powers:
  pink:
    question: "How do pink powers work in flock?"
    answer: "They answer the active players of both groups, but not while you are active yourself."
    also: "pink on the other group in flock | pink with six players"
  all:
    question: "Do powers for all players reach both flock groups?"
    answer: >-
      Yes, and left and right ignore groups too, but the other active player's share waits until their turn is over.
    also: "all players power in flock | neighbours in flock"

flock-goals:
  points:
    question: "How are goals scored in flock?"
    answer: >-
      The first five places get 5/2/1/0/0 points in round 1, then 6/3/2/1/0, 7/4/3/2/1 and 8/5/4/3/2, and tied
      players each get the full points.
    also: "flock goal ties | friendly ties | goal points with 6 players"

solo:
  what:
    question: "How does the solo game work?"
    answer: >-
      You play against the Automa, which has no mat, hand or food, and whose turns are decided by a deck of cards.
    also: >-
      can I play alone | what is the automa | automa setup | does the automa pay food or need a mat | solo on the
      duet map
  first:
    question: "Who goes first against the Automa?"
    answer: "You do, in every round."
    also: "does the automa ever start"

automa-turn:
  turn:
    question: "What does the Automa do on its turn?"
    answer: >-
      It turns over a card and does the action in this round's row, and then what the side icon shows.
    also: "how to read an automa card | automa actions | automa deck between rounds"
  bird:
    question: "Which bird does the Automa take?"
    answer: "The tray birds that fit its bonus card, or if none fits, a deck card face down."
    also: "automa plays a bird | what is the automa's bonus card for"
  food:
    question: "Which dice does the Automa take?"
    answer: >-
      All dice of the first face on its card's list that is there, after rerolling a birdfeeder that shows one face.
    also: "automa gains food | does the automa reroll the feeder"
  cards:
    question: "What happens when the Automa draws cards or lays eggs?"
    answer: "To draw, it clears the tray and takes a deck card face down; to lay, it adds the eggs shown."
    also: "does the automa discard the tray | automa eggs"
  pink:
    question: "Do pink powers work against the Automa?"
    answer: "Only when its card shows the pink icon, and then you may use all your unused pink powers."
    also: "pink birds in solo | does the automa trigger pink"
  goal:
    question: "How does the Automa count for a standard goal?"
    answer: "It has a base value plus its cubes on the goal, which the side icons add and remove."
    also: "automa cubes on the round goal"

automa-tokens:
  where:
    question: "Where does the Automa put its duet token?"
    answer: >-
      After playing a bird or drawing cards, it searches row by row from the corner that its card gives, and takes
      the first free space that suits.
    also: "when does the automa place a token on the map | does the automa get the bonus of a space"

automa-powers:
  gifts:
    question: "What does the Automa get from my powers?"
    answer: "Cache tokens instead: 2 for each thing, or 1 if players have to pay for it."
    also: >-
      all players gain food in solo | does the automa get an egg too | what are the automa's cache tokens | hoard
      tokens
  take:
    question: "How do I steal or copy from the Automa?"
    answer: "What you take comes out of the supply, and you copy its birds from the tray."
    also: "steal food in solo | copy a neighbour's power against the automa"

automa-score:
  total:
    question: "How does the Automa score?"
    answer: >-
      It scores its face-up birds, 3, 4 or 5 for each face-down one, its eggs, its goals and its largest group, but
      not its bonus card.
    also: >-
      automa points at the end | what are the automa's face down cards worth | does the automa score its bonus card
  levels:
    question: "What do the Automa's difficulties change?"
    answer: >-
      From easy to hard, a face-down bird is worth 3, 4 or 5 points, and every 5, 4 or 3 cache tokens become an egg.
    also: "make the automa harder | solo difficulty levels | hard mode automa | easy automa"
  tie:
    question: "Who wins a tie against the Automa?"
    answer: "The Automa does if its leftover cache tokens outnumber your food."
    also: "solo tiebreaker"

house-token-first:
  order:
    question: "Does the duet token come before the white power?"
    answer: "Yes, you place the token and take its bonus first."
    also: >-
      token first or when played power first | order of map bonus and white power | white power before or after the
      token

house-empty-deck:
  none:
    question: "What if the deck and the discards are both empty?"
    answer: "A draw from the deck gives nothing, and empty tray slots stay empty."
    also: "no cards left at all, nothing to shuffle"

house-wild:
  space:
    question: "Which food space does a wild in the cost match?"
    answer: "The food with which you paid it."
    also: "wild food on the duet map | can a wild cost token go on any food space"

house-waived:
  space:
    question: "Does food that I didn't have to pay match a space?"
    answer: "No, waived food matches no space."
    also: "discount on a bird, token on that food | bird played for free, food space on the map"

house-beak:
  forward:
    question: "Which beak space matches a beak that points forward?"
    answer: "Neither: it is not left and not right."
    also: >-
      bird looks straight at me | beak straight ahead | can't tell which way the bird faces | beak pointing up
  both:
    question: "Which beak space matches a card with beaks both ways?"
    answer: "Either: it counts as left and as right."
    also: "two birds on the card facing different directions"

house-pink-unused:
  later:
    question: "Is a pink power spent if I turn it down or it does nothing?"
    answer: "No, it may still answer a later chance before your next turn."
    also: "skip pink now and use it later | pink had no effect"

house-roll:
  feeder:
    question: "Does a power's roll change the birdfeeder?"
    answer: "No, the birdfeeder stays as it was, unless the card says otherwise."
    also: >-
      which dice do I roll for a hunting power | do rolled dice go back in the feeder after a hunt | roll dice not
      in the birdfeeder

house-pairs:
  count:
    question: "How does the goal for pairs count?"
    answer: >-
      It counts tokens in whole pairs on the same symbol, wherever they lie: two or three count 2, four or five
      count 4.
    also: "matching pairs goal | must pairs be adjacent | three tokens on the same symbol"

house-zero-tie:
  both:
    question: "Do we score a duet goal if we both count 0?"
    answer: "Yes, that is a tie like any other, and you both get the points."
    also: >-
      nobody has a token for the goal | zero zero on the round goal | neither of us qualifies | both have no tokens
      for the goal

house-cache-counts:
  gain:
    question: "Does caching from the birdfeeder count as gaining food?"
    answer: "Yes, it counts as taken from the birdfeeder."
    also: "is cached food gained"

house-tucked-hidden:
  look:
    question: "May I look at tucked cards?"
    answer: "No, they lie face down for everyone, and only their number can be seen."
    also: "are tucked cards face up or face down | peek under a bird"

house-flock-deck:
  empty:
    question: "What if a flock group's deck runs out?"
    answer: "It shuffles its own discards, and takes nothing from the other group."
    also: "empty deck in flock"

house-flock-zero:
  none:
    question: "Does a count of 0 score for a flock goal?"
    answer: "No, it gets no points."
    also: "zero for a goal in flock"

house-automa-count:
  amount:
    question: "How much does the Automa have when a power compares?"
    answer: "As many as the add-cube icons on the card that it turned over last."
    also: "player with the fewest birds in solo | compare with the automa"

house-automa-gift:
  card:
    question: "What happens to a card that I give to the Automa?"
    answer: "It is discarded, and the Automa gets cache tokens for it."
    also: "give a bird to the automa"

nectar:
  what:
    question: "What is nectar?"
    answer: >-
      Oceania's sixth food: it is wild in a bird's cost, scores once it is spent, and spoils at each round's end.
    also: "how does nectar work | what is nectar for | nectar rules | what does the pink flower token mean"
  wild:
    question: "May nectar pay for any food in a bird's cost?"
    answer: "Yes, one nectar pays for any one food when you play a bird."
    also: >-
      is nectar wild | use nectar instead of a fish to play a bird | can I pay a whole bird with nectar | does nectar
      count as any food | nectar as a worm for a bird | use nectar as a mouse, seed or fruit
  power:
    question: "May nectar replace a food that a power names?"
    answer: "No, a power that asks for a seed takes only a seed; nectar does only where a power asks for any food."
    also: >-
      is nectar wild for powers | discard nectar instead of a seed for a brown power | use nectar as a fish to tuck
      cards | pay an ability with nectar | cache nectar instead of a seed | nectar for the worm that a brown bird asks
      for
  any-food:
    question: >-
      Does "any food" in a power include nectar?
    answer: "Yes, with Oceania you may gain, pay or cache nectar wherever the wild icon stands."
    also: >-
      can I take nectar when a power gives a wild food | gain nectar from the supply with a wild | wild symbol include
      nectar | can I cache nectar
  cost:
    question: "May I play a bird that costs nectar without having any?"
    answer: "Yes, any two other food tokens pay for one nectar, but they don't count as spent nectar."
    also: >-
      two for one for a nectar | pay 2 food instead of a nectar | bird needs nectar and I have none | other food for a
      nectar cost | bird costs nectar can I pay 2 seeds
  pair:
    question: "May nectar be one of the two tokens of a two-for-one?"
    answer: "No, and it needn't be: one nectar pays for the food by itself."
    also: "nectar plus a seed as two for one | pay two nectar for one food"
  start:
    question: "Do I start with nectar?"
    answer: "Yes, with Oceania everyone gets one after choosing birds and food, on top of the five things kept."
    also: >-
      how much nectar at the start | oceania setup | starting nectar | can I discard the nectar to keep a starting
      bird
  gain:
    question: "How do I get nectar?"
    answer: "From a die that shows seed/nectar or fruit/nectar, and from powers that give nectar or any food."
    also: "where does nectar come from | take nectar from the feeder | can any die give nectar"

nectar-spent:
  where:
    question: "Where does nectar go that I spend?"
    answer: >-
      Onto the row in which you play the bird, or the row that you activated, and there it stays for the final score.
    also: >-
      which habitat do I put spent nectar in | can I choose the row for my spent nectar | does paid nectar go back to
      the supply | nectar space on the mat | nectar used for a bird goes where
  power:
    question: "Is nectar that I pay for a power or a row's trade spent nectar?"
    answer: "Yes, whatever you discard or trade for a power, a trade or a reset goes onto that row."
    also: >-
      does nectar discarded for an ability count as spent | nectar for an extra egg or card counts for the majority |
      nectar paid to reset the feeder or tray | paid nectar for an egg does it go on my mat
  gift:
    question: "Is nectar that I give away, cache or lose to a theft spent nectar?"
    answer: "No, only nectar that you pay goes onto your mat."
    also: "nectar given to another player counts as spent | does cached nectar count for the majority | stolen nectar"
  again:
    question: "May I use or move spent nectar again?"
    answer: "No, it stays in its row until the game ends, also if the bird moves or leaves."
    also: "take spent nectar back from the mat | does spent nectar move with a bird | reuse nectar"

nectar-spoils:
  keep:
    question: "Do I keep my nectar for the next round?"
    answer: "No, the nectar in your supply is discarded at the end of every round."
    also: >-
      does nectar spoil | leftover nectar at the end of the round | unused nectar carry over | do I lose my nectar |
      save nectar | throw away nectar
  when:
    question: "When exactly does nectar spoil?"
    answer: "After the teal powers, which may still spend it, and before the goal is scored."
    also: >-
      can I use nectar for a teal power before it is discarded | does nectar count for the food in supply goal |
      nectar discarded before or after the goal | order at the end of a round with nectar
  stays:
    question: "Does spent or cached nectar spoil too?"
    answer: "No, only the nectar in your supply does."
    also: >-
      is the nectar on my mat cleared at the end of a round | cached nectar discarded at round end | does spent nectar
      stay

nectar-score:
  cached:
    question: "What is nectar worth that is cached on a bird?"
    answer: "One point each, like any cached food; it doesn't spoil, and doesn't count as spent."
    also: "points for nectar on a bird | does cached nectar score"
  points:
    question: "How does nectar score?"
    answer: "At the game's end, in each of the three rows, the most spent nectar gets 5 points and the second most 2."
    also: >-
      nectar majority | how many points is nectar worth | nectar points per habitat | is nectar scored every round or
      at the end | second place nectar with two players | nectar scoring in duet | who gets the 5 points for nectar
  tie:
    question: "What if we tie for spent nectar in a row?"
    answer: >-
      You share the places that you fill, rounded down: 3 points each for two first, and 1 each for two second.
    also: "same amount of nectar in the forest | nectar majority tie | both have equal nectar who gets the 5 points"
  none:
    question: "Do I get second place in a row where I spent no nectar?"
    answer: "No, you need at least one spent nectar there."
    also: "zero nectar still 2 points | points with 0 nectar in a habitat"
  flock:
    question: "How are nectar ties scored in flock?"
    answer: "Tied players each get the full points, and second place is still awarded."
    also: "nectar majority with 6 players"

oceania-dice:
  last:
    question: "May I reroll when only one nectar die is left?"
    answer: "Yes, and also when all dice show the same nectar face."
    also: "last die shows nectar reroll | all dice are fruit/nectar"
  face:
    question: "What does a die with seed/nectar or fruit/nectar give?"
    answer: "One token: you choose either the nectar or the other food."
    also: >-
      nectar die do I get both | fruit and nectar on the same die | split face with nectar | new dice in oceania |
      which dice do we use with oceania
  reroll:
    question: "May I reroll when the dice show both seed/nectar and fruit/nectar?"
    answer: "No, those are different faces, although both have nectar."
    also: >-
      all dice show nectar can I reroll | are the two nectar faces the same for a reroll | only nectar left in the
      feeder
  power:
    question: "Does a nectar die count as any food for a power?"
    answer: "No, it counts only as nectar and as the seed or fruit beside it."
    also: >-
      predator rolls nectar is it a catch | is nectar wild on a hunting roll | power takes a fish from the feeder can
      I take the nectar die
  flock:
    question: "Which dice does flock use with Oceania?"
    answer: "Each birdfeeder has two Oceania dice and three ordinary ones."
    also: "nectar dice with 6 players"

oceania-mat:
  gain:
    question: "How much does a row of the Oceania mat give?"
    answer: "With 0 to 5 slots filled, each row gives 1, 2, 2, 2, 3 and 4 dice, eggs or cards, before any trade."
    also: >-
      how many eggs in the grassland on the oceania board | how much food does the oceania forest give | how many
      cards in the oceania wetland | what is different on the new player mat
  trade:
    question: "Which trades does the Oceania mat have?"
    answer: >-
      With 0, 2, 3 or 4 slots filled: a card for a die, a card or any food for an egg, and an egg or a nectar for a
      card.
    also: >-
      pay nectar for an extra card in the wetland | discard a card for an extra egg in oceania | trade nectar for an
      egg | what can I discard on the new board | discard a nectar to draw another card
  twice:
    question: "How often may I trade in one action on the Oceania mat?"
    answer: "Once, except in the grassland with three slots filled, which allows two trades."
    also: "two trades in the oceania grassland | trade twice for eggs on the new board"
  reset:
    question: "How does the reset on the Oceania mat work?"
    answer: >-
      With 1 or 3 slots filled, you may pay any food once, before you gain, to roll all five dice (forest) or replace
      the tray (wetland).
    also: >-
      pay a food to reset the feeder | discard food to refresh the tray | reset the tray after drawing a card in
      oceania | reset icon on the player mat | pay food to reroll the dice | round arrow on the oceania board
  duet:
    question: "Which mat do we use when Oceania is mixed with Asia?"
    answer: >-
      The Oceania mat and dice, in every mode; birds cost the same eggs as before, and the duet map stays as it is.
    also: >-
      can we play duet with oceania | old or new boards with oceania | egg cost on the oceania mat | duet mode with
      nectar

steal:
  how:
    question: "What does a player get whose food is stolen by a Europe bird?"
    answer: "Any one die from the birdfeeder, of their own choice and with the usual reroll."
    also: >-
      how does stealing food work | who picks the die after a theft | does the robbed player get something back | may
      the victim of a steal reroll the feeder | my food was stolen can I choose any die | take a die after a theft |
      do I have to give a die when I steal
  cached:
    question: "May I steal cached food or spent nectar?"
    answer: "No, only food in another player's own supply."
    also: "steal food from a bird card | steal nectar from the mat | steal nectar instead of the food on the card"

house-no-theft:
  none:
    question: "Does anyone take a die if there is nothing to steal?"
    answer: "No, the power then does nothing."
    also: "opponent doesn't have the food that I steal | nobody has the food to steal"

feeder-reset:
  what:
    question: "What does a power mean by resetting the birdfeeder?"
    answer: "Roll all five dice into it; if the food on the card isn't there then, you get nothing."
    also: >-
      bird power says reset the birdfeeder | reset the feeder and the food isn't there | reroll again after a power's
      reset

counting-others:
  cubes:
    question: "Which action cubes does a power count?"
    answer: "Those that lie in that row in this round: each stays with its action until the teal powers are done."
    also: >-
      count the cubes in the opponent's grassland | are cubes removed before the teal powers | power counts another
      player's action cubes

spendable-caches:
  pay:
    question: "Which cached food may be spent?"
    answer: >-
      Only seeds on a bird whose power says so, such as Coal Tit or Eurasian Nuthatch; they pay wherever a seed could.
    also: >-
      europe birds that let me spend cached seeds | cached seeds can be spent at any time | spendable cache for a
      trade or a power
  supply:
    question: "Do spendable cached seeds count as food in my supply?"
    answer: "No, until you spend them they are cached food: a point each, but nothing for a goal, a tie or a thief."
    also: "spendable seeds for the food in supply goal | do spendable seeds still score"

sideways:
  how:
    question: "How does a sideways bird work?"
    answer: "It fills the next two slots of its row, so the row's action moves on by two, but it is still one bird."
    also: >-
      bird that covers two slots | which action do I get after a sideways bird | why play a bird sideways | how many
      birds fit in a row with a sideways bird
  eggs:
    question: "How many eggs does a sideways bird cost?"
    answer: "Only those of the first of its two slots."
    also: "pay the egg cost of both slots for a sideways bird | sideways lower egg cost"
  count:
    question: "Does a sideways bird count as two birds?"
    answer: "No, it is one bird for goals, bonus cards and powers, though it fills a slot in both columns."
    also: >-
      sideways bird count twice for the goal | does a sideways bird count double for a bonus card | sideways bird and
      filled columns
  must:
    question: "Do I have to play a sideways bird sideways?"
    answer: "No, it may stand upright, and in column 5 it has to."
    also: >-
      sideways bird in the last slot | only one slot left for a sideways bird | is sideways optional | sideways in the
      fifth column
  token:
    question: "Does a sideways bird place two duet tokens?"
    answer: "No, only one; the token of its second slot is simply spare."
    also: "how many tokens for a sideways bird | sideways bird on the duet map"

house-sideways:
  beak:
    question: "Which way does the beak of a sideways bird point?"
    answer: "The way that it would if the card stood upright."
    also: "sideways bird for the beak goal left or right"

on-top:
  how:
    question: "What does it cost to play a bird on top of another?"
    answer: "Nothing, neither food nor eggs, but only a bird whose power says so may do it."
    also: >-
      how does playing on top of another bird work | do I pay eggs when I cover a bird | is covering a bird free | can
      any bird go on top
  covered:
    question: "What happens to a bird that is covered?"
    answer: >-
      Its eggs and cached food are discarded, and it and its tucked cards are tucked under the new bird, for a point
      each.
    also: >-
      do I keep the eggs of the covered bird | does the covered bird still score its points | tucked cards when I play
      on top | covered bird count for bonus cards or goals | power of the bird underneath after playing on top | on
      top of a bird with eggs what happens to them
  full:
    question: "May I play a bird on top of another in a full row?"
    answer: "Yes, as long as the new bird can live in that habitat."
    also: "cover a bird when the row has five birds | play on top in any habitat"
  token:
    question: "Does a bird that is played on top place a duet token?"
    answer: "Yes, but on no food space, since no food was paid."
    also: "duet token when I cover a bird | on top bird food space on the map"
  pink:
    question: "Does playing a bird on top set off pink powers?"
    answer: "Yes, it counts as playing a bird, as a tuck and as a successful predator."
    also: "does covering a bird count as a tuck | is on top a successful hunt"
  sideways:
    question: "May I play a bird on top of a sideways one?"
    answer: "Yes, and the new bird then fills both slots."
    also: "cover a sideways bird"

house-token-stays:
  covered:
    question: "Does the duet token of a covered or replaced bird stay on the map?"
    answer: "Yes, and the new bird places one of its own."
    also: >-
      remove the token of the covered bird | lose my old token when I play on top | bird on top of another does the
      token stay

cards-for-food:
  how:
    question: "How do I pay for a bird with cards in place of rodents?"
    answer: >-
      If its power says so, each rodent in its cost may be a card from your hand, which is tucked under it; you still
      pay the eggs.
    also: >-
      pay cards instead of food | mix cards and mice to pay for a bird | do the cards that I pay get tucked | eggs
      when paying with cards | cards as prey
  map:
    question: "Does a card that pays for a rodent match the rodent space?"
    answer: "No, only food that was really paid matches a food space."
    also: "paid with cards can my duet token go on the mouse"

late-birds:
  powers:
    question: "Does a bird that a teal or yellow power plays use its own power?"
    answer: >-
      Yes, if that is white, or of the colour whose turn it is: teal at a round's end, yellow at the game's end.
    also: >-
      bird played at the end of the round teal power activate | yellow bird played by a yellow power | white power of
      a bird played at game end | order of teal powers with a new bird
  goal:
    question: "Does a bird that a yellow power plays count for the last goal?"
    answer: "No, the goal is scored by then, but the bird scores its points and places a duet token."
    also: "bird played at game end round 4 goal | duet token for a bird played by a yellow power"

flightless:
  wingspan:
    question: "Which wingspan does a flightless bird have?"
    answer: >-
      Any that you like: it passes every wingspan test, and counts for bonus cards for small and for large birds at
      once.
    also: >-
      what does the star for a wingspan mean | flightless birds | flightless bird for a wingspan bonus card | is a
      flightless bird small or large | bird has a star instead of cm | star in place of the cm
  hunt:
    question: "Can a predator catch a flightless bird?"
    answer: "Yes, whatever wingspan the hunt asks for."
    also: "hunt draws a flightless bird can I tuck it | flightless prey"

house-flightless-map:
  space:
    question: "Which wingspan space does a flightless bird match?"
    answer: "Both: the one for small birds and the one for large birds."
    also: "flightless bird on the duet map | token of a flightless bird under or over 50"

house-nectar-map:
  replaced:
    question: "Which food space does nectar match on the duet map?"
    answer: "That of the food which it replaced: nectar paid for a fish matches the fish space only."
    also: >-
      paid with nectar where can my token go | does nectar count as any food for a duet space | nectar instead of a
      fish can I take the fish space
  cost:
    question: "Which food space matches a bird that costs nectar?"
    answer: "Every food space; we read it so too if a pair paid for the nectar, or nectar paid for a wild."
    also: >-
      nectar in the bird's cost duet token | is there a nectar space on the duet map | nectar for a wild which space

house-nectar-row:
  power:
    question: "In which row is nectar spent that I pay for a teal, white or other player's power?"
    answer: "In your own row of the habitat that the bird with that power is in."
    also: "nectar for a round end power which habitat | nectar paid on the opponent's turn goes where"

house-nectar-last:
  tie:
    question: "Does leftover nectar break a tie?"
    answer: >-
      No, it spoils before the last goal; only nectar that a yellow power gives afterwards counts as leftover food.
    also: "nectar in my supply at the end of the game | is unspent nectar worth points | nectar for the tiebreaker"

count-double:
  goals:
    question: "For what does a bird count double?"
    answer: >-
      Only for a goal that counts birds on your mat, if it qualifies; not for its eggs, its cost or bonus cards.
    also: >-
      counts double for the end of round goal | do the eggs on it count double | count double for bonus cards | do its
      points count double
  tokens:
    question: "Does a bird that counts double place two duet tokens?"
    answer: "Yes, it may, on different spaces, and either or both may go to the reset space."
    also: >-
      counts double in duet mode | two tokens for one bird | double bird on the duet map | how many tokens does it
      place | two tokens

house-two-tokens:
  match:
    question: "Must both tokens of a bird that counts double match?"
    answer: "Yes, each needs a space that matches, and each earns that space's bonus."
    also: "second token of a double bird anywhere | bonus for both duet tokens"

expansion-goals:
  duet:
    question: "Do we use the goal tiles of Europe and Oceania in duet?"
    answer: "No, they join the standard goals, and the duet map keeps its own."
    also: "expansion goals with the duet map | new round goals in duet mode"
  columns:
    question: "How does the goal for filled columns count?"
    answer: "Each column with all three slots covered counts 1; a sideways bird covers a slot in both of its columns."
    also: "full columns goal | complete column | what is a filled column"
  cost:
    question: "How do the goals for food costs count?"
    answer: >-
      They count the symbols printed on your played birds, and a choice once at most; those for certain foods ignore
      wild and nectar.
    also: >-
      food cost of played birds goal | slash cost for the food cost goal | worms in food cost goal does wild count |
      fruit and seed in the cost of my birds goal | does nectar count for the rodent and fish goal
  beak:
    question: "How do the goals for beaks count?"
    answer: >-
      Each bird whose beak points that way counts; a forward beak counts for neither side, and a card that faces both
      ways for each.
    also: "beak pointing left goal | birds facing right round goal | bird looks straight ahead for the beak goal"
  colors:
    question: "Does a bird without a power count for the goal for white powers?"
    answer: "Yes, it counts as white; teal, yellow and pink powers count for neither that goal nor the one for brown."
    also: "white and no powers goal | brown powers goal | do yellow birds count as white or no power"
  cubes:
    question: >-
      How does the goal for cubes on "play a bird" count?
    answer: "It counts your play-a-bird actions of this round; an extra bird from a power adds no cube."
    also: "action cubes on play a bird goal | two birds with one cube for the goal"
  birds:
    question: "Which birds count for the goals for no eggs, tucked cards or points?"
    answer: >-
      Each played bird counts once if it has no egg (even with no nest), has any tucked card, or has that many printed
      points.
    also: >-
      birds with no eggs goal | birds with tucked cards goal | birds worth over 4 points goal | goal for birds worth 3
      points or less
  held:
    question: "What do the goals for food in supply and cards in hand count?"
    answer: "What you hold after the teal powers; cached food doesn't count, and nectar has spoiled by then."
    also: "food in personal supply goal | bird cards in hand goal"

no-goal:
  what:
    question: >-
      What does the "no goal" tile do?
    answer: "Nothing is scored and you keep the cube, so every later round is one turn longer."
    also: >-
      round without a goal | extra turn after no goal | do I keep my action cube with the no goal tile | blank goal

automa-nectar:
  how:
    question: "How does the Automa get nectar?"
    answer: >-
      It starts with 3, 4 or 5 in each row, by difficulty, and at each round's end two more of its cards add or remove
      some.
    also: >-
      nectar in solo | does the automa compete for the nectar majority | automa starting nectar | solo with oceania

house-automa-nectar:
  dice:
    question: "Which nectar dice does the Automa take?"
    answer: "Its food list reads seed/nectar as seed and fruit/nectar as fruit; it gains no nectar from them."
    also: "automa removes dice with nectar from the feeder"

house-automa-theft:
  how:
    question: "Can a Europe bird steal from the Automa?"
    answer: >-
      Yes, if its latest card shows an add-cube icon: you take the food from the supply, and it gets 2 cache tokens.
    also: "steal food in solo with europe | does the automa get a die after a theft"

house-automa-cubes:
  count:
    question: "How many action cubes or predators does the Automa have for a power?"
    answer: "For a teal power, as many as its latest card has add-cube icons; a brown power finds no cubes."
    also: "count the automa's cubes in a row | solo power that counts the opponent's predators"

automa-additions:
  cards:
    question: "Which cards do Europe and Oceania add for the Automa?"
    answer: >-
      Europe adds the bonus cards Autwitcher and RASPB Life Fellow, and Oceania the optional RAOUtoma card for
      standard goals.
    also: "autwitcher | raspb life fellow | raoutoma | solo with europe | automa bonus cards of the expansions"

expansion-bonus-cards:
  run:
    question: "How does a bonus card for a run of wingspans count?"
    answer: >-
      It pays for the longest run of neighbouring birds in its row whose wingspans rise or fall; equals are allowed,
      and a flightless bird fits anywhere.
    also: "ascending or descending wingspans bonus card | same wingspan in a sequence | consecutive wingspan order"

adjacent:
  birds:
    question: "Which birds are adjacent to a bird?"
    answer: "Those directly beside, above and below it, and not the diagonal ones."
    also: "adjacent bird on my mat | does a diagonal bird count as adjacent | lay an egg on an adjacent bird"
