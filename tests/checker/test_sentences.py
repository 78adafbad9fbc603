import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checker.drafts import drafted, suggested
from tests.tui.pointing import in_each_language
from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.examples import examples
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.checker.scenario import scenario_from
from wingspan_asia.content.loader import load_content
from wingspan_asia.engine.moves import GrasslandAction
from wingspan_asia.language import messages, set_language, tr
from wingspan_asia.position.data import read_position
from wingspan_asia.tui.check.editor import TOPICS

STORK = "Black Stork"
WHITE_HAS = {
    "koel": {"forest": ["Asian Koel"]},
    "KOËL": {"forest": ["Asian Koel"]},
    "zebra dvoe": {"grassland": ["Zebra Dove"]},
    "zwarte ooievaar moeras": {"wetland": [STORK]},
    "black stork": {"forest": [STORK]},
    "my Stork is full": {"forest": [{"bird": STORK, "eggs": 2}]},
    "stork, full": {"forest": [{"bird": STORK, "eggs": 2}]},
    "stork egg, stork egg": {"forest": [{"bird": STORK, "eggs": 2}]},
    "stork full, stork wetland": {"wetland": [{"bird": STORK, "eggs": 2}]},
    "stork, koel, stork 1 egg": {"forest": [{"bird": STORK, "eggs": 1}, "Asian Koel"]},
    "stork full, stork 0 eggs": {"forest": [STORK]},
    "stork full, stork hand": {"hand": [STORK]},
    "rook 2 seeds, rook 3 tucked": {"grassland": [{"bird": "Rook", "cached": {"seed": 2}, "tucked": 3}]},
    "koel used": {"forest": [{"bird": "Asian Koel", "spent": True}]},
    "koel, remove koel": {},
    "2 fish, fish, 2seeds": {"food": {"seed": 2, "fish": 3}},
    "1 seed 2 fruit, 0 seeds": {"food": {"fruit": 2}},
    "c4, a1 a2, a1": {"tokens": ["C4", "A2"]},
    "c4, their c4": {},
    "forest ranger": {"bonus": ["Forest Ranger"]},
    "2 reset, 0 turns, did eggs": {"reset": 2, "turns": 0, "used": ["eggs"]},
    "play koel": {"hand": ["Asian Koel"], "food": {"invertebrate": 1, "fruit": 1}},
    "fish, play rook": {"hand": ["Rook"], "food": {"fish": 1}},
}
TABLE_HAS = {
    "their turn": {"turn": "Black"},
    "round 3, they started": {"round": 3, "first": "Black"},
    "feeder 2 fish split": {"feeder": ["fish", "fish", "invertebrate/seed"]},
    "feeder remove fish": {"feeder": ["invertebrate", "seed", "fruit", "rodent"]},
    "rolls seed 2 rodents": {"rolls": ["seed", "rodent", "rodent"]},
    "rook tray, smew tray, tray 3 empty": {"tray": ["Rook", "Smew", None]},
    "rook deck, smew deck, koel discard": {"deck": ["Smew", "Rook"], "discard": ["Asian Koel"]},
    "wood stork": {"sets": ["asia", "base"]},
    "flock 7": {"mode": "flock", "sets": ["asia", "base"]},
    "standard 3, blue scoring": {"mode": "standard", "scoring": "blue"},
    "solo, level eaglet": {"mode": "solo", "difficulty": "eaglet"},
    "my turn, name Anna": {"turn": "Anna"},
}


@pytest.mark.parametrize("lines", WHITE_HAS)
def test_lines_about_a_player(lines):
    draft = drafted(lines)
    assert draft.position()["players"]["White"] == WHITE_HAS[lines]
    assert draft.problems() == []


@pytest.mark.parametrize("lines", TABLE_HAS)
def test_lines_about_the_table(lines):
    draft = drafted(lines)
    assert {key: draft.position().get(key) for key in TABLE_HAS[lines]} == TABLE_HAS[lines]
    assert draft.problems() == []


@pytest.mark.parametrize("line", ["their rook", "black rook", "Black's rook", "haar roek", "zijn roek"])
def test_a_word_names_the_player(line):
    assert drafted(line).position()["players"] == {"White": {}, "Black": {"grassland": ["Rook"]}}


def test_a_question_sets_the_turn_and_is_kept():
    draft = drafted("their lay-eggs action, koel")
    assert (draft.data["turn"], draft.asked, draft.seat) == ("Black", [(GrasslandAction(),)], 0)


