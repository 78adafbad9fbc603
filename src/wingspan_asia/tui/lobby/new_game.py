"""The new-game form: two names and Start, with the other ways to play one step further."""

from typing import Literal

from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.position.names import MOST_NAME_CELLS
from wingspan_asia.saves.preferences import save_preferences
from wingspan_asia.text.names import capitalized
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import (
    LABEL_WIDTH,
    SIDEWAYS,
    UP_OR_DOWN,
    Choice,
    Field,
    ListRow,
    Radio,
    add_choice,
    add_note,
    add_radios,
    label_cell,
)
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.painted_page import PaintedPage, add_columns, headed
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, cell, text
from wingspan_asia.tui.lobby.new_game_form import NewGameForm

WIDTH = 80
Button = Literal["start", "more"]
Line = Choice | int | Button  # a number is a seat


class NewGameScreen(PaintedPage[GameRecord]):
    def __init__(self) -> None:
        super().__init__()
        self.form = NewGameForm(self.wingspan.content, self.wingspan.preferences)
        self.unfolded = False
        self.at = 0

    def lines(self) -> list[Line]:
        form = self.form
        ways = form.ways_to_play() if self.unfolded else []
        buttons: list[Button] = ["start"] if self.unfolded else ["start", "more"]
        return [*ways, *range(form.seats), *filter(None, [form.hands()]), *buttons]

    @property
    def current(self) -> Line:
        return self.lines()[self.at]

    @property
    def field(self) -> Field | None:
        return self.form.name_field(line) if isinstance(line := self.current, int) else None

    def _choice(self, line: Line) -> Choice | None:
        if isinstance(line, int):
            return self.form.player(line) if self.unfolded and not self.form.solo else None
        return line if isinstance(line, Choice) else None

    def draw(self, width: int, height: int) -> Sheet:
        sheet = headed(width, tr("lobby.menu.new.name"))
        for _ in range(height // 16):
            sheet.add()
        airy = self._form(gaps=True)
        form = airy if len(sheet) + len(airy) <= height else self._form(gaps=False)
        add_columns(sheet, height - len(sheet), Sheet((width - WIDTH) // 2), form)
        return sheet

    def _form(self, gaps: bool) -> Sheet:
        sheet = Sheet(WIDTH)
        if not self.unfolded:
            sheet.wrap(tr("lobby.new.intro"), margin=2)
        for at, line in enumerate(self.lines()):
            begins_block = line in (0, "start")
            if len(sheet) and (begins_block or (gaps and not isinstance(line, int))):
                sheet.add()
            if isinstance(line, Choice):
                add_choice(sheet, line, at, at == self.at)
            elif isinstance(line, int):
                self._add_seat(sheet, line, at)
            else:
                self._add_button(sheet, line, at)
        return sheet

    def _add_seat(self, sheet: Sheet, seat: int, at: int) -> None:
        form, active, faults = self.form, at == self.at, self.form.name_faults()
        label = label_cell(tr("lobby.new.seat", seat=seat + 1), active)
        box = form.name_field(seat).box(MOST_NAME_CELLS + 2, active)
        mark = ("✗" if seat in faults else " ", styles.style(styles.colors().bad))
        start = text(label, (" ", seat_style(seat)), box, mark)
        if player := self._choice(seat):
            add_radios(sheet, start, player, at, active)
        else:
            sheet.add(start, target=ListRow(at))
        if seat < form.seats - 1:
            return
        chosen = line if isinstance(line := self.current, int) else None
        if faults:
            add_note(
                sheet, _fault(faults[chosen if chosen is not None and chosen in faults else min(faults)])
            )
        else:
            bot = chosen is not None and chosen in form.bots and form.player(chosen)
            about = tr("lobby.new.player.person.about" if player else "lobby.new.type_a_name")
            add_note(sheet, text((bot.about if bot else about, styles.muted())))

    def _add_button(self, sheet: Sheet, button: Button, at: int) -> None:
        active = at == self.at
        ink = (
            styles.lit()
            if active
            else styles.style(styles.colors().ink, styles.colors().cursor, button == "start")
        )
        face = text((f"  {tr(f'lobby.new.{button}')}  ", ink))
        sheet.mark(LABEL_WIDTH, face.cell_len, ListRow(at))
        sheet.add(cell(LABEL_WIDTH - 2), ("▸ " if active else "  ", styles.accent()), face)
        if button == "more":
            add_note(sheet, text((tr("lobby.new.more_about"), styles.muted())))
        elif fault := self.form.table_fault():
            add_note(sheet, _fault(fault))

    def key_hints(self) -> list[KeyHint]:
        enter = "open" if self.current == "more" else "next_name" if self._names_follow() else "start"
        change = [KeyHint("right", tr("lobby.key.change"), "←→")] if self._choice(self.current) else []
        return [
            KeyHint("enter", tr(f"lobby.key.{enter}")),
            KeyHint("down", tr("screen.key.choose"), "↑↓"),
            *change,
            KeyHint("f1", tr("screen.key.help")),
            KeyHint("escape", tr("screen.key.back")),
        ]

    def help_lines(self) -> list[Text]:
        return [text(tr("lobby.new.help"))]

    def typed(self, letters: str) -> bool:
        if field := self.field:
            field.type(letters)
        return field is not None

    def _names_follow(self) -> bool:
        """Who has just typed a name expects Enter to lead to the next one."""
        field = self.field
        return field is not None and not field.selected and isinstance(self.lines()[self.at + 1], int)

    def _go_to(self, at: int) -> None:
        self.at = at % len(self.lines())
        if field := self.field:
            field.selected = True

    def pressed(self, key: str) -> None:
        line, field = self.current, self.field
        if key == "escape":
            self.leave()
        elif key in UP_OR_DOWN or (key == "enter" and self._names_follow()):
            self._go_to(self.at + UP_OR_DOWN.get(key, 1))
        elif line == "more" and key in ("enter", "space", "right"):
            self.unfolded = True
            self._go_to(0)
        elif key == "enter" or (line == "start" and key == "space"):
            self._start()
        elif key in SIDEWAYS and (choice := self._choice(line)):
            choice.turn(SIDEWAYS[key])
        elif field and not field.erase(key) and key in ("left", "right", "end"):
            field.selected = False

    def clicked(self, target: object) -> None:
        assert isinstance(target, ListRow | Radio)
        self._go_to(target.at)
        choice = self._choice(self.current)
        # The first of two quick clicks may have moved the lines.
        if isinstance(target, Radio) and choice and target.value in choice.options:
            choice.choose(target.value)
        elif isinstance(target, ListRow) and isinstance(self.current, str):
            self.pressed("enter")

    def _start(self) -> None:
        if faults := self.form.name_faults():
            self._go_to(self.lines().index(min(faults)))
        elif self.form.table_fault():
            self._go_to(self.lines().index("start"))
        else:
            self.wingspan.preferences = self.form.remembered(self.wingspan.preferences)
            save_preferences(self.wingspan.preferences)
            self.leave(self.form.start())


def _fault(fault: str) -> Text:
    return text((f"✗ {capitalized(fault)}", styles.style(styles.colors().bad)))
