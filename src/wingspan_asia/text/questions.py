"""The open question in words: its prompt, and what the help key says about it."""

from typing import Any, Final

from wingspan_asia.content.steps import Cache, Draw, Gain, Migrate, Pay, PlayBird, Step, Tuck, Uncache
from wingspan_asia.engine.flow import Question, open_decision
from wingspan_asia.engine.moves import SKIP
from wingspan_asia.engine.powers.birds import PlayAnother
from wingspan_asia.engine.powers.use import Doing
from wingspan_asia.engine.state import GameState
from wingspan_asia.errors import printable
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import card_name, food_count, food_name, the_habitat
from wingspan_asia.text.values import Namer, power_name, within, worded

PROMPT_CELLS: Final = 76


def prompt(state: GameState, question: Question) -> str:
    """One line, in the name of the player who decides. It tells nothing of their hidden cards."""
    return within(PROMPT_CELLS, lambda name: _prompt(state, question, name))


def explanation(state: GameState, question: Question) -> str:
    """Two or three sentences on what is being decided, and why now."""
    values = _values(state, question, card_name)
    cause = "copied" if question.details.get("copied") else question.details.get("cause")
    keys = [_key(f"help.{question.topic}", _cases(state, question))]
    if not question.topic.startswith("cost_") or cause != "trade":
        keys.append(f"questions.because.{cause}")
    return " ".join(tr(key, **values) for key in keys if key and has_text(key))


def _prompt(state: GameState, question: Question, name: Namer) -> str:
    values, cases = _values(state, question, name), _cases(state, question)
    if whole := _key(f"prompt.{question.topic}", cases):
        return tr(whole, **values)
    # The rest are gains, which read alike whether a row, a trade, a bonus space or a power gives them.
    gain, ask = (tr(_key(f"{part}.{question.topic}", cases), **values) for part in ("gain", "ask"))
    return tr(f"questions.offer.{question.details['cause']}", **values, gain=gain, ask=ask)


def _key(stem: str, cases: list[str]) -> str:
    """The text for the first case that has one of its own, or else the usual one. Empty if there is none."""
    keys = (f"questions.{stem}{ending}" for ending in (*(f".{case}" for case in cases), ".usual", ""))
    return next(filter(has_text, keys), "")


def _step(state: GameState) -> Step | None:
    decision = open_decision(state)
    return decision.step if isinstance(decision, Doing) else None


def _cases(state: GameState, question: Question) -> list[str]:
    """What is special about this question, the weightiest thing first."""
    step, details, seat = _step(state), question.details, state.seats[question.seat]
    birds = {move.where or move.what for move in question.moves if move.verb.startswith(("cache", "tuck"))}
    kept_some = question.topic == "keep_five" and (seat.hand or any(seat.food.values()))
    cases = {
        "more": details.get("done") or kept_some,
        "trade": details.get("cause") == "trade",
        "share": details.get("cause") == "share",
        "all": isinstance(step, Gain) and step.all,
        "deck": isinstance(step, Draw) and step.source == "deck",
        "tray": isinstance(step, Draw) and step.source in ("tray", "middle"),
        "must": isinstance(step, Tuck) and step.must and SKIP not in question.moves,
        "birds": len(birds) > 1,
        "one_food": isinstance(step, Gain | Cache) and len(step.food) == 1,
        "no_map": not state.mode.has_map,
    }
    return [case for case, holds in cases.items() if holds]


def _values(state: GameState, question: Question, name: Namer) -> dict[str, Any]:
    details, step = question.details, _step(state)
    values = {"n": 1, **worded(details, name), "player": printable(state.seats[question.seat].name)}
    if "player" in details:
        values["other"] = printable(details["player"])
    if "power" in details:
        values["power"] = power_name(details, name)
    if isinstance(step, Gain | Cache | Pay):
        values["food"] = _food_due(step, details["n"])
    elif isinstance(step, Uncache):
        values["food"] = food_count(step.food, 1)
    elif isinstance(step, Migrate) and step.to != "habitat":
        values["host"] = printable(state.seats[state.neighbors(question.seat, step.to)[0]].name)
    elif isinstance(step, PlayBird) and isinstance(decision := open_decision(state), PlayAnother):
        values["habitat"] = the_habitat(decision.habitat(state))
    return values


def _food_due(step: Gain | Cache | Pay, n: int) -> str:
    if len(step.food) == 1:
        return food_count(step.food[0], n)
    if len(step.food) == 2 and n == 1:
        return tr("questions.one_of", foods=listing([food_name(food) for food in step.food], "or"))
    return tr("questions.any_food", n=n)
