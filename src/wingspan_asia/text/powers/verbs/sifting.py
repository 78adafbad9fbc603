"""The words for drawing cards and sharing them out."""

from wingspan_asia.content.steps import Count, Draw, Sift
from wingspan_asia.language import listing
from wingspan_asia.text.noun_phrases import filter_phrase
from wingspan_asia.text.powers.short_phrases import birds, joined
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for, verb_text
from wingspan_asia.text.powers.wordings import Wordings, exactly


@text_for(Sift)
class SiftText(VerbText[Sift]):
    def clause(self) -> Clause:
        step = self.step
        if step.source == "discards":
            draw = self.text("from_discards", **self.amount(step.n))
        else:
            draw = verb_text(Draw(n=step.n, source=step.source), self.perspective).command()
        shares = [self.text(f"share.{part}", n=n) for part, n in self._parts().items()]
        notes = (self.text("note", bird=filter_phrase(step.only)),) if step.only else ()
        values: dict[str, object] = {
            "draw": draw,
            "shares": listing([*shares, self.text(f"rest.{step.rest}")]),
        }
        return Clause("set_aside" if step.set_aside else "at_once", values, notes)

    def _parts(self) -> dict[str, int]:
        step = self.step
        parts = {"either" if step.may_tuck else "keep": step.keep, "tuck": step.tuck, "give": step.give}
        return {part: n for part, n in parts.items() if n}

    def summary(self) -> Wordings:
        step, parts = self.step, self._parts()
        shares = [self.wordings(f"summary.share.{part}", count=exactly(n)) for part, n in parts.items()]
        actions = [self.wordings(f"summary.action.{part}") for part in parts]
        if step.only:
            shares[0] = self.wordings("summary.only", text=shares[0], bird=birds("a", step.only))
        if step.set_aside and shares:
            shares[-1] = self.wordings("summary.set_aside", text=shares[-1])
        if step.rest == "keep" or not shares:
            shares.append(self.wordings(f"summary.rest.{step.rest}"))
            actions.append(self.wordings(f"summary.action.{step.rest}"))
        case = "counted" if isinstance(step.n, Count) else "give" if step.give else "usual"
        case = "discards" if (step.source, case) == ("discards", "usual") else case
        comma = "powers.summary.and"
        return self.wordings(f"summary.{case}", shares=joined(comma, shares), actions=joined(comma, actions))

    def involves_others(self) -> bool:
        return self.step.give > 0
