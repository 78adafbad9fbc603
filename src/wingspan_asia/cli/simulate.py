"""`simulate`."""

import typer


def command(ctx: typer.Context) -> int:
    raise NotImplementedError
