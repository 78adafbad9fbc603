"""The components in the box, as plain immutable records. A card's English name is its id."""

from collections.abc import Collection, Mapping
from dataclasses import field
from typing import Annotated, Literal, Protocol

from wingspan_asia.content.bounds import (
    EACH_ROUND,
    Between,
    Length,
    OneToFive,
    OneToTwenty,
    Points,
    RoundNumber,
    Wingspan,
    ZeroToFive,
    ZeroToTwenty,
)
from wingspan_asia.content.components import ComponentsFile
from wingspan_asia.content.steps import ANY_BIRD, BirdSelector, Power, record
from wingspan_asia.content.terms import (
    CORE_SETS,
    EXPANSIONS,
    Beak,
    CardSet,
    Color,
    CostFood,
    Difficulty,
    Expansion,
    Face,
    Food,
    Habitat,
    Nest,
    Symbol,
)


@record
class Card:
    name: str

    def __repr__(self) -> str:
        return self.name


@record
class Bird(Card):
    scientific: str = ""
    set: CardSet = "asia"
    points: Points
    habitats: Annotated[tuple[Habitat, ...], Length(1, 3, "habitats")]
    cost: Annotated[tuple[CostFood, ...], Length(0, 4, "foods")]
    cost_is_choice: bool = False
    nest: Nest
    egg_limit: ZeroToTwenty
    wingspan: Wingspan  # `None` for a flightless bird, which passes every test of wingspan
    beak: Beak
    predator: bool = False
    flocking: bool = False
    quick_start: bool = False
    counts_for: tuple[str, ...] = ()  # the bonus cards that go by the bird's name
    power: Power | None = None

    @property
    def color(self) -> Color | None:
        return self.power.color if self.power else None

    @property
    def cost_size(self) -> int:
        """How many foods it costs."""
        return 1 if self.cost_is_choice else len(self.cost)


BonusCount = Literal[
    "birds", "shortest_row", "nest_types", "run", "wingspan_run", "colors", "color_columns", "nest_sets",
    "nest_pairs", "cached", "hand", "food",
]  # fmt: skip


@record
class BonusCard(Card):
    """Pays `each` for every thing that it counts, or the highest of its `tiers` (count → points) reached."""

    sets: Annotated[tuple[CardSet, ...], Length(1, 4, "sets")]
    mixes: bool = True  # false: left out when Asia and the base game are mixed
    counts: BonusCount = "birds"
    among: BirdSelector = ANY_BIRD
    food: tuple[Food, ...] = ()
    each: Points = 0
    tiers: Mapping[OneToTwenty, Points] = field(default_factory=dict)


@record
class Space:
    id: str  # "C4": row C, fourth from the left
    row: int  # from 0
    column: int  # from 0
    region: Habitat
    symbol: Symbol
    bonus: bool
    edge: bool
    links: tuple[str, ...]


DuetCount = Literal["tokens", "pairs", "fullest_row", "rows"]
StandardCount = Literal[
    "birds", "eggs", "egg_sets", "longest_row", "columns", "cost", "hand", "food", "play_cubes", "nothing"
]


@record
class Goal:
    """One face of a goal tile. Duet goals count tokens, and standard goals what a player has."""

    id: str
    counts: Literal[DuetCount, StandardCount]
    where: Habitat | Literal["any", "bonus", "edge", "inner", "nest", "food"] = "any"  # which tokens
    among: BirdSelector = ANY_BIRD  # which birds
    food: tuple[Food, ...] = ()  # which symbols of a cost; none is all of them
    fewest: bool = False  # duet goals only


Places = Annotated[tuple[Points, ...], Length(1, 7, "places")]


@record
class GoalPoints:
    """What the goals pay, round by round."""

    duet: Annotated[tuple[Points, ...], EACH_ROUND]
    green: Annotated[tuple[Places, ...], EACH_ROUND]  # by place
    flock: Annotated[tuple[Places, ...], EACH_ROUND]
    blue_most: OneToTwenty


AutomaAction = Literal["play_bird", "draw_cards", "lay_eggs", "gain_food"]
Side = Literal["none", "pink", "add_cube", "remove_cube"]
Corner = Literal["top_left", "top_right", "bottom_left", "bottom_right"]
SymbolKind = Literal["nest", "food", "other"]


