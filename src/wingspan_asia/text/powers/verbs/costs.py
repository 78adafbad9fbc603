"""The words for paying and swapping."""

from wingspan_asia.content.steps import Pay, Swap
from wingspan_asia.text.noun_phrases import (
    food_amount,
)
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings


@text_for(Pay)
class PayText(VerbText[Pay]):
    def clause(self) -> Clause:
        step = self.step
        food, birds = food_amount(step.food, step.n), self.birds(step.among, step.n)
        return Clause(step.what, {"n": step.n, "food": food, "birds": birds})

    def is_optional_cost(self) -> bool:
        return True

    def summary(self) -> Wordings:
        elsewhere = self.step.what == "egg" and self.step.among.which == "other"
        return self.wordings("summary.other_egg" if elsewhere else f"summary.{self.step.what}")

    def price(self) -> Wordings:
        return self.summary()[-1:]


@text_for(Swap)
class SwapText(VerbText[Swap]):
    def is_optional_cost(self) -> bool:
        return True
