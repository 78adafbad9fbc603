"""The new-game form. It opens with the last game's choices, so Enter starts the same again."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select, Static

from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.new_game_form import ANSWERS, PERSON, PLAYERS, NewGameForm
from wingspan_asia.saves.preferences import save_preferences
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.seat_colors import color_style
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.form import Dropdown, Form, Radios, Row, Tick
from wingspan_asia.tui.common.page import Page

NO_CONTROL_CODES = r"[^\x00-\x1f\x7f-\x9f]*"


class SeatRow(Row):
    def __init__(self, form: NewGameForm, seat: int) -> None:
        self.seat = seat
        self.field = Input(form.typed_name(seat), restrict=NO_CONTROL_CODES, compact=True)
        self.mark = Static(classes="mark")
        self.color, self.player = Dropdown("color"), Dropdown("player")
        label = Label(tr("lobby.new.seat", seat=seat + 1))
        super().__init__(label, self.field, self.mark, self.color, self.player)

    def show(self, form: NewGameForm, is_wrong: bool) -> None:
        if self.field.value != form.typed_name(self.seat):
            self.field.value = form.typed_name(self.seat)
        self.mark.update("✗" if is_wrong else "", layout=False)
        chips = {
            color: Text.assemble(("   ", color_style(color)), " ", tr(f"lobby.color.{color}"))
            for color in form.free_colors(self.seat)
        }
        self.color.show(chips, form.colors[self.seat])
        players = {player: Text(tr(f"lobby.new.player.{player}.name")) for player in PLAYERS}
        self.player.show(players, form.bots.get(self.seat, PERSON))
        self.player.display = not form.solo


def _seat_of(field: Widget | None) -> int | None:
    rows = (node for node in (field.ancestors if field else ()) if isinstance(node, SeatRow))
    return next((row.seat for row in rows), None)


class NewGameScreen(Page[GameRecord]):
    CSS_PATH = ["../common/form.tcss", "new_game.tcss"]  # noqa: RUF012
    AUTO_FOCUS = "Input"
    VERTICAL_BREAKPOINTS = [(0, "-low"), (30, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next_name", "lobby.key.next_name", priority=True),
        Binding("enter", "start", "lobby.key.start", priority=True),
        Binding("tab", "app.focus_next", "lobby.key.next_field"),
        Binding("f1", "app.help", "screen.key.help", priority=True),
        Binding("question_mark", "app.help", show=False),
        Binding("escape", "dismiss", "screen.key.back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        last = self.wingspan.preferences
        choices = {**last.choices, "hands": last.hands}
        self.form = NewGameForm(self.wingspan.content, last.names, last.colors, choices)
        self._seat_rows = [SeatRow(self.form, seat) for seat in range(self.form.seats)]
        self._typed_in: int | None = None  # the seat whose name has changed since the focus came there

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False), Form() as form:
            form.border_title = tr("lobby.menu.new.name")
            for question, answers in ANSWERS.items():
                if question == "first":
                    yield VerticalGroup(*self._seat_rows, id="seat-rows")
                with Row(id=question):
                    yield Label(tr(f"lobby.new.{question}.label"))
                    if question == "sets":
                        yield from (Tick(each, self.form.label(question, each)) for each in answers)
                    else:
                        yield Dropdown(question) if question == "first" else Radios(question, answers)
            yield Static(classes="note", markup=False)
            yield Row(Label(), Button(tr("lobby.new.start"), compact=True))
        yield KeyFooter(compact=True, show_command_palette=False)

    def help_lines(self) -> list[Text]:
        return [Text(tr("lobby.new.help"))]

    async def on_mount(self) -> None:
        await self._show()

    async def _show(self) -> None:
        form = self.form
        if added := [SeatRow(form, seat) for seat in range(len(self._seat_rows), form.seats)]:
            self._seat_rows += added
            await self.query_one("#seat-rows").mount_all(added)
        faults, questions, answers = form.name_faults(), form.questions(), form.answers()
        for seat_row in self._seat_rows:
            seat_row.display = seat_row.seat < form.seats
            if seat_row.display:
                seat_row.show(form, seat_row.seat in faults)
        for question in ANSWERS:
            row = self.query_one(f"#{question}")
            row.display = question in questions
            labels = {answer: form.label(question, answer) for answer in questions.get(question, ())}
            if labels and question == "first":
                row.query_one(Dropdown).show(
                    {a: Text(label) for a, label in labels.items()}, answers[question]
                )
            elif question == "sets":
                for tick in row.query(Tick):
                    tick.show(tick.name in form.sets)
            elif labels:
                row.query_one(Radios).show(labels, answers[question])
        self._explain()

    def _explain(self) -> None:
        """What is wrong, or else what the field in focus means."""
        faults, seat = self.form.name_faults(), _seat_of(self.focused)
        fault = faults[seat] if seat in faults else next(iter(faults.values()), self.form.table_fault())
        nodes = self.focused.ancestors_with_self if self.focused else []
        field = next((node.name for node in nodes if node.name), None)
        note = self.query_one(".note", Static).set_class(bool(fault), "fault")
        note.update(f"✗ {capitalized(fault)}" if fault else self.form.explanation(field, seat), layout=False)

    def on_descendant_focus(self) -> None:
        if self._typed_in is not None:
            self._typed_in = None
            self.refresh_bindings()
        self._explain()

    async def on_input_changed(self, event: Input.Changed) -> None:
        seat = _seat_of(event.input)
        if seat is not None and event.input.value != self.form.typed_name(seat):
            self.form.set_name(seat, event.input.value)
            if self._typed_in != seat:
                self._typed_in = seat
                self.refresh_bindings()
            await self._show()

    async def on_radios_chosen(self, event: Radios.Chosen) -> None:
        self.form.choose(event.name, event.value)
        await self._show()

    async def on_checkbox_changed(self, event: Tick.Changed) -> None:
        self.form.tick(str(event.checkbox.name), event.value)
        await self._show()

    async def on_select_changed(self, event: Select.Changed) -> None:
        if not (value := str(event.value)):  # it has only just been mounted
            return
        if (seat := _seat_of(event.select)) is None:
            self.form.choose("first", value)
        elif event.select.name == "color":
            self.form.set_color(seat, value)
        else:
            self.form.set_player(seat, value)
        await self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_name":  # who has just typed a name expects Enter to lead to the next one
            return self._typed_in is not None and self._typed_in + 1 < self.form.seats
        if action == "start":  # on a dropdown, Enter opens the list and picks from it
            return not any(dropdown.has_focus_within for dropdown in self.query(Dropdown))
        return True

    def action_next_name(self) -> None:
        self.query_one(Form).action_to_row(1)

    def on_button_pressed(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        form, app = self.form, self.wingspan
        if faults := form.name_faults():
            self._seat_rows[min(faults)].field.focus()
        elif not form.table_fault():
            choices = form.kept_choices()
            app.preferences = replace(
                app.preferences,
                names=form.kept_names(),
                colors=form.kept_colors(),
                hands="open" if choices.pop("hands") == "open" else "hidden",
                choices=choices,
            )
            save_preferences(app.preferences)
            self.leave(form.start())
