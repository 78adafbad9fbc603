import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checker.drafts import edited, is_laid_out, keys_to_type
from wingspan_asia.checker.editing.entries import is_question
from wingspan_asia.checker.editing.guide import guide_for
from wingspan_asia.checker.editing.places import places
from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.checker.writing import scenario_text
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import languages, messages, set_language, tr
from wingspan_asia.play.things import NEW_BONUS_CARD, RoundGoal, Slot, Supply
from wingspan_asia.position.data import write_position


def enter(editor, line):
    return editor.apply(editor.read(line)[0])


def at(position, path):
    for key in path.split("."):
        position = position[key]
    return position


AUKLET = [{"bird": "Rhinoceros Auklet", "eggs": 1, "cached": {"fish": 2}}]
ROOK = [{"bird": "Rook", "eggs": 2, "cached": {"invertebrate": 1}, "tucked": 3}]


@pytest.mark.parametrize(
    ("lines", "path", "value"),
    [
        ("auklet 1 egg 2 fish", "players.White.wetland", AUKLET),
        ("auklet 2 fish cached eggs 1", "players.White.wetland", AUKLET),
        ("rook 2 1 3", "players.White.grassland", ROOK),
        ("rook, rook 3t 2e 1c", "players.White.grassland", ROOK),
        ("black stork full", "players.White.forest", [{"bird": "Black Stork", "eggs": 2}]),
        ("Black koel used", "players.Black.forest", [{"bird": "Asian Koel", "spent": True}]),
        ("koel, koel wetland", "players.White.wetland", ["Asian Koel"]),
        ("rook hand", "players.White.hand", ["Rook"]),
        ("rook deck", "deck", ["Rook"]),
        ("forest ranger", "players.White.bonus", ["Forest Ranger"]),
        ("2 fish 1 seed", "players.White.food", {"fish": 2, "seed": 1}),
        ("b1 a2 f2, b1, remove a2", "players.White.tokens", ["F2", "B1"]),
        ("c4, their c4", "players.Black.tokens", ["C4"]),
        ("feeder 2 fish split", "feeder", ["fish", "fish", "invertebrate/seed"]),
        ("rolls fish seed", "rolls", ["fish", "seed"]),
        ("round 3", "round", 3),
        ("Black turn", "turn", "Black"),
        ("2 turns", "players.White.turns", 2),
        ("1 reset", "players.White.reset", 1),
        ("did eggs", "players.White.used", ["eggs"]),
        ("name Anna", "players.Anna", {}),
        ("flock 7", "players.Purple", {}),
        ("goal 1 Black, goal 2 tie", "players.Black.goal_points", [2, 3, 0, 0]),
        ("goal 2 tie", "round", 3),
        ("solo, Automa rook", "players.Automa.automa.face_up", ["Rook"]),
    ],
)
def test_an_entry_does_what_it_says(lines, path, value):
    assert at(edited(lines).draft.position(), path) == value


def test_a_goal_goes_to_its_round_and_leaves_the_given_ones_alone():
    editor = edited("goal 1 edge, goal 4 wetland")
    assert editor.state.goals[3].where == "wetland"
    assert editor.draft.goals == {1, 4}
    assert not enter(editor, "goal 2 wetland")
    assert "lies on round 4" in editor.said.text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rook 2 eggs blue", '"blue" is no detail'),
        ("rook 9", "egg limit of 3"),
        ("rook 1 f", "fish or fruit"),
        ("rook 1 egg 2 eggs", "twice"),
        ("rook hand 2", "only a bird on a mat"),
        ("rook forest", "forest"),
        ("rook used", "pink"),
        ("rook tray 4", "slots 1 to 3"),
        ("b1 z9", "no space Z9"),
        ("-2 fish", "whole number"),
        ("2 fish 3", "othing fits"),
        ("feeder 6 fish", "1 to 5 dice"),
        ("goal 5 wetland", "othing fits"),
        ("koell", "Asian Koel"),
        ("koel, 2 fish, rook 9", "egg limit"),
    ],
)
def test_a_wrong_entry_is_refused_whole_with_its_cause(line, cause):
    editor = edited()
    before = editor.draft.position()
    try:
        assert not enter(editor, line)
        said = editor.said.text
    except WingspanError as error:
        said = str(error)
    assert cause in said
    assert editor.draft.position() == before


