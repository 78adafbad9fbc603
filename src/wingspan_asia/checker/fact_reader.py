"""The facts that a scenario file may state, and reading them."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Final

from pydantic import TypeAdapter

from wingspan_asia.checker.facts import COMPARISONS, Comparison, Fact, FactKind, Facts, StateProperty
from wingspan_asia.content.bounds import Length
from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.content.records import Bird, Card, Goal
from wingspan_asia.content.terms import FOODS, HABITATS, TRAY_SLOTS, Food, Habitat
from wingspan_asia.content.validation import length_check
from wingspan_asia.engine import GameState, Score, Seat, depends_on_birds_only, goal_count, score, winners
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.data_path import DataPath, LocatedError
from wingspan_asia.position.foods import faces_in_play, foods_in_play
from wingspan_asia.position.names import vocabulary
from wingspan_asia.position.reading import PositionReader, is_standard_goal
from wingspan_asia.position.values import (
    Boolean,
    ListOf,
    NamedBird,
    NamedBonusCard,
    NamedFace,
    NamedSpace,
    Quantity,
    Text,
    is_number,
)

_COMPARISON = re.compile(r"([<>=!≤≥≠]*)(.*)", re.DOTALL)
# What may be written for a fact of each kind. A list may also be given by its length.
_SCHEMAS: Final[dict[FactKind, TypeAdapter[Any]]] = {
    "number": TypeAdapter(Quantity),
    "truth": TypeAdapter(Boolean),
    "player": TypeAdapter(Text),
    "players": TypeAdapter(ListOf[Text]),
    "birds": TypeAdapter(ListOf[NamedBird]),
    "row": TypeAdapter(ListOf[NamedBird]),
    "tray": TypeAdapter(Annotated[ListOf[NamedBird | None], length_check(Length(0, TRAY_SLOTS, "cards"))]),
    "bonus": TypeAdapter(ListOf[NamedBonusCard]),
    "spaces": TypeAdapter(ListOf[NamedSpace]),
    "faces": TypeAdapter(ListOf[NamedFace]),
}


def _winners(state: GameState) -> list[str]:
    return [state.seats[seat].name for seat in winners(state)] if state.over else []


def _scored_by_eggs(state: GameState) -> list[Bird]:
    """The birds of the seats with a bonus card that might look at their eggs."""
    seats = (seat for seat in state.seats if not all(map(depends_on_birds_only, seat.bonus + seat.copied)))
    return [bird for seat in seats for bird in seat.birds()]


_OF_THE_GAME: Final = (
    StateProperty("round", "number", lambda state: state.round),
    StateProperty("first", "player", lambda state: state.seats[state.first].name),
    StateProperty("turn", "player", lambda state: state.seats[state.turn].name),
    StateProperty("over", "truth", lambda state: state.over),
    StateProperty("winners", "players", _winners, eggs_apart=_scored_by_eggs),
    StateProperty("feeder", "faces", lambda state: state.tables[0].feeder),
    StateProperty("tray", "tray", lambda state: state.tables[0].tray),
)
_OF_THE_SECOND_TABLE: Final = (
    StateProperty("second_table.feeder", "faces", lambda state: state.tables[1].feeder),
    StateProperty("second_table.tray", "tray", lambda state: state.tables[1].tray),
)


def _row(habitat: Habitat) -> Callable[[Seat], Any]:
    return lambda seat: seat.rows[habitat].birds


def _food(food: Food) -> Callable[[Seat], Any]:
    return lambda seat: seat.food[food]


def _nectar(habitat: Habitat) -> Callable[[Seat], Any]:
    return lambda seat: seat.nectar_in(habitat)


_OF_A_SEAT: Final[dict[str, tuple[FactKind, Callable[[Seat], Any]]]] = {
    "food": ("number", lambda seat: sum(seat.food.values())),
    **{f"food.{food}": ("number", _food(food)) for food in FOODS},
    "nectar": ("number", lambda seat: sum(seat.nectar)),
    **{f"nectar.{habitat}": ("number", _nectar(habitat)) for habitat in HABITATS},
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


def _of_bird(bird: Bird, part: str) -> StateProperty:
    read = _OF_A_BIRD[part]
    return StateProperty(
        f"{bird.name}.{part}",
        "number",
        lambda state: sum(read(seat, bird) for seat in state.seats),
        bird,
        eggs_apart=lambda state: [bird] if part == "eggs" else [],
    )


def _cached_on(bird: Bird, food: Food) -> StateProperty:
    def read(state: GameState) -> int:
        return sum(seat.cached.get(bird, ()).count(food) for seat in state.seats)

    return StateProperty(f"{bird.name}.cached.{food}", "number", read, bird)


def _sideways(bird: Bird) -> StateProperty:
    def read(state: GameState) -> bool:
        return any(row.is_sideways(bird) for seat in state.seats for row in seat.rows.values())

    return StateProperty(f"{bird.name}.sideways", "truth", read, bird)


def _count_for_goal(name: str, seat: int, goal: Goal) -> StateProperty:
    def read(state: GameState) -> int:
        if state.seats[seat].automa and goal in state.goals:  # the Automa has a count only for these
            return state.mode.goal_count(state, seat, state.goals.index(goal) + 1)
        return goal_count(goal, state.content.spaces, state.seats[seat])

    return StateProperty(
        f"{name}.goal.{goal.id}", "number", read, name, goal, lambda state: state.seats[seat].birds()
    )


class FactReader:
    """Any fault raises: a fact that means nothing must not count as false, or `cannot` would hold."""

    def __init__(self, position: PositionReader) -> None:
        self._cards = position.cards
        self._vocabulary = vocabulary(position.state.content)
        self._components = position.state.components
        self._players = position.players
        self._has_map = position.state.mode.has_map
        self._names = [seat.name for seat in position.state.seats]
        properties = _OF_THE_GAME + (_OF_THE_SECOND_TABLE if position.state.tables[1:] else ())
        self._game = {fold(subject.name): subject for subject in properties}

    def facts(self, path: DataPath, given: dict[str, Any]) -> Facts:
        facts: dict[str, Fact] = {}
        for key, typed in given.items():
            subject = self._game.get(fold(key)) or self._subject(key, path / key)
            if subject.name in facts:
                (path / key).fault("scenario.twice", text=subject.name)
            facts[subject.name] = Fact(subject, self._wanted(subject.kind, path / key, typed))
        return tuple(facts.values())

    def _subject(self, key: str, path: DataPath) -> StateProperty:
        # A name may hold dots itself, so the key is cut from the right.
        cuts = [key.rsplit(".", dots) for dots in (1, 2)]
        cuts = [cut for cut in cuts if len(cut) > 1]
        for name, *rest in cuts:
            if (seat := self._players.get(name)) is not None:
                return self._of_player(path, seat, rest)
            if bird := self._vocabulary.birds.get(name):
                self._cards.mention(path, bird)
                if len(rest) == 2 and fold(rest[0]) == "cached":
                    return _cached_on(bird, self._food(path, rest[1]))
                part = _one_of(path, ".".join(rest), (*_OF_A_BIRD, "sideways"))
                return _sideways(bird) if part == "sideways" else _of_bird(bird, part)
        if not cuts:
            raise LocatedError(path.location, self._without_subject(key))
        owners = Names.of([*self._names, *(bird.name for bird in self._cards.all_birds)])
        raise LocatedError(path.location, owners.refusal(cuts[-1][0], "scenario.unknown.subject"))

    def _without_subject(self, key: str) -> WingspanError:
        own = [f"{name}.{part}" for name in self._names for part in (*_OF_A_SEAT, *_SCORES)]
        known = Names.of([*(subject.name for subject in self._game.values()), *own])
        return known.refusal(key, "scenario.unknown.fact")

    def _food(self, path: DataPath, typed: str) -> Food:
        foods = self._vocabulary.foods
        if (food := foods.get(typed)) is None:
            raise LocatedError(path.location, foods.refusal(typed, "scenario.unknown.food"))
        foods_in_play(path, self._components, [food])
        return food

    def _goal(self, path: DataPath, typed: str) -> Goal:
        goals = self._vocabulary.goals
        if (goal := goals.get(typed)) is None:
            raise LocatedError(path.location, goals.refusal(typed, "errors.unknown.goal"))
        if not self._has_map and not is_standard_goal(path.content, goal):
            path.fault("scenario.duet_goal", goal=goal.id)
        return goal

    def _of_player(self, path: DataPath, seat: int, rest: list[str]) -> StateProperty:
        player = self._names[seat]
        if len(rest) == 2 and fold(rest[0]) == "goal":
            return _count_for_goal(player, seat, self._goal(path, rest[1]))
        if len(rest) == 2 and fold(rest[0]) == "food":
            rest = ["food", self._food(path, rest[1])]
        part = _one_of(path, ".".join(rest), (*_OF_A_SEAT, *_SCORES))
        name = f"{player}.{part}"
        if "nectar" in part.split("."):
            foods_in_play(path, self._components, ["nectar"])
        if part in _SCORES:
            return StateProperty(
                name,
                "number",
                lambda state: getattr(score(state, seat), _SCORES[part]),
                player,
                eggs_apart=_scored_by_eggs,
            )
        kind, read = _OF_A_SEAT[part]
        return StateProperty(name, kind, lambda state: read(state.seats[seat]), player)

    def _wanted(self, kind: FactKind, path: DataPath, typed: Any) -> Any:
        if typed is None:
            path.fault("scenario.no_value")
        if kind == "number" or (kind not in ("truth", "player", "players") and _is_count(typed)):
            return _count(path, typed)
        value = path.read_value(_SCHEMAS[kind], typed)
        if kind == "truth":
            return value
        if kind == "player":
            return self._player(path, value)
        wanted = [self._item(kind, path / at, item) for at, item in enumerate(value)]
        if kind == "faces":
            faces_in_play(path, self._components, value)
        else:
            twice = next((item for item, n in Counter(wanted).items() if item and n > 1), None)
            if twice:
                path.fault("scenario.twice", text=twice.name if isinstance(twice, Card) else twice)
        return wanted + [None] * (TRAY_SLOTS - len(wanted)) if kind == "tray" else wanted

    def _player(self, path: DataPath, name: str) -> str:
        return self._names[path.find(self._players, name, "scenario.unknown.player") or 0]

    def _item(self, kind: FactKind, path: DataPath, item: Any) -> object:
        if kind == "players":
            return self._player(path, item)
        return self._cards.mention(path, item) if isinstance(item, Card) else item


def _one_of(path: DataPath, typed: str, parts: tuple[str, ...]) -> str:
    if (part := fold(typed)) not in parts:
        raise LocatedError(path.location, Names.of(parts).refusal(typed, "scenario.unknown.fact"))
    return part


def _is_count(typed: Any) -> bool:
    """Whether it is meant as a number or a comparison, and not as a list of one."""
    return isinstance(typed, str | int) and not any(map(str.isalpha, str(typed)))


def _count(path: DataPath, typed: Any) -> Comparison:
    sign, number = "", typed
    if isinstance(typed, str) and (match := _COMPARISON.fullmatch(typed.strip())):
        sign, number = match.groups()
        if sign not in COMPARISONS or not is_number(number):
            path.fault("scenario.comparison", text=excerpt(typed))
    return Comparison(sign, path.read_value(_SCHEMAS["number"], number))
