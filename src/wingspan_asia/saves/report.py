"""The report of an unexpected error: a save that `resume` opens, with the traceback and the move tried."""

import json
import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wingspan_asia.folders import home
from wingspan_asia.language import language
from wingspan_asia.saves.disk import SUFFIX
from wingspan_asia.version import VERSION

if TYPE_CHECKING:
    from wingspan_asia.play.game_record import GameRecord


def write_report(game: "GameRecord | None", error: BaseException, attempted_move: object = None) -> Path:
    """Never raises. If neither the home folder nor the temporary one takes it, gives the null device."""
    report = {
        "program": VERSION,
        "python": platform.python_version(),
        "system": platform.platform(),
        "language": language(),
        "move": None if attempted_move is None else str(attempted_move),
        "traceback": "".join(traceback.format_exception(error)).splitlines(),
    }
    data = _encoded(game, report)
    prefix = f"wingspan-asia-report-{datetime.now():%Y-%m-%d-%H%M}-"
    for folder in (home() / "reports", None):
        with suppress(OSError, ValueError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(suffix=SUFFIX, prefix=prefix, dir=folder, delete=False) as file:
                file.write(data)
            return Path(file.name)
    return Path(os.devnull)


def _encoded(game: "GameRecord | None", report: dict[str, Any]) -> bytes:
    if game:
        with suppress(Exception):  # the fault may lie in the game itself; the traceback is still wanted
            from wingspan_asia.saves.writing import SaveEncoder

            return SaveEncoder().encode(game, report=report)
    return json.dumps({"report": report}, indent=1).encode()
