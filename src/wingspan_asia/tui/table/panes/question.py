"""The open question with its options, or the curtain in their place; and the coach's box above it."""

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from wingspan_asia.content.records import Bird
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name, short_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import Press
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, cell, text, wrapped
from wingspan_asia.tui.table.options import PLAY, Option
from wingspan_asia.tui.table.panes.log import log_rows
from wingspan_asia.tui.table.panes.tray_and_feeder import SUMMARY_WIDTH
from wingspan_asia.tui.table.scene import Coach, Pick, Scene

MARGIN = 3  # the cursor and the key


def _heading(scene: Scene, width: int) -> list[Text]:
    line = text((scene.heading, styles.accent()))
    if scene.speaker is not None:
        name = scene.state.seats[scene.speaker].name
        if (at := scene.heading.find(name)) >= 0:
            line.stylize(seat_style(scene.speaker), at, at + len(name))
    return wrapped(line, width - 2)


def wanted_height(scene: Scene, width: int, greyed: bool = False) -> int:
    """For all that can be picked, or with `greyed`, for every option."""
    options = [option for at, option in enumerate(scene.options) if greyed or option.key or not option.greyed]
    if scene.options and scene.options[-1].ticked is None and scene.options[0].ticked is not None:
        options = scene.options
    rows = scene.option_rows or len(options)
    return len(_heading(scene, width)) + rows + sum(len(wrapped(m, width - 2)) for m in scene.message)


def paint_question(scene: Scene, width: int, height: int) -> Sheet:
    sheet = Sheet(width, styles.colors().panel)
    go_on = Press("space") if scene.curtain else Press("enter") if scene.message else None
    for line in _heading(scene, width):
        sheet.add(" ", line, target=go_on)
    for paragraph in scene.message:
        sheet.wrap(paragraph, target=go_on)
    room = height - len(sheet)
    if scene.curtain and scene.fresh_lines and room > 1:
        sheet.add()
        for row in log_rows(scene.log[-scene.fresh_lines :], width - 1, room - 1, scene.fresh_lines):
            sheet.add(" ", row)
    if scene.options and room > 0:
        _add_options(sheet, scene, room)
    return sheet


def _add_options(sheet: Sheet, scene: Scene, room: int) -> None:
    options = scene.options
    labels = [_label(option, sheet.width) for option in options]
    first = min(max(scene.cursor - room + 2, 0), max(len(options) - room, 0), scene.cursor)
    shown = range(first, min(first + room, len(options)))
    # Greyed options have a column of their own, so that they don't push the others' notes aside.
    columns: dict[bool, int] = {False: 0, True: 0}
    for label, option in zip(labels, options, strict=True):
        columns[option.greyed] = max(columns[option.greyed], cell_len(label) if option.note else 0)
    if options[0].opens == PLAY or options[0].greyed or 0 < columns[True] - columns[False] < 3:
        columns = dict.fromkeys(columns, max(columns.values()))
    spare = sheet.width - MARGIN - columns[False] - max(o.note.cell_len * (not o.greyed) for o in options)
    gap = " " * min(max(spare, 1), 2)
    for at in shown:
        option, here = options[at], at == scene.cursor
        key = (option.key or "✗" * option.greyed, styles.muted() if option.greyed else styles.accent())
        start = text("▸" if here else " ", cell(MARGIN - 1, key), (labels[at], _ink(scene, at)))
        line = text(cell(max(MARGIN + columns[option.greyed], start.cell_len), start), gap, option.note)
        if at == first > 0:
            line = _with_more(sheet, line, "up", options[:first])
        elif at == shown[-1] < len(options) - 1:
            line = _with_more(sheet, line, "down", options[shown.stop :])
        sheet.add(line, on=styles.style(on=styles.colors().cursor) if here else None, target=Pick(at))


def _ink(scene: Scene, at: int) -> Style:
    if scene.coach and scene.coach.option == at:
        return styles.lit()
    if scene.options[at].ticked:
        return styles.style(styles.colors().good, bold=True)
    if scene.options[at].greyed:
        return styles.muted()
    return styles.strong() if at == scene.cursor else styles.style()


def _with_more(sheet: Sheet, line: Text, way: str, hidden: list[Option]) -> Text:
    """The line, ending in how many options are scrolled out of sight that way."""
    allowed = sum(not option.greyed for option in hidden)
    words = tr("screen.more", n=allowed) if allowed else tr("screen.more_greyed", n=len(hidden))
    more = text((f" {'▴' if way == 'up' else '▾'} {words} ", styles.accent() if allowed else styles.muted()))
    sheet.mark(sheet.width - more.cell_len, more.cell_len, Press(way))
    return text(cell(sheet.width - more.cell_len, line), more)


def _label(option: Option, width: int) -> str:
    label, card = option.label, option.card
    width -= 2 * (option.ticked is not None)
    if (
        isinstance(card, Bird)
        and MARGIN + cell_len(label) + 1 + max(option.note.cell_len, SUMMARY_WIDTH) > width
    ):
        label = label.replace(card_name(card), short_name(card))
    return label if option.ticked is None else f"{'☑' if option.ticked else '☐'} {label}"


def paint_coach(coach: Coach, width: int) -> Sheet:
    sheet = Sheet(width, styles.colors().cursor)
    for at, paragraph in enumerate(coach.lines):
        sheet.wrap(text((f" {coach.title} ", styles.lit()), " ") if coach.title and not at else "", paragraph)
    return sheet
