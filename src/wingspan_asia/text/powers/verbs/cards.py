"""The words for drawing, tucking, giving and discarding bird cards."""

from wingspan_asia.content.steps import ClearTray, DiscardLater, Draft, Draw, Give, Tuck
from wingspan_asia.text.noun_phrases import (
    filter_phrase,
    printed_number,
)
from wingspan_asia.text.powers.short_phrases import birds, habitat
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, wordings_of


@text_for(Draw)
class DrawText(VerbText[Draw]):
    def clause(self) -> Clause:
        step = self.step
        notes: tuple[str, ...] = (
            (self.text(f"note.{self.perspective}", bird=filter_phrase(step.keep_if)),) if step.keep_if else ()
        )
        if step.only:
            notes += (self.text("note.only", bird=filter_phrase(step.only)),)
        if step.may_reset:
            notes += (self.text("note.may_reset"),)
        return Clause(step.source, self.amount(step.n), notes)

    def summary(self) -> Wordings:
        step = self.step
        text = self.wordings_unless_counted(f"summary.{step.source}")
        if step.only:
            text = self.wordings("summary.only", text=text, bird=birds("a", step.only))
        if step.may_reset:
            text = self.wordings("summary.may_reset", text=text)
        return (
            self.wordings("summary.keep_if", text=text, bird=birds("a", step.keep_if))
            if step.keep_if
            else text
        )

    def summary_with_then(self, then: Wordings) -> Wordings:
        match self.step.then:
            case (DiscardLater(),):
                return self.wordings("summary.then_discard", text=self.summary(), then=then)
        return super().summary_with_then(then)


@text_for(Draft)
class DraftText(VerbText[Draft]):
    def involves_others(self) -> bool:
        return True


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
            "birds": self.birds(step.under, step.n, step.each),
        }
        notes: tuple[str, ...] = (self.text("note", bird=filter_phrase(step.only)),) if step.only else ()
        notes += tuple(self.text(f"note_{key}") for key in ("spread", "smallest") if getattr(step, key))
        return Clause("must" if step.must else "optional", values, notes)

    def success(self) -> str:
        if self.step.for_each:
            return self.text("for_each")
        return super().success() if self.step.must or self.step.n == 1 else self.text("success_several")

    def is_optional_cost(self) -> bool:
        return self.step.source == "hand" and not self.step.must

    def summary(self) -> Wordings:
        step = self.step
        text = self.wordings_unless_counted("summary.must" if step.must else f"summary.{step.source}")
        if step.smallest:
            text = self.wordings("summary.smallest")
        if step.each or step.spread:
            each = self.wordings(f"summary.one.{step.source}")
            case = "each" if step.each else "spread"
            text = self.wordings(f"summary.{case}", text=each, birds=birds("under_each", step.under))
        if step.only:
            text = self.wordings("summary.only", text=text, bird=birds("a", step.only))
        if step.under.row and step.under.row != "this" and not (step.each or step.spread):
            text = self.wordings("summary.habitat", text=text, habitat=habitat(step.under.row))
        return text

    def gain(self) -> Wordings:
        return wordings_of("powers.summary.points")

    def price(self) -> Wordings:
        return super().price() if self.step.source == "hand" else []


@text_for(Give)
class GiveText(VerbText[Give]):
    def involves_others(self) -> bool:
        return True

    def is_optional_cost(self) -> bool:
        return True


@text_for(ClearTray)
class ClearTrayText(VerbText[ClearTray]):
    depends_on_luck = True

    def success(self) -> str:
        return self.text("success", bird=filter_phrase(self.step.wanted))

    def summary_with_then(self, then: Wordings) -> Wordings:
        return self.wordings("summary_then", then=then, bird=birds("a", self.step.wanted))
