"""The words for drawing cards and sharing them out."""

from wingspan_asia.content.steps import Count, Draw, Sift
from wingspan_asia.language import listing
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for, verb_text
from wingspan_asia.text.powers.wordings import Wordings


@text_for(Sift)
class SiftText(VerbText[Sift]):
    def clause(self) -> Clause:
        step = self.step
        draw = verb_text(Draw(n=step.n, source=step.source), self.perspective).command()
        parts = {"keep": step.keep, "tuck": step.tuck, "give": step.give}
        shares = [self.text(f"share.{part}", n=n) for part, n in parts.items() if n]
        return Clause(values={"draw": draw, "shares": listing([*shares, self.text(f"rest.{step.rest}")])})

    def summary(self) -> Wordings:
        step = self.step
        if isinstance(step.n, Count):
            return self.wordings("summary_counted")
        case = "give" if step.give else "tuck" if step.tuck else "keep" if step.keep else "rest"
        return self.wordings(f"summary.{case}", keep=step.keep, tuck=step.tuck)
