import pytest

import wingspan_asia as wa
from wingspan_asia.language import language

SCENARIOS = """
title: First
players:
  Ada: {hand: [Zebra Dove], food: {seed: 1}}
  Bo: {}
steps:
  - refuse: play Zebra Dove in wetland
can:
  - {Ada.score.birds: ">= 1"}
---
title: Second
players: {Ada: {}, Bo: {}}
steps:
  - expect: {Ada.food.fish: 3}
"""


def test_scenarios_are_checked_from_text_and_from_a_file(tmp_path):
    first, second = wa.check(SCENARIOS)
    assert (first.title, first.ok, first.failures) == ("First", True, ())
    assert (first.steps[0].ok, first.steps[0].rule) == (True, "play-habitat")
    assert (first.claims[0].verdict, first.claims[0].line[0]) == ("holds", "play Zebra Dove in grassland")
    assert (second.ok, len(second.failures), second.steps[0].reason) == (False, 1, None)
    path = tmp_path / "ours.yaml"
    path.write_text(SCENARIOS)
    for given in (path, str(path)):
        assert [(each.file, each.claims) for each in wa.check(given)] == [
            (str(path), first.claims),
            (str(path), ()),
        ]


def test_a_shipped_situation_is_found_by_its_name():
    (result,) = wa.check("koel-full-stork")
    assert result.ok
    with pytest.raises(wa.WingspanError, match="koel-full-stork"):
        wa.check("koel-ful-stork")


def test_a_search_that_reaches_its_limit_is_undecided():
    assert wa.check(SCENARIOS, limit=1)[0].claims[0].verdict == "undecided"
    with pytest.raises(wa.WingspanError, match="1 or more"):
        wa.check(SCENARIOS, limit=0)


def test_a_mistake_names_its_line():
    with pytest.raises(wa.WingspanError, match=r"4.*Zebra Dove"):
        wa.check(SCENARIOS.replace("[Zebra Dove]", "[Zebra Dvoe]"))


def test_a_question_is_answered_in_the_language_asked_for():
    english, dutch = (wa.ask("does Smew count for Anatomist", language=code)[0] for code in ("en", "nl"))
    assert (english.kind, english.card, english.verdict) == ("computed", "Smew", "no")
    assert (dutch.card, dutch.verdict) == ("Smew", "no")
    assert "Nonnetje" in dutch.question
    assert language() == "en"


def test_a_question_may_get_no_answer_or_be_too_long():
    assert wa.ask("") == wa.ask("what is the capital of France") == ()
    with pytest.raises(wa.WingspanError, match="400"):
        wa.ask("eggs " * 100)
