"""The duet map at the end of a game, on which each player's largest group lights up."""

from rich.cells import set_cell_size
from rich.text import Text
from textual.reactive import reactive
from textual.widget import Widget

from wingspan_asia.content.records import Space
from wingspan_asia.engine import GameState, largest_group
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.seat_colors import seat_ink, seat_style


class GroupsMap(Widget):
    """The stylesheet gives it 32 × 7, 44 × 13 or 64 × 19 cells."""

    lit = reactive(False)

    def __init__(self, state: GameState) -> None:
        super().__init__()
        self.state = state
        self.groups = {at for seat in state.seats for at in largest_group(state.content.spaces, seat.tokens)}

    def render(self) -> Text:
        pitch, height = (self.size.width - 2) // 6, max(self.size.height // 6, 1)
        width, lines = pitch - min(height, 2), [Text() for _ in range(6 * height)]
        for space in self.state.content.spaces.values():
            for y in range(max(height - 1, 1)):
                line = lines[space.row * height + y]
                line.pad_right(space.column * pitch + space.row % 2 * (pitch // 2) - line.cell_len)
                line.append_text(self._tile(space, width, blank=y > 0))
        note = Text(tr("scores.sheet.groups") if self.lit else "", styles.muted())
        return Text("\n", no_wrap=True).join([note, *lines])

    def _tile(self, space: Space, width: int, blank: bool) -> Text:
        seat, lit = self.state.owner_of(space.id), self.lit and space.id in self.groups
        if seat is None:
            return Text(" " * width, styles.style(on=styles.colors().habitats[space.region][0]))
        name = "" if blank else ("✶" if lit else "") + self.state.seats[seat].name
        unlit = seat_ink(seat) + styles.style(on=styles.colors().cursor)
        return Text(set_cell_size(name, width), seat_style(seat) if lit else unlit)
