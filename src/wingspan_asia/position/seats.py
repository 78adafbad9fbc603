"""Reading the seats of a position."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from wingspan_asia.content.bounds import Length
from wingspan_asia.content.names import Names
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Players, Steal, walk
from wingspan_asia.content.terms import (
    COLUMNS,
    HABITATS,
    ROUNDS,
    Food,
    Habitat,
)
from wingspan_asia.content.validation import length_error
from wingspan_asia.engine import (
    Automa,
    GameState,
    HeldShare,
    Seat,
    can_lie_sideways,
    most_eggs,
    possible_habitats,
)
from wingspan_asia.position.card_pool import CardPool
from wingspan_asia.position.data_path import DataPath
from wingspan_asia.position.foods import foods_in_play
from wingspan_asia.position.schema import (
    PLAYER_ONLY_KEYS,
    AutomaModel,
    AutomaSeatModel,
    PlayedBirdModel,
    PlayerSeatModel,
    SeatModel,
    ShareModel,
)
from wingspan_asia.text.names import card_name, the_habitat


class UnnamedPile(NamedTuple):
    """A pile that is given as a number of cards: under a bird, or with no bird, the Automa's."""

    path: DataPath
    seat: Seat
    bird: Bird | None
    n: int


class SeatReader:
    def __init__(self, state: GameState, cards: CardPool) -> None:
        self.state = state
        self.unnamed_piles: list[UnnamedPile] = []
        self._cards = cards
        self._spaces: set[str] = set()

    def read(self, seat: Seat, path: DataPath, data: Any) -> None:
        given = path.read(AutomaSeatModel if seat.automa else PlayerSeatModel, data)
        seat.turns = self.state.turns_in(self.state.round) if given.turns is None else given.turns
        self._tokens(seat, path / "tokens", given.tokens)
        self._goals(seat, given)
        if given.nectar is not None and self._foods(path / "nectar", ("nectar",)):
            seat.nectar = tuple(getattr(given.nectar, habitat) for habitat in HABITATS)
        if isinstance(given, PlayerSeatModel):
            self._player(seat, path, given)
        elif seat.automa:
            seat.automa = self._automa(seat, seat.automa, path / "automa", given.automa)
            for key in PLAYER_ONLY_KEYS:
                if getattr(given, key) not in (None, [], {}, 0, "0"):
                    (path / key).fault("scenario.automa_has_none", name=seat.name)

    def _player(self, seat: Seat, path: DataPath, given: PlayerSeatModel) -> None:
        cards = self._cards
        if given.automa is not None:
            (path / "automa").fault("scenario.not_the_automa")
        seat.hand = list(cards.take_all(path / "hand", given.hand))
        seat.bonus = cards.take_all(path / "bonus", given.bonus)
        seat.copied = tuple(
            card for at, card in enumerate(given.copied) if cards.mention(path / "copied" / at, card)
        )
        for food in self._foods(path / "food", given.food):
            seat.food[food] += 1
        for habitat in HABITATS:
            for at, played in enumerate(getattr(given, habitat)):
                self._bird(seat, habitat, path / habitat / at, played)
        seat.reset = given.reset
        if seat.reset and not self.state.mode.has_map:
            (path / "reset").fault("scenario.no_map")
        seat.action_cubes = given.used
        seat.held = cards.take_all(path / "dealt", given.dealt)
        seat.held_bonus = cards.take_all(path / "dealt_bonus", given.dealt_bonus)
        seat.owed = tuple(self._shares(path / "owed", given.owed))
        seat.owed_cards = cards.take_all(path / "owed_cards", given.owed_cards)
        seat.owed_food = self._foods(path / "owed_food", given.owed_food)
        for key in ("dealt", "dealt_bonus"):
            if getattr(given, key) and self.state.phase != "setup":
                (path / key).fault("scenario.only_in_setup")
        for key in ("owed", "owed_cards", "owed_food"):
            if getattr(given, key) and len(self.state.tables) == 1:
                (path / key).fault("scenario.only_in_flock")

    def _foods(self, path: DataPath, foods: tuple[Food, ...]) -> tuple[Food, ...]:
        return foods_in_play(path, self.state.components, foods)

    def _tokens(self, seat: Seat, path: DataPath, spaces: tuple[str, ...]) -> None:
        for at, space in enumerate(spaces):
            if not self.state.mode.has_map:
                (path / at).fault("scenario.no_map")
            elif space in self._spaces:
                (path / at).fault("scenario.space_twice", space=space)
            self._spaces.add(space)
        seat.tokens = frozenset(spaces)

    def _goals(self, seat: Seat, given: SeatModel) -> None:
        if isinstance(given.goal_points, int):  # a total, which counts as the points of the latest goal
            points = [0] * (self.state.round - 2) + [given.goal_points]
        else:
            points = [n or 0 for n in given.goal_points]
        seat.goal_points = (*points, *seat.goal_points)[:ROUNDS]
        seat.goal_counts = (*given.goal_counts, *seat.goal_counts)[:ROUNDS]

    def _bird(self, seat: Seat, habitat: Habitat, path: DataPath, given: PlayedBirdModel) -> None:
        bird = self._cards.take(path / "bird", given.bird)
        if bird is None:
            return
        name = card_name(bird)
        if habitat not in possible_habitats(self.state.content, bird):
            path.fault("scenario.wrong_habitat", bird=name, habitat=the_habitat(habitat))
        if given.sideways and not can_lie_sideways(bird):
            (path / "sideways").fault("scenario.not_sideways", bird=name)
        row = seat.rows[habitat]
        if row.filled + 1 + given.sideways > COLUMNS and len(row.birds) < COLUMNS:
            path.fault("scenario.no_slot", bird=name, habitat=the_habitat(habitat), most=COLUMNS)
            return
        seat.put_bird(bird, habitat, given.sideways)
        seat.eggs[bird] = eggs = given.eggs
        if eggs > bird.egg_limit and eggs > (most := most_eggs(bird, self._cards.all_birds)):
            key = "too_many_eggs" if most == bird.egg_limit else "too_many_eggs_for_pink"
            (path / "eggs").fault(f"scenario.{key}", bird=name, n=eggs, limit=bird.egg_limit, most=most)
        if cached := self._foods(path / "cached", given.cached):
            seat.cached[bird] = cached
        if tucked := self._pile(path / "tucked", given.tucked, seat, bird):
            seat.tucked[bird] = tucked
        if given.spent:
            if bird.color != "pink":
                (path / "spent").fault("scenario.not_pink", bird=name)
            seat.spent |= {bird}

    def _pile(
        self, path: DataPath, pile: int | tuple[Bird, ...], seat: Seat, bird: Bird | None
    ) -> tuple[Bird, ...]:
        if not isinstance(pile, int):
            return self._cards.take_all(path, pile)
        if pile:
            self.unnamed_piles.append(UnnamedPile(path, seat, bird, pile))
        return ()

    def _shares(self, path: DataPath, shares: tuple[ShareModel, ...]) -> Iterator[HeldShare]:
        for at, share in enumerate(shares):
            if not (bird := self._cards.mention(path / at / "bird", share.bird)):
                continue
            steps = list(walk(bird.power.do)) if bird.power else []
            step = steps[share.step] if share.step < len(steps) else None
            foods = self._foods(path / at / "food", share.food)
            if share.thief:
                if not (isinstance(step, Steal) and foods and set(foods) <= set(step.food)):
                    (path / at).fault("scenario.no_theft", bird=card_name(bird), step=share.step)
                elif thief := self._cards.mention(path / at / "thief", share.thief):
                    yield from (HeldShare(bird, share.step, food, thief) for food in foods)
            elif share.food:
                yield from (HeldShare(bird, 0, food) for food in foods)
            elif isinstance(step, Players):
                yield HeldShare(bird, share.step)
            else:
                (path / at).fault("scenario.no_share", bird=card_name(bird), step=share.step)

    def _automa(self, seat: Seat, default: Automa, path: DataPath, data: Any) -> Automa:
        given = path.read(AutomaModel, data)
        rules, unknown = self.state.content.automa, "scenario.unknown.automa_card"
        cards = Names((card.name, card) for card in rules.cards if self.state.round in card.rounds)
        bonus_cards = Names((card.name, card) for card in rules.bonus_cards)
        if error := length_error(len(given.deck), Length(0, len(rules.cards), "cards")):
            (path / "deck").refuse(error)
        deck = [(path / "deck" / at).find(cards, name, unknown) for at, name in enumerate(given.deck)]
        return Automa(
            (path / "bonus").find(bonus_cards, given.bonus) or default.bonus,
            tuple(filter(None, reversed(deck))),
            (path / "card").find(cards, given.card, unknown),
            self._cards.take_all(path / "face_up", given.face_up),
            self._pile(path / "face_down", given.face_down, seat, None),
            given.eggs,
            given.caches,
            given.cubes,
        )
