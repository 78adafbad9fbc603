"""The scenario that shows a note on a card to be true."""

from functools import cache
from pathlib import Path

from wingspan_asia.checker.scenario import Scenario
from wingspan_asia.checker.shipped import read_shipped
from wingspan_asia.content.decoding import read_text
from wingspan_asia.content.document import Document
from wingspan_asia.content.reader import parse_documents
from wingspan_asia.content.records import Content
from wingspan_asia.errors import FileError
from wingspan_asia.text.card_notes import CardNote


def scenario_of(content: Content, note: CardNote) -> Scenario | None:
    """With the question as its title, or None if it doesn't fit a user's own data files.

    Cards that share a note share its scenario, which is played with the first of them.
    """
    try:
        scenario = read_shipped(content, scenario_documents(note.scenario_file)[note.id])
    except FileError:
        return None
    return scenario._replace(title=note.as_played().question, rule=note.rule)


@cache
def scenario_documents(path: Path) -> dict[str, Document]:
    return {document.value["title"]: document for document in parse_documents(read_text(path), str(path))}
