"""Every note on a card has its words, and a scenario that holds."""

from dataclasses import replace
from functools import cache

import pytest
import yaml

from wingspan_asia.checker.note_scenarios import scenario_documents, scenario_of
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.content.loader import content_from_texts, load_content
from wingspan_asia.language import DATA_DIR, messages, speaking
from wingspan_asia.text import card_notes
from wingspan_asia.text.card_notes import NOTES_DIR, notes_of
from wingspan_asia.text.names import card_name
from wingspan_asia.text.powers import power_text
from wingspan_asia.text.rules import rule

CONTENT = load_content()
ALL_SETS = CONTENT.with_all_sets()
CARDS = {**ALL_SETS.birds, **ALL_SETS.bonus_cards}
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


@pytest.mark.parametrize("path", sorted(NOTES_DIR.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_note_reaches_its_cards(path):
    for note_id, entry in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items():
        assert entry.keys() <= {"cards", "about", "verdict", "rule"} or entry.keys() == {"also_for"}
        for name in entry.get("cards") or entry["also_for"]:
            assert [note.id for note in notes_of(CARDS[name])].count(note_id) == 1, (name, note_id)
            assert all(hasattr(CARDS[name], key) for key in NOTES[note_id].about), (name, note_id)


def test_no_words_are_left_over():
    areas = [path.stem for path in DATA_DIR.glob("locales/en/notes*.yaml")]
    worded = {(area, key.partition(".")[0]) for area in areas for key in messages("en", area)}
    assert worded == {(note.area, note.id) for note in NOTES.values()}


def test_a_card_of_asia_or_the_base_game_needs_no_file_of_an_expansion(monkeypatch):
    read, entries = [], card_notes._entries
    monkeypatch.setattr(card_notes, "_entries", lambda path: read.append(path.stem) or entries(path))
    monkeypatch.setattr(card_notes, "_notes_by_card", cache(card_notes._notes_by_card.__wrapped__))
    cards = [*CONTENT.birds.values(), *CONTENT.bonus_cards.values()]
    assert {note.area for card in cards for note in notes_of.__wrapped__(card)} == {"notes"}
    assert read == ["asia", "base", "bonus_cards"]


@pytest.mark.parametrize(("code", "yes", "no"), [("en", "Yes", "No"), ("nl", "Ja", "Nee")])
def test_an_answer_is_one_sentence_that_opens_with_its_verdict(code, yes, no):
    with speaking(code):
        for note in NOTES.values():
            assert note.question.endswith("?")
            assert note.answer.index(".") == len(note.answer) - 1
            assert {yes: "yes", no: "no"}.get(note.answer.partition(",")[0]) == note.verdict
            assert note.rule is None or rule(note.rule)


@pytest.mark.parametrize("sets", [("asia", "base"), ("europe",), ("oceania",)], ids="+".join)
def test_birds_with_the_same_power_have_the_same_notes_on_it(sets):
    notes_by_power = {}
    for bird in (bird for bird in ALL_SETS.birds.values() if bird.set in sets):
        ids = [note.id for note in notes_of(bird) if note.about == ("power",)]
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
