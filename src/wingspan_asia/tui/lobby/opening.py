"""The way into a saved game, for the menus and the commands."""

from collections.abc import Sequence

from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.tui.common.seat_colors import use_seats
from wingspan_asia.tui.game.match import MatchScreen


def game_screen(game: GameRecord, save_file: SaveFile | None, notices: Sequence[str] = ()) -> MatchScreen:
    """The screen that goes on with a game, guided if it began as the quick start."""
    use_seats([seat.name for seat in game.state.seats], game.colors)
    if not game.tutorial:
        return MatchScreen(game, save_file, notices)
    from wingspan_asia.tui.learn.guided import GuidedScreen
    from wingspan_asia.tutorial.progress import resumed_guide

    return GuidedScreen(game, save_file, notices, resumed_guide(game))
