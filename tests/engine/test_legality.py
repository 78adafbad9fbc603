"""The listed moves, the reasons against moves, the cited rules and the previews all agree, in every mode."""

from random import Random
from typing import get_args

import pytest

from tests.engine.recording import TABLES, decisions
from wingspan_asia import engine
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine.decisions import Decision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import PayFood, PlaceToken, Play

SEEDS = range(12)
STRANGERS = 12  # moves from elsewhere in the game that are tried at each question


@pytest.mark.parametrize("table", TABLES)
def test_a_move_is_listed_exactly_when_there_is_no_reason_against_it(table):
    for seed in SEEDS:
        states = [state for state, _, _ in decisions(table, seed)][:-1]
        by_type = {}
        for state in states:
            for move in state.moves:
                by_type.setdefault(type(move), {})[move] = None
        by_type = {move_type: list(moves) for move_type, moves in by_type.items()}
        anywhere = [move for moves in by_type.values() for move in moves]
        random = Random(seed)
        for state in states:
            alike = [
                move for move_type in dict.fromkeys(map(type, state.moves)) for move in by_type[move_type]
            ]
            tried = [*random.choices(alike, k=STRANGERS), *random.choices(anywhere, k=STRANGERS // 3)]
            tried += [*state.moves, *dict(engine.refused(state))]
            assert {move for move in tried if engine.why_not(state, move) is None} == set(state.moves), seed
            assert len(set(state.moves)) == len(state.moves) > 1
            assert {engine.rule_for(state, move) for move in state.moves} <= set(get_args(RuleId))


@pytest.mark.parametrize("sets", [("asia", "base", "europe", "oceania"), ("asia", "oceania")])
def test_a_decision_that_lists_its_moves_directly_gives_its_legal_candidates_in_order(sets):
    checked = set()
    for seed in SEEDS:
        state = engine.deal(load_content(), Settings(sets=sets), ["A", "B"], seed)
        engine.settle(state)
        random = Random(seed)
        while state.moves:
            decision = state.stack[-1]
            if type(decision).moves is not Decision.moves and engine.topic(state) != "pay_eggs":
                assert decision.moves(state) == Decision.moves(decision, state), seed
                checked.add(engine.topic(state))
            plays = [move for move in state.moves if isinstance(move, Play)]
            engine.advance(state, random.choice(plays or state.moves))
    assert checked >= {"keep_five", "action", "take", "lay", "draw", "pay", "cost_food", "cost_any", "use"}


def spaces_offered(state, bird):
    """Where the token of a bird can go after each way to pay that is still open, with the tokens paid."""
    question = engine.question(state)
    if not question or question.bird is not bird:
        return
    if question.topic == "place":
        yield {move.space for move in question.moves if isinstance(move, PlaceToken)}, ()
        return
    for move in question.moves[:1] if question.topic == "pay_eggs" else question.moves:
        if move not in engine.moves.RESETS:
            after, _ = engine.apply(state, move)
            for spaces, _ in list(spaces_offered(after, bird)) or [(set(), ())]:
                yield spaces, move.foods if isinstance(move, PayFood) else ()


@pytest.mark.parametrize("table", ["duet", "duet-mixed", "solo-map"])
def test_a_preview_names_the_spaces_that_are_then_offered(table):
    previewed = 0
    for seed in SEEDS:
        for state, move, events in decisions(table, seed):
            question = engine.question(state)
            if isinstance(move, PayFood):
                offered = set().union(
                    *(s for s, _ in spaces_offered(engine.apply(state, move)[0], question.bird))
                )
                row = state.seats[question.seat].row_of(question.bird)
                ways = engine.ways_to_pay(engine.view(state), question.seat, question.bird, row.habitat)
                assert set(ways[move.foods]) == offered
                previewed += 1
            elif isinstance(move, Play) and question.topic == "action":
                seen = engine.view(state, question.seat)
                preview = engine.ways_to_pay(seen, question.seat, move.card, move.habitat)
                plans = engine.play_plans(seen, question.seat, move.card)
                after = engine.apply(state, move)[0]
                while (asked := engine.question(after)) and asked.topic == "pay_eggs":
                    after = engine.apply(after, asked.moves[0])[0]
                ways = list(spaces_offered(after, move.card))
                assert set().union(*preview.values()) == set().union(*(spaces for spaces, _ in ways))
                eggs = [plan.eggs for plan in plans if plan.habitat == move.habitat]
                assert eggs == [(0, 1, 1, 2, 2)[events[0].column - 1]]
                reach = engine.reach(state, question.seat, move.card)
                assert reach.now <= reach.ever
                for space in state.content.spaces.values():
                    if space.region == move.habitat:
                        offered = any(space.id in spaces for spaces, _ in ways)
                        assert (space.id in reach.now) == offered
                        assert (
                            engine.why_not_reach(state, question.seat, move.card, space) is None
                        ) == offered
                previewed += 1
    assert previewed > 50
