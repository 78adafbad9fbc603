"""Lays a validated position out as a game state, and checks that its parts fit together."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wingspan_asia.content.names import Names, fold
from wingspan_asia.content.records import Bird, Content, Goal
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import (
    CARD_SETS,
    CORE_SETS,
    DEALT_BIRDS,
    DEALT_BONUS_CARDS,
    ROUNDS,
    TRAY_SLOTS,
)
from wingspan_asia.engine import (
    Chance,
    GameState,
    Table,
    draw_goals,
    empty_game,
    mode_for,
    open_position,
    why_no_game,
)
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.reasons import SeatCount
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.card_pool import CardPool
from wingspan_asia.position.data_path import DataPath
from wingspan_asia.position.foods import default_feeder, faces_in_play
from wingspan_asia.position.names import AUTOMA_NAME, DEFAULT_NAMES, why_not_name, words
from wingspan_asia.position.random_fill import RandomFill
from wingspan_asia.position.schema import PositionModel, TableModel
from wingspan_asia.position.seats import SeatReader
from wingspan_asia.text.reasons import reason_text


def path_for_sets(path: DataPath, data: Any) -> DataPath:
    """The path with the content of the position's sets, in which its other keys look their names up."""
    keys = data.items() if isinstance(data, dict) else ()
    typed = next((value for key, value in keys if fold(str(key)) == "sets"), ())
    sets = [
        words(CARD_SETS).get(word) or ""
        for item in (typed if isinstance(typed, list | tuple) else [typed])
        if isinstance(item, str)
        for word in item.split(",")
    ]
    try:
        return replace(path, content=path.content.for_sets(sets))
    except WingspanError as error:
        (path / "sets").refuse(error)
        return replace(path, content=path.content.for_sets(()))


