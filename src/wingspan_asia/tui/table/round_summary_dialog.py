"""The end of a round: its goal, what each player scored for it, and who starts the next."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from wingspan_asia.language import tr
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.previews.nectar import spent_by_row
from wingspan_asia.play.round_summary import summarize_round
from wingspan_asia.text import styles
from wingspan_asia.text.names import goal_name, goal_text
from wingspan_asia.tui.common.dialog import GO_ON, Dialog
from wingspan_asia.tui.common.fitted_table import FittedTable
from wingspan_asia.tui.table.score_table import name_chip


class RoundSummaryDialog(Dialog[None]):
    """About the first summary that is due. Whoever opened it calls `Hotseat.close_summary` afterwards."""

    CSS_PATH = "round_summary_dialog.tcss"
    BINDINGS: ClassVar[list[BindingType]] = GO_ON

    def __init__(self, hotseat: Hotseat) -> None:
        self.round, self.state = hotseat.summaries[0], hotseat.view()
        super().__init__(tr("scores.summary.title", round=self.round))
        self.summary = summarize_round(hotseat.game, self.round)
        self.teal = [line.text for line in hotseat.log(self.summary.teal_events) if not line.heading]
        self.nectar = [line.text for line in hotseat.log(self.summary.nectar_events)]

    def body(self) -> ComposeResult:
        goal = self.summary.goal
        with VerticalScroll():
            yield Static(Text(tr("points.goal", round=self.round, goal=goal_name(goal))), classes="heading")
            yield Static(Text(goal_text(goal)), classes="note")
            yield FittedTable()
            if self.nectar:
                yield Static(Text(" ".join(self.nectar)))
            if opening := self.summary.next_round:
                player, goal = self.state.seats[opening.seat].name, self.state.goals[self.round]
                starts = tr("scores.summary.next", player=player, round=opening.round, n=opening.n)
                yield Static(Text(tr("scores.summary.no_bonus")), classes="note")
                yield Static(Text(starts), classes="heading apart")
                yield Static(Text(tr("scores.summary.next_goal", goal=goal_name(goal))))
            else:
                yield Static(Text(tr("scores.summary.last")), classes="apart")
            if self.teal:
                yield Static(Text(tr("scores.summary.teal")), classes="heading apart")
                yield Static(Text("\n".join(self.teal), styles.power("teal")))

    def on_mount(self) -> None:
        results = self.summary.results
        heads: tuple[str, ...] = ("count", "won") if results[0].total is None else ("count", "won", "so_far")
        has_nectar = bool(self.state.components.nectar_points)
        heads += ("nectar",) * has_nectar
        rows = [
            [
                name_chip(self.state, seat),
                Text("–" if count is None else str(count)),
                Text(f"+{won}", styles.accent()) if won else Text("0"),
                *([] if total is None else [Text(str(total), styles.strong())]),
                *([Text(spent_by_row(self.state, seat))] if has_nectar else []),
            ]
            for seat, (_, count, won, total) in enumerate(results)
        ]
        self.query_one(FittedTable).show([Text(), *(Text(tr(f"scores.summary.{h}")) for h in heads)], rows)
