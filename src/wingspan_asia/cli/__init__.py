"""The command line: one small module for each command."""

import sys


def main() -> None:
    from wingspan_asia.cli.app import run

    sys.exit(run())
