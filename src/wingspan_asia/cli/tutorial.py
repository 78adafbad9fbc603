"""`tutorial`: the quick start and the lessons."""

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.streams import need_terminal


def command(ctx: click.Context) -> int:
    from wingspan_asia.tutorial.script import load_script

    content = options.content(ctx)
    load_script(content)  # a mistake in it gets one line here, as in any other data file
    need_terminal()
    from wingspan_asia.tui.launch import run_tutorial

    return run_tutorial(content)
