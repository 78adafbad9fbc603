"""What the Automa has in place of a mat: its latest card and its takings."""

from wingspan_asia.content.records import AutomaRow
from wingspan_asia.engine import Automa, GameState
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.names import card_name, short_name
from wingspan_asia.text.parts import Part


def automa_lines(state: GameState, automa: Automa, height: int) -> list[Part]:
    """With room, the card's rows for the other rounds too: they decide where its token goes."""
    rounds = automa.card.rounds if automa.card else {}
    row = rounds.get(state.round)
    card = (_action(row), styles.accent()) if row else tr("table.automa.no_card")
    takings = [tr("table.gain.eggs", n=automa.eggs), tr("table.automa.caches", n=automa.caches)]
    if not state.mode.has_map:
        takings.append(tr("table.automa.cubes", n=automa.cubes))
    wanted = "/".join(map(str, automa.bonus.points[state.mode.settings.difficulty]))
    birds = tr("table.automa.birds", up=len(automa.face_up), down=len(automa.face_down))
    face_up = ", ".join(f"{short_name(bird)} {bird.points}" for bird in reversed(automa.face_up))
    bonus = (card_name(automa.bonus), styles.strong())
    key = "table.automa.wants_highest" if automa.bonus.highest else "table.automa.wants"
    wants = tr(key, points=wanted, n=automa.bonus.keep)
    latest: Part = [(f"{tr('table.automa.card')} ", styles.muted()), card]
    if height < 6:
        return [latest, " · ".join([birds, *takings]), [bonus, f": {wants}"]]
    others: list[Part] = [
        (f"  {n}: {_action(row)}", styles.muted()) for n, row in rounds.items() if n != state.round
    ]
    return [
        latest,
        *(others if height > 8 else ()),
        birds,
        (face_up, styles.muted()),
        " · ".join(takings),
        bonus,
        wants,
    ]


def _action(row: AutomaRow) -> str:
    words = tr(f"table.automa.{row.action}", n=row.eggs)
    return words if row.side == "none" else f"{words}, {tr(f'table.automa.{row.side}')}"
