# The notes on the cards, by their ids. {card} is the card that the note is read on.

# notes/asia.yaml
over-limit:
  question: "May my {card} lay on a bird whose nest is already full, or over its limit?"
  answer: "Yes, until that bird is as far over its limit as the card allows."
over-limit-only-here:
  question: "With {card} on my mat, may my other eggs go over a bird's limit too?"
  answer: "No, the higher limit is only for the eggs of this power."
over-limit-no-nest:
  question: "May my {card} lay on a bird that has no nest?"
  answer: "No, a bird without a nest never holds an egg, not even over its limit."
drongo-more-habitats:
  question: "Does a discarded bird earn {card} its egg if it can also live outside the grassland?"
  answer: "Yes, it only needs the grassland among its habitats."
all-four-actions:
  question: "Does {card} need a cube on playing a bird too, besides the three rows?"
  answer: "Yes, you must have taken each of the four actions in this very round."
oriole-order:
  question: "Does {card} give all three things, and in which order?"
  answer: "You get all three: first the food, then the egg and last the card."
given-bird-place:
  question: "Where does {card} go on the other player's mat?"
  answer: "It takes the leftmost free slot of the row that you choose, so a full row is out."
given-bird-emptied:
  question: "Do the eggs, cached food and tucked cards go along when I give {card} away?"
  answer: "No, they are all discarded, and nobody scores them."
given-bird-refused:
  question: "May the other player refuse my {card}?"
  answer: "No, the bird lands on their mat whether they want it or not."
luck-miss:
  question: "What do I lose when {card} misses a roll?"
  answer: "All that it caught in this activation, which ends there; food from earlier turns stays."
luck-stop:
  question: "May I stop rolling for {card} after a catch, and keep it?"
  answer: "Yes, you decide after each catch whether to risk another roll."
one-catch-a-roll:
  question: "Does {card} cache more if several dice of one roll show its food?"
  answer: "No, a roll gives one food at most, which comes from the supply."
brambling-tucks-fewer:
  question: "May {card} draw its two cards and tuck only one, or none?"
  answer: "Yes, the tucking is up to you."
tuck-older-cards:
  question: "May {card} tuck cards that I already had, instead of the new ones?"
  answer: "Yes, any cards from your hand will do."
cache-on-any-bird:
  question: "May {card} cache food on a bird that has no caching power?"
  answer: "Yes, the power of the bird that gets the food doesn't matter."
cache-on-fewer:
  question: "Must {card} cache on every one of the birds?"
  answer: "No, you may leave birds out and keep the rest of your food."
reroll-for-power:
  question: "May I reroll the birdfeeder before {card} takes its food?"
  answer: "Yes, if all the dice in it show the same face, or only one is left."
food-not-in-feeder:
  question: "Does {card} get its food from the supply if the birdfeeder has none?"
  answer: "No, without such a die it gets no food."
cache-not-spent:
  question: "May I pay with food that is cached on {card}?"
  answer: "No, once cached it stays there, and is worth 1 point at the end."
myna-brown-only:
  question: "May {card} copy a white, pink, teal or yellow power?"
  answer: "No, only a brown one."
myna-as-its-own:
  question: "When {card} copies a power, which bird is “this bird”?"
  answer: "Your {card} is, so it gets the eggs, the cached food or the tucked cards."
myna-moves:
  question: "May {card} leave the grassland by copying a bird that moves?"
  answer: "Yes, its habitat only limits where it is played."
copied-hunt:
  question: "Does a copied predator power that succeeds count as a successful hunt?"
  answer: "Yes, so it sets off the pink powers that wait for one."
tailorbird-diagonal:
  question: "Do birds that touch only at a corner form a group for {card}?"
  answer: "No, a group joins up sideways, upward and downward, though it may bend across rows."
two-resources:
  question: "May another player pay for the bonus cards of my {card} with two different things?"
  answer: "Yes, with any two of their eggs, cards in hand and food in their own supply, alike or not."
