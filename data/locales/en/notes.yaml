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
