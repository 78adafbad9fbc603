"""Opening the position editor, and typing in it."""

from tests.checker.drafts import drafted
from tests.tui.driving import press
from wingspan_asia.tui.check.editor import EditorScreen


def editor(lines=""):
    return lambda: EditorScreen(drafted(lines))


async def enter(pilot, line):
    await press(pilot, *line, "enter")


def squeezed(shown):
    """The screen's text with each run of spaces, line breaks and the coach's bar as one space."""
    return " ".join(shown.replace("▌", " ").split())
