"""A small neural network: the points that a seat's mat, food, eggs and cards will still bring.

One hidden layer values the seat, and another each card in each of its rows. The best few cards count.
A layer's input is a sum of vectors, one for each row, count or card, so nearly all the work is cached.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import exp, log1p
from operator import mul
from typing import Final

from wingspan_asia.bots import network_inputs as inputs
from wingspan_asia.bots.mat_value import MatValue, RowPoints
from wingspan_asia.bots.power_yields import PowerYields
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import HABITATS, Food, Habitat
from wingspan_asia.engine import Row, shortfall
from wingspan_asia.language import DATA_DIR

NETWORK_FILE: Final = DATA_DIR / "bots" / "network.json"
USUAL_EXTRA: Final = (0.6, 1.9)  # what any bird brings by the goals, without the map and with it

Vector = Sequence[float]
ByRow = Mapping[Habitat, Vector]
PointsByRow = Callable[[Bird], RowPoints]


class Prospects:
    """Of a seat with these things, of which `known` are the cards in hand whose faces count."""

    def __init__(
        self, mat: MatValue, eggs: int, food: Mapping[Food, int], known: int, new: int, points: PointsByRow
    ) -> None:
        counts = tuple(food.values())
        self._layers = _layers(mat, eggs, sum(counts), len(counts) - counts.count(0), known, new)
        self._food, self._points = food, points
        self._gains: dict[Bird, float] = {}
        self.without_hand = self._layers.own

    def of_hand(self, cards: Iterable[Bird]) -> float:
        gains = sorted([self._gains.get(card) or self._gain(card) for card in cards], reverse=True)
        points: float = sum(map(mul, gains, self._layers.places))
        return points

    def _gain(self, card: Bird) -> float:
        layers, (missing, used, lacking, _) = self._layers, shortfall(card, self._food)
        key = card, (missing, used, len(lacking)), self._points(card)
        if (gain := layers.gains.get(key)) is None:
            gain = layers.gains[key] = layers.gain(*key)
        self._gains[card] = gain
        return gain

    def points_to_come(self, cards: Iterable[Bird]) -> float:
        return self.without_hand + self.of_hand(cards)


class _Layers:
    """All that doesn't depend on which cards are in hand."""

    def __init__(self, mat: MatValue, eggs: int, food: int, kinds: int, known: int, new: int) -> None:
        tables = _tables()
        turns = min(mat.turns, len(tables["base"]) - 1)
        parts = zip(
            _mat_vector(mat),
            _counts_vector("eggs", eggs, "room", max(mat.egg_capacity - eggs, 0)),
            _counts_vector("food", food, "kinds", kinds),
            _counts_vector("cards", known, "new cards", new),
            strict=True,
        )
        sums, out = tuple([a + b + c + d for a, b, c, d in parts]), tables["seat out"][turns]
        self.own = tables["base"][turns][0] + sum([w * z for w, z in zip(out, sums, strict=False) if z > 0])
        self.places = tables["places"][turns]
        self.gains: dict[Hashable, float] = {}
        self._yields, self._out, self._by_row = (
            mat.yields,
            tables["card out"][turns],
            _by_row(sums[len(out) :]),
        )

    def gain(self, card: Bird, short: tuple[int, int, int], points_by_row: RowPoints) -> float:
        """What a card is worth in its best row, over one that is of no use."""
        own, food, per_point = _card_vectors(self._yields, card), _food_vectors(*short), _point_vectors()
        best = -30.0
        for row, points in points_by_row:
            units = zip(self._out, self._by_row[row], own[row], food[row], per_point[row], strict=True)
            best = max(best, sum([w * z for w, a, b, c, d in units if (z := a + b + c + d * points) > 0]))
        return log1p(exp(min(best, 60)))


_layers: Final = lru_cache(maxsize=2048)(_Layers)


@cache
def _tables() -> Mapping[str, Sequence[Vector]]:
    tables: dict[str, list[Vector]] = json.loads(NETWORK_FILE.read_text(encoding="utf-8"))
    return tables


def _weighted(name: str, values: Sequence[float]) -> Vector:
    """What a block of inputs adds to the hidden units."""
    rows = _tables()[name]
    terms = [[value * w for w in row] for value, row in zip(values, rows, strict=True) if value]
    return _sum(*terms) if terms else [0.0] * len(rows[0])


def _sum(*vectors: Vector) -> Vector:
    return tuple(map(sum, zip(*vectors, strict=True)))


def _by_row(vector: Vector) -> ByRow:
    size = len(vector) // len(HABITATS)
    return {"forest": vector[:size], "grassland": vector[size : 2 * size], "wetland": vector[2 * size :]}


@lru_cache(maxsize=256)
def _count_vector(name: str, n: int) -> Vector:
    return _weighted(f"seat: {name}", inputs.ramps(n, inputs.COUNT_STEPS[name]))


@lru_cache(maxsize=2048)
def _counts_vector(name: str, n: int, other: str, m: int) -> Vector:
    return _sum(_count_vector(name, n), _count_vector(other, m))


@lru_cache(maxsize=1024)
def _mat_vector(mat: MatValue) -> Vector:
    rows = (_row_vector(mat.yields, row) for row in mat.rows.values())
    parts = zip(
        *rows, _counts_vector("turns", mat.turns, "map", mat.has_map), *_tables()["bias"], strict=True
    )
    return tuple([a + b + c + d + e for a, b, c, d, e in parts])


@lru_cache(maxsize=2048)
def _row_vector(yields: PowerYields, row: Row) -> Vector:
    slots = _slots_vector(row.habitat, tuple(inputs.slot_inputs(row)))
    return _sum(slots, *(_bird_vector(yields, bird, row.habitat) for bird in row.birds))


@lru_cache(maxsize=64)
def _slots_vector(habitat: Habitat, values: tuple[float, ...]) -> Vector:
    return _weighted(f"seat: {habitat} slots", values)


@lru_cache(maxsize=2048)
def _bird_vector(yields: PowerYields, bird: Bird, habitat: Habitat) -> Vector:
    if bird.color == "pink":
        return _weighted("seat: pink", inputs.power_inputs(yields, bird, "pink"))
    return _weighted(f"seat: {habitat} brown", inputs.power_inputs(yields, bird, "brown"))


@lru_cache(maxsize=2048)
def _card_vectors(yields: PowerYields, card: Bird) -> ByRow:
    return _by_row(_weighted("card: card", inputs.card_inputs(yields, card)))


@lru_cache(maxsize=256)
def _food_vectors(missing: int, used: int, lacking: int) -> ByRow:
    return _by_row(_weighted("card: food", inputs.food_inputs(missing, used, lacking)))


@cache
def _point_vectors() -> ByRow:
    return _by_row(_weighted("card: points", [inputs.POINTS_SCALE]))
