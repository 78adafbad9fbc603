import json
import random

import pytest

from tests.checker.drafts import is_laid_out, keys_to_enter, keys_to_type
from wingspan_asia import engine
from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.score_file import is_recorded, keep, kept_table
from wingspan_asia.checker.score_pad import ScorePad, cleared, finished_table, giving, is_same_game, table_for
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.errors import WingspanError
from wingspan_asia.folders import home
from wingspan_asia.play.head_to_head import head_to_heads
from wingspan_asia.saves.results import all_results
from wingspan_asia.saves.scored_games import result_path, write_result

FINISHED = {
    "White": {
        "forest": {"Common Tailorbird": "2", "Great Hornbill": "1 0 4", "Azure Tit": "3", "Brambling": ""},
        "grassland": {"Rook": "3 2", "Zebra Dove": "2", "Indian Peafowl": "1"},
        "wetland": {"Smew": "1 0 5", "Black Stork": "2", "Sarus Crane": "1"},
        "tokens": "a1 a2 b1 b2 c4 d3 d4 e5 f2 f3",
        "food": "12010",
        "bonus": "Forest Ranger, Anatomist",
    },
    "Black": {
        "forest": {"Asian Koel": "", "Willow Tit": "2 4", "Red Junglefowl": "4"},
        "grassland": {"Common Iora": "1", "Red Avadavat": "3", "Crested Lark": "2", "Common Myna": ""},
        "wetland": {"Mandarin Duck": "3", "Eurasian Coot": "2 0 6", "Common Teal": "4"},
        "tokens": "a4 a5 b4 c1 c2 d1 e1 e2 f5 f6",
        "food": "01201",
        "bonus": "Pellet Dissector, Photographer",
    },
}


def typed_in(*lines):
    editor = Editor(finished_table(load_content()))
    for line in lines:
        editor.cursor = None
        keys_to_enter(editor, line)
    return editor


def line_of(editor, key):
    pad = ScorePad(editor.draft)
    return next(line for line in (*pad.lines, pad.left_over) if line.key == key)


def give(editor, seat, key, value):
    editor.apply(giving(editor.draft, seat, line_of(editor, key), value))
    return ScorePad(editor.draft)


def test_ten_birds_a_side_are_scored_in_at_most_250_keys():
    editor = Editor(finished_table(load_content()))
    keys = keys_to_type(editor, FINISHED)
    keys += sum(keys_to_enter(editor, line) for line in ("wh", "tie", "bl", "edge"))
    keys += 3  # Enter for the sheet, and twice for the yellow power
    assert keys <= 250
    assert is_laid_out(editor.state, FINISHED)
    pad = ScorePad(editor.draft)
    goals = [[line_of(editor, f"goal {n}").cells[seat].points for n in (1, 2, 3, 4)] for seat in (0, 1)]
    assert goals == [[2, 3, 0, 0], [0, 3, 4, 5]]
    assert pad.totals == [engine.score(pad.state, 0).total, engine.score(pad.state, 1).total + 5]
    assert pad.still_open() == "Not counted yet: a yellow power."


@pytest.mark.parametrize(
    ("settings", "seats"),
    [
        (Settings(), 2),
        (Settings(mode="standard", scoring="blue"), 3),
        (Settings(mode="flock", sets=("asia", "base")), 6),
        (Settings(mode="solo"), 2),
        (Settings(mode="solo", solo_goals="standard"), 2),
    ],
)
def test_a_played_game_gets_the_engine_s_own_score(settings, seats):
    state, luck = engine.deal(load_content(), settings, list("ABCDEF")[:seats], 3), random.Random(3)
    engine.settle(state)
    while not state.over:
        engine.advance(state, luck.choice(state.moves))
    draft = PositionDraft.of(state)
    draft.data["phase"], draft.goals = "over", frozenset((1, 2, 3))
    pad = ScorePad(draft)
    assert pad.totals == [engine.score(state, seat).total for seat in range(seats)]
    assert pad.winners == engine.winners(state)


def test_the_last_goal_takes_a_winner_as_long_as_it_has_no_tile():
    editor = typed_in("goal 4 black")
    assert [cell.points for cell in line_of(editor, "goal 4").cells.values()] == [0, 5]


def test_more_points_than_a_goal_pays_are_pointed_out():
    editor = typed_in("rook 2")
    assert not give(editor, 1, "goal 3", 4).doubt()
    assert give(editor, 1, "goal 3", 9).doubt() == "Goal 3 pays at most 4 points."


def test_plain_numbers_replace_what_is_worked_out_and_break_a_tie():
    editor = typed_in("rook 2", "anatomist")
    assert ScorePad(editor.draft).outcome() == ("So far: White 3, Black 0", "")
    for round_ in range(1, 5):
        give(editor, 0, f"goal {round_}", 0)
    give(editor, 0, "Anatomist", 7)
    give(editor, 0, "eggs", 4)
    assert give(editor, 1, "birds", 12).winners == [0, 1]
    assert (
        give(editor, 1, "left_over", 1).outcome()[0] == "A tie at 12 points: Black wins on what is left over."
    )
    assert give(editor, 0, "eggs", None).totals == [10, 12]