two-resources-not-cached:
  question: "May another player pay for the bonus cards of my {card} with cached food or tucked cards?"
  answer: "No, food has to come from their supply and cards from their hand."
bonus-deck-empty:
  question: "What if the bonus deck runs out while {card} draws from it?"
  answer: "The discarded bonus cards are shuffled into a new deck, and you draw on."
cost-not-from-cache:
  question: "May I discard cached food for the power of {card}?"
  answer: "No, the food has to come from your own supply."
many-dice-one-food:
  question: "Does {card} gain a food for every die that shows it?"
  answer: "No, more dice only improve your odds: you gain one food at most."
exactly-110:
  question: "Does {card} keep its catch if the wingspans add up to exactly 110 cm?"
  answer: "No, at 110 cm or more the hunt ends at once, and every card that it drew is discarded."
hunt-stop:
  question: "May {card} stop after one or two cards?"
  answer: "Yes, you look at each card before you risk the next, and tuck them all when you stop in time."
hoopoe-two-players:
  question: "Does {card} steal twice from my opponent in a game for two?"
  answer: "No, you have only one neighbour, so you steal one invertebrate."
hoopoe-one-victim:
  question: "May I use {card} if only one of my neighbours has an invertebrate?"
  answer: "Yes, you steal from that one, and only that one gains a food in return."
three-eggs-round-down:
  question: "How much food does {card} gain for five eggs in the habitat that it names?"
  answer: "One, because only a full three eggs count."
mixed-foods:
  question: "May {card} take both invertebrates and seeds?"
  answer: "Yes, you choose again for each food."
eggs-together-or-apart:
  question: "May the eggs from {card} all go on one bird?"
  answer: "Yes, you put them together or spread them as you like, within the egg limits."
egg-on-any-bird:
  question: "Must the egg from {card} go on that bird itself?"
  answer: "No, it may go on any of your birds that has room."
prinia-any-egg:
  question: "May the egg that {card} discards come from another bird?"
  answer: "Yes, from any of your birds, itself included."
grandala-egg-first:
  question: "Does {card} tuck a card if it gets its egg only later in the turn?"
  answer: "No, the egg has to be laid on it before its power is used."
grandala-copied:
  question: "If I copy {card}, which bird must have had an egg this turn?"
  answer: "The bird that copies, which also gets the tucked card."
scored-food-is-cached:
  question: "Is the food that {card} gets for a bonus card ordinary cached food?"
  answer: "Yes, it counts wherever cached food of its kind does, also for other bonus cards."
copy-hidden-bonus:
  question: "May I see my neighbour's bonus cards before {card} copies one?"
  answer: "Yes, they are shown to you, and you pick the one that you want."
copy-same-bonus:
  question: "In a game for two, may Indian Vulture and Greater Adjutant copy the same bonus card?"
  answer: "Yes, and you then score it twice."
peafowl-tray:
  question: "May I take the extra card of {card} from the tray?"
  answer: "Yes, only the two cards that everyone draws have to come from the deck."
five-cards-all-parts:
  question: "May I draw the five cards of {card} and leave out a part of its power?"
  answer: "No, you may pass on the whole power, but once you draw you do all of it."
sunbird-own-roll:
  question: "With {card}, may I take the food that another player rolled?"
  answer: "No, everyone rolls a die of their own and gains only what that one shows."
sunbird-split:
  question: "Does the split face give both foods with {card}?"
  answer: "No, you choose the invertebrate or the seed."
bay-owl-order:
  question: "Must {card} activate my predators from right to left?"
  answer: "No, you choose the order."
bay-owl-icon:
  question: "Does {card} activate a bird that only mentions predators in its text?"
  answer: "No, only brown powers that are themselves marked as a predator's."
eagle-rerolls:
  question: "May {card} reroll a die in the last roll that I kept in the one before?"
  answer: "Yes, both rerolls may take any of the five dice, and only the final faces count."
eagle-resets-feeder:
  question: "Is the birdfeeder reset when {card} fails?"
  answer: "Yes, all five dice are rolled into it afresh, whatever the result was."
