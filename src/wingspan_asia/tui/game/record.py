"""The record of two players: wins, scores, a chart over their games, and the birds that they have played."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Select, Static

from wingspan_asia.language import listing, tr
from wingspan_asia.play.head_to_head import HeadToHead, PlayerRecord, head_to_heads
from wingspan_asia.saves.results import all_results
from wingspan_asia.text import styles
from wingspan_asia.text.half_blocks import portrait_lines
from wingspan_asia.text.names import card_name
from wingspan_asia.text.record_chart import Band, record_chart
from wingspan_asia.text.seat_colors import color_ink, color_style
from wingspan_asia.tui.common.fitted_table import FittedTable
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page


def _chip(player: PlayerRecord) -> Text:
    return Text.assemble((f" {player.name} ", color_style(player.color)))


def _mean(scores: Sequence[int]) -> str:
    whole, tenths = f"{sum(scores) / len(scores):.1f}".split(".")
    return tr("scores.record.decimal", whole=whole, tenths=tenths)


class RecordChart(Widget):
    players: reactive[Sequence[PlayerRecord]] = reactive(())

    def render(self) -> Text:
        if not self.players:
            return Text()
        plain = styles.colors().no_color  # where a colour may turn nearly black
        bands = [
            Band(_chip(each), styles.style() if plain else color_ink(each.color), each.scores, each.won)
            for each in self.players
        ]
        caption, lines = record_chart(bands, self.size.width, self.size.height - 1)
        return Text("\n", no_wrap=True).join([Text(caption, styles.muted()), *lines])


class RecordScreen(Page[None]):
    """It opens on the pair with these `names`, or else on the pair that played last."""

    CSS_PATH = "record.tcss"
    VERTICAL_BREAKPOINTS = [(0, "-low"), (30, "-tall")]  # noqa: RUF012
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "pair", "scores.record.key.pair"),
        Binding("question_mark", "app.help", "screen.key.help"),
        # Without priority, the open list of pairs would show its own Escape, in English.
        Binding("escape", "back", "screen.key.back", priority=True),
        Binding("q,backspace", "back", show=False),
    ]

    def __init__(self, names: Sequence[str] = ()) -> None:
        super().__init__()
        self.names = names
        self.records: list[HeadToHead] = []
        self.birds: list[str] = []  # in the order of their table

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static(tr("scores.record.title"), id="title")
            yield Select[int]([("", -1)], allow_blank=False, compact=True)
        yield Static(tr("scores.record.reading"), id="note")
        with Horizontal(id="tables"):
            with Vertical():
                yield FittedTable([16], id="figures")
                yield Static(id="seen")
                yield Static(id="portrait")
            yield FittedTable([16], cursor=True, id="birds")
        yield RecordChart()
        yield KeyFooter(show_command_palette=False, compact=True)

    def on_mount(self) -> None:
        _ = self.wingspan.content  # two threads that load the cards at once would each get their own
        self._read()

    @work(thread=True)
    def _read(self) -> None:
        results, damaged = all_results()
        self.call_later(self._list_pairs, head_to_heads(results), damaged)

    def _list_pairs(self, records: list[HeadToHead], damaged: int) -> None:
        self.records = records
        notes = [] if records else [tr("scores.record.none")]
        if damaged:
            notes.append(tr("scores.record.skipped", n=damaged))
        self.query_one("#note", Static).update("\n".join(notes))
        if records:
            self.add_class("-filled")
            pairs = self.query_one(Select)
            pairs.set_options(
                (Text(tr("scores.record.pair", players=listing([p.name for p in r.players]), n=r.games)), at)
                for at, r in enumerate(records)
            )
            pairs.value = next((at for at, record in enumerate(records) if record.is_of(self.names)), 0)
            self.query_one("#birds").focus()

    def on_select_changed(self, event: Select.Changed) -> None:
        if self.records and isinstance(event.value, int):
            self._show(self.records[event.value])

    def _show(self, record: HeadToHead) -> None:
        players, chips = record.players, [_chip(player) for player in record.players]
        figures: dict[str, Sequence[object]] = {
            "wins": [player.wins for player in players],
            **({"shared": [record.shared] * 2} if record.shared else {}),
            "best": [max(player.scores) for player in players],
            "mean": [_mean(player.scores) for player in players],
            "species": [len(player.birds) for player in players],
        }
        rows = [
            [Text(tr(f"scores.record.{key}")), *(Text(f"{n} ") for n in ns)] for key, ns in figures.items()
        ]
        rows[0][0].style = styles.accent()
        self.query_one("#figures", FittedTable).show([Text(), *chips], rows)
        self.query_one("#seen", Static).update(
            tr("scores.record.seen", n=record.birds_seen, all=len(record.birds))
        )
        self.birds = sorted(record.birds, key=lambda bird: (-record.birds[bird], card_name(bird)))
        rows = [
            [Text(card_name(bird)), *(Text(f"{player.birds[bird] or '–'} ") for player in players)]
            for bird in self.birds
        ]
        birds = self.query_one("#birds", FittedTable)
        birds.move_cursor(row=0)
        birds.show([Text(tr("scores.record.bird")), *chips], rows)
        birds.focus()
        self.query_one(RecordChart).players = players

    def on_data_table_row_highlighted(self) -> None:
        content, at = self.wingspan.content, self.query_one("#birds", FittedTable).cursor_row
        # A game may have had an expansion, or a user's own birds.
        content = content if self.birds[at] in content.birds else content.with_all_sets()
        bird = content.birds.get(self.birds[at])
        lines = portrait_lines(content, bird, self.app.console) if bird else []
        caption = [Text(card_name(self.birds[at]), styles.muted())] if lines else []
        self.query_one("#portrait", Static).update(Text("\n").join([*caption, *lines]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "pair" or len(self.records) > 1

    def action_pair(self) -> None:
        self.query_one(Select).action_show_overlay()

    def action_back(self) -> None:
        if self.query_one(Select).expanded:
            self.query_one("#birds").focus()
        else:
            self.leave()

    def help_lines(self) -> list[Text]:
        return [Text(tr("scores.record.help"))]
