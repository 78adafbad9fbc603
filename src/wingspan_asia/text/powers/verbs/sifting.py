"""The words for drawing cards and sharing them out."""

from wingspan_asia.content.steps import Count, Draw, Sift
from wingspan_asia.language import listing
from wingspan_asia.text.powers.short_phrases import joined
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for, verb_text
from wingspan_asia.text.powers.wordings import Wordings, exactly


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
        parts = {"keep": step.keep, "tuck": step.tuck, "give": step.give}
        shares = [self.wordings(f"summary.share.{part}", count=exactly(n)) for part, n in parts.items() if n]
        actions = [self.wordings(f"summary.action.{part}") for part, n in parts.items() if n]
        if step.rest == "keep" or not shares:
            shares.append(self.wordings(f"summary.rest.{step.rest}"))
            actions.append(self.wordings(f"summary.action.{step.rest}"))
        case = "counted" if isinstance(step.n, Count) else "give" if step.give else "usual"
        comma = "powers.summary.and"
        return self.wordings(f"summary.{case}", shares=joined(comma, shares), actions=joined(comma, actions))

    def involves_others(self) -> bool:
        return self.step.give > 0
