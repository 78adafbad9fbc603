"""A scenario's claims: the search while it runs, and then each verdict with its line of proof."""

from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import OptionList, Static
from textual.worker import get_current_worker

from wingspan_asia.checker.files import Scenario
from wingspan_asia.checker.run import Result, Verdict, run_scenario
from wingspan_asia.checker.search import STATE_LIMIT
from wingspan_asia.language import tr
from wingspan_asia.text.moves import move_command
from wingspan_asia.tui.checking.answers import badge
from wingspan_asia.tui.checking.facts import claim_words, instead_words
from wingspan_asia.tui.common import styles as look
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.common.key_bar import KeyBar, KeyHint
from wingspan_asia.tui.common.text_layout import text


class _CancelledError(Exception):
    pass


def _proof(verdict: Verdict, states: int) -> str:
    if verdict.answer == "undecided":
        return tr("scenario.verdict.undecided", most=states)
    if verdict.ending is None:
        return tr("bench.claims.always" if verdict.claim.kind == "must" else "bench.claims.never")
    line = tr(
        "bench.claims.line", n=len(verdict.line or ()), moves=", ".join(map(move_command, verdict.line or ()))
    )
    return f"{line} {instead_words(verdict.claim.facts, verdict.ending)}"


class ClaimsDialog(Dialog[Verdict]):
    """It ends with the verdict whose line is to be stepped through. Closing it stops the search."""

    DEFAULT_CSS = """
    ClaimsDialog OptionList, ClaimsDialog OptionList:focus {
        height: auto; max-height: 15; border: none; padding: 0; background: $panel;
        background-tint: $panel 0%; scrollbar-size-vertical: 1;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,backspace,q", "close")]

    class Searched(Message):
        def __init__(self, states: int, result: Result | None = None) -> None:
            super().__init__()
            self.states, self.result = states, result

    def __init__(self, scenario: Scenario, limit: int | None) -> None:
        super().__init__(tr("bench.claims.title"))
        self.scenario, self.limit = scenario, limit or STATE_LIMIT
        self.result: Result | None = None
        self.summary = Static(self._progress(0))

    def body(self) -> ComposeResult:
        yield self.summary
        yield OptionList()

    def key_hints(self) -> list[KeyHint]:
        if self.result is None:
            return [KeyHint("escape", tr("bench.key.cancel"))]
        proofs = any(verdict.line for verdict in self.result.verdicts)
        return [*[KeyHint("enter", tr("bench.key.proof"))] * proofs, *super().key_hints()]

    def _progress(self, states: int) -> Text:
        return text(tr("bench.claims.searching", states=states, most=self.limit))

    def on_mount(self) -> None:
        self._search()

    @work(thread=True)
    def _search(self) -> None:
        worker = get_current_worker()

        def progress(states: int) -> None:
            if worker.is_cancelled:
                raise _CancelledError
            self.post_message(self.Searched(states))

        try:
            result = run_scenario(self.scenario, self.limit, progress)
        except _CancelledError:
            return
        self.post_message(self.Searched(result.states, result))

    def on_claims_dialog_searched(self, found: Searched) -> None:
        self.result = result = found.result
        if result is None:
            self.summary.update(self._progress(found.states))
            return
        said = tr("scenario.trace.stopped") if result.stopped else tr("bench.claims.done", n=result.states)
        if result.used_chance:
            said += " " + tr("scenario.trace.chance", seed=result.state.chance.seed)
        self.summary.update(text((said, look.muted())))
        options = self.query_one(OptionList)
        for verdict in result.verdicts:
            mark = badge(tr(f"bench.verdict.{verdict.answer}"), verdict.answer == "holds")
            options.add_option(
                text(mark, (claim_words(verdict.claim), look.strong()), "\n", _proof(verdict, result.states))
            )
        options.highlighted = next((at for at, each in enumerate(result.verdicts) if each.line), 0)
        self.query_one(KeyBar).set_hints(*self.key_hints())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        assert self.result
        verdict = self.result.verdicts[event.option_index]
        self.leave(verdict if verdict.line else None)
