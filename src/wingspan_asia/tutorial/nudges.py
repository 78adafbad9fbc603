"""What another choice than the guide's would have done."""

from collections.abc import Sequence

from wingspan_asia.engine.flow import Question
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.state import GameState
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.moves import move_sentence
from wingspan_asia.text.names import card_name, food_name, foods_text, symbol_name, the_habitat


def would_do(state: GameState, question: Question, moves: Sequence[Move], wanted: Move) -> str:
    """`moves` are all that the chosen option leads to."""
    move = moves[0]
    match move.verb:
        case "play" if wanted.verb != "play":
            return tr("tutorial.would.play_any")
        case "play" if move.what is wanted.what:
            return tr("tutorial.would.play_there", habitat=the_habitat(move.where))
        case "play" | "draw" | "discard" | "discard_egg" | "lay":
            return tr(f"tutorial.would.{move.verb}", bird=card_name(move.what))
        case "take" | "take_split" | "gain":
            return tr("tutorial.would.take", food=foods_text([move.what]))
        case "discard_food":
            return tr("tutorial.would.discard_food", food=food_name(move.what))
        case "pay":
            return tr("tutorial.would.pay", foods=foods_text(move.what))
        case "place":
            space = state.content.spaces[move.what]
            key = "place_bonus" if space.bonus else "place"
            return tr(f"tutorial.would.{key}", space=space.id, symbol=symbol_name(space.symbol))
        case verb if has_text(key := f"tutorial.would.{verb}"):
            return tr(key)
    return tr("tutorial.would.other", sentence=move_sentence(state.seats[question.seat].name, move))
