"""The words for gaining, caching, stealing and giving food."""

from wingspan_asia.content.steps import (
    Cache,
    Count,
    Gain,
    GainTogether,
    GiveFood,
    Steal,
    Uncache,
    is_any_food,
)
from wingspan_asia.content.terms import DICE
from wingspan_asia.text.icons import icon
from wingspan_asia.text.names import food_count, food_name
from wingspan_asia.text.noun_phrases import a_food, food_amount, printed_number
from wingspan_asia.text.powers.short_phrases import birds, pieces
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, exactly, wordings_of


@text_for(Gain)
class GainText(VerbText[Gain]):
    def clause(self) -> Clause:
        step = self.step
        food = a_food(step.food) if self._takes_all() else food_amount(step.food, printed_number(step.n))
        if self._takes_any_die():
            case = "all_dice" if self._takes_all() else "dice"
        else:
            case = "all" if self._takes_all() else step.source
        return Clause(case, self.amount(step.n) | {"food": food}, self._notes())

    def summary(self) -> Wordings:
        case = "all" if self._takes_all() else "dice" if self._takes_any_die() else self.step.source
        text = self.wordings_unless_counted(f"summary.{case}")
        if self.step.again or self.step.give_half:
            text = self.wordings("summary.again" if self.step.again else "summary.give_half", text=text)
        if not self.step.may_cache:
            return text
        if self._may_cache_any():
            return self.wordings("summary.may_cache_any", text=text)
        return self.wordings("summary.may_cache", text=text, most=exactly(self.step.may_cache))

    def gain(self) -> Wordings:
        return self.wordings("summary.dice")[-1:] if self._takes_any_die() else super().gain()

    def _takes_all(self) -> bool:
        return self.step.all and self.step.source == "feeder"

    def _takes_any_die(self) -> bool:
        return self.step.source == "feeder" and is_any_food(self.step.food)

    def involves_others(self) -> bool:
        return self.step.give_half

    def _may_cache_any(self) -> bool:
        return self._takes_all() and self.step.may_cache >= DICE

    def _notes(self) -> tuple[str, ...]:
        if self.step.give_half:
            return (self.text("note.give_half"),)
        if self.step.again:
            you = self.text("you.you" if self.perspective == "you" else "you.they")
            return (self.text("note.again", you=you), *self._cache_notes())
        return self._cache_notes()

    def _cache_notes(self) -> tuple[str, ...]:
        n, may_cache = self.step.n, self.step.may_cache
        if self._may_cache_any():
            return (self.text("note.cache_any"),)
        if not may_cache:
            return ()
        whole = not self._takes_all() and isinstance(n, int) and n <= may_cache
        return (self.text("note.cache_all" if whole else "note.cache_some", n=may_cache),)


@text_for(Cache)
class CacheText(VerbText[Cache]):
    def clause(self) -> Clause:
        step = self.step
        food, birds = food_amount(step.food, printed_number(step.n)), self.birds(step.onto, step.n, step.each)
        if step.source == "own" and printed_number(step.n) > 1 and not step.each:
            food = self.text("up_to", things=food)
        notes = (self.text("spendable", food=food_name(step.food[0])),) if step.spendable else ()
        return Clause(step.source, self.amount(step.n) | {"food": food, "birds": birds}, notes)

    def sentences(self) -> str:
        return self.text("optional", may=self.after_may()) if self.is_optional_cost() else super().sentences()

    def is_optional_cost(self) -> bool:
        return self.step.source == "own"

    def summary(self) -> Wordings:
        step = self.step
        if step.each:
            case = "each_own" if self.is_optional_cost() else "each"
            return self.wordings(f"summary.{case}", onto=birds("on_each", step.onto))
        text = self.wordings_unless_counted(f"summary.{step.source}")
        if step.spendable:
            return self.wordings("summary.spendable", text=text)
        if isinstance(step.n, Count) and step.n.whose != "own" and step.onto.which == "this":
            return text  # "here" would seem to be about the other player
        return self.wordings("summary.onto", text=text, onto=birds("on", step.onto))

    def gain(self) -> Wordings:
        return wordings_of("powers.summary.points") if self.is_optional_cost() else super().gain()

    def price(self) -> Wordings:
        return super().price() if self.is_optional_cost() else []


@text_for(Uncache)
class UncacheText(VerbText[Uncache]):
    def clause(self) -> Clause:
        return Clause(values={"food": food_count(self.step.food, 1)})


@text_for(Steal)
class StealText(VerbText[Steal]):
    def clause(self) -> Clause:
        step = self.step
        values: dict[str, object] = {
            "food": food_amount(step.food, 1),
            "cache": self.text("and_cache") if step.cache else "",
        }
        note = self.text(f"note.{step.whose}", repayment=self.text(f"repayment.{step.repay}"))
        return Clause(step.whose, values, (note,))

    def summary(self) -> Wordings:
        step = self.step
        if step.whose == "neighbors" and step.repay == "supply" and not step.cache:
            return self.wordings("summary.neighbors")
        loot = self.wordings("summary.cached") if step.cache else self.gain()
        repayment = pieces("die") if step.repay == "feeder" else exactly(icon("wild"))
        return self.wordings("summary.other", loot=loot, repayment=repayment)

    def involves_others(self) -> bool:
        return True


@text_for(GiveFood)
class GiveFoodText(VerbText[GiveFood]):
    def clause(self) -> Clause:
        return Clause(values={"food": food_amount(self.step.food, 1)})

    def is_optional_cost(self) -> bool:
        return True

    def involves_others(self) -> bool:
        return True


@text_for(GainTogether)
class GainTogetherText(VerbText[GainTogether]):
    def clause(self) -> Clause:
        kinds = self.step.food
        return Clause(values={"kinds": self.text("any_kind") if is_any_food(kinds) else a_food(kinds)})

    def involves_others(self) -> bool:
        return True
