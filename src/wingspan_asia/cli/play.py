"""`play`: a new game at once."""

from contextlib import closing

import click

from wingspan_asia.bots.levels import LEVELS
from wingspan_asia.cli import options
from wingspan_asia.cli.options import choice
from wingspan_asia.cli.parameters import WholeNumber, flag, option
from wingspan_asia.cli.streams import need_terminal
from wingspan_asia.errors import WingspanError


@option("names", "NAMES")
@option("mode", "MODE", default="duet")
@option("sets", "SETS")
@option("scoring", "SCORING")
@option("hands", "HANDS")
@option("bot", "LEVEL")
@option("difficulty", "LEVEL")
@flag("automubon")
@flag("raoutoma")
@option("seed", "N", type=WholeNumber())
def command(
    ctx: click.Context,
    names: str | None,
    mode: str,
    sets: str | None,
    scoring: str | None,
    hands: str | None,
    bot: str | None,
    difficulty: str | None,
    automubon: bool,
    raoutoma: bool,
    seed: int | None,
) -> int:
    from wingspan_asia.play.game_record import HANDS
    from wingspan_asia.play.new_game import start_game
    from wingspan_asia.saves.preferences import load_preferences
    from wingspan_asia.saves.store import create_save

    settings = options.settings(mode, sets, scoring, difficulty, automubon, raoutoma)
    level = None if bot is None else choice("--bot", bot, LEVELS)
    if level and settings.mode == "solo":
        raise WingspanError("cli.play.bot_in_solo")
    shown = load_preferences().hands if hands is None else choice("--hands", hands, HANDS)
    players = None if names is None else names.split(",")
    game = start_game(options.content(ctx), settings, players, seed, level)
    game.hands = shown
    need_terminal()
    from wingspan_asia.tui.launch import run_game

    with closing(create_save(game)) as save_file:
        offers_lesson = seed is None
        return run_game(game, save_file, (), offers_lesson)
