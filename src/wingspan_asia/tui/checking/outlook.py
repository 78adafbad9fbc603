"""What lies ahead of a step: where the right arrow leads, and what is pending in the turn."""

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.checker.files import Rolls
from wingspan_asia.language import tr
from wingspan_asia.text.pending import pending_text
from wingspan_asia.tui.checking.answers import step_words
from wingspan_asia.tui.checking.bench import Bench
from wingspan_asia.tui.common import styles as look
from wingspan_asia.tui.common.text_layout import text


def outlook_lines(bench: Bench) -> list[Text]:
    state, said = bench.game.state, {}
    if bench.detour:
        said["next"] = tr("bench.stepper.detour")
    elif bench.coming:
        said["next"] = step_words(bench.coming)
    elif bench.claims_due:
        said["next"] = tr("bench.stepper.claims", n=len(bench.scenario.claims))
    if pending := engine.pending(state):
        said["pending"] = "; ".join(pending_text(state, item) for item in pending)
    if state.chance.rolls and not (bench.last and isinstance(bench.last.step, Rolls)):
        said["fixed"] = step_words(Rolls(state.chance.rolls))
    return [text((tr(f"bench.stepper.{key}"), look.muted()), " ", words) for key, words in said.items()]
