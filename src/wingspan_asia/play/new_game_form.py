"""What has been filled in for a new game, which questions apply, and what is wrong with the answers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import DIFFICULTIES, MODE_NAMES, SCORINGS, Settings
from wingspan_asia.content.terms import CARD_SETS, CORE_SETS, CardSet
from wingspan_asia.engine import mode_for
from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.language import has_text, tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.new_game import check_table, settings_for, start_game
from wingspan_asia.position.names import AUTOMA_NAME, MOST_NAME_CELLS, why_not_name
from wingspan_asia.text.names import fit
from wingspan_asia.text.player_colors import PLAYER_COLORS, color_named, colors_for

PERSON: Final = "person"
PLAYERS: Final = (PERSON, "easy", "normal", "hard")
RANDOM: Final = "random"
MOST_SEATS: Final = max(mode_for(Settings(mode=name)).seat_counts[-1] for name in MODE_NAMES)

# Every answer that a question can have. Seats are counted from 1.
ANSWERS: Final[dict[str, tuple[str, ...]]] = {
    "mode": MODE_NAMES,
    "seats": tuple(str(n) for n in range(2, MOST_SEATS + 1)),
    "sets": CARD_SETS,  # several can be ticked, so they are kept in `sets`
    "difficulty": DIFFICULTIES,
    "goals": ("map", "standard"),
    "scoring": SCORINGS,
    "automubon": ("without", "with", "raoutoma"),
    "first": (RANDOM, *(str(n) for n in range(1, MOST_SEATS + 1))),
    "hands": ("hidden", "open"),
}


@dataclass(slots=True)
class _Seat:
    name: str  # a person's name stays behind a bot's, for when they take the seat back
    bot_name: str = ""
    player: str = PERSON
    color: str = ""
    color_chosen_as: str = ""  # the name at the time


def _default_name(seat: int) -> str:
    key = f"saves.start.name.{seat + 1}"
    return tr(key) if has_text(key) else tr("lobby.new.seat", seat=seat + 1)


class NewGameForm:
    def __init__(
        self,
        content: Content,
        names: Sequence[str] = (),
        colors: Sequence[str] = (),
        choices: Mapping[str, str] | None = None,
    ) -> None:
        """The last three are what the `kept_…` methods gave after the last game. Nonsense is passed over."""
        self.content = content
        self._kept_names = dict(enumerate(names))
        self._seats = [_Seat(self._kept_names.get(n) or _default_name(n)) for n in range(MOST_SEATS)]
        # Answers outlive a change of mode. Those that don't apply to it are passed over.
        self._answers: dict[str, str] = {"difficulty": Settings().difficulty}
        choices = choices or {}
        self._answers |= {name: choices[name] for name in ANSWERS if choices.get(name) in ANSWERS[name]}
        # Release 1.0.0 stored Asia with the base game as "both".
        kept_sets = choices.get("sets", "").replace("both", ",".join(CORE_SETS)).split(",")
        self._ticked = {each for each in CARD_SETS if each in kept_sets}
        if self._ticked.isdisjoint(CORE_SETS):
            self._ticked |= set(Settings().sets)
        for seat, color in zip(range(MOST_SEATS), colors, strict=False):
            self.set_color(seat, color if color in PLAYER_COLORS else "")
        for seat in range(MOST_SEATS):
            if (player := choices.get(f"player_{seat + 1}")) in PLAYERS:
                self.set_player(seat, player)

    def choose(self, question: str, answer: str) -> None:
        self._answers[question] = answer

    def tick(self, card_set: str, on: bool) -> None:
        if card_set not in self._needed_sets:
            self._ticked = {each for each in CARD_SETS if (on if each == card_set else each in self._ticked)}

    @property
    def _needed_sets(self) -> tuple[CardSet, ...]:
        return mode_for(Settings(mode=self._answer("mode"))).needs_sets

    @property
    def sets(self) -> tuple[CardSet, ...]:
        return tuple(each for each in CARD_SETS if each in (*self._ticked, *self._needed_sets))

    def _answer(self, question: str, among: Sequence[str] = ()) -> Any:
        among = among or ANSWERS[question]
        return answer if (answer := self._answers.get(question)) in among else among[0]

    def questions(self) -> dict[str, list[str]]:
        """Those that apply, each with its possible answers."""
        mode = mode_for(Settings(mode=self._answer("mode")))
        extra_cards = [card for card in ANSWERS["automubon"] if card != "raoutoma" or "oceania" in self.sets]
        standard_goals = self.solo and self._answer("goals") == "standard"
        asked: dict[str, Iterable[str]] = {
            "mode": MODE_NAMES,
            "seats": map(str, mode.seat_counts) if len(mode.seat_counts) > 1 else (),
            "sets": CARD_SETS,
            "difficulty": DIFFICULTIES if self.solo else (),
            "goals": ANSWERS["goals"] if self.solo else (),
            "scoring": SCORINGS if standard_goals or self._answer("mode") == "standard" else (),
            "automubon": extra_cards if standard_goals else (),
            "first": () if self.solo else ANSWERS["first"][: self.seats + 1],
            "hands": ANSWERS["hands"] if self.seats - len(self.bots) > 1 else (),
        }
        return {name: values for name, answers in asked.items() if (values := list(answers))}

    def answers(self) -> dict[str, Any]:
        """To the questions that apply."""
        return {name: self._answer(name, values) for name, values in self.questions().items()} | {
            "sets": self.sets
        }

    @property
    def solo(self) -> bool:
        return bool(self._answer("mode") == "solo")

    @property
    def seats(self) -> int:
        """Without the Automa's."""
        counts = mode_for(Settings(mode=self._answer("mode"))).seat_counts
        return 1 if self.solo else int(self._answer("seats", [str(n) for n in counts]))

    @property
    def bots(self) -> dict[int, str]:
        seats = [] if self.solo else self._seats[: self.seats]
        return {n: seat.player for n, seat in enumerate(seats) if seat.player != PERSON}

    def set_player(self, seat: int, player: str) -> None:
        self._seats[seat].player = player
        if player != PERSON and not self._seats[seat].bot_name:
            name = tr("saves.start.bot_name")
            taken = any(other.bot_name == name for other in self._seats)
            self._seats[seat].bot_name = f"{name} {seat + 1}" if taken else name

    def typed_name(self, seat: int) -> str:
        return self._seats[seat].bot_name if seat in self.bots else self._seats[seat].name

    def set_name(self, seat: int, name: str) -> None:
        if seat in self.bots:
            self._seats[seat].bot_name = name
        else:
            self._seats[seat].name = name

    @property
    def names(self) -> list[str]:
        return [self.typed_name(seat).strip() for seat in range(self.seats)]

    def set_color(self, seat: int, color: str) -> None:
        self._seats[seat].color, self._seats[seat].color_chosen_as = color, self._seats[seat].name

    def kept_colors(self) -> tuple[str, ...]:
        """The chosen ones. Taking a colour for a name undoes an earlier choice."""
        return tuple(
            "" if color_named(seat.name) and seat.name != seat.color_chosen_as else seat.color
            for seat in self._seats
        )

    @property
    def colors(self) -> tuple[str, ...]:
        return colors_for(self.names, self.kept_colors())

    def free_colors(self, seat: int) -> list[str]:
        """All but those that other players chose."""
        chosen = self.kept_colors()[: self.seats]
        return [color for color in PLAYER_COLORS if color not in chosen or color == self.colors[seat]]

    @property
    def settings(self) -> Settings:
        answers = self.answers()
        automubon, raoutoma = (answers.get("automubon") == card for card in ("with", "raoutoma"))
        return settings_for(
            answers["mode"], self.sets, answers.get("scoring"), answers.get("difficulty"), automubon, raoutoma
        )

    def label(self, question: str, answer: str) -> str:
        if question == "first" and answer != RANDOM:
            name = fit(printable(self.names[int(answer) - 1]), MOST_NAME_CELLS)
            return name or tr("lobby.new.seat", seat=answer)
        return answer if question == "seats" else tr(f"lobby.new.{question}.{answer}.name")

    def explanation(self, field: str | None, seat: int | None) -> str:
        """Of a question's answer, a set, or a seat's colour or player. Without a field, of its name."""
        answers = self.answers()
        if field in ("color", "first"):
            return tr(f"lobby.new.{field}.about")
        if field == "seats":
            return tr(f"lobby.new.seats.{answers['mode']}") if field in answers else ""
        if field in CARD_SETS:
            return tr(
                "lobby.new.sets.needed" if field in self._needed_sets else f"lobby.new.sets.{field}.about"
            )
        if field in answers:
            return tr(f"lobby.new.{field}.{answers[field]}.about")
        if seat is not None and field == "player":
            return tr(f"lobby.new.player.{self.bots.get(seat, PERSON)}.about")
        return tr("lobby.new.remembered" if seat is None else "lobby.new.type_a_name")

    def name_faults(self) -> dict[int, str]:
        """By seat."""
        names, others = self.names, [AUTOMA_NAME] * self.solo
        content = self.content if self.table_fault() else self.content.for_sets(self.sets)
        return {
            seat: str(error) if name else tr("lobby.new.no_name")
            for seat, name in enumerate(names)
            if (error := why_not_name(content, name, [*others, *names[:seat]]))
        }

    def table_fault(self) -> str | None:
        if not self.sets:
            return tr("lobby.new.sets.none")
        try:
            check_table(self.content, self.settings, self.seats + self.solo)
        except WingspanError as error:
            return str(error)
        return None

    def start(self) -> GameRecord:
        answers = self.answers()
        first = None if answers.get("first", RANDOM) == RANDOM else int(answers["first"]) - 1
        game = start_game(self.content, self.settings, self.names, first=first)
        game.bots, game.hands, game.colors = self.bots, answers.get("hands", "open"), self.colors
        return game

    def kept_names(self) -> tuple[str, ...]:
        """A name that was left at its default stays empty, so that it follows the language."""
        names = dict(self._kept_names)
        for seat, name in enumerate(self.names):
            if seat not in self.bots:
                names[seat] = "" if name == _default_name(seat) else name
        return tuple(names.get(seat, "") for seat in range(max(names, default=-1) + 1))

    def kept_choices(self) -> dict[str, str]:
        bots = {f"player_{n}": seat.player for n, seat in enumerate(self._seats, 1) if seat.player != PERSON}
        return self._answers | bots | {"sets": ",".join(each for each in CARD_SETS if each in self._ticked)}
