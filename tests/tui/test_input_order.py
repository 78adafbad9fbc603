"""Input that arrives in one burst acts as if it came slowly, on Textual's stock widgets too."""

import asyncio
import threading
from typing import ClassVar

import pytest
from rich.text import Text
from textual import events, work
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen
from textual.widgets import Button, Input, OptionList, Select

from tests.tui.driving import app_with, press, running, settled
from wingspan_asia.tui import input_queue
from wingspan_asia.tui.common.dialog import Notice
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.reference.card_browser import CardBrowser

NAMES = {"⏎": "enter", "↓": "down", "⇥": "tab", "/": "slash", "©": "ctrl+c"}


class Question(ModalScreen):
    def compose(self):
        yield Input()

    def on_input_submitted(self, event):
        event.stop()
        self.dismiss(event.value)


class Form(Screen):
    """Writes down what happens to it. A letter that misses its field fires a binding."""

    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar = [
        Binding("slash", "search"),
        *(Binding(key, f"note('{key}')") for key in "koel"),
        Binding("a", "after_repaint"),
        Binding("b", "add_button"),
        Binding("d", "dialog"),
        Binding("r", "rebuild"),
        Binding("s", "select"),
        Binding("t", "think"),
        Binding("w", "ask_in_worker"),
    ]

    def __init__(self):
        super().__init__()
        self.notes = []
        self.thought = threading.Event()

    def compose(self):
        with Vertical(), Vertical():
            yield OptionList("forest", "grassland", "wetland")
            yield Input(select_on_focus=False)
            yield Select.from_values(["seed", "fish", "fruit"])

    def action_note(self, note):
        self.notes.append(note)

    def action_search(self):
        self.query_one(Input).focus()

    def action_select(self):
        self.query_one(Select).focus()

    def action_after_repaint(self):
        self.call_after_refresh(self.action_search)

    def action_add_button(self):
        self.mount(Button("lay eggs"), before=0)

    def action_rebuild(self):
        self.refresh(recompose=True)
        self.call_after_refresh(self.action_search)

    def action_dialog(self):
        self.app.push_screen(Question(), self.notes.append)

    @work
    async def action_ask_in_worker(self):
        self.notes.append(await self.app.push_screen_wait(Question()))

    @work(thread=True)
    def action_think(self):
        self.thought.wait()

    def on_input_submitted(self, event):
        self.notes.append(event.value)
        event.input.clear()

    def on_option_list_option_selected(self, event):
        self.notes.append(event.option.prompt)

    def on_select_changed(self, event):
        if isinstance(event.value, str):
            self.notes.append(event.value)
            self.query_one(OptionList).focus()

    def on_button_pressed(self):
        self.app.simulate_key("slash")


def keys(typed):
    return [events.Key(NAMES.get(key, key), key if key.isascii() else None) for key in typed]


def click(x, y):
    return [kind(None, x, y, 0, 0, 1, False, False, False) for kind in (events.MouseDown, events.MouseUp)]


def send(app, burst):
    for event in burst:
        app.post_message(event.set_sender(app))


async def notes_after(burst, form=Form):
    async with running(form) as pilot:
        screen = pilot.app.screen
        send(pilot.app, burst)
        await settled(pilot)
        return screen.notes


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("⇥b1⏎a2⏎f2⏎", ["b1", "a2", "f2"]),
        ("/koel⏎", ["koel"]),
        ("akoel⏎", ["koel"]),
        ("rkoel⏎", ["koel"]),
        ("⏎k↓⏎o↓⏎", ["forest", "k", "grassland", "o", "wetland"]),
        ("s⏎↓↓⏎⏎k", ["fish", "forest", "k"]),
        ("s⏎fr⏎k", ["fruit", "k"]),
        ("dkoel⏎kdlek⏎⏎", ["koel", "k", "lek", "forest"]),
        ("wkoel⏎kwlek⏎⏎", ["koel", "k", "lek", "forest"]),
    ],
)
async def test_keys_act_in_order(typed, notes):
    assert await notes_after(keys(typed)) == notes


async def test_a_held_arrow_passes_cards_without_a_wait_for_each_and_keeps_its_place(monkeypatch):
    async with running(CardBrowser) as pilot:
        browser, queue, waits = pilot.app.screen, pilot.app.input_queue, []
        settle = queue._settle
        monkeypatch.setattr(queue, "_settle", lambda: waits.append(1) or settle())
        send(pilot.app, keys("↓" * 40))
        await settled(pilot)
        assert (browser.results.highlighted, browser.card_view.card) == (40, browser.found[40])
        assert len(waits) < 10
        send(pilot.app, keys("↓↓↓↓owl↓↓↓↓"))
        await settled(pilot)
        assert (browser.search.value, browser.results.highlighted) == ("owl", 4)


