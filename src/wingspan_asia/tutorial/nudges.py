"""Judging another choice than the guide's, and saying what it would have done."""

from collections.abc import Collection, Sequence

from wingspan_asia import engine
from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import FoodShort, Reason
from wingspan_asia.language import has_text, tr
from wingspan_asia.play.features import Feature
from wingspan_asia.text.moves import move_sentence
from wingspan_asia.text.names import card_name, food_name, foods_text, symbol_name, the_habitat
from wingspan_asia.text.reasons import reason_text


def can_play_a_bird(state: GameState, kept: Sequence[Move]) -> bool:
    """After these moves of the opening choice."""
    index = engine.decider(state)
    for move in kept:
        state, _ = engine.apply(state, move)
    seat = state.seats[index]
    return any(engine.can_pay_food(seat, card) for card in seat.hand)


def why_refused(reason: Reason, hidden: Collection[Feature]) -> str:
    if isinstance(reason, FoodShort) and "two_for_one" in hidden:
        return tr("tutorial.would.too_costly")
    return reason_text(reason)


def would_do(
    state: GameState, question: Question, moves: Sequence[Move], wanted: Move, hidden: Collection[Feature]
) -> str:
    """`moves` are all that the chosen option leads to."""
    move = moves[0]
    match move:
        case mv.Play() if not isinstance(wanted, mv.Play):
            return tr("tutorial.would.play_any")
        case mv.Play(card, habitat) if isinstance(wanted, mv.Play) and card is wanted.card:
            return tr("tutorial.would.play_there", habitat=the_habitat(habitat))
        case (
            mv.Play(bird)
            | mv.DrawFromTray(bird)
            | mv.DiscardCard(bird)
            | mv.DiscardEgg(bird)
            | mv.LayEgg(bird)
        ):
            return tr(f"tutorial.would.{move.verb}", bird=card_name(bird))
        case mv.TakeDie(food) | mv.TakeSplitDie(food) | mv.GainFood(food):
            return tr("tutorial.would.take", food=foods_text([food]))
        case mv.DiscardFood(food):
            return tr("tutorial.would.discard_food", food=food_name(food))
        case mv.PayFood(foods):
            return tr("tutorial.would.pay", foods=foods_text(foods))
        case mv.PlaceToken():
            space = state.content.spaces[move.space]
            key = "place_bonus" if space.bonus and "map_bonus" not in hidden else "place"
            return tr(f"tutorial.would.{key}", space=space.id, symbol=symbol_name(space.symbol))
        case _ if has_text(key := f"tutorial.would.{move.verb}"):
            return tr(key)
    return tr("tutorial.would.other", sentence=move_sentence(state.seats[question.seat].name, move))
