"""The words for drawing, scoring and copying bonus cards."""

from wingspan_asia.content.steps import CopyBonus, DrawBonus, ScoreBonus
from wingspan_asia.language import tr
from wingspan_asia.text.noun_phrases import (
    food_amount,
)
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, wordings_of


@text_for(DrawBonus)
class DrawBonusText(VerbText[DrawBonus]):
    def clause(self) -> Clause:
        return Clause(values={"n": self.step.n})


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
