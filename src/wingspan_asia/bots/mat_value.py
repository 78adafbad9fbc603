"""What the rows of a mat bring, and what one more bird would add to them."""

from functools import lru_cache
from typing import Final, NamedTuple

from wingspan_asia.bots.forecasts import expected_bonus_points
from wingspan_asia.bots.power_yields import PowerYields, power_yields
from wingspan_asia.bots.yields import MIDGAME_PRICES, Yield, prices, total
from wingspan_asia.content.records import Bird, BonusCard, Content
from wingspan_asia.content.steps import CopyBonus
from wingspan_asia.content.terms import COLUMNS, HABITATS, ROUNDS, ROW_ACTION, CardSet, Habitat
from wingspan_asia.engine import (
    BONUS_CARDS_TO_COPY_FROM,
    FACE_DOWN,
    GameState,
    Row,
    Seat,
    bonus_progress,
    cards_in_play,
    counts_for,
    depends_on_birds_only,
)

# The share of turns that goes to each row's action, and in which a pink power is triggered.
ROW_USE: Final[dict[Habitat, float]] = {"forest": 0.23, "grassland": 0.3, "wetland": 0.17}
PINK_USE: Final = {"lays_eggs": 0.27, "gains_food": 0.23, "gains_rodent": 0.06, "predator_succeeds": 0.1}
PINK_USE_OTHERWISE: Final = 0.13
TRADE_SHARE: Final = 0.35  # what a trade counts for against a free gain, since it has to be paid for
BIRDS_PER_ROW_AND_TURN: Final = 0.14
TOKEN_POINTS: Final = 1.0  # for a token on the duet map

RowPoints = tuple[tuple[Habitat, float], ...]  # what a card would score in each row that has room


class RowValue(NamedTuple):
    brown: Yield  # of its brown powers
    whole: Yield  # of its action: the gain, the trade and the brown powers
    pink: float  # the points of its pink powers in an average turn
    egg_capacity: int
    growth: tuple[float, float]  # what its action gives now, and with one more slot filled


class Placement(NamedTuple):
    """A card in one of the rows."""

    value: float  # all the points that it would bring, less its eggs
    habitat: Habitat
    egg_cost: int


