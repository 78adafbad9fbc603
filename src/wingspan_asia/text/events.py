"""The log: events told as a person would tell them, in brief for the game or in full for a trace."""

from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple, assert_never

from wingspan_asia.content.terms import HABITATS
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import NOBODY, Event
from wingspan_asia.errors import printable
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.event_phrases import Phrased, continues, is_owed, phrase
from wingspan_asia.text.names import (
    card_name,
    cards_text,
    faces_text,
    food_count,
    goal_name,
    power_name,
    the_habitat,
)
from wingspan_asia.text.questions import task_text
from wingspan_asia.text.reasons import reason_in_log
from wingspan_asia.text.rules import citation

MOST_PHRASES: Final = 3  # in one sentence

_VerboseOnly = (
    ev.NoEffect | ev.TrayRefilled | ev.FeederRolled | ev.DeckRanOut | ev.PinkDeclined | ev.OwedDiscardDropped
)
_Gain = ev.FoodGained | ev.EggLaid | ev.CardDrawn
_Price = ev.CardsDiscarded | ev.FoodDiscarded | ev.EggDiscarded
# After one of these, the row's gain is over, and so is the power that was running.
_Break = (
    ev.RoundStarted | ev.TurnStarted | ev.ActionChosen | ev.PowerUsed | ev.SharesReleased | ev.RoundEnded
    | ev.PowerResumed | ev.NectarSpoiled | ev.AutomaNectarChanged | ev.GoalScored | ev.GameEnded | ev.Note
)  # fmt: skip
# These are a sentence of their own, and no part of a power that was running.
_Standalone = ev.TokenPlaced | ev.TokenPutOnReset | ev.AutomaCardTurned


class LogLine(NamedTuple):
    seat: int  # whom it is about, or NOBODY
    text: str
    heading: bool = False


def log_lines(player_names: Sequence[str], events: Iterable[Event], verbose: bool = False) -> list[LogLine]:
    """A line for each sentence. `verbose` adds refills, why a power did nothing, and house readings.

    A whole turn at once reads best.
    """
    writer = _LogWriter([printable(name) for name in player_names], verbose)
    runs = _runs(event for event in events if verbose or not isinstance(event, _VerboseOnly))
    for at in range(len(runs)):
        writer.tell(runs, at)
    writer.end_cause()
    return writer.lines


