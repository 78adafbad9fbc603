topic:
  actions: "actions"
  bonus-cards: "bonus cards"
  brown: "brown powers"
  caches: "cached food"
  cards: "cards and tray"
  dice: "dice"
  eggs: "eggs"
  europe: "Europe"
  feeder: "birdfeeder"
  game-end: "game's end"
  goals: "goals"
  map: "duet map"
  more-players: "more players"
  nectar: "nectar"
  other-player: "the other player"
  paying: "paying for a bird"
  pink: "pink powers"
  reset: "reset space"
  round-end: "round's end"
  score: "final score"
  solo: "solo"
  teal: "teal powers"
  white: "white powers"
  yellow: "yellow powers"

# Further words that find a topic.
also:
  actions: "turn cube trade exchange convert"
  bonus-cards: "objective mission"
  brown: "when activated ability order"
  caches: "cache store stored token"
  cards: "draw hand deck discard display face-up"
  dice: "die roll reroll throw hunt predator"
  eggs: "lay nest limit capacity"
  europe: "expansion european"
  feeder: "dice die roll reroll throw food tower"
  game-end: "finish last ending"
  goals: "objective tile tie tied draw"
  map: "token space board symbol place"
  more-players: "three four five group flock"
  nectar: "oceania expansion"
  other-player: "opponent neighbour neighbor partner"
  paying: "pay cost price afford food wild play"
  pink: "once between turns ability"
  reset: "refresh renew token"
  round-end: "finish last between rounds"
  score: "points scoring count win winner total"
  solo: "automa alone single"
  teal: "round end blue turquoise ability"
  white: "when played ability"
  yellow: "game end ability"

