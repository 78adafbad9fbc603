"""The rest of a hint's plan, which the cursor follows for as long as the player does."""

from collections.abc import Collection, Sequence

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import SKIP, Move, PlaceToken, UsePower
from wingspan_asia.play.menus.menu import Choice, Menu
from wingspan_asia.play.things import Button, Thing


class HintedMoves:
    def __init__(self, state: GameState, moves: Sequence[Move] = (), powers: Collection[Bird] = ()) -> None:
        """`powers` are those that the plan uses after its moves."""
        self._moment, self._moves, self._powers = _moment(state), list(moves), powers

    def follow(self, state: GameState, made: Sequence[Move]) -> None:
        """Another move or space ends the plan. Another payment doesn't, nor another player's answer."""
        if _moment(state) != self._moment:
            return
        strays = [move for move in made if move not in self._moves]
        if made[0] in strays or any(isinstance(move, PlaceToken) for move in strays):
            self._moves, self._powers = [], ()
            return
        del self._moves[: self._moves.index(made[0])]  # those ran by themselves
        for move in made:
            if move in self._moves:
                self._moves.remove(move)

    def next_thing(self, state: GameState, menu: Menu) -> Thing | None:
        """Where the plan goes on in this menu."""
        if _moment(state) != self._moment:
            return None
        if self._powers and not any(menu.choice_for(move) for move in self._moves if move != SKIP):
            self._plan_power(state)
        # A space, or a way to play, tells apart choices that all begin with the same move.
        for move in self._moves:
            thing = state.content.spaces[move.space] if isinstance(move, PlaceToken) else Button(move)
            if move != SKIP and menu.card and menu.choice_of(thing):
                return thing
        choices = filter(None, (self._choice_for(move, menu) for move in self._moves))
        return next((choice.thing for choice in choices if choice.thing not in menu.chosen), None)

    def _plan_power(self, state: GameState) -> None:
        """The plan only names its powers, so their moves are chosen as they come up."""
        from wingspan_asia.bots.heuristic import heuristic_move  # late, so that a game opens sooner

        question = engine.question(state)
        assert question
        uses: list[Move] = [UsePower(bird) for bird in self._powers if UsePower(bird) in state.moves]
        if uses or question.power in self._powers:
            is_unused = question.activation is not None and question.activation.declinable
            moves = uses or [move for move in state.moves if not (is_unused and move == SKIP)]
            self._moves.insert(0, heuristic_move(engine.view(state, question.seat), moves))

    def _choice_for(self, move: Move, menu: Menu) -> Choice | None:
        """Of several that begin with the move, one that goes on as the plan does."""
        planned = (c for c in menu.choices if move in c.moves[:1] and set(c.moves) <= set(self._moves))
        return next(planned, None) or menu.choice_for(move)


def _moment(state: GameState) -> object:
    """A plan is for one player's choices in one turn."""
    return state.phase, state.round, state.turn_id, None if state.over else engine.decider(state)