redstart-wild:
  question: "With {card}, may another player keep a bird whose cost is a wild food?"
  answer: "No, its cost has to show an invertebrate or a seed."
bulbul-keeps-fruit:
  question: "Does {card} use up my fruit?"
  answer: "No, you only need to have it."
trade-after-miss:
  question: "May we still trade a card for food if the roll of {card} misses?"
  answer: "Yes, the trade doesn't depend on the roll, and it is open to you as well as to the others."
frogmouth-split:
  question: "Is the split face a catch for {card}?"
  answer: "Yes, it counts as an invertebrate."
parakeet-white-only:
  question: "May {card} copy a brown, pink, teal or yellow power?"
  answer: "No, only a white one."
parakeet-extra-bird:
  question: "May {card} copy a power that plays an extra bird in another habitat than its own?"
  answer: "Yes, and the extra bird goes in the habitat that the copied power names."
ignore-wild:
  question: "May the food that {card} lets me ignore be a wild in the extra bird's cost?"
  answer: "Yes, a wild may be left out instead of the food that the card names."
must-tuck:
  question: "May I keep all the cards that {card} draws, and tuck none?"
  answer: "No, if you use the power you have to tuck two cards."
verditer-later:
  question: "Does {card} give its fruit if I take the invertebrate only later in the turn?"
  answer: "Yes, an invertebrate from the birdfeeder counts before or after its activation."
verditer-once:
  question: "Does {card} give a fruit for each invertebrate?"
  answer: "No, one fruit in a turn, however many invertebrates you take."
bittern-empty-slot:
  question: "Does {card} get another card if the middle slot of the tray is empty?"
  answer: "No, cards in the tray never move up, so it gets nothing."

# notes/base.yaml
cache-or-keep:
  question: "Must {card} cache the seed that it takes?"
  answer: "No, you may put it in your supply instead, but you choose at once and for good."
pink-egg-once:
  question: "May my {card} lay again when a second player lays eggs before my next turn?"
  answer: "No, it works once between two of your turns."
pink-egg-star:
  question: "May my {card} lay on a star nest?"
  answer: "Yes, a star nest is of every nest type."
pink-egg-own-mat:
  question: "May my {card} lay its egg on another player's bird?"
  answer: "No, only on a bird of your own."
pink-egg-action-only:
  question: "Does my {card} answer when another player lays an egg through a power?"
  answer: "No, only the lay-eggs action of the grassland sets it off."
pink-egg-from-supply:
  question: "Does the egg that {card} lays come off another bird?"
  answer: "No, it is a new egg from the supply."
cowbird-no-nest:
  question: "Can {card} hold an egg, or count as a star nest?"
  answer: "No, it has no nest of any type, and its egg limit is 0."
pink-before-brown:
  question: "When in the other player's turn does my {card} answer?"
  answer: "After they take what the row gives, and before their brown powers."
shrike-action-only:
  question: "Does my {card} answer a rodent that another player gets from a power?"
  answer: "No, only a rodent from the gain-food action itself, even if the power is used in that turn."
fewest-tied:
  question: "Who gains from {card} when players tie for the fewest birds?"
  answer: "All the tied players do."
fewest-none:
  question: "Does a player with no birds in that row have the fewest for {card}?"
  answer: "Yes, none is the fewest of all."
bittern-order:
  question: "Who draws first for {card}, and from where?"
  answer: "Of the tied players you go first, then clockwise, each from the tray or the deck."
thrush-order:
  question: "Who takes the first die when players tie for {card}?"
  answer: "The one that you choose, and the others follow clockwise."
shared-power-optional:
  question: "Must I use {card} when it helps the other players?"
  answer: "No, you may skip it, and then nobody gets anything; if you use it, they get their share."
tuck-first:
  question: "Does {card} give its reward if I tuck no card?"
  answer: "No, a card from your hand has to be tucked first."
tuck-with-full-nest:
  question: "May {card} tuck a card when its nest is full?"
  answer: "Yes, you just lay no egg."
egg-from-another-bird:
  question: "May {card} discard an egg of its own?"
  answer: "No, without an egg on another of your birds you can't use it."
