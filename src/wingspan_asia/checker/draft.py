"""A position while it is being set up. It is the scenario format's own data, so it may be inconsistent."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from itertools import product
from typing import Any, Final

from wingspan_asia.checker.writing import visible_position
from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import CARD_SETS, COLUMNS, CORE_SETS, HABITATS, ROUNDS, TRAY_SLOTS, Habitat
from wingspan_asia.engine import Chance, GameState, mode_for
from wingspan_asia.language import tr
from wingspan_asia.position.data import Position, problems, read_leniently
from wingspan_asia.position.foods import face_in_play
from wingspan_asia.position.names import AUTOMA_NAME
from wingspan_asia.position.random_fill import RandomFill
from wingspan_asia.text.names import capitalized, the_habitat

ANY_CARD: Final = ""  # in a tray slot that the user hasn't spoken of
_NAMED_SEATS: Final = 6
# Stand-ins are chosen by this rank: the lower, the less the power interferes with what is being checked.
_DISTURBANCE: Final = {"white": 0, "yellow": 1, "teal": 2, "brown": 3, "pink": 4}


@dataclass(slots=True)
class PositionDraft:
    content: Content
    data: Position
    seat: int = 0  # whose things are being entered
    stand_ins: list[str] = field(default_factory=list)  # birds that only make up a number
    goals: frozenset[int] = frozenset()  # the rounds whose goal is given
    # Of a finished game. By seat and line of the score sheet: a plain number, or how a yellow power is used.
    given: Mapping[tuple[int, str], int | str] = field(default_factory=dict)
    begun: datetime = field(default_factory=datetime.now)  # tells it from other games in the record

    @classmethod
    def empty(cls, content: Content) -> "PositionDraft":
        return cls(content, {"players": {name: {} for name in default_names()[:2]}})

    @classmethod
    def of(cls, state: GameState, random_fill: RandomFill | None = None) -> "PositionDraft":
        """With `random_fill`, the cards that a scenario put on top of its decks stay there."""
        draft = cls(state.content, visible_position(state), state.turn, goals=frozenset(range(1, ROUNDS + 1)))
        draft.data.pop("phase", None)
        for player in draft.data["players"].values():
            for key in ("dealt", "dealt_bonus"):
                player.pop(key, None)
        if random_fill:
            for table, depth in zip(state.tables, random_fill.depths, strict=True):
                draft.table(table.index)["deck"] = [card.name for card in table.deck[depth:]][::-1]
            named = state.bonus_deck[random_fill.bonus_depth :]
            draft.data["bonus_deck"] = [card.name for card in reversed(named)]
        return draft

    def copy(self) -> "PositionDraft":
        return replace(self, data=deepcopy(self.data), stand_ins=[*self.stand_ins])

    # Reading

    def position(self) -> Position:
        """Trays are filled here and not by the seed, which would deal them anew after every entry."""
        draft = self.copy()
        spare = draft.spare_birds()
        mode = mode_for(Settings(mode=draft.data.get("mode", Settings().mode)))
        for index in sorted({mode.table_for(seat) for seat in range(mode.seat_counts[0])}):
            tray = draft.tray(index)
            tray[:] = [next(spare, None) if slot == ANY_CARD else slot for slot in tray]
        position: Position = _without_empty(draft.data)
        position["players"] = {name: _without_empty(player) for name, player in draft.data["players"].items()}
        return position

    def state(self) -> GameState:
        """As much of it as can be laid out, whatever is wrong with the rest."""
        return read_leniently(self.content, self.position())[0]

    def problems(self) -> list[str]:
        """What makes the position inconsistent, worded without the keys of a file."""
        crowded = [
            tr("editor.row_full", player=name, habitat=the_habitat(habitat), most=COLUMNS)
            for name, player in self.data["players"].items()
            for habitat in HABITATS
            if len(player.get(habitat, ())) > COLUMNS
        ]
        return crowded or [
            capitalized(problem) for problem in problems(self.content, self.position(), with_path=False)
        ]

    @property
    def names(self) -> list[str]:
        return list(self.data["players"])

    @property
    def sets(self) -> list[str]:
        return list(self.data.get("sets", Settings().sets))

    @property
    def cards(self) -> Content:
        """The cards that can be entered: all sets', once an expansion is on or has a card lying here."""
        core = self.content.for_sets(())
        uses_core = set(self.sets) <= set(CORE_SETS) and all(
            name in core.birds or name in core.bonus_cards for name in self.named()
        )
        return core if uses_core else core.with_all_sets()

    def player(self, seat: int) -> dict[str, Any]:
        player: dict[str, Any] = self.data["players"][self.names[seat]]
        return player

    def row(self, seat: int, habitat: Habitat) -> list[dict[str, Any]]:
        row: list[Any] = self.player(seat).setdefault(habitat, [])
        row[:] = [entry if isinstance(entry, dict) else {"bird": entry} for entry in row]
        return row

    def table(self, index: int) -> dict[str, Any]:
        table: dict[str, Any] = self.data.setdefault("second_table", {}) if index else self.data
        return table

    def tray(self, index: int) -> list[str | None]:
        tray: list[str | None] = self.table(index).setdefault("tray", [ANY_CARD] * TRAY_SLOTS)
        return tray

    def tables(self) -> list[dict[str, Any]]:
        return [self.data, self.data.get("second_table", {})]

    def _piles(self) -> Iterator[list[Any]]:
        """Every list of cards but the trays."""
        for player in self.data["players"].values():
            yield from (player.get(key, []) for key in (*HABITATS, "hand", "bonus", "owed_cards"))
            yield player.get("automa", {}).get("face_up", [])
        for table in self.tables():
            yield from (table.get(key, []) for key in ("deck", "discard", "bonus_deck", "bonus_discard"))

    def named(self) -> list[str]:
        """The cards that lie somewhere."""
        trays = [slot for table in self.tables() for slot in table.get("tray", ()) if slot]
        return [*(_name(entry) for pile in self._piles() for entry in pile), *trays]

    def spare_birds(self) -> Iterator[str]:
        named, sets = set(self.named()), self.sets
        return (
            bird.name for bird in _shuffled_birds(self.cards) if bird.set in sets and bird.name not in named
        )

    # Changing

    def clear(self) -> None:
        self.data, self.seat, self.stand_ins, self.goals = self.empty(self.content).data, 0, [], frozenset()

    def new_stand_in(self, habitat: Habitat | None) -> str | None:
        """For a row, a bird with room for eggs whose power interferes least; for a hand, any."""

        def disturbance(bird: Bird) -> tuple[int, int]:
            return _DISTURBANCE[bird.power.color] if bird.power else -1, -bird.egg_limit

        birds = list(map(self.cards.birds.__getitem__, self.spare_birds()))
        if habitat:
            birds = sorted(
                (bird for bird in birds if habitat in bird.habitats and bird.egg_limit), key=disturbance
            )
        self.stand_ins += [bird.name for bird in birds[:1]]
        return birds[0].name if birds else None

    def spread_eggs(self, seat: int, rows: Sequence[Habitat], n: int) -> int:
        """Make it `n` eggs in those rows, changing the stand-ins' first. Returns how many found no room."""
        entries = [entry for habitat in rows for entry in self.row(seat, habitat)]
        entries.sort(key=lambda entry: entry["bird"] not in self.stand_ins)
        n -= sum(entry.get("eggs", 0) for entry in entries)
        birds = self.cards.birds
        for entry in entries:
            eggs, limit = entry.get("eggs", 0), birds[entry["bird"]].egg_limit
            change = min(max(n, -eggs), max(limit - eggs, 0))
            entry["eggs"], n = eggs + change, n - change
        return n

    def _replace_stand_in(self, card: Card) -> None:
        """A stand-in that is wanted elsewhere leaves another in its place, so that the numbers stay true."""
        for seat in range(len(self.names)):
            hand = self.player(seat).get("hand", [])
            if card.name in hand and (other := self.new_stand_in(None)):
                hand[hand.index(card.name)] = other
            mat = [(habitat, entry) for habitat in HABITATS for entry in self.row(seat, habitat)]
            for habitat, entry in mat:
                if entry["bird"] == card.name and (other := self.new_stand_in(habitat)):
                    eggs = sum(each.get("eggs", 0) for _, each in mat)
                    entry |= {"bird": other, "eggs": 0}
                    left_over = self.spread_eggs(seat, HABITATS, eggs)
                    entry["eggs"] += left_over  # which then shows as a problem

    def take_out(self, card: Card) -> Any:
        """Remove a card from wherever it lies, and return its entry. On a mat, that has its eggs too."""
        for table in self.tables():
            if card.name in table.get("tray", ()):
                table["tray"][table["tray"].index(card.name)] = ANY_CARD
        for pile in self._piles():
            for at, entry in enumerate(pile):
                if _name(entry) == card.name:
                    return pile.pop(at)
        return card.name

    def pick_up(self, card: Bird | BonusCard) -> Any:
        """Take a card out in order to put it elsewhere, and turn its set on."""
        own = (card.set,) if isinstance(card, Bird) else card.sets
        if not set(own) & set(self.sets):
            self.change_sets([*self.sets, own[0]])
        if card.name in self.stand_ins:
            self._replace_stand_in(card)
            self.stand_ins = [name for name in self.stand_ins if name != card.name]
        return self.take_out(card)

    def put(self, bird: Bird, seat: int, habitat: Habitat) -> dict[str, Any]:
        """The bird's entry in that row, to which it is added or moved unless it is there already."""
        row = self.player(seat).setdefault(habitat, [])
        at = next((at for at, entry in enumerate(row) if _name(entry) == bird.name), len(row))
        if at < len(row):
            self.stand_ins = [name for name in self.stand_ins if name != bird.name]
        entry = self.pick_up(bird)
        row.insert(at, entry if isinstance(entry, dict) else {"bird": entry})
        placed: dict[str, Any] = row[at]
        return placed

    def set_tokens(self, seat: int | None, spaces: Sequence[str]) -> None:
        """Put the seat's token on each space, in the place of any other. With no seat, clear the spaces."""
        for player in self.data["players"].values():
            player["tokens"] = [token for token in player.get("tokens", ()) if token not in spaces]
        if seat is not None:
            self.player(seat)["tokens"] += spaces

    def set_goal_points(self, seat: int, round_: int, n: int) -> None:
        """The counts behind the old points no longer hold."""
        player = self.player(seat)
        given = player.get("goal_points", [])
        points = list(self.state().seats[seat].goal_points) if isinstance(given, int) else given
        player["goal_points"] = [*points, *[0] * ROUNDS][:ROUNDS]
        player["goal_points"][round_ - 1] = n
        for each in self.data["players"].values():
            each["goal_counts"] = [
                None if at == round_ else old for at, old in enumerate(each.get("goal_counts", ()), 1)
            ]

    def rename(self, seat: int, name: str) -> None:
        old = self.names[seat]
        self.data["players"] = {name if key == old else key: it for key, it in self.data["players"].items()}
        self.data |= {key: name for key in ("turn", "first") if self.data.get(key) == old}

    def change_sets(self, sets: Collection[str]) -> None:
        """The dice that lie here become those of the new sets."""
        chosen = tuple(each for each in CARD_SETS if each in sets)
        self.data["sets"] = list(chosen)
        components = self.content.components.for_sets(chosen, self.data.get("mode") == "flock")
        for table, key in product(self.tables(), ("feeder", "rolls")):
            if table.get(key):
                table[key] = [face_in_play(components, face) for face in table[key]]
        for player in self.data["players"].values():
            if not (components.nectar_points or any(player.get("nectar", {}).values())):
                player.pop("nectar", None)

    def change_mode(self, settings: Settings, seats: int) -> None:
        """Change the mode and the number of seats, and drop what the new mode has no use for."""
        data, mode = self.data, mode_for(settings)
        was, was_named = self.state().mode, self.names
        people = list(data["players"].items())[: -1 if was.settings.mode == "solo" else None]
        people += [(name, {}) for name in default_names() if name not in dict(people)]
        solo = settings.mode == "solo"
        data["players"] = dict(people[: seats - solo])
        if solo:
            data["players"].setdefault(AUTOMA_NAME, {})
        data |= {"mode": settings.mode, "solo_goals": settings.solo_goals if solo else None}
        self.change_sets([*self.sets, *mode.needs_sets])
        gone = [key for key in ("turn", "first") if data.get(key) not in data["players"]]
        for key in (*gone, "second_table", *["goals"] * (mode.has_map != was.has_map)):
            data.pop(key, None)
        for player in data["players"].values():
            for key in ("owed", "owed_cards", "owed_food", *("tokens", "reset") * (not mode.has_map)):
                player.pop(key, None)
        self.seat = min(self.seat, seats - 1)
        kept = [name for name, _ in people[: seats - solo]]
        self.given = {
            (seat, key): n
            for (seat, key), n in self.given.items()
            if seat < len(kept) and kept[seat] in was_named
        }
        self.goals = self.goals if "goals" in data else frozenset()


def default_names() -> list[str]:
    return [tr(f"saves.start.name.{n}") for n in range(1, _NAMED_SEATS + 1)] + [tr("check.seventh_player")]


@lru_cache(maxsize=2)
def _shuffled_birds(content: Content) -> list[Bird]:
    return Chance(0).shuffled("tray", list(content.birds.values()))


def _name(entry: Any) -> str:
    return str(entry["bird"] if isinstance(entry, dict) else entry)


def _without_empty(value: Any) -> Any:
    """As a person would write it. A missing `turns` or `nectar` isn't always 0, so those stay."""
    if isinstance(value, list):
        return [_without_empty(item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {
        key: tidied
        for key, item in value.items()
        if (tidied := _without_empty(item)) or key == "turns" or (key == "nectar" and isinstance(item, dict))
    }
    return kept["bird"] if kept.keys() == {"bird"} else kept
