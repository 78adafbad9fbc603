"""`resume`: go on with a saved game."""

from contextlib import closing
from typing import Annotated

import typer

from wingspan_asia.cli import options
from wingspan_asia.cli.streams import need_terminal


def command(
    ctx: typer.Context,
    save: Annotated[str | None, typer.Argument(metavar="SAVE", help="cli.help.resume")] = None,
) -> int:
    from wingspan_asia.saves.store import open_slot

    options.check_data(ctx)
    game, slot, notices = open_slot(save)
    with closing(slot):
        need_terminal()
        from wingspan_asia.tui.launch import run_game

        return run_game(game, slot, notices)