class MatValue:
    """It depends on no eggs, food or hand, so the many rollouts that keep the same birds share one."""

    def __init__(
        self,
        yields: PowerYields,
        rows: tuple[Row, ...],
        bonus: tuple[BonusCard, ...],
        turns: int,
        round_: int,
        has_map: bool,
        to_copy: int,
    ) -> None:
        """`to_copy` is the number of bonus cards that a power could copy one from."""
        self.yields = yields
        self.rows = {row.habitat: row for row in rows}
        self.turns = turns  # left in the game
        self.round_ends = ROUNDS + 1 - round_
        self.has_map = has_map
        self.token_points = TOKEN_POINTS * has_map
        self.row_values = {row.habitat: _row_value(yields, row) for row in rows}
        self.egg_capacity = sum([row.egg_capacity for row in self.row_values.values()])
        self.food_rate = self.row_values["forest"].whole.food
        self.egg_rate = self.row_values["grassland"].whole.eggs
        self.bonus_counts = {card: _bonus_count(card, rows) for card in bonus if depends_on_birds_only(card)}
        self._best_placements: dict[Bird, Placement | None] = {}
        self._card_points: dict[Bird, RowPoints] = {}
        self._bonus, self._to_copy = bonus, to_copy
        late = (bird for row in rows for bird in row.birds if bird.color in ("teal", "yellow"))
        self.late_points = sum(map(self._late_points, late))

    def card_points(self, card: Bird) -> RowPoints:
        """For each row that has room: a card's points, with those of bonus cards and of a late power."""
        if card not in self._card_points:
            points = card.points + self._late_points(card)
            rows = [row for habitat in card.habitats if not (row := self.rows[habitat]).is_full]
            self._card_points[card] = tuple(
                [(row.habitat, points + self._bonus_gain(card, row)) for row in rows]
            )
        return self._card_points[card]

    def _late_points(self, bird: Bird) -> float:
        if not _copies_bonus(bird):
            return late_points(self.yields, bird, self.round_ends)
        return _copied_bonus(self.yields, tuple(self.rows.values()), self._bonus, self._to_copy, self.turns)

    def _bonus_gain(self, card: Bird, row: Row) -> float:
        content, turns, gain = self.yields.content, max(self.turns - 2, 0), 0.0
        for bonus, count in self.bonus_counts.items():
            if self._adds_to(bonus, card, row):
                gain += expected_bonus_points(content, bonus, count + 1, turns)
                gain -= expected_bonus_points(content, bonus, count, turns)
        return gain

    def best_placement(self, card: Bird) -> Placement | None:
        """`None` where the card has no row to go to."""
        if card not in self._best_placements:
            found = [placement for habitat in card.habitats if (placement := self.placement(card, habitat))]
            self._best_placements[card] = max(found, default=None)
        return self._best_placements[card]

    def placement(self, card: Bird, habitat: Habitat) -> Placement | None:
        """`None` where the row is full."""
        row = self.rows[habitat]
        if row.is_full:
            return None
        egg_cost, turns = row.egg_cost, max(self.turns - 2, 0)
        value = card.points + self.token_points - egg_cost + self._bonus_gain(card, row)
        value += _power_and_nest_value(self.yields, card, habitat, turns, self.round_ends)
        value += _growth_value(self.row_values[habitat].growth, habitat, turns)
        return Placement(value, habitat, egg_cost)

    def sideways_gain(self, habitat: Habitat) -> float:
        """The stronger action after a second slot, less what the row's later birds pay or lose by it."""
        row, turns = self.rows[habitat], max(self.turns - 2, 0)
        upright, sideways = row.with_bird(FACE_DOWN), row.with_bird(FACE_DOWN, True)
        to_come = turns * BIRDS_PER_ROW_AND_TURN
        crowding = 0.5 * min(to_come, 2) + 1.5 * min(max(to_come - (COLUMNS - sideways.filled), 0), 1)
        growth = _action_gain(upright), _action_gain(sideways)
        return _growth_value(growth, habitat, turns) - crowding

    def in_place_of(self, card: Bird, old: Bird, habitat: Habitat) -> float:
        """A card's points, token and nest, less the power and nest that another bird would still have had."""
        turns = max(self.turns - 2, 0)
        own = _power_and_nest_value(self.yields, card, habitat, turns, self.round_ends, with_white=False)
        lost = _power_and_nest_value(self.yields, old, habitat, turns, self.round_ends, with_white=False)
        return card.points + self.token_points + own - lost

    def _adds_to(self, bonus: BonusCard, card: Bird, row: Row) -> bool:
        if (counts := counts_for(card, bonus, row.habitat)) != "maybe":
            return counts == "yes"
        rows = self.rows | {row.habitat: row.with_bird(card)}
        return _bonus_count(bonus, tuple(rows.values())) > self.bonus_counts[bonus]


def mat_value(state: GameState, seat: int) -> MatValue:
    player, mode = state.seats[seat], state.mode
    forest, grassland, wetland = player.rows.values()
    slots = forest.slots, grassland.slots, wetland.slots  # much quicker to hash than the rows
    turns = state.turns_left(seat)
    bonus = player.bonus + player.copied
    to_copy = len(state.seats[seat - 1].bonus) or BONUS_CARDS_TO_COPY_FROM  # the Automa has none of its own
    return _mat_value(
        state.content, mode.settings.sets, slots, bonus, turns, state.round, mode.has_map, to_copy
    )


@lru_cache(maxsize=1024)
def _mat_value(
    content: Content,
    sets: tuple[CardSet, ...],
    slots: tuple[tuple[Bird, ...], ...],
    bonus: tuple[BonusCard, ...],
    turns: int,
    round_: int,
    has_map: bool,
    to_copy: int,
) -> MatValue:
    yields = power_yields(content, sets)
    rows = tuple(Row(yields.components.mat, *row) for row in zip(HABITATS, slots, strict=True))
    return MatValue(yields, rows, bonus, turns, round_, has_map, to_copy)


