"""The way into a game, for the menus and the commands."""

from collections.abc import Callable, Sequence
from functools import partial

from wingspan_asia.content.records import Content
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.game.match import MatchScreen


def game_screen(
    game: GameRecord, save_file: SaveFile | None, notices: Sequence[str] = (), offers_lesson: bool = False
) -> MatchScreen:
    """The screen that goes on with a game, guided if it began as the quick start."""
    lesson = opening_lesson(game.state.content)
    if not game.tutorial:
        return MatchScreen(game, save_file, notices, lesson if offers_lesson else None)
    from wingspan_asia.tui.learn.guided import GuidedScreen
    from wingspan_asia.tutorial.progress import resumed_guide

    return GuidedScreen(game, save_file, notices, resumed_guide(game), lesson=lesson)


def opening_lesson(content: Content) -> Callable[[], Page[None]] | None:
    """A user's own script may lack it, and their own cards may not fit it."""
    return None if content.replaced else partial(_opening_lesson_screen, content)


def _opening_lesson_screen(content: Content) -> Page[None]:
    from wingspan_asia.tui.learn.guided import GuidedScreen
    from wingspan_asia.tutorial.progress import start_guided
    from wingspan_asia.tutorial.script import load_script

    guide = next(lesson for lesson in load_script(content).lessons if lesson.id == "opening").guide()
    return GuidedScreen(start_guided(guide, content), None, guide=guide, is_lesson=True)
