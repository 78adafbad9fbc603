"""The verbs that lay eggs."""

from typing import Any

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Lay, LayGroup
from wingspan_asia.content.terms import NEST_TYPES, NestType
from wingspan_asia.engine import mat
from wingspan_asia.engine.moves import Move, offer
from wingspan_asia.engine.powers.use import Doing, Use, ask_times, verb
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.selectors import amount, select
from wingspan_asia.engine.state import GameState, Seat
from wingspan_asia.engine.table import BY_NAME

ONE_ON_EACH = Lay(each=True)


def room(seat: Seat, bird: Bird, over_limit: int = 0) -> int:
    return max(bird.egg_limit + over_limit - seat.eggs[bird], 0) if bird.egg_limit else 0


@verb(Lay)
def lay(state: GameState, use: Use, step: Lay) -> None:
    seat = state.seats[use.seat]
    birds = len(select(seat, step.onto, use.bird)) if step.each else 1
    ask_times(state, LayEggs, use, step, birds * amount(seat, step.n, use.bird), "lay")


class LayEggs(Doing[Lay]):
    """`taken` holds a bird once for each egg that it got, where a step limits that."""

    __slots__ = ()
    topic = "lay"
    verbs = ("lay",)

    def candidates(self, state: GameState) -> list[Move]:
        return [
            offer("lay", bird) for bird in select(state.seats[self.use.seat], self.step.onto, self.use.bird)
        ]

    def moves(self, state: GameState) -> list[Move]:
        seat = state.seats[self.use.seat]
        return [
            offer("lay", bird)
            for bird in select(seat, self.step.onto, self.use.bird)
            if self.fits(seat, bird)
        ]

    def fits(self, seat: Seat, bird: Bird) -> int:
        """How many more eggs this step could lay on a bird."""
        step = self.step
        n = room(seat, bird, step.over_limit)
        if step.each or step.spread:
            share = amount(seat, step.n, self.use.bird) if step.each else 1
            return min(n, share - self.taken.count(bird))
        return n

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        seat, bird, over = state.seats[self.use.seat], move.what, self.step.over_limit
        if reason := mat.why_unfit(seat, bird, self.step.onto, self.use.bird):
            return reason
        if self.fits(seat, bird):
            return None
        if room(seat, bird, over):
            return because("had-its-share", bird=bird.name)
        if not bird.egg_limit:
            return because("no-nest", bird=bird.name)
        if over:
            return because("far-over-limit", bird=bird.name, n=bird.egg_limit, over=over)
        return because("nest-full", bird=bird.name, n=bird.egg_limit)

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        seat = state.seats[self.use.seat]
        fills_all = sum(self.fits(seat, move.what) for move in moves) <= self.left
        return self.only_gain(moves[:1] if fills_all else moves)

    def remember(self, move: Move) -> tuple[Bird, ...]:
        if self.step.each or self.step.spread:
            return tuple(sorted((*self.taken, move.what), key=BY_NAME))
        return ()

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.seats[use.seat].eggs[move.what] += 1
        state.ledger.laid_on |= {move.what}
        state.emit("lay", use.seat, bird=move.what)


def nest_groups(seat: Seat) -> dict[tuple[NestType, Bird], list[Bird]]:
    """Each whole group of adjoining birds that share a nest type, by that type and its first bird."""
    places = {(y, x): bird for y, row in enumerate(seat.rows.values()) for x, bird in enumerate(row)}
    found: dict[tuple[NestType, Bird], list[Bird]] = {}
    for nest in NEST_TYPES:
        left = [place for place, bird in places.items() if bird.nest in (nest, "star")]
        while left:
            group = [left.pop(0)]
            for y, x in group:
                near = [place for place in left if abs(place[0] - y) + abs(place[1] - x) == 1]
                left = [place for place in left if place not in near]
                group += near
            birds = [places[place] for place in sorted(group)]
            if birds not in found.values():
                found[nest, birds[0]] = birds
    return found


@verb(LayGroup)
def lay_group(state: GameState, use: Use, step: LayGroup) -> None:
    state.stack.append(ChooseGroup(use, step))


class ChooseGroup(Doing[LayGroup]):
    __slots__ = ()
    topic = "group"
    verbs = ("group",)

    def details(self, state: GameState) -> dict[str, Any]:
        groups = nest_groups(state.seats[self.use.seat])
        return {**self.use.details(), "groups": {str(Move("group", *key)): groups[key] for key in groups}}

    def candidates(self, state: GameState) -> list[Move]:
        seat = state.seats[self.use.seat]
        groups = nest_groups(seat)
        best_first = sorted(groups, key=lambda key: -sum(room(seat, bird) > 0 for bird in groups[key]))
        return [offer("group", *key) for key in best_first]

    def do(self, state: GameState, use: Use, move: Move) -> None:
        seat = state.seats[use.seat]
        group = nest_groups(seat)[move.what, move.where]
        # The birds outside the group count as having had their egg.
        outside = tuple(bird for bird in seat.birds() if bird not in group)
        state.stack.append(LayEggs(use, ONE_ON_EACH, len(group), 0, outside))
