"""The base class for a verb's words. Its subclasses are in `verbs/`, and their texts in `verbs.yaml`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from wingspan_asia.content.steps import VERB_NAMES, Amount, BirdSelector, Count, Players, Step
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.icons import icon
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.noun_phrases import (
    Perspective,
    birds_phrase,
    for_each,
    printed_number,
)
from wingspan_asia.text.powers.short_phrases import foods, per, pieces
from wingspan_asia.text.powers.wordings import Wordings, exactly, wordings_of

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
        if self.has("summary_then"):
            return self.wordings("summary_then", then=then)
        joiner = "if_lucky" if self.depends_on_luck else "for"
        if getattr(self.step, "for_each", False):
            joiner = "for_each"
        return wordings_of(f"powers.summary.{joiner}", a=self.summary(), b=then)

    def summary_after(self, earlier: Wordings, before: Step, own: Wordings) -> Wordings:
        """The summaries of the `earlier` steps, of which `before` is the last, joined with this one's."""
        apart = before.then or isinstance(self.step, Players)
        return wordings_of(f"powers.summary.{'apart' if apart else 'and'}", a=earlier, b=own)

    def gain(self) -> Wordings:
        """What the step gives, in an icon or a word. Empty if it gives nothing itself."""
        return self.wordings("gain") if self.has("gain") else []

    def price(self) -> Wordings:
        """What it takes from the player, in an icon or a word."""
        return self.wordings("price") if self.has("price") else []

    def involves_others(self) -> bool:
        """The step gives to other players, or takes from them."""
        return False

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

    def wordings(self, name: str, /, **parts: Wordings) -> Wordings:
        """One of this verb's summaries. The head of the English `verbs.yaml` lists what each may use."""
        amount, food = getattr(self.step, "n", 1), getattr(self.step, "food", ())
        n, kinds = printed_number(amount), food if isinstance(food, tuple) else (food,)
        usual = {
            "egg": pieces("egg"),
            "eggs": pieces("egg", n),
            "die": pieces("die"),
            "dice": pieces("die", n),
        }
        usual |= {
            "food": foods(kinds, n),
            "kind": foods(kinds, 0),
            "any": exactly(icon("wild")),
            "per": per(amount),
        }
        return wordings_of(self.key(name), n, **usual | parts)

    def wordings_unless_counted(self, name: str, /, **parts: Wordings) -> Wordings:
        """An amount that is counted on the mat has a summary of its own."""
        counted = isinstance(getattr(self.step, "n", 1), Count)
        return self.wordings("summary.counted" if counted else name, **parts)

    def amount(self, amount: Amount) -> dict[str, object]:
        """The values of `{n}` and `{per}`."""
        return {"n": printed_number(amount), "per": for_each(amount, self.perspective)}

    def birds(self, birds: BirdSelector, amount: Amount, each: bool = False) -> str:
        """The birds that so many things go onto, or come from."""
        return birds_phrase(birds, "each" if each else "one" if amount == 1 else "many", self.perspective)


_CLASSES: dict[type[Step], type[VerbText[Any]]] = {}


def text_for(*step_types: type[S]) -> Callable[[type[VerbText[S]]], type[VerbText[S]]]:
    """Register the class that words these verbs."""

    def register(cls: type[VerbText[S]]) -> type[VerbText[S]]:
        _CLASSES.update(dict.fromkeys(step_types, cls))
        return cls

    return register


def verb_text(step: Step, perspective: Perspective = "you") -> VerbText[Any]:
    return _CLASSES.get(type(step), VerbText)(step, perspective)
