"""The four goals with their standings, and under them what else the players compete in."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from wingspan_asia.engine import largest_group
from wingspan_asia.language import tr
from wingspan_asia.text.names import goal_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, cell, right, text
from wingspan_asia.tui.table.card_labels import points
from wingspan_asia.tui.table.scene import RoundGoal, Scene

NAME_WIDTH = 27


def paint_goals(scene: Scene, width: int) -> Sheet:
    state = scene.state
    sheet = Sheet(width)
    seats = len(state.seats)
    # With many seats, each goal's counts go on a line of their own.
    stacked = NAME_WIDTH + 5 * seats > width
    column = min((width - (3 if stacked else NAME_WIDTH + 4 * state.mode.has_map)) // seats, 9)
    names = [
        right(column, (set_cell_size(seat.name, min(cell_len(seat.name), column - 1)), seat_style(index)))
        for index, seat in enumerate(state.seats)
    ]
    if stacked:
        sheet.title(tr("screen.goals.title"), lit=scene.points_at("goals"))
        sheet.add(right(width, *names))
    else:
        sheet.title(tr("screen.goals.title"), end=text(*names), lit=scene.points_at("goals"))

    def add(label: Text, figures: Sequence[Text], target: object = None) -> None:
        numbers = text(*(right(column, figure) for figure in figures))
        if stacked:
            sheet.add(label, target=target)
            label = Text()
        sheet.add(cell(width - numbers.cell_len, label), numbers, target=target)

    for round_, goal in enumerate(state.goals, 1):
        done = state.is_goal_scored(round_, 0)
        now = round_ == state.round and not done
        ink = styles.accent() if now else styles.muted() if done else styles.style()
        worth = points(state.content.goal_points.duet[round_ - 1]) if state.mode.has_map else ""
        label = text(
            cell(NAME_WIDTH, (f"{'▸' if now else ' '}{round_} {goal_name(goal)}", ink)),
            " ",
            (worth, styles.muted()),
        )
        if done:
            won = [seat.goal_points[round_ - 1] for seat in state.seats]
            figures = [
                text((points(n) if n else "–", styles.style(styles.colors().good) if n else ink)) for n in won
            ]
        else:
            counts, won = state.mode.standings(state, round_)
            leads = [n == max(won) > min(won) for n in won]
            figures = [
                text(("▴" if lead else "", styles.style(styles.colors().good)), (str(count), ink))
                for count, lead in zip(counts, leads, strict=True)
            ]
        add(label, figures, RoundGoal(round_))
    if state.mode.has_map:
        groups = [text(str(len(largest_group(state.content.spaces, seat.tokens)))) for seat in state.seats]
        add(text("   ", tr("screen.goals.group")), groups)
        if any(seat.reset for seat in state.seats):
            add(text("   ", tr("screen.goals.reset")), [text(str(seat.reset)) for seat in state.seats])
    return sheet
