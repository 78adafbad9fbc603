"""Everything that the table shows. A scene holds a view of the game, so no pane can show a hidden card."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia.content.records import Bird, Card
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import listing, tr
from wingspan_asia.play.features import Feature
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.menus import Pace, menu_for
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.news import changed_things, recent_events
from wingspan_asia.play.things import Slot, Thing
from wingspan_asia.text.events import LogLine
from wingspan_asia.text.names import card_name
from wingspan_asia.text.questions import prompt

ALL_ROUNDS: Final = range(1, ROUNDS + 1)
REMARK_SEPARATOR: Final = " · "

Tone = Literal["plain", "strong", "muted", "accent", "good", "bad"]


class Remark(NamedTuple):
    """A few words, and how they are to be set."""

    text: str
    tone: Tone = "plain"


def cells_taken(remarks: Sequence[Remark]) -> int:
    """On one line, with a separator after each."""
    return sum(cell_len(remark.text + REMARK_SEPARATOR) for remark in remarks)


@dataclass(slots=True)
class Coach:
    """A guide's words, a hint or an answer. They take the place of a pane that they aren't about."""

    title: str
    paragraphs: Sequence[Text]
    points_at: str | None = None  # the pane to light up
    needs: Collection[str] = ()  # further panes that have to stay in sight
    least_height: int = 0


@dataclass(slots=True)
class Scene:
    state: GameState
    seat: int  # whose mat is in front, with their hand if it is open
    open_seats: tuple[int, ...] = ()
    question: Question | None = None
    menu: Menu | None = None
    speaker: int | None = None  # whom the prompt addresses
    heading: str = ""  # the prompt's first line, where there is no menu
    message: str = ""  # and its second
    message_key: str = ""  # the key that a click on the message stands for
    curtain: bool = False
    events: Sequence[Event] = ()  # of the last turns
    news: Sequence[Event] = ()  # the last of them, which this player hasn't seen yet
    whole_log: Callable[[], list[LogLine]] = list
    changed: frozenset[Thing] = frozenset()
    card: Card | None = None  # to show in full while the cursor is on no other
    start: Thing | None = None  # where the cursor goes without a menu, if not to that card
    coach: Coach | None = None
    hidden: frozenset[Feature] = frozenset()  # what a guide has yet to explain
    status: Remark = field(default=Remark(""))
    hides_scores: bool = False
    computer_seats: Collection[int] = ()  # no curtain recaps their turns
    known_goals: Collection[int] = ALL_ROUNDS  # a laid-out position makes up the goals that it doesn't give
    is_draft: bool = False  # it is being edited, so the empty places can be pointed at

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.state.seats]

    @property
    def running(self) -> Bird | None:
        """The bird whose power the question comes from, or that is being played."""
        return (self.question.power or self.question.bird) if self.question else None

    def mat_of(self, thing: Thing | None) -> int | None:
        """The seat on whose mat a bird or a slot lies."""
        if isinstance(thing, Slot):
            return thing.seat
        return next((at for at, seat in enumerate(self.state.seats) if thing in seat.eggs), None)

    def drop_question(self, message: str, key: str) -> None:
        """The question waits until something has been read."""
        self.question = self.menu = self.speaker = None
        self.heading, self.message, self.message_key = "", message, key


def scene_of(hotseat: Hotseat, pace: Pace = "brief", wanted: Move | None = None) -> Scene:
    """The table as it stands, with a menu if a person is to answer."""
    state, stage, decider, seat = hotseat.view(), hotseat.stage, hotseat.decider, hotseat.seat_in_front
    scene = Scene(state, seat, tuple(range(len(state.seats))) if state.over else hotseat.open_seats)
    if hotseat.saved is not None:
        saved = tr("screen.saved_copy" if hotseat.game.is_copy else "screen.saved")
        scene.status = Remark(saved, "muted") if hotseat.saved else Remark(tr("screen.not_saved"), "bad")
    scene.events, scene.news = recent_events(hotseat, seat)
    scene.changed = changed_things(state, scene.news)
    scene.computer_seats = {*range(len(state.seats))} - {*hotseat.people}
    scene.whole_log = lambda: hotseat.log(hotseat.game.events())
    scene.speaker = seat if stage == "look" else decider
    name = "" if scene.speaker is None else state.seats[scene.speaker].name
    if stage == "ask":
        scene.question = hotseat.question
        scene.menu = menu_for(state, pace, hotseat.view_at_first_pick(), wanted)
    elif stage == "curtain":
        _draw_curtain(scene, hotseat, name)
    elif stage == "look":
        cards = listing([card_name(card) for card in hotseat.drawn])
        scene.heading = tr("table.look.heading", player=name, cards=cards)
        scene.message, scene.message_key = tr("table.look.how"), "enter"
        scene.changed, scene.card = scene.changed | {*hotseat.drawn}, hotseat.drawn[-1]
    elif stage == "thinking":
        scene.heading = tr("table.thinking", player=name)
    elif stage == "over":
        scene.heading = tr("table.over.heading")
        scene.message, scene.message_key = tr("table.over.how"), "enter"
    return scene


def _draw_curtain(scene: Scene, hotseat: Hotseat, name: str) -> None:
    state, question = scene.state, hotseat.question
    whose = "setup" if state.phase == "setup" else "turn" if state.at_turn_start else "choice"
    scene.curtain, scene.message_key = True, "space"
    scene.heading, scene.message = tr(f"table.curtain.{whose}", player=name), tr("table.curtain.how")
    if hotseat.wants_hand:
        scene.heading, scene.message = tr("table.curtain.look", player=name), tr("table.curtain.or_return")
    elif question and hotseat.may_decline_unseen:
        scene.heading, scene.message = prompt(state, question), tr("table.curtain.or_decline")


def panes_for(scene: Scene) -> set[str]:
    """Those of the hand and the tray that hold a choice, and so have to stay in sight."""
    seat, table = scene.state.seats[scene.seat], scene.state.table_of(scene.seat)
    menu = scene.menu or Menu("", [])
    things = {*(choice.thing for choice in menu.choices), *menu.refusals}
    holds = {"hand": (*seat.hand, *menu.offered), "tray": table.tray_cards}
    return {pane for pane, cards in holds.items() if not things.isdisjoint(cards)}
