"""What a position left to chance, to tell whether a line of play depends on the seed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.engine import GameState


class RandomFill(NamedTuple):
    """The cards and dice that a position did not name, and that were filled in from its seed."""

    counters: Mapping[str, int]  # they move with each shuffle, and each die that `rolls` doesn't fix
    trays: Sequence[Sequence[Bird]]  # by table: the cards that were dealt there at random
    depths: Sequence[int]  # by table: how many cards lie under the deck's named ones
    bonus_depth: int

    def was_used(self, state: GameState) -> bool:
        """On the way to this state, such a card was drawn or such a die was rolled."""
        if state.chance.counters != self.counters or len(state.bonus_deck) < self.bonus_depth:
            return True
        return any(
            len(table.deck) < depth or any(card not in table.tray + table.discard for card in dealt)
            for table, dealt, depth in zip(state.tables, self.trays, self.depths, strict=True)
        )
