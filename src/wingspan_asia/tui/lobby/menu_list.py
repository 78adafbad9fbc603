"""The list of a menu."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from wingspan_asia.text import styles


class MenuList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "screen.key.choose", key_display="↑↓"),
        Binding("enter", "select", "lobby.key.open"),
    ]

    def open(self, option_id: str) -> None:
        """As if the cursor went there and Enter was pressed."""
        for index, option in enumerate(self.options):
            if option.id == option_id:
                self.highlighted = index
                self.action_select()


def keyed(key: str, name: str, is_greyed: bool = False) -> Text:
    """An entry's name after its key."""
    if is_greyed:
        return Text.assemble((f" {key:1}  {name}", styles.muted()))
    return Text.assemble((f" {key:1}  ", styles.accent()), name)
