"""Solo: one player against the Automa, which has the last seat."""

from collections.abc import Sequence

from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import (
    BirdSelector,
    Cache,
    Count,
    Draw,
    Gain,
    Lay,
    Pay,
    ResetFeeder,
    Step,
    Tuck,
)
from wingspan_asia.content.terms import HABITATS, Food, Habitat
from wingspan_asia.engine import events
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.goal_rules import LeaderTakesAll
from wingspan_asia.engine.goals import only_scored_faces
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.modes.automa import AutomaTurn, automa_of, move_nectar, shuffle_deck
from wingspan_asia.engine.modes.automa_score import automa_goal_count, automa_points
from wingspan_asia.engine.modes.standard import Standard
from wingspan_asia.engine.reasons import AutomaHasNothing, Reason
from wingspan_asia.engine.seat import Automa
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import draw_bonus_cards

PLAYER, AUTOMA = 0, 1
BONUS_CARDS_TO_COPY_FROM = 2


class Solo(Standard):
    seat_counts = range(2, 3)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        if settings.solo_goals == "map":
            self.has_map = True
            self.goal_rule = LeaderTakesAll()

    def tiles(self, content: Content) -> Sequence[tuple[Goal, Goal]]:
        left_out = content.automa.without_goals
        tiles = [tile for tile in super().tiles(content) if not any(goal.id in left_out for goal in tile)]
        return only_scored_faces(tiles)

    def prepare(self, state: GameState) -> None:
        cards = state.content.automa.bonus_cards
        state.seats[AUTOMA].automa = Automa(cards[state.chance.below("automa", len(cards))])
        if state.components.nectar_points and (nectar := state.content.automa.nectar):
            state.seats[AUTOMA].nectar = (nectar.start.get(self.settings.difficulty, 0),) * len(HABITATS)

    def close_round(self, state: GameState) -> None:
        if state.components.nectar_points:
            move_nectar(state, AUTOMA)

    def players(self, state: GameState) -> Sequence[int]:
        return (PLAYER,)

    def draw_first(self, state: GameState) -> int:
        return PLAYER

    def next_first(self, state: GameState, goal_points: Sequence[int]) -> int:
        return PLAYER

    def open_round(self, state: GameState) -> None:
        seat = state.seats[AUTOMA]
        seat.automa = automa_of(seat)._replace(deck=shuffle_deck(state), card=None, cubes=0)
        super().open_round(state)

    def begin_turn(self, state: GameState, seat: int) -> None:
        super().begin_turn(state, seat)
        if seat == AUTOMA:
            state.stack[-1] = AutomaTurn(seat)

    def goal_count(self, state: GameState, seat: int, round_: int) -> int:
        if seat != AUTOMA or self.has_map:
            return super().goal_count(state, seat, round_)
        return automa_goal_count(state, seat, round_).total

    def birds_and_eggs(self, state: GameState, seat: int) -> tuple[int, int]:
        if seat != AUTOMA:
            return super().birds_and_eggs(state, seat)
        points = automa_points(state, seat)
        return points.face_up + points.face_down, points.eggs + points.caches

    def tie_break(self, state: GameState, seat: int) -> int:
        if seat != AUTOMA:
            return super().tie_break(state, seat)
        return automa_points(state, seat).caches_left

    def draft_order(self, state: GameState, owner: int) -> list[list[int]]:
        return [[owner, owner, AUTOMA]]

    def grant(self, state: GameState, activation: Activation, seat: int, steps: tuple[Step, ...]) -> None:
        if seat != AUTOMA:
            super().grant(state, activation, seat, steps)
            return
        rules = state.content.automa
        tokens = sum(
            _things_given(step) * (rules.tokens_for_trade if _has_cost(step) else rules.tokens_for_gift)
            for step in steps
        )
        _give_cache_tokens(state, activation, tokens)

    def give_card(self, state: GameState, activation: Activation, seat: int, card: Bird) -> None:
        if seat != AUTOMA:
            super().give_card(state, activation, seat, card)
            return
        state.table_of(seat).discard.append(card)
        state.emit(events.CardsDiscarded(seat, (card,)))
        _give_cache_tokens(state, activation, state.content.automa.tokens_for_gift, "house-automa-gift")

    def give_bird(self, state: GameState, activation: Activation, seat: int, bird: Bird, to: Habitat) -> None:
        self.give_card(state, activation, seat, bird)

    def hand_over_food(self, state: GameState, activation: Activation, seat: int, food: Food) -> None:
        self.offer_food(state, activation, seat, food)

    def why_no_theft(self, state: GameState, seat: int, food: Food) -> Reason | None:
        return None if _cube_icons(state) else AutomaHasNothing()

    def has_food(self, state: GameState, seat: int, food: Food) -> bool:
        return True

    def rob(
        self, state: GameState, activation: Activation, seat: int, food: Food, then: tuple[Step, ...]
    ) -> None:
        self.grant(state, activation, seat, then)

    def row_size(self, state: GameState, seat: int, habitat: Habitat) -> int:
        if seat != AUTOMA:
            return super().row_size(state, seat, habitat)
        return _cube_icons(state)

    def count(self, state: GameState, activation: Activation, seat: int, count: Count) -> int:
        if seat != AUTOMA:
            return super().count(state, activation, seat, count)
        # By an official ruling, a brown power finds none of its action cubes.
        return 0 if count.of == "cubes" and activation.chain[-1].color == "brown" else _cube_icons(state)

    def birds_to_copy(self, state: GameState, seat: int, among: BirdSelector, this: Bird) -> list[Bird]:
        if seat != AUTOMA:
            return super().birds_to_copy(state, seat, among, this)
        return state.table_of(seat).tray_cards

    def bonus_to_copy(self, state: GameState, seat: int) -> tuple[BonusCard, ...]:
        cards = draw_bonus_cards(state, BONUS_CARDS_TO_COPY_FROM)
        state.bonus_discard += cards
        return cards


def _cube_icons(state: GameState) -> int:
    """The `add_cube` icons on the Automa's card: how much it has of whatever a power counts or steals."""
    card = automa_of(state.seats[AUTOMA]).card
    return sum(row.side == "add_cube" for row in card.rounds.values()) if card else 0


def _has_cost(step: Step) -> bool:
    return (
        isinstance(step, Pay)
        or (isinstance(step, Tuck) and step.source == "hand")
        or (isinstance(step, Cache) and step.source == "own")
    )


def _things_given(step: Step) -> int:
    """How many things a step gives, with what follows from it."""
    own = 0 if isinstance(step, Pay | ResetFeeder) else 1
    if isinstance(step, Gain | Lay | Draw | Tuck | Cache) and isinstance(step.n, int):
        own = step.n
    return own + sum(map(_things_given, step.then))


def _give_cache_tokens(
    state: GameState, activation: Activation, tokens: int, rule: RuleId | None = None
) -> None:
    if activation.bird.color in ("white", "brown"):
        seat = state.seats[AUTOMA]
        seat.automa = automa_of(seat)._replace(caches=automa_of(seat).caches + tokens)
        state.emit(events.AutomaGainedCaches(AUTOMA, tokens, rule))
