"""The settings. Each change takes effect and is kept at once."""

from typing import ClassVar, Final

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Label, Static

from wingspan_asia.content.terms import BASIC_FOODS
from wingspan_asia.language import has_text, language, languages, messages, set_language, tr
from wingspan_asia.saves.preferences import save_preferences
from wingspan_asia.text.icons import food_icons
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.common.form import Form, Radios, Row
from wingspan_asia.tui.common.page import Page

# For each preference, the catalogue's names for its values.
SETTINGS: Final[dict[str, dict[str, object]]] = {
    "language": {code: code for code in languages()},
    "light_theme": {"dark": False, "light": True},
    "emoji": {"automatic": None, "emoji": True, "letters": False},
    "animation": {"on": True, "off": False},
    "ask_everything": {"choices": False, "everything": True},
}


def _label(setting: str, word: str) -> str:
    if setting == "language":
        return str(messages(word, "lobby").get("language", word))
    return tr(f"lobby.settings.{setting}.{word}")


class SettingsDialog(Dialog[None]):
    CSS_PATH = "form.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,o,backspace", "close", show=False)]

    def __init__(self) -> None:
        super().__init__(tr("lobby.menu.settings.name"))

    def body(self) -> ComposeResult:
        with Form():
            for setting, values in SETTINGS.items():
                with Row(id=setting):
                    yield Label(markup=False)
                    yield Radios(setting, values)
                yield Static(id=f"about-{setting}", classes="note", markup=False)
        yield Static(classes="fault", markup=False)

    def help_lines(self) -> list[Text]:
        return [Text(tr("lobby.settings.help"))]

    def on_mount(self) -> None:
        self.query_one(".fault").display = False
        self.restyle()

    def _chosen(self, setting: str) -> str:
        value = language() if setting == "language" else getattr(self.wingspan.preferences, setting)
        return next(word for word, each in SETTINGS[setting].items() if each == value)

    def restyle(self) -> None:
        self.query_one(".box").border_title = Text(tr("lobby.menu.settings.name"))
        self.query_one(".fault", Static).update(tr("lobby.settings.not_kept"))
        for setting, values in SETTINGS.items():
            row, chosen = self.query_one(f"#{setting}"), self._chosen(setting)
            row.query_one(Label).update(tr(f"lobby.settings.{setting}.label"))
            row.query_one(Radios).show({word: _label(setting, word) for word in values}, chosen)
            key = f"lobby.settings.about.{chosen}"
            about = tr(key, icons=food_icons(BASIC_FOODS, " ")) if has_text(key) else ""
            self.query_one(f"#about-{setting}", Static).update(about)
        self.refresh_bindings()

    def on_radios_chosen(self, event: Radios.Chosen) -> None:
        setting, word = event.name, event.value
        if setting == "language":
            set_language(word)
        setattr(self.wingspan.preferences, setting, SETTINGS[setting][word])
        self.query_one(".fault").display = not save_preferences(self.wingspan.preferences)
        self.wingspan.apply_theme()
        self.wingspan.apply_emoji()
        for screen in self.app.screen_stack:
            if isinstance(screen, Page):
                screen.restyle()
