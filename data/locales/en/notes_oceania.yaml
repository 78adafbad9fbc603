# The notes in notes/oceania.yaml, by their ids. {card} is the card that the note is read on.

booby-old-cards:
  question: "May {card} discard a bonus card that I already had?"
  answer: "Yes, the three new cards join your old ones, and any two of them all go."
ibis-discards-apart:
  question: "Do the discards go back into the deck when {card} draws from them?"
  answer: "No, they stay a pile of their own, and the card that you don't choose returns to it."
tray-reset-or-refill:
  question: "What is the difference between resetting and refilling the tray for {card}?"
  answer: "A reset swaps the whole tray for three new cards and a refill fills only its empty slots; you do one of the two, or neither."
tray-nest-star:
  question: "May {card} take a bird with a star nest from the tray?"
  answer: "Yes, a star nest is of every nest type."
reset-takes-the-die:
  question: "Does a die leave the birdfeeder when {card} gets its food after the reset?"
  answer: "Yes, like any other die that you take."
reset-one-food-in-all:
  question: "Does {card} get one of each food that it names?"
  answer: "No, it gets one food in all, and you choose which."
catch-split-up:
  question: "May {card} cache a part of its catch, and put the rest in my supply?"
  answer: "Yes, you decide for each token."
egg-on-flightless:
  question: "Does {card} lay an egg on a flightless bird?"
  answer: "Yes, that bird fits any wingspan, even if another power has just counted it as the opposite size."
eggs-after-last-goal:
  question: "Do the eggs that {card} lays count for the goal of round 4?"
  answer: "No, that goal has been scored by then, but each egg is still a point."
star-nests-only:
  question: "A star nest is of every type, so does {card} lay on all my nests?"
  answer: "No, only on birds whose card shows the star."
black-duck-rounds-down:
  question: "How many eggs does {card} lay for three eggs in my wetland?"
  answer: "One, because an odd egg is left out."
black-duck-limit:
  question: "May {card} go over its egg limit?"
  answer: "No, the eggs that don't fit are lost."
brolga-no-room:
  question: "May I draw the cards of {card} if the other player has no room for an egg?"
  answer: "Yes, your cards don't depend on their egg."
smallest-tied:
  question: "Which card does {card} tuck if two in the tray are equally small?"
  answer: "You choose between them, and only the wingspan decides which are smallest."
cockatiel-not-to-hand:
  question: "May I keep the tray card that {card} chooses in my hand?"
  answer: "No, it goes straight under the bird."
emu-takes-all:
  question: "May {card} leave some of the seed in the birdfeeder?"
  answer: "No, if you use it you take every die with a seed, because the others are owed a part."
emu-hands-out:
  question: "May I discard the seeds that {card} doesn't let me keep?"
  answer: "No, they go to other players, shared out as you like."
last-bird-yellow:
  question: "Does the bird that {card} plays still use a white or a yellow power?"
  answer: "Yes, either of those."
last-bird-no-teal:
  question: "Does the bird that {card} plays still use a teal or a brown power?"
  answer: "No, the last round is over, and no row is activated."
last-bird-eggs:
  question: "Do I pay eggs for the bird that {card} plays?"
  answer: "Yes, those of the column that it goes in, besides its food."
last-bird-no-nectar:
  question: "May I pay for the bird that {card} plays with nectar left over from round 4?"
  answer: "No, that has spoiled by then, so a nectar in the cost takes two other foods."
kea-decides-once:
  question: "May {card} buy its extra bonus cards one at a time, until I like one?"
  answer: "No, you see the first card, and then pay for all the others at once."
discarded-nectar-is-spent:
  question: "Does nectar that I discard for {card} count as spent?"
  answer: "Yes, it goes onto the row that the bird is in."
nectar-not-the-named-food:
  question: "May I discard nectar in place of the food that {card} asks for?"
  answer: "No, nectar stands in for other food in a bird's cost, but not in a power."
maned-duck-one-seed:
  question: "Does {card} give a seed for each card that I tuck?"
  answer: "No, one seed, whether you tuck one card or three."
lapwing-both-foods:
  question: "May {card} take both foods of a split die?"
  answer: "Yes, but no kind of food more than once, however many dice show it."
lapwing-no-reroll:
  question: "May {card} reroll when the dice that it leaves all show one face?"
  answer: "No, it rolls only once, at the start."
