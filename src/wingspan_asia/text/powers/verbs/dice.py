"""The words for changing the dice in the feeder."""

from wingspan_asia.content.steps import GainEach, ResetFeeder
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for


@text_for(ResetFeeder)
class ResetFeederText(VerbText[ResetFeeder]):
    depends_on_luck = True

    def success(self) -> str:
        """A reset can't fail, so its `then` follows without a condition."""
        return ""


@text_for(GainEach)
class GainEachText(VerbText[GainEach]):
    def clause(self) -> Clause:
        return Clause(notes=(self.text("note"),))
