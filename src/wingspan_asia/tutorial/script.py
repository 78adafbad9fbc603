"""Reading the script. Each guide is played through once, so a step that can't be taken is an error here."""

from typing import Final

from wingspan_asia.content.files import TUTORIAL
from wingspan_asia.content.names import Names
from wingspan_asia.content.reader import only_document
from wingspan_asia.content.records import Content
from wingspan_asia.engine import flow
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import DATA_DIR, ENGLISH, has_text, languages
from wingspan_asia.saves.game import Game
from wingspan_asia.scenario.fields import Field, FieldError, Record
from wingspan_asia.scenario.reading import POSITION_KEYS, PositionReader
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.questions import prompt
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.tutorial.guides import PANES, Guide, Script, Step, Words

QUICK_START: Final = "quick_start"
MOST_LESSONS, MOST_STEPS, MOST_MOVES, MOST_LETTERS = 30, 300, 20, 400

_GUIDE_KEYS: Final = ("title", "about", "position", "steps")
_STEP_KEYS: Final = ("id", "move", "pane", "player", "card", "say", "why")


def load_script(content: Content) -> Script:
    """The user's own script, or else the built-in one. Raises a `FileError` if it doesn't fit the content."""
    if (text := content.replaced.get(TUTORIAL)) is None:
        text = (DATA_DIR / TUTORIAL).read_text(encoding="utf-8")
    document = only_document(text, TUTORIAL)
    try:
        keys = Field(document.value).record((QUICK_START, "lessons"))
        quick_start = _GuideReader(content, QUICK_START, keys[QUICK_START].record(_GUIDE_KEYS)).guide()
        lessons = []
        for field in keys["lessons"].items(most=MOST_LESSONS):
            lesson = field.record(("id", *_GUIDE_KEYS))
            lessons.append(_GuideReader(content, _id(lesson), lesson).guide())
    except FieldError as error:
        raise document.error(error.trail, error) from None
    return Script(quick_start, tuple(lessons))


def _id(keys: Record) -> str:
    return str(keys["id"].text()).strip().lower() if keys["id"].given else ""


def _words(field: Field, key: str, otherwise: str | None = None) -> Words:
    """The script's own words, or else the catalogue's under `key`."""
    texts = field.record(tuple(languages())) if isinstance(field.value, dict) else {ENGLISH: field}
    own = {code: str(text.text()) for code, text in texts.items() if text.given}
    if any(len(text) > MOST_LETTERS for text in own.values()):
        field.fault("tutorial.error.too_long", most=MOST_LETTERS)
    if own or has_text(key):
        return Words(key, own)
    if otherwise is None:
        field.fault("tutorial.error.no_words")
    return Words(otherwise or key, own)


class _GuideReader:
    def __init__(self, content: Content, id_: str, keys: Record) -> None:
        self._id, self._keys, self._key = id_, keys, f"tutorial.{id_}"
        if not keys["position"].given:
            keys["position"].mismatch("errors.wanted.mapping")
        self._position_keys = keys["position"].record(POSITION_KEYS)
        self._position = PositionReader(content, self._position_keys)
        state = self._position.finish()
        if state.mode.settings.mode != "duet" or state.phase in ("setup", "over"):
            keys["position"].fault("tutorial.error.not_a_duet")
        self._game = Game.from_state(state)
        self._names = tuple(seat.name for seat in state.seats)
        self._line: list[Move] = []

    def guide(self) -> Guide:
        keys = self._keys
        title = _words(keys["title"], f"{self._key}.title")
        about = _words(keys["about"], f"{self._key}.about", "tutorial.menu.own")
        self._run_on(keys["position"])
        if not (fields := keys["steps"].items(most=MOST_STEPS)):
            keys["steps"].fault("errors.bound.too_few", n=1)
        steps = [step for number, field in enumerate(fields, 1) for step in self._steps(number, field)]
        position = {key: field.value for key, field in self._position_keys.items()}
        return Guide(self._id, title, about, position, self._names, tuple(steps), tuple(self._line))

    def _steps(self, number: int, field: Field) -> list[Step]:
        keys, position = field.record(_STEP_KEYS), self._position
        key = f"{self._key}.steps.{_id(keys)}"
        step = Step(
            _id(keys),
            number,
            len(self._line),
            _words(keys["say"], f"{key}.say"),
            _words(keys["why"], f"{key}.why", "tutorial.nudge.why"),
            None,
            keys["pane"].find(Names.of(PANES)) if keys["pane"].given else None,
            keys["player"].find(position.players, "scenario.unknown.player")
            if keys["player"].given
            else None,
            position.box.bird(keys["card"]) if keys["card"].given else None,
        )
        if keys["move"].given and step.seat is not None:
            keys["player"].fault("tutorial.error.player_with_move")
        moves = keys["move"].items(most=MOST_MOVES)
        return [step._replace(at=len(self._line), move=self._make(move)) for move in moves] or [step]

    def _make(self, field: Field) -> Move:
        state, typed = self._game.state, str(field.text())
        try:
            move = parse_move(state.content, self._names, typed)
        except WingspanError as error:
            raise FieldError(field.trail, error) from None
        if reason := flow.why_not(state, move):
            asked = flow.question(state)
            question = prompt(state, asked) if asked else "–"
            field.fault(
                "tutorial.error.refused", move=str(move), reason=reason_text(reason), question=question
            )
        self._play(move)
        self._run_on(field)
        return move

    def _play(self, move: Move) -> None:
        self._game.play(move)
        self._line.append(move)

    def _run_on(self, field: Field) -> None:
        while move := flow.obvious(self._game.state):
            self._play(move)
        if self._position.unfixed.touched(self._game.state):
            field.fault("tutorial.error.luck")
