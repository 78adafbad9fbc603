"""The line of keys under a screen or a dialog."""

from textual.binding import Binding
from textual.widgets import Footer


class KeyFooter(Footer):
    """Textual's footer mounts all its keys anew whenever the focus moves. This one waits for a change."""

    _shown: tuple[tuple[Binding, bool], ...] = ()

    async def recompose(self) -> None:
        if not self.is_attached:
            return
        keys = tuple(
            (active.binding, active.enabled)
            for active in self.screen.active_bindings.values()
            if active.binding.show or active.binding.key == self.app.COMMAND_PALETTE_BINDING
        )
        if keys != self._shown or not self.children:
            self._shown = keys
            await super().recompose()
