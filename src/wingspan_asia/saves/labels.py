"""A saved game in a few words, for menus and lists."""

from wingspan_asia.errors import printable
from wingspan_asia.language import listing, tr
from wingspan_asia.saves.store import SaveInfo


def players_of(save: SaveInfo) -> str:
    return printable(save.path.stem) if save.problem else listing(save.names)


def progress_of(save: SaveInfo) -> str:
    if save.problem:
        return tr("lobby.saves.unusable")
    return tr("lobby.saves.over") if save.over else tr("lobby.saves.in_round", round=save.round)


def date_of(save: SaveInfo) -> str:
    when = save.when
    return tr("lobby.saves.when", year=when.year, month=when.month, day=when.day, time=f"{when:%H:%M}")
