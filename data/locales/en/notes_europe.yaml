# The notes of notes/europe.yaml, by their ids. {card} is the card that the note is read on.

sideways-one-bird:
  question: "Does {card} count as two birds when it lies sideways?"
  answer: "No, it is one bird for goals and bonus cards, although it fills two slots."
sideways-two-columns:
  question: "Can a sideways {card} help to fill two columns for the goal?"
  answer: "Yes, each of its two slots is covered."
sideways-last-column:
  question: "May I play {card} in the fifth column?"
  answer: "Yes, but it stands upright there, like any other bird."
sideways-next-bird:
  question: "Where does the next bird go after a sideways {card}, and for how many eggs?"
  answer: "It goes to the right of both slots, and costs the eggs of that column."
sideways-covered:
  question: "Does a bird that is played on top of a sideways {card} fill both slots?"
  answer: "Yes, it lies sideways in the same place."
sideways-beak:
  question: "Which way does the beak of {card} point for a goal when it lies sideways?"
  answer: "The same way as when the card stands upright."
sideways-star:
  question: "May the star nest of a sideways {card} be two different types for Site Selection Expert?"
  answer: "Yes, you choose a type for each of its two columns."
on-top-free:
  question: "Do I pay eggs or food when I play {card} on top of another bird?"
  answer: "No, neither of the two, in whichever column that bird lies."
on-top-keeps-cards:
  question: "What happens to the eggs, cached food and tucked cards of the bird that {card} covers?"
  answer: "The eggs and the food are lost, and the bird itself goes under the new one with its tucked cards."
on-top-pink:
  question: "Does covering a bird with {card} set off other players' pink powers?"
  answer: "Yes, those that wait for a bird played in that habitat, for a tuck or for a successful predator."
on-top-of-sideways:
  question: "Does {card} lie sideways when it covers a sideways bird?"
  answer: "Yes, it takes over both slots."
on-top-own-habitat:
  question: "May {card} cover a bird in the forest or the wetland?"
  answer: "No, on top of another bird too it can live only in the grassland."
rodent-cards-pink:
  question: "Does paying for {card} with a card set off other players' pink powers?"
  answer: "Yes, even one card is both a tuck and a successful predator."
rodent-cards-extra-bird:
  question: "May I pay for {card} with cards when a power plays it as an extra bird?"
  answer: "Yes, that is one way to pay its normal cost."
white-predator:
  question: "Does {card} count for Falconer, although its power is white?"
  answer: "Yes, it has the predator symbol, and the colour doesn't matter."
flocks-any-colour:
  question: "Does {card} count for Bird Counter, although its power isn't brown?"
  answer: "Yes, it has the flocking symbol, and the colour doesn't matter."
falcon-is-predator:
  question: "Is {card} a predator, even if my printed card lacks the symbol?"
  answer: "Yes, early printings left it out by mistake."
swan-flocks:
  question: "Is {card} a flocking bird, even if my printed card lacks the symbol?"
  answer: "Yes, early printings left it out by mistake."
honey-is-no-colour:
  question: "Does {card} count for Photographer?"
  answer: "No, Europe's rulebook lists “honey” as a colour, but that was withdrawn later."
double-only-birds:
  question: "Do the eggs or the food cost of {card} count double for a goal too?"
  answer: "No, only the bird itself does, where the goal counts birds."
double-not-at-the-end:
  question: "Does {card} count double for a bonus card or for its points?"
  answer: "No, only for the goal of a round."
double-not-in-hand:
  question: "Does {card} count as two cards in my hand?"
  answer: "No, a power works only on the mat."
double-beak:
  question: "Does {card} count double for a goal about beaks?"
  answer: "Yes, if its beak points that way, because such a goal counts birds."
spend-seed-anywhere:
  question: "May a seed on {card} pay for a power or a row's trade, and not just for a bird?"
  answer: "Yes, for anything that a seed from your supply could pay for."
spend-seed-not-supply:
  question: "Do the seeds on {card} count as food in my supply, for a goal or a tie?"
  answer: "No, until you spend them they are cached food, worth 1 point each."
spend-seed-copied:
  question: "When may a bird that copies {card} spend the seed that it cached?"
  answer: "Only in that same turn; after it, the seed is ordinary cached food."
