"""`replay`: step through a saved game."""

from typing import Annotated

import typer

from wingspan_asia.cli import options
from wingspan_asia.cli.streams import need_terminal


def command(
    ctx: typer.Context, save: Annotated[str, typer.Argument(metavar="SAVE", help="cli.help.replay")]
) -> int:
    from wingspan_asia.saves.store import read_game

    options.check_data(ctx)
    game = read_game(save)
    need_terminal()
    from wingspan_asia.tui.launch import run_replay

    return run_replay(game)
