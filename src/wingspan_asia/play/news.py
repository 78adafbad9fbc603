"""The end of the log, and the part of it that is news to a player."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from wingspan_asia.engine import GameState
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.things import Supply, Thing

RECENT_MOVES: Final = 20  # for each seat


class RecentEvents(NamedTuple):
    events: list[Event]  # as they may be shown now
    news: list[Event]  # the last of them, which the player hasn't seen yet


def recent_events(hotseat: Hotseat, seat: int) -> RecentEvents:
    game = hotseat.game
    events = hotseat.visible(game.events(max(len(game.history) - RECENT_MOVES * len(game.state.seats), 0)))
    news, question = events[_first_unseen(hotseat, seat, events) :], hotseat.question
    cause = question.cause if question and not question.done else None
    if cause == "action" or (cause == "trade" and events and isinstance(events[-1], ev.ActionChosen)):
        # The row's gain is still to be picked, and a recap would say that there was none.
        chosen = next((event for event in reversed(events) if isinstance(event, ev.ActionChosen)), None)
        events, news = ([event for event in each if event is not chosen] for each in (events, news))
    return RecentEvents(events, news)


def _first_unseen(hotseat: Hotseat, seat: int, events: list[Event]) -> int:
    """At a turn's start, all since this player's last turn is news; later, all since their last choice."""
    breaks = [at for at, event in enumerate(events) if isinstance(event, ev.TurnStarted | ev.RoundEnded)]
    if hotseat.game.state.at_turn_start and hotseat.stage != "look":
        own = [n for n, at in enumerate(breaks[:-1]) if events[at].seat == seat]
        return breaks[own[-1] + 1] if own else 0
    last = hotseat.last_choice()
    if last is not None and hotseat.game.history[last].seat == seat:
        return _start_of_run(events, max(len(events) - sum(1 for _ in hotseat.game.events(last)), 0))
    return breaks[-1] if breaks else 0


def _start_of_run(events: list[Event], at: int) -> int:
    """Dice, eggs or cards that were picked one by one are one piece of news."""
    kinds = [(event.kind, event.seat) for event in events]
    while 0 < at < len(kinds) and kinds[at - 1] == kinds[at]:
        at -= 1
    return at


def since_round_start(news: Sequence[Event]) -> Sequence[Event]:
    """Without the end of the round before, which its summary has told."""
    starts = [at for at, event in enumerate(news) if isinstance(event, ev.RoundStarted) and event.round > 1]
    return news[starts[-1] :] if starts else news


def changed_things(state: GameState, events: Iterable[Event]) -> frozenset[Thing]:
    """The cards, spaces and supplies that something happened to."""
    found: set[Thing] = set()
    for event in events:
        match event:
            case ev.BirdPlayed() | ev.BirdMoved() | ev.BirdGiven() | ev.EggLaid() | ev.EggDiscarded():
                found.add(event.bird)
            case ev.FoodCached() | ev.FoodUncached() | ev.CardTucked():
                found.add(event.bird)
            case ev.FoodGained() | ev.FoodDiscarded():
                found.add(Supply(event.seat, event.food))
            case ev.TokenPlaced(space=space) | ev.AutomaTokenPlaced(space=space) if space:
                found.add(state.content.spaces[space])
            case ev.CardDrawn(card=card) | ev.CardKept(card=card) | ev.CardGiven(card=card) if card:
                found.add(card)
            case ev.TrayRefilled(cards=cards):
                found.update(cards)
    return frozenset(found)
