"""Every note on a card has its words, and a scenario that holds."""

import pytest

from wingspan_asia.checker.note_scenarios import scenario_documents, scenario_of
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.content.loader import load_content
from wingspan_asia.text.card_notes import NOTES_DIR, notes_of

CONTENT = load_content()
CARDS = {**CONTENT.birds, **CONTENT.bonus_cards}
NOTES = {note.id: note.as_played() for card in CARDS.values() for note in notes_of(card)}


@pytest.mark.parametrize("note", NOTES.values(), ids=NOTES)
def test_the_scenario_of_a_note_holds(note):
    scenario = scenario_of(CONTENT, note)
    assert scenario.title == note.question
    assert failures(run_scenario(scenario)) == []


def test_every_scenario_has_a_note():
    titles = [title for path in NOTES_DIR.glob("scenarios/*.yaml") for title in scenario_documents(path)]
    assert sorted(titles) == sorted(NOTES)
