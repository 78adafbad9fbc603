"""The words for hunting in the deck."""

from wingspan_asia.content.steps import Hunt
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, exactly


@text_for(Hunt)
class HuntText(VerbText[Hunt]):
    depends_on_luck = True

    def clause(self) -> Clause:
        return Clause(self._case(), {"cm": self.step.under, "n": self.step.tries})

    def summary(self) -> Wordings:
        return self.wordings(
            f"summary.{self._case()}", cm=exactly(self.step.under), tries=exactly(self.step.tries)
        )

    def _case(self) -> str:
        return "once" if self.step.tries == 1 else "luck"
