"""A move in words: as an option under its question, as a command, and as a sentence."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Final

from wingspan_asia.content.terms import Food
from wingspan_asia.engine.flow import Question
from wingspan_asia.engine.moves import NOTATION, SLOT, Move
from wingspan_asia.engine.state import GameState
from wingspan_asia.errors import printable
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.names import (
    capitalized,
    card_name,
    food_count,
    food_name,
    food_short,
    foods_text,
    habitat_name,
    nest_name,
    symbol_name,
    the_habitat,
)
from wingspan_asia.text.values import Namer, within

LABEL_CELLS: Final = 28

_IN_A_SENTENCE: Final[dict[str, Namer]] = {
    "bird": card_name,
    "bonus": card_name,
    "food": lambda food: food_count(food, 1),
    "foods": lambda foods: foods_text(foods) if foods else tr("moves.nothing"),
    "habitat": the_habitat,
    "nest": nest_name,
    "player": printable,
}


def _slots(move: Move, namers: dict[str, Namer]) -> dict[str, Any]:
    kinds = SLOT.findall(NOTATION[move.verb])
    filled = zip(("what", "where"), kinds, (move.what, move.where), strict=False)
    return {place: namers.get(kind, str)(value) for place, kind, value in filled}


def move_command(move: Move) -> str:
    """`play Rook in the forest` in the user's language. It parses back to the move."""
    return tr(f"moves.command.{move.verb}", **_slots(move, _IN_A_SENTENCE))


def move_sentence(player_name: str, move: Move) -> str:
    """`Anna plays Rook in the forest.`"""
    return tr(f"moves.sentence.{move.verb}", player=printable(player_name), **_slots(move, _IN_A_SENTENCE))


def move_label(state: GameState, question: Question, move: Move) -> str:
    """An option, legal or greyed, without what the question's prompt says already."""
    if move.verb == "skip":
        return tr(f"moves.skip.{_kind_of_skip(question)}")
    key = _label_key(question, move)
    symbol = symbol_name(state.content.spaces[move.what].symbol) if move.verb == "place" else ""

    def write(name: Namer) -> str:
        count = food_count if name is card_name else lambda food, n: f"{n} {food_short(food)}"
        namers = {
            **_IN_A_SENTENCE,
            "bird": name,
            "food": food_name,
            "foods": lambda foods: _sum_of(foods, count),
            "habitat": habitat_name,
        }
        text = tr(key, **_slots(move, namers), n=move.what, symbol=symbol)
        return text if move.verb == "start_with" else capitalized(text)

    return within(LABEL_CELLS, write)


def _sum_of(foods: tuple[Food, ...], count: Callable[[Food, int], str]) -> str:
    """Without a count of 1, which would read as a second key after the option's own."""
    parts = (count(food, n).removeprefix("1 ") for food, n in Counter(foods).items())
    return " + ".join(parts) or tr("moves.nothing")


def _label_key(question: Question, move: Move) -> str:
    keys = []
    if _goes_without_saying(question, move):
        keys += [f"in.{question.topic}.{move.verb}", f"plain.{move.verb}"]
    # Where the options are different kinds of thing to do, each has to say which.
    if question.topic != "either":
        keys.append(f"label.{move.verb}")
    return next(filter(has_text, (f"moves.{key}" for key in keys)), f"moves.command.{move.verb}")


def _goes_without_saying(question: Question, move: Move) -> bool:
    """Nothing is to choose in the move's second slot."""
    if move.verb == "play":
        return question.topic == "play_another"
    alike = [other for other in question.moves if other.verb.partition("_")[0] == move.verb.partition("_")[0]]
    if move.verb == "tuck_deck":
        return len(alike) == 1 and str(move.what) == question.details.get("power")
    if any(other.where not in (None, move.where) for other in alike):
        return False
    return move.where is None or move.verb == "give" or str(move.where) == question.details.get("power")


def _kind_of_skip(question: Question) -> str:
    topic, cause = question.topic, question.details.get("cause")
    if question.details.get("done"):
        return "done"
    if cause == "trade" and topic.startswith("cost_"):
        return "trade"
    if cause == "share":
        return "share"
    if has_text(f"moves.skip.{topic}"):
        return topic
    return "power" if cause == "power" else "other"
