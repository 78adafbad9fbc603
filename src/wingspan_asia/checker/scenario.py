"""A scenario: a position, some steps, and claims about the rest of the turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wingspan_asia.checker.facts import Facts
from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import Face
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.position.data import Position, read_position
from wingspan_asia.position.random_fill import RandomFill


@dataclass(frozen=True, slots=True)
class MoveStep:
    """Makes the move, which has to be legal."""

    move: Move
    # A `use` or `skip` for which the engine had no question, so that it makes no move.
    unasked: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class RefuseStep:
    """Holds if the move is illegal here."""

    move: Move
    because: str | None = None  # the id of the rule that has to refuse it


@dataclass(frozen=True, slots=True)
class ExpectStep:
    """Holds if the facts are true here."""

    facts: Facts


@dataclass(frozen=True, slots=True)
class RollsStep:
    """From here on, the next dice show these faces."""

    faces: tuple[Face, ...]


ScenarioStep = MoveStep | RefuseStep | ExpectStep | RollsStep


class Claim(NamedTuple):
    """After the steps, the facts are true in some, none or all of the ways to finish the turn."""

    kind: Literal["can", "cannot", "must"]
    facts: Facts


class Scenario(NamedTuple):
    title: str
    file: str
    line: int
    start: GameState  # opened and not yet settled, as `read_position` gives it; play on a copy
    opening: list[Event]
    random_fill: RandomFill
    steps: tuple[ScenarioStep, ...]
    claims: tuple[Claim, ...]
    rule: str | None  # the id of the rule that decides it
    topics: tuple[str, ...]


def scenario_at(state: GameState, opening: Sequence[Event] = ()) -> Scenario:
    """A scenario that starts at this state, and has no steps or claims."""
    tables = len(state.tables)
    nothing = RandomFill({}, [()] * tables, [0] * tables, 0)
    return Scenario("", "", 0, state, list(opening), nothing, (), (), None, ())


def scenario_from(content: Content, position: Position) -> Scenario:
    opening: list[Event] = []
    return scenario_at(read_position(content, position, opening), opening)
