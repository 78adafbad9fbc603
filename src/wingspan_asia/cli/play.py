"""`play`: a new game at once."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wingspan_asia.cli import options
from wingspan_asia.cli.options import choice
from wingspan_asia.cli.streams import need_terminal
from wingspan_asia.errors import WingspanError

if TYPE_CHECKING:
    from wingspan_asia.engine.settings import Settings


def _option(name: str, metavar: str | None = None) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=f"cli.help.{name}")


def command(
    ctx: typer.Context,
    names: Annotated[str | None, _option("names", "NAMES")] = None,
    mode: Annotated[str, _option("mode", "MODE")] = "duet",
    sets: Annotated[str | None, _option("sets", "SETS")] = None,
    scoring: Annotated[str | None, _option("scoring", "SCORING")] = None,
    hands: Annotated[str | None, _option("hands", "HANDS")] = None,
    bot: Annotated[str | None, _option("bot", "LEVEL")] = None,
    difficulty: Annotated[str | None, _option("difficulty", "LEVEL")] = None,
    automubon: Annotated[bool, _option("automubon")] = False,
    seed: Annotated[int | None, _option("seed", "N")] = None,
) -> int:
    from wingspan_asia.saves.game import BOT_LEVELS, HANDS
    from wingspan_asia.saves.preferences import load_preferences
    from wingspan_asia.saves.starting import start_game
    from wingspan_asia.saves.store import new_slot

    settings = _settings(mode, sets, scoring, difficulty, automubon)
    level = None if bot is None else choice("--bot", bot, BOT_LEVELS)
    if level and settings.mode == "solo":
        raise WingspanError("cli.play.bot_in_solo")
    shown = load_preferences().hands if hands is None else choice("--hands", hands, HANDS)
    players = None if names is None else names.split(",")
    game = start_game(options.content(ctx), settings, players, seed, level)
    game.hands = shown
    need_terminal()
    from wingspan_asia.tui.launch import run_game

    with closing(new_slot(game)) as slot:
        return run_game(game, slot)


def _settings(
    mode: str, sets: str | None, scoring: str | None, difficulty: str | None, automubon: bool
) -> "Settings":
    from wingspan_asia.engine.settings import DIFFICULTIES, MODE_NAMES, SCORINGS
    from wingspan_asia.saves.starting import settings_for

    mode = choice("--mode", mode, MODE_NAMES)
    return settings_for(
        mode,
        options.card_sets(sets, mode),
        None if scoring is None else choice("--scoring", scoring, SCORINGS),
        None if difficulty is None else choice("--difficulty", difficulty, DIFFICULTIES),
        automubon,
    )
