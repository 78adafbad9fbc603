"""The words for laying eggs."""

from wingspan_asia.content.steps import Lay
from wingspan_asia.text.noun_phrases import birds_phrase
from wingspan_asia.text.powers.short_phrases import birds
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings


@text_for(Lay)
class LayText(VerbText[Lay]):
    def clause(self) -> Clause:
        step, notes = self.step, []
        if step.spread and not step.each and step.n != 1:
            notes.append(self.text("note.spread"))
        if step.over_limit:
            notes.append(self.text("note.over_limit", n=step.over_limit))
        if step.eggless_row:
            values = self.amount(step.n) | {
                "birds": birds_phrase(step.onto, "each" if step.each else "many", "named")
            }
            return Clause("eggless_row", values, tuple(notes))
        values = self.amount(step.n) | {"birds": self.birds(step.onto, step.n, step.each)}
        return Clause("usual", values, tuple(notes))

    def summary(self) -> Wordings:
        step = self.step
        if step.eggless_row:
            return self.wordings("summary.eggless_row.each" if step.each else "summary.eggless_row.usual")
        if step.each:
            return self.wordings("summary.each", onto=birds("on_each", step.onto))
        text = self.wordings_unless_counted("summary.usual", onto=birds("on", step.onto))
        return self.wordings("summary.over_limit", text=text) if step.over_limit else text
