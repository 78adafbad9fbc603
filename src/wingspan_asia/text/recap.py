"""Turns in brief, with icons: one line for the top of the table, or a few for the curtain between turns.

Neither names a card that any player may not see, whichever events it is given.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from rich.cells import cell_len

from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import NOBODY, Event
from wingspan_asia.errors import printable
from wingspan_asia.language import language, listing, tr
from wingspan_asia.text.events import LogLine, log_lines
from wingspan_asia.text.icons import shows_emoji
from wingspan_asia.text.names import card_name
from wingspan_asia.text.recap_clauses import KINDS, Clause, clauses

_MAIN_KIND: Final = {"play": "play", "food": "gain", "eggs": "lay", "cards": "draw"}
_ACTION_KINDS: Final = ("chose", "play", "automa_keeps", "automa_face_down", "automa_eggs", "automa_dice")
_SIDE_KINDS: Final = KINDS[KINDS.index("keep") :]  # these matter less than any gain, whoever's it is
# The log's own words serve for these.
_AsLogged = ev.StartingHandKept | ev.RoundEnded | ev.GoalScored | ev.GameEnded | ev.Note
_Start = (
    ev.RoundStarted
    | ev.TurnStarted
    | ev.ActionChosen
    | ev.PowerUsed
    | ev.PowerResumed
    | ev.SharesReleased
    | ev.AutomaCardTurned
)


class _Told(NamedTuple):
    seat: int
    clause: Clause


def recap(names: Sequence[str], events: Sequence[Event], cells: int) -> str:
    """What happened, in so many cells. The least important clauses go first. Empty if nothing did."""
    return _recap(tuple(names), tuple(events), cells, (language(), shows_emoji()))


def recap_lines(names: Sequence[str], events: Sequence[Event]) -> list[LogLine]:
    """A line for each action, and one for each power that did something."""
    return list(_recap_lines(tuple(names), tuple(events), (language(), shows_emoji())))


@lru_cache(maxsize=64)
def _recap(names: tuple[str, ...], events: tuple[Event, ...], cells: int, _settings: object) -> str:
    ranked = _ranked(_worth_telling(events))
    if not ranked:
        texts = [line.text for line in recap_lines(names, events)]
        whole = (" ".join(texts[:n]) for n in range(len(texts), 0, -1))
        return next((line for line in whole if cell_len(line) <= cells), "")
    for n in range(len(ranked), 0, -1):
        for brief in (False, True):
            text = _sentence(names, ranked[:n], brief)
            left_out = len(ranked) - n
            with_rest = tr("recap.more", text=text, n=left_out), f"{text} (+{left_out})"
            for line in with_rest if left_out else (f"{text}.",):
                if cell_len(line) <= cells:
                    return line
    see_log = tr("recap.see_log")
    return see_log if cell_len(see_log) <= cells else ""


def _worth_telling(events: Sequence[Event]) -> list[Event]:
    """Without rolls that were rolled again, the discard of missed prey, and the first bonus cards."""
    events = [event for event in events if not isinstance(event, ev.RerollChosen)]
    dealt = max((at for at, event in enumerate(events) if isinstance(event, ev.StartingHandKept)), default=0)
    kept: list[Event] = []
    for at, event in enumerate(events):
        match events[at - 1] if at else None, event, events[at + 1 : at + 2]:
            case (_, ev.DiceRolled(), [ev.DiceRolled()]) | (ev.PreyTurnedOver(), ev.CardsDiscarded(), _):
                continue
            case ev.PreyTested(), ev.CardsDiscarded(), _:
                continue
            case _, ev.BonusCardKept(), _ if at < dealt:
                continue
        kept.append(event)
    return kept


def _told(events: Sequence[Event]) -> list[_Told]:
    """The clauses of each seat."""
    seats = dict.fromkeys(event.seat for event in events if event.seat != NOBODY)
    return [
        _Told(seat, clause) for seat in seats for clause in clauses([e for e in events if e.seat == seat])
    ]


def _ranked(events: Sequence[Event]) -> list[_Told]:
    """First each player's action, then the goal, then what those got whose turn it wasn't."""
    main = {(e.seat, _MAIN_KIND[e.action]) for e in events if isinstance(e, ev.ActionChosen)}
    acting = {e.seat for e in events if isinstance(e, ev.ActionChosen | ev.BirdPlayed | ev.AutomaCardTurned)}
    told = _told(events)
    told += [_chosen(e) for e in events if isinstance(e, ev.ActionChosen) and _gave_nothing(e, told)]
    for goal in events:
        if isinstance(goal, ev.GoalScored):
            scores = [(seat, tr("recap.goal", n=points)) for seat, points in enumerate(goal.points) if points]
            told += [_Told(seat, Clause("goal", text, text)) for seat, text in scores]

    def rank(each: _Told) -> tuple[int, int]:
        seat, kind = each.seat, each.clause.kind
        if kind in (*_ACTION_KINDS, "goal"):
            return int(kind == "goal"), 0
        group = 0 if (seat, kind) in main else 4 if kind in _SIDE_KINDS else 3 if seat in acting else 2
        return group, KINDS.index(kind) if group else 0

    return sorted(told, key=rank)


def _gave_nothing(action: ev.ActionChosen, told: Iterable[_Told]) -> bool:
    return not any((seat, clause.kind) == (action.seat, _MAIN_KIND[action.action]) for seat, clause in told)


def _chosen(action: ev.ActionChosen) -> _Told:
    text = tr(f"recap.chose.{action.action}")
    return _Told(action.seat, Clause("chose", text, text))


def _sentence(names: Sequence[str], told: Sequence[_Told], brief: bool = False) -> str:
    """`Anna laid 2🥚, drew a card; Ben laid 🥚`."""
    by_seat: dict[int, list[str]] = {}
    for seat, clause in told:
        by_seat.setdefault(seat, []).append(clause.brief if brief else clause.text)
    alike: dict[str, list[str]] = {}
    for seat, texts in by_seat.items():
        alike.setdefault(", ".join(texts), []).append(printable(names[seat]))
    return "; ".join(
        tr("recap.alike", player=first, text=text, others=listing(others)) if others else f"{first} {text}"
        for text, (first, *others) in alike.items()
    )


@lru_cache(maxsize=64)
def _recap_lines(names: tuple[str, ...], events: tuple[Event, ...], _settings: object) -> tuple[LogLine, ...]:
    lines = []
    for part in _parts(_worth_telling(events)):
        first, told = part[0], _told(part)
        if isinstance(first, _AsLogged):
            lines += log_lines(names, [first])
        if isinstance(first, ev.ActionChosen) and _gave_nothing(first, told):
            told.insert(0, _chosen(first))
        if told:
            text = f"{_sentence(names, told)}."
            if isinstance(first, ev.PowerUsed | ev.PowerResumed):
                text = tr("events.caused", cause=card_name(first.bird), sentence=text)
            lines.append(LogLine(told[0].seat, text))
    return tuple(lines)


def _parts(events: Iterable[Event]) -> Iterator[list[Event]]:
    """The events in runs that have one cause, each beginning with that cause."""
    part: list[Event] = []
    for event in events:
        owed = isinstance(event, ev.CardsDiscarded) and event.owed
        if part and (owed or isinstance(event, _Start | _AsLogged)):
            yield part
            part = []
        part.append(event)
    if part:
        yield part
