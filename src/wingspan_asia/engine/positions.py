"""Positions: the moments at which nothing is half done, which saves and scenario files describe."""

from collections.abc import Iterable
from functools import lru_cache

from wingspan_asia.content.records import Bird, Content
from wingspan_asia.content.steps import CopyPower, Lay, Migrate, walk
from wingspan_asia.content.terms import HABITATS, Color, Habitat
from wingspan_asia.engine.duet_map import PlaceDecision
from wingspan_asia.engine.playing import DiscountDecision, PayCardsDecision, PayFoodDecision
from wingspan_asia.engine.rounds import EndPowers
from wingspan_asia.engine.selectors import matches
from wingspan_asia.engine.setup import ask_what_to_keep
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import steps_of


def is_position(state: GameState) -> bool:
    """The set-up, a turn or a round's end is about to begin, or the game is over."""
    if state.phase == "setup":
        return not any(seat.hand or seat.bonus or any(seat.food.values()) for seat in state.seats)
    if state.phase == "round_end":
        untouched = sum(isinstance(frame, EndPowers) and frame.color == "teal" for frame in state.stack)
        return untouched == len(state.seats)
    return state.over or state.at_turn_start


def open_position(state: GameState) -> None:
    """Begin the set-up or the turn of a position that was just read. Call `settle` next."""
    if state.phase == "setup":
        ask_what_to_keep(state)
    elif state.over:
        state.mode.open_finished_game(state)
    else:
        state.mode.open_turn(state, state.turn)


@lru_cache(maxsize=4096)
def possible_habitats(content: Content, bird: Bird) -> tuple[Habitat, ...]:
    """Where a bird can be on a mat: in its own habitats, or in any if it can copy a power that moves it."""
    steps = list(walk(steps_of(bird)))
    copied: set[Color | None] = set()
    while colors := {step.color for step in steps if isinstance(step, CopyPower)} - copied:
        copied |= colors
        models = (model for model in content.birds.values() if model.color in colors and model is not bird)
        steps = [step for model in models for step in walk(steps_of(model))]
        if any(isinstance(step, Migrate) for step in steps):
            return HABITATS
    return bird.habitats


def most_eggs(bird: Bird, others: Iterable[Bird]) -> int:
    """The eggs that a bird can hold, with what the powers of other birds may lay over its limit."""
    steps = (step for other in others for step in walk(steps_of(other)) if isinstance(step, Lay))
    over = (step.over_limit for step in steps if bird.egg_limit and matches(bird, step.onto))
    return bird.egg_limit + max(over, default=0)


def tokens_to_place(state: GameState, seat: int) -> int:
    """How many birds of a seat are on the mat, but have yet to be paid for and place their first token."""
    unplaced = DiscountDecision | PayCardsDecision | PayFoodDecision | PlaceDecision
    frames = [frame for frame in state.stack if isinstance(frame, unplaced) and frame.seat == seat]
    return sum(not (isinstance(frame, PlaceDecision) and frame.second) for frame in frames)
