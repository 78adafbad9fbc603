"""`play`: a new game at once."""

from contextlib import closing
from typing import Annotated, Any

import typer

from wingspan_asia.bots.levels import LEVELS
from wingspan_asia.cli import options
from wingspan_asia.cli.options import choice
from wingspan_asia.cli.streams import need_terminal
from wingspan_asia.errors import WingspanError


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
    from wingspan_asia.saves.game import HANDS
    from wingspan_asia.saves.preferences import load_preferences
    from wingspan_asia.saves.starting import start_game
    from wingspan_asia.saves.store import new_slot

    settings = options.settings(mode, sets, scoring, difficulty, automubon)
    level = None if bot is None else choice("--bot", bot, LEVELS)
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
