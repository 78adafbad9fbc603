"""The duet map: where a token may go, and which tokens are linked."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from wingspan_asia.content.records import Bird, Space
from wingspan_asia.content.steps import Draw, Gain, Lay, Step
from wingspan_asia.content.terms import BASIC_FOODS, FOODS, LARGE_WINGSPAN, NEST_TYPES, Food, Habitat
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import PLACE_RESET, PlaceOnReset, PlaceToken, Skip
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import start_step
from wingspan_asia.engine.selectors import has_nest
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import counts_double

BONUSES: Final[dict[Habitat, Step]] = {"forest": Gain(source="feeder"), "grassland": Lay(), "wetland": Draw()}


def groups(spaces: Mapping[str, Space], tokens: frozenset[str]) -> list[list[str]]:
    """The linked groups among some tokens, the largest first."""
    found = []
    left = set(tokens)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for space in group:
            linked = [link for link in spaces[space].links if link in left]
            left.difference_update(linked)
            group += linked
        found.append(sorted(group))
    return sorted(found, key=len, reverse=True)


def largest_group(spaces: Mapping[str, Space], tokens: frozenset[str]) -> list[str]:
    return groups(spaces, tokens)[0] if tokens else []


class PlaceDecision(SeatDecision[PlaceToken | PlaceOnReset], topic="place"):
    bird: Bird
    habitat: Habitat
    paid: frozenset[Food]  # the foods that the payment counts as
    waived: Food | None
    second: bool = False  # a bird that counts double may place one more

    def describe(self, state: GameState, question: Question) -> None:
        question.bird, question.habitat = self.bird, self.habitat
        if counts_double(self.bird):
            question.done, question.left = (1, 1) if self.second else (0, 2)

    def optional(self, state: GameState) -> bool:
        return self.second

    def obvious(self, state: GameState, moves: list[PlaceToken | PlaceOnReset]) -> PlaceOnReset | None:
        """A token on the reset space is never worse than none."""
        return PLACE_RESET if moves == [PLACE_RESET] else None

    def candidates(self, state: GameState) -> list[PlaceToken | PlaceOnReset]:
        spaces = state.content.spaces.values()
        return [*(PlaceToken(space.id) for space in spaces if space.region == self.habitat), PLACE_RESET]

    def why_not(self, state: GameState, move: PlaceToken | PlaceOnReset) -> Reason | None:
        if isinstance(move, PlaceOnReset):
            return None
        space = state.content.spaces.get(move.space)
        if space is None:
            return NOT_OFFERED
        if (owner := state.owner_of(space.id)) is not None:
            return reasons.SpaceTaken(space.id, state.seats[owner].name)
        if space.region != self.habitat:
            return reasons.WrongRegion(space.id, space.region, self.habitat)
        return self._why_no_match(space)

    def _why_no_match(self, space: Space) -> Reason | None:
        bird, symbol = self.bird, space.symbol
        if symbol in NEST_TYPES:
            fits = has_nest(bird, symbol)
            return None if fits else reasons.NestMismatch(space.id, symbol, bird, bird.nest)
        if symbol in BASIC_FOODS:
            if symbol in self.paid:
                return None
            if symbol == self.waived:
                return reasons.FoodWaived(space.id, symbol, bird)
            return reasons.FoodMismatch(space.id, symbol, bird, tuple(sorted(self.paid, key=FOODS.index)))
        if symbol in ("small", "large"):
            if bird.wingspan is None or (bird.wingspan >= LARGE_WINGSPAN) == (symbol == "large"):
                return None
            return reasons.WingspanMismatch(space.id, symbol, bird, bird.wingspan)
        if bird.beak == "forward":
            return reasons.BeakForward(space.id, symbol, bird)
        fits = bird.beak == "both" or symbol == f"beak_{bird.beak}"
        return None if fits else reasons.BeakMismatch(space.id, symbol, bird, bird.beak)

    def rule_for(self, state: GameState, move: PlaceToken | PlaceOnReset | Skip) -> RuleId:
        if self.second:
            return "house-two-tokens"
        if isinstance(move, PlaceToken):
            return self._house_reading(state.content.spaces[move.space]) or "map-match"
        return "reset"

    def _house_reading(self, space: Space) -> RuleId | None:
        if space.symbol in BASIC_FOODS and space.symbol not in self.bird.cost:
            return "house-nectar-map" if "nectar" in self.bird.cost else "house-wild"
        if space.symbol in ("small", "large") and self.bird.wingspan is None:
            return "house-flightless-map"
        return "house-beak" if space.symbol.startswith("beak") and self.bird.beak == "both" else None

    def answer(self, state: GameState, move: PlaceToken | PlaceOnReset) -> None:
        seat = state.seats[self.seat]
        if counts_double(self.bird) and not self.second:
            state.stack.append(replace(self, second=True))
        elif self.second and state.powers_used is not None:
            state.powers_used.append(self.bird)
        if isinstance(move, PlaceOnReset):
            seat.reset += 1
            if state.is_turn_of(self.seat):  # a power may let another player play a bird
                state.this_turn.new_resets += 1
            state.emit(events.TokenPutOnReset(self.seat))
            return
        space = state.content.spaces[move.space]
        seat.tokens |= {space.id}
        state.emit(events.TokenPlaced(self.seat, space.id, space.symbol, self._house_reading(space)))
        if space.bonus:
            start_step(state, Activation(self.seat, "map"), BONUSES[space.region])
