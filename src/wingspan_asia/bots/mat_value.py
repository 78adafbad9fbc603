"""The birds on one mat as an engine: what its rows bring, and what a card would add to it."""

from functools import lru_cache
from typing import Final, NamedTuple

from wingspan_asia.bots.forecasts import bonus_outlook, turns_until
from wingspan_asia.bots.yields import USUAL_PRICES, Yield, prices, total, yield_of
from wingspan_asia.content.components import Mat
from wingspan_asia.content.records import Bird, BonusCard, Content
from wingspan_asia.content.terms import HABITATS, ROUNDS, ROW_ACTION, Color, Habitat
from wingspan_asia.engine import GameState, Row, Seat, bonus_progress, depends_on_birds_only, matches

# The share of turns that goes to each row's action, and in which a pink power is woken.
ROW_USE: Final[dict[Habitat, float]] = {"forest": 0.23, "grassland": 0.3, "wetland": 0.17}
PINK_USE: Final = {"lays_eggs": 0.27, "gains_rodent": 0.06, "predator_succeeds": 0.1}
PINK_USE_OTHERWISE: Final = 0.13
TRADE: Final = 0.35  # of a row's next step, since it has to be paid for
TOKEN: Final = 1.0  # points, on the duet map


class RowSummary(NamedTuple):
    action: Yield  # the row's own gain, with its trade
    brown: Yield
    whole: Yield  # the two together
    later: dict[Color, float]  # pink powers for each turn, teal for each round, and yellow
    points: int
    capacity: int  # for eggs


@lru_cache(maxsize=64)
def _action_yield(mat: Mat, habitat: Habitat, filled: int) -> Yield:
    row = mat.rows[habitat]
    return Yield(**{ROW_ACTION[habitat]: row.gains[filled] + TRADE * row.trades[filled]})


def _worth(bird: Bird, at: Yield) -> float:
    """One use of its power. A pink power's is scaled to a turn."""
    if bird.power is None:
        return 0
    worth = max(yield_of(bird.power.do).at(at), 0.1)
    return worth * PINK_USE.get(bird.power.trigger, PINK_USE_OTHERWISE) if bird.power.trigger else worth


@lru_cache(maxsize=4096)
def summary(row: Row) -> RowSummary:
    action = _action_yield(row.mat, row.habitat, row.filled)
    brown = total(yield_of(bird.power.do) for bird in row.birds if bird.power and bird.power.color == "brown")
    later: dict[Color, float] = {"pink": 0, "teal": 0, "yellow": 0}
    for bird in row.birds:
        if bird.power and bird.power.color in later:
            later[bird.power.color] += _worth(bird, USUAL_PRICES)
    points, capacity = sum(bird.points for bird in row.birds), sum(bird.egg_limit for bird in row.birds)
    return RowSummary(action, brown, total((action, brown)), later, points, capacity)


@lru_cache(maxsize=32768)
def _power_to_come(bird: Bird, habitat: Habitat, turns: int, round_ends: int) -> float:
    """The points that a bird's power and nest would bring, if it were played with so many turns after it."""
    uses = {"brown": ROW_USE[habitat] * turns, "white": 1, "pink": turns, "teal": round_ends, "yellow": 1}
    nest = 0.2 * bird.egg_limit * min(turns, 4) / 4
    if bird.power is None:
        return nest
    color = bird.power.color
    return nest + uses[color] * _worth(bird, prices(turns if color == "white" else turns * 2 // 3))


@lru_cache(maxsize=1024)
def _column_to_come(mat: Mat, habitat: Habitat, column: int, turns: int) -> float:
    at = prices(turns * 2 // 3)
    step = _action_yield(mat, habitat, column + 1).at(at) - _action_yield(mat, habitat, column).at(at)
    return (0.5 * step + 0.25) * ROW_USE[habitat] * turns


@lru_cache(maxsize=8192)
def _bonus_count(card: BonusCard, rows: tuple[Row, ...]) -> int:
    seat = Seat("", 0, {}, {row.habitat: row for row in rows})
    seat.eggs = dict.fromkeys(seat.birds(), 0)
    return bonus_progress(seat, card).n


class Prospect(NamedTuple):
    """A card in its best row."""

    worth: float  # all that it would bring, less its eggs
    habitat: Habitat
    eggs: int  # that its column costs


class Aviary:
    """It depends on no eggs, food or hand, so the many lines of play that keep the same birds share one."""

    def __init__(
        self,
        content: Content,
        rows: tuple[Row, ...],
        bonus: tuple[BonusCard, ...],
        turns: int,
        round_: int,
        has_map: bool,
    ) -> None:
        self.content, self.rows, self.turns = content, rows, turns
        self.round_ends = ROUNDS + 1 - round_
        self.token = TOKEN * has_map
        self.summaries = forest, grassland, wetland = [*map(summary, rows)]
        self.points = forest.points + grassland.points + wetland.points
        self.capacity = forest.capacity + grassland.capacity + wetland.capacity
        self.food_rate, self.egg_rate = forest.whole.food, grassland.whole.eggs
        self.bonus_counts = {card: _bonus_count(card, rows) for card in bonus if depends_on_birds_only(card)}
        self._prospects: dict[Bird, Prospect | None] = {}

    def prospect(self, card: Bird) -> Prospect | None:
        """`None` where the card has no row to go to."""
        if card not in self._prospects:
            places = [place for habitat in card.habitats if (place := self.place(card, habitat))]
            self._prospects[card] = max(places, default=None)
        return self._prospects[card]

    def place(self, card: Bird, habitat: Habitat) -> Prospect | None:
        row = self.rows[HABITATS.index(habitat)]
        if row.is_full:
            return None
        turns = max(self.turns - 2, 0)
        worth = card.points + self.token - row.egg_cost
        worth += _power_to_come(card, habitat, turns, self.round_ends)
        worth += _column_to_come(row.mat, habitat, row.filled, turns)
        for bonus, count in self.bonus_counts.items():
            if self.adds_to(bonus, card, habitat):
                worth += bonus_outlook(self.content, bonus, count + 1, turns)
                worth -= bonus_outlook(self.content, bonus, count, turns)
        return Prospect(worth, habitat, row.egg_cost)

    def adds_to(self, bonus: BonusCard, card: Bird, habitat: Habitat) -> bool:
        if bonus.among.row not in (None, habitat):
            return False
        if bonus.counts == "birds":
            return matches(card, bonus.among)
        rows = tuple(row.with_bird(card) if row.habitat == habitat else row for row in self.rows)
        return _bonus_count(bonus, rows) > self.bonus_counts[bonus]


_shared = lru_cache(maxsize=1024)(Aviary)


def aviary_of(state: GameState, seat: int) -> Aviary:
    player = state.seats[seat]
    rows, turns = tuple(player.rows.values()), turns_until(state, seat)
    return _shared(state.content, rows, player.bonus, turns, state.round, state.mode.has_map)
