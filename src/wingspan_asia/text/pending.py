"""What is still to come in a turn, in words."""

from wingspan_asia.engine.events import NOBODY
from wingspan_asia.engine.flow import Pending
from wingspan_asia.engine.state import GameState
from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.text.names import goal_name
from wingspan_asia.text.values import power_name, worded


def pending_text(state: GameState, item: Pending) -> str:
    """One entry in a list of what comes next: `Anna's brown powers: Rook and Rock Pigeon`."""
    key, values = item.kind, worded(item.values)
    if item.seat != NOBODY:
        values["player"] = printable(state.seats[item.seat].name)
    if "birds" in values:
        values["n"] = len(item.values["birds"])
    if "power" in values:
        values["power"] = power_name(item.values)
    if key == "goal":
        values |= {"round": state.round, "goal": goal_name(state.goals[state.round - 1])}
    elif key == "steps":
        key += f".{values['cause']}"
    elif key == "end_powers":
        key += f".{item.values['color']}"
    return tr(f"pending.{key}", **values)
