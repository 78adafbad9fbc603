"""The words for hunting in the deck."""

from wingspan_asia.content.steps import Hunt, HuntFood
from wingspan_asia.text.names import food_count
from wingspan_asia.text.noun_phrases import a_food, filter_phrase
from wingspan_asia.text.powers.short_phrases import birds
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, exactly


@text_for(Hunt)
class HuntText(VerbText[Hunt]):
    depends_on_luck = True

    def clause(self) -> Clause:
        if self.step.only:
            return Clause("only", {"bird": filter_phrase(self.step.only)})
        return Clause(self._case(), {"cm": self.step.under, "n": self.step.tries})

    def summary(self) -> Wordings:
        if self.step.only:
            return self.wordings("summary.only", bird=birds("a", self.step.only))
        return self.wordings(
            f"summary.{self._case()}", cm=exactly(self.step.under), tries=exactly(self.step.tries)
        )

    def _case(self) -> str:
        return "once" if self.step.tries == 1 else "luck"


@text_for(HuntFood)
class HuntFoodText(VerbText[HuntFood]):
    depends_on_luck = True

    def clause(self) -> Clause:
        food = self.step.food
        return Clause(values={"n": self.step.n, "symbol": a_food((food,)), "food": food_count(food, 1)})
