"""The words for paying and swapping."""

from wingspan_asia.content.steps import Pay, Swap
from wingspan_asia.text.noun_phrases import (
    food_amount,
    foods_short,
)
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for, verb_text
from wingspan_asia.text.powers.wordings import Wordings, combine, narrowing


@text_for(Pay)
class PayText(VerbText[Pay]):
    def clause(self) -> Clause:
        step = self.step
        food, birds = food_amount(step.food, step.n), self.birds(step.among, step.n)
        return Clause(step.what, {"n": step.n, "food": food, "birds": birds})

    def is_optional_cost(self) -> bool:
        return True

    def summary(self) -> Wordings:
        return self.wordings(f"summary.{self.step.what}")

    def summary_with_then(self, then: Wordings) -> Wordings:
        in_full = combine(self.key("summary_then"), a=self.summary(), b=then)
        return narrowing(in_full + self._trade("summary_trade"))

    def summary_for_everyone(self) -> Wordings:
        return self._trade("summary_everyone_trade") if self.step.then else super().summary_for_everyone()

    def _trade(self, name: str) -> Wordings:
        step = self.step
        paid = foods_short(step.food) if step.what == "food" else self.text(f"price.{step.what}")
        return self.wordings(name, paid=paid, got=verb_text(step.then[0]).reward())


@text_for(Swap)
class SwapText(VerbText[Swap]):
    def is_optional_cost(self) -> bool:
        return True
