"""Reads a data file that ships with the game. The YAML reader and pydantic are imported only if needed."""

from functools import partial
from typing import Any, TypeVar

from wingspan_asia.content.cache import cached
from wingspan_asia.content.decoding import read_text
from wingspan_asia.language import DATA_DIR

T = TypeVar("T")


def load_built_in(name: str, record: type[T]) -> T:
    """The file as that record, through a cache file of its own."""
    validate = partial(validate_built_in, name, record)
    return cached([DATA_DIR / name], validate, record, name.replace(".yaml", ".pickle"))


def validate_built_in(name: str, schema: Any) -> Any:
    from wingspan_asia.content.reader import collector_paused, only_document

    with collector_paused():
        from wingspan_asia.content.schema import read_records

        return read_records(schema, only_document(read_text(DATA_DIR / name), name))
