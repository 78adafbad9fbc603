"""Every note on a card has its words, and a scenario that holds."""

from dataclasses import replace

import pytest
import yaml

from wingspan_asia.checker.note_scenarios import scenario_documents, scenario_of
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.content.loader import content_from_texts, load_content
from wingspan_asia.language import DATA_DIR, messages, speaking
from wingspan_asia.text.card_notes import NOTES_DIR, notes_of
from wingspan_asia.text.names import card_name
from wingspan_asia.text.powers import power_text
from wingspan_asia.text.rules import rule

CONTENT = load_content()
CARDS = {**CONTENT.birds, **CONTENT.bonus_cards}
NOTES = {note.id: note.as_played() for card in CARDS.values() for note in notes_of(card)}


@pytest.mark.parametrize("note", NOTES.values(), ids=NOTES)
def test_the_scenario_of_a_note_holds(note):
    scenario = scenario_of(CONTENT, note)
    assert scenario.title == note.question
    assert note.card in str(scenario_documents(note.scenario_file)[note.id].value)
    assert failures(run_scenario(scenario)) == []


def test_every_scenario_has_a_note():
    titles = [title for path in NOTES_DIR.glob("scenarios/*.yaml") for title in scenario_documents(path)]
    assert sorted(titles) == sorted(NOTES)


def test_every_note_is_for_cards_that_exist_and_has_no_words_left_over():
    entries = {}
    for path in NOTES_DIR.glob("*.yaml"):
        entries |= yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    for entry in entries.values():
        assert entry.keys() <= {"cards", "about", "verdict", "rule"}
        assert all(
            hasattr(CARDS[name], key) for name in entry["cards"] for key in entry.get("about", ["power"])
        )
    assert {key.partition(".")[0] for key in messages("en", "notes")} == entries.keys()


@pytest.mark.parametrize(("code", "yes", "no"), [("en", "Yes", "No"), ("nl", "Ja", "Nee")])
def test_an_answer_is_one_sentence_that_opens_with_its_verdict(code, yes, no):
    with speaking(code):
        for note in NOTES.values():
            assert note.question.endswith("?")
            assert note.answer.index(".") == len(note.answer) - 1
            assert {yes: "yes", no: "no"}.get(note.answer.partition(",")[0]) == note.verdict
            assert note.rule is None or rule(note.rule)


def test_birds_with_the_same_power_have_the_same_notes_on_it():
    notes_by_power = {}
    for bird in CONTENT.birds.values():
        ids = [note.id for note in notes_of(bird) if "power" in note.about]
        assert notes_by_power.setdefault(power_text(bird), ids) == ids, bird


def test_a_shared_note_names_the_card_that_it_is_read_on():
    koel, cuckoo = (notes_of(CARDS[name])[0] for name in ("Asian Koel", "Violet Cuckoo"))
    assert koel.id == cuckoo.id
    assert cuckoo.question == koel.question.replace("Asian Koel", "Violet Cuckoo") != koel.question
    with speaking("nl"):
        assert card_name("Violet Cuckoo") in cuckoo.question


def test_a_user_s_copy_of_the_birds_loses_only_the_notes_on_a_changed_power():
    text = (DATA_DIR / "birds.yaml").read_text(encoding="utf-8")
    own = content_from_texts({"birds.yaml": text.replace("over_limit: 3", "over_limit: 1")})
    changed = [name for name, bird in own.birds.items() if notes_of(bird) != notes_of(CARDS[name])]
    assert changed == ["Asian Koel"]
    assert notes_of(own.birds["Asian Koel"]) == ()


def test_a_note_goes_only_with_what_it_rests_on():
    def ids(name, /, **changes):
        return [note.id for note in notes_of(replace(CARDS[name], **changes))]

    assert ids("Spotted Sandpiper", points=4) == ["all-draw-order"]
    assert ids("Spotted Sandpiper", power=None) == ["sandpiper-points"]
    assert ids("Spotted Sandpiper", name="Dodo") == []
    assert ids("Forest Ranger", counts="birds") == []


def test_a_scenario_whose_birds_a_user_took_out_is_none():
    birds = {name: bird for name, bird in CONTENT.birds.items() if name != "Black Stork"}
    assert scenario_of(replace(CONTENT, birds=birds), NOTES["over-limit"]) is None
