import pytest

from tests.checker.checking import holds, run
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.trace import trace
from wingspan_asia.language import speaking


def white(**seat):
    return {"players": {"White": seat, "Black": {}}}


DOVE = white(hand=["Zebra Dove"], food={"seed": 1})
PLAYED = DOVE | {"steps": ["play Zebra Dove in grassland"]}
ROUND_END = {
    "players": {"White": {"turns": 0, "forest": ["Azure Tit", "Black Stork"]}, "Black": {"turns": 0}}
}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (DOVE | {"steps": ["play Zebra Dove in forest"]}, "step 1, play Zebra Dove in forest: not allowed"),
        (DOVE | {"steps": [{"refuse": "gain food"}]}, "this move is legal"),
        (DOVE | {"steps": [{"expect": {"White.food": 2}}]}, "White.food is 1, not 2"),
        (DOVE | {"steps": ["gain food", "lay eggs"]}, "step 2"),
        (DOVE | {"steps": ["skip"]}, "step 1"),
        (PLAYED | {"can": [{"White.tokens": ["E6"]}]}, "true in no ending"),
        (PLAYED | {"cannot": [{"White.tokens": ["E4"]}]}, "it is true after: place E4"),
        (PLAYED | {"must": {"White.reset": 0}}, "White.reset is 1, not 0, after: place reset"),
        ({"steps": ["lay eggs"], "must": {"turn": "White"}}, "as the position stands"),
    ],
)
def test_each_kind_of_false_claim_fails(data, message):
    result = run(data)
    (failure,) = failures(result)
    assert not result.ok
    assert message in failure


def test_an_illegal_move_stops_the_scenario_and_a_false_fact_does_not():
    steps = [{"expect": {"round": 2}}, "gain food", "gain food", "skip"]
    result = run({"steps": steps, "must": {"round": 1}})
    assert ([outcome.ok for outcome in result.outcomes], result.verdicts) == ([False, True, False], [])


def test_the_proof_is_a_shortest_line():
    (verdict,) = holds(DOVE | {"can": [{"Zebra Dove.eggs": 0, "White.tokens": ["E4"]}]}).verdicts
    assert [str(move) for move in verdict.line] == ["play Zebra Dove in grassland", "place E4"]


@pytest.mark.parametrize("claim", [{"must": {"round": 1}}, {"cannot": {"round": 2}}, {"can": {"round": 2}}])
def test_a_search_at_its_limit_is_undecided(claim):
    result = run(DOVE | claim, limit=5)
    assert (result.ok, result.states) == (False, 5)
    assert "undecided" in failures(result)[0]


def test_a_search_that_just_fits_its_limit_is_decided():
    data = DOVE | {"must": {"round": 1}}
    states = holds(data).states
    assert run(data, limit=states).ok
    assert not run(data, limit=states - 1).ok


def test_what_was_found_before_the_limit_is_decided():
    claims = {"can": {"White.hand": 1}, "cannot": [{"White.hand": 1}, {"round": 2}]}
    assert [verdict.answer for verdict in run(DOVE | claims, limit=8).verdicts] == [
        "holds",
        "fails",
        "undecided",
    ]


def test_progress_is_reported_and_can_cancel():
    def cancel(states):
        raise InterruptedError(states)

    with pytest.raises(InterruptedError, match="500"):
        run({"phase": "setup", "must": {"round": 1}}, progress=cancel)


@pytest.mark.parametrize("steps", [[], [{"expect": {"round": 1}}], [{"refuse": "skip"}], ["reset tray"]])
def test_until_its_action_is_chosen_the_whole_turn_is_searched(steps):
    claims = {"can": [{"White.food": 1}, {"White.hand": 1}], "must": {"turn": "Black", "Black.turns": 8}}
    holds(white(reset=1) | {"steps": steps} | claims)


def test_a_turn_that_has_ended_is_looked_at_as_it_stands():
    assert (
        holds({"steps": ["lay eggs", {"expect": {"turn": "Black"}}], "must": {"Black.turns": 8}}).states == 1
    )


def test_the_turn_searched_is_that_of_the_last_step():
    holds(
        {
            "steps": ["lay eggs", "gain food"],
            "can": {"Black.food": 1},
            "must": {"White.turns": 7, "turn": "White"},
        }
    )


