"""Declaring a command's options and arguments.

Every `help` is a catalogue key, since the language isn't known until the command line has been read.
"""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

Function = TypeVar("Function", bound=Callable[..., Any])


class WholeNumber(click.IntRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        if isinstance(value, str):
            value = re.sub(r"\.0+$", "", value)  # a script may well write 3 as 3.0
        return super().convert(value, param, ctx)


class Argument(click.Argument):
    def __init__(self, names: list[str], key: str, **details: Any) -> None:
        super().__init__(names, **details)
        self.key = key


def argument(name: str, metavar: str, key: str, **details: Any) -> Callable[[Function], Function]:
    return click.argument(name, cls=Argument, metavar=metavar, key=key, **details)


def option(name: str, metavar: str, area: str = "cli", **details: Any) -> Callable[[Function], Function]:
    return click.option(f"--{name}", metavar=metavar, **{"help": f"{area}.help.{name}", **details})


def flag(name: str, area: str = "cli") -> Callable[[Function], Function]:
    return click.option(f"--{name}", is_flag=True, help=f"{area}.help.{name}")


def json_flag(command: Function) -> Function:
    return click.option("--json", "as_json", is_flag=True, help="cli.help.json")(command)
