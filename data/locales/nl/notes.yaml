# The notes on the cards, by their ids. {card} is the card that the note is read on.

# notes/asia.yaml
over-limit:
  question: "Mag mijn {card} een ei leggen op een vogel met een vol nest, of al boven zijn limiet?"
  answer: "Ja, tot die vogel zo ver boven zijn limiet zit als de kaart toestaat."
over-limit-only-here:
  question: "Mogen met mijn {card} ook mijn andere eieren boven de limiet van een vogel?"
  answer: "Nee, de hogere limiet geldt alleen voor de eieren van deze eigenschap."
over-limit-no-nest:
  question: "Mag mijn {card} een ei leggen op een vogel zonder nest?"
  answer: "Nee, op een vogel zonder nest ligt nooit een ei, ook niet boven de limiet."