pukeko-no-corner:
  question: "May {card} lay on a bird that touches it only at a corner?"
  answer: "No, only on one right beside, above or below it."
given-nectar-not-spent:
  question: "Does the nectar that {card} gives away count as spent?"
  answer: "No, it goes into the other player's supply, and onto no row."
cassowary-food-only:
  question: "What do I pay when {card} takes the place of a bird?"
  answer: "Its food, but none of the column's eggs."
cassowary-empty-slot:
  question: "May I play {card} in an empty slot?"
  answer: "Yes, but you then pay the column's eggs, and its power gives you nothing."
cassowary-keeps-nothing:
  question: "Does {card} keep the eggs, cached food or tucked cards of the bird that it replaces?"
  answer: "No, all of that is discarded along with the bird."
copier-leaves-forest:
  question: "May {card} leave the forest by copying a bird that moves?"
  answer: "Yes, to any other habitat with room, if it is the last bird of its row."
copier-for-forester:
  question: "Does {card} count for Forester, although it can end up in another habitat?"
  answer: "Yes, the forest is the only habitat on its card."
copier-repeated:
  question: "If another bird repeats {card}, must it copy the same power again?"
  answer: "No, it is the copying that is repeated, so you choose anew."
copier-no-predator:
  question: "May Hooded Merganser repeat {card} after it has copied a predator?"
  answer: "No, the power on its own card is not a predator's."
copier-owes-discard:
  question: "If {card} copies a power that asks for a discard at the end of the turn, do I owe that too?"
  answer: "Yes, a copied power holds in full until your turn is over."
copier-seed-this-turn:
  question: "If {card} copies a bird whose cached seeds can be spent, may I spend that seed in a later turn?"
  answer: "No, it pays only in the turn of the copy, and after that it is an ordinary cache."
eagle-large-prey:
  question: "Does {card} catch small birds, as most predators do?"
  answer: "No, its prey needs a wingspan over 65 cm."
wrybill-discards-apart:
  question: "Do the discarded bonus cards go back into their deck after {card} has chosen?"
  answer: "No, the rest stay a pile of their own."
wrybill-beak:
  question: "Which way does the beak of {card} point?"
  answer: "To the left: the bird faces you, but its bill is bent."
flightless-any-size:
  question: "Which wingspan does {card} have for powers and bonus cards?"
  answer: "Whichever is asked for, so it can count as small and as large in one game."
honey-no-colour:
  question: "Does {card} count for Photographer?"
  answer: "No, since Oceania “honey” is not one of its colours."
rufous-is-a-colour:
  question: "Does {card} count for Photographer?"
  answer: "Yes, for “rufous” in its English name, though “honey” no longer counts."
drongo-traded-nectar:
  question: "Does my {card} answer when another player gets nectar by trading other food for it?"
  answer: "Yes, it needn't come from the birdfeeder."
kingfisher-is-a-catch:
  question: "Is the die that my {card} takes a successful hunt for pink powers?"
  answer: "Yes, but not for those of the player whose turn it is."
analyst-equal-wingspans:
  question: "May two birds in the run for {card} have the same wingspan?"
  answer: "Yes, equal neighbours don't break it."
analyst-flightless:
  question: "May a flightless bird be part of the run for {card}?"
  answer: "Yes, you give it the one wingspan that suits you best."
analyst-part-of-row:
  question: "Must the run for {card} take in the whole row?"
  answer: "No, it may start and end anywhere, as long as its birds lie side by side."
analyst-one-run:
  question: "Does {card} pay twice for a row that first rises and then falls?"
  answer: "No, only one run scores."
engineer-anywhere:
  question: "Must the four nests of a set for {card} lie together?"
  answer: "No, they may be anywhere on your mat, in any order."
engineer-star-once:
  question: "May one star nest complete two sets for {card}?"
  answer: "No, it stands for one nest in one set, but a set may hold several stars."
site-type-per-column:
  question: "Must all my columns match in the same nest type for {card}?"
  answer: "No, each column scores by itself: 1 point for two alike, and 3 for three."
site-star-once:
  question: "May a star nest pair up with two different nests in its column for {card}?"
  answer: "No, it is of one type there, so that column scores 1 point."
site-sideways:
  question: "Does a sideways bird count in both of its columns for {card}?"
  answer: "Yes, and its star nest may be of another type in each."
site-no-nest:
  question: "Do two birds without a nest match for {card}?"
  answer: "No, and a star nest doesn't match them either."
