"""`replay`: step through a saved game."""

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.parameters import argument
from wingspan_asia.cli.streams import need_terminal


@argument("save", "SAVE", "cli.help.replay")
def command(ctx: click.Context, save: str) -> int:
    from wingspan_asia.saves.store import read_game

    options.check_data(ctx)
    game = read_game(save)
    need_terminal()
    from wingspan_asia.tui.launch import run_replay

    return run_replay(game)
