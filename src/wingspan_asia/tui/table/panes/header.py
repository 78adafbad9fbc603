"""The top line, and the tabs of a small screen."""

from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.language import tr
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import Sheet, cell, chip, text
from wingspan_asia.tui.table.scene import Scene, Tab


def paint_header(scene: Scene, width: int) -> Sheet:
    state = scene.state
    sheet = Sheet(width, styles.colors().panel)
    when = tr(f"screen.header.{state.phase}", round=state.round, rounds=ROUNDS)
    turn = state.turn if scene.turn_of is None else scene.turn_of
    whose = chip(tr("screen.header.whose", player=state.seats[turn].name), turn)
    line = text(" ", ("Wingspan Asia", styles.strong()), "   ", (when, styles.muted()), "   ")
    if state.phase == "turn":
        line.append_text(whose)
    sheet.add(cell(width - scene.status.cell_len - 1, line), scene.status)
    return sheet


def paint_tabs(scene: Scene, tabs: list[str], front: str, width: int) -> Sheet:
    sheet = Sheet(width)
    line = text()
    for name in tabs:
        label = tr(f"screen.tab.{name}")
        if name == "others" and len(scene.state.seats) == 2:
            label = scene.state.seats[1 - scene.seat].name
        pointed = scene.coach is not None and tab_of(scene.coach.pane) == name
        ink = styles.lit() if pointed else styles.style(styles.colors().ink, styles.colors().cursor, True)
        tab = text((f"[{label}]", ink) if name == front else (f" {label} ", styles.muted()))
        sheet.mark(line.cell_len, tab.cell_len, Tab(name))
        line = text(line, tab, ("─", styles.style(styles.colors().faint)))
    sheet.add(line, ("─" * (width - line.cell_len), styles.style(styles.colors().faint)))
    return sheet


def tab_of(pane: str | None) -> str | None:
    return {"tray": "table", "feeder": "table", "mat": None}.get(pane or "mat", pane)