theft-any-die:
  question: "Must the player that {card} robs take the same food back from the birdfeeder?"
  answer: "No, they choose any die, and may reroll first if all show the same face."
all-dice-once:
  question: "Does {card} go on taking invertebrates after the birdfeeder is rolled again?"
  answer: "No, you may reroll only before the first die, and the power ends with the dice that showed one then."
reset-misses:
  question: "Does {card} get anything if its food isn't in the birdfeeder after the reset?"
  answer: "No, and the new dice stay as they fell."
reset-five-alike:
  question: "May I roll again if all five dice show the same face after the reset of {card}?"
  answer: "Yes, the usual reroll applies whenever you may take food from the birdfeeder."
crossbill-any-die:
  question: "Must the die that {card} removes show a seed?"
  answer: "No, whichever die it is, you gain a seed and not the food on it."
robin-from-a-power:
  question: "May {card} take a food that I got from another bird's power this turn?"
  answer: "Yes, from a bird to its right just as from the row's own dice."
bonus-card-first:
  question: "May I look at the bonus card of {card} before I do the rest of its power?"
  answer: "Yes, you have the card before you choose anything else."
tuck-under-any-bird:
  question: "May {card} tuck a card under a bird that has no tucking power?"
  answer: "Yes, the power of the bird that gets the card doesn't matter."
swan-one-card:
  question: "Does {card} draw a card for each one that it tucks?"
  answer: "No, one in all, whether you tuck one, two or three."
tray-has-none:
  question: "Does {card} draw from the deck if no bird in the tray fits?"
  answer: "No, it then gets nothing."
others-from-the-deck:
  question: "May the other players take their card for {card} from the tray?"
  answer: "No, only from the deck, while your own two may come from either."
aside-not-spent:
  question: "May I tuck, play or pay with the cards that {card} draws in the same turn?"
  answer: "No, they lie apart from your hand until the turn ends and you keep one."
aside-after-discard:
  question: "May I settle a discard at the turn's end before I keep a card of {card}?"
  answer: "Yes, you choose the order, so with an empty hand that discard costs you nothing."
fewer-than-cubes:
  question: "May {card} tuck fewer cards than there are action cubes?"
  answer: "Yes, and you then draw only as many as you tucked."
flamingo-is-brown:
  question: "Is the power of {card} used at the round's end, as the appendix says?"
  answer: "No, the card is right: it is brown, and counts the cubes that lie there when you activate it."
flamingo-automa:
  question: "Does {card} find any action cubes with the Automa?"
  answer: "No, for a brown power the Automa never has one in its wetland."
goldeneye-stars:
  question: "Does a star nest earn {card} an egg?"
  answer: "Yes, it counts as a cavity nest."
nectar-before-it-spoils:
  question: "May {card} use the nectar that I have left at the round's end?"
  answer: "Yes, teal powers come before nectar spoils, and it counts as spent."
nectar-is-not-its-food:
  question: "May I discard nectar for the power of {card}, in place of the food that it names?"
  answer: "No, nectar stands in for other food only in the cost of a bird."
bought-bird-white:
  question: "Does the extra bird of {card} use its white power?"
  answer: "Yes, as soon as it is played."
bought-bird-pink:
  question: "Does the extra bird of {card} set off a pink power that waits for a bird in that habitat?"
  answer: "Yes, it needn't be played with the action, whatever the appendix says."
late-bird-white:
  question: "Does a bird that {card} plays at the round's end use its white power?"
  answer: "Yes, as soon as it is played."
late-bird-teal:
  question: "Does a teal bird that {card} plays still use its power in this round?"
  answer: "Yes, before, between or after your other teal powers that are still to come."
bunting-before-refill:
  question: "Is the tray refilled before my {card} draws its card?"
  answer: "No, you choose from what the other player left there, or from the deck."
tuck-in-own-turn:
  question: "Does my {card} answer when another player tucks a card during my own turn?"
  answer: "No, a pink power never works in its owner's turn."
no-power-is-white:
  question: "Which colour is a bird without a power for {card}?"
  answer: "White, the same as a bird with a white power."
any-tucked-card:
  question: "Does a bird without a tucking power count for {card}, if a card lies under it?"
  answer: "Yes, it doesn't matter how the card got there."
