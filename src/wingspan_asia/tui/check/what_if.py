"""Trying moves on a copy of a live game, as one seat sees it."""

from typing import Final

from wingspan_asia.checker.scenario import scenario_at
from wingspan_asia.engine import GameState, sample
from wingspan_asia.play.scene import ALL_ROUNDS
from wingspan_asia.tui.check.editor import EditorScreen
from wingspan_asia.tui.check.stepper import Stepper

INVENTING_SEED: Final = 0x5EED_1F_1F_1F_1F  # the same for every game, so that it tells nothing about one


def what_if(seen: GameState) -> Stepper:
    """It gets only a view, so there is no hidden card or coming roll that it could show."""
    return Stepper(
        [scenario_at(sample(seen, INVENTING_SEED))], EditorScreen, goals=ALL_ROUNDS, is_what_if=True
    )
