"""Opening the interface for a command. Each function returns the exit code."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.tui.app import WingspanApp
from wingspan_asia.tui.shutdown import run_to_the_end

# Each screen is imported when it is asked for, so that the menu doesn't wait for the engine.
if TYPE_CHECKING:
    from wingspan_asia.checker.draft import PositionDraft
    from wingspan_asia.checker.scenario import Scenario
    from wingspan_asia.content.records import Content
    from wingspan_asia.play.game_record import GameRecord
    from wingspan_asia.saves.save_file import SaveFile

INTERNAL_ERROR = 70  # the exit code, as in sysexits.h
# Keys are read and frames are written in threads, which would wait 5 ms for their turn at each step.
SWITCH_SECONDS = 0.0005


def run(load_content: Callable[[], Content], first: Callable[[], Screen[Any]]) -> int:
    # What has been imported stays, so the collector needn't look at it. Its pauses must now be short.
    gc.freeze()
    gc.set_threshold(50_000)
    sys.setswitchinterval(SWITCH_SECONDS)
    app = WingspanApp(load_content, first)
    run_to_the_end(app)
    for words in app.parting_words:
        print(printable(words), file=sys.stderr)
    if app.failure is None:
        return app.return_code or 0
    from wingspan_asia.saves.report import write_report

    hotseat = app.hotseat
    report = write_report(hotseat.game if hotseat else None, app.failure, hotseat and hotseat.attempted)
    key = "screen.crash.saved" if hotseat and hotseat.saved else "screen.crash.plain"
    print(printable(tr(key, report=report)), file=sys.stderr)
    return INTERNAL_ERROR


def run_menu(load_content: Callable[[], Content]) -> int:
    from wingspan_asia.tui.lobby.menu import MenuScreen

    return run(load_content, MenuScreen)


def run_game(
    game: GameRecord, save_file: SaveFile | None, notices: Sequence[str] = (), offers_lesson: bool = False
) -> int:
    from wingspan_asia.tui.lobby.opening import game_screen

    return run(lambda: game.state.content, lambda: game_screen(game, save_file, notices, offers_lesson))


def run_replay(game: GameRecord) -> int:
    from wingspan_asia.tui.game.replay import ReplayScreen

    return run(lambda: game.state.content, lambda: ReplayScreen(game))


def run_tutorial(content: Content) -> int:
    from wingspan_asia.tui.lobby.tutorial_menu import TutorialMenu

    return run(lambda: content, TutorialMenu)


def run_score(content: Content, wanted: PositionDraft | None = None) -> int:
    from wingspan_asia.tui.check.scoring import ScoringScreen

    return run(lambda: content, lambda: ScoringScreen(content, wanted))


def run_check(content: Content, scenarios: Sequence[Scenario] | None, limit: int | None = None) -> int:
    if not scenarios:
        from wingspan_asia.tui.check.ask import AskScreen

        return run(lambda: content, AskScreen)
    from wingspan_asia.tui.check.editor import EditorScreen
    from wingspan_asia.tui.check.stepper import Stepper

    return run(lambda: content, lambda: Stepper(scenarios, EditorScreen, limit=limit))
