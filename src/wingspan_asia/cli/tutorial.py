"""`tutorial`: the quick start and the lessons."""

import typer

from wingspan_asia.cli import options
from wingspan_asia.cli.streams import need_terminal


def command(ctx: typer.Context) -> int:
    content = options.content(ctx)
    need_terminal()
    from wingspan_asia.tui.launch import run_tutorial

    return run_tutorial(content)
