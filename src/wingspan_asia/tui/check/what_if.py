"""Trying moves on a copy of a live game, as one seat sees it."""

from typing import Final

from rich.text import Text
from textual.screen import Screen

from wingspan_asia.checker.scenario import scenario_at
from wingspan_asia.engine import GameState, sample
from wingspan_asia.language import tr
from wingspan_asia.tui.check.editor import EditorScreen
from wingspan_asia.tui.check.stepper import Stepper
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.previews import ALL_ROUNDS

INVENTING_SEED: Final = 0x5EED_1F_1F_1F_1F  # the same for every game, so that it tells nothing about one


class WhatIf(Stepper):
    def intro(self) -> str:
        return tr("check.what_if.intro")

    def status(self) -> str:
        return tr("check.what_if.status")

    def outlook(self) -> list[Text]:
        reminder = text((tr("check.what_if.invented"), styles.muted()))
        return [*super().outlook(), *[reminder] * bool(self.hotseat.at)]


def what_if(seen: GameState) -> Screen[None]:
    """It gets only a view, so there is no hidden card or coming roll that it could show."""
    return WhatIf([scenario_at(sample(seen, INVENTING_SEED))], EditorScreen, goals=ALL_ROUNDS)
