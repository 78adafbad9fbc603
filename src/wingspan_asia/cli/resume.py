"""`resume`: go on with a saved game."""

from contextlib import closing

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.parameters import argument
from wingspan_asia.cli.streams import need_terminal


@argument("save", "SAVE", "cli.help.resume", required=False)
def command(ctx: click.Context, save: str | None) -> int:
    from wingspan_asia.saves.store import open_save

    options.check_data(ctx)
    game, save_file, notices = open_save(save)
    with closing(save_file):
        need_terminal()
        from wingspan_asia.tui.launch import run_game

        return run_game(game, save_file, notices)