def _runs(events: Iterable[Event]) -> list[list[Event]]:
    """Group the events into runs, each of which is told as one phrase or line."""
    runs: list[list[Event]] = []
    for event in events:
        if runs and continues(runs[-1], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _gained(runs: list[list[Event]], action_at: int) -> bool | None:
    """Whether a row's action gave anything; `None` if the events stop before that is known."""
    for at in range(action_at + 1, len(runs)):
        event = runs[at][0]
        if isinstance(event, _Break):
            return False
        if isinstance(event, _Gain) and event.seat == runs[action_at][0].seat:
            return True
    return None


class _LogWriter:
    """Gathers one player's phrases into a sentence, under the name of the power or space that caused them."""

    def __init__(self, names: list[str], verbose: bool) -> None:
        self.names = names
        self.verbose = verbose
        self.lines: list[LogLine] = []
        self.seat = NOBODY
        self.phrases: list[str] = []
        self.power: ev.PowerUsed | ev.PowerResumed | None = None
        self.power_told = False
        self.cause: Literal["trade", "map"] | None = None  # where no power is running
        self.may_trade = False
        self.automa_card: ev.AutomaCardTurned | None = None

    def tell(self, runs: list[list[Event]], at: int) -> None:
        event = runs[at][0]
        if isinstance(event, _Break | _Standalone) or is_owed(event):
            self.end_cause()
        match event:
            case ev.ActionChosen():
                self.action(event, _gained(runs, at))
            case ev.PowerUsed() | ev.PowerResumed():
                self.power, self.power_told = event, isinstance(event, ev.PowerResumed)
            case ev.StartingHandKept():
                things = [tr("events.birds", n=event.n)] * bool(event.n)
                things += [food_count(food, 1) for food in event.foods]
                self.say(event.seat, "kept", things=listing(things))
            case ev.RoundStarted() | ev.TurnStarted():
                self.say(event.seat, f"line.{event.kind}", True, round=event.round, n=event.n)
            case ev.RoundEnded():
                self.say(event.seat, "line.round_end", round=event.round)
            case ev.NectarSpoiled():
                self.say(event.seat, "line.spoil", n=event.n)
            case ev.AutomaNectarChanged():
                cards, rows = (
                    listing(list(map(printable, event.cards))),
                    zip(HABITATS, event.nectar, strict=True),
                )
                self.say(event.seat, "line.automa_nectar", cards=cards, **dict(rows))
            case ev.GoalScored():
                self.goal(event)
            case ev.NoEffect():
                self.no_effect(event)
            case ev.DeckReshuffled():
                self.say(event.seat, "line.reshuffle", n=event.n)
            case ev.ShareHeldBack() | ev.PinkDeclined():
                self.say(event.seat, f"line.{event.kind}", bird=card_name(event.bird))
            case ev.TrayRefilled():
                self.say(event.seat, "line.refill", cards=cards_text(event.cards))
            case ev.FeederRolled():
                self.say(event.seat, "line.feeder", faces=faces_text(event.faces))
            case (
                ev.TrayReset() | ev.FeederReset() | ev.GameEnded() | ev.SharesReleased() | ev.DeckRanOut()
                | ev.OwedDiscardDropped() | ev.AutomaWokePinks() | ev.LuckUndone() | ev.ChoiceUndone()
                | ev.Redone()
            ):  # fmt: skip
                self.say(event.seat, f"line.{event.kind}")
            case ev.AutomaTokenPlaced():
                self.automa_token(event)
            case ev.AutomaTookFaceDown() if self.automa_card and self.automa_card.action == "play_bird":
                self.say(event.seat, "automa_no_match")
            case _ if isinstance(event, Phrased):
                self.add_phrase(event, runs[at])
            case _:
                assert_never(event)
        told = runs[at] if isinstance(event, ev.BirdPlayed) else [event]
        if self.verbose and (rule := next(filter(None, map(ev.house_reading, told)), None)):
            self.say(event.seat, "cited", rule=citation(rule))

    def add_phrase(self, event: Phrased, run: list[Event]) -> None:
        if self.may_trade and isinstance(event, _Price):
            self.end_cause()
            self.cause, self.may_trade = "trade", True  # a mat may allow a second trade
        elif self.cause and not isinstance(
            event, _Gain | ev.CacheSpent | ev.RerollChosen | ev.FeederRenewed | ev.TrayRenewed
        ):
            self.end_cause()
        elif event.seat != self.seat or isinstance(event, ev.DiceRolled) or len(self.phrases) == MOST_PHRASES:
            self.end_sentence()
        if isinstance(event, ev.AutomaCardTurned):
            self.automa_card = event
        this = self.power.bird if self.power and self.power.seat == event.seat else None
        if self.phrases and isinstance(event, ev.EggLaid):
            this = None  # after another phrase, "on it" could mean a card of that phrase
        self.seat = event.seat
        self.phrases.append(phrase(event, run, this, self.verbose))
        if isinstance(event, ev.BirdPlayed | _Standalone):
            self.end_cause()
        elif isinstance(event, ev.BirdGiven | ev.BonusCardKept):  # the sentence is long enough by then
            self.end_sentence()
        if isinstance(event, ev.TokenPlaced):
            self.cause = "map"

    def end_sentence(self) -> None:
        if not self.phrases:
            return
        text = tr("events.sentence", player=self.names[self.seat], phrases=listing(self.phrases))
        if self.power:
            text = tr("events.caused", cause=card_name(self.power.bird), sentence=text)
            self.power_told = True
        elif self.cause:
            text = tr("events.caused", cause=tr(f"events.cause.{self.cause}"), sentence=text)
        self.lines.append(LogLine(self.seat, text))
        self.phrases = []

    def end_cause(self) -> None:
        self.end_sentence()
        power, self.power, self.cause, self.may_trade = self.power, None, None, False
        if power and not self.power_told:
            self.say(power.seat, "used", bird=card_name(power.bird))

    def say(self, seat: int, key: str, heading: bool = False, /, **words: object) -> None:
        self.end_sentence()
        player = "" if seat == NOBODY else self.names[seat]
        self.lines.append(LogLine(seat, tr(f"events.{key}", player=player, **words), heading))

    def action(self, event: ev.ActionChosen, gained: bool | None) -> None:
        self.may_trade = True
        if self.verbose or not gained:
            self.say(event.seat, f"{'in_vain' if gained is False else 'chosen'}.{event.action}")

    def goal(self, event: ev.GoalScored) -> None:
        if event.goal.counts == "nothing":
            self.say(NOBODY, "goal.nothing", round=event.round)
            return
        counts = ", ".join(f"{name} {n}" for name, n in zip(self.names, event.counts, strict=True))
        self.say(NOBODY, "goal.counts", round=event.round, goal=goal_name(event.goal), counts=counts)
        for seat, points in enumerate(event.points):
            if points:
                self.say(seat, "goal.points", n=points)
        if not any(event.points):
            self.say(NOBODY, "goal.no_points")

    def no_effect(self, event: ev.NoEffect) -> None:
        player = self.names[event.seat]
        if event.why:
            why = reason_in_log(event.why, player)
        else:
            why = tr(key, player=player) if has_text(key := f"questions.{event.topic}.no_effect") else ""
        text = f"{tr('events.no_effect', player=player, task=task_text(event.topic))} {why}".rstrip()
        if event.power:
            self.say(event.seat, "caused", cause=power_name(event.power, event.copied), sentence=text)
            self.power_told |= self.power is not None and self.power.bird is event.power
        elif event.cause in ("trade", "map"):
            self.say(event.seat, "caused", cause=tr(f"events.cause.{event.cause}"), sentence=text)
        else:
            self.end_sentence()
            self.lines.append(LogLine(event.seat, text))

    def automa_token(self, event: ev.AutomaTokenPlaced) -> None:
        self.say(
            event.seat,
            f"automa_token.{event.why}",
            space=event.space,
            corner=event.corner and tr(f"events.corner.{event.corner}"),
            symbols=event.symbols and tr(f"events.symbols.{event.symbols}"),
            region=event.region and the_habitat(event.region),
        )
