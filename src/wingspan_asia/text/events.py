"""The log: events told as a person would tell them, in brief for the game or in full for a trace."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from wingspan_asia.content.records import Goal
from wingspan_asia.engine.events import NOBODY, Event
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.errors import printable
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.deeds import continues, deed
from wingspan_asia.text.names import card_name, food_count, goal_name
from wingspan_asia.text.reasons import citation, reason_text, reason_values
from wingspan_asia.text.values import power_name, worded

MOST_DEEDS: Final = 3  # in one sentence

_HEADINGS: Final = ("turn", "round")
_TRACE_ONLY: Final = ("lapse", "refill", "feeder", "deck_empty", "pink_unused", "discard_lapses")
_NOTES: Final = ("undo", "undo_choice", "redo")
_GAINS: Final = ("gain", "lay", "draw")
# After one of these, the row's gain is over, and so is the power that was running.
_ENDINGS: Final = (*_HEADINGS, *_NOTES, "power", "round_end", "goal", "game_over", "released", "action")
_PRICES: Final = ("discard", "discard_food", "discard_egg")
# These are a sentence of their own, and no part of a power that was running.
_OWN_DEEDS: Final = ("place", "place_reset", "automa_card")
# These end a sentence, which is long enough by then.
_LAST_DEEDS: Final = ("give_bird", "keep_bonus")


class Line(NamedTuple):
    seat: int  # whom it is about, or NOBODY
    text: str
    heading: bool = False


def log_lines(
    player_names: Sequence[str],
    events: Sequence[Event],
    verbose: bool = False,
    goals: Mapping[str, Goal] | None = None,
) -> list[Line]:
    """A line for each sentence. `verbose` adds refills, why a power did nothing, and house readings.

    A whole turn at once reads best. With `goals`, a round's goal is called by its name.
    """
    teller = _Teller([printable(name) for name in player_names], verbose, goals or {})
    told = [event for event in events if verbose or event.kind not in _TRACE_ONLY]
    runs = _runs(told)
    for at, run in enumerate(runs):
        if run[0].kind == "action":
            teller.action(run[0], _gained(run[0], runs, at + 1))
        else:
            teller.tell(run)
    teller.end_cause()
    return teller.lines


def _runs(events: list[Event]) -> list[list[Event]]:
    runs: list[list[Event]] = []
    for event in events:
        if runs and continues(runs[-1], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _gained(action: Event, runs: list[list[Event]], start: int) -> bool | None:
    """Whether the row gave anything; `None` if the events stop before that is known."""
    for at in range(start, len(runs)):
        event = runs[at][0]
        if event.kind in _ENDINGS:
            return False
        if event.kind in _GAINS and event.seat == action.seat:
            return True
    return None


class _Teller:
    """Gathers one player's deeds into a sentence, under the name of the power or space that caused them."""

    def __init__(self, names: list[str], verbose: bool, goals: Mapping[str, Goal]) -> None:
        self.names = names
        self.verbose = verbose
        self.goals = goals
        self.lines: list[Line] = []
        self.seat = NOBODY
        self.deeds: list[str] = []
        self.power: Event | None = None
        self.power_told = False
        self.cause = ""  # `trade` or `map`, where no power is running
        self.may_trade = False
        self.automa_action = ""

    def action(self, event: Event, gained: bool | None) -> None:
        self.end_cause()
        self.may_trade = True
        if self.verbose or not gained:
            outcome = "in_vain" if gained is False else "chosen"
            self.say(event.seat, f"{outcome}.{event.values['action']}")

    def tell(self, run: list[Event]) -> None:
        event = run[0]
        kind = event.kind
        if kind in _ENDINGS or kind in _OWN_DEEDS or event.values.get("owed"):
            self.end_cause()
        if kind == "power":
            self.power, self.power_told = event, False
        elif kind in self.OWN_LINES:
            self.OWN_LINES[kind](self, event)
        elif has_text(f"events.line.{kind}"):
            self.say(event.seat, f"line.{kind}", kind in _HEADINGS, **worded(event.values))
        else:
            self.add_deed(run)
        if self.verbose and (rule := event.values.get("rule")):
            self.say(event.seat, "cited", rule=citation(rule))

    def add_deed(self, run: list[Event]) -> None:
        kind, seat = run[0].kind, run[0].seat
        if self.may_trade and kind in _PRICES:
            self.end_cause()
            self.cause = "trade"
        elif self.cause and kind not in (*_GAINS, "reroll"):
            self.end_cause()
        elif seat != self.seat or kind == "roll" or len(self.deeds) == MOST_DEEDS:
            self.end_sentence()
        if kind == "automa_card":
            self.automa_action = run[0].values["action"]
        this = self.power.values["bird"] if self.power and self.power.seat == seat else None
        self.seat = seat
        self.deeds.append(deed(run, this, self.verbose))
        if kind in ("play", *_OWN_DEEDS):
            self.end_cause()
        elif kind in _LAST_DEEDS:
            self.end_sentence()
        if kind == "place":
            self.cause = "map"

    def end_sentence(self) -> None:
        if not self.deeds:
            return
        text = tr("events.sentence", player=self.names[self.seat], deeds=listing(self.deeds))
        if self.power:
            text = tr("events.caused", cause=card_name(self.power.values["bird"]), sentence=text)
            self.power_told = True
        elif self.cause:
            text = tr("events.caused", cause=tr(f"events.cause.{self.cause}"), sentence=text)
        self.lines.append(Line(self.seat, text))
        self.deeds = []

    def end_cause(self) -> None:
        self.end_sentence()
        power, self.power, self.cause, self.may_trade = self.power, None, "", False
        if power and not self.power_told:
            self.say(power.seat, "used", bird=card_name(power.values["bird"]))

    def say(self, seat: int, key: str, heading: bool = False, /, **values: Any) -> None:
        self.end_sentence()
        player = "" if seat == NOBODY else self.names[seat]
        self.lines.append(Line(seat, tr(f"events.{key}", **{"player": player, **values}), heading))

    def kept(self, event: Event) -> None:
        n, foods = event.values["n"], event.values["foods"]
        things = [tr("events.birds", n=n)] * bool(n) + [food_count(food, 1) for food in foods]
        self.say(event.seat, "kept", things=listing(things))

    def goal(self, event: Event) -> None:
        values = event.values
        counts = ", ".join(f"{name} {n}" for name, n in zip(self.names, values["counts"], strict=True))
        if goal := self.goals.get(values["goal"]):
            self.say(NOBODY, "goal.named", round=values["round"], goal=goal_name(goal), counts=counts)
        else:
            self.say(NOBODY, "goal.unnamed", round=values["round"], counts=counts)
        for seat, points in enumerate(values["points"]):
            if points:
                self.say(seat, "goal.points", n=points)
        if not any(values["points"]):
            self.say(NOBODY, "goal.no_points")

    def lapse(self, event: Event) -> None:
        values = event.values
        task = tr(f"reasons.task.{values['topic']}")
        if why := values.get("why"):
            because = self.why(event.seat, Reason(why["code"], why["values"]))
        else:
            key = f"events.lacking.{values['topic']}"
            because = tr(key, player=self.names[event.seat]) if has_text(key) else ""
        text = f"{tr('events.lapse', player=self.names[event.seat], task=task)} {because}".rstrip()
        if "power" in values or values["cause"] != "action":
            cause = power_name(values) if "power" in values else tr(f"events.cause.{values['cause']}")
            self.say(event.seat, "caused", cause=cause, sentence=text)
        else:
            self.end_sentence()
            self.lines.append(Line(event.seat, text))
        self.power_told |= self.power is not None and self.power.values["bird"] == values.get("power")

    def why(self, seat: int, reason: Reason) -> str:
        """A reason that speaks to the player has a text here that speaks of them."""
        key = f"events.why.{reason.code}"
        if has_text(key):
            return tr(key, **reason_values(reason, card_name), player=self.names[seat])
        return reason_text(reason)

    def automa_token(self, event: Event) -> None:
        values = worded(event.values)
        if "corner" in values:
            values["corner"] = tr(f"events.corner.{values['corner']}")
            values["symbols"] = tr(f"events.symbols.{values['symbols']}")
        self.say(event.seat, f"automa_token.{values['why']}", **values)

    def automa_face_down(self, event: Event) -> None:
        if self.automa_action == "play_bird":
            self.say(event.seat, "automa_no_match")
        else:
            self.add_deed([event])

    OWN_LINES: Final = {
        "kept": kept,
        "goal": goal,
        "lapse": lapse,
        "automa_token": automa_token,
        "automa_face_down": automa_face_down,
    }