@record
class AutomaRow:
    action: AutomaAction
    side: Side = "none"
    eggs: ZeroToTwenty = 0
    food_key: tuple[Face, ...] = ()


@record
class AutomaCard(Card):
    rounds: Mapping[RoundNumber, AutomaRow]  # it leaves the deck after the last round that it has a row for
    only: Literal["map", "automubon", "raoutoma"] | None = None


@record
class AutomaBonus(Card):
    keep: OneToFive
    highest: bool = False  # it keeps the birds that are worth most, and not least
    points: Mapping[Difficulty, tuple[Points, ...]]


@record
class AutomaLevel:
    face_down_points: Points
    tokens_per_egg: OneToTwenty


@record
class Tracker:
    """How to read a token's place off a card in one round: which row's side icon, and what it means."""

    corner_row: RoundNumber
    corner: Mapping[Side, Corner]
    kind_row: RoundNumber
    kind: Mapping[Side, SymbolKind]
    region_row: RoundNumber
    region: Mapping[Side, Habitat]


@record
class AutomaGoal:
    base: Annotated[tuple[Annotated[int, Between(-20, 20)], ...], EACH_ROUND]  # by round
    most: OneToTwenty | None = None


@record
class AutomaNectar:
    start: Mapping[Difficulty, ZeroToTwenty]  # spent in each row
    cards: ZeroToFive  # turned over at each round's end


@record
class AutomaRules:
    cards: tuple[AutomaCard, ...]
    bonus_cards: Annotated[tuple[AutomaBonus, ...], Length(1, 20, "bonus_cards")]
    levels: Mapping[Difficulty, AutomaLevel]
    trackers: Mapping[RoundNumber, Tracker]  # by round
    goals: Mapping[str, AutomaGoal]  # by standard goal
    without_goals: tuple[str, ...]  # their tiles stay in the box
    most_tokens: ZeroToTwenty
    tokens_for_gift: ZeroToTwenty
    tokens_for_trade: ZeroToTwenty
    nectar: AutomaNectar | None = None


@record
class AutomaAdditions:
    """What an expansion adds to `AutomaRules`."""

    cards: tuple[AutomaCard, ...] = ()
    bonus_cards: tuple[AutomaBonus, ...] = ()
    goals: Mapping[str, AutomaGoal] = field(default_factory=dict)
    nectar: AutomaNectar | None = None


class ExpansionSource(Protocol):
    def expand(self, core: "Content", expansions: tuple[Expansion, ...]) -> "Content":
        """Raises a `WingspanError` if one of them can't be played."""

    def expand_fully(self, core: "Content") -> "Content": ...


@record
class Content:
    """Everything that a game is played with. Each mapping is by id, in the order of its file.

    It always holds Asia and the base game, and an expansion only if that was asked for. So an expansion
    that isn't played is never read, suggested or counted, and its names are free for other things.
    """

    birds: Mapping[str, Bird]
    bonus_cards: Mapping[str, BonusCard]
    spaces: Mapping[str, Space]
    goals: Mapping[str, Goal]
    duet_tiles: tuple[tuple[Goal, Goal], ...]
    standard_tiles: tuple[tuple[Goal, Goal], ...]
    goal_points: GoalPoints
    automa: AutomaRules
    components: ComponentsFile
    # File name → text, for the files that replaced built-in ones. A save carries them along.
    replaced: Mapping[str, str] = field(default_factory=dict)
    source: ExpansionSource
    expansions: tuple[Expansion, ...] = ()
    core: "Content | None" = None  # the same without expansions, unless this is it

    def for_sets(self, sets: Collection[str]) -> "Content":
        """With just the expansions among these sets. Raises a `WingspanError` if one can't be played."""
        core, wanted = self.core or self, tuple(each for each in EXPANSIONS if each in sets)
        return self.source.expand(core, wanted) if wanted else core

    def with_all_sets(self) -> "Content":
        """To look cards up in. A user's own card hides an expansion's card of the same name."""
        return self.source.expand_fully(self.core or self)

    def foods(self) -> tuple[Food, ...]:
        """Those of all its sets together."""
        return self.components.for_sets((*CORE_SETS, *self.expansions)).foods
