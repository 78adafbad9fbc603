"""The round goals with their standings, and the largest groups. A small pane has this round's goal only."""

from collections.abc import Sequence

from wingspan_asia import engine
from wingspan_asia.language import tr
from wingspan_asia.play.things import LargestGroup, RoundGoal, Thing
from wingspan_asia.text import styles
from wingspan_asia.text.names import fit, goal_name, initials
from wingspan_asia.text.parts import Part, padded, width_of
from wingspan_asia.text.seat_colors import seat_ink, seat_style
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane, rule

NAME_WIDTH = 27  # with the round's number
WITH_WORTH = 40  # cells of a pane that also says what each goal is worth


class GoalsPane(Pane):
    SUBJECT = "goals"

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        state = context.state
        seats, has_all = len(state.seats), canvas.height > len(state.goals)
        worth_width = 4 if state.mode.has_map and canvas.width >= WITH_WORTH else 0
        column = min((canvas.width - NAME_WIDTH - worth_width) // seats, 8)
        stacked = column < 3 and (column < 2 or not has_all)  # the counts get a line of their own
        column = (canvas.width - 1) // seats if stacked else column
        if has_all:
            x = canvas.write(1, 0, self.title(context, tr("table.goal.title")))
            rule(canvas, x, 0, "" if stacked else _names(context.scene.names, column))
        y = int(has_all)
        only = context.cursor.round if isinstance(context.cursor, RoundGoal) else state.round
        for round_ in range(1, len(state.goals) + 1) if has_all else (only,):
            if round_ > state.round and "later_goals" in context.scene.hidden:
                y += 1 + stacked
                continue
            label = self._label(context, round_, has_all)
            if worth_width:
                worth = tr("screen.points", n=state.content.goal_points.duet[round_ - 1])
                label = [padded(NAME_WIDTH, label), " ", (worth, styles.muted())]
            figures = _standings(context, round_, column)
            if figures and not has_all and not state.is_goal_scored(round_, 0):
                figures = _with_initials(context, state.mode.standings(state, round_)[0])
            y = _write_row(canvas, y, context, RoundGoal(round_), label, figures, column, stacked)
        if state.mode.has_map and "group" not in context.scene.hidden:
            sizes = [len(engine.largest_group(state.content.spaces, seat.tokens)) for seat in state.seats]
            label = f"   {tr('table.goal.group')}"
            figures = _counts(sizes, sizes) if has_all else _with_initials(context, sizes)
            _write_row(canvas, y, context, LargestGroup(), label, figures, column, False)

    def _label(self, context: PaintContext, round_: int, has_title: bool) -> Part:
        state = context.state
        done = state.is_goal_scored(round_, 0)
        now = round_ == state.round and not done
        ink = styles.accent() if now else styles.muted() if done else styles.style()
        if not has_title and self.is_pointed_at(context):
            ink = styles.lit()
        name = tr("editor.goal_not_set") if _is_unset(context, round_) else goal_name(state.goals[round_ - 1])
        return f"{'▸' if now else ' '}{round_} {name}", ink


def _is_unset(context: PaintContext, round_: int) -> bool:
    return context.scene.is_draft and round_ not in context.scene.known_goals


def _standings(context: PaintContext, round_: int, column: int) -> list[Part]:
    state = context.state
    if state.goals[round_ - 1].counts == "nothing":
        return []
    if not state.is_goal_scored(round_, 0):
        if _is_unset(context, round_):
            return []
        return _counts(*state.mode.standings(state, round_), marks_lead=column > 2)
    won = [seat.goal_points[round_ - 1] for seat in state.seats]
    unit = tr("screen.points", n="") if column > 3 else ""
    return [(f"{n}{unit}", styles.tone("good")) if n else ("–", styles.muted()) for n in won]


def _names(names: Sequence[str], column: int) -> Part:
    fitted = (fit(name, column - 1) if column > 3 else name[:1] for name in names)
    return [padded(column, (name, seat_style(at)), right=True) for at, name in enumerate(fitted)]


def _counts(counts: Sequence[int], points: Sequence[int], marks_lead: bool = True) -> list[Part]:
    leads = [marks_lead and won == max(points) > min(points) for won in points]
    return [
        [("▴" if lead else "", styles.tone("good")), (str(count), seat_ink(seat) + styles.bold())]
        for seat, (count, lead) in enumerate(zip(counts, leads, strict=True))
    ]


def _with_initials(context: PaintContext, counts: Sequence[int]) -> list[Part]:
    """Without the title's line, each count says whose it is."""
    named = zip(initials(context.scene.names), counts, strict=True)
    return [[(letter, seat_style(seat)), (str(n), styles.strong())] for seat, (letter, n) in enumerate(named)]


def _write_row(
    canvas: Canvas,
    y: int,
    context: PaintContext,
    thing: Thing,
    label: Part,
    figures: Sequence[Part],
    column: int,
    stacked: bool,
) -> int:
    numbers: Part = [padded(column, figure, right=True) for figure in figures]
    paper = context.paper(thing)
    x = canvas.write(0, y, label, width=canvas.width - (0 if stacked else width_of(numbers)), on=paper)
    canvas.write(0 if stacked else x, y + stacked, numbers, on=paper)
    canvas.mark(thing, 0, y, canvas.width, 1 + stacked)
    return y + 1 + stacked
