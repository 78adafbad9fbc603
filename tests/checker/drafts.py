"""Setting positions up as a user does: by typing lines."""

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.sentences.suggesting import edits_for
from wingspan_asia.content.loader import load_content


def suggested(draft, line):
    return edits_for(draft, draft.state(), line)


def drafted(lines=""):
    """The draft after taking the first suggestion for each of the lines, which commas part."""
    draft = PositionDraft.empty(load_content())
    for line in filter(None, lines.split(", ")):
        draft = suggested(draft, line)[0].applied(draft)
    return draft