def test_a_player_with_turns_in_a_row_has_only_one_searched():
    holds({"players": {"White": {"turns": 3}, "Black": {"turns": 0}}, "must": {"White.turns": 2}})


def test_a_round_end_is_finished_and_no_more():
    holds(ROUND_END | {"can": [{"White.eggs": 1}, {"White.eggs": 0}], "must": {"round": 2, "Black.turns": 7}})


def test_the_last_turn_of_a_round_includes_its_end():
    seats = {"White": ROUND_END["players"]["White"], "Black": {"turns": 1}}
    holds({"players": seats, "turn": "Black", "can": {"White.eggs": 1}, "must": {"round": 2}})


def test_a_solo_turn_ends_after_the_automa_has_had_its_own():
    holds({"mode": "solo", "must": {"turn": "White", "White.turns": 7, "Automa.turns": 7}})
    holds({"mode": "solo", "turn": "Automa", "must": {"White.turns": 8, "Automa.turns": 7}})


def test_a_flock_turn_ends_where_the_partner_begins():
    holds({"mode": "flock", "sets": ["asia", "base"], "must": {"turn": "Green", "Green.turns": 8}})


def test_end_turn_is_harmless_where_the_turn_has_just_ended():
    holds(
        {
            "steps": ["lay eggs", "end turn", "lay eggs", "end turn"],
            "must": {"turn": "White", "White.turns": 7},
        }
    )
    holds(white(reset=1) | {"steps": ["lay eggs", {"expect": {"turn": "White"}}, "end turn"]})
    last = {"White": ROUND_END["players"]["White"], "Black": {"turns": 1}}
    holds({"players": last, "steps": ["lay eggs", "end turn"], "can": {"White.eggs": 1}})


@pytest.mark.parametrize("before", [[], ["gain food"], ["reset tray"]])
def test_end_turn_skips_no_question(before):
    assert not run(white(reset=1) | {"steps": [*before, "end turn"]}).ok


def test_a_step_may_fix_the_next_dice():
    steps = ["gain food", {"rolls": ["fruit"] * 5}, "reroll feeder", {"expect": {"feeder": ["fruit"] * 5}}]
    assert not holds({"feeder": "fish", "steps": steps}).used_chance


TRAY = {"tray": ["Smew", "Twite", "Rook"]}


@pytest.mark.parametrize(
    ("data", "used"),
    [
        ({"steps": ["gain food"]}, False),
        ({"steps": ["gain food"], "feeder": ["fish"]}, True),
        ({"steps": ["gain food", "take fish"], "feeder": ["fish"], "rolls": ["seed"] * 5}, False),
        ({"steps": ["gain food", "take fish"], "feeder": ["fish"], "rolls": ["seed"] * 4}, True),
        ({"steps": ["draw cards"], **TRAY}, True),
        ({"steps": ["draw cards"], "deck": ["Ibisbill"]}, True),
        ({"steps": ["draw cards"], "deck": ["Ibisbill"], **TRAY}, False),
        ({"steps": ["draw cards"], "rest": "discard", **TRAY}, True),
        ({"steps": ["draw cards"], "rest": "out", **TRAY}, False),
        ({"steps": ["lay eggs"], "mode": "solo"}, True),
        (ROUND_END, True),
        (ROUND_END | {"deck": ["Smew", "Twite", "Rook"]}, False),
    ],
)
def test_luck_that_the_file_does_not_fix_is_reported(data, used):
    assert holds(data | {"must": {"over": False}}).used_chance is used


@pytest.mark.parametrize(("named", "used"), [(2, True), (3, False)])
def test_bonus_cards_are_luck_too(named, used):
    data = white(hand="White-Headed Duck", food={"seed": 2}) | {
        "bonus_deck": ["Winter Feeder", "Forest Ranger", "Anatomist"][:named],
        "steps": ["play White-Headed Duck in wetland", "place reset", "use White-Headed Duck"],
    }
    assert holds(data).used_chance is used


def dove(**food):
    return white(hand=["Zebra Dove"], food=food)


PLAY_DOVE = "play Zebra Dove in grassland"


