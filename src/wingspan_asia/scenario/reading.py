"""From a position's keys to a game state."""

from typing import Final

from wingspan_asia.content.names import Names
from wingspan_asia.content.records import Bird, Content, Goal
from wingspan_asia.content.terms import CARD_SETS, DICE, FOODS, ROUNDS, TRAY_SLOTS, Face
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.modes.choice import mode_for
from wingspan_asia.engine.modes.flock import Flock, order_of
from wingspan_asia.engine.settings import DIFFICULTIES, MODE_NAMES, SCORINGS, Settings
from wingspan_asia.engine.setup import DEALT_BIRDS, DEALT_BONUS_CARDS, ask_what_to_keep, draw_goals
from wingspan_asia.engine.sitting import why_no_game
from wingspan_asia.engine.state import GameState, Phase, Seat, Table
from wingspan_asia.scenario.box import Box
from wingspan_asia.scenario.fields import Field, Record, each
from wingspan_asia.scenario.luck import Unfixed
from wingspan_asia.scenario.names import vocabulary, why_not_name, words
from wingspan_asia.scenario.seats import SeatReader
from wingspan_asia.text.reasons import reason_text

TABLE_KEYS: Final = ("feeder", "tray", "deck", "discard")
POSITION_KEYS: Final = (
    *("title", "mode", "sets", "scoring", "difficulty", "solo_goals", "automubon", "phase"),
    *("round", "first", "turn", "goals", "players", *TABLE_KEYS, "second_table"),
    *("bonus_deck", "bonus_discard", "rest", "rolls", "seed", "counters"),
)
DEFAULT_NAMES: Final = ("White", "Black", "Red", "Green", "Blue", "Yellow", "Purple")
AUTOMA_NAME: Final = "Automa"
_PHASES: Final[tuple[Phase, ...]] = ("setup", "turn", "over")


