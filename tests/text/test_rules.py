import re
import runpy
from pathlib import Path
from typing import get_args

import pytest

from wingspan_asia.engine.ids import RuleId
from wingspan_asia.language import speaking
from wingspan_asia.text.rules import rule, search_rules, sections

DOCS = Path(__file__).parents[2] / "docs"


def every_rule():
    return [each for section in sections() for each in section.rules]


def test_a_rule_has_one_number_in_every_language():
    assert (rule("play-eggs").number, rule("play-eggs").title) == ("2.2", "The egg cost")
    with speaking("nl"):
        assert (rule("play-eggs").number, rule("play-eggs").title) == ("2.2", "De kosten in eieren")


def test_every_rule_that_the_engine_cites_exists():
    assert set(get_args(RuleId)) <= {each.id for each in every_rule()}


def test_no_id_is_used_in_two_sections():
    assert [rule(each.id) for each in every_rule()] == every_rule()


def test_the_house_readings_have_sections_of_their_own():
    readings = [each for section in sections() if section.id.endswith("house") for each in section.rules]
    assert [each for each in every_rule() if each.house] == readings


def test_a_translation_gives_the_same_figures(each_language):
    with speaking("en"):
        english = {each.id: sorted(re.findall(r"\d+", each.text)) for each in every_rule()}
    assert {each.id: sorted(re.findall(r"\d+", each.text)) for each in every_rule()} == english


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("reset", "reset"),
        ("TWO one", "two-for-one"),
        ("bee eater", "bee-eater"),
        ("4.4", "reset"),
        ("2", "play-habitat"),
    ],
)
def test_search_puts_titles_first(query, first):
    assert search_rules(query)[0].id == first


def test_search_reads_the_language_shown():
    with speaking("nl"):
        assert search_rules("kopieren")[0].id == "copy"
    assert search_rules("kopieren") == []


def test_an_empty_search_finds_every_rule():
    assert search_rules(" ") == every_rule()


def test_the_manual_is_current():
    page = runpy.run_path(str(DOCS / "make_rules.py"))["page"]()
    assert (DOCS / "rules.md").read_text(encoding="utf-8") == page, "run python docs/make_rules.py"


def test_the_manuals_links_to_rules_hold():
    headings = re.findall(r"^#+ (.*)", (DOCS / "rules.md").read_text(encoding="utf-8"), re.MULTILINE)
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    pages = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    assert set(re.findall(r"rules\.md#([\w-]+)", pages)) - anchors == set()