async def test_a_paste_keeps_its_place_among_keys():
    burst = [*keys("/a"), events.Paste("sian "), *keys("koel⏎"), events.Paste("rook"), *keys("⏎")]
    assert await notes_after(burst) == ["asian koel", "rook"]


async def test_a_click_finds_what_a_key_put_there_and_its_simulated_key_goes_first():
    assert await notes_after([*keys("b"), *click(3, 1), *keys("koel⏎")]) == ["koel"]


async def test_keys_typed_before_the_first_screen_is_up_reach_it():
    class Early(Form):
        def __init__(self):
            super().__init__()
            send(self.app, keys("↓⏎/koel⏎"))

    assert await notes_after([], Early) == ["grassland", "koel"]


async def test_a_handler_that_awaits_is_waited_for():
    class Slow(Form):
        async def on_option_list_option_selected(self, event):
            event.prevent_default()
            await asyncio.sleep(0.03)
            self.action_search()

    assert await notes_after(keys("⏎koel⏎"), Slow) == ["koel"]


async def test_a_busy_worker_holds_up_no_key():
    async with running(Form) as pilot:
        form = pilot.app.screen
        send(pilot.app, keys("t/koel⏎"))
        await settled(pilot)
        form.thought.set()
        assert form.notes == ["koel"]


async def test_a_handler_that_awaits_a_dialog_s_answer_gets_it(monkeypatch):
    class Waiting(Form):
        async def on_option_list_option_selected(self, event):
            event.prevent_default()
            self.notes.append(await self.run_worker(self.app.push_screen_wait(Question())).wait())

    monkeypatch.setattr(input_queue, "MOST_POLLS", 3)
    assert await notes_after(keys("⏎koel⏎k"), Waiting) == ["koel", "k"]


async def test_a_widget_that_never_rests_doesn_t_lock_the_keyboard():
    done = asyncio.Event()

    class Restless(Form):
        def on_mount(self):
            self.post_again()

        def post_again(self):
            if not done.is_set():
                self.app.call_later(self.call_later, self.post_again)

        def on_input_submitted(self, event):
            if event.value == "koel":
                done.set()

    async with app_with(Restless).run_test() as pilot:
        send(pilot.app, keys("/koel⏎"))
        await asyncio.wait_for(done.wait(), 30)
        assert done.is_set()


async def test_ctrl_c_waits_for_the_keys_before_it_and_stops_those_after_it():
    async with running(Form) as pilot:
        form = pilot.app.screen
        send(pilot.app, keys("ko©el"))
        await settled(pilot)
        assert pilot.app.return_code == 0
    assert form.notes == ["k", "o"]


async def test_ctrl_c_doesn_t_wait_for_a_long_backlog(monkeypatch):
    monkeypatch.setattr(input_queue, "URGENT_SECONDS", 0)
    async with running(Form) as pilot:
        form = pilot.app.screen
        send(pilot.app, keys("k" * 500 + "©"))
        await settled(pilot)
        assert pilot.app.return_code == 0
    assert len(form.notes) < 500


async def test_waiting_causes_no_repaint():
    async with running(Form) as pilot:
        await pilot.pause()
        repainted = []
        pilot.app.screen.refresh = lambda *regions, **_: repainted.append(regions)
        await pilot.pause(0.1)
        repainted.clear()  # of the screen's opening, on a busy machine
        send(pilot.app, keys("koel"))
        await settled(pilot)
        await pilot.pause()
        assert repainted == []


async def test_a_key_that_waited_keeps_the_time_of_its_arrival():
    class Timing(Form):
        def on_key(self, event):
            self.notes.append(event.time)

    burst = [*keys("xyz"), events.Key("add", None)]
    times = [event.time for event in burst]
    assert await notes_after(burst, Timing) == times


@pytest.mark.parametrize("with_text", [False, True])
async def test_the_keypad_s_signs_act_as_the_ordinary_keys(with_text):
    signs = {"add": "+", "subtract": "-", "multiply": "*", "decimal": ".", "equal": "=", "separator": ","}
    pressed = [("divide", "/"), *signs.items(), ("divide", "/")]
    burst = [events.Key(name, sign if with_text else None) for name, sign in pressed]
    assert await notes_after([*burst, events.Key("decimal", ","), *keys("⏎")]) == ["+-*.=,/,"]


async def test_a_key_does_not_act_on_a_dialog_that_opened_while_it_was_on_its_way():
    """A key that skips an animation lets a bot end the round, and must not close the round's summary."""

    class Opening(Page):
        def on_key(self):
            self.app.push_screen(Notice("Title", [Text("Unread.")]))

    async with running(Opening) as pilot:
        await press(pilot, "enter")
        assert isinstance(pilot.app.screen, Notice)
        await press(pilot, "enter")
        assert isinstance(pilot.app.screen, Opening)
