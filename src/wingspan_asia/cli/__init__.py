"""The command line: one small module for each command."""

import gc
import os
import sys


def main() -> None:
    # Imports and searches make many objects and few cycles; at its default the collector slows both.
    gc.set_threshold(200_000)
    # Pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from wingspan_asia.cli.app import run

    sys.exit(run())
