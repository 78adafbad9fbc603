"""What all screens have in common."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from rich.text import Text
from textual.binding import ActiveBinding, Binding
from textual.screen import Screen
from textual.widgets import Static

from wingspan_asia.language import has_text, language, tr
from wingspan_asia.tui.common.base_app import LEAST_HEIGHT, LEAST_WIDTH, BaseApp

if TYPE_CHECKING:
    from wingspan_asia.content.records import Content

Result = TypeVar("Result")


# Where Textual's own name for a key is English, or isn't what the key cap says.
KEY_CAPS = {
    "space": "screen.key.space",
    "escape": "Esc",
    "enter": "Enter",
    "tab": "Tab",
    "shift+tab": "Shift+Tab",
    "delete": "Del",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "home": "Home",
    "end": "End",
}
# Every footer ends with these, whichever widget binds them.
KEY_ORDER = {"f1": 1, "escape": 2}


def _words(key: str) -> str:
    return tr(key) if "." in key and has_text(key) else key


def _key_cap(binding: Binding) -> str:
    key = binding.key
    spelled = key.title() if "+" in key or (key[0] == "f" and key[1:].isdigit()) else ""
    return _words(binding.key_display or KEY_CAPS.get(key, spelled))


@cache
def _stock_descriptions(node_type: type) -> set[str]:
    stock = (base for base in node_type.__mro__ if base.__module__.startswith("textual."))
    bindings = (each for base in stock for each in Binding.make_bindings(vars(base).get("BINDINGS", ())))
    return {binding.description for binding in bindings if binding.description}


@cache
def _in_words(old: Binding, node_type: type, _language: str) -> Binding:
    if old.description in _stock_descriptions(node_type):  # Textual's own words are English
        return replace(old, description="", tooltip="", show=False)
    return replace(
        old,
        description=_words(old.description),
        tooltip=_words(old.tooltip),
        key_display=_key_cap(old) or None,
        group=old.group and replace(old.group, description=_words(old.group.description)),
    )


def _translated(active: ActiveBinding) -> ActiveBinding:
    node_type: type = type(active.node)
    binding = _in_words(active.binding, node_type, language())
    return active._replace(binding=binding, tooltip=binding.tooltip)


class Page(Screen[Result]):
    """A screen that covers itself with a notice while the terminal is too small."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Page { layers: default notice; }
    Page > .too-small {
        layer: notice; dock: top; width: 100%; height: 100%;
        background: $background; content-align: center middle; text-align: center;
    }
    """

    @property
    def wingspan(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """A binding's words may be catalogue keys, since the language can change."""
        ordered = sorted(super().active_bindings.items(), key=lambda item: KEY_ORDER.get(item[0], 0))
        return {key: _translated(active) for key, active in ordered}

    def described_bindings(self) -> list[Binding]:
        """For the help. Hidden bindings count too."""
        return [active.binding for active in self.active_bindings.values() if active.binding.description]

    def help_lines(self) -> list[Text]:
        """The paragraphs that the help shows above this screen's keys."""
        return []

    def content_shown(self) -> "Content | None":
        """The cards of the topmost table. It is found by name, as the menu mustn't import it."""
        tables: list[Any] = [table for screen in self.app.screen_stack for table in screen.query("Table")]
        return tables[-1].scene.state.content if tables else None

    def legend(self) -> list[tuple[Text, str]]:
        """This screen's own marks and what they mean, for the help to show after the icons."""
        return []

    def restyle(self) -> None:
        """Draw again: a dialog over this screen has changed the language or the colours."""

    def key_context(self) -> object:
        """Who is being asked what, if a held key has to stop when that changes."""
        return None

    def before_quit(self) -> bool:
        """True if this screen takes Ctrl+C over from the screens below, to ask or to quit by itself."""
        return False

    def too_small_text(self) -> str:
        return tr("screen.too_small", width=LEAST_WIDTH, height=LEAST_HEIGHT)

    def leave(self, result: Result | None = None) -> None:
        """Dismiss, unless a doubled key has done so already."""
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.leave()

    def on_resize(self) -> None:
        notices = self.query(".too-small")
        if self.wingspan.too_small and not notices:
            self.mount(Static(Text(self.too_small_text()), classes="too-small"))
        elif not self.wingspan.too_small:
            notices.remove()
