"""The words for drawing, tucking, giving and discarding bird cards."""

from wingspan_asia.content.steps import ClearTray, DiscardLater, Draw, Give, Tuck
from wingspan_asia.text.noun_phrases import (
    filter_phrase,
    printed_number,
)
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings


@text_for(Draw)
class DrawText(VerbText[Draw]):
    def clause(self) -> Clause:
        step = self.step
        notes = (
            (self.text(f"note.{self.perspective}", bird=filter_phrase(step.keep_if)),) if step.keep_if else ()
        )
        return Clause(step.source, self.amount(step.n), notes)

    def summary(self) -> Wordings:
        return self.wordings_unless_counted(f"summary.{self.step.source}", self.step.n)

    def summary_with_then(self, then: Wordings) -> Wordings:
        match self.step:
            case Draw(then=(DiscardLater(),), n=int()):
                return self.wordings("summary.then_discard")
        return super().summary_with_then(then)


@text_for(Tuck)
class TuckText(VerbText[Tuck]):
    def clause(self) -> Clause:
        step = self.step
        n = printed_number(step.n)
        cards = self.text("cards", n=n)
        if n > 1 and step.source != "deck" and not step.must:
            cards = self.text("up_to", things=cards)
        values = self.amount(step.n) | {
            "cards": cards,
            "source": self.text(f"source.{step.source}"),
            "birds": self.birds(step.under, step.n),
        }
        notes = (self.text("note", bird=filter_phrase(step.only)),) if step.only else ()
        return Clause("must" if step.must else "optional", values, notes)

    def success(self) -> str:
        return super().success() if self.step.must or self.step.n == 1 else self.text("success_several")

    def is_optional_cost(self) -> bool:
        return self.step.source == "hand" and not self.step.must

    def summary(self) -> Wordings:
        # The summary for the deck is the one that doesn't say "up to".
        case = "deck" if self.step.must else self.step.source
        return self.wordings_unless_counted(f"summary.{case}", self.step.n)


@text_for(Give)
class GiveText(VerbText[Give]):
    def is_optional_cost(self) -> bool:
        return True


@text_for(ClearTray)
class ClearTrayText(VerbText[ClearTray]):
    depends_on_luck = True

    def success(self) -> str:
        return self.text("success", bird=filter_phrase(self.step.wanted))
