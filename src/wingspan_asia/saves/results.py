"""How the saved games ended. A save holds no result, so each finished one is opened and scored."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from wingspan_asia.errors import WingspanError
from wingspan_asia.play.head_to_head import GameResult, result_of
from wingspan_asia.saves.disk import Stamp, stamp
from wingspan_asia.saves.header import read_summary
from wingspan_asia.saves.store import SaveInfo, list_saves, read_game


def read_result(save: SaveInfo) -> GameResult | None:
    """`None` if the game isn't over, or can't be read to its end."""
    return _result(save.path, stamp(save.path)) if save.over else None


@lru_cache(maxsize=2048)
def _result(path: Path, _stamp: Stamp | None) -> GameResult | None:
    try:
        game = read_game(path)
    except WingspanError:
        return None
    return result_of(game) if game.state.over else None


def all_results() -> tuple[list[GameResult], int]:
    """Of the finished games that aren't copies, the earliest first; and how many saves are damaged."""
    from wingspan_asia.saves.scored_games import scored_results  # late: the list of saves doesn't need it

    results, damaged = scored_results()
    for save in sorted(list_saves(), key=lambda save: save.when):
        if save.copy:  # its players knew how the original went
            continue
        if result := read_result(save):
            results.append((_started(save), result))
        else:
            damaged += save.over or not _has_summary(save.path)
    return [result for _, result in sorted(results, key=lambda pair: pair[0])], damaged


def _has_summary(path: Path) -> bool:
    """A finished game whose file is damaged is listed by its backup, which may be a move short of the end."""
    try:
        read_summary(path)
    except WingspanError:
        return False
    return True


def _started(save: SaveInfo) -> datetime:
    """By the file's name if possible, since copying a save or opening it again changes the file's time."""
    with suppress(ValueError):
        return datetime.strptime(save.path.name[:15], "%Y-%m-%d-%H%M")
    return save.when
