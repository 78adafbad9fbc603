"""The Dutch keeps to the publisher's terms, and still understands the words that it once used."""

import re

import pytest

from tests.engine.tabletop import CONTENT
from wingspan_asia.language import DATA_DIR, messages
from wingspan_asia.position.names import vocabulary
from wingspan_asia.text.parse import parse_move

INSTEAD = {
    r"blokje": "actiesteen",
    r"startspeler(s?pion|s?steen|marker)": "startspelerfiche",
    r"scoreblad": "scoreblok",
    r"nesttype": "nestsoort",
    r"gelijkspel": "gelijke stand",
    r"\bbek(ken|je|veld|velden)?\b": "snavel",
    r"knager": "knaagdier",
    # Not "voer een vogel in" or "voert de stap uit".
    r"\b(vogel)?voer(en|t|fiches?)?\b(?![^.]*\b(in|uit)\b(?! (de|het|een|je)\b))": "voedsel",
    r"doelpunt": "punten voor rondedoelen",
    r"\b(gereset|resette|reset (de|het)\b)": "verversen",
    r"leefgebied": "leefomgeving",
}
# Birds' names, and words that may be typed but are never shown.
UNCHECKED = re.compile(r"(names|vocabulary|parse\.food)\.|.*\.(word\.|also\b)")


def test_no_text_has_another_word_for_one_of_the_publishers_terms():
    found = []
    for path in (DATA_DIR / "locales" / "nl").glob("*.yaml"):
        for name, message in messages("nl", path.stem).items():
            if not UNCHECKED.match(key := f"{path.stem}.{name}"):
                text = " ".join(message.values()) if isinstance(message, dict) else message
                text = re.sub(r"\{\w+\}", "", text).lower()
                found += [f"{key}: say {term}" for word, term in INSTEAD.items() if re.search(word, text)]
    assert found == []


@pytest.mark.parametrize(
    ("former", "present"),
    [
        ("pak knager", "pak knaagdier"),
        ("reset de vogelhouder", "ververs de vogelhouder"),
        ("reset het vogelhuisje", "ververs het vogelhuisje"),
        ("gooi het vogelhuisje opnieuw", "gooi de dobbelstenen opnieuw"),
        ("leg een ei van Roek af", "betaal een ei van Roek"),
        ("leg 1 zaad af", "lever 1 zaad in"),
    ],
)
def test_a_move_may_be_typed_as_in_the_first_release(former, present):
    assert parse_move(CONTENT, [], former) == parse_move(CONTENT, [], present)


def test_a_scenario_file_may_still_say_knager():
    assert vocabulary(CONTENT).foods.get("knager") == vocabulary(CONTENT).faces.get("knager") == "rodent"
