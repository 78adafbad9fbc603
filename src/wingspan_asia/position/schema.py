"""The keys of a position, as pydantic models.

They check each value by itself. Whether the values fit together is checked as the position is laid out.
"""

from typing import Annotated, Any, Final, Literal

from pydantic import BeforeValidator, create_model

from wingspan_asia.content.bounds import Length
from wingspan_asia.content.settings import DIFFICULTIES, MODE_NAMES, SCORINGS, ModeName, Scoring, Settings
from wingspan_asia.content.terms import (
    ACTIONS,
    CARD_SETS,
    COLUMNS,
    DICE,
    ROUNDS,
    TRAY_SLOTS,
    Action,
    CardSet,
    Difficulty,
)
from wingspan_asia.content.validation import (
    UNIQUE_KEYS,
    YamlModel,
    any_spelling_of,
    choose_by,
    length_check,
    tag,
)
from wingspan_asia.position.values import (
    MOST_COUNT,
    NUMBER_OR_LIST,
    Boolean,
    FoodTokens,
    ListOf,
    NamedBird,
    NamedBonusCard,
    NamedFace,
    NamedGoal,
    NamedSpace,
    Pile,
    Quantity,
    Text,
    whole_number,
)

_DEFAULTS = Settings()


class PlayedBirdModel(YamlModel):
    bird: NamedBird
    eggs: Quantity = 0
    tucked: Pile = ()
    cached: FoodTokens = ()
    spent: Boolean = False
    sideways: Boolean = False


def _name_as_bird(typed: Any) -> Any:
    return typed if isinstance(typed, dict) else {"bird": typed}


class ShareModel(YamlModel):
    bird: NamedBird
    step: Quantity = 0
    food: FoodTokens = ()
    thief: NamedBird | None = None


class AutomaModel(YamlModel):
    bonus: Text | None = None
    deck: ListOf[Text] = ()
    card: Text | None = None
    face_up: ListOf[NamedBird] = ()
    face_down: Pile = ()
    eggs: Quantity = 0
    caches: Quantity = 0
    cubes: Quantity = 0


_Row = Annotated[
    ListOf[Annotated[PlayedBirdModel, BeforeValidator(_name_as_bird)]],
    length_check(Length(0, COLUMNS, "birds")),
]
_ByRound = Annotated[ListOf[Quantity | None], length_check(Length(0, ROUNDS, "rounds"))]
_SumOrByRound = Annotated[
    Annotated[Quantity, tag("number")] | Annotated[_ByRound, tag("list")], NUMBER_OR_LIST
]


class NectarModel(YamlModel):
    """What is spent in each row."""

    forest: Quantity = 0
    grassland: Quantity = 0
    wetland: Quantity = 0


class SeatModel(YamlModel):
    """The keys that a player and the Automa both have."""

    tokens: ListOf[NamedSpace] = ()
    turns: Quantity | None = None
    goal_points: _SumOrByRound = ()
    goal_counts: _ByRound = ()
    nectar: NectarModel | None = None
    automa: Any = None  # an `AutomaModel` if this is the Automa's seat, and else an error


class PlayerSeatModel(SeatModel):
    hand: ListOf[NamedBird] = ()
    bonus: ListOf[NamedBonusCard] = ()
    food: FoodTokens = ()
    forest: _Row = ()
    grassland: _Row = ()
    wetland: _Row = ()
    reset: Quantity = 0
    used: ListOf[Annotated[Action, any_spelling_of(ACTIONS)]] = ()
    copied: ListOf[NamedBonusCard] = ()
    dealt: ListOf[NamedBird] = ()
    dealt_bonus: ListOf[NamedBonusCard] = ()
    owed: Annotated[ListOf[ShareModel], length_check(Length(0, MOST_COUNT, "steps"))] = ()
    owed_cards: ListOf[NamedBird] = ()
    owed_food: FoodTokens = ()


PLAYER_ONLY_KEYS: Final = tuple(
    key for key in PlayerSeatModel.model_fields if key not in SeatModel.model_fields
)
# The Automa's seat may have a player's keys as long as they are empty, which `SeatReader` checks.
_UNCHECKED: dict[str, Any] = dict.fromkeys(PLAYER_ONLY_KEYS, (Any, None))
AutomaSeatModel = create_model("AutomaSeatModel", __base__=SeatModel, **_UNCHECKED)


class TableModel(YamlModel):
    feeder: Annotated[ListOf[NamedFace], length_check(Length(1, DICE, "dice"))] = ()
    tray: Annotated[ListOf[NamedBird | None], length_check(Length(0, TRAY_SLOTS, "cards"))] | None = None
    deck: ListOf[NamedBird] = ()
    discard: ListOf[NamedBird] = ()


def _split_at_commas(typed: Any) -> Any:
    """As on the command line."""
    return typed.split(",") if isinstance(typed, str) else typed


_Sets = Annotated[
    ListOf[Annotated[CardSet, any_spelling_of(CARD_SETS)]],
    length_check(Length(1, None, "sets")),
    BeforeValidator(_split_at_commas),
]
# Names alone, or seats by name. A seat is validated later, once it is known whether it is the Automa's.
_Players = Annotated[
    Annotated[ListOf[Text], tag("names")] | Annotated[dict[Text, Any], tag("seats")],
    choose_by(lambda typed: "names" if isinstance(typed, list) else "seats"),
]


class PositionModel(TableModel):
    title: Any = None
    mode: Annotated[ModeName, any_spelling_of(MODE_NAMES)] = _DEFAULTS.mode
    sets: _Sets = _DEFAULTS.sets
    scoring: Annotated[Scoring, any_spelling_of(SCORINGS)] = _DEFAULTS.scoring
    difficulty: Annotated[Difficulty, any_spelling_of(DIFFICULTIES)] = _DEFAULTS.difficulty
    solo_goals: Annotated[Literal["map", "standard"], any_spelling_of(["map", "standard"])] | None = None
    automubon: Boolean = False
    raoutoma: Boolean = False
    phase: Annotated[Literal["setup", "turn", "over"], any_spelling_of(["setup", "turn", "over"])] = "turn"
    round: Annotated[int, whole_number(1, ROUNDS)] | None = None
    first: Text | None = None
    turn: Text | None = None
    goals: Annotated[ListOf[NamedGoal], length_check(Length(0, ROUNDS, "goals"))] = ()
    players: _Players = ()
    second_table: TableModel | None = None
    bonus_deck: ListOf[NamedBonusCard] = ()
    bonus_discard: ListOf[NamedBonusCard] = ()
    rest: Annotated[Literal["deck", "discard", "out"], any_spelling_of(["deck", "discard", "out"])] = "deck"
    rolls: ListOf[NamedFace] = ()
    seed: Annotated[int, whole_number()] = 0
    counters: Annotated[dict[Text, Annotated[int, whole_number(0)] | None], UNIQUE_KEYS] | None = None
