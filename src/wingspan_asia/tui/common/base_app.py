"""What a screen may ask of the application."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from textual.app import App
from textual.theme import Theme

from wingspan_asia.saves.preferences import load_preferences
from wingspan_asia.text import palettes, styles
from wingspan_asia.text.emoji_support import terminal_has_emoji
from wingspan_asia.text.icons import use_emoji

if TYPE_CHECKING:
    from wingspan_asia.content.records import Content
    from wingspan_asia.play.hotseat import Hotseat

LEAST_WIDTH, LEAST_HEIGHT = 80, 24


def _theme(name: str, palette: palettes.Palette) -> Theme:
    return Theme(
        name,
        primary=palette.accent,
        accent=palette.accent,
        foreground=palette.ink,
        background=palette.page,
        surface=palette.panel,
        panel=palette.panel,
        success=palette.good,
        error=palette.bad,
        dark=palette.dark,
        variables={
            "text-muted": palette.muted,
            "text-disabled": palette.muted,
            "border": palette.accent,
            "border-blurred": palette.faint,
            "block-cursor-background": palette.cursor,
            "block-cursor-foreground": palette.ink,
            "block-cursor-blurred-background": palette.cursor,
            "block-cursor-blurred-foreground": palette.ink,
            "footer-background": palette.panel,
            "footer-key-foreground": palette.accent,
            "footer-description-foreground": palette.muted,
            "input-selection-background": palettes.HIGHLIGHT,
            "input-selection-foreground": palettes.ON_BRIGHT,
            "scrollbar": palette.muted,
            "scrollbar-hover": palette.ink,
            "scrollbar-active": palette.accent,
            "scrollbar-background": palette.panel,
            "field": "#2c333b" if palette.dark else "#e4ddcb",
            "highlight": palettes.HIGHLIGHT,
            "on-highlight": palettes.ON_BRIGHT,
        },
    )


class BaseApp(App[None]):
    def __init__(self, load_content: Callable[[], "Content"]) -> None:
        super().__init__()
        self.preferences = load_preferences()
        self.hotseat: Hotseat | None = None  # the game that was on screen last, for the report of a failure
        self.parting_words: list[str] = []  # to print once the terminal is restored
        self.animates_headless = False  # for the tests of animations
        self._load_content = load_content
        self.register_theme(_theme("wingspan-dark", palettes.DARK))
        self.register_theme(_theme("wingspan-light", palettes.LIGHT))
        # Setting `theme` in the usual way would parse the stylesheets a second time, and slow the start.
        self.set_reactive(App.theme, self._use_palette())
        self.stylesheet.set_variables(self.get_css_variables())
        self.set_class(self.current_theme.dark, "-dark-mode", update=False)
        self.set_class(not self.current_theme.dark, "-light-mode", update=False)

    @cached_property
    def content(self) -> "Content":
        return self._load_content()

    @property
    def too_small(self) -> bool:
        return self.size.width < LEAST_WIDTH or self.size.height < LEAST_HEIGHT

    @property
    def has_waiting_input(self) -> bool:
        """Keys have come faster than the screen could follow."""
        raise NotImplementedError

    @property
    def animates(self) -> bool:
        return self.preferences.animation and (self.animates_headless or not self.is_headless)

    @property
    def has_emoji(self) -> bool:
        """What the automatic setting comes to."""
        return self.is_headless or terminal_has_emoji()

    def apply_emoji(self) -> None:
        use_emoji(self.has_emoji if self.preferences.emoji is None else self.preferences.emoji)

    def apply_theme(self) -> None:
        self.theme = self._use_palette()

    def _use_palette(self) -> str:
        """Returns the name of the theme that goes with it."""
        light = self.preferences.light_theme
        styles.use_palette(palettes.palette_for(light, self.console.color_system, self.no_color))
        self.set_class(styles.colors().few_colors, "few-colors", update=False)
        return "wingspan-light" if light else "wingspan-dark"

    def action_help(self) -> None:
        """Open the help of the screen in front."""
        raise NotImplementedError
