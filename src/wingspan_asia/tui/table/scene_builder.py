"""Putting the scene together from the hot seat and the picker."""

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.language import listing, tr
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.news import changed_names, recent_events
from wingspan_asia.text.names import card_name
from wingspan_asia.text.questions import prompt
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.options import Option, choices_for
from wingspan_asia.tui.table.picker import Picker
from wingspan_asia.tui.table.scene import Scene


def build_scene(hotseat: Hotseat) -> tuple[Scene, Picker | None]:
    """The scene as the open question first shows, and the picker if a person is to answer it."""
    state, stage, decider = hotseat.view(), hotseat.stage, hotseat.decider
    seat = hotseat.seat_in_front
    scene = Scene(state, seat, tuple(range(len(state.seats))) if state.over else hotseat.open_seats)
    scene.status = _status(hotseat.saved)
    events, news = recent_events(hotseat, seat)
    scene.log, scene.fresh_lines, scene.changed = (
        hotseat.log(events),
        len(hotseat.log(news)),
        changed_names(news),
    )
    name = state.seats[seat if decider is None or stage == "look" else decider].name
    scene.speaker = seat if stage == "look" else decider
    if stage == "ask":
        scene.question = hotseat.question
        assert scene.question
        return scene, Picker(state, scene.question, _first_options(hotseat))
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


def _first_options(hotseat: Hotseat) -> list[Option]:
    first = hotseat.view_at_first_pick()
    return choices_for(first, question).options if first and (question := engine.question(first)) else []


def _status(saved: bool | None) -> Text:
    if saved is None:
        return text()
    return text(
        (tr("screen.saved"), styles.muted())
        if saved
        else (tr("screen.not_saved"), styles.style(styles.colors().bad, bold=True))
    )
