"""The final score, by category, beside the map with each player's largest group."""

from typing import ClassVar, Literal

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wingspan_asia.engine import GameState, Score, largest_group, score, view, winners
from wingspan_asia.language import listing, tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import KeyBar, KeyHint
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.pane import Pane
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, cell, right, text
from wingspan_asia.tui.table.panes.duet_map import LINKED_WIDTH, paint_flat_map, paint_linked_map
from wingspan_asia.tui.table.points_dialog import PointsDialog
from wingspan_asia.tui.table.scene import Scene

Afterwards = Literal["rematch", "leave"]
LABEL_WIDTH = 22
LINKED_HEIGHT = 34  # of the screen, for the map with its links drawn


def verdict(state: GameState) -> str:
    best = winners(state)
    totals = [score(state, seat).total for seat in range(len(state.seats))]
    names = listing([state.seats[seat].name for seat in best])
    how = "shared" if len(best) > 1 else "tie_break" if totals.count(max(totals)) > 1 else "wins"
    return tr(f"screen.sheet.{how}", players=names, n=max(totals))


def paint_scores(state: GameState, width: int) -> Sheet:
    sheet = Sheet(width)
    scores = [score(state, seat) for seat in range(len(state.seats))]
    column = min((width - LABEL_WIDTH) // len(scores), 18)
    sheet.add((f" {verdict(state)} ", styles.lit()))
    sheet.add()
    names = [set_cell_size(seat.name, min(cell_len(seat.name), column - 3)) for seat in state.seats]
    sheet.add(
        " " * LABEL_WIDTH,
        *(right(column, (f" {name} ", seat_style(at))) for at, name in enumerate(names)),
    )
    for at, part in enumerate(Score._fields):
        if part == "map" and not state.mode.has_map:
            continue
        figures = [own[at] for own in scores]
        cells = (
            right(column, (f"{n} ", styles.strong() if n == max(figures) > min(figures) else styles.style()))
            for n in figures
        )
        row = text(cell(LABEL_WIDTH, " ", tr(f"screen.sheet.part.{part}")), *cells)
        row.stylize_before(styles.style(on=styles.colors().page if at % 2 else styles.colors().panel))
        sheet.add(row)
    total = text(
        cell(LABEL_WIDTH, " ", tr("screen.sheet.total")), *(right(column, f"{own.total} ") for own in scores)
    )
    total.stylize(styles.style(styles.colors().accent, styles.colors().cursor, True))
    sheet.add(total)
    return sheet


class ScoreSheet(Page[Afterwards]):
    """No key that could have ended the game does anything here."""

    DEFAULT_CSS = "ScoreSheet { align: center middle; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "wish('rematch')"),
        Binding("q", "wish('leave')"),
        Binding("escape", "wish"),
        Binding("s", "points"),
        Binding("p", "replay"),
        Binding("question_mark", "app.help"),
    ]

    def __init__(self, game: GameRecord) -> None:
        super().__init__()
        self.game = game
        self.state = view(game.state)

    def compose(self) -> ComposeResult:
        yield Pane(id="sheet")
        keys = {"n": "rematch", "s": "why", "p": "replay", "escape": "table", "q": "quit"}
        yield KeyBar(*(KeyHint(key, tr(f"screen.key.{name}")) for key, name in keys.items()))

    def on_resize(self) -> None:
        state = self.state
        linked = state.mode.has_map and self.size.height >= LINKED_HEIGHT
        sheet = paint_scores(state, LINKED_WIDTH if linked else 80)
        if state.mode.has_map:
            groups = [
                space for seat in state.seats for space in largest_group(state.content.spaces, seat.tokens)
            ]
            scene = Scene(state, 0, marked=frozenset(groups))
            sheet.add()
            sheet.title(tr("screen.map.title"), tr("screen.sheet.groups"))
            sheet.extend(
                paint_linked_map(scene, sheet.width, title=False) if linked else paint_flat_map(scene, 80)
            )
        pane = self.query_one("#sheet", Pane)
        pane.styles.width, pane.styles.height = sheet.width, len(sheet)
        pane.show(sheet)

    def action_wish(self, wish: Afterwards | None = None) -> None:
        self.leave(wish)

    def action_points(self) -> None:
        self.app.push_screen(PointsDialog(self.state, winners(self.state)[0]))

    def action_replay(self) -> None:
        from wingspan_asia.tui.game.replay import ReplayScreen

        self.app.push_screen(ReplayScreen(self.game))
