"""The final score. It fills in line by line, and the winner comes last."""

import re
from typing import ClassVar, Literal

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.reactive import var
from textual.widgets import Digits, Static

from wingspan_asia.engine import score, view, winners
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.text import styles
from wingspan_asia.text.half_blocks import portrait_lines
from wingspan_asia.text.names import card_name
from wingspan_asia.text.score_lines import best_bird, outcome, score_lines
from wingspan_asia.text.seat_colors import use_seats
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.game.groups_map import GroupsMap
from wingspan_asia.tui.table.points_dialog import PointsDialog
from wingspan_asia.tui.table.score_table import ScoreTable, name_chip

Wish = Literal["rematch", "leave"]
STEP_SECONDS = 0.9


class ScoreSheet(Page[Wish]):
    """It ends with what the players want next, or with `None` for a look at the table.

    Enter, Space and the digits could have ended the game, so here they only skip to the result.
    """

    CSS_PATH = "score_sheet.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (140, "-widest")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-low"), (30, "-tall"), (40, "-tallest")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "replay", "scores.sheet.key.review"),
        Binding("n", "wish('rematch')", "scores.sheet.key.rematch"),
        Binding("r", "record", "scores.sheet.key.record"),
        Binding("s", "points", "scores.sheet.key.points"),
        Binding("escape", "wish", "scores.sheet.key.table"),
        Binding("q", "wish('leave')", "scores.sheet.key.menu"),
        Binding("question_mark", "app.help", "screen.key.help"),
    ]

    shown = var(0, init=False)  # how many of the steps

    def __init__(self, game: GameRecord, reveal: bool = True) -> None:
        super().__init__()
        self.game, self.state, self.reveal = game, view(game.state), reveal
        use_seats([seat.name for seat in self.state.seats], game.colors)
        self.lines = score_lines(self.state)
        bonus = next(line for line in self.lines if line.key == "bonus")
        self.cards = [part.parts if part else () for part in bonus.parts]
        # Each step is a line of the sheet, or a turn in which every player shows one bonus card.
        self.steps = [*(line.key for line in self.lines), "winner"]
        at = self.steps.index("bonus")
        self.steps[at:at] = ["card"] * max(map(len, self.cards))

    def compose(self) -> ComposeResult:
        headline, margin = outcome(self.state)
        is_pair = len(self.state.seats) == 2
        with (
            VerticalScroll(),
            Vertical(id="sheet", classes="of-two" if is_pair else "") as sheet,
        ):
            sheet.border_title = tr("scores.sheet.title")
            with Horizontal():
                with Vertical(id="scores"):
                    yield ScoreTable(self.state, self.lines)
                    yield Static(id="cards")
                if self.state.mode.has_map:
                    yield GroupsMap(self.state)
            yield Static(Text(f" {headline} ", styles.lit()), id="headline", classes="result")
            yield Static(Text(margin), id="margin", classes="result")
            if is_pair:
                yield Horizontal(*map(self._player, (0, 1)), id="players", classes="result")
        yield KeyFooter(show_command_palette=False, compact=True)

    def _player(self, seat: int) -> Horizontal:
        """A total in large, beside the player's best bird."""
        total = Digits(
            str(score(self.state, seat).total), classes="won" if seat in winners(self.state) else ""
        )
        parts: list[Vertical | Static] = [Vertical(Static(name_chip(self.state, seat)), total)]
        if best := best_bird(self.state, seat):
            picture = portrait_lines(self.state.content, best[0], self.app.console)
            caption = f"\n{card_name(best[0])}\n{tr('cards.points', n=best[1])}"
            parts.append(Static(Text("\n").join(picture), classes="portrait"))
            parts.append(Static(Text.assemble((tr("scores.sheet.best_bird"), styles.muted()), caption)))
        return Horizontal(*parts)

    def on_mount(self) -> None:
        if self.reveal and self.wingspan.animates:
            self.set_interval(STEP_SECONDS, self._step)
            self.watch_shown()
        else:
            self._skip()

    def _step(self) -> None:
        self.shown = min(self.shown + 1, len(self.steps))

    def _skip(self) -> None:
        self.shown = len(self.steps)

    def on_key(self) -> None:
        self._skip()

    def on_click(self) -> None:
        self._skip()

    def watch_shown(self) -> None:
        done = self.steps[: self.shown]
        self.query_one(ScoreTable).fill(sum(line.key in done for line in self.lines))
        self.query_one("#cards", Static).update(self._bonus_cards(done.count("card")))
        for groups in self.query(GroupsMap):
            groups.lit = "map" in done
        self.set_class("winner" in done, "-decided")
        self.query_one("#sheet").border_subtitle = "" if "winner" in done else tr("scores.sheet.skip")
        if "winner" in done:  # many bonus cards may have pushed the result off a small screen
            self.call_after_refresh(self.query_one("#margin").scroll_visible, animate=False)

    def _bonus_cards(self, count: int) -> Table:
        """A card that is still face down takes its room already, so that nothing moves."""
        grid = Table.grid(padding=(0, 1))
        for seat, cards in enumerate(self.cards):
            words = [f"{card.label} {card.value}" for card in cards]
            words[count:] = [re.sub("[^ ]", "·", each) for each in words[count:]]
            if words:
                grid.add_row(name_chip(self.state, seat), Text(", ".join(words)))
        return grid

    def key_context(self) -> object:
        return self

    def help_lines(self) -> list[Text]:
        return [Text(tr("scores.sheet.help"))]

    def action_wish(self, wish: Wish | None = None) -> None:
        self.leave(wish)

    def action_points(self) -> None:
        self.app.push_screen(PointsDialog(self.state, winners(self.state)[0]))

    def action_replay(self) -> None:
        from wingspan_asia.tui.game.replay import ReplayScreen

        self.app.push_screen(ReplayScreen(self.game))

    def action_record(self) -> None:
        from wingspan_asia.tui.game.record import RecordScreen

        self.app.push_screen(RecordScreen([seat.name for seat in self.state.seats]))
