"""`score`: the score sheet of a game that was played on cardboard."""

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.streams import need_terminal


def command(ctx: click.Context) -> int:
    content = options.content(ctx)
    need_terminal()
    from wingspan_asia.tui.launch import run_score

    return run_score(content)
