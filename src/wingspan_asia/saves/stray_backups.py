"""The backup that stays behind under the old name when someone renames a save."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wingspan_asia.errors import WingspanError
from wingspan_asia.saves.header import read_data


class _DealAndMoves(NamedTuple):
    deal: str  # the first position, which holds the players and the seed
    moves: list[str]


def copies_among(backups: Iterable[Path], saves: Iterable[Path]) -> set[Path]:
    """The backups that hold the same game as one of the saves."""
    unmatched = {backup: game for backup in backups if (game := _deal_and_moves(backup))}
    copies = set()
    for save in saves:
        if unmatched and (game := _deal_and_moves(save)):
            copies |= {backup for backup, other in unmatched.items() if _same_game(other, game)}
            unmatched = {backup: other for backup, other in unmatched.items() if backup not in copies}
    return copies


def _deal_and_moves(path: Path) -> _DealAndMoves | None:
    with suppress(WingspanError, LookupError, TypeError, RecursionError):
        turns = read_data(path)["turns"]
        moves = [str(move["move"]) for turn in turns for move in turn["moves"]]
        return _DealAndMoves(json.dumps(turns[0]["position"], sort_keys=True), moves)
    return None


def _same_game(backup: _DealAndMoves, save: _DealAndMoves) -> bool:
    """The save has gone on from the backup, or moves were taken back. A fresh deal is a game of its own."""
    shared = min(len(backup.moves), len(save.moves))
    fresh = not save.moves and len(backup.moves) > 1
    return backup.deal == save.deal and backup.moves[:shared] == save.moves[:shared] and not fresh
