"""The words for paying and swapping."""

from wingspan_asia.content.steps import Pay, Swap, is_any_food
from wingspan_asia.language import listing, tr
from wingspan_asia.text.noun_phrases import (
    food_amount,
)
from wingspan_asia.text.powers.short_phrases import birds
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import LOSS_OF_DETAIL, Wordings, exactly, narrowing, worse


@text_for(Pay)
class PayText(VerbText[Pay]):
    def clause(self) -> Clause:
        step = self.step
        if step.all or step.each:
            return Clause(
                "each_egg" if step.each else "all_eggs", {"birds": self.birds(step.among, 1, step.each)}
            )
        if step.up_to == "gained":
            return Clause("gained")
        if step.up_to:
            return Clause("some" if step.up_to == "any" else "up_to", self._several())
        food, birds = food_amount(step.food, step.n), self.birds(step.among, step.n)
        if step.spent_in:
            return Clause("spent_in", {"food": food, "place": tr(f"powers.place.you.{step.spent_in}")})
        return Clause(step.what, {"n": step.n, "food": food, "birds": birds})

    def _several(self) -> dict[str, object]:
        step = self.step
        if step.what != "food":
            things = self.text(f"things.{step.what}", birds=self.birds(step.among, 2))
        elif is_any_food(step.food):
            things = self.text("things.any_food")
        else:
            foods = listing([tr(f"words.food_plural.{food}") for food in step.food], "or")
            things = self.text("things.food", foods=foods)
        return {"most": step.up_to, "things": things}

    def success(self) -> str:
        return self.text(f"for_each.{self.step.what}") if self.step.for_each else super().success()

    def is_optional_cost(self) -> bool:
        return True

    def summary(self) -> Wordings:
        """The barer wordings need the arrow to a `then`, or they would read as a gain."""
        if self.step.then:
            return self._things_paid()
        return narrowing(
            self._things_paid()[:1]
            + worse(self.wordings("summary.alone", price=self.price()), LOSS_OF_DETAIL)
        )

    def _things_paid(self) -> Wordings:
        step = self.step
        if step.all:
            return self.wordings("summary.all_eggs", bird=birds("a", step.among))
        if step.each:
            return self.wordings("summary.each_egg", onto=birds("on_each", step.among))
        if step.up_to:
            case = "up_to" if isinstance(step.up_to, int) else "some" if step.up_to == "any" else "gained"
            things = self.wordings(f"summary.things.{step.what}")
            return self.wordings(f"summary.{case}", most=exactly(step.up_to), things=things)
        return self._exactly_n()

    def _exactly_n(self) -> Wordings:
        elsewhere = self.step.what == "egg" and self.step.among.which == "other"
        return self.wordings("summary.other_egg" if elsewhere else f"summary.{self.step.what}")

    def price(self) -> Wordings:
        return self._exactly_n()[-1:]


@text_for(Swap)
class SwapText(VerbText[Swap]):
    def is_optional_cost(self) -> bool:
        return True
