"""Reading the options that several commands share. A bad value raises a `WingspanError`."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from wingspan_asia.cli import streams
from wingspan_asia.content.names import Names, excerpt
from wingspan_asia.content.terms import CARD_SETS, CardSet
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing

if TYPE_CHECKING:
    from wingspan_asia.content.records import Content
    from wingspan_asia.content.settings import Settings

Word = TypeVar("Word", bound=str)


@dataclass(frozen=True, slots=True)
class GlobalOptions:
    """The options that every command takes, kept in `ctx.obj`."""

    data: Path | None


def content(ctx: click.Context) -> "Content":
    """The cards and boards, with those of `--data` in their place."""
    from wingspan_asia.content.files import FILE_NAMES
    from wingspan_asia.content.loader import load_content

    loaded = load_content(ctx.obj.data)
    if ctx.obj.data and not loaded.replaced:
        streams.note("errors.data.no_files", folder=ctx.obj.data, files=listing(FILE_NAMES, "or"))
    return loaded


def check_data(ctx: click.Context) -> None:
    """For commands that load the content later or never: a bad `--data` is still reported at once."""
    if ctx.obj.data:
        content(ctx)


def refusal(key: str, typed: str, known: Iterable[str]) -> WingspanError:
    return Names.of(known).refusal(typed, key)


def choice(option: str, typed: str, words: Iterable[Word]) -> Word:
    """One of the words, in any letter case and with a hyphen for an underscore."""
    spellings = {word.replace("_", "-"): word for word in words}
    if (found := Names(spellings).get(typed)) is None:
        options = listing(list(spellings), "or")
        raise WingspanError("cli.usage.choice", option=option, text=excerpt(typed), options=options)
    return found


def card_sets(typed: str) -> tuple[CardSet, ...]:
    return tuple(choice("--sets", word, CARD_SETS) for word in typed.split(","))


def settings(
    mode: str, sets: str | None, scoring: str | None, difficulty: str | None, automubon: bool, raoutoma: bool
) -> "Settings":
    from wingspan_asia.content.settings import DIFFICULTIES, MODE_NAMES, SCORINGS
    from wingspan_asia.play.new_game import settings_for

    return settings_for(
        choice("--mode", mode, MODE_NAMES),
        None if sets is None else card_sets(sets),
        None if scoring is None else choice("--scoring", scoring, SCORINGS),
        None if difficulty is None else choice("--difficulty", difficulty, DIFFICULTIES),
        automubon,
        raoutoma,
    )
