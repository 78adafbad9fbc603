"""The best few plans for a person, each with its reasons and its worth."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.effects import with_effect
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.opening import openings
from wingspan_asia.bots.plan_text import next_turn_text, plan_reasons, plan_steps
from wingspan_asia.bots.plans import Plan, next_play, plan_for
from wingspan_asia.bots.ranking import MOVES_OF_A_KIND, Ranking, rank
from wingspan_asia.bots.rollouts import shortlist
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import (
    PLACE_RESET,
    RESETS,
    DrawFromTray,
    KeepCard,
    Move,
    PlaceToken,
    TakeDie,
    TakeSplitDie,
)
from wingspan_asia.text.moves import move_label

SAMPLES: Final = 12
SEED: Final = 0  # the same for every hint and review, so that they agree with each other


class Hint(NamedTuple):
    move: Move
    value: float  # in expected points; only a difference between two means anything
    steps: list[str]  # commands, beginning with the move
    reasons: list[list[str]]  # clauses for each move that has any, the weightiest first
    next_turn: str = ""  # a sentence
    uses_tray: bool = False
    later_moves: tuple[Move, ...] = ()
    powers: tuple[Bird, ...] = ()  # that are used after the moves


def hints(seen: GameState, n: int = 3) -> list[Hint]:
    """At most `n`, the best first, for the seat that is asked and whose view this is."""
    if not seen.moves:
        return []
    if engine.topic(seen) == "keep_five":
        return list(islice(_opening_hints(seen), n))
    return list(islice(_different_hints(seen), n))


def _different_hints(seen: GameState) -> Iterator[Hint]:
    """The same picks in another order, or from other dice, are no other plan."""
    told: list[Counter[Move]] = []
    for move, value in ranked_options(seen).items():
        plan = plan_for(seen, move) if told else best_plan(seen, move)
        moves = (planned.move for planned in plan.moves)
        picks: Counter[Move] = Counter(
            TakeDie(each.food) if isinstance(each, TakeSplitDie) else each for each in moves
        )
        if picks not in told:
            told.append(picks)
            yield hint_from(plan, value)


def bare_hints(seen: GameState, n: int = 3) -> list[Hint]:
    """Only the moves. A plan needs the player's hand, which this view doesn't show."""
    question = engine.question(seen)
    if not question or not seen.moves:
        return []
    ranking = list(ranked_options(seen).items())[:n]
    return [Hint(move, value, [move_label(seen, question, move)], []) for move, value in ranking]


def options(seen: GameState) -> list[Move]:
    """The sensible moves. One that does nothing is among them only if no legal move does more."""
    sensible = shortlist(engine.sample(seen, SEED), MOVES_OF_A_KIND)
    others = (move for move in seen.moves if move not in RESETS)
    return with_effect(seen, sensible) or with_effect(seen, others) or sensible[:1]


def ranked_options(seen: GameState) -> Ranking:
    return rank(seen, SEED, options(seen), SAMPLES)


def best_plan(seen: GameState, move: Move) -> Plan:
    """Each later move is the one that a hint would name at that point."""
    return plan_for(seen, move, _best_move)


def _best_move(seen: GameState) -> Move:
    moves = options(seen)
    return moves[0] if len(moves) == 1 else next(iter(rank(seen, SEED, moves, SAMPLES)))


def hint_from(plan: Plan, value: float) -> Hint:
    play, moves = next_play(plan), [planned.move for planned in plan.moves]
    uses_tray = any(isinstance(move, DrawFromTray) for move in moves)
    # Where a token has one space to go to, the table still asks for it.
    spaces: list[Move] = [PlaceToken(planned.space) for planned in plan.moves if planned.space]
    spaces += [PLACE_RESET for planned in plan.moves if planned.on_reset]
    later = (*moves[1:], *(move for move in spaces if move not in moves))
    steps, reasons = plan_steps(plan), plan_reasons(plan, play)
    next_turn = next_turn_text(plan, play)
    return Hint(moves[0], value, steps, reasons, next_turn, uses_tray, later, tuple(plan.powers))


def _opening_hints(seen: GameState) -> Iterator[Hint]:
    """The best opening for each choice of birds."""
    state, told = engine.sample(seen, SEED), set()
    for opening in openings(state, Evaluator(state, engine.decider(seen))):
        birds = frozenset(move for move in opening.moves if isinstance(move, KeepCard))
        if birds not in told:
            told.add(birds)
            choose: Callable[[GameState], Move] = partial(_first_legal, opening.moves)
            yield hint_from(plan_for(seen, opening.moves[0], choose), opening.value)


def _first_legal(moves: Collection[Move], seen: GameState) -> Move:
    return next((move for move in moves if move in seen.moves), None) or heuristic_move(seen)
