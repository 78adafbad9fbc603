"""What another choice than the guide's would have done."""

from collections.abc import Sequence

from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.moves import move_sentence
from wingspan_asia.text.names import card_name, food_name, foods_text, symbol_name, the_habitat


def would_do(state: GameState, question: Question, moves: Sequence[Move], wanted: Move) -> str:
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
            key = "place_bonus" if space.bonus else "place"
            return tr(f"tutorial.would.{key}", space=space.id, symbol=symbol_name(space.symbol))
        case _ if has_text(key := f"tutorial.would.{move.verb}"):
            return tr(key)
    return tr("tutorial.would.other", sentence=move_sentence(state.seats[question.seat].name, move))