case:
  automa-share:
    question: "My Green Pheasant lets each player lay an egg. What does the Automa get?"
    answer: "Two cache tokens instead of the egg."
  beak-forward:
    question: "My Bearded Reedling looks straight at me. Which beak space does it match?"
    answer: "Neither. A bird that faces both ways, like the Little Grebe, matches either."
  bittern-empty-middle:
    question: "I drew the tray's middle card. Does my Yellow Bittern get the one beside it?"
    answer: "No. Tray cards never slide, so the Bittern finds an empty slot."
  brown-order:
    question: "May my Eurasian Coot tuck the card that a bird on its left will draw?"
    answer: "No. Brown powers run from right to left, so the Coot is done by then."
  cached-food:
    question: "May I pay for a bird with the seeds cached on my Willow Tit?"
    answer: "No. Cached food is a point each and no part of your supply."
  copied-power:
    question: "My Common Myna copies their Red-Vented Bulbul. Whose fruit counts, and which bird gets the egg?"
    answer: "Your fruit, and your Myna. A copied power acts as if it were printed on the bird that copies it."
  counting-pairs:
    question: "For the pairs goal, do three bowl nests beat two seeds?"
    answer: "No, it is a tie. Only whole pairs count, wherever on the map they lie."
  egg-cost-other-row:
    question: "May eggs from my wetland pay for a column in my forest?"
    answer: "Yes. The eggs may come from any of your birds; column 4 costs two."
  exactly-50-cm:
    question: "My Black-Naped Oriole spans exactly 50 cm. Is it small or large?"
    answer: "Large. The small class is under 50 cm."
  failed-hunt:
    question: "My Forest Owlet's second roll missed. Does it lose what it cached in earlier turns?"
    answer: "No, only this turn's catch. The birdfeeder stays as it was."
  flock-pink-asleep:
    question: "In flock play, does my pink power answer the other active player?"
    answer: "No. It sleeps while you are one of the active pair. Everyone else's may answer, in either group."
  given-bird:
    question: "I give my Spotted Dove away. Do they get its eggs or a duet token, and may they refuse it?"
    answer: "None of these. Its eggs are discarded, a moved bird places no token, and a gift can't be declined."
  goal-tied-at-nothing:
    question: "Neither of us has a token for this round's goal. Who scores, and who starts?"
    answer: "Both score in full, and whoever didn't start this round starts the next."
  hoopoe-one-neighbor:
    question: "With two players, does my Eurasian Hoopoe steal twice, from the left and from the right?"
    answer: "No. The other player is your neighbour on both sides, and counts once."
  koel-egg-by-power:
    question: "Does an egg that a brown power lays wake an Asian Koel?"
    answer: "No. Only the lay eggs action does, even one that lays nothing."
  koel-full-stork:
    question: "They lay eggs, and my Black Stork is full. May my Asian Koel still lay on it?"
    answer: "Yes. The Koel may take a platform nest up to 3 eggs over its limit."
  largest-group:
    question: "Which of my duet tokens score at the end?"
    answer: "Only those in your largest linked group, across regions too. Tokens on the reset space never do."
  map-bonus-egg:
    question: "May the egg of a bonus space go on the bird that I have just played?"
    answer: "Yes. It may go on any of your birds with room, and that bird is already yours."
  no-cards-left:
    question: "The deck and the discards are both gone. What do I draw?"
    answer: "Only what lies in the tray, and the tray stays short until cards are discarded."
  pink-after-last-turn:
    question: "I have had my last turn of the game. Does my pink power still work?"
    answer: "Yes, once more, if you haven't used it since that turn."
  pink-new-round:
    question: "Does a new round renew a pink power that I have used?"
    answer: "No. Only a turn of your own renews it."
  reroll-for-a-power:
    question: "Only fish are left when my Coppersmith Barbet's turn comes. May I reroll for it?"
    answer: "Yes. You may reroll whenever you are about to gain food from the birdfeeder, by a power too."
  reroll-last-die:
    question: "One die is left in the birdfeeder. May I reroll before I take food?"
    answer: "Yes. One die shows one face, so you may roll all five."
  reroll-split-face:
    question: "The birdfeeder shows two seeds and the split face. May I reroll?"
    answer: "No. The split face is a face of its own."
  reset-between-draws:
    question: "May I reset the tray between two draws of one action?"
    answer: "Yes. A reset token works at any moment of your turn, and fills all three slots."
  reset-same-turn:
    question: "May I use a token on the reset space in the turn that I put it there?"
    answer: "No, only in a later turn of your own."
  shared-places:
    question: "Two of us tie for first place on a green goal. What does each get?"
    answer: "You share the points of first and second place, rounded down: (4 + 1) / 2 makes 2."
  smew-must-tuck:
    question: "May I draw my Smew's four cards and keep them all?"
    answer: "No. You may decline the power, but once you draw, two cards must be tucked."
  teal-before-goal:
    question: "Do the eggs of my Black Stork's teal power count for this round's goal?"
    answer: "Yes. Teal powers come first, and then the goal is scored."
  tied-game:
    question: "We end on the same score. Does my cached food help to break the tie?"
    answer: "No. The tie goes to whoever has more food left in their supply."
  token-before-power:
    question: "May the die of a bonus space help pay for my Small Minivet's extra bird?"
    answer: "Yes. The token and its bonus come before the white power."
  trade-once:
    question: "I have food to spare. May I trade it for an egg more than once?"
    answer: "No. A row's trade is once an action, and only with one, three or five birds in the row."
  tray-refill:
    question: "Is the tray refilled between my two draws?"
    answer: "No. Empty slots are filled when your turn ends, from left to right."
  two-for-one-in-a-power:
    question: "May two fruit stand in for the seed that my Crested Lark asks?"
    answer: "No. Two for one works only when you pay for a bird."
  two-for-one-on-the-map:
    question: "I paid a seed and a fruit for an invertebrate. Which food space may my token take?"
    answer: "An invertebrate space. Two tokens count as the food they stood in for, not as themselves."
  vulture-copies-bonus:
    question: "My Indian Vulture copies their bonus card. Whose things does it count, and do they still score it?"
    answer: "It counts yours, and they score their own card as usual."
  waived-food-on-the-map:
    question: "My Trumpeter Finch waived the seed of the next bird. May that bird's token take a seed space?"
    answer: "No. Food that you didn't pay matches no space."
  wild-on-the-map:
    question: "My Rook costs a wild. Does it match every food space?"
    answer: "No, only the food that you paid for it."
  nectar-for-a-power:
    question: "My Sandhill Crane wants a seed to tuck two cards. May I pay with nectar?"
    answer: "No. Nectar is wild in a bird's cost, but never for a food that a power names."
  nectar-on-the-map:
    question: "I paid the seed of my Zebra Dove with nectar. May its token go on a fruit space?"
    answer: "No. The nectar counts as the seed that it replaced."
  nectar-before-it-spoils:
    question: "May my Common Starling use up my nectar before it spoils at the round's end?"
    answer: "Yes. Teal powers come first, and that nectar is spent in the Starling's row."
  nectar-dice-reroll:
    question: "Both dice in the birdfeeder show nectar, one with a seed and one with fruit. May I reroll?"
    answer: "No. Those are two different faces."
  sideways-egg-cost:
    question: "My Common Blackbird goes sideways into an empty forest. Do I owe the egg of column 2?"
    answer: "No. It costs only the eggs of its first slot."
  on-top-loses-eggs:
    question: "My Common Buzzard goes on top of a bird with eggs and a tucked card. What is left of those?"
    answer: "The eggs are lost. The bird and its tucked card make two tucked cards."
  two-tokens:
    question: "Duet goals count no birds. Is my Greylag Goose of any use there?"
    answer: "Yes. It may place two tokens."
  theft-and-die:
    question: "My Little Owl steals a rodent. Does the other player get anything for it?"
    answer: "Yes. They take any one die from the birdfeeder."
