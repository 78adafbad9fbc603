"""Keeps the validated built-in data on disk, because importing pydantic would double the start-up time.

The file is a checksum and a pickle. The checksum covers the pickle and everything that it was made from, so a
stale file and a damaged one are both simply made again. Users' own files are never cached.
"""

import io
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import is_dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from wingspan_asia.content import records, steps
from wingspan_asia.content.files import DataFiles
from wingspan_asia.folders import cache_folder
from wingspan_asia.version import VERSION

T = TypeVar("T")

CACHE_FILE = "content.pickle"
BUILT_IN = Path(__file__).parents[1] / "_cache"  # hatch_build.py fills it
_MOST_BYTES = 20_000_000
_PROTOCOL = 5  # a wheel may be built with a newer Python than it runs on
_PACKAGE = __name__.rpartition(".")[0]

# Records compare by identity, so a default such as `ANY_BIRD` must come back as that very object.
_CONSTANTS = [
    value for module in (steps, records) for value in vars(module).values() if is_dataclass(type(value))
]
_CONSTANT_INDEXES = {id(value): index for index, value in enumerate(_CONSTANTS)}


def cached(data_files: Iterable[Path], build: Callable[[], T], kind: type[T], name: str) -> T:
    """What `build` makes of these files: from the cache `name` if that is up to date, and else into it."""
    try:
        key = _key([*data_files, *sorted(Path(__file__).parent.glob("*.py"))])
        if (data := _read(BUILT_IN / name, key, kind)) is not None:
            return data
        path = cache_folder() / name
    except (OSError, RuntimeError, ValueError):  # no home folder, or a file that `build` will report
        return build()
    if (data := _read(path, key, kind)) is None:
        data = build()
        _write(path, key, data)
    return data


def _key(sources: list[Path]) -> bytes:
    digests = (sha256(path.read_bytes()).digest() for path in sources)
    return b"".join([VERSION.encode(), *digests])


def _read(path: Path, key: bytes, kind: type[T]) -> T | None:
    with suppress(Exception):  # a pickle can fail in any way
        if path.is_file() and path.stat().st_size <= _MOST_BYTES:
            checksum, _, pickled = path.read_bytes().partition(b"\n")
            if checksum == _checksum(key, pickled):
                data = _Unpickler(io.BytesIO(pickled)).load()
                return data if isinstance(data, kind) else None
    return None


def _write(path: Path, key: bytes, data: object) -> None:
    buffer = io.BytesIO()
    _Pickler(buffer, _PROTOCOL).dump(data)
    pickled = buffer.getvalue()
    temporary = path.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError, ValueError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(_checksum(key, pickled) + b"\n" + pickled)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def _checksum(key: bytes, pickled: bytes) -> bytes:
    return sha256(key + pickled).hexdigest().encode()


class _Pickler(pickle.Pickler):
    def persistent_id(self, obj: Any) -> str | int | None:
        return obj if type(obj) is str else _CONSTANT_INDEXES.get(id(obj))


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, pid: str | int) -> Any:
        # The engine compares words such as "forest" all the time, which is quickest when they are interned.
        return sys.intern(pid) if isinstance(pid, str) else _CONSTANTS[pid]

    def find_class(self, module: str, name: str) -> Any:
        """Only records can be made, so a file that someone else wrote can't run code."""
        found = vars(sys.modules[module]).get(name) if module.startswith(f"{_PACKAGE}.") else None
        if found is DataFiles or is_dataclass(found):
            return found
        raise pickle.UnpicklingError(name)
