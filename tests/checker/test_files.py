import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checker.checking import holds, scenario
from tests.strategies import CHARACTERS
from wingspan_asia.checker.files import load_scenarios, parse_scenarios
from wingspan_asia.checker.report import as_data
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.checker.schema import ScenarioModel
from wingspan_asia.checker.trace import trace
from wingspan_asia.content.loader import load_content
from wingspan_asia.engine import birds_in
from wingspan_asia.errors import FileError
from wingspan_asia.position.data import problems
from wingspan_asia.position.schema import AutomaModel, PlayedBirdModel, PlayerSeatModel

CONTENT = load_content()
CLEAN = """\
title: Café
players:
  White: {hand: [Black-Naped Oriole], food: {invertebrate: 1, fruit: 2}, tokens: [A1]}
  Black: {forest: [{bird: Asian Koel, spent: true}]}
feeder: [seed]
steps: [play Black-Naped Oriole in grassland]
can: [{White.tokens: [A1, F2]}]
"""
SLOPPY = """\
---
Title: Café
PLAYERS:
  White: {Hand: black naped oriole, Food: {Invertebrates: "1", fruit: 02}, tokens: a1, reset: }
  Black:
    Forest: {Bird: Indische koel, Spent: Yes}
Feeder: Zaden
Mode: Duet
Sets: Asia
Steps: Play Chinese wielewaal in Grassland
Can: {white.Tokens: [a1, f2]}
---
"""


def error_of(text):
    with pytest.raises(FileError) as caught:
        parse_scenarios(CONTENT, text, "my.yaml")
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_type_and_save_it_reads_like_a_clean_one(tmp_path, encoding):
    path = tmp_path / "typed.yaml"
    path.write_bytes(SLOPPY.replace("\n", "\r\n").encode(encoding))
    (typed,), clean = load_scenarios(CONTENT, path), scenario(CLEAN)
    assert typed.start == clean.start
    assert trace(run_scenario(typed)) == trace(holds(CLEAN))


def test_the_title_is_the_name_of_the_file_unless_it_is_given():
    scenarios = parse_scenarios(CONTENT, "round: 2\n---\ntitle: 7\n", "folder/my.yaml")
    assert [(each.title, each.line) for each in scenarios] == [("my.yaml", 1), ("7", 3)]


def test_a_card_that_a_step_or_claim_names_is_not_dealt_at_random():
    seats = {"White": {"forest": {"bird": "Smew", "tucked": 84}}, "Black": {}}
    start = scenario({"players": seats, "steps": ["draw Rook"], "must": {"Twite.eggs": 0}}).start
    assert {card.name for card in start.tables[0].deck} == {"Rook", "Twite"}
    assert len(set(birds_in(start))) == 90


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "my.yaml: the file holds no scenario"),
        ("# nothing\n---\n", "my.yaml: the file holds no scenario"),
        ("- title: a\n", "line 1: a scenario is keys with values"),
        ("round: 1\ncannt: []\n", "line 2: unknown key 'cannt'; did you mean cannot?"),
        ("round: 1\n---\nsteps:\n - gain food\n - gain fod\n", "line 5: steps: "),
        ("steps:\n - refuse: play Zebra Dvoe in forest\n", "did you mean Zebra Dove?"),
        ("steps:\n - refuse: play House Wren in forest\n", "sets: [asia, base]"),
        ("steps:\n - refuse: place G9\n", "G9"),
        ("steps:\n - refuse:\n", "expected text"),
        ("steps:\n -\n", "expected text"),
        ("steps:\n - refuze: skip\n", "did you mean refuse?"),
        ("steps:\n - {refuse: skip, expect: {round: 1}}\n", "give each its own dash"),
        ("steps:\n - expect:\n", "at least one fact"),
        ("must:\n", "at least one fact"),
        ("must: []\n", "at least one fact"),
        ("cannot:\n", "at least one fact"),
        ("rule: pnk\n", "did you mean pink?"),
        (
            "title: T\nplayers:\n A: {}\n B:\n  hand:\n  - Rook\n  - Rok\n",
            "line 7: T: B > hand: no bird 'Rok'",
        ),
        ("round: 1\n---\n" * 2001, "limit of 2,000 scenarios"),
        ("seed: 1\n---\n" * 2001 + "[never read", "limit of 2,000 scenarios"),
        ("steps:\n" + "- skip\n" * 2001, "limit of 2,000 steps"),
        ("read: later\n---\nsteps:\n" + "- skip\n" * 2001, "limit of 2,000 steps"),
        ("read: later\n---\nplayers: {A: {turns: 1000}, B: {}}", "the most is 999"),
        ("read: later\n---\nplayers: {Rook: {}, B: {}}", "is a bird's name"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unusable_file_is_refused_with_its_line_and_cause(text, message):
    assert message in error_of(text)


def test_as_many_steps_as_the_limit_are_read():
    assert len(scenario("steps:\n" + "- refuse: skip\n" * 2000).steps) == 2000


WORDS = [
    *(
        "White",
        "Black",
        "Automa",
        "Rook",
        "Smew",
        "Asian Koel",
        "Green Pheasant",
        "Winter Feeder",
        "seed",
        "A1",
    ),
    *("solo", "flock", "standard", "asia", "base", "setup", "over", "out", "total", "total-birds", ">1", ""),
    *("gain food", "lay eggs", "draw cards", "skip", "end turn", "play Rook in grassland", "reset tray"),
]
FACTS = ["White.eggs", "White.hand", "Black.score", "Rook.eggs", "tray", "feeder", "winners", "turn", "over"]
SEAT_KEYS = list(PlayerSeatModel.model_fields)
KEYS = [
    *SEAT_KEYS,
    *PlayedBirdModel.model_fields,
    *AutomaModel.model_fields,
    *FACTS,
    "refuse",
    "expect",
    "rolls",
    "White",
    "step",
    "seed",
]
SCALARS = st.sampled_from([*WORDS, None, True, -1, 0, 1, 2, 4, 999, 10**120, 0.5]) | st.text(
    CHARACTERS, max_size=4
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2),
    max_leaves=4,
)
SEATS = st.dictionaries(st.sampled_from(SEAT_KEYS), VALUES, max_size=2)


@settings(max_examples=150)
@given(
    mode=st.sampled_from(["duet", "solo", "standard"]),
    seats=st.tuples(SEATS, SEATS),
    rest=st.dictionaries(st.sampled_from(list(ScenarioModel.model_fields)), VALUES, max_size=2),
)
def test_any_data_runs_or_is_refused_in_our_own_words(mode, seats, rest):
    for data in ({"mode": mode, "players": dict(zip(("White", "Black"), seats, strict=True))}, rest):
        assert all(problem.isprintable() for problem in problems(CONTENT, data))
        with suppress(FileError):
            result = run_scenario(scenario(data), limit=20)
            assert json.dumps(as_data(result))
            assert all(line.isprintable() for line in trace(result))


@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("[]{}:,-&*!\"'#\n\t 09a>", max_size=3))
def test_a_damaged_file_is_read_or_refused_in_our_own_words(at, cut, put):
    with suppress(FileError):
        assert parse_scenarios(CONTENT, CLEAN[:at] + put + CLEAN[at + cut :])


def test_scenarios_keep_their_order_whichever_is_read_first():
    text = "title: one\n---\ntitle: two\nplayers: {A1000: {}, B: {}}\n---\ntitle: three"
    assert [each.title for each in parse_scenarios(load_content(), text)] == ["one", "two", "three"]
