"""The command palette. Its commands are the described bindings of the screen below."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.worker import WorkerCancelled

from wingspan_asia.content.names import fold
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.names import capitalized

# Moving a cursor is no command.
_LEFT_OUT = ("up", "down", "left", "right", "tab", "shift+tab", "ctrl+p")


class _Bindings(Provider):
    def _commands(self) -> Iterator[DiscoveryHit]:
        seen = set()
        bindings = sorted(self.screen.active_bindings.values(), key=lambda active: active.node is self.app)
        for node, binding, enabled, tooltip in bindings:
            name = capitalized(binding.description)
            action = binding.action.removeprefix("app.")
            if name and enabled and binding.key not in _LEFT_OUT and (name, action) not in seen:
                seen.add((name, action))
                key = self.app.get_key_display(binding)
                # The tooltip is part of the line, because Textual would read a hit's `help` as markup.
                line = Text.assemble(f"{name:28}  ", (key, styles.accent()))
                if tooltip:
                    line.append(f"\n  {tooltip}", styles.muted())
                yield DiscoveryHit(line, partial(self.app.run_action, binding.action, node), name)

    async def discover(self) -> Hits:
        for command in self._commands():
            yield command

    async def search(self, query: str) -> Hits:
        matcher, found = self.matcher(fold(query) or query), False
        for command in self._commands():
            # A word from the tooltip counts too, after any match in the name.
            in_tooltip = query.casefold() in str(command.display).casefold()
            if score := matcher.match(fold(str(command.text))) + in_tooltip / 100:
                found = True
                yield Hit(score, command.display, command.command, command.text)
        if not found:  # with no hit at all, Textual says so in English
            yield Hit(0, Text.assemble((tr("lobby.palette.none"), styles.muted())), lambda: None)


class Commands(CommandPalette):
    CSS_PATH = "commands.tcss"

    def __init__(self) -> None:
        super().__init__([_Bindings], placeholder=tr("lobby.palette.search"))

    def on_mount(self) -> None:
        self.call_later(self._finish_search)

    def on_input_changed(self) -> None:
        self.call_later(self._finish_search)

    async def _finish_search(self) -> None:
        """The search runs in a worker, which the input queue doesn't wait for. It does wait for this."""
        for worker in [worker for worker in self.workers if worker.node is self]:
            with suppress(WorkerCancelled):
                await worker.wait()
