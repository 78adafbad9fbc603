"""A scenario's claims: the search while it runs, and then each verdict with its line of proof."""

from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import OptionList, Static
from textual.worker import get_current_worker

from wingspan_asia.checker.answer_text import verdict_text
from wingspan_asia.checker.run import ClaimVerdict, ScenarioResult, run_scenario
from wingspan_asia.checker.scenario import Scenario
from wingspan_asia.checker.search import STATE_LIMIT
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Dialog

PROGRESS_SECONDS = 0.1


class _CancelledError(Exception):
    pass


class ClaimsDialog(Dialog[ClaimVerdict]):
    """It ends with the verdict whose line is to be stepped through. Closing it stops the search."""

    CSS_PATH = "check.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "proof", "check.key.proof", priority=True),
        Binding("escape", "cancel", "check.key.cancel"),
        Binding("escape", "close", "screen.key.close"),
        Binding("left,backspace,q", "close"),
    ]

    class Searched(Message):
        def __init__(self, result: ScenarioResult) -> None:
            super().__init__()
            self.result = result

    def __init__(self, scenario: Scenario, limit: int | None) -> None:
        super().__init__(tr("check.claims.title"))
        self.scenario, self.limit = scenario, limit or STATE_LIMIT
        self.result: ScenarioResult | None = None
        self.states = 0  # searched so far; the worker writes it
        self.summary = Static(self._progress())

    def body(self) -> ComposeResult:
        yield self.summary
        yield OptionList(compact=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "proof":
            return bool(self.result and any(verdict.line for verdict in self.result.verdicts))
        return action != "cancel" or self.result is None

    def action_cancel(self) -> None:
        self.leave()

    def action_proof(self) -> None:
        self.query_one(OptionList).action_select()

    def _progress(self) -> Text:
        return text(tr("check.claims.searching", states=self.states, most=self.limit))

    def on_mount(self) -> None:
        # Polled, because a stream of messages from the worker would hold up the input queue, and so Escape.
        self.set_interval(PROGRESS_SECONDS, self._show_progress)
        self._search()

    def _show_progress(self) -> None:
        if self.result is None:
            self.summary.update(self._progress(), layout=False)

    @work(thread=True)
    def _search(self) -> None:
        worker = get_current_worker()

        def progress(states: int) -> None:
            if worker.is_cancelled:
                raise _CancelledError
            self.states = states

        try:
            result = run_scenario(self.scenario, self.limit, progress)
        except _CancelledError:
            return
        self.post_message(self.Searched(result))

    def on_claims_dialog_searched(self, found: Searched) -> None:
        self.result = result = found.result
        notes = [tr("scenario.trace.stopped")] * result.stopped
        notes += [tr("scenario.trace.chance", seed=result.state.chance.seed)] * result.used_chance
        self.summary.update(text((" ".join(notes), styles.muted())))
        self.summary.display = bool(notes)
        options = self.query_one(OptionList)
        options.add_options(verdict_text(verdict, result.states) for verdict in result.verdicts)
        options.highlighted = next((at for at, each in enumerate(result.verdicts) if each.line), 0)
        self.refresh_bindings()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        assert self.result
        verdict = self.result.verdicts[event.option_index]
        self.leave(verdict if verdict.line else None)
