"""The base class for a verb's words. Its subclasses are in `verbs/`, and their texts in `verbs.yaml`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from wingspan_asia.content.steps import VERB_NAMES, Amount, BirdSelector, Count, Step
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.names import capitalized, food_count
from wingspan_asia.text.noun_phrases import (
    Perspective,
    birds_phrase,
    foods_short,
    for_each,
    printed_number,
)
from wingspan_asia.text.powers.wordings import Wordings, combine, wordings_of

S = TypeVar("S", bound=Step)


@dataclass(frozen=True, slots=True)
class Clause:
    """How a step is said on a card."""

    case: str = ""  # which of the verb's `command` texts, if it has several
    values: dict[str, object] = field(default_factory=dict)  # for that text's placeholders
    notes: tuple[str, ...] = ()  # whole sentences that follow it

    def name(self, form: str) -> str:
        return f"{form}.{self.case}" if self.case else form


def join_sentences(*sentences: str) -> str:
    """The first one doesn't get its capital yet, because words may still be put before it."""
    first, *others = filter(None, sentences)
    return " ".join([first, *map(capitalized, others)])


class VerbText(Generic[S]):
    """One step in words, without its `then`. A verb without keys needs no subclass."""

    depends_on_luck: ClassVar[bool] = False

    def __init__(self, step: S, perspective: Perspective) -> None:
        self.step = step
        self.perspective = perspective

    # On the card

    def clause(self) -> Clause:
        return Clause()

    def sentences(self) -> str:
        return join_sentences(tr("powers.sentence", text=self.command()), *self.clause().notes)

    def success(self) -> str:
        """What it takes for the step's `then` to run: `if you do`."""
        return self.text("success") if self.has("success") else tr("powers.join.if_done")

    def is_optional_cost(self) -> bool:
        """The step takes the player's own food or cards, so the card has to say that it is a choice."""
        return False

    # In a summary

    def summary(self) -> Wordings:
        return self.wordings("summary")

    def summary_with_then(self, then: Wordings) -> Wordings:
        """The step together with the summary of its `then`."""
        joiner = "maybe" if self.depends_on_luck else "and"
        return combine(f"powers.summary.{joiner}", a=self.summary(), b=then)

    def summary_for_everyone(self) -> Wordings:
        if self.has("summary_everyone"):
            return self.wordings("summary_everyone")
        return wordings_of("powers.summary.everyone")

    def reward(self) -> str:
        """What the step gives, in a word."""
        return (
            self.text("reward", **self._summary_values())
            if self.has("reward")
            else tr("powers.summary.reward")
        )

    # The clause in its two forms, since languages order the words differently after "may"

    def command(self) -> str:
        clause = self.clause()
        return self.text(clause.name("command"), **clause.values)

    def after_may(self) -> str | None:
        """`None` for a step that is no choice, or that takes several sentences."""
        clause = self.clause()
        name = clause.name("after_may")
        return self.text(name, **clause.values) if self.has(name) else None

    # For subclasses

    def key(self, name: str) -> str:
        return f"verbs.{VERB_NAMES[type(self.step)]}.{name}"

    def has(self, name: str) -> bool:
        return has_text(self.key(name))

    def text(self, name: str, /, **values: object) -> str:
        """One of this verb's texts. Each may use `{your}` and `{supply}`."""
        your, supply = tr(f"powers.your.{self.perspective}"), tr(f"powers.supply.{self.perspective}")
        return tr(self.key(name), your=your, supply=supply, **values)

    def wordings(self, name: str, /, **values: object) -> Wordings:
        """One of this verb's summaries. A step's `n` and list of foods fill `{n}`, `{food}` and `{count}`."""
        return wordings_of(self.key(name), **self._summary_values() | values)

    def wordings_unless_counted(self, name: str, amount: Amount) -> Wordings:
        """An amount that is counted on the mat can't be told in a few words."""
        return self.wordings("summary_counted" if isinstance(amount, Count) else name)

    def amount(self, amount: Amount) -> dict[str, object]:
        """The values of `{n}` and `{per}`."""
        return {"n": printed_number(amount), "per": for_each(amount, self.perspective)}

    def birds(self, birds: BirdSelector, amount: Amount, each: bool = False) -> str:
        """The birds that so many things go onto, or come from."""
        return birds_phrase(birds, "each" if each else "one" if amount == 1 else "many", self.perspective)

    def _summary_values(self) -> dict[str, object]:
        n, foods = printed_number(getattr(self.step, "n", 1)), getattr(self.step, "food", ())
        if not isinstance(foods, tuple) or not foods:
            return {"n": n}
        count = food_count(foods[0], n) if len(foods) == 1 else f"{n} {foods_short(foods)}"
        return {"n": n, "food": foods_short(foods), "count": count}


_CLASSES: dict[type[Step], type[VerbText[Any]]] = {}


def text_for(step_type: type[S]) -> Callable[[type[VerbText[S]]], type[VerbText[S]]]:
    """Register the class that words a verb."""

    def register(cls: type[VerbText[S]]) -> type[VerbText[S]]:
        _CLASSES[step_type] = cls
        return cls

    return register


def verb_text(step: Step, perspective: Perspective = "you") -> VerbText[Any]:
    return _CLASSES.get(type(step), VerbText)(step, perspective)
