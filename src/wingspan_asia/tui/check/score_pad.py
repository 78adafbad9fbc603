"""The score sheet of a cardboard game. Any figure on it can be typed over."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.coordinate import Coordinate
from textual.widgets import DataTable, Input, Label, OptionList, Static

from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.score_file import is_recorded, keep
from wingspan_asia.checker.score_pad import Cell, Line, ScorePad, giving
from wingspan_asia.language import tr
from wingspan_asia.saves.scored_games import remove_result, write_result
from wingspan_asia.text import styles
from wingspan_asia.text.names import fit
from wingspan_asia.text.powers import power_text
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.common.fitted_table import FittedTable
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.title_bar import TitleBar
from wingspan_asia.tui.table.score_table import LABEL_WIDTH, name_chip

MOST_DIGITS = 3


class ScorePadScreen(Page[None]):
    CSS_PATH = "score_pad.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "scoring.key.go_on", priority=True),
        Binding("down", "move(1, 0)", "table.key.roam", key_display="←↑↓→", show=False, priority=True),
        Binding("up", "move(-1, 0)", show=False, priority=True),
        Binding("left,shift+tab", "move(0, -1)", show=False, priority=True),
        Binding("right,tab", "move(0, 1)", show=False, priority=True),
        Binding(
            "delete", "clear", "scoring.key.clear", show=False, priority=True, tooltip="scoring.tip.clear"
        ),
        Binding("ctrl+z", "undo", "editor.key.undo", show=False, priority=True),
        Binding("ctrl+s", "add", "scoring.key.add", tooltip="scoring.tip.add"),
        Binding("ctrl+s", "take_out", "scoring.key.take_out"),
        Binding("f1", "app.help", "screen.key.help", priority=True),
        Binding("escape", "close", "scores.sheet.key.table"),
    ]

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor, self.pad = editor, ScorePad(editor.draft)
        self.sheet = FittedTable([LABEL_WIDTH], cursor=True)
        self.sheet.cursor_type, self.sheet.can_focus = "cell", False
        self.number = Input(restrict="[0-9]*", max_length=MOST_DIGITS, compact=True, select_on_focus=False)
        self.number.cursor_blink = False
        self.at, self._typed = Coordinate(0, 1), ""

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("scores.sheet.title"))
        yield self.sheet
        yield Static(id="outcome")
        yield HorizontalGroup(Label(id="cell", markup=False), self.number, Label(id="how", markup=False))
        yield KeyFooter(show_command_palette=False, compact=True)

    def on_mount(self) -> None:
        self._show()
        # On an empty table every figure is still to be typed, so the cursor starts at the top.
        cells = self._cells()
        still_open = [place for place in cells if cells[place][1].is_open and any(self.pad.totals)]
        self._go_to(min(still_open, key=lambda place: not cells[place][1].uses, default=self.at))

    def help_lines(self) -> list[Text]:
        return [text(tr("scoring.sheet_help"))]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("add", "take_out"):
            is_due = is_recorded(self.editor.draft) == (action == "take_out")
            return is_due and len(self.pad.seats) == 2  # the record is of two players
        return True

    # Showing

    def _cells(self) -> dict[Coordinate, tuple[Line, Cell]]:
        """Those that can be typed in, player by player. The total stands before the last line."""
        pad = self.pad
        rows = [*enumerate(pad.lines), (len(pad.lines) + 1, pad.left_over)]
        return {
            Coordinate(row, seat + 1): (line, line.cells[seat])
            for seat in pad.seats
            for row, line in rows
            if seat in line.cells
        }

    def _show(self, trouble: str = "") -> None:
        pad = self.pad
        totals = (
            Text(f"{'▴' * (at in pad.winners)}{n} ", styles.strong()) for at, n in enumerate(pad.totals)
        )
        rows = [*map(self._row, pad.lines), [Text(tr("scores.total"), styles.accent()), *totals]]
        names = (name_chip(pad.state, seat) for seat in pad.seats)
        self.sheet.show([Text(), *names], [*rows, self._row(pad.left_over)])
        headline, margin = pad.outcome()
        lines = [text((f" {headline} ", styles.lit()), f" {margin}")] * any(pad.totals)
        lines += [
            text((words, styles.tone("bad")))
            for words in (trouble or pad.doubt() or pad.still_open(),)
            if words
        ]
        self.query_one("#outcome", Static).update(Text("\n").join(lines))
        self.query_one(TitleBar).set_note(
            tr("scoring.recorded" if is_recorded(pad.draft) else "scoring.mark")
        )

    def _row(self, line: Line) -> list[Text]:
        figures = (_figure(line.cells.get(seat)) for seat in self.pad.seats)
        return [Text(line.label, styles.style(styles.colors().ink)), *figures]

    def _go_to(self, place: Coordinate) -> None:
        self.at, (line, cell) = place, self._cells()[place]
        self.sheet.move_cursor(row=place.row, column=place.column)
        with self.prevent(Input.Changed):
            self.number.value = self._typed = ""
        player = self.pad.draft.names[place.column - 1]
        self.query_one("#cell", Label).update(f"{player}, {fit(line.label, 24)} ▸")
        how = "yellow" if cell.uses else "given" if cell.given is not None else "number"
        self.query_one("#how", Label).update(tr(f"scoring.how.{how}", n=cell.worked_out))

    def _changed(self) -> None:
        is_kept = keep(self.editor.draft)
        self.pad = ScorePad(self.editor.draft)
        self._show("" if is_kept else tr("scoring.not_kept"))

    # Typing and clicking

    def _give(self, value: int | str | None) -> None:
        line, _ = self._cells()[self.at]
        self.editor.apply(giving(self.editor.draft, self.at.column - 1, line, value))
        self._changed()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value or self._typed:
            self._give(int(event.value) if event.value else None)
        self._typed = event.value

    def on_data_table_cell_highlighted(self) -> None:
        place = self.sheet.cursor_coordinate
        if place != self.at:
            in_row = (each for each in self._cells() if each.row == place.row)
            self._go_to(min(in_row, key=lambda each: abs(each.column - place.column), default=self.at))

    def on_data_table_cell_selected(self, event: DataTable.CellSelected) -> None:
        if event.coordinate == self.at and self._cells()[self.at][1].uses:
            self._offer_yellow()

    def action_move(self, rows: int, columns: int) -> None:
        """To the nearest cell in that direction."""
        at = self.at
        ahead = [
            each
            for each in self._cells()
            if (each.row - at.row) * rows + (each.column - at.column) * columns > 0
        ]
        self._go_to(
            min(ahead, key=lambda each: (abs(each.row - at.row), abs(each.column - at.column)), default=at)
        )

    def action_go_on(self) -> None:
        places = list(self._cells())
        if self._cells()[self.at][1].uses and not self.number.value:
            self._offer_yellow()
        else:
            self._go_to(places[(places.index(self.at) + 1) % len(places)])

    def _offer_yellow(self) -> None:
        def chosen(value: int | str | None) -> None:
            if value is not None:
                self._give(value)
                places = list(self._cells())
                still_open = (
                    place for place, (_, cell) in self._cells().items() if cell.is_open and cell.uses
                )
                self._go_to(next(still_open, places[(places.index(self.at) + 1) % len(places)]))

        line, cell = self._cells()[self.at]
        self.app.push_screen(
            YellowDialog(line.label, power_text(self.pad.state.content.birds[line.key]), cell), chosen
        )

    def action_clear(self) -> None:
        self._give(None)
        self._go_to(self.at)

    def action_undo(self) -> None:
        """Only what was typed here: the table's own entries are undone where they can be seen."""
        earlier = self.editor.earlier
        if earlier and earlier[-1].draft.data == self.editor.draft.data:
            self.editor.undo()
            self._changed()
            self._go_to(self.at if self.at in self._cells() else Coordinate(0, 1))

    # The record

    def action_add(self) -> None:
        self._change_record(lambda: write_result(self.pad.draft.begun, self.pad.result()))

    def action_take_out(self) -> None:
        self._change_record(lambda: remove_result(self.pad.draft.begun))

    def _change_record(self, change: Callable[[], None]) -> None:
        try:
            change()
        except OSError as error:
            self._show(tr("scoring.not_recorded", reason=error.strerror))
        else:
            self._show()
        self.refresh_bindings()


def _figure(cell: Cell | None) -> Text:
    if cell is None:
        return Text()
    if cell.is_open:
        return Text("? ", styles.tone("bad"))
    return Text(f"{cell.points} ") if cell.given is None else Text(f"{cell.points}*", styles.accent())


class YellowDialog(Dialog[int | str]):
    """It ends with the use that is chosen, or with no points."""

    def __init__(self, title: str, power: str, cell: Cell) -> None:
        super().__init__(title)
        self.power, self.uses = power, cell.uses

    def body(self) -> ComposeResult:
        yield Static(Text(self.power))
        uses = (f"+{use.points}  {use.label}" for use in self.uses)
        yield OptionList(*uses, f" 0  {tr('scoring.yellow.skip')}", markup=False, compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.leave(self.uses[event.option_index].move if event.option_index < len(self.uses) else 0)
