"""What can be opened over the table: a card in full, the goals, the score, the log, and the help's legend."""

from rich.text import Text
from textual.screen import Screen

from wingspan_asia.content.records import Card
from wingspan_asia.engine import GameState
from wingspan_asia.language import tr
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.previews.board import GoalPreview, goal, largest_groups
from wingspan_asia.play.scene import Scene
from wingspan_asia.text import styles
from wingspan_asia.text.icons import icon
from wingspan_asia.text.powers import MARKED_COLORS
from wingspan_asia.text.questions import explanation
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Notice
from wingspan_asia.tui.table.panes.mat import SIDEWAYS_MARK


def inspect(scene: Scene, card: Card | None) -> Screen[None]:
    from wingspan_asia.tui.table.inspect_dialog import Inspect  # late, so that a game opens sooner

    seat = scene.seat if scene.seat in scene.open_seats else None
    return Inspect(scene.state, seat, card, scene.open_seats)


def score(scene: Scene) -> Screen[None]:
    from wingspan_asia.tui.table.points_dialog import PointsDialog  # late, as above

    return PointsDialog(scene.state, scene.seat)


def goals(scene: Scene) -> Screen[None]:
    state, lines = scene.state, []
    for round_ in range(1, len(state.goals) + 1):
        lines += _goal_lines(goal(scene, round_), is_current=round_ == state.round)
    if state.mode.has_map:
        lines += _goal_lines(largest_groups(scene))
    return Notice(tr("table.goal.title"), lines)


def _goal_lines(preview: GoalPreview, is_current: bool = False) -> list[Text]:
    if not preview.about:
        return [text((preview.title.text, styles.muted()))]
    title = text((preview.title.text, styles.accent() if is_current else styles.strong()))
    figures = " · ".join(standing.text for standing in preview.standings)
    return [title, text("  ", preview.about.text), text("  ", (figures, styles.muted()))]


def log(scene: Scene) -> Screen[None]:
    lines = [
        text((line.text, styles.accent())) if line.heading else text("  ", line.text)
        for line in scene.whole_log()
    ]
    return Notice(
        tr("table.log.whole"), lines or [text((tr("table.log.empty"), styles.muted()))], at_end=True
    )


def help_lines(scene: Scene, menu: Menu | None) -> list[Text]:
    """The open question explained, and how to answer it."""
    coach = [*scene.coach.paragraphs, Text()] if scene.coach and scene.coach.paragraphs else []
    if not (menu and scene.question):
        return [*coach, text((scene.heading, styles.accent())), text(scene.message)]
    about = explanation(scene.state, scene.question)
    return [*coach, text((menu.prompt, styles.accent())), text(about), Text(), text(tr("table.help"))]


def legend(state: GameState) -> list[tuple[Text, str]]:
    marks = {
        "key": ("1", styles.lit()),
        "eggs": ("●○", styles.style()),
        "extras": ("+2", styles.accent()),
        "trade": (f"2{icon('die')}+", styles.style()),
        "cubes": ("■", styles.style()),
        "cards": ("▯", styles.style()),
        "reset": ("↻", styles.accent()),
        "lacking": (icon("fish"), styles.lacking(True)),
        "by_pair": (icon("fish"), styles.lacking(False)),
        "bonus": ("✓ ~", styles.tone("good")),
        "when": (" ".join(tr(f"table.power_mark.{color}") for color in MARKED_COLORS), styles.style()),
        "then": ("→", styles.style()),
        "new": ("•", styles.accent()),
        "reached": ("(o)", styles.lit()),
        "other_food": ("·", styles.accent()),
        "bonus_space": ("+", styles.strong()),
        "score": (tr("screen.points", n="22+3"), styles.style()),
        "leads": ("▴", styles.tone("good")),
    }
    if state.components.nectar_points:
        marks["row_reset"] = (f"2{icon('die')}↻", styles.style())
        marks["nectar"] = (f"{icon('nectar')}3▴ =", styles.style())
        marks["spoils"] = (f"{icon('nectar')}2!", styles.tone("bad"))
    if "europe" in state.content.expansions:
        marks["sideways"] = (SIDEWAYS_MARK.strip(), styles.muted())
        marks["spendable"] = (f"{icon('seed')}1+2", styles.style())
    return [(text(mark), tr(f"table.legend.{name}")) for name, mark in marks.items()]
