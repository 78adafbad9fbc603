"""A position: a game between two turns, as JSON data in the scenario format."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from wingspan_asia.content.records import Bird, Card, Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import FOODS, HABITATS, Food
from wingspan_asia.engine import Automa, GameState, HeldShare, Seat, Table, is_position
from wingspan_asia.engine.events import Event

if TYPE_CHECKING:
    from wingspan_asia.position.data_path import LocatedError

Position = dict[str, Any]


def read_position(content: Content, data: Any, log: list[Event] | None = None) -> GameState:
    """The state with its turn begun; call `engine.settle` next. The events of that go to `log`."""
    return _read(content, data, log, None)


def read_leniently(content: Content, data: Any) -> tuple[GameState, list["LocatedError"]]:
    """As much of the position as can be laid out, and everything that is wrong with the rest."""
    errors: list[LocatedError] = []
    return _read(content, data, None, errors), errors


def problems(content: Content, data: Any, with_path: bool = True) -> list[str]:
    """Everything that keeps `read_position` from reading the data, each after the keys that lead to it."""
    return [str(error if with_path else error.cause) for error in read_leniently(content, data)[1]]


def _read(
    content: Content, data: Any, log: list[Event] | None, errors: list["LocatedError"] | None
) -> GameState:
    # A new game only writes positions, and shouldn't wait for pydantic.
    from wingspan_asia.position.data_path import DataPath
    from wingspan_asia.position.reading import PositionReader, path_for_sets
    from wingspan_asia.position.schema import PositionModel

    path = path_for_sets(DataPath(content) if errors is None else DataPath(content, errors.append), data)
    return PositionReader(path, path.read(PositionModel, data)).finish(log)


def write_position(state: GameState) -> Position:
    """The data that reads back as this state. It names every card, and leaves out what is empty."""
    if not is_position(state):
        raise ValueError("the middle of a turn is not a position")
    first, *second = state.tables
    data = settings_data(state.mode.settings)
    data |= _filled(
        phase=state.phase if state.phase in ("setup", "over") else None,
        round=state.round,
        first=state.seats[state.first].name,
        turn=state.seats[state.turn].name,
        goals=[goal.id for goal in state.goals],
        players={seat.name: _seat(state, seat) for seat in state.seats},
        **_table(first),
        second_table=second and _table(second[0]),
        bonus_deck=_names(reversed(state.bonus_deck)),
        bonus_discard=_names(reversed(state.bonus_discard)),
        rest="out",
        rolls=list(state.chance.rolls),
        seed=state.chance.seed,
        counters=dict(state.chance.counters),
    )
    return data


def settings_data(settings: Settings) -> Position:
    """The settings that differ from the defaults."""
    defaults = asdict(Settings())
    return {key: plain(value) for key, value in asdict(settings).items() if value != defaults[key]}


def plain(value: Any) -> Any:
    """A value as JSON would hold it, with cards by name."""
    if isinstance(value, Card):
        return value.name
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value


def _filled(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def _table(table: Table) -> dict[str, Any]:
    return _filled(
        feeder=list(table.feeder),
        tray=plain(table.tray),
        deck=_names(reversed(table.deck)),
        discard=_names(reversed(table.discard)),
    )


def _seat(state: GameState, seat: Seat) -> dict[str, Any]:
    scored = any(count is not None for count in seat.goal_counts)
    # Left out, the Automa's nectar would read as what it starts with.
    has_nectar = any(seat.nectar) or (seat.automa and state.components.nectar_points)
    return {"turns": seat.turns} | _filled(
        hand=_names(seat.hand),
        bonus=_names(seat.bonus),
        food=_filled(**dict(seat.food.items())),
        **{habitat: [_bird(seat, bird) for bird in row.birds] for habitat, row in seat.rows.items()},
        nectar=has_nectar and dict(zip(HABITATS, seat.nectar, strict=True)),
        tokens=sorted(seat.tokens),
        reset=seat.reset,
        used=list(seat.action_cubes),
        goal_points=any(seat.goal_points) and list(seat.goal_points),
        goal_counts=scored and list(seat.goal_counts),
        copied=_names(seat.copied),
        dealt=_names(seat.held),
        dealt_bonus=_names(seat.held_bonus),
        owed=list(map(_share, seat.owed)),
        owed_cards=_names(seat.owed_cards),
        owed_food=list(seat.owed_food),
        automa=seat.automa and _automa(seat.automa),
    )


def _share(share: HeldShare) -> dict[str, Any]:
    bird, step, food, thief = share
    if thief:
        return {"bird": bird.name, "step": step, "food": [food], "thief": thief.name}
    return {"bird": bird.name, "food": [food]} if food else {"bird": bird.name, "step": step}


def _bird(seat: Seat, bird: Bird) -> str | dict[str, Any]:
    on_it = _filled(
        eggs=seat.eggs[bird],
        tucked=_names(seat.tucked.get(bird, ())),
        cached=_cached(seat.cached.get(bird, ())),
        spent=bird in seat.spent,
        sideways=seat.row_of(bird).is_sideways(bird),
    )
    return {"bird": bird.name, **on_it} if on_it else bird.name


def _cached(foods: Sequence[Food]) -> Mapping[Food, int] | list[Food]:
    """Counts, unless they would read back in another order."""
    return dict(Counter(foods)) if list(foods) == sorted(foods, key=FOODS.index) else list(foods)


def _automa(automa: Automa) -> dict[str, Any]:
    return _filled(
        bonus=automa.bonus.name,
        deck=_names(reversed(automa.deck)),
        card=plain(automa.card),
        face_up=_names(automa.face_up),
        face_down=_names(automa.face_down),
        eggs=automa.eggs,
        caches=automa.caches,
        cubes=automa.cubes,
    )
