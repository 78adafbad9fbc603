"""Taking moves back and putting them back, and who has to agree."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wingspan_asia import engine
from wingspan_asia.engine import revealed
from wingspan_asia.engine.events import NOBODY, BonusCardCopied, ChoiceUndone, LuckUndone, Redone
from wingspan_asia.language import listing, tr
from wingspan_asia.play.game_record import GameRecord


class Consent(NamedTuple):
    """What an undo has to ask first."""

    # others: it takes back another player's choice. revealed: dice or cards have been seen since.
    # further: it goes on from an undo that was agreed.
    why: Literal["others", "revealed", "further"]
    choosers: tuple[int, ...]  # the people whose choices would go
    asked: tuple[int, ...]  # nobody, where one person plays alone

    def words(self, names: Sequence[str]) -> tuple[str, str]:
        """Why it is asked, and the question."""
        choosers, asked = (listing([names[seat] for seat in seats]) for seats in (self.choosers, self.asked))
        why = f"{tr(f'screen.undo.why.{self.why}', players=choosers)} {tr('screen.undo.logged')}"
        return why, tr("screen.undo.agree", n=len(self.asked), players=asked)


class _Undone(NamedTuple):
    game: GameRecord  # as it was before the undo
    agreed: bool


class Undo:
    def __init__(self, game: GameRecord, people: Sequence[int]) -> None:
        self._game = game
        self._people = people
        self._undone: list[_Undone] = []  # the latest last
        self._agreed = False  # whether an undo was agreed since the last move

    def consent(self, index: int, decider: int | None) -> Consent | None:
        """For taking back `history[index:]`; `None` if that is free.

        A key doesn't tell who pressed it, so only the choices of the person who decides now count as own.
        """
        game = self._game
        choosers = sorted({p.seat for p in game.history[index:] if not p.automatic} & {*self._people})
        involved = {*choosers} if decider is None else {*choosers, decider}
        others = tuple(seat for seat in self._people if {seat} != involved)
        # Nobody decides after the game's end, which has revealed all cards.
        if len(involved) > 1 or (game.state.over and others):
            return Consent("others", tuple(choosers), others)
        if self._agreed and others:  # otherwise, agreeing to one step would allow any number of them
            return Consent("further", tuple(choosers), tuple(self._people))
        if self._was_revealed(index):
            return Consent("revealed", tuple(choosers), others)
        return None

    def _was_revealed(self, index: int) -> bool:
        game = self._game
        # The options of `copy_bonus` name a neighbour's bonus cards.
        later = (
            game.state_before(at) for at in range(index + 1, len(game.history) + 1) if game.has_state(at)
        )
        return (
            any(not state.over and engine.topic(state) == "copy_bonus" for state in later)
            or any(isinstance(event, BonusCardCopied) for event in game.events(index))
            or revealed(game.state_before(index), game.state)
        )

    def take_back(self, index: int, consent: Consent | None = None) -> None:
        """The log records an undo that was agreed."""
        game = self._game
        self._undone.append(_Undone(game.copy(), consent is not None))
        game.rewind(index)
        if consent:
            self._agreed = True
            note = LuckUndone if consent.why == "revealed" else ChoiceUndone
            game.add_notes([note(seat) for seat in consent.choosers])

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        later, agreed = self._undone.pop()
        if agreed:
            self._game.add_notes([Redone(NOBODY)])
        self._game.restore(later)
        self._agreed &= any(undone.agreed for undone in self._undone)

    def moved(self) -> None:
        """Call after each move. If it repeats the move that was taken back, the rest can still be redone."""
        history = self._game.history
        self._agreed = False
        self._undone = [
            undone
            for undone in self._undone
            if len(undone.game.history) > len(history)
            and undone.game.history[len(history) - 1].move == history[-1].move
            and undone.game.is_replayable(len(history) - 1)
        ]
