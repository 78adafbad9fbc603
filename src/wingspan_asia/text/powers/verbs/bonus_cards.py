"""The words for drawing, discarding, scoring and copying bonus cards, and for counting double."""

from wingspan_asia.content.steps import CopyBonus, Count, CountDouble, DiscardBonus, DrawBonus, ScoreBonus
from wingspan_asia.language import tr
from wingspan_asia.text.noun_phrases import (
    food_amount,
)
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, exactly, wordings_of


@text_for(DrawBonus)
class DrawBonusText(VerbText[DrawBonus]):
    def clause(self) -> Clause:
        kept = self.text("kept", n=self.step.keep)
        notes = (self.text("note", kept=kept),) if self.step.more_for_food else ()
        return Clause(self._case(), self.amount(self.step.n) | {"kept": kept}, notes)

    def summary(self) -> Wordings:
        case = "more_for_food" if self.step.more_for_food else self._case()
        return self.wordings(f"summary.{case}", keep=exactly(self.step.keep))

    def _case(self) -> str:
        step = self.step
        if step.source == "discards":
            return "discards"
        if isinstance(step.n, Count):
            return "counted"
        return "all" if step.more_for_food or step.keep >= step.n else "some"


@text_for(DiscardBonus)
class DiscardBonusText(VerbText[DiscardBonus]):
    def clause(self) -> Clause:
        return Clause(values={"n": self.step.n})

    def command(self) -> str:
        return self.text("must", n=self.step.n) if self.step.must else super().command()

    def after_may(self) -> str | None:
        return None if self.step.must else super().after_may()

    def is_optional_cost(self) -> bool:
        return not self.step.must


@text_for(ScoreBonus)
class ScoreBonusText(VerbText[ScoreBonus]):
    def clause(self) -> Clause:
        note = self.text("note.replace" if self.step.replace else "note.keep")
        return Clause(values={"food": food_amount(self.step.food, 1)}, notes=(note,))

    def summary(self) -> Wordings:
        return self.wordings("summary.replace" if self.step.replace else "summary.keep")


@text_for(CopyBonus)
class CopyBonusText(VerbText[CopyBonus]):
    def clause(self) -> Clause:
        return Clause(values={"player": tr(f"powers.player.{self.step.whose}")})

    def summary(self) -> Wordings:
        return self.wordings("summary", player=wordings_of(f"powers.summary.player.{self.step.whose}"))


@text_for(CountDouble)
class CountDoubleText(VerbText[CountDouble]):
    def clause(self) -> Clause:
        return Clause(notes=(self.text("note"),))
