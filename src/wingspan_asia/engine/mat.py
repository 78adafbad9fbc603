"""Changes to a player's mat and supply that several rules share."""

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import ANY_BIRD, Birds
from wingspan_asia.content.terms import COLUMNS, Food, Habitat, Trigger
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.state import GameState, Seat


def why_not_in_row(seat: Seat, bird: Bird, habitat: Habitat) -> Reason | None:
    if habitat not in bird.habitats:
        return because("wrong-habitat", bird=bird.name, habitat=habitat, habitats=bird.habitats)
    return why_no_slot(seat, habitat)


def why_no_slot(seat: Seat, habitat: Habitat) -> Reason | None:
    return because("row-full", habitat=habitat) if len(seat.rows[habitat]) >= COLUMNS else None


def why_not_in_hand(seat: Seat, card: Bird) -> Reason | None:
    return None if card in seat.hand else because("not-in-hand", bird=card.name)


def why_no_egg(seat: Seat, bird: Bird) -> Reason | None:
    if bird not in seat.eggs:
        return because("not-on-mat", bird=bird.name)
    return None if seat.eggs[bird] else because("no-egg", bird=bird.name)


def put_bird(seat: Seat, bird: Bird, habitat: Habitat) -> None:
    seat.rows[habitat] += (bird,)
    seat.eggs.setdefault(bird, 0)


def wake_pinks(state: GameState, seat: int, trigger: Trigger) -> None:
    """Note that pink powers may answer, once the running gain or power is done."""
    if state.phase == "turn" and seat == state.turn and trigger not in state.ledger.triggers:
        state.ledger.triggers += (trigger,)


def gain_food(state: GameState, seat: int, food: Food, source: str) -> None:
    state.seats[seat].food[food] += 1
    state.emit("gain", seat, food=food, source=source)


def cache_food(state: GameState, seat: int, food: Food, bird: Bird, source: str) -> None:
    cached = state.seats[seat].cached
    cached[bird] = (*cached.get(bird, ()), food)
    state.emit("cache", seat, food=food, bird=bird, source=source)


def uncache_food(seat: Seat, food: Food, bird: Bird) -> None:
    foods = list(seat.cached.pop(bird))
    foods.remove(food)
    if foods:
        seat.cached[bird] = tuple(foods)


def tuck_card(state: GameState, seat: int, card: Bird, bird: Bird, source: str) -> None:
    tucked = state.seats[seat].tucked
    tucked[bird] = (*tucked.get(bird, ()), card)
    seen_by = {"deck": (), "hand": (seat,), "drawn": (seat,)}.get(source)
    state.emit("tuck", seat, seen_by, card=card, bird=bird, source=source)


def discard_card(state: GameState, seat: int, card: Bird, owed: bool | None = None) -> None:
    state.seats[seat].hand.remove(card)
    state.table_of(seat).discard.append(card)
    state.emit("discard", seat, cards=(card,), owed=owed)


def discard_egg(state: GameState, seat: int, bird: Bird) -> None:
    state.seats[seat].eggs[bird] -= 1
    state.emit("discard_egg", seat, bird=bird)


def discard_food(state: GameState, seat: int, food: Food) -> None:
    state.seats[seat].food[food] -= 1
    state.emit("discard_food", seat, food=food)


def why_unfit(seat: Seat, bird: Bird, among: Birds, this: Bird) -> Reason | None:
    """The reason why a power can't mean this bird."""
    if bird not in seat.eggs:
        return because("not-on-mat", bird=bird.name)
    if among is ANY_BIRD or bird in select(seat, among, this):
        return None
    return because("bird-unfit", bird=bird.name)