@pytest.mark.parametrize("code", languages())
def test_every_example_of_the_help_is_understood(code):
    set_language(code)
    for topic in (
        "put",
        "details",
        "piles",
        "food",
        "token",
        "turn",
        "round",
        "goal",
        "game",
        "birds",
        "deck",
    ):
        for line in tr(f"editor.topic.{topic}.like").split(" · "):
            assert enter(edited(), line), line


MID_GAME = {
    "White": {
        "forest": {"Common Tailorbird": "2", "Great Hornbill": "1 0 2"},
        "grassland": {"Rook": "3 1", "Zebra Dove": ""},
        "wetland": {"Smew": "1", "Black Stork": "2"},
        "tokens": "b1 a2 f2 c4 d4 e5",
        "food": "12010",
        "bonus": "Forest Ranger",
    },
    "Black": {
        "forest": {"Asian Koel": "", "Willow Tit": "2 2", "Red Junglefowl": "4"},
        "grassland": {"Common Iora": "1"},
        "wetland": {"Mandarin Duck": "3", "Eurasian Coot": "2 0 3"},
        "tokens": "a1 c2 c3 d1 e2 f6",
        "food": "01201",
        "bonus": "Pellet Dissector",
    },
}


def test_six_birds_a_side_take_at_most_160_keys():
    editor = edited()
    assert keys_to_type(editor, MID_GAME) <= 160
    assert is_laid_out(editor.state, MID_GAME)


@pytest.mark.parametrize("code", languages())
def test_the_prompt_s_words_fit_its_two_lines(code):
    texts = (text for key, text in messages(code, "editor").items() if re.match(r"at\..*how|typing", key))
    assert [text for text in texts if len(textwrap.wrap(text, 73)) > 2] == []


def test_questions_are_told_from_entries():
    assert all(map(is_question, ["can I pay for a bird with cached food", "koel?", "mag ik roek spelen"]))
    assert not any(map(is_question, ["can 2 1", "who", "name Who? Me", "rook 2 eggs"]))


def test_the_cursor_goes_on_by_itself():
    editor = edited()
    for name in ("koel", "iora", "tail", "stork"):
        enter(editor, name)
        assert editor.cursor == Slot(0, "forest")
    enter(editor, "2")
    assert editor.draft.row(0, "forest")[3] == {"bird": "Black Stork", "eggs": 2}
    enter(editor, "junglefowl")
    assert editor.cursor == Slot(0, "grassland")
    editor.point_at(Supply(0, "fish"))
    enter(editor, "1 0 2")
    assert editor.cursor == NEW_BONUS_CARD
    assert editor.draft.position()["players"]["White"]["food"] == {"fish": 1, "rodent": 2}


def test_single_keys_and_undo():
    editor = edited("rook, koel grassland")
    rook = editor.draft.content.birds["Rook"]
    editor.point_at(rook)
    editor.add(1)
    editor.mark(2)
    editor.add(1)
    assert editor.draft.row(0, "grassland")[0] == {"bird": "Rook", "eggs": 1, "tucked": 1}
    enter(editor, "iora")
    assert editor.draft.position()["players"]["White"]["grassland"] == ["Common Iora", "Asian Koel"]
    editor.apply(editor.removing())
    assert editor.cursor == Slot(0, "grassland")
    editor.undo()
    editor.undo()
    assert (editor.cursor, editor.state.seats[0].eggs[rook]) == (rook, 1)
    editor.redo()
    assert "Common Iora" in editor.draft.named()
    editor.point_at(RoundGoal(1))
    for points in ([2, 0], [0, 2], [2, 2]):
        editor.apply(editor.toggling())
        assert [seat.goal_points[0] for seat in editor.state.seats] == points


LINES = "rook 2|koel|st|2|1 1|0|b1 c2|solo|duet|flock 7|standard 3|Black|goal 2 tie|pairs|remove|fish"
KEYS = ("go_on", "next_player", "undo", "redo", "toggling", "removing", "add")


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*LINES.split("|"), *KEYS, *range(0, 20, 2)]), min_size=8, max_size=16))
def test_whatever_is_done_the_position_stays_sound(steps):
    editor = edited()
    for step in steps:
        if isinstance(step, int):
            every = places(editor.state, editor.draft.seat)
            editor.point_at(*every[step % len(every)][::-1])
        elif step in KEYS:
            if edit := getattr(editor, step)(*[1] * (step == "add")):
                editor.apply(edit)
        else:
            try:
                enter(editor, step)
            except WingspanError:
                continue
        assert guide_for(editor).how
        assert all(count.n >= 0 for count in editor.counts)
    assert editor.draft.problems() == []


