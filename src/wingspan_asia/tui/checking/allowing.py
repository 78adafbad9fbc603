"""Which rule allows a legal move, and the numbers that made it so."""

from collections.abc import Sequence
from typing import Final

from wingspan_asia.content.terms import EGG_COSTS
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.flow import Question
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.turn import ROW_ACTIONS, row_yield
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name, symbol_name, the_habitat

# These have a rule of their own, whatever gave the chance to make them.
_BY_VERB: Final = {
    **dict.fromkeys(ROW_ACTIONS, "actions"),
    **dict.fromkeys(("reset_tray", "reset_feeder", "place_reset", "end_turn"), "reset"),
    **dict.fromkeys(("copy", "copy_bonus"), "copy"),
    **dict.fromkeys(("ignore_egg", "ignore_food", "pay_in_full"), "white"),
    "place": "map-match",
    "reroll": "reroll",
    "migrate": "moving",
}
_BY_TOPIC: Final = {
    "pay_eggs": "play-eggs",
    "pay": "play-food",
    "keep_five": "setup",
    "discard_owed": "costs",
    "reset_first": "reset",
}
_BY_CAUSE: Final = {"trade": "trade", "map": "map-bonus", "share": "powers"}
_ROW_GAINS: Final = {"take": "feeder", "lay": "eggs", "draw": "cards"}


def allowing_rule(state: GameState, question: Question, move: Move, events: Sequence[Event]) -> str:
    """The rule's id. Where a house reading let the token onto its space, it is that one."""
    details, birds = question.details, state.content.birds
    if move.verb == "place" and (
        house := next((e.values.get("rule") for e in events if e.kind == "place"), None)
    ):
        return str(house)
    bird = birds.get(details.get("bird", ""))
    if move.verb == "pay" and bird and len(move.what) > (1 if bird.cost_is_choice else len(bird.cost)):
        return "two-for-one"
    if move.verb == "play" and question.topic == "action":
        return "play-eggs" if EGG_COSTS[len(state.seats[question.seat].rows[move.where])] else "play-habitat"
    if state.phase == "setup":
        return "setup"
    if found := _BY_VERB.get(move.verb) or _BY_TOPIC.get(question.topic):
        return found
    cause = details.get("cause", "")
    if cause == "action":
        return "take-less" if move.verb == "skip" else _ROW_GAINS.get(question.topic, "actions")
    if cause in _BY_CAUSE:
        return _BY_CAUSE[cause]
    owner = move.what if move.verb == "use" else birds.get(details.get("power", ""))
    return owner.power.color if owner and owner.power and move.verb != "skip" else "powers"


def figures(state: GameState, question: Question, move: Move) -> str:
    """A sentence with the counts that the move depends on, if there are any."""
    seat = state.seats[question.seat]
    if row := ROW_ACTIONS.get(move.verb):
        birds = len(seat.rows[row.habitat])
        gain = tr(f"screen.yield.{row.action}", n=row_yield(row, birds)[0])
        return tr("bench.figures.row", n=birds, habitat=the_habitat(row.habitat), gain=gain)
    if move.verb == "play":
        column = len(seat.rows[move.where])
        have = sum(seat.eggs.values())
        return tr("bench.figures.column", column=column + 1, n=EGG_COSTS[column], player=seat.name, have=have)
    if move.verb == "lay":
        n, limit = seat.eggs[move.what] + 1, move.what.egg_limit
        key = "bench.figures.over_limit" if n > limit else "bench.figures.eggs"
        return tr(key, bird=card_name(move.what), n=n, limit=limit, over=n - limit)
    if move.verb == "place":
        return tr(
            "bench.figures.space", space=move.what, symbol=symbol_name(state.content.spaces[move.what].symbol)
        )
    return ""
