"""Setting positions up as a user does: by typing entries."""

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.content.loader import load_content


def edited(lines=""):
    """The editor after these entries, which commas part. The cursor has no say."""
    editor = Editor(PositionDraft.empty(load_content()))
    for line in filter(None, lines.split(", ")):
        editor.cursor = None
        assert editor.apply(editor.read(line)[0]), editor.said
    editor.point_at(editor.cursor)
    return editor


def drafted(lines=""):
    return edited(lines).draft


def _line_for(editor, name, details):
    """As a user finds a card: three letters of its last word, and more until it is the first suggestion."""
    words = name.lower().replace("-", " ").split()
    names = [words[-1][:3], words[-1][:4], *(f"{words[-1][:4]} {words[0][:n]}" for n in range(2, 9))]
    lines = (letters + details for letters in names)
    return next(line for line in lines if getattr(editor.read(line)[0].card, "name", "") == name)


def keys_to_enter(editor, line):
    assert editor.apply(editor.read(line)[0]), editor.said
    return len(line) + 1


def keys_to_type(editor, table):
    """Types the table in as the prompts say, with a Tab wherever the cursor waits, and counts the keys."""
    keys = 0
    for player in table.values():
        for habitat in ("forest", "grassland", "wetland"):
            for name, details in player[habitat].items():
                keys += keys_to_enter(editor, _line_for(editor, name, details))
            if len(player[habitat]) < 5:
                editor.go_on()
                keys += 1
        keys += keys_to_enter(editor, player["tokens"].replace(" ", "")) + keys_to_enter(
            editor, player["food"]
        )
        for name in player["bonus"].split(", "):
            keys += keys_to_enter(editor, _line_for(editor, name, ""))
        for _ in range(1 if editor.state.over else 2):
            editor.go_on()
            keys += 1
    return keys


def _details(seat, bird):
    counts = (seat.eggs[bird], len(seat.cached.get(bird, ())), len(seat.tucked.get(bird, ())))
    return " ".join(map(str, counts)).rstrip(" 0")


def is_laid_out(state, table):
    found = {
        seat.name: {
            **{
                habitat: {bird.name: _details(seat, bird) for bird in row.birds}
                for habitat, row in seat.rows.items()
            },
            "tokens": sorted(token.lower() for token in seat.tokens),
            "food": "".join(map(str, seat.food.values())),
            "bonus": ", ".join(card.name for card in seat.bonus),
        }
        for seat in state.seats
    }
    return found == {
        name: player | {"tokens": sorted(player["tokens"].split())} for name, player in table.items()
    }
