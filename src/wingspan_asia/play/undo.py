"""Taking moves back and putting them back, and who has to agree."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wingspan_asia import engine
from wingspan_asia.engine import revealed
from wingspan_asia.engine.events import NOBODY, ChoiceUndone, LuckUndone, Redone
from wingspan_asia.play.game_record import GameRecord


class Consent(NamedTuple):
    """What an undo has to ask first."""

    # others: it takes another player's choice. further: it goes on from an undo that was agreed.
    why: Literal["others", "revealed", "further"]
    choosers: tuple[int, ...]  # the people whose choices would go
    asked: tuple[int, ...]  # nobody, where one person plays alone


class _Undone(NamedTuple):
    game: GameRecord  # as it was before the undo
    agreed: bool


class Undo:
    def __init__(self, game: GameRecord, people: Sequence[int]) -> None:
        self._game = game
        self._people = people
        self._undone: list[_Undone] = []  # the latest last
        self._agreed = False  # to an undo since the last move

    def consent(self, index: int, decider: int | None) -> Consent | None:
        """For taking back `history[index:]`; `None` if that is free.

        A key doesn't tell who pressed it, so only the choices of the person who decides now count as own.
        """
        game = self._game
        choosers = sorted({p.seat for p in game.history[index:] if not p.automatic} & {*self._people})
        involved = {*choosers} if decider is None else {*choosers, decider}
        others = tuple(seat for seat in self._people if {seat} != involved)
        # Nobody decides after the game's end, which has turned all cards up.
        if len(involved) > 1 or (game.state.over and others):
            return Consent("others", tuple(choosers), others)
        if self._agreed and others:  # or the first of several steps would buy the rest
            return Consent("further", tuple(choosers), tuple(self._people))
        if self._was_revealed(index):
            return Consent("revealed", tuple(choosers), others)
        return None

    def _was_revealed(self, index: int) -> bool:
        game = self._game
        states = [game.state_before(at) for at in range(index, len(game.history) + 1)]
        told = any((asked := engine.question(state)) and asked.topic == "copy_bonus" for state in states[1:])
        return told or revealed(states[0], game.state)

    def take_back(self, index: int, consent: Consent | None = None) -> None:
        """The log records an undo that was agreed."""
        game = self._game
        game.state_before(index)  # it may raise, and a redo needs it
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
        """After each move. One that was taken back and is made again leaves the rest to be redone."""
        history = self._game.history
        self._agreed = False
        self._undone = [
            undone
            for undone in self._undone
            if len(undone.game.history) > len(history)
            and undone.game.history[len(history) - 1].move == history[-1].move
        ]
