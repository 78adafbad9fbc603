"""The best few options for a person, each with a short reason."""

from typing import Final, NamedTuple

from rich.cells import cell_len

from wingspan_asia.bots.hint_reasons import reasons_for
from wingspan_asia.bots.ranking import TOO_CLOSE_TO_CALL, rank
from wingspan_asia.bots.valuation import Valuation
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import tr
from wingspan_asia.text.names import capitalized, fit

REASON_CELLS: Final = 50
SAMPLES: Final = 12


class Hint(NamedTuple):
    move: Move
    reason: str


def hints(seen: GameState, seed: int, n: int = 3) -> list[Hint]:
    """At most `n` moves, the best first, for the seat that is asked and whose view this is."""
    if not seen.moves:
        return []
    ranking = rank(seen, seed, samples=SAMPLES)
    valuation, best = Valuation(seen), max(ranking.values())
    return [
        Hint(move, _joined(list(reasons_for(valuation, move)) or [_comparison(best - value)]))
        for move, value in list(ranking.items())[:n]
    ]


def _comparison(behind: float) -> str:
    if behind < TOO_CLOSE_TO_CALL:
        return tr("bots.hint.best")
    return tr("bots.hint.close") if behind < 1 else tr("bots.hint.behind", n=round(behind))


def _joined(clauses: list[str]) -> str:
    """The first clause, and as many of the others as fit."""
    text = clauses[0]
    for clause in clauses[1:]:
        longer = tr("bots.hint.both", first=text, second=clause)
        text = longer if cell_len(longer) <= REASON_CELLS else text
    return fit(capitalized(text), REASON_CELLS)
