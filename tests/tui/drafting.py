"""Setting positions up as a user does: by typing lines."""

from tests.tui.driving import press
from wingspan_asia.content.loader import load_content
from wingspan_asia.tui.checking.draft import Draft
from wingspan_asia.tui.checking.suggesting import edits_for
from wingspan_asia.tui.screens.editor import EditorScreen


def suggested(draft, line):
    return edits_for(draft, draft.state(), line)


def drafted(lines=""):
    """The draft after taking the first suggestion for each of the lines, which commas part."""
    draft = Draft.empty(load_content())
    for line in filter(None, lines.split(", ")):
        draft = suggested(draft, line)[0].applied(draft)
    return draft


def editor(lines=""):
    return lambda: EditorScreen(drafted(lines))


async def enter(pilot, line):
    await press(pilot, *line, "enter")


def squeezed(shown):
    """The screen's text with each run of spaces and line breaks as one space."""
    return " ".join(shown.split())