@pytest.mark.parametrize(
    ("lines", "rows", "eggs", "hand"),
    [
        *(
            (line, [3, 0, 0], 0, 0)
            for line in ("3 birds in my forest", "3 birds", "3 forest birds", "3 forest")
        ),
        ("any bird, any bird wetland", [1, 0, 1], 0, 0),
        ("koel, three birds forest", [3, 0, 0], 0, 0),
        ("5 birds forest, 2 birds forest", [2, 0, 0], 0, 0),
        ("my grassland is full, 12 eggs, 3 eggs", [0, 5, 0], 3, 0),
        ("4 birds in the forest and 2 in the wetland with one egg", [4, 0, 2], 1, 0),
        ("2 forest, an egg, an egg", [2, 0, 0], 2, 0),
        ("2 forest, 3 eggs, no eggs", [2, 0, 0], 0, 0),
        ("1 egg", [0, 0, 1], 1, 0),
        ("vijf vogels in het moeras, zeven eieren, twee kaarten", [0, 0, 5], 7, 2),
        ("rook hand, three cards in hand", [0, 0, 0], 0, 3),
        ("3 forest, 7 eggs, smew hand, peafowl wetland", [3, 0, 1], 7, 1),
    ],
)
def test_things_that_are_only_counted(lines, rows, eggs, hand):
    draft = drafted(lines)
    seat = draft.state().seats[0]
    assert ([row.filled for row in seat.rows.values()], len(seat.hand)) == (rows, hand)
    assert sum(seat.eggs.values()) == eggs
    assert draft.problems() == []


def test_stand_ins_keep_quiet():
    birds = drafted("5 forest, 5 grassland, 5 wetland").state().seats[0].birds()
    assert {bird.power.color for bird in birds} <= {"white", "yellow"}


@pytest.mark.parametrize(
    ("lines", "asked"),
    [
        ("may I reroll", ["reroll feeder"]),
        ("mag ik opnieuw gooien", ["reroll feeder"]),
        ("can I discard an egg for an extra card", ["draw cards"]),
        ("mag ik een kaart ruilen voor een extra dobbelsteen", ["gain food"]),
        ("how many eggs do I get", ["lay eggs"]),
        ("take fish", ["take fish"]),
        ("play rook, place c4", ["play Rook in grassland", "place C4"]),
        ("koel, stork, may my koel lay an egg on my stork", ["lay egg on Black Stork"]),
        ("iora hand, play it, and in the grassland", ["play Common Iora in grassland"]),
    ],
)
def test_any_move_can_be_the_question(lines, asked):
    assert list(map(str, drafted(lines).asked[-1])) == asked


def test_a_goal_takes_its_tile_along():
    goals = drafted("goal edge, goal 3 inner").position()["goals"]
    assert goals[2] == "inner"
    assert "edge" not in goals
    assert len(set(goals)) == 4


def test_the_tray_stays_put_and_gives_up_a_card_that_is_named():
    tray = drafted().position()["tray"]
    assert drafted("koel, stork, rook hand").position()["tray"] == tray
    assert tray[0] not in drafted(tray[0]).position()["tray"]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("stork 9 eggs", "Black Stork has an egg limit of 2"),
        ("rook wetland", "Rook"),
        ("koel, stork, azure, iora, brambling, willow", "White has more than 5 birds in the forest"),
        ("feeder 6 fish", "5"),
    ],
)
def test_what_is_inconsistent_is_said(lines, said):
    (problem,) = drafted(lines).problems()
    assert said in problem


def test_any_table_can_follow_any_other():
    tables = {"duet": 2, "standard 5": 5, "flock 7": 7, "solo": 2, "solo standard": 2}
    for first in tables:
        before = drafted(f"c4, reset, goal edge, their koel, their turn, {first}")
        for second, seats in tables.items():
            draft = before.copy()
            suggested(draft, second)[0].change(draft)
            assert len(read_position(draft.content, draft.position()).seats) == seats


def test_the_second_group_of_a_flock_has_its_own_feeder():
    position = drafted("flock 6, yellow feeder fish").position()
    assert (position.get("feeder"), position["second_table"]["feeder"]) == (None, ["fish"])


@in_each_language
def test_every_topic_and_example_on_screen_leads_somewhere(code):
    set_language(code)
    draft = drafted("koel, c4")
    lines = [line for topic in TOPICS for line in tr(f"check.topic.{topic}.like").split(" · ")]
    lines += [tr(f"check.word.{topic}").split()[0] + " " for topic in TOPICS if topic != "name"]
    assert [line for line in lines if not suggested(draft, line)] == []


def test_an_example_plays_the_same_from_the_editor():
    for example in examples(load_content()):
        scenario = example.scenario
        draft = PositionDraft.of(scenario.start, scenario.random_fill)
        again = scenario_from(draft.content, draft.position())._replace(steps=scenario.steps)
        assert run_scenario(again).ok, example.name


WORDS = sorted(
    {
        word
        for key, words in messages("en", "check").items()
        if key.startswith("word.")
        for word in words.split()
    }
)
LINES = st.lists(
    st.sampled_from([*WORDS, "koel", "robin", "c4", "fish", "0", "3", "1000"]), min_size=1, max_size=2
)


@settings(max_examples=20)
@given(st.lists(st.tuples(LINES.map(" ".join) | st.text(max_size=8), st.integers(0, 9)), max_size=5))
def test_whatever_is_entered_either_opens_or_says_why_not(entries):
    draft = drafted()
    for line, choice in entries:
        if edits := suggested(draft, line):
            edits[choice % len(edits)].change(draft)
    assert draft.problems() or read_position(draft.content, draft.position()) == draft.state()
