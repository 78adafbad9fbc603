"""What a save file says about itself. Reading it needs no engine, so the menu opens quickly."""

import json
import math
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Final, NamedTuple

from wingspan_asia.content.settings import MODE_NAMES, ModeName
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.errors import WingspanError, printable

if TYPE_CHECKING:
    from pydantic_core import SchemaValidator

FORMAT: Final = "wingspan-asia save"
FORMAT_VERSION: Final = 2
ENDING: Final = b"]}"
MOST_MEGABYTES: Final = 50
MOST_BYTES: Final = MOST_MEGABYTES * 1_000_000
_MOST_HEADER_BYTES: Final = 20_000
_MOST_NAMES, _MOST_NAME_LENGTH = 7, 128


class NewerVersionError(WingspanError):
    """Its backup must not be opened in place of such a save, and nothing may overwrite it."""


class SaveSummary(NamedTuple):
    names: tuple[str, ...]
    mode: ModeName
    round: int
    over: bool
    tutorial: bool
    copy: bool = False


def read_data(path: Path) -> dict[str, Any]:
    """The whole file, known to be a save of a version that can be read."""
    with _opened(path) as file:
        return _parse(file.read(MOST_BYTES))


def read_summary(path: Path) -> SaveSummary:
    """Reads only the first line, unless the file is cut short or has been reformatted."""
    with _opened(path) as file:
        line = file.readline(_MOST_HEADER_BYTES).rstrip()
        file.seek(max(file.seek(0, os.SEEK_END) - 8, 0))
        whole = file.read().rstrip().endswith(b"\n" + ENDING)
    return _summary(_parse(line[:-1] + b"}") if whole and line.endswith(b"},") else read_data(path))


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise WingspanError("errors.file.folder")
        if not stat.S_ISREG(status.st_mode):  # reading a pipe or a device might never end
            raise WingspanError("saves.not_a_save")
        if status.st_size > MOST_BYTES:
            raise WingspanError("errors.limit.size", most=MOST_MEGABYTES)
        with path.open("rb") as file:
            yield file
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise WingspanError("errors.file.missing") from None
    except PermissionError:
        raise WingspanError("errors.file.forbidden") from None
    except OSError as error:
        raise WingspanError("errors.file.unreadable", reason=error.strerror) from None


def _parse(raw: bytes) -> dict[str, Any]:
    try:
        data = json.loads(raw, parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError):
        raise WingspanError("saves.not_json") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise WingspanError("saves.not_a_save")
    if _validated(data, "version") > FORMAT_VERSION:
        raise NewerVersionError("saves.newer")
    return data


def _finite(text: str) -> float:
    """Python reads NaN and infinity, but they are not JSON and couldn't be saved again."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _summary(data: dict[str, Any]) -> SaveSummary:
    summary = _validated(data, "summary")
    names = tuple(printable(name[:_MOST_NAME_LENGTH]) for name in summary["names"][:_MOST_NAMES])
    return SaveSummary(**{**summary, "names": names})


def _validated(data: dict[str, Any], key: str) -> Any:
    try:
        return _validators()[key].validate_python(data.get(key), strict=True)
    except ValueError:  # as pydantic's `ValidationError` is
        raise WingspanError("saves.damaged_at", place=key) from None


@cache
def _validators() -> dict[str, "SchemaValidator"]:
    """From pydantic's core, which imports in a tenth of pydantic's time."""
    from pydantic_core import SchemaValidator
    from pydantic_core import core_schema as schema

    summary = {
        "names": schema.typed_dict_field(schema.list_schema(schema.str_schema(), fail_fast=True)),
        "mode": schema.typed_dict_field(schema.literal_schema(list(MODE_NAMES))),
        "round": schema.typed_dict_field(schema.int_schema(ge=1, le=ROUNDS)),
        "over": schema.typed_dict_field(schema.bool_schema()),
        "tutorial": schema.typed_dict_field(schema.bool_schema()),
        "copy": schema.typed_dict_field(schema.bool_schema(), required=False),
    }
    return {
        "version": SchemaValidator(schema.int_schema(ge=1)),
        "summary": SchemaValidator(schema.typed_dict_schema(summary)),
    }
