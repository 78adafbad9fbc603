"""Facts about a state, such as `White.food.seed: ">1"`: how they are read, and whether they hold."""

import operator
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, Final, Literal, NamedTuple

from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.content.records import Bird, Card
from wingspan_asia.content.terms import FOODS, HABITATS, TRAY_SLOTS
from wingspan_asia.engine.scoring import Score, score, winners
from wingspan_asia.engine.state import GameState, Seat
from wingspan_asia.errors import WingspanError
from wingspan_asia.scenario.fields import Field, FieldError
from wingspan_asia.scenario.reading import PositionReader

Kind = Literal["number", "truth", "player", "players", "birds", "row", "tray", "bonus", "spaces", "faces"]

_COMPARISONS: Final = {
    **dict.fromkeys(("", "=", "=="), operator.eq),
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    **dict.fromkeys(("!=", "≠"), operator.ne),
    "<": operator.lt,
    ">": operator.gt,
}
_COMPARISON = re.compile(r"([<>=!≤≥≠]*)(.*)", re.DOTALL)


class Aspect(NamedTuple):
    """Something about a state that a fact can speak of."""

    name: str
    kind: Kind
    look: Callable[[GameState], Any]


class Count(NamedTuple):
    sign: str
    n: int

    def __str__(self) -> str:
        return f"{self.sign}{self.n}"


class Fact(NamedTuple):
    aspect: Aspect
    wanted: Any  # a `Count`, a list, a truth or a player's name

    def found(self, state: GameState) -> Any:
        """What is there, as a number if that is what the fact gives."""
        found = self.aspect.look(state)
        if isinstance(self.wanted, Count) and self.aspect.kind != "number":
            return sum(item is not None for item in found)
        return found

    def holds(self, state: GameState) -> bool:
        found, wanted = self.found(state), self.wanted
        if isinstance(wanted, Count):
            return bool(_COMPARISONS[wanted.sign](found, wanted.n))
        if not isinstance(wanted, list):
            return bool(found == wanted)
        if self.aspect.kind in ("row", "tray"):
            return list(found) == wanted
        return len(found) == len(wanted) and Counter(found) == Counter(wanted)


Facts = tuple[Fact, ...]


def all_hold(facts: Facts, state: GameState) -> bool:
    return all(fact.holds(state) for fact in facts)


def _winners(state: GameState) -> list[str]:
    return [state.seats[seat].name for seat in winners(state)] if state.over else []


_OF_THE_GAME: Final = (
    Aspect("round", "number", lambda state: state.round),
    Aspect("first", "player", lambda state: state.seats[state.first].name),
    Aspect("turn", "player", lambda state: state.seats[state.turn].name),
    Aspect("over", "truth", lambda state: state.over),
    Aspect("winners", "players", _winners),
    Aspect("feeder", "faces", lambda state: state.tables[0].feeder),
    Aspect("tray", "tray", lambda state: state.tables[0].tray),
)
_OF_THE_SECOND_TABLE: Final = (
    Aspect("second_table.feeder", "faces", lambda state: state.tables[1].feeder),
    Aspect("second_table.tray", "tray", lambda state: state.tables[1].tray),
)


def _row(habitat: Any) -> Callable[[Seat], Any]:
    return lambda seat: seat.rows[habitat]


def _food(food: Any) -> Callable[[Seat], Any]:
    return lambda seat: seat.food[food]


_OF_A_SEAT: Final[dict[str, tuple[Kind, Callable[[Seat], Any]]]] = {
    "food": ("number", lambda seat: sum(seat.food.values())),
    **{f"food.{food}": ("number", _food(food)) for food in FOODS},
    "eggs": ("number", lambda seat: seat.automa.eggs if seat.automa else sum(seat.eggs.values())),
    "cached": ("number", lambda seat: seat.automa.caches if seat.automa else _total(seat.cached)),
    "tucked": ("number", lambda seat: _total(seat.tucked)),
    "reset": ("number", lambda seat: seat.reset),
    "turns": ("number", lambda seat: seat.turns),
    "hand": ("birds", lambda seat: seat.hand),
    "bonus": ("bonus", lambda seat: seat.bonus),
    "tokens": ("spaces", lambda seat: sorted(seat.tokens)),
    **{habitat: ("row", _row(habitat)) for habitat in HABITATS},
}
_SCORES: Final = {"score": "total", **{f"score.{part}": part for part in Score._fields}}
_OF_A_BIRD: Final[dict[str, Callable[[Seat, Bird], int]]] = {
    "eggs": lambda seat, bird: seat.eggs.get(bird, 0),
    "cached": lambda seat, bird: len(seat.cached.get(bird, ())),
    "tucked": lambda seat, bird: len(seat.tucked.get(bird, ())),
}


def _total(piles: dict[Bird, Any]) -> int:
    return sum(map(len, piles.values()))


def _of_bird(bird: Bird, part: str) -> Aspect:
    look = _OF_A_BIRD[part]
    return Aspect(
        f"{bird.name}.{part}", "number", lambda state: sum(look(seat, bird) for seat in state.seats)
    )


