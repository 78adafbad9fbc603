"""Checks and changes to a player's mat and supply that several rules share."""

from typing import Literal

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Pay, Step
from wingspan_asia.content.terms import HABITATS, ROW_ACTION, Food, Habitat
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.pink import trigger_pinks
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.row import Row
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.spending import spend_food
from wingspan_asia.engine.state import GameState


def why_wrong_habitat(bird: Bird, habitat: Habitat) -> Reason | None:
    return None if habitat in bird.habitats else reasons.WrongHabitat(bird, habitat, bird.habitats)


def why_not_in_row(row: Row, bird: Bird) -> Reason | None:
    return why_wrong_habitat(bird, row.habitat) or why_no_slot(row)


def why_no_slot(row: Row) -> Reason | None:
    return reasons.RowFull(row.habitat) if row.is_full else None


def why_not_in_hand(seat: Seat, card: Bird) -> Reason | None:
    return None if card in seat.hand else reasons.NotInHand(card)


def why_no_egg(seat: Seat, bird: Bird) -> Reason | None:
    if bird not in seat.eggs:
        return reasons.NotOnMat(bird)
    return None if seat.eggs[bird] else reasons.NoEgg(bird)


def why_no_food(seat: Seat, food: Food) -> Reason | None:
    if seat.food.get(food):
        return None
    return reasons.OnlyNectar(food) if seat.food.get("nectar") else reasons.NoFood(food)


def why_nothing_to_spend(seat: Seat, food: Food) -> Reason | None:
    return None if seat.cache_to_spend(food) else why_no_food(seat, food)


def gain_food(state: GameState, seat: int, food: Food, source: Literal["supply", "feeder"]) -> None:
    state.seats[seat].food[food] += 1
    if state.log is not None:
        state.emit(events.FoodGained(seat, food, source))
    note_gain(state, seat, food)


def note_gain(state: GameState, seat: int, food: Food) -> None:
    if food == "nectar":
        trigger_pinks(state, seat, "gains_nectar")
    if seat == state.turn and food not in state.this_turn.gained:
        state.this_turn.gained |= {food}


def cache_food(state: GameState, seat: int, food: Food, bird: Bird, source: events.CacheSource) -> None:
    player = state.seats[seat]
    player.cached[bird] = (*player.cached.get(bird, ()), food)
    if source == "own":
        player.food[food] -= 1
    else:
        note_gain(state, seat, food)
    state.emit(events.FoodCached(seat, food, bird, source))


def tuck_card(state: GameState, seat: int, card: Bird, bird: Bird, source: events.TuckSource) -> None:
    tucked = state.seats[seat].tucked
    tucked[bird] = (*tucked.get(bird, ()), card)
    if state.log is not None:
        seen_by = {"deck": (), "hand": (seat,), "drawn": (seat,)}.get(source)
        state.emit(events.CardTucked(seat, card, bird, source, seen_by=seen_by))
    trigger_pinks(state, seat, "tucks")


def discard_card(state: GameState, seat: int, card: Bird, owed: bool = False) -> None:
    state.seats[seat].give_up(card, face_up=True)
    state.table_of(seat).discard.append(card)
    if state.log is not None:
        state.emit(events.CardsDiscarded(seat, (card,), owed))


def discard_egg(state: GameState, seat: int, bird: Bird) -> None:
    state.seats[seat].eggs[bird] -= 1
    if state.log is not None:
        state.emit(events.EggDiscarded(seat, bird))


def discard_food(state: GameState, activation: Activation, food: Food, step: Step) -> None:
    """Pay a food for a trade or a power. Nectar then counts as spent."""
    habitat = row_for_nectar(state, activation, step)
    if state.log is not None:
        state.emit(events.FoodDiscarded(activation.seat, food, habitat if food == "nectar" else None))
    spend_food(state, activation.seat, (food,), habitat)


def row_for_nectar(state: GameState, activation: Activation, step: Step | None) -> Habitat:
    """The row that the step names, or else its bird's on whichever mat, or else that of the action."""
    if isinstance(step, Pay) and step.spent_in:
        return step.spent_in
    bird = activation.bird
    for seat in state.seats:
        if bird in seat.eggs:
            return seat.row_of(bird).habitat
    activated = [habitat for habitat, action in ROW_ACTION.items() if action == state.this_turn.action]
    return (*activated, *bird.habitats, *HABITATS)[0]
