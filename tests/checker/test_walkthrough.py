import random

import pytest

from tests.checker.checking import scenario
from tests.checker.drafts import drafted
from tests.checker.games import random_game
from wingspan_asia.checker.answer_text import answer_text
from wingspan_asia.checker.answers import answer_to_last_step
from wingspan_asia.checker.files import load_scenarios
from wingspan_asia.checker.look_ahead import look_ahead
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.checker.saving import record_of, write_record
from wingspan_asia.checker.scenario import MoveStep, RollsStep, scenario_at, scenario_from
from wingspan_asia.checker.typed_moves import matching_moves
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.content.loader import load_content
from wingspan_asia.engine.moves import REROLL, ForestAction, GrasslandAction, TakeDie, WetlandAction


def walkthrough_at(lines):
    return Walkthrough(scenario_from(load_content(), drafted(lines).position()))


def tried(lines, *moves):
    walkthrough = walkthrough_at(lines)
    for typed in moves:
        walkthrough.attempt(matching_moves(walkthrough.game.state, typed)[0])
    return answer_to_last_step(walkthrough)


FOREST = "azure, brambling, willow 1 egg, iora hand, 1 invertebrate"


@pytest.mark.parametrize(
    ("lines", "moves", "words", "cited"),
    [
        (
            FOREST,
            ["play iora forest"],
            "No  Play Common Iora in the forest? Column 4 costs 2 eggs; you have 1.",
            "play-eggs",
        ),
        (f"{FOREST}, azure 1 egg", ["play iora forest"], "Column 4 costs 2 eggs; White has 2.", "play-eggs"),
        (FOREST, ["speel gewone iora in het moeras"], "lives only in", "play-habitat"),
        (FOREST, ["play iora grassland"], "Column 1 costs no eggs.", "play-habitat"),
        (FOREST, ["gain food"], "With 3 birds, the forest gives 2 dice.", "actions"),
        (FOREST, ["gain food", "reroll"], "The dice show 5 different faces", "reroll"),
        (FOREST, ["lay eggs", "lay willow"], "That makes 2, and its limit is 3.", "eggs"),
        (FOREST, ["lay eggs", "skip"], "Yes", "take-less"),
        ("koel, stork full, their turn", ["lay eggs", "lay stork"], "1 over its limit of 2", "pink"),
        ("koel, stork 5 eggs, rook, their turn", ["lay eggs", "lay stork"], "No", "pink"),
        ("feeder 2 split", ["reroll"], "Not yet  Reroll the birdfeeder? Yes, after “gain food”.", "reroll"),
        ("feeder fish seed", ["reroll"], "Not after “gain food” either. The dice show 2 different", "reroll"),
        ("feeder fish seed, 2 forest", ["reroll"], "Yes, after “gain food” and “take 1", "reroll"),
        ("feeder 2 seed", ["take fish"], "No die shows fish", "feeder"),
        ("iora hand, 1 invertebrate", ["e4"], "E4 needs seed", "map-match"),
        ("", ["c4"], "only for a bird that is played", "map"),
        ("koel, stork full, their turn", ["lay stork"], "Yes, after “lay eggs”. That makes 3", "pink"),
        (FOREST, ["gain food", "play iora grassland"], "Nothing later in this turn", "turn"),
        ("rook hand, 1 seed", ["play rook", "d5"], "D5 (seed) is free and matches.", "house-wild"),
    ],
)
def test_an_answer_has_the_numbers_and_the_rule(lines, moves, words, cited):
    said = tried(lines, *moves)
    assert words in answer_text(said).plain
    assert said.rule == cited
    assert ("House reading" in answer_text(said).plain) == cited.startswith("house-")


def test_a_look_ahead_at_its_limit_says_so():
    state = walkthrough_at(FOREST).game.state
    assert look_ahead(state, REROLL).complete
    assert not look_ahead(state, REROLL, most=2).complete


def test_a_power_that_does_nothing_says_why():
    assert any("Asian Koel" in line for line in tried("koel, their turn", "lay eggs").happened)


def test_going_back_keeps_the_line_until_another_move_is_made():
    walkthrough = walkthrough_at("")
    walkthrough.play(ForestAction(), TakeDie("fish"))
    end = walkthrough.game.state
    walkthrough.go_to(0)
    walkthrough.attempt(REROLL)
    walkthrough.play(ForestAction())
    walkthrough.go_to(99)
    assert (walkthrough.at, walkthrough.game.state) == (3, end)
    walkthrough.go_to(0)
    walkthrough.play(WetlandAction())
    assert (walkthrough.at, walkthrough.coming) == (1, None)


def test_chosen_dice_show():
    walkthrough = walkthrough_at("feeder fish")
    walkthrough.play(ForestAction())
    walkthrough.insert(RollsStep(("fruit",) * 4 + ("seed",)))
    walkthrough.play(REROLL)
    assert sorted(walkthrough.game.state.tables[0].feeder) == ["fruit"] * 4 + ["seed"]


def test_one_can_play_on_from_a_scenario_s_illegal_move():
    walkthrough = Walkthrough(scenario("steps: [reroll feeder, lay eggs]"))
    walkthrough.go_to(9)
    assert answer_to_last_step(walkthrough).verdict == "refused"
    walkthrough.play(GrasslandAction())
    assert walkthrough.game.state.turn == 1


@pytest.mark.parametrize("table", ["duet", "flock7", "solo"])
def test_a_line_from_mid_turn_is_saved_from_its_next_turn(table, tmp_path):
    states = (state for state in random_game(table, 2) if state.round == 2 and not state.at_turn_start)
    walkthrough, dice = Walkthrough(scenario_at(next(states).copy())), random.Random(1)
    assert record_of(walkthrough, None) is None
    for _ in range(20):
        walkthrough.attempt(dice.choice([*walkthrough.game.state.moves, REROLL]))
    write_record(record_of(walkthrough, None), tmp_path / "line.yaml")
    result = run_scenario(load_scenarios(load_content(), tmp_path / "line.yaml")[0])
    assert result.ok
    assert result.state.seats == walkthrough.game.state.seats


def test_a_proof_begins_after_the_last_step_though_a_payment_was_left_out():
    white = {"hand": ["Zebra Dove"], "food": {"seed": 2}, "reset": 1}
    steps = ["play Zebra Dove in grassland", "place E4"]
    given = scenario({"players": {"White": white, "Black": {}}, "steps": steps, "can": {"White.reset": 0}})
    result = run_scenario(given)
    assert any(outcome.implied for outcome in result.outcomes)
    walkthrough, line = Walkthrough(given), result.verdicts[0].line
    walkthrough.follow_proof(line)
    assert walkthrough.game.state == result.state
    assert walkthrough.coming == MoveStep(line[0])