class PositionReader:
    """Reads in two parts, so that steps and claims can name their cards before any are dealt at random."""

    def __init__(self, path: DataPath, given: PositionModel) -> None:
        """`path` comes from `path_for_sets`."""
        self._path, self._given, content = path, given, path.content
        settings = _settings(content, given)
        self.cards = CardPool(content, settings.sets)
        entries = self._seat_entries(settings)
        self.state = state = empty_game(content, settings, [name for name, _ in entries], given.seed)
        # Gaps are filled by a separate `Chance`, so that the game's counters stay as the position gives them.
        self._filling_chance = state.chance
        state.phase = given.phase
        state.round = given.round or (ROUNDS if state.over else 1)
        draw_goals(state, list(self._goals()))  # before the seats, whose turns depend on them
        self._seats = SeatReader(state, self.cards)
        self._read_seats(entries)
        self.players = player_names(state)
        state.first = self.seat(path / "first", given.first) or 0
        turn = self.seat(path / "turn", given.turn)
        state.turn = state.first if turn is None else turn
        self._tables = [given, given.second_table or TableModel()]
        if given.second_table and len(state.tables) == 1:
            (path / "second_table").fault("scenario.only_in_flock")
        for table, at, keys in zip(state.tables, (path, path / "second_table"), self._tables, strict=False):
            self._read_table(table, at, keys)
        state.bonus_deck = self.cards.take_all(path / "bonus_deck", given.bonus_deck)[::-1]
        state.bonus_discard = self.cards.take_all(path / "bonus_discard", given.bonus_discard)[::-1]
        counters = {stream: n or 0 for stream, n in (given.counters or {}).items()}
        state.chance = Chance(
            given.seed, counters, faces_in_play(path / "rolls", state.components, given.rolls)
        )

    def seat(self, path: DataPath, name: str | None) -> int | None:
        return path.find(self.players, name, "scenario.unknown.player")

    def _read_seats(self, entries: list[tuple[str, Any]]) -> None:
        state = self.state
        for index, (seat, (name, data)) in enumerate(zip(state.seats, entries, strict=True)):
            path = self._path / "players" / name
            if error := why_not_name(state.content, name, [other for other, _ in entries[:index]]):
                path.refuse(error)
            self._seats.read(seat, path, data)
        if state.seats[-1].automa and len(self._given.players) == 1:
            state.seats[-1].turns = state.seats[0].turns

    def _seat_entries(self, settings: Settings) -> list[tuple[str, Any]]:
        """Each seat's name and its data, with the seats that the mode needs and the position leaves out."""
        mode, players = mode_for(settings), self._given.players
        entries = list(players.items()) if isinstance(players, dict) else [(name, None) for name in players]
        if settings.mode == "solo" and len(entries) == 1:
            entries.append((AUTOMA_NAME, None))
        elif settings.mode == "solo":  # the Automa has the last seat, wherever it is written
            entries.sort(key=lambda entry: entry[0].casefold() == AUTOMA_NAME.casefold())
        least, most = mode.seat_counts[0], mode.seat_counts[-1]
        if reason := why_no_game(self._path.content, settings, len(entries) or least):
            path = self._path / ("players" if isinstance(reason, SeatCount) else "sets")
            path.fault("scenario.no_game", reason=reason_text(reason).rstrip("."))
        spare = [name for name in DEFAULT_NAMES if name not in dict(entries[:most])]
        entries += [(name, None) for name in spare[: max(least - len(entries), 0)]]
        return entries[:most]

    def _goals(self) -> Iterator[Goal]:
        has_map = self.state.mode.has_map
        for index, goal in enumerate(self._given.goals):
            if is_standard_goal(self.state.content, goal) == has_map:
                key = "scenario.standard_goal" if has_map else "scenario.duet_goal"
                (self._path / "goals" / index).fault(key, goal=goal.id)
            elif goal.counts == "nothing" and self.state.seats[-1].automa:
                (self._path / "goals" / index).fault("scenario.no_goal_in_solo", goal=goal.id)
            else:
                yield goal

    def _read_table(self, table: Table, path: DataPath, given: TableModel) -> None:
        components = self.state.components
        table.feeder = list(
            faces_in_play(path / "feeder", components, given.feeder) or default_feeder(components)
        )
        slots = [
            bird and self.cards.take(path / "tray" / at, bird) for at, bird in enumerate(given.tray or ())
        ]
        table.tray = slots + [None] * (TRAY_SLOTS - len(slots))
        table.deck = list(self.cards.take_all(path / "deck", given.deck)[::-1])
        table.discard = list(self.cards.take_all(path / "discard", given.discard)[::-1])

    def finish(self, log: list[Event] | None = None) -> GameState:
        """Deal what the position leaves open, and open its turn. What that sets off is added to `log`."""
        state = self.state
        self.random_fill = self._deal()
        state.log = log
        open_position(state)
        state.log = None
        return state

    def _deal(self) -> RandomFill:
        state, pool = self.state, self.cards
        birds, bonus_cards = (
            pool.rest(pool.all_birds, self._filling_chance),
            pool.rest(pool.all_bonus_cards, self._filling_chance),
        )

        def take(n: int) -> tuple[Bird, ...]:
            return tuple(birds.pop() for _ in range(min(n, len(birds))))

        for path, seat, bird, n in self._seats.unnamed_piles:
            if n > len(birds):
                path.fault("scenario.too_few_cards", n=n, left=len(birds))
            elif bird:
                seat.tucked[bird] = take(n)
            elif seat.automa:
                seat.automa = seat.automa._replace(face_down=take(n))
        trays = [
            take(TRAY_SLOTS) if given.tray is None else () for given in self._tables[: len(state.tables)]
        ]
        for table, cards in zip(state.tables, trays, strict=True):
            table.tray[: len(cards)] = cards
        for seat in state.seats:
            if state.phase == "setup" and not seat.automa:
                seat.held = seat.held or take(DEALT_BIRDS)
                if not seat.held_bonus:
                    seat.held_bonus = tuple(bonus_cards[-DEALT_BONUS_CARDS:])
                    del bonus_cards[-DEALT_BONUS_CARDS:]
        state.bonus_deck = (*bonus_cards, *state.bonus_deck)
        rest = self._given.rest
        halves = [birds[table.index :: len(state.tables)] for table in state.tables]
        for table, half in zip(state.tables, halves, strict=True):
            if rest != "out":
                (table.deck if rest == "deck" else table.discard)[:0] = half
        depths = [len(half) if rest == "deck" else 0 for half in halves]
        return RandomFill(dict(state.chance.counters), trays, depths, len(bonus_cards))


def player_names(state: GameState) -> Names[int]:
    """The seats by name. The Automa also answers to that word, whatever its seat is called."""
    seats = list(enumerate(state.seats))
    return Names(
        [*((seat.name, at) for at, seat in seats), *((AUTOMA_NAME, at) for at, seat in seats if seat.automa)]
    )


def is_standard_goal(content: Content, goal: Goal) -> bool:
    return any(goal in tile for tile in content.standard_tiles)


def _settings(content: Content, given: PositionModel) -> Settings:
    standard = given.mode == "solo" and any(is_standard_goal(content, goal) for goal in given.goals[:1])
    return Settings(
        mode=given.mode,
        sets=tuple(each for each in dict.fromkeys(given.sets) if each in (*CORE_SETS, *content.expansions))
        or Settings().sets,
        scoring=given.scoring,
        difficulty=given.difficulty,
        solo_goals=given.solo_goals or ("standard" if standard else "map"),
        automubon=given.automubon,
        raoutoma=given.raoutoma,
    )
