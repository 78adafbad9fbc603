"""Putting the scene together from the hot seat and the picker."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.engine import events as ev
from wingspan_asia.engine import view
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import listing, tr
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.text.names import card_name
from wingspan_asia.text.questions import prompt
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.options import Option, choices_for
from wingspan_asia.tui.table.picker import Picker
from wingspan_asia.tui.table.scene import Scene

LOG_MOVES = 20  # how far back the log pane looks, for each seat


def stage_scene(hotseat: Hotseat) -> tuple[Scene, Picker | None]:
    """The scene as the open question first shows, and the picker if a person is to answer it."""
    state, stage, asker = hotseat.view(), hotseat.stage, hotseat.asker
    seat = _seat_in_front(hotseat)
    scene = Scene(state, seat, tuple(range(len(state.seats))) if state.over else hotseat.open_seats)
    scene.status = _status(hotseat.saved)
    _add_news(scene, hotseat)
    name = state.seats[seat if asker is None or stage == "look" else asker].name
    scene.speaker = seat if stage == "look" else asker
    if stage == "ask":
        scene.question = hotseat.question
        assert scene.question
        return scene, Picker(state, scene.question, _first_options(hotseat, scene.question))
    if stage == "curtain":
        scene.curtain = True
        whose = "setup" if state.phase == "setup" else "turn" if state.at_turn_start else "choice"
        scene.heading = tr(f"screen.curtain.{whose}", player=name)
        scene.message = [text(tr("screen.curtain.how"))]
        if hotseat.wants_hand:
            scene.heading = tr("screen.curtain.look", player=name)
            scene.message.append(text(tr("screen.curtain.or_return")))
        elif (asked := hotseat.question) and hotseat.may_decline_unseen:
            scene.heading, scene.message = prompt(state, asked), [text(tr("screen.curtain.or_decline"))]
    elif stage == "look":
        scene.heading = tr(
            "screen.look.heading", player=name, cards=listing([card_name(c) for c in hotseat.drawn])
        )
        scene.message = [text(tr("screen.look.how"))]
        scene.changed |= {card.name for card in hotseat.drawn}
        scene.turn_of = seat
        scene.card = hotseat.drawn[-1]
    elif stage == "thinking":
        scene.heading = tr("screen.thinking", player=name)
    elif stage == "over":
        scene.heading, scene.message = tr("screen.over.heading"), [text(tr("screen.over.how"))]
    return scene, None


def _first_options(hotseat: Hotseat, question: Question) -> list[Option]:
    """Within several picks of one gain or cost: the options as they stood before the first."""
    game, first = hotseat.game, None
    if game.state.at_turn_start:
        return []
    for index in reversed(range(game.earliest, len(game.history))):
        before = game.state_before(index)
        asked = engine.question(before)
        if not asked or (asked.seat, asked.topic) != (question.seat, question.topic):
            break
        if asked.left <= question.left:
            break
        first, question = before, asked
    return choices_for(view(first, *hotseat.open_seats), question).options if first else []


def _seat_in_front(hotseat: Hotseat) -> int:
    if hotseat.stage == "look" and hotseat.viewer is not None:
        return hotseat.viewer
    if hotseat.asker in hotseat.people:
        return hotseat.asker
    last = hotseat.last_choice()
    return next(iter(hotseat.people), 0) if last is None else hotseat.game.history[last].seat


def _status(saved: bool | None) -> Text:
    if saved is None:
        return text()
    return text(
        (tr("screen.saved"), styles.muted())
        if saved
        else (tr("screen.not_saved"), styles.style(styles.colors().bad, bold=True))
    )


def _add_news(scene: Scene, hotseat: Hotseat) -> None:
    game = hotseat.game
    start = max(len(game.history) - LOG_MOVES * len(scene.state.seats), 0)
    events = hotseat.visible(game.events(start))
    news = events[_news_begins(scene, hotseat, events) :]
    scene.log = hotseat.log(events)
    scene.fresh_lines = len(hotseat.log(news))
    scene.changed = touched(news)


def _news_begins(scene: Scene, hotseat: Hotseat, events: list[Event]) -> int:
    """At a turn's start, news is all since this player's last turn; within it, since their last choice."""
    state, seat = scene.state, scene.seat
    breaks = [at for at, event in enumerate(events) if isinstance(event, ev.TurnStarted | ev.RoundEnded)]
    if state.at_turn_start and hotseat.stage != "look":
        own = [n for n, at in enumerate(breaks[:-1]) if events[at].seat == seat]
        return breaks[own[-1] + 1] if own else 0
    last = hotseat.last_choice()
    if last is not None and hotseat.game.history[last].seat == seat:
        return max(len(events) - sum(1 for _ in hotseat.game.events(last)), 0)
    return breaks[-1] if breaks else 0


def touched(events: Sequence[Event]) -> frozenset[str]:
    """The birds and spaces that something happened to."""
    found = set()
    for event in events:
        match event:
            case ev.BirdPlayed() | ev.BirdMoved() | ev.BirdGiven() | ev.EggLaid() | ev.EggDiscarded():
                found.add(event.bird.name)
            case ev.FoodCached() | ev.FoodUncached() | ev.CardTucked():
                found.add(event.bird.name)
            case ev.TokenPlaced(space=space) | ev.AutomaTokenPlaced(space=space) if space:
                found.add(space)
            case ev.CardDrawn(card=card) | ev.CardKept(card=card) | ev.CardGiven(card=card) if card:
                found.add(card.name)
            case ev.TrayRefilled(cards=cards):
                found.update(card.name for card in cards)
    return frozenset(found)
