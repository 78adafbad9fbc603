"""What has to be true after every move of every game."""

from collections import Counter

from wingspan_asia import engine
from wingspan_asia.bots.rollouts import MOST_DECISIONS, EndlessTurnError
from wingspan_asia.content.records import Bird, Card
from wingspan_asia.content.terms import COLUMNS, DICE, ROUNDS, TRAY_SLOTS
from wingspan_asia.engine import (
    GameState,
    Seat,
    birds_in,
    bonus_cards_in,
    cards_in_play,
    possible_habitats,
)
from wingspan_asia.engine.events import (
    AutomaNectarChanged,
    BirdPlayed,
    FeederReset,
    FoodDiscarded,
    FoodPaid,
    RoundStarted,
    TrayReset,
    TurnStarted,
)
from wingspan_asia.errors import WingspanError


class BreachError(WingspanError):
    """An invariant doesn't hold. `key` says which."""


class InvariantChecker:
    """Follows one game from its deal, keeping its own count of birds played and turns taken."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        birds, bonus_cards = cards_in_play(state.content, state.mode.settings.sets)
        self.birds, self.bonus_cards = frozenset[Card](birds), frozenset[Card](bonus_cards)
        self.tokens_due: Counter[int] = Counter()
        self.second_tokens: Counter[int] = Counter()  # that a seat may place beyond those
        self.turns: Counter[tuple[int, int]] = Counter()  # by seat and round
        self.nectar_due = [sum(seat.nectar) for seat in state.seats]
        self.decisions = 0  # since the last turn began
        state.log = []

    def check(self) -> None:
        """Raise a `BreachError` for the first invariant that the state breaks, or an `EndlessTurnError`."""
        self._read_log()
        self._check_cards()
        self._check_tables()
        for seat in self.state.seats:
            self._check_mat(seat)
        self._check_tokens()
        self._check_nectar()
        self._check_turns()
        self._check_question()

    def _read_log(self) -> None:
        for event in self.state.log or ():
            if isinstance(event, BirdPlayed):
                self.tokens_due[event.seat] += 1
                self.second_tokens[event.seat] += self.state.mode.has_map and engine.counts_double(event.bird)
            elif isinstance(event, TrayReset | FeederReset):
                self.tokens_due[event.seat] -= 1
            elif isinstance(event, FoodPaid):
                self.nectar_due[event.seat] += event.foods.count("nectar")
            elif isinstance(event, FoodDiscarded):
                self.nectar_due[event.seat] += event.food == "nectar"
            elif isinstance(event, AutomaNectarChanged):
                self.nectar_due[event.seat] = sum(event.nectar)
            elif isinstance(event, RoundStarted) and event.round > 1:
                self._check_spoiled()
            elif isinstance(event, TurnStarted):
                self.turns[event.seat, event.round] += 1
                self.decisions = 0
        self.state.log = []

    def _check_cards(self) -> None:
        for cards, box in (
            (list(birds_in(self.state)), self.birds),
            (list(bonus_cards_in(self.state)), self.bonus_cards),
        ):
            if len(cards) != len(box) or box != set(cards):
                copies = Counter(card.name for card in cards)
                copies.subtract(card.name for card in box)
                name = min(name for name, extra in copies.items() if extra)
                raise BreachError(f"simulation.breach.{'doubled' if copies[name] > 0 else 'lost'}", card=name)

    def _check_tables(self) -> None:
        for table in self.state.tables:
            if not 1 <= len(table.feeder) <= DICE or len(table.tray) != TRAY_SLOTS:
                raise BreachError("simulation.breach.table", dice=len(table.feeder), slots=len(table.tray))

    def _check_mat(self, seat: Seat) -> None:
        if seat.aside and (self.state.at_turn_start or self.state.phase != "turn"):
            raise BreachError("simulation.breach.aside", player=seat.name)
        counts = [*seat.food.values(), *seat.eggs.values(), *seat.goal_points, seat.reset, seat.turns]
        if seat.automa:
            counts += [seat.automa.eggs, seat.automa.caches, seat.automa.cubes]
        if min(counts) < 0:
            raise BreachError("simulation.breach.negative", player=seat.name)
        for habitat, row in seat.rows.items():
            for column, bird in enumerate(row.slots):
                if column >= COLUMNS or habitat not in possible_habitats(self.state.content, bird):
                    raise BreachError("simulation.breach.misplaced", card=bird.name)
            for bird in row.birds:
                columns = row.columns_of(bird)
                if len(columns) > 1 + engine.can_lie_sideways(bird) or row.slots[columns[-1]] is not bird:
                    raise BreachError("simulation.breach.slots", card=bird.name)
        if seat.eggs.keys() != {*seat.birds(), *seat.cached, *seat.tucked}:
            raise BreachError("simulation.breach.no_bird", player=seat.name)
        for bird, eggs in seat.eggs.items():
            if eggs > bird.egg_limit and eggs > engine.most_eggs(bird, self._powers_that_reach(seat)):
                raise BreachError("simulation.breach.eggs", card=bird.name, eggs=eggs, limit=bird.egg_limit)

    def _powers_that_reach(self, seat: Seat) -> list[Bird]:
        """The birds whose powers could lay on this seat's mat. A pink power can't be copied."""
        owners = self.state.seats
        return [bird for owner in owners for bird in owner.eggs if owner is seat or bird.color != "pink"]

    def _check_tokens(self) -> None:
        state = self.state
        taken = [space for seat in state.seats for space in seat.tokens]
        if len(taken) != len(set(taken)):
            raise BreachError("simulation.breach.shared_space", space=Counter(taken).most_common(1)[0][0])
        for index, seat in enumerate(state.seats):
            due = self.tokens_due[index] - engine.tokens_to_place(state, index) if state.mode.has_map else 0
            have = len(seat.tokens) + seat.reset
            is_due = due <= have <= due + self.second_tokens[index]
            if not is_due and not (seat.automa and have <= state.content.automa.most_tokens):
                raise BreachError("simulation.breach.tokens", player=seat.name, have=have, due=due)

    def _check_nectar(self) -> None:
        for seat, due in zip(self.state.seats, self.nectar_due, strict=True):
            if (have := sum(seat.nectar)) != due or min(seat.nectar) < 0:
                raise BreachError("simulation.breach.nectar", player=seat.name, have=have, due=due)
        faces = self.state.components.all_faces
        for table in self.state.tables:
            with_nectar = sum("nectar" in face for face in table.feeder)
            dice = sum(any("nectar" in face for face in die) for die in self.state.components.feeder_dice)
            if with_nectar > dice or not set(table.feeder) <= set(faces):
                raise BreachError("simulation.breach.faces", faces=", ".join(table.feeder))

    def _check_spoiled(self) -> None:
        """A round has just begun, and nobody has moved in it."""
        for seat in self.state.seats:
            if seat.food.get("nectar"):
                raise BreachError("simulation.breach.unspoiled", player=seat.name)

    def _check_turns(self) -> None:
        state = self.state
        if state.phase == "setup":
            return
        for index, seat in enumerate(state.seats):
            choosing = state.at_turn_start and index == state.turn
            for round_ in range(1, (ROUNDS if state.over else state.round) + 1):
                to_come = seat.turns - choosing if round_ == state.round and state.phase == "turn" else 0
                have, due = self.turns[index, round_] + to_come, state.turns_in(round_)
                if have != due:
                    raise BreachError(
                        "simulation.breach.turns", player=seat.name, round=round_, have=have, due=due
                    )

    def _check_question(self) -> None:
        state = self.state
        self.decisions += 1
        if self.decisions > MOST_DECISIONS:
            raise EndlessTurnError
        if state.over == bool(state.moves):
            raise BreachError("simulation.breach.no_answer")
        for move in state.moves:
            if reason := engine.why_not(state, move):
                raise BreachError("simulation.breach.refused", move=str(move), reason=reason.code)