raven-two-foods:
  question: "Must the two foods from {card} be the same?"
  answer: "No, they may be alike or different."
rolled-dice-stay-out:
  question: "Do the dice that {card} rolls go back into the birdfeeder?"
  answer: "No, they stay outside, and the birdfeeder is as it was."
oystercatcher-tray:
  question: "May {card} take its cards from the tray?"
  answer: "Yes, each from the tray or the deck; the appendix is wrong to name only the deck."
oystercatcher-all-cards:
  question: "May {card} draw fewer cards, so that others get none?"
  answer: "No, you draw the full number, and everyone sees the cards that are left before choosing."
oystercatcher-solo:
  question: "How does {card} work against the Automa?"
  answer: "You draw three cards, keep two and discard the third."
no-two-for-one:
  question: "May I discard two other foods for the one that {card} asks for?"
  answer: "No, two for one works only when you pay for a bird."
hummingbird-first:
  question: "May I take the first die of {card} myself?"
  answer: "Yes, you may start with any player, and the others follow clockwise."
hummingbird-reroll:
  question: "May another player reroll the birdfeeder for their die from {card}?"
  answer: "Yes, each player may, if all the dice in it show the same face by then."
hummingbird-decline:
  question: "May a player turn down their die from {card}?"
  answer: "Yes, but they can't come back for it after the others have chosen."
each-nest-itself:
  question: "Does {card} also lay on itself, and on star nests?"
  answer: "Yes, on both."
exact-wingspan:
  question: "Does {card} catch a bird whose wingspan is exactly its limit?"
  answer: "No, the wingspan has to be smaller, so that card is discarded."
hunt-in-deck:
  question: "May {card} hunt a bird in the tray?"
  answer: "No, it always takes the top card of the deck."
played-by-power:
  question: "Does my {card} answer a bird that is played in that habitat through a power?"
  answer: "Yes, it needn't be played with the action."
moved-is-not-played:
  question: "Does my {card} answer a bird that moves into that habitat?"
  answer: "No, moving a bird isn't playing it."
lark-after-white:
  question: "Does my {card} answer before the white power of the new bird?"
  answer: "No, that power is finished first."
mover-cube-stays:
  question: "Does my action move along with {card} to its new row?"
  answer: "No, you finish the row that you chose, and get nothing from the new one."
mover-any-column:
  question: "May {card} move from the first column?"
  answer: "Yes, from any column, as long as no bird lies to its right."
mover-again:
  question: "May {card} move again in a later turn?"
  answer: "Yes, each time that it is activated as the last bird of its row."
mover-no-eggs:
  question: "Do I pay the eggs of the column that {card} moves to?"
  answer: "No, moving is free."
discard-empty-hand:
  question: "Must I keep a card for the discard that {card} asks at the end of the turn?"
  answer: "No, the cards join your hand at once, and if it is empty by then you discard nothing."
vulture-success:
  question: "When has another player's predator succeeded for my {card}?"
  answer: "When its power catches something, so not when it is played or when it misses."
vulture-at-once:
  question: "Does my {card} wait for the end of the hunter's turn?"
  answer: "No, it takes its die right after that predator, before the next bird in the row."
vulture-order:
  question: "Who goes first if one hunt sets off my {card} and another player's bird?"
  answer: "You go clockwise, from the player on the hunter's left."
vulture-no-predator:
  question: "Is {card} a predator itself, as for Falconer?"
  answer: "No, its power only mentions predators."
draw-from-tray:
  question: "May {card} draw from the tray?"
  answer: "Yes, or from the deck, but the tray isn't refilled until your turn is over."
extra-bird-cost:
  question: "Do I pay eggs for the extra bird of {card}?"
  answer: "Yes, the eggs of its own column and its food, even if you already paid eggs in this turn."
extra-bird-chain:
  question: "May the extra bird of {card} play yet another bird?"
  answer: "Yes, if it has such a power and you can pay again."
extra-bird-two-for-one:
  question: "May I pay two foods for one for the extra bird of {card}?"
  answer: "Yes, as for any bird that you play."
