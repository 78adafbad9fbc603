"""Keeping a cardboard game's table on disk while it is being typed in, and its result in the record."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, NaiveDatetime

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.score_pad import ScorePad
from wingspan_asia.content.records import Content
from wingspan_asia.errors import WingspanError
from wingspan_asia.folders import home
from wingspan_asia.position.data import read_position
from wingspan_asia.position.values import MOST_COUNT
from wingspan_asia.saves.disk import DAMAGED, beside, write_whole
from wingspan_asia.saves.scored_games import MOST_BYTES, result_path, write_result


class _Table(BaseModel):
    version: Literal[1]
    begun: NaiveDatetime
    position: dict[str, Any]
    goals: list[int]
    stand_ins: list[str]
    given: list[tuple[int, str, Annotated[int, Field(ge=0, le=MOST_COUNT)] | str]]


def _path() -> Path:
    return home() / "scoring.json"


def is_recorded(draft: PositionDraft) -> bool:
    try:
        return result_path(draft.begun).is_file()
    except OSError:
        return False


def keep(draft: PositionDraft) -> bool:
    """False if it can't be written. A result that is in the record follows the corrections."""
    table = _Table(
        version=1,
        begun=draft.begun,
        position=draft.position(),
        goals=sorted(draft.goals),
        stand_ins=draft.stand_ins,
        given=[(seat, key, value) for (seat, key), value in draft.given.items()],
    )
    try:
        home().mkdir(parents=True, exist_ok=True)
        write_whole(_path(), table.model_dump_json().encode() + b"\n")
        if is_recorded(draft):
            write_result(draft.begun, ScorePad(draft).result())
    except OSError:
        return False
    return True


def kept_table(content: Content) -> PositionDraft | None:
    """The one typed in last. A file that can't be used is set aside, and raises a `WingspanError`."""
    try:
        with _path().open("rb") as file:
            table = _Table.model_validate_json(file.read(MOST_BYTES))
        if not read_position(content, table.position).over:
            raise ValueError("not a finished game")
        given = {(seat, key): value for seat, key, value in table.given}
        draft = PositionDraft(
            content, table.position, 0, table.stand_ins, frozenset(table.goals), given, table.begun
        )
        draft.state()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, LookupError, AttributeError, TypeError, WingspanError):
        aside = beside(_path(), f".{datetime.now():%Y-%m-%d-%H%M%S}{DAMAGED}")
        with suppress(OSError):
            _path().replace(aside)
        raise WingspanError("scoring.damaged", file=aside.name) from None
    return draft