@lru_cache(maxsize=4096)
def _row_value(yields: PowerYields, row: Row) -> RowValue:
    brown = total(yields.of_bird(bird) for bird in row.birds if bird.color == "brown")
    pink = sum(_power_value(yields, bird, MIDGAME_PRICES) for bird in row.birds if bird.color == "pink")
    capacity = sum(bird.egg_limit for bird in row.birds)
    growth = _action_gain(row), _action_gain(row if row.is_full else row.with_bird(FACE_DOWN))
    return RowValue(brown, total((_action_yield(row.habitat, growth[0]), brown)), pink, capacity, growth)


def _action_gain(row: Row) -> float:
    """The dice, eggs or cards of the row itself, with its trade."""
    return row.gain + TRADE_SHARE * row.trades


def _action_yield(habitat: Habitat, amount: float) -> Yield:
    return Yield(**{ROW_ACTION[habitat]: amount})


def _power_value(yields: PowerYields, bird: Bird, at: Yield) -> float:
    """The points of one use of a bird's power. A pink power's are those of an average turn."""
    if bird.power is None:
        return 0
    value = max(yields.of_bird(bird).at(at), 0.1)
    return value * pink_use(bird) if bird.power.trigger else value


def pink_use(bird: Bird) -> float:
    trigger = bird.power.trigger if bird.power else None
    return PINK_USE.get(trigger, PINK_USE_OTHERWISE) if trigger else 0


@lru_cache(maxsize=2048)
def late_points(yields: PowerYields, bird: Bird, round_ends: int) -> float:
    """What a teal or a yellow power will bring."""
    if bird.color == "teal":
        return round_ends * _power_value(yields, bird, prices(3 * max(round_ends - 1, 0)))
    return _power_value(yields, bird, prices(0)) if bird.color == "yellow" else 0


@lru_cache(maxsize=32768)
def _power_and_nest_value(
    yields: PowerYields, bird: Bird, habitat: Habitat, turns: int, round_ends: int, with_white: bool = True
) -> float:
    """The points that a bird's power and nest would bring, if it were played with so many turns after it."""
    uses = {"brown": ROW_USE[habitat] * turns, "white": 1, "pink": turns, "teal": round_ends, "yellow": 1}
    nest = 0.2 * bird.egg_limit * min(turns, 4) / 4
    if bird.color is None or (bird.color == "white" and not with_white):
        return nest
    at = prices(turns if bird.color == "white" else turns * 2 // 3)
    return nest + uses[bird.color] * _power_value(yields, bird, at)


@lru_cache(maxsize=1024)
def _growth_value(growth: tuple[float, float], habitat: Habitat, turns: int) -> float:
    """The points that a row's stronger action brings in the turns that are left."""
    before, after = (_action_yield(habitat, gain).at(prices(turns * 2 // 3)) for gain in growth)
    return (0.5 * (after - before) + 0.25) * ROW_USE[habitat] * turns


@lru_cache(maxsize=1024)
def _copies_bonus(bird: Bird) -> bool:
    return bird.power is not None and any(isinstance(step, CopyBonus) for step in bird.power.do)


@lru_cache(maxsize=256)
def _copied_bonus(
    yields: PowerYields, rows: tuple[Row, ...], own: tuple[BonusCard, ...], choices: int, turns: int
) -> float:
    """The points to expect on these rows from the best of a few unknown bonus cards."""
    content = yields.content
    cards = [card for card in cards_in_play(content, yields.sets)[1] if depends_on_birds_only(card)]
    points = sorted(
        expected_bonus_points(content, card, _bonus_count(card, rows), turns)
        for card in cards
        if card not in own
    )
    n = len(points)
    return sum(value * (((at + 1) / n) ** choices - (at / n) ** choices) for at, value in enumerate(points))


@lru_cache(maxsize=8192)
def _bonus_count(card: BonusCard, rows: tuple[Row, ...]) -> int:
    seat = Seat("", 0, {}, {row.habitat: row for row in rows})
    seat.eggs = dict.fromkeys(seat.birds(), 0)
    return bonus_progress(seat, card).n
