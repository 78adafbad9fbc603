"""The words for laying eggs."""

from wingspan_asia.content.steps import Lay
from wingspan_asia.text.names import nest_name
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, combine


@text_for(Lay)
class LayText(VerbText[Lay]):
    def clause(self) -> Clause:
        step, notes = self.step, []
        if step.spread and not step.each and step.n != 1:
            notes.append(self.text("note.spread"))
        if step.over_limit:
            notes.append(self.text("note.over_limit", n=step.over_limit))
        values = self.amount(step.n) | {"birds": self.birds(step.onto, step.n, step.each)}
        return Clause(values=values, notes=tuple(notes))

    def summary(self) -> Wordings:
        birds = self.step.onto
        where = "column" if birds.column else birds.which
        if not self.step.each:
            eggs, onto = self.wordings_unless_counted("summary", self.step.n), f"summary_onto.{where}"
            return combine(self.key(onto), text=eggs) if self.has(onto) else eggs
        if birds.nest:
            return self.wordings("summary_each.nest", nest=nest_name(birds.nest))
        each = f"summary_each.{where}"
        return self.wordings(each if self.has(each) else "summary_counted")