@pytest.mark.parametrize("food", [{"seed": 2}, {"seed": 1, "fish": 1}])
def test_a_payment_whose_only_alternative_is_to_overpay_may_be_left_out(food):
    result = holds(dove(**food) | {"steps": [PLAY_DOVE, "place E4"], "must": {"White.food": 1}})
    assert [str(outcome.step.move) for outcome in result.outcomes if outcome.implied] == ["pay seed"]
    assert "paid in the usual way" in "\n".join(trace(result))


def test_overpaying_stays_open_to_steps_and_claims():
    holds(dove(seed=2) | {"steps": [PLAY_DOVE], "can": [{"White.food": 0}, {"White.food": 1}]})
    holds(dove(seed=2) | {"steps": [PLAY_DOVE, "pay seed + seed", "place E4"], "must": {"White.food": 0}})


def test_a_real_choice_of_payment_may_not_be_left_out():
    assert not run(dove(seed=1, fish=2) | {"steps": [PLAY_DOVE, "place E4"]}).ok


def test_a_payment_that_was_left_out_is_not_counted_as_a_step():
    (failure,) = failures(run(dove(seed=2) | {"steps": [PLAY_DOVE, "place E6"]}))
    assert failure.startswith("step 2, place E6")


def test_a_turn_that_the_usual_payment_ends_may_be_ended():
    steps = [PLAY_DOVE, "end turn"]
    holds(dove(seed=2) | {"mode": "standard", "steps": steps, "must": {"turn": "Black", "Black.turns": 8}})


def test_eggs_that_all_have_to_be_paid_are_not_asked_for():
    forest = [{"bird": "Azure Tit", "eggs": 1}, {"bird": "Brambling", "eggs": 1}, "Smew"]
    seat = white(forest=forest, hand=["Common Iora"], food={"invertebrate": 1})
    holds(seat | {"steps": ["play Common Iora in forest", {"expect": {"White.eggs": 0}}, "place A1"]})


def test_place_reset_is_harmless_once_where_the_token_had_no_other_place():
    players = {"White": {"hand": ["Indian Vulture"]}, "Black": {"tokens": ["F2"]}}
    steps = ["play Indian Vulture in grassland", {"expect": {"White.reset": 1}}, "place reset"]
    holds({"players": players, "steps": steps, "must": {"White.reset": 1, "Black.turns": 8}})
    assert not run({"players": players, "steps": [*steps, "place reset"]}).ok
    assert not run(dove(seed=1) | {"steps": [PLAY_DOVE, "place E4", "place reset"]}).ok


def test_skip_declines_a_last_use_of_the_reset_token():
    holds(white(reset=1) | {"steps": ["lay eggs", "skip", {"expect": {"turn": "Black", "White.reset": 1}}]})


def test_end_turn_is_harmless_where_the_position_opens_at_a_round_end():
    players = {"White": {"turns": 0}, "Black": {"turns": 0}}
    holds({"players": players, "steps": ["end turn"], "must": {"round": 2, "Black.turns": 7}})


def test_the_automa_may_be_written_first():
    players = {"Automa": {}, "Ann": {}}
    holds(
        {"mode": "solo", "players": players, "steps": ["lay eggs"], "must": {"turn": "Ann", "Ann.turns": 7}}
    )


def test_a_predator_that_keeps_nothing_feeds_no_vulture():
    players = {"White": {"forest": ["Eurasian Kestrel"]}, "Black": {"forest": ["Turkey Vulture"]}}
    position = {"sets": ["asia", "base"], "players": players, "rolls": ["rodent"] * 3}
    fed = {"Black.food": 1}
    claims = {"can": fed | {"White.cached": 1}, "cannot": fed | {"White.cached": 0}}
    holds(position | {"steps": ["gain food", "skip"]} | claims)


def test_a_dutch_trace_has_words_in_the_place_of_the_notation():
    steps = [{"refuse": "gain seed"}, PLAY_DOVE, {"expect": {"White.food": 5}}]
    result = run(dove(seed=1) | {"steps": steps, "can": [{"White.tokens": ["E4"]}]})
    with speaking("nl"):
        said = "\n".join(trace(result))
    assert "speel Zebraduif in de weide" in said
    assert "onwaar: White heeft 0 voedsel" in said
    assert "White: plaats op E4" in said
    assert not any(word in said for word in ("refuse", "expect", "play ", "place", "White.", "{"))