extra-bird-no-cache:
  question: "May I pay for the extra bird of {card} with cached food?"
  answer: "No, it is paid from your supply like any other bird."
wren-same-habitat:
  question: "May the extra bird of {card} go in the other habitat on its card?"
  answer: "No, it joins the bird that you just played in its row, and has to be able to live there."
no-egg-no-cards:
  question: "May {card} draw its cards if I have no egg?"
  answer: "No, the egg has to be discarded first."
repeat-either-side:
  question: "May {card} repeat a bird on either side of it?"
  answer: "Yes, anywhere in its own row, and that bird is still activated in its own right too."
repeat-on-that-bird:
  question: "Which bird gets the eggs, food or tucked cards when {card} repeats a power?"
  answer: "The bird whose power it is, as if that one were activated again."
repeat-costs:
  question: "Do the cost and the conditions of a power apply when {card} repeats it?"
  answer: "Yes, you pay again, and a power whose own bird doesn't meet its condition does nothing."
repeat-left-the-row:
  question: "May {card} repeat a bird that has just moved to another row?"
  answer: "No, the bird has to be in its row at that moment."
repeat-a-copier:
  question: "When {card} repeats a bird that copies, must it copy the same power as before?"
  answer: "No, the copying itself is repeated, so you choose afresh."
copy-a-repeater:
  question: "If I copy another player's {card}, whose bird is repeated?"
  answer: "One of your own, in the row of the bird that copies."
merganser-predators:
  question: "May {card} repeat a predator in another row, or a bird that only copied a hunt?"
  answer: "No, only a brown predator power that is printed on a bird in its own row."
two-different-nests:
  question: "May I lay both eggs of {card} on one bird?"
  answer: "No, the second goes on another bird with that nest type or a star nest, or isn't laid."
others-need-not-lay:
  question: "May I use {card} if another player can't lay, or doesn't want to?"
  answer: "Yes, that player goes without, and you lay as usual."
all-draw-order:
  question: "Who draws first for {card}?"
  answer: "You do, and the others follow clockwise."
heron-other-food:
  question: "May {card} trade a food for one of the same kind?"
  answer: "No, you take another kind, and the old food goes to the supply and not to the birdfeeder."
redstart-feeder:
  question: "May {card} take any food from the supply?"
  answer: "No, it takes a die from the birdfeeder, although early cards show a wild food."
sandpiper-points:
  question: "Is {card} worth 4 points or 5?"
  answer: "It is worth 5; the 4 on early cards is a misprint."
not-for-anatomist:
  question: "Does {card} count for Anatomist?"
  answer: "No, its English name has none of the listed words as a body part."
for-anatomist:
  question: "Does {card} count for Anatomist?"
  answer: "Yes, “back”, “beak” and “head” count inside a longer English word too."
not-for-photographer:
  question: "Does {card} count for Photographer?"
  answer: "No, the “red” in “Barred” is no colour."
for-photographer:
  question: "Does {card} count for Photographer?"
  answer: "Yes, its English name has been ruled to hold a colour."
not-for-cartographer:
  question: "Does {card} count for Cartographer?"
  answer: "No, neither “wood” nor “turkey” is a place for that card."
for-cartographer:
  question: "Does {card} count for Cartographer?"
  answer: "Yes, “prairie” counts, although early printings of that card leave it out."
lark-flocks:
  question: "Does {card} count for Bird Counter, although its power is pink?"
  answer: "Yes, it has the flocking symbol."
owl-beak:
  question: "Does the beak of {card} point left or right?"
  answer: "Neither: it points forward."

# notes/bonus_cards.yaml
full-nest-over-limit:
  question: "Does a bird with more eggs than its limit count for {card}?"
  answer: "Yes, its nest is full."
full-nest-no-nest:
  question: "Does a bird that can't hold eggs count for {card}?"
  answer: "No, it has no nest to fill."
small-clutch-no-nest:
  question: "Does a bird without a nest count for {card}?"
  answer: "Yes, its egg limit is 0."
