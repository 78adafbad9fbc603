"""The words for rolling dice."""

from wingspan_asia.content.steps import Count, Gamble, Roll, is_any_food
from wingspan_asia.content.terms import DICE
from wingspan_asia.text.names import (
    food_count,
    food_name,
)
from wingspan_asia.text.noun_phrases import a_food
from wingspan_asia.text.powers.short_phrases import foods, per, pieces
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, exactly


@text_for(Roll)
class RollText(VerbText[Roll]):
    depends_on_luck = True

    def clause(self) -> Clause:
        step = self.step
        dice = (
            self.text("dice_outside")
            if step.dice == "outside"
            else self.text("dice", **self.amount(step.dice))
        )
        if step.catch == "nothing":
            return Clause("bare", {"dice": dice})
        if is_any_food(step.food) and step.catch == "gain":
            return Clause("any", {"dice": dice})
        prey = food_count(step.food[0], 1) if len(step.food) == 1 else self.text("such_food")
        values: dict[str, object] = {
            "dice": dice,
            "tries": step.tries,
            "wanted": self._wanted(),
            "catch": self.text(f"catch.{step.catch}", prey=prey),
        }
        return Clause(self._case(), values)

    def summary(self) -> Wordings:
        step = self.step
        if step.dice == "outside":
            dice = self.wordings("summary.dice.outside")
        elif isinstance(step.dice, Count):
            dice = self.wordings("summary.dice.counted", per=per(step.dice))
        else:
            dice = pieces("die", step.dice)
        if step.catch == "nothing":
            return self.wordings("summary.bare", dice=dice)
        case = "any" if is_any_food(step.food) and step.catch == "gain" else self._case()
        catch = self.wordings(f"summary.catch.{step.catch}")
        return self.wordings(f"summary.{case}", dice=dice, catch=catch, tries=exactly(step.tries))

    def success(self) -> str:
        if self.step.catch == "nothing":
            return self.text("success_bare", wanted=self._wanted())
        return super().success()

    def gain(self) -> Wordings:
        return [] if self.step.catch == "nothing" else super().gain()

    def _wanted(self) -> str:
        return food_name("wild") if is_any_food(self.step.food) else a_food(self.step.food)

    def _case(self) -> str:
        return "per_die" if self.step.per_die else "once" if self.step.tries == 1 else "luck"


@text_for(Gamble)
class GambleText(VerbText[Gamble]):
    depends_on_luck = True

    def clause(self) -> Clause:
        return Clause(values={"n": self.step.rerolls, "dice": DICE})

    def success(self) -> str:
        return self.text("success", food=food_count(self.step.food, self.step.need), n=self.step.need)

    def summary(self) -> Wordings:
        return self.wordings(
            "summary", food=foods((self.step.food,), self.step.need), dice=pieces("die", DICE)
        )
