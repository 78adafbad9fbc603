"""Small data files, and records in a form that can be compared."""

from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Annotated, Union, get_args, get_origin

import pytest

from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.errors import FileError
from wingspan_asia.language import DATA_DIR, speaking

FACTS = "points: 1, habitats: [forest], cost: [], nest: bowl, egg_limit: 1, wingspan: 9, beak: left"
SPARROW = """\
- name: Garden Sparrow
  points: 3
  habitats: [forest, grassland]
  cost: [seed, wild]
  nest: cavity
  egg_limit: 4
  wingspan: 24
  beak: left
"""


def built_in(name):
    return (DATA_DIR / name).read_text(encoding="utf-8")


def flock(n=12):
    """Plain birds to fill a deck with."""
    return "".join(f"- {{name: Bird {i}, {FACTS}}}\n" for i in range(n))


def sparrow(text):
    return content_from_texts({"birds.yaml": text + flock()}).birds["Garden Sparrow"]


def plain(value):
    """Records compare by identity."""
    if is_dataclass(value):
        kept = (field.name for field in fields(value) if field.name not in ("replaced", "source", "core"))
        return type(value), {name: plain(getattr(value, name)) for name in kept}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return type(value), value


def refusal(call, *args):
    """The English message of the error that the call raises, which must have a Dutch one too."""
    with pytest.raises(FileError) as caught:
        call(*args)
    with speaking("nl"):
        dutch = str(caught.value)
    with speaking("en"):
        assert str(caught.value) != dutch
        return str(caught.value)


def data_refusal(name, text):
    return refusal(content_from_texts, {name: text})


def parts(annotation):
    """An annotation's alternatives, without their bounds."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return parts(args[0])
    return [part for arg in args for part in parts(arg)] if origin in (Union, UnionType) else [annotation]
