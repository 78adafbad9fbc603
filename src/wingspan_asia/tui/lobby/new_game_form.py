"""What has been filled in on the new-game form, which of its lines apply, and what is wrong with it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final

from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import DIFFICULTIES, MODE_NAMES, SCORINGS, Settings
from wingspan_asia.content.terms import CARD_SETS, CardSet
from wingspan_asia.engine import mode_for
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import has_text, tr
from wingspan_asia.play.game_record import HANDS, GameRecord
from wingspan_asia.play.new_game import check_table, settings_for, start_game
from wingspan_asia.position.names import AUTOMA_NAME, why_not_name
from wingspan_asia.saves.preferences import Preferences
from wingspan_asia.tui.common.controls import Choice, Field

PERSON: Final = "person"
PLAYERS: Final = (PERSON, "easy", "normal", "hard")
SETS: Final[dict[str, tuple[CardSet, ...]]] = {**{each: (each,) for each in CARD_SETS}, "both": CARD_SETS}
MOST_SEATS: Final = max(mode_for(Settings(mode=name)).seat_counts[-1] for name in MODE_NAMES)


@dataclass(slots=True)
class SeatFields:
    """A person's name stays behind a bot's, for when they take the seat back."""

    person: Field
    bot: Field
    player: str = PERSON


def _default_name(seat: int) -> str:
    key = f"saves.start.name.{seat + 1}"
    return tr(key) if has_text(key) else tr("lobby.new.seat", seat=seat + 1)


class NewGameForm:
    def __init__(self, content: Content, preferences: Preferences) -> None:
        self.content = content
        self._remembered = dict(enumerate(preferences.names))
        self._seats = [
            SeatFields(
                Field(self._remembered.get(seat) or _default_name(seat), selected=True), Field(selected=True)
            )
            for seat in range(MOST_SEATS)
        ]
        default = Settings()
        # Answers outlive a change of mode. Those that don't apply to it are passed over.
        self._answers: dict[str, Any] = {
            "mode": default.mode,
            "sets": default.sets[0],
            "goals": default.solo_goals,
            "scoring": default.scoring,
            "difficulty": default.difficulty,
            "automubon": "without",
            "hands": preferences.hands,
        }

    @property
    def solo(self) -> bool:
        return bool(self._answers["mode"] == "solo")

    def _questions(self) -> dict[str, list[Any]]:
        """The questions about the way to play that apply, each with its possible answers."""
        mode = mode_for(Settings(mode=self._answers["mode"]))
        standard_goals = self.solo and self._answers["goals"] == "standard"
        asked: dict[str, Iterable[Any]] = {
            "mode": MODE_NAMES,
            "seats": mode.seat_counts if len(mode.seat_counts) > 1 else (),
            "sets": (name for name, sets in SETS.items() if set(mode.needs_sets) <= set(sets)),
            "difficulty": DIFFICULTIES if self.solo else (),
            "goals": ("map", "standard") if self.solo else (),
            "scoring": SCORINGS if standard_goals or self._answers["mode"] == "standard" else (),
            "automubon": ("without", "with") if standard_goals else (),
        }
        return {name: values for name, answers in asked.items() if (values := list(answers))}

    def _applying(self) -> dict[str, Any]:
        return {
            name: answer if (answer := self._answers.get(name)) in values else values[0]
            for name, values in self._questions().items()
        }

    def _choice(self, name: str, values: Iterable[Any], value: Any) -> Choice:
        if name == "seats":
            options, about = {n: str(n) for n in values}, tr(f"lobby.new.seats.{self._answers['mode']}")
        else:
            options = {each: tr(f"lobby.new.{name}.{each}.name") for each in values}
            about = tr(f"lobby.new.{name}.{value}.about")
        choose = partial(self._answers.__setitem__, name)
        return Choice(tr(f"lobby.new.{name}.label"), options, value, choose, about)

    def ways_to_play(self) -> list[Choice]:
        answers = self._applying()
        return [self._choice(name, values, answers[name]) for name, values in self._questions().items()]

    def hands(self) -> Choice | None:
        """Hands are hidden from other people only."""
        people = self.seats - len(self.bots)
        return self._choice("hands", HANDS, self._answers["hands"]) if people > 1 else None

    @property
    def seats(self) -> int:
        """Without the Automa's."""
        return (
            1
            if self.solo
            else int(
                self._applying().get("seats", mode_for(Settings(mode=self._answers["mode"])).seat_counts[0])
            )
        )

    @property
    def bots(self) -> dict[int, str]:
        seats = [] if self.solo else self._seats[: self.seats]
        return {seat: fields.player for seat, fields in enumerate(seats) if fields.player != PERSON}

    def name_field(self, seat: int) -> Field:
        return self._seats[seat].bot if seat in self.bots else self._seats[seat].person

    @property
    def names(self) -> list[str]:
        return [self.name_field(seat).value.strip() for seat in range(self.seats)]

    def player(self, seat: int) -> Choice:
        fields = self._seats[seat]

        def choose(player: str) -> None:
            fields.player = player
            if not fields.bot.value:
                name = tr("saves.start.bot_name")
                taken = any(other.bot.value == name for other in self._seats)
                fields.bot.value = f"{name} {seat + 1}" if taken else name

        options = {each: tr(f"lobby.new.player.{each}.name") for each in PLAYERS}
        about = tr(f"lobby.new.player.{fields.player}.about")
        return Choice(tr("lobby.new.seat", seat=seat + 1), options, fields.player, choose, about)

    @property
    def settings(self) -> Settings:
        answers = self._applying()
        automubon = answers.get("automubon") == "with"
        sets = SETS[answers["sets"]]
        return settings_for(
            answers["mode"], sets, answers.get("scoring"), answers.get("difficulty"), automubon
        )

    def name_faults(self) -> dict[int, str]:
        """By seat."""
        names, others = self.names, [AUTOMA_NAME] * self.solo
        return {
            seat: str(error) if name else tr("lobby.new.no_name")
            for seat, name in enumerate(names)
            if (error := why_not_name(self.content, name, [*others, *names[:seat]]))
        }

    def table_fault(self) -> str | None:
        try:
            check_table(self.content, self.settings, self.seats + self.solo)
        except WingspanError as error:
            return str(error)
        return None

    def start(self) -> GameRecord:
        game = start_game(self.content, self.settings, self.names)
        game.bots = self.bots
        game.hands = self._answers["hands"] if self.hands() else "open"
        return game

    def remembered(self, preferences: Preferences) -> Preferences:
        """A name that was left at its default stays empty, so that it follows the language."""
        names = dict(self._remembered)
        for seat, name in enumerate(self.names):
            if seat not in self.bots:
                names[seat] = "" if name == _default_name(seat) else name
        kept = tuple(names.get(seat, "") for seat in range(max(names, default=-1) + 1))
        return replace(preferences, names=kept, hands=self._answers["hands"])
