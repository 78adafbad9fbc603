"""The verbs that lay eggs."""

from dataclasses import replace
from functools import cache
from typing import Final

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Lay, LayGroup
from wingspan_asia.content.terms import NEST_TYPES, Habitat
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.moves import ChooseGroup, LayEgg
from wingspan_asia.engine.pink import note_near_miss
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import StepDecision, ask_picks, verb
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.selectors import amount, has_nest, select
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import BY_NAME
from wingspan_asia.engine.values import interned

ONE_ON_EACH: Final = Lay(each=True)

_lay_egg = interned(LayEgg)


@verb(Lay)
def lay(state: GameState, activation: Activation, step: Lay) -> None:
    if step.eggless_row:
        ask_picks(
            state, EgglessRowDecision(activation, step, min(amount(state, activation, step.n), 1)), "lay"
        )
    else:
        ask_picks(state, _laying(state, activation, step), "lay")


def _laying(state: GameState, activation: Activation, step: Lay) -> "LayDecision":
    birds = len(select(state.seats[activation.seat], step.onto, activation.bird)) if step.each else 1
    return LayDecision(activation, step, birds * amount(state, activation, step.n))


class LayDecision(StepDecision[Lay, LayEgg], topic="lay"):
    """`picked` holds a bird once for each egg that it got, where a step limits that."""

    def room(self, state: GameState, bird: Bird) -> int:
        """How many more eggs this step could lay on a bird."""
        step = self.step
        room = state.seats[self.activation.seat].egg_room(bird, step.over_limit)
        if step.each or step.spread:
            share = amount(state, self.activation, step.n) if step.each else 1
            return min(room, share - self.picked.count(bird))
        return room

    def candidates(self, state: GameState) -> list[LayEgg]:
        return [LayEgg(bird) for bird in self.select(state, self.step.onto)]

    def moves(self, state: GameState) -> list[LayEgg]:
        seat, step = self.player(state), self.step
        if step.each or step.spread:
            return super().moves(state)
        moves = []
        for bird in select(seat, step.onto, self.activation.bird):
            if seat.egg_room(bird, step.over_limit):
                moves.append(_lay_egg(bird))
        return moves

    def why_not(self, state: GameState, move: LayEgg) -> Reason | None:
        seat, bird, over = self.player(state), move.bird, self.step.over_limit
        if reason := self.why_not_among(state, bird, self.step.onto):
            return reason
        if self.room(state, bird):
            return None
        if seat.egg_room(bird, over):
            return reasons.HadItsShare(bird)
        if not bird.egg_limit:
            return reasons.NoNest(bird)
        return (
            reasons.FarOverLimit(bird, bird.egg_limit, over)
            if over
            else reasons.NestFull(bird, bird.egg_limit)
        )

    def obvious(self, state: GameState, moves: list[LayEgg]) -> LayEgg | None:
        fills_all = sum(self.room(state, move.bird) for move in moves) <= self.left
        return self.only_gain(moves[:1] if fills_all else moves)

    def remember(self, move: LayEgg) -> tuple[Bird, ...]:
        if self.step.each or self.step.spread:
            return tuple(sorted((*self.picked, move.bird), key=BY_NAME))
        return ()

    def pick(self, state: GameState, activation: Activation, move: LayEgg) -> None:
        self.player(state).eggs[move.bird] += 1
        state.this_turn.laid_on |= {move.bird}
        if state.log is not None:
            state.emit(events.EggLaid(activation.seat, move.bird))
        if not self.done and state.this_turn.action != "eggs":
            note_near_miss(state, activation.seat, "lays_eggs", "eggs_not_action")


class EgglessRowDecision(LayDecision):
    """The first egg, which chooses the row for the others."""

    def moves(self, state: GameState) -> list[LayEgg]:
        return [move for move in self.candidates(state) if self.why_not(state, move) is None]

    def why_not(self, state: GameState, move: LayEgg) -> Reason | None:
        seat = self.player(state)
        if move.bird in seat.eggs and any(seat.eggs[bird] for bird in seat.row_of(move.bird).birds):
            return reasons.RowHasEggs(seat.row_of(move.bird).habitat)
        return super().why_not(state, move)

    def obvious(self, state: GameState, moves: list[LayEgg]) -> LayEgg | None:
        rows = {self.player(state).row_of(move.bird) for move in moves}
        return self.only_gain(moves[:1] if self.step.each and len(rows) == 1 else moves)

    def answer(self, state: GameState, move: LayEgg) -> None:
        step = _in_row(self.step, self.player(state).row_of(move.bird).habitat)
        _laying(state, self.activation, step).answer(state, move)


@cache
def _in_row(step: Lay, habitat: Habitat) -> Lay:
    """Cached, because equal frames must hold the same step."""
    return replace(step, eggless_row=False, onto=replace(step.onto, row=habitat))


def nest_groups(seat: Seat) -> dict[ChooseGroup, list[Bird]]:
    """Each whole group of adjoining birds that share a nest type, named by that type and its first bird."""
    slots = {(y, x): bird for y, row in enumerate(seat.rows.values()) for x, bird in enumerate(row.slots)}
    found: dict[ChooseGroup, list[Bird]] = {}
    for nest in NEST_TYPES:
        left = [slot for slot, bird in slots.items() if has_nest(bird, nest)]
        while left:
            group = [left.pop(0)]
            for y, x in group:
                near = [slot for slot in left if abs(slot[0] - y) + abs(slot[1] - x) == 1]
                left = [slot for slot in left if slot not in near]
                group += near
            birds = list(dict.fromkeys(slots[slot] for slot in sorted(group)))
            if birds not in found.values():
                found[ChooseGroup(nest, birds[0])] = birds
    return found


@verb(LayGroup)
def lay_group(state: GameState, activation: Activation, step: LayGroup) -> None:
    state.stack.append(GroupDecision(activation, step))


class GroupDecision(StepDecision[LayGroup, ChooseGroup], topic="group"):
    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.groups = nest_groups(self.player(state))

    def candidates(self, state: GameState) -> list[ChooseGroup]:
        """The group with room for most eggs comes first."""
        seat = self.player(state)
        groups = nest_groups(seat)
        return sorted(groups, key=lambda move: -sum(seat.egg_room(bird) > 0 for bird in groups[move]))

    def pick(self, state: GameState, activation: Activation, move: ChooseGroup) -> None:
        seat = self.player(state)
        group = nest_groups(seat)[move]
        # The birds outside the group count as having had their egg.
        outside = tuple(bird for bird in seat.birds() if bird not in group)
        state.stack.append(LayDecision(activation, ONE_ON_EACH, len(group), picked=outside))
