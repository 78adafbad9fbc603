from dataclasses import fields

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, lay_out, make
from wingspan_asia import engine
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import why_no_game
from wingspan_asia.engine.reasons import REASON_TYPES, NestFull
from wingspan_asia.language import speaking
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.text.rules import citation, rule

EVERY_VALUE = {
    **dict.fromkeys(("n", "have", "least", "column", "over", "wingspan"), 2),
    **dict.fromkeys(("bird", "card"), BIRDS["Rook"]),
    "faces": ("seed/nectar", "fruit/nectar"),
    **dict.fromkeys(("food", "face", "symbol"), "seed"),
    **dict.fromkeys(("habitat", "region"), "forest"),
    "most": 5,
    "side": "right",
    "mode": "flock",
    "sets": ("asia", "base"),
    "topic": "pay",
    "player": "Anna",
    "habitats": ("wetland",),
    "foods": ("fish",),
    "space": "A1",
    "nest": "bowl",
    "beak": "left",
    "color": "brown",
}


def why_not(state, text):
    return reason_text(engine.why_not(state, parse_move(CONTENT, ["White", "Black"], text)))


def test_every_code_is_one_short_sentence_with_a_rule(each_language):
    for reason_type in REASON_TYPES:
        rule_id = reason_type.rule
        text = reason_text(reason_type(*(EVERY_VALUE[field.name] for field in fields(reason_type))))
        assert text[0] == text[0].upper()
        assert text.endswith(".")
        assert len(text) <= (80 if rule_id == "sets" else 58), text
        assert rule(rule_id).title in citation(rule_id)


def test_a_refusal_has_the_actual_numbers():
    row = [{"bird": "Rook", "eggs": 1}, "Rock Pigeon", "Brown Shrike"]
    state = lay_out({"hand": ["Zebra Dove"], "grassland": row, "food": {"seed": 1}})
    assert why_not(state, "play Zebra Dove in grassland") == "Column 4 costs 2 eggs; you have 1."
    assert why_not(state, "play Zebra Dove in forest") == "Zebra Dove lives only in the grassland."
    assert why_not(state, "place A1") == "Not now: it is for White to choose an action."
    with speaking("nl"):
        assert why_not(state, "speel Zebraduif in de weide") == "Kolom 4 kost 2 eieren; je hebt er 1."


def test_a_space_says_what_it_needs():
    state = lay_out({"hand": ["Zebra Dove"], "food": {"fish": 1, "rodent": 1}}, {"tokens": ["D5"]})
    make(state, "play Zebra Dove in grassland")
    assert why_not(state, "place E6") == "E6 needs rodent; your payment counts as seed."
    assert why_not(state, "place D5") == "D5 is taken by Black."
    assert why_not(state, "place A1") == "A1 lies in the forest; your bird is in the grassland."


@pytest.mark.parametrize(
    ("mode", "seats", "text"),
    [
        ("duet", 3, "Duet is for exactly 2 players, not 3."),
        ("flock", 4, "Flock is for 6 to 7 players, not 4."),
        ("flock", 6, "Flock needs the cards of both Asia and the base game."),
        ("solo", 3, "Solo is for one player, against the Automa."),
    ],
)
def test_an_impossible_table(mode, seats, text):
    assert reason_text(why_no_game(CONTENT, Settings(mode=mode), seats)) == text


def test_a_long_name_is_shortened_only_when_asked():
    reason = NestFull(BIRDS["Eurasian Coot"], n=1)
    assert reason_text(reason) == "Eurasian Coot is full: its limit is 1 egg."
    assert reason_text(reason, cells=40) == "Coot is full: its limit is 1 egg."


def test_a_house_reading_is_named_as_one():
    assert citation("play-eggs") == "Rule 2.2: The egg cost"
    assert citation("house-wild").startswith("House reading ")