class PositionReader:
    """Reads in two parts, so that steps and claims can name their cards before any are dealt at random."""

    def __init__(self, content: Content, keys: Record) -> None:
        self.keys = keys
        mode = mode_for(_settings(content, keys))
        self.box = Box(content, mode.settings.sets)
        seed = keys["seed"].number(0, None, None)
        # Filling the gaps has luck of its own, which leaves the game's counters as the position gives them.
        self._luck = Chance(seed)
        self.state = state = GameState(content, mode, self._luck, [], [], (), ())
        state.phase = keys["phase"].pick(words(_PHASES), "turn")
        state.round = keys["round"].number(ROUNDS if state.over else 1, 1, ROUNDS)
        self._seats = SeatReader(state, self.box)
        self._read_seats()
        self.players = player_names(state)
        state.first = keys["first"].pick(self.players, 0, "scenario.unknown.player")
        state.turn = keys["turn"].pick(self.players, state.first, "scenario.unknown.player")
        state.goals = draw_goals(
            content, mode, self._luck, each(keys["goals"].items(most=ROUNDS), self._goal)
        )
        self._tables = [keys, keys["second_table"].record(TABLE_KEYS)]
        if keys["second_table"].given and len(state.tables) == 1:
            keys["second_table"].fault("scenario.only_in_flock")
        for table, table_keys in zip(state.tables, self._tables, strict=False):
            self._read_table(table, table_keys)
        state.bonus_deck = self.box.take_bonus_cards(keys["bonus_deck"])[::-1]
        state.bonus_discard = self.box.take_bonus_cards(keys["bonus_discard"])[::-1]
        counters = {stream: field.number(most=None) for stream, field in keys["counters"].entries()}
        state.chance = Chance(seed, counters, tuple(self.faces(keys["rolls"].items())))

    def _read_seats(self) -> None:
        state, field = self.state, self.keys["players"]
        entries = self._seat_entries(field)
        state.seats = [Seat(name, state.mode.table_for(index)) for index, (name, _) in enumerate(entries)]
        state.tables = [Table(index, [], [], [], []) for index in range(state.seats[-1].table + 1)]
        state.mode.prepare(state)
        for index, (seat, (name, entry)) in enumerate(zip(state.seats, entries, strict=True)):
            if error := why_not_name(state.content, name, [other for other, _ in entries[:index]]):
                entry.refuse(error)
            self._seats.read(seat, entry)
        if state.seats[-1].automa and entries[-1][1] is self._added:
            state.seats[-1].turns = state.seats[0].turns

    def _seat_entries(self, field: Field) -> list[tuple[str, Field]]:
        mode = self.state.mode
        if isinstance(field.value, list):  # only names
            entries = [(name, field.child(name, None)) for name in each(field.items(), Field.text)]
        else:
            entries = list(field.entries())
        self._added = field.child(AUTOMA_NAME, None)
        if mode.settings.mode == "solo" and len(entries) == 1:
            entries.append((AUTOMA_NAME, self._added))
        elif mode.settings.mode == "solo":  # the Automa has the last seat, wherever it is written
            entries.sort(key=lambda entry: entry[0].casefold() == AUTOMA_NAME.casefold())
        least, most = mode.seat_counts[0], mode.seat_counts[-1]
        if reason := why_no_game(self.state.content, mode.settings, len(entries) or least):
            at = field if reason.code == "seat-count" else self.keys["sets"]
            at.fault("scenario.no_game", reason=reason_text(reason).rstrip("."))
        spare = [name for name in DEFAULT_NAMES if name not in dict(entries[:most])]
        entries += [(name, field.child(name, None)) for name in spare[: max(least - len(entries), 0)]]
        return entries[:most]

    def _goal(self, field: Field) -> Goal | None:
        content = self.state.content
        goal = field.find(self.box.names.goals, "errors.unknown.goal")
        has_map = self.state.mode.has_map
        if goal and _is_standard(content, goal) == has_map:
            field.fault("scenario.standard_goal" if has_map else "scenario.duet_goal", goal=goal.id)
            return None
        return goal

    def faces(self, fields: list[Field]) -> list[Face]:
        return each(fields, lambda field: field.find(self.box.names.faces, "scenario.unknown.face"))

    def _read_table(self, table: Table, keys: Record) -> None:
        table.feeder = self.faces(keys["feeder"].items(1, DICE)) or list(FOODS)
        slots = [
            self.box.take_bird(item) if item.given else None for item in keys["tray"].items(0, TRAY_SLOTS)
        ]
        table.tray = slots + [None] * (TRAY_SLOTS - len(slots))
        table.deck = list(self.box.take_birds(keys["deck"])[::-1])
        table.discard = list(self.box.take_birds(keys["discard"])[::-1])

    def finish(self, log: list[Event] | None = None) -> GameState:
        """Deal what the position leaves open, and open its turn. What that sets off is added to `log`."""
        state = self.state
        self.unfixed = self._deal()
        state.log = log
        if state.phase == "setup":
            ask_what_to_keep(state)
        elif state.phase == "turn":
            state.mode.open_turn(state, state.turn)
        elif isinstance(state.mode, Flock):
            state.dial = len(order_of(state)) - 1
        state.log = None
        return state

    def _deal(self) -> Unfixed:
        state, box = self.state, self.box
        birds, bonus_cards = box.rest(box.all_birds, self._luck), box.rest(box.all_bonus_cards, self._luck)

        def take(n: int) -> tuple[Bird, ...]:
            return tuple(birds.pop() for _ in range(min(n, len(birds))))

        for field, seat, bird, n in self._seats.blind:
            if n > len(birds):
                field.fault("scenario.too_few_cards", n=n, left=len(birds))
            elif bird:
                seat.tucked[bird] = take(n)
            elif seat.automa:
                seat.automa = seat.automa._replace(face_down=take(n))
        trays = [() if keys["tray"].given else take(TRAY_SLOTS) for keys in self._tables[: len(state.tables)]]
        for table, cards in zip(state.tables, trays, strict=True):
            table.tray[: len(cards)] = cards
        for seat in state.seats:
            if state.phase == "setup" and not seat.automa:
                seat.held = seat.held or take(DEALT_BIRDS)
                if not seat.held_bonus:
                    seat.held_bonus = tuple(bonus_cards[-DEALT_BONUS_CARDS:])
                    del bonus_cards[-DEALT_BONUS_CARDS:]
        state.bonus_deck = (*bonus_cards, *state.bonus_deck)
        rest = self.keys["rest"].pick(words(("deck", "discard", "out")), "deck")
        halves = [birds[table.index :: len(state.tables)] for table in state.tables]
        for table, half in zip(state.tables, halves, strict=True):
            if rest != "out":
                (table.deck if rest == "deck" else table.discard)[:0] = half
        depths = [len(half) if rest == "deck" else 0 for half in halves]
        return Unfixed(dict(state.chance.counters), trays, depths, len(bonus_cards))


def player_names(state: GameState) -> Names[int]:
    """The seats by name. The Automa also answers to that word, whatever its seat is called."""
    seats = list(enumerate(state.seats))
    return Names(
        [*((seat.name, at) for at, seat in seats), *((AUTOMA_NAME, at) for at, seat in seats if seat.automa)]
    )


def _is_standard(content: Content, goal: Goal | None) -> bool:
    return any(goal in tile for tile in content.standard_tiles)


def _settings(content: Content, keys: Record) -> Settings:
    default = Settings()
    mode = keys["mode"].pick(words(MODE_NAMES), default.mode)
    sets = keys["sets"]
    if isinstance(sets.value, str):  # as on the command line
        sets = Field(sets.value.split(","), sets.trail, sets.report)
    goals = [vocabulary(content).goals.get(str(item.value)) for item in keys["goals"].items()[:1]]
    standard = mode == "solo" and any(_is_standard(content, goal) for goal in goals)
    return Settings(
        mode=mode,
        sets=tuple(dict.fromkeys(each(sets.items(1), lambda item: item.find(words(CARD_SETS)))))
        or default.sets,
        scoring=keys["scoring"].pick(words(SCORINGS), default.scoring),
        difficulty=keys["difficulty"].pick(words(DIFFICULTIES), default.difficulty),
        solo_goals=keys["solo_goals"].pick(words(("map", "standard")), "standard" if standard else "map"),
        automubon=keys["automubon"].truth(),
    )
