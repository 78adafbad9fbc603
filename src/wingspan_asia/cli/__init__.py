"""The command line: one small module for each command."""

import gc
import sys


def main() -> None:
    # Imports and searches make many objects and few cycles; at its default the collector slows both.
    gc.set_threshold(50_000)
    from wingspan_asia.cli.app import run

    sys.exit(run())