BLACKBIRD = {"bird": "Common Blackbird", "sideways": True}
SEED_DIE, FRUIT_DIE = "seed/nectar", "fruit/nectar"


@pytest.mark.parametrize(
    ("lines", "path", "value"),
    [
        ("europe, oceania", "sets", ["asia", "europe", "oceania"]),
        ("europe, base oceania", "sets", ["base", "oceania"]),
        ("europe, common blackbird sideways 2", "players.White.forest", [BLACKBIRD | {"eggs": 2}]),
        ("europe, merel dwars, common blackbird upright", "players.White.forest", ["Common Blackbird"]),
        ("oceania, 2 nectar", "players.White.food", {"nectar": 2}),
        ("oceania, 2 nectar wetland", "players.White.nectar", {"wetland": 2}),
        ("oceania, Black nectar 3 0 1", "players.Black.nectar", {"forest": 3, "wetland": 1}),
        ("oceania, solo, Automa 0 nectar forest", "players.Automa.nectar", {"grassland": 4, "wetland": 4}),
        ("oceania, solo, Automa nectar 0 0 0", "players.Automa.nectar", {}),
        ("oceania, emu 2 nectar", "players.White.forest", [{"bird": "Emu", "cached": {"nectar": 2}}]),
        ("europe, 3 cubes grassland, did 2 play", "players.White.used", ["eggs"] * 3 + ["play"] * 2),
        ("oceania, feeder 2 seed fruit/nectar", "feeder", [SEED_DIE, SEED_DIE, FRUIT_DIE]),
        ("feeder seed fish, oceania", "feeder", [SEED_DIE, "fish"]),
        ("oceania, rolls fruit, asia", "rolls", ["fruit"]),
        ("oceania, flock 6, feeder seed seed/nectar", "feeder", ["seed", SEED_DIE]),
        ("twite 1 4", "players.White.grassland", [{"bird": "Twite", "eggs": 1, "tucked": 4}]),
    ],
)
def test_an_entry_for_the_expansions_is_saved_and_read_back(lines, path, value):
    draft = edited(lines).draft
    assert at(draft.position(), path) == value
    (scenario,) = parse_scenarios(draft.content, scenario_text(draft.content, draft.position()))
    assert write_position(scenario.start) == write_position(draft.state())


def test_the_goals_of_the_expansions_can_be_laid():
    editor = edited("europe oceania, standard 2, goal 1 no goal, goal 2 filled columns")
    assert [goal.id for goal in editor.state.goals[:2]] == ["no-goal", "filled-columns"]


def test_two_bare_numbers_are_offered_in_both_readings():
    labels = [edit.label for edit in edited().read("twite 1 4")]
    assert [label.partition(": ")[2] for label in labels] == [
        "1 egg, 4 tucked cards",
        "1 egg, 4 seeds cached",
    ]


def test_a_row_with_a_sideways_bird_is_full_with_four():
    row = edited("europe, common blackbird sideways, forest full").state.seats[0].rows["forest"]
    assert (len(row.birds), row.is_full) == (4, True)


def test_with_oceania_the_spent_nectar_follows_the_food():
    editor = edited("oceania")
    editor.point_at(Supply(0, "invertebrate"))
    assert enter(editor, "000002")
    assert guide_for(editor).kind == "nectar"
    assert enter(editor, "301")
    seat = editor.state.seats[0]
    assert (seat.food["nectar"], seat.nectar, editor.cursor) == (2, (3, 0, 1), NEW_BONUS_CARD)


def test_oceania_can_go_again_while_the_cursor_is_on_its_nectar():
    editor = edited("oceania, 1 nectar forest, 0 nectar forest")
    editor.point_at(Supply(0, "nectar"))
    assert enter(editor, "asia")
    assert editor.counts[editor.marked].n == 0


@pytest.mark.parametrize("line", ["2 nectar", "emu", "emu 2", "emu 2 eggs"])
def test_a_thing_of_a_set_that_is_off_is_refused_with_the_way_out(line):
    with pytest.raises(WingspanError, match='Type "oceania"'):
        edited().read(line)
