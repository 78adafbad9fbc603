"""Facts about a state, such as `White.food.seed: ">1"`, and whether they hold."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, Final, Literal, NamedTuple

from wingspan_asia.content.records import Bird, Goal
from wingspan_asia.engine import GameState

FactKind = Literal["number", "truth", "player", "players", "birds", "row", "tray", "bonus", "spaces", "faces"]

COMPARISONS: Final = {
    **dict.fromkeys(("", "=", "=="), operator.eq),
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    **dict.fromkeys(("!=", "≠"), operator.ne),
    "<": operator.lt,
    ">": operator.gt,
}


class StateProperty(NamedTuple):
    """What a fact is about, such as `White.food.seed`."""

    name: str
    kind: FactKind
    read: Callable[[GameState], Any]
    owner: str | Bird = ""  # the player or bird that `name` begins with
    goal: Goal | None = None
    # The birds for which it matters how many eggs lie on each, and not only on all of them together.
    eggs_apart: Callable[[GameState], Iterable[Bird]] = lambda state: ()


class Comparison(NamedTuple):
    sign: str
    n: int

    def __str__(self) -> str:
        return f"{self.sign}{self.n}"


class Fact(NamedTuple):
    subject: StateProperty
    wanted: Any  # a `Comparison`, a list, a truth or a player's name

    def found(self, state: GameState) -> Any:
        """What is there, as a number if that is what the fact gives."""
        found = self.subject.read(state)
        if isinstance(self.wanted, Comparison) and self.subject.kind != "number":
            return sum(item is not None for item in found)
        return found

    def holds(self, state: GameState) -> bool:
        found, wanted = self.found(state), self.wanted
        if isinstance(wanted, Comparison):
            return bool(COMPARISONS[wanted.sign](found, wanted.n))
        if not isinstance(wanted, list):
            return bool(found == wanted)
        if self.subject.kind in ("row", "tray"):
            return list(found) == wanted
        return len(found) == len(wanted) and Counter(found) == Counter(wanted)


Facts = tuple[Fact, ...]


def all_hold(facts: Facts, state: GameState) -> bool:
    return all(fact.holds(state) for fact in facts)
