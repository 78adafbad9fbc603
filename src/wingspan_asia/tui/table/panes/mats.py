"""A player's tableau: the line with their supply, and the three rows."""

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import COLUMNS, HABITATS, ROW_ACTION, Habitat
from wingspan_asia.engine import Row, Seat, score
from wingspan_asia.language import tr
from wingspan_asia.text.names import capitalized, card_name, habitat_name, short_name
from wingspan_asia.text.powers import power_summary, power_summary_short, power_text
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, cell, chip, text, wrapped
from wingspan_asia.tui.table.card_labels import eggs_text, points, power_style, supply
from wingspan_asia.tui.table.panes.automa import paint_automa
from wingspan_asia.tui.table.scene import OtherMat, Scene

LABEL_WIDTH = 9
FRAMED_FROM = 7  # lines in a row


def seat_line(scene: Scene, index: int, width: int, lit: bool = False) -> Text:
    """Name and food always; turns, cards and the score as far as they fit."""
    state, seat = scene.state, scene.state.seats[index]
    line = text(("▸ ", styles.lit()) if lit else "", chip(seat.name, index), " ")
    facts = [tr("screen.seat.turns", n=seat.turns)] if state.phase == "turn" else []
    if not seat.automa:
        line.append_text(supply(seat.food))
        facts.append(tr("screen.yield.cards", n=len(seat.hand)))
    facts.append(points(score(state, index).total))
    while facts and line.cell_len + cell_len(" · ".join(facts)) + 2 > width:
        facts.pop()
    tail = " · ".join(facts)
    return text(cell(width - cell_len(tail) - 1, line), (tail, styles.muted()))


def paint_mat(scene: Scene, index: int, width: int, row_height: int) -> Sheet:
    sheet = Sheet(width)
    sheet.add(seat_line(scene, index, width, scene.points_at("mat" if index == scene.seat else "others")))
    seat = scene.state.seats[index]
    if seat.automa:
        sheet.extend(paint_automa(scene.state, seat.automa, width))
        return sheet
    slot = (width - LABEL_WIDTH) // COLUMNS
    for row in seat.rows.values():
        birds = row.slots
        columns = [_label(scene, index, row, row_height)]
        if index == scene.seat:
            sheet.mark(0, LABEL_WIDTH, row.habitat, row_height)
        for column in range(COLUMNS):
            if column < row.filled:
                sheet.mark(LABEL_WIDTH + column * slot, slot, birds[column], row_height)
                columns.append(_bird(scene, seat, birds[column], row.habitat, column, slot, row_height))
            else:
                columns.append(_free_slot(row, column, slot, row_height))
        for parts in zip(*columns, strict=True):
            sheet.add(*parts)
    return sheet


def _block(lines: list[Text], width: int, height: int, paper: str) -> list[Text]:
    lines = [*lines, *[Text()] * height][:height]
    return [cell(width, line, on=styles.style(on=paper)) for line in lines]


def _label(scene: Scene, index: int, row: Row, height: int) -> list[Text]:
    chosen = index == scene.seat and scene.current is not None and scene.current.spot == row.habitat
    gain = tr(f"screen.row.{ROW_ACTION[row.habitat]}", n=row.gain)
    pointed = index == scene.seat and scene.points_at("mat") and (chosen or not scene.options)
    ink = styles.lit() if pointed else styles.accent() if chosen else styles.strong()
    lines = [text((capitalized(habitat_name(row.habitat)), ink))]
    if height > 2:
        lines += [text(gain), text((tr("screen.row.trade") if row.trades else "", styles.muted()))]
    else:
        lines.append(text(gain, "+" * row.trades))
    return _block(lines, LABEL_WIDTH, height, styles.colors().habitats[row.habitat][0])


def _free_slot(row: Row, column: int, width: int, height: int) -> list[Text]:
    eggs = row.egg_cost if column == row.filled else 0
    price = tr("screen.row.costs", n=eggs) if eggs else ""
    edge = ("▏", styles.style(styles.colors().page))
    lines = [text(edge, (price, styles.muted()) if y == 1 else "") for y in range(height)]
    return _block(lines, width, height, styles.colors().empty[row.habitat])