small-clutch-eggs:
  question: "Do the eggs on a bird matter for {card}?"
  answer: "No, only the limit that is printed on its card."
protector-birds:
  question: "Do birds that copy or score a bonus card count for {card}?"
  answer: "Yes, just like those that draw one."
monitor-stars:
  question: "Do several star nests count as different types for {card}?"
  answer: "Yes, each stands for a type that the row lacks, and one may be a fifth type."
monitor-no-nest:
  question: "Is having no nest a nest type for {card}?"
  answer: "No, such a bird adds nothing."
ranger-gaps:
  question: "Must the points go up or down by exactly 1 for {card}?"
  answer: "No, any step will do, so 1, 4, 9 is a run, and so is 9, 4, 1."
ranger-part-of-row:
  question: "May the run for {card} lie in the middle of the row?"
  answer: "Yes, it may start and end anywhere."
ranger-unbroken:
  question: "May the run for {card} skip a bird, or hold two birds of equal points?"
  answer: "No, the birds lie side by side, and each is worth more than the last, or each less."
pellets-together:
  question: "Are fish and rodents added together for {card}?"
  answer: "Yes, over all your birds, but food in your supply doesn't count."
winter-feeder-cached:
  question: "Does cached food count for {card}?"
  answer: "No, only the food that is left in your own supply."
anatomist-words:
  question: "Does every body part that I can find in a name count for {card}?"
  answer: "No, only the publisher's listed words in the English name, and not letters that spell one by chance."
cartographer-words:
  question: "Does every place in a name count for {card}?"
  answer: "No, only the publisher's listed words in the English name, of which “prairie” is one."
photographer-words:
  question: "Does every colour that I can find in a name count for {card}?"
  answer: "No, only the publisher's listed words in the English name, “violet” among them, and no chance spellings."
scientific-name:
  question: "Does a bird's scientific name count for {card}?"
  answer: "No, only its common English name."
photographer-misprint:
  question: "My printed {card} pays for 2 to 3 birds: is that right?"
  answer: "No, that is an early misprint: the 3 points take 4 or 5 birds."
rodent-among-others:
  question: "Does a bird that also eats other food count for {card}?"
  answer: "Yes, one rodent in its cost is enough; the “only” on early cards is a misprint."
wild-is-no-food:
  question: "Does a wild in a bird's cost count for {card}?"
  answer: "No, the cost has to show that very food, whatever you paid with."
omnivore-symbol:
  question: "Does a bird with a choice of foods count for {card}?"
  answer: "No, its cost has to show the wild symbol itself."
any-power-colour:
  question: "Must a bird's power be brown to count for {card}?"
  answer: "No, the symbol in front of the power is enough, whatever its colour."
tucked-is-not-flocking:
  question: "Does every bird with tucked cards count for {card}?"
  answer: "No, only a bird whose own power has the flocking symbol."
backyard-zero:
  question: "Does a bird of 0 points count for {card}?"
  answer: "Yes, every bird with 0 to 3 printed points does, whatever lies on it."
eggs-at-the-end:
  question: "Do eggs that I laid and spent again count for {card}?"
  answer: "No, only the eggs that lie on a bird when the game ends."
ecologist-tie:
  question: "Does {card} score if two habitats tie for the fewest birds?"
  answer: "Yes, you count the birds in one of them."
star-for-nest-cards:
  question: "Does a star nest count for {card}, even if it counts for another nest card too?"
  answer: "Yes, it is of every nest type at once."
only-one-habitat:
  question: "Does a bird that could also live elsewhere count for {card}, if I played it in that habitat?"
  answer: "No, its card has to show that one habitat and no other."
historian-names:
  question: "Which birds are named after a person for {card}?"
  answer: "Those with 's in their English name."
exactly-65:
  question: "Does a wingspan of exactly 65 cm count for {card}?"
  answer: "No, it takes 66 cm or more."
exactly-30:
  question: "Does a wingspan of exactly 30 cm count for {card}?"
  answer: "Yes, 30 cm is the largest that does."
