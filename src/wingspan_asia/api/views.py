"""All that one player may see, as public values. They come from the engine's view, which hides the rest."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from wingspan_asia import engine
from wingspan_asia.api.card_facts import Bird, BonusCard, public_bird, public_bonus_card
from wingspan_asia.api.games import Game, record_of, seat_of
from wingspan_asia.content import records
from wingspan_asia.content.terms import Action, Face, Food, Habitat, Symbol
from wingspan_asia.engine import GameState, Seat
from wingspan_asia.text.names import goal_text


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedBird(Bird):
    habitat: Habitat
    column: int  # from 1; the left one of a bird that lies sideways
    sideways: bool
    eggs: int
    cached: tuple[Food, ...]
    tucked: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    habitat: Habitat
    birds: tuple[PlayedBird, ...]  # from the left
    gain: int  # the dice, eggs or cards that its action gives
    egg_cost: int | None  # of the next bird; `None` if the row is full
    nectar: int  # spent


@dataclass(frozen=True, slots=True, kw_only=True)
class Automa:
    bonus_card: str
    face_up: tuple[Bird, ...]
    face_down: int
    eggs: int
    cached: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Mat:
    """One player's mat, and whatever else of theirs lies open."""

    player: str
    forest: Row
    grassland: Row
    wetland: Row
    food: tuple[Food, ...]  # each token
    hand_size: int
    bonus_card_count: int
    reset_tokens: int
    actions: tuple[Action, ...]  # taken in this round
    turns_left: int  # to begin in this round
    table: int  # an index in `View.tables`
    automa: Automa | None

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.forest, self.grassland, self.wetland

    @property
    def birds(self) -> tuple[PlayedBird, ...]:
        return tuple(bird for row in self.rows for bird in row.birds)


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    tray: tuple[Bird, ...]
    feeder: tuple[Face, ...]
    deck_size: int
    discards: tuple[Bird, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Space:
    id: str
    region: Habitat
    symbol: Symbol
    bonus: bool
    edge: bool
    links: tuple[str, ...]
    owner: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    id: str
    round: int
    text: str
    scored: bool
    # For each player, clockwise. Until the goal is scored, as things stand.
    counts: tuple[int | None, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    player: str
    round: int
    turn: str | None  # whose it is; `None` during the set-up, a round's end and after the game
    hand: tuple[Bird, ...]
    bonus_cards: tuple[BonusCard, ...]
    drawn: tuple[Bird, ...]  # to choose from
    drawn_bonus_cards: tuple[BonusCard, ...]
    aside: tuple[Bird, ...]  # the player's, but not in hand until a turn has ended
    prey: tuple[Bird, ...]  # face up in the middle of a hunt
    mats: tuple[Mat, ...]  # clockwise
    tables: tuple[Table, ...]  # two in flock play
    map: tuple[Space, ...]  # empty if the game has none
    goals: tuple[Goal, ...]

    @property
    def mat(self) -> Mat:
        return next(mat for mat in self.mats if mat.player == self.player)

    @property
    def food(self) -> tuple[Food, ...]:
        return self.mat.food

    @property
    def tray(self) -> tuple[Bird, ...]:
        return self.tables[self.mat.table].tray

    @property
    def feeder(self) -> tuple[Face, ...]:
        return self.tables[self.mat.table].feeder


def view(game: Game, player: str) -> View:
    """What this player sees: their own cards, and all that lies open."""
    seat = seat_of(game, player)
    seen = engine.view(record_of(game).state, seat)
    own = seen.seats[seat]
    hand, bonus = [*own.hand], [*own.bonus, *own.copied]
    drawn, drawn_bonus = own.held, own.held_bonus
    if seen.phase == "setup":
        # The cards that were dealt are in your hand until you have chosen from them.
        if own.bonus or (engine.decider(seen), engine.topic(seen)) == (seat, "keep_bonus"):
            drawn = ()
        if own.bonus:
            drawn_bonus = ()
        hand += drawn
        bonus += drawn_bonus
    return View(
        player=own.name,
        round=seen.round,
        turn=seen.seats[seen.turn].name if seen.phase == "turn" else None,
        hand=_birds(hand),
        bonus_cards=tuple(map(public_bonus_card, bonus)),
        drawn=_birds(drawn),
        drawn_bonus_cards=tuple(map(public_bonus_card, drawn_bonus)),
        aside=_birds(card for pile in (*own.aside, own.owed_cards) for card in pile),
        prey=_birds(seen.prey),
        mats=tuple(map(_mat, seen.seats)),
        tables=tuple(map(_table, seen.tables)),
        map=tuple(_space(seen, space) for space in seen.content.spaces.values()) if seen.mode.has_map else (),
        goals=tuple(_goal(seen, round_) for round_ in range(1, len(seen.goals) + 1)),
    )


def _birds(birds: Iterable[records.Bird]) -> tuple[Bird, ...]:
    return tuple(map(public_bird, birds))


def _mat(seat: Seat) -> Mat:
    return Mat(
        player=seat.name,
        forest=_row(seat, "forest"),
        grassland=_row(seat, "grassland"),
        wetland=_row(seat, "wetland"),
        food=tuple(food for food, n in seat.food.items() for _ in range(n)),
        hand_size=len(seat.hand),
        bonus_card_count=len(seat.bonus),
        reset_tokens=seat.reset,
        actions=seat.action_cubes,
        turns_left=seat.turns,
        table=seat.table,
        automa=_automa(seat.automa) if seat.automa else None,
    )


def _row(seat: Seat, habitat: Habitat) -> Row:
    row = seat.rows[habitat]
    return Row(
        habitat=habitat,
        birds=tuple(_played(seat, row, bird) for bird in row.birds),
        gain=row.gain,
        egg_cost=None if row.is_full else row.egg_cost,
        nectar=seat.nectar_in(habitat),
    )


def _played(seat: Seat, row: engine.Row, bird: records.Bird) -> PlayedBird:
    card = public_bird(bird)
    return PlayedBird(
        **{fact.name: getattr(card, fact.name) for fact in fields(card)},
        habitat=row.habitat,
        column=row.column_of(bird) + 1,
        sideways=row.is_sideways(bird),
        eggs=seat.eggs[bird],
        cached=seat.cached.get(bird, ()),
        tucked=len(seat.tucked.get(bird, ())),
    )


def _automa(automa: engine.Automa) -> Automa:
    return Automa(
        bonus_card=automa.bonus.name,
        face_up=_birds(automa.face_up),
        face_down=len(automa.face_down),
        eggs=automa.eggs,
        cached=automa.caches,
    )


def _table(table: engine.Table) -> Table:
    return Table(
        tray=_birds(table.tray_cards),
        feeder=tuple(table.feeder),
        deck_size=len(table.deck),
        discards=_birds(table.discard),
    )


def _space(seen: GameState, space: records.Space) -> Space:
    owner = seen.owner_of(space.id)
    return Space(
        id=space.id,
        region=space.region,
        symbol=space.symbol,
        bonus=space.bonus,
        edge=space.edge,
        links=space.links,
        owner=None if owner is None else seen.seats[owner].name,
    )


def _goal(seen: GameState, round_: int) -> Goal:
    goal, scored = seen.goals[round_ - 1], seen.is_goal_scored(round_, 0)
    counts: Iterable[int | None]
    if scored:
        counts = [seat.goal_counts[round_ - 1] for seat in seen.seats]
        points = [seat.goal_points[round_ - 1] for seat in seen.seats]
    else:
        counts, points = seen.mode.standings(seen, round_)
    return Goal(
        id=goal.id,
        round=round_,
        text=goal_text(goal),
        scored=scored,
        counts=tuple(counts),
        points=tuple(points),
    )
