"""What the Automa has in place of a mat: its latest card and its takings."""

from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import Automa, GameState
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name, short_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import Sheet, cell, text

CARD_WIDTH = 37


def paint_automa(state: GameState, automa: Automa, width: int) -> Sheet:
    card = [text((tr("screen.automa.card" if automa.card else "screen.automa.no_card"), styles.strong()))]
    for round_ in range(1, ROUNDS + 1):
        row = automa.card and automa.card.rounds.get(round_)
        words = tr(f"screen.automa.{row.action}", n=row.eggs) if row else ""
        side = tr(f"screen.automa.{row.side}") if row and row.side != "none" else ""
        now = round_ == state.round and bool(row)
        line = text(f"{'▸' if now else ' '}{round_ if row else ''} ", cell(20, words), side)
        line.stylize(styles.accent() if now else styles.muted())
        card.append(line)
    wanted = "/".join(map(str, automa.bonus.points[state.mode.settings.difficulty]))
    birds = [f"{short_name(bird)} {bird.points}" for bird in reversed(automa.face_up)]
    takings = [
        text((card_name(automa.bonus), styles.strong())),
        text(tr("screen.automa.wants", points=wanted, n=automa.bonus.keep)),
        text(tr("screen.automa.birds", up=len(automa.face_up), down=len(automa.face_down))),
        text(tr("screen.yield.eggs", n=automa.eggs), " · ", tr("screen.automa.caches", n=automa.caches)),
        text("" if state.mode.has_map else tr("screen.automa.cubes", n=automa.cubes)),
    ]
    sheet = Sheet(width)
    for left, other in zip(card, takings, strict=True):
        sheet.add(cell(CARD_WIDTH, " ", left, on=styles.style(on=styles.colors().panel)), " ", other)
    sheet.add(" ", (", ".join(birds), styles.muted()))
    return sheet