def _bird(
    scene: Scene, seat: Seat, bird: Bird, habitat: Habitat, column: int, width: int, height: int
) -> list[Text]:
    framed = height >= FRAMED_FROM
    room = width - 1 - framed
    key = scene.key_for(bird)
    name = card_name(bird) if cell_len(card_name(bird)) <= room else short_name(bird)
    name_style = (
        styles.lit() if key is not None else styles.accent() if bird is scene.running else styles.strong()
    )
    extras = len(seat.cached.get(bird, ())) + len(seat.tucked.get(bird, ()))
    first = text((f"[{key}]", styles.accent()) if key else points(bird.points), " ")
    last = text((f" +{extras}", styles.style(styles.colors().foods["seed"]))) if extras else Text()
    facts = text(first, eggs_text(seat, bird, room - first.cell_len - last.cell_len), last)
    if facts.cell_len > room:
        facts = text(first if key else "", eggs_text(seat, bird, 0), last)
    lines = [text((name, name_style)), facts, *_power(seat, bird, room, height - 2 - 2 * framed)]
    paper = styles.colors().habitats[habitat][1 - column % 2]
    edge = power_style(bird)
    if framed:
        return _block(
            _frame(lines, room, height - 2, styles.accent() if bird is scene.running else edge),
            width,
            height,
            paper,
        )
    # The margin shows the power's colour, the bird that is acting, and one that has just changed.
    mark = (
        ("▸", styles.accent())
        if bird is scene.running
        else ("•", styles.accent())
        if bird.name in scene.changed
        else None
    )
    margins = [mark or ("▏", edge), *[("▏", edge)] * height]
    return _block(
        [text(margin, line) for margin, line in zip(margins, lines, strict=False)], width, height, paper
    )


def _power(seat: Seat, bird: Bird, width: int, height: int) -> list[Text]:
    """The most that fits of the power's text."""
    if not bird.power or height < 1:
        return [Text()] * height
    if bird in seat.spent:
        return [text((tr("screen.row.spent"), styles.muted()))]
    for words in (power_text, power_summary, power_summary_short)[height < 3 :]:
        lines = wrapped(text((words(bird), power_style(bird))), width)
        if len(lines) <= height:
            break
    return lines


def _frame(lines: list[Text], width: int, height: int, ink: Style) -> list[Text]:
    inside = [
        text(("│", ink), cell(width, line), ("│", ink)) for line in [*lines, *[Text()] * height][:height]
    ]
    return [text((f"╭{'─' * width}╮", ink)), *inside, text((f"╰{'─' * width}╯", ink))]


def paint_summaries(scene: Scene, width: int) -> Sheet:
    """The other players of a large table, a line each."""
    sheet = Sheet(width)
    state = scene.state
    names = min(max(cell_len(seat.name) for seat in state.seats), 10) + 2
    sheet.title(tr("screen.others.title"), tr("screen.others.note"), lit=scene.points_at("others"))
    for index in state.clockwise(scene.seat)[1:]:
        seat = state.seats[index]
        rows = [
            (f" {len(seat.rows[habitat].birds)} ", styles.style(on=styles.colors().habitats[habitat][1]))
            for habitat in HABITATS
        ]
        facts = (
            tr("screen.yield.eggs", n=sum(seat.eggs.values())),
            tr("screen.others.food", n=sum(seat.food.values())),
            tr("screen.yield.cards", n=len(seat.hand)),
            tr("screen.others.turns", n=seat.turns),
            points(score(state, index).total),
        )
        name = cell(names, f" {seat.name}", on=seat_style(index))
        column = (width - names - 11) // len(facts)
        sheet.add(
            name,
            " ",
            *rows,
            " ",
            *(cell(column, (fact, styles.muted())) for fact in facts),
            target=OtherMat(index),
        )
    return sheet
