"""docs/data.md stays true."""

import re
from dataclasses import is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

from tests.content.samples import data_refusal, flock, plain, sparrow
from wingspan_asia.content.files import DataFiles, ExpansionFile
from wingspan_asia.content.steps import VERBS, BirdSelector, Lay, Pay

MANUAL = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")
BLOCKS = dict(reversed(re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL)))  # the first of each kind


def test_the_example_bird_loads():
    step = Pay(what="food", food=("seed",), then=(Lay(n=2, onto=BirdSelector(which="this")),))
    assert plain(sparrow(BLOCKS["yaml"]).power.do) == plain((step,))


def test_the_example_error_is_the_real_one():
    assert (
        data_refusal("birds.yaml", BLOCKS["yaml"].replace("cavity", "cavty") + flock())
        == BLOCKS["text"].strip()
    )


def test_every_verb_has_a_row_with_all_its_keys():
    rows = dict(
        re.findall(r"^\| `(\w+)` \|(.*)", MANUAL.partition("### Verbs")[2], re.MULTILINE)[: len(VERBS)]
    )
    assert rows.keys() == VERBS.keys()
    for verb, record in VERBS.items():
        assert [key for key in get_type_hints(record) if key != "then" and f"`{key}`" not in rows[verb]] == []


def test_every_key_of_every_file_is_named():
    annotations, records = [*get_type_hints(DataFiles).values(), ExpansionFile, *VERBS.values()], set()
    for annotation in annotations:
        annotations += get_args(annotation)
        if is_dataclass(annotation) and annotation not in records:
            records.add(annotation)
            annotations += get_type_hints(annotation).values()
    assert [key for record in records for key in get_type_hints(record) if f"`{key}`" not in MANUAL] == []