def test_yellow_powers_count_only_when_chosen_and_after_the_last_goal():
    editor = typed_in(
        "standard 2", "tailorbird", "iora", "adjutant", "9 fish", "Black winter feeder", "Black anatomist"
    )
    keys_to_enter(editor, "goal 4 eggs forest")
    before = ScorePad(editor.draft).totals
    use = line_of(editor, "Common Tailorbird").cells[0].uses[0]
    assert give(editor, 0, "Common Tailorbird", use.move).totals == [before[0] + 2, before[1]]
    (use,) = line_of(editor, "Greater Adjutant").cells[0].uses
    assert "Winter Feeder" in use.label
    assert give(editor, 0, "Greater Adjutant", use.move).totals[0] == before[0] + 2 + use.points


def test_the_table_is_kept_and_the_record_follows_corrections():
    editor = typed_in("name Ada", "rook 2 1 3", "goal 1 Ada", "goal 4 edge")
    give(editor, 1, "birds", 5)
    assert keep(editor.draft)
    kept = kept_table(load_content())
    assert (ScorePad(kept).lines, kept.begun) == (ScorePad(editor.draft).lines, editor.draft.begun)
    assert not is_recorded(kept)
    write_result(kept.begun, ScorePad(kept).result())
    give(editor, 1, "birds", 50)
    keep(editor.draft)
    (record,) = head_to_heads(all_results()[0])
    assert [(p.name, p.scores, p.wins) for p in record.players] == [("Ada", [14], 0), ("Black", [55], 1)]


def test_a_result_of_version_1_is_read_and_a_damaged_one_is_counted():
    path = result_path(finished_table(load_content()).begun)
    path.parent.mkdir(parents=True)
    players = [
        {"name": "A", "points": 9, "won": True, "birds": ["Rook"]},
        {"name": "B", "points": 8, "won": False},
    ]
    path.write_text(json.dumps({"version": 1, "when": "2026-01-02T03:04:05", "players": players, "later": 1}))
    path.with_name("cut.json").write_text("{")
    (result,), damaged = all_results()
    assert (result.summary(), damaged) == ("A wins 9–8", 1)


@pytest.mark.parametrize("spoil", [("{", "["), ("Rook", "Rok"), ("over", "turn")])
def test_a_table_that_can_t_be_read_is_set_aside(spoil):
    keep(typed_in("rook").draft)
    path = home() / "scoring.json"
    path.write_text(path.read_text().replace(*spoil))
    with pytest.raises(WingspanError, match="It is kept as"):
        kept_table(load_content())
    assert len(list(home().glob("*.damaged"))) == 1
    assert kept_table(load_content()) is None


def with_oceania(*lines, mode="duet"):
    editor = Editor(table_for(load_content(), Settings(mode=mode, sets=("asia", "oceania")), ["Ann", "Bo"]))
    for line in lines:
        assert editor.apply(editor.read(line)[0]), editor.said
    return ScorePad(editor.draft)


def test_the_nectar_majorities_are_worked_out():
    pad = with_oceania("Ann nectar 3 2 0", "Bo nectar 1 2 4")
    (line,) = (line for line in pad.lines if line.key == "nectar")
    assert line.label == "Spent nectar (3–1, 2–2, 0–4)"
    assert pad.totals == [5 + 3 + 0, 2 + 3 + 5]
    assert "nectar" not in pad.still_open()


def test_nectar_is_open_until_it_is_entered_and_a_round_without_a_goal_is_not():
    pad = with_oceania("goal 2 no goal", mode="standard")
    assert pad.still_open() == "Not counted yet: goals 1, 3 and 4; the spent nectar."
    assert "nectar" not in with_oceania("nectar 0 0 0").still_open()


def test_the_next_game_keeps_the_mode_the_sets_and_the_names():
    draft = with_oceania("emu", mode="standard").draft
    assert is_same_game(cleared(draft), draft)
    assert not cleared(draft).named()


@pytest.mark.parametrize(
    ("sets", "names", "cause"),
    [(("oceania",), None, "Oceania"), (("asia", "oceania"), ["Kea", "Bo"], "Kea"), (("asia",), ["A"], "2")],
)
def test_a_game_that_can_t_have_been_played_is_refused(sets, names, cause):
    with pytest.raises(WingspanError, match=cause):
        table_for(load_content(), Settings(sets=sets), names)


def test_every_yellow_power_of_oceania_can_be_offered():
    birds = load_content().with_all_sets().birds.values()
    for bird in (bird for bird in birds if bird.set == "oceania" and bird.color == "yellow"):
        pad = with_oceania(f"{bird.name}, 3 seed 2 fish, 2 cards")
        assert all(use.points > 0 for use in pad.lines[-1].cells[0].uses)
        assert pad.lines[-1].key == bird.name
