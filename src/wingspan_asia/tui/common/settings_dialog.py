"""Language, colours and how much is asked. Each change takes effect and is kept at once."""

from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from wingspan_asia.language import language, languages, messages, set_language, tr
from wingspan_asia.saves.preferences import save_preferences
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import SIDEWAYS, UP_OR_DOWN, Choice, ListRow, Radio, add_choice
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.pane import Pane
from wingspan_asia.tui.common.text_layout import Sheet, text

WIDTH = 74
# The preferences that are on or off, each with the catalogue's names for off and for on.
SWITCHES = {"light_theme": ("dark", "light"), "ask_everything": ("choices", "everything")}


class SettingsDialog(Dialog[None]):
    def __init__(self) -> None:
        super().__init__(tr("lobby.menu.settings.name"))
        self.pane = Pane()
        self.at = 0
        self.kept = True

    def body(self) -> ComposeResult:
        yield self.pane

    def help_lines(self) -> list[Text]:
        return [text(tr("lobby.settings.help"))]

    def choices(self) -> list[Choice]:
        own_names = {code: str(messages(code, "lobby").get("language", code)) for code in languages()}
        found = [Choice(tr("lobby.settings.language"), own_names, language(), self._speak)]
        for name, words in SWITCHES.items():
            on = getattr(self.wingspan.preferences, name)
            options = {bool(at): tr(f"lobby.settings.{name}.{word}") for at, word in enumerate(words)}
            about = tr(f"lobby.settings.about.{words[on]}") if name == "ask_everything" else ""
            found.append(
                Choice(tr(f"lobby.settings.{name}.label"), options, on, partial(self._set, name), about)
            )
        return found

    def _speak(self, code: str) -> None:
        set_language(code)
        self._set("language", code)

    def _set(self, name: str, value: object) -> None:
        setattr(self.wingspan.preferences, name, value)
        self.kept = save_preferences(self.wingspan.preferences)
        self.wingspan.apply_theme()
        for screen in self.app.screen_stack:
            if isinstance(screen, Page):
                screen.restyle()

    def restyle(self) -> None:
        sheet = Sheet(WIDTH, styles.colors().panel)
        for at, choice in enumerate(self.choices()):
            sheet.add()
            add_choice(sheet, choice, at, at == self.at)
        if not self.kept:
            sheet.wrap((tr("lobby.settings.not_kept"), styles.style(styles.colors().bad)), margin=2)
        self.pane.show(sheet)
        self.pane.styles.height = len(sheet)
        self.query_one(".box").border_title = Text(tr("lobby.menu.settings.name"))
        self.refresh_bindings()

    def on_mount(self) -> None:
        self.restyle()

    def on_key(self, event: events.Key) -> None:
        choices = self.choices()
        if event.key in UP_OR_DOWN:
            self.at = (self.at + UP_OR_DOWN[event.key]) % len(choices)
            self.restyle()
        elif event.key in SIDEWAYS:
            choices[self.at].turn(SIDEWAYS[event.key])
        elif event.key in ("enter", "q", "o", "backspace"):
            self.leave()
        else:
            return
        event.stop()

    def on_pane_picked(self, event: Pane.Picked) -> None:
        if isinstance(target := event.target, ListRow | Radio):
            self.at = target.at
            if isinstance(target, Radio):
                self.choices()[self.at].choose(target.value)
            self.restyle()
