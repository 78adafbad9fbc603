"""`wingspan-asia` with no command: the start menu."""

from functools import cache, partial

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.exit_codes import OK
from wingspan_asia.cli.streams import need_terminal


def command(ctx: click.Context) -> int:
    if ctx.invoked_subcommand:
        return OK
    load = cache(partial(options.content, ctx))
    if ctx.obj.data:
        load()  # the built-in cards can wait until the menu is up, but a user's may be faulty
    need_terminal()
    from wingspan_asia.tui.launch import run_menu

    return run_menu(load)
