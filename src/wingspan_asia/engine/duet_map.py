"""The duet map: where a token may go, and which tokens are linked."""

from collections.abc import Mapping
from typing import Any, Final

from wingspan_asia.content.records import Bird, Space
from wingspan_asia.content.steps import Draw, Gain, Lay, Step
from wingspan_asia.content.terms import FOODS, LARGE_WINGSPAN, NEST_TYPES, Food, Habitat
from wingspan_asia.engine.frames import Decision, frame
from wingspan_asia.engine.moves import PLACE_RESET, Move, offer
from wingspan_asia.engine.powers.use import Use, start_step
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.state import GameState

BONUSES: Final[dict[Habitat, Step]] = {"forest": Gain(source="feeder"), "grassland": Lay(), "wetland": Draw()}


def owner(state: GameState, space: str) -> int | None:
    return next((index for index, seat in enumerate(state.seats) if space in seat.tokens), None)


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


@frame
class PlaceToken(Decision):
    seat: int
    bird: Bird
    habitat: Habitat
    paid: frozenset[Food]  # what the payment counts as
    waived: Food | None

    verbs = ("place", "place_reset")

    def asker(self) -> tuple[int, str]:
        return self.seat, "place"

    def details(self, state: GameState) -> dict[str, Any]:
        return {"bird": self.bird, "habitat": self.habitat}

    def candidates(self, state: GameState) -> list[Move]:
        spaces = state.content.spaces.values()
        return [*(offer("place", space.id) for space in spaces if space.region == self.habitat), PLACE_RESET]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        if move.verb == "place_reset":
            return None
        space = state.content.spaces.get(move.what)
        if space is None:
            return NOT_OFFERED
        if (holder := owner(state, space.id)) is not None:
            return because("space-taken", space=space.id, player=state.seats[holder].name)
        if space.region != self.habitat:
            return because("space-region", space=space.id, region=space.region, habitat=self.habitat)
        return self._why_no_match(space)

    def _why_no_match(self, space: Space) -> Reason | None:
        bird, symbol = self.bird, space.symbol
        about = {"space": space.id, "symbol": symbol, "bird": bird.name}
        if symbol in NEST_TYPES:
            return None if bird.nest in (symbol, "star") else because("space-nest", **about, nest=bird.nest)
        if symbol in FOODS:
            if symbol in self.paid:
                return None
            if symbol == self.waived:
                return because("space-waived", **about)
            return because("space-food", **about, foods=[food for food in FOODS if food in self.paid])
        if symbol in ("small", "large"):
            fits = (bird.wingspan >= LARGE_WINGSPAN) == (symbol == "large")
            return None if fits else because("space-wingspan", **about, wingspan=bird.wingspan)
        if bird.beak == "forward":
            return because("space-beak-forward", **about)
        fits = bird.beak == "both" or symbol == f"beak_{bird.beak}"
        return None if fits else because("space-beak", **about, beak=bird.beak)

    def answer(self, state: GameState, move: Move) -> None:
        seat = state.seats[self.seat]
        if move.verb == "place_reset":
            seat.reset += 1
            state.ledger.new_resets += 1
            state.emit("place_reset", self.seat)
            return
        space = state.content.spaces[move.what]
        seat.tokens |= {space.id}
        state.emit("place", self.seat, space=space.id, symbol=space.symbol, rule=self._house_reading(space))
        if space.bonus:
            start_step(state, Use(self.seat, "map"), BONUSES[space.region])

    def _house_reading(self, space: Space) -> str | None:
        if space.symbol in FOODS and space.symbol not in self.bird.cost:
            return "house-wild"
        return "house-beak" if space.symbol.startswith("beak") and self.bird.beak == "both" else None
