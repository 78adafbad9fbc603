import pytest

from wingspan_asia.checker.examples import examples, search_examples
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.content.loader import load_content
from wingspan_asia.language import DATA_DIR, ENGLISH, messages, speaking

CONTENT = load_content()


def found(query):
    return [example.name for example in search_examples(CONTENT, query)]


@pytest.mark.parametrize("example", examples(CONTENT), ids=lambda example: example.name)
def test_the_example_holds_whatever_the_seed(example):
    result = run_scenario(example.scenario)
    assert failures(result) == []
    assert not result.used_chance
    assert example.scenario.title.endswith("?")
    assert example.answer
    assert example.topics


def test_every_file_is_an_example_with_its_words():
    files = {path.stem for path in (DATA_DIR / "examples").iterdir()}
    worded = {key.split(".")[1] for key in messages(ENGLISH, "examples") if key.startswith("case.")}
    assert files == worded == set(found(""))
    assert len(files) >= 25


@pytest.mark.parametrize("query", ["koel stork", "Indische koël ooievaar", "PINK storks", "roze ooievaar"])
def test_search_by_bird_or_topic_in_any_language(query):
    assert found(query) == ["flock-pink-asleep", "koel-full-stork"]


def test_a_card_that_only_fills_the_deck_finds_nothing():
    assert found("Ibisbill") == []


def test_an_example_speaks_the_language_of_the_moment():
    with speaking("nl"):
        (example,) = search_examples(CONTENT, "hoopoe")
        assert example.scenario.title.startswith("Steelt mijn hop")


def test_in_dutch_the_players_have_dutch_names_and_every_example_still_holds():
    with speaking("nl"):
        for example in examples(CONTENT):
            names = [seat.name for seat in example.scenario.start.seats]
            assert names[0] == "Wit"
            assert set(names) <= {"Wit", "Zwart", "Rood", "Groen", "Blauw", "Geel", "Paars", "Automa"}
            assert failures(run_scenario(example.scenario)) == []
    assert examples(CONTENT)[0].scenario.start.seats[0].name == "White"