class FactReader:
    """Any fault raises: a fact that means nothing must not count as false, or `cannot` would hold."""

    def __init__(self, position: PositionReader) -> None:
        self._box = position.box
        self._players = position.players
        self._names = [seat.name for seat in position.state.seats]
        aspects = _OF_THE_GAME + (_OF_THE_SECOND_TABLE if position.state.tables[1:] else ())
        self._game = {fold(aspect.name): aspect for aspect in aspects}

    def facts(self, field: Field) -> Facts:
        facts: dict[str, Fact] = {}
        for key, value in field.entries():
            aspect = self._game.get(fold(key)) or self._aspect(key, value)
            if aspect.name in facts:
                value.fault("scenario.twice", text=aspect.name)
            facts[aspect.name] = Fact(aspect, self._wanted(aspect.kind, value))
        if not facts:
            field.fault("scenario.no_facts")
        return tuple(facts.values())

    def _aspect(self, key: str, field: Field) -> Aspect:
        # A name may hold dots itself, so the key is cut from the right.
        cuts = [key.rsplit(".", dots) for dots in (1, 2)]
        cuts = [cut for cut in cuts if len(cut) > 1]
        for subject, *rest in cuts:
            if (seat := self._players.get(subject)) is not None:
                return self._of_player(field, seat, rest)
            if bird := self._box.mention(field, self._box.names.birds.get(subject)):
                return _of_bird(bird, _one_of(field, ".".join(rest), tuple(_OF_A_BIRD)))
        if not cuts:
            raise FieldError(field.trail, self._without_subject(key))
        subjects = Names.of([*self._names, *(bird.name for bird in self._box.all_birds)])
        raise FieldError(field.trail, subjects.refusal(cuts[-1][0], "scenario.unknown.subject"))

    def _without_subject(self, key: str) -> WingspanError:
        own = [f"{name}.{part}" for name in self._names for part in (*_OF_A_SEAT, *_SCORES)]
        known = Names.of([*(aspect.name for aspect in self._game.values()), *own])
        return known.refusal(key, "scenario.unknown.fact")

    def _of_player(self, field: Field, seat: int, rest: list[str]) -> Aspect:
        if len(rest) == 2 and fold(rest[0]) == "food":
            foods = self._box.names.foods
            if rest[1] not in foods:
                raise FieldError(field.trail, foods.refusal(rest[1], "scenario.unknown.food"))
            rest = ["food", str(foods.get(rest[1]))]
        part = _one_of(field, ".".join(rest), (*_OF_A_SEAT, *_SCORES))
        name = f"{self._names[seat]}.{part}"
        if part in _SCORES:
            return Aspect(name, "number", lambda state: getattr(score(state, seat), _SCORES[part]))
        kind, look = _OF_A_SEAT[part]
        return Aspect(name, kind, lambda state: look(state.seats[seat]))

    def _wanted(self, kind: Kind, field: Field) -> Any:
        if not field.given:
            field.fault("scenario.no_value")
        if kind == "truth":
            return field.truth()
        if kind == "player":
            return self._player(field)
        if kind == "number" or (kind != "players" and _is_count(field)):
            return _count(field)
        items = field.items(most=TRAY_SLOTS if kind == "tray" else None)
        wanted = [self._item(kind, item) for item in items]
        if kind != "faces":
            twice = next((item for item, n in Counter(wanted).items() if item and n > 1), None)
            if twice:
                field.fault("scenario.twice", text=twice.name if isinstance(twice, Card) else twice)
        return wanted + [None] * (TRAY_SLOTS - len(wanted)) if kind == "tray" else wanted

    def _player(self, field: Field) -> str:
        return self._names[field.find(self._players, "scenario.unknown.player") or 0]

    def _item(self, kind: Kind, field: Field) -> object:
        box = self._box
        match kind:
            case "players":
                return self._player(field)
            case "bonus":
                return box.bonus_card(field)
            case "spaces":
                return field.find(box.names.spaces, "scenario.unknown.space")
            case "faces":
                return field.find(box.names.faces, "scenario.unknown.face")
        return box.bird(field) if field.given or kind != "tray" else None


def _one_of(field: Field, typed: str, parts: tuple[str, ...]) -> str:
    if (part := fold(typed)) not in parts:
        raise FieldError(field.trail, Names.of(parts).refusal(typed, "scenario.unknown.fact"))
    return part


def _is_count(field: Field) -> bool:
    """It is meant as a number or a comparison, and not as a list of one."""
    return isinstance(field.value, str | int) and not any(map(str.isalpha, str(field.value)))


def _count(field: Field) -> Count:
    if not isinstance(field.value, str):
        return Count("", field.number())
    match = _COMPARISON.fullmatch(field.value.strip())
    assert match
    sign, number = match[1], Field(match[2], field.trail, field.report)
    if sign not in _COMPARISONS or not number.is_number:
        field.fault("scenario.comparison", text=excerpt(field.value))
    return Count(sign, number.number())
