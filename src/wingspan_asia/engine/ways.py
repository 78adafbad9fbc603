"""The ways in which a bird can go into a row: as usual, sideways, on top of another bird, or in its place."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import CopyPower, Cover, PayCards, PlayOption, Replace, Sideways
from wingspan_asia.content.terms import COLUMNS, Habitat
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import AS_USUAL, CoverBird, PlayAsUsual, PlaySideways, ReplaceBird
from wingspan_asia.engine.payment import Cost
from wingspan_asia.engine.pink import trigger_pinks
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.row import Row
from wingspan_asia.engine.running import commit, start_steps
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.traits import has_play_options, play_option, white_copy

WayMove = PlayAsUsual | PlaySideways | CoverBird | ReplaceBird


class Way(NamedTuple):
    move: WayMove
    model: Bird | None = None  # whose power allows it: the bird itself, or one that it copies
    old: Bird | None = None  # the bird that leaves the mat

    @property
    def is_sideways(self) -> bool:
        return isinstance(self.move, PlaySideways)

    @property
    def is_free(self) -> bool:
        return isinstance(self.move, CoverBird)


USUAL: Final = Way(AS_USUAL)


def ways_into(state: GameState, seat: int, card: Bird, habitat: Habitat) -> list[Way]:
    """The ways that a card's power offers in one of its rows, the usual one first, with room or without."""
    if not has_play_options(card):
        return [USUAL]
    birds = state.seats[seat].rows[habitat].birds
    found: dict[WayMove, Way] = {AS_USUAL: USUAL}
    for model in _models(state, seat, card):
        step = play_option(model)
        if isinstance(step, Sideways | Cover | Replace) and step.habitat in (None, habitat):
            for move in _moves(step, birds):
                old = move.bird if isinstance(move, CoverBird | ReplaceBird) else None
                found.setdefault(move, Way(move, model, old))
    return list(found.values())


def _moves(step: PlayOption, birds: Sequence[Bird]) -> list[WayMove]:
    if isinstance(step, Sideways):
        return [PlaySideways()]
    return [CoverBird(bird) if isinstance(step, Cover) else ReplaceBird(bird) for bird in birds]


def _models(state: GameState, seat: int, card: Bird) -> list[Bird]:
    step = white_copy(card)
    return birds_to_copy(state, seat, step, card) if step else [card]


def birds_to_copy(state: GameState, seat: int, step: CopyPower, this: Bird) -> list[Bird]:
    """The birds that a step means, whatever their power."""
    owners = [seat] if step.whose == "own" else state.neighbors(seat, step.whose)
    return [bird for owner in owners for bird in state.mode.birds_to_copy(state, owner, step.among, this)]


def why_no_room(row: Row, way: Way) -> Reason | None:
    if way.old:
        return None
    if way.is_sideways and row.filled == COLUMNS - 1:
        return reasons.OneSlotLeft(row.habitat)
    return mat.why_no_slot(row)


def can_lie_sideways(bird: Bird) -> bool:
    """By its own power or a copied one, or by taking the place of a bird that lay so."""
    return has_play_options(bird) and not isinstance(play_option(bird), PayCards)


def payable_in_cards(seat: Seat, card: Bird) -> Cost:
    """The most of a card's cost that other cards from the seat's hand could pay."""
    step = play_option(card)
    if not isinstance(step, PayCards):
        return ()
    return (step.food,) * min(card.cost.count(step.food), len(seat.hand) - (card in seat.hand))


def points_lost(seat: Seat, way: Way) -> int:
    """The points of the bird that leaves the mat and of what goes with it, not counting bonus cards."""
    if not (old := way.old):
        return 0
    tucked = 0 if way.is_free else len(seat.tucked.get(old, ()))
    return old.points + seat.eggs[old] + len(seat.cached.get(old, ())) + tucked


def seat_when_paying(seat: Seat, way: Way) -> Seat:
    """The seat without what is cached on the bird that it replaces, which has gone before it pays."""
    if way.old not in seat.cached:
        return seat
    after = seat.copy()
    _empty_cache(after, way.old)
    return after


def _empty_cache(seat: Seat, bird: Bird) -> None:
    for food in seat.cached.get(bird, ()):
        seat.uncache(food, bird)


def put_on_mat(seat: Seat, card: Bird, habitat: Habitat, way: Way) -> tuple[Bird, ...]:
    """Only the row and what lies on its birds change. Returns the cards that lay under a bird that left."""
    if not (old := way.old):
        seat.put_bird(card, habitat, way.is_sideways)
        return ()
    seat.rows[habitat] = seat.rows[habitat].replacing(old, card)
    seat.eggs[card] = 0
    del seat.eggs[old]
    _empty_cache(seat, old)
    seat.spent -= {old}
    under = seat.tucked.pop(old, ())
    if way.is_free and under:
        seat.tucked[card] = under
    return under


def put_down(state: GameState, seat: int, card: Bird, habitat: Habitat, way: Way) -> None:
    """From the hand onto the mat, with all that the way does to the bird that was there."""
    player, old = state.seats[seat], way.old
    eggs, foods = (player.eggs[old], player.cached.get(old, ())) if old else (0, ())
    player.give_up(card, face_up=True)
    under = put_on_mat(player, card, habitat, way)
    if state.log is not None:
        state.emit(events.BirdPlayed(seat, card, habitat, player.rows[habitat].column_of(card) + 1))
    if not way.model:
        return
    if way.model is not card:
        state.emit(events.PowerCopied(seat, card, way.model))
    if not old:
        state.emit(events.LaidSideways(seat, card, "house-sideways"))
        return
    _drop_power(state, old)
    rule: RuleId | None = "house-token-stays" if state.mode.has_map else None
    if way.is_free:
        state.emit(events.BirdCovered(seat, old, eggs, foods, rule))
        mat.tuck_card(state, seat, old, card, "mat")
        note_catch_on_play(state, seat, way.model)
    else:
        state.emit(events.BirdReplaced(seat, old, eggs, foods, len(under), rule))
        state.table_of(seat).discard += (*under, old)


def _drop_power(state: GameState, bird: Bird) -> None:
    """A bird that has left the mat doesn't use the power that it still had coming."""
    state.stack[:] = [left for frame in state.stack if (left := frame.without(bird))]
    state.this_turn.waiting = tuple(each for each in state.this_turn.waiting if each[0].bird is not bird)


def note_catch_on_play(state: GameState, seat: int, model: Bird) -> None:
    """A predator that is played by tucking birds has succeeded."""
    if model.predator:
        trigger_pinks(state, seat, "predator_succeeds")


class OptionTaken(Frame):
    """It stands in for the white power of a bird that has used that power to be played."""

    seat: int
    bird: Bird
    model: Bird

    def run(self, state: GameState) -> None:
        step = play_option(self.model)
        if step and step.then:
            chain = tuple(dict.fromkeys((self.bird, self.model)))
            start_steps(
                state, commit(state, Activation(self.seat, "power", self.bird, chain, True)), step.then
            )
        elif state.powers_used is not None:
            state.powers_used.append(self.bird)
