"""Reading the script. Each guide is played through once, so a step that can't be taken is an error here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Final

from wingspan_asia import engine
from wingspan_asia.content.document import Document
from wingspan_asia.content.files import TUTORIAL
from wingspan_asia.content.reader import only_document
from wingspan_asia.content.records import Bird, Content, Space
from wingspan_asia.engine.moves import (
    DiscardEgg,
    KeepCard,
    KeepFood,
    Move,
    PayFood,
    PlaceOnReset,
    PlaceToken,
    Play,
)
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import DATA_DIR, has_text
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.position.data_path import DataPath, LocatedError
from wingspan_asia.position.reading import PositionReader, path_for_sets
from wingspan_asia.position.schema import PositionModel
from wingspan_asia.text.parse import parse_move_in
from wingspan_asia.text.questions import prompt
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.tutorial.guides import Guide, GuideStep, GuideText, Lesson, Script
from wingspan_asia.tutorial.schema import (
    STEPS,
    GuideModel,
    GuideStepModel,
    LessonModel,
    ScriptModel,
    Translations,
)

QUICK_START: Final = "quick_start"


def load_script(content: Content) -> Script:
    """The user's own script, or else the built-in one. Raises a `FileError` if it doesn't fit the content."""
    if (text := content.replaced.get(TUTORIAL)) is None:
        text = (DATA_DIR / TUTORIAL).read_text(encoding="utf-8")
    document = only_document(text, TUTORIAL)
    place = DataPath(content)

    def guide(id_: str, at: DataPath, given: GuideModel) -> Guide:
        with _located_in(document):
            return _GuideReader(id_, at, given).guide()

    def lesson(at: DataPath, given: LessonModel) -> Lesson:
        return Lesson(given.id, *_heading(given.id, at, given), cache(lambda: guide(given.id, at, given)))

    with _located_in(document):
        given = place.read(ScriptModel, document.value)
        quick_start = guide(QUICK_START, place / QUICK_START, given.quick_start)
        lessons = tuple(lesson(place / "lessons" / at, each) for at, each in enumerate(given.lessons))
    if TUTORIAL in content.replaced:  # its author wants to hear of a mistake now
        for each in lessons:
            each.guide()
    return Script(quick_start, lessons)


@contextmanager
def _located_in(document: Document) -> Iterator[None]:
    try:
        yield
    except LocatedError as error:
        raise document.error(error.location, error) from None


def _heading(id_: str, place: DataPath, given: GuideModel) -> tuple[GuideText, GuideText]:
    title = _text(place / "title", given.title, f"tutorial.{id_}.title")
    return title, _text(place / "about", given.about, f"tutorial.{id_}.about", "tutorial.menu.own")


def _text(place: DataPath, given: Translations | None, key: str, otherwise: str | None = None) -> GuideText:
    """The script's own words, or else the catalogue's under `key`."""
    own = {code: text for code, text in (given or {}).items() if text is not None}
    if own or has_text(key):
        return GuideText(key, own)
    if otherwise is None:
        place.fault("tutorial.error.no_words")
    return GuideText(otherwise or key, own)


class _GuideReader:
    def __init__(self, id_: str, place: DataPath, given: GuideModel) -> None:
        at = path_for_sets(place / "position", given.position)
        self._id, self._given, self._key = id_, given, f"tutorial.{id_}"
        self._place = replace(place, content=at.content)
        self._position = PositionReader(at, at.read(PositionModel, given.position))
        state = self._position.finish()
        if state.mode.settings.mode != "duet" or state.over:
            at.fault("tutorial.error.not_a_duet")
        self._game = GameRecord.from_state(state)
        self._names = tuple(seat.name for seat in state.seats)
        self._moves: list[Move] = []
        self._other_answers: list[tuple[DataPath, Move, int]] = []  # each with the move's index

    def guide(self) -> Guide:
        place, given = self._place, self._given
        title, about = _heading(self._id, place, given)
        self._play_automatic_moves(place / "position")
        steps = [
            step
            for at, each in enumerate((place / "steps").read_value(STEPS, given.steps))
            for step in self._steps(at + 1, place / "steps" / at, each)
        ]
        position = {PositionModel.key_names().find(key): value for key, value in given.position.items()}
        guide = Guide(self._id, title, about, position, self._names, tuple(steps), tuple(self._moves))
        for answer_place, move, at in self._other_answers:
            after, _ = engine.apply(self._game.state_before(at), move)
            if not guide.goes_on_from(after, at + 1, lambda same: same):
                answer_place.fault("tutorial.error.other_way", move=str(move))
        return guide

    def _steps(self, number: int, place: DataPath, given: GuideStepModel) -> list[GuideStep]:
        key = f"{self._key}.steps.{given.id}"
        birds = (self._position.cards.mention(place / "find_birds", bird) for bird in given.find_birds)
        spaces = (self._game.state.content.spaces[id] for id in given.find_spaces)
        find: tuple[Bird | Space, ...] = (*(bird for bird in birds if bird), *spaces)
        is_task = given.task or bool(find)
        step = GuideStep(
            given.id,
            number,
            len(self._moves),
            _text(place / "say", given.say, f"{key}.say"),
            _text(place / "why", given.why, f"{key}.why", f"tutorial.nudge.{'again' if is_task else 'why'}"),
            None,
            given.pane,
            self._position.seat(place / "player", given.player),
            given.card and self._position.cards.mention(place / "card", given.card),
            frozenset(given.teaches),
            is_task,
            find=find,
        )
        if given.move is not None and step.seat is not None:
            (place / "player").fault("tutorial.error.player_with_move")
        if find and given.move:
            (place / "move").fault("tutorial.error.find_with_move")
        if (given.also and len(given.move or ()) != 1) or (given.task and not (given.move or find)):
            (place / ("also" if given.also else "task")).fault("tutorial.error.needs_move")
        for at, typed in enumerate(given.also):
            move = self._legal_move(place / "also" / at, typed)
            self._other_answers.append((place / "also" / at, move, step.at))
            step = step._replace(also=(*step.also, move))
        if given.move and self._is_keeping_five():
            return [self._opening_choice(step, place / "move", given.move)]
        first, *later = [
            step._replace(at=len(self._moves), move=self._read_move(place / "move" / at, typed))
            for at, typed in enumerate(given.move or ())
        ] or [step]
        if given.by_space:
            rest = tuple(each.move for each in later if each.move)
            is_one_bird = all(
                isinstance(move, DiscardEgg | PayFood | PlaceToken | PlaceOnReset) for move in rest
            )
            if not (isinstance(first.move, Play) and rest and is_one_bird):
                (place / "by_space").fault("tutorial.error.by_space")
            first = first._replace(rest_of_play=rest)
        return [first, *(each._replace(teaches=frozenset()) for each in later)]

    def _is_keeping_five(self) -> bool:
        asked = engine.question(self._game.state)
        return asked is not None and asked.topic == "keep_five"

    def _opening_choice(self, step: GuideStep, place: DataPath, typed: Sequence[str]) -> GuideStep:
        """The table takes the five together, so they are one step."""
        moves = [self._read_move(place / at, each) for at, each in enumerate(typed)]
        if self._is_keeping_five() or not all(isinstance(move, KeepCard | KeepFood) for move in moves):
            place.fault("tutorial.error.keep_five")
        return step._replace(move=moves[0], rest_of_five=tuple(moves[1:]), is_task=True)

    def _read_move(self, place: DataPath, typed: str) -> Move:
        move = self._legal_move(place, typed)
        self._play(move)
        self._play_automatic_moves(place)
        return move

    def _legal_move(self, place: DataPath, typed: str) -> Move:
        state = self._game.state
        try:
            move = parse_move_in(state, typed)
        except WingspanError as error:
            raise LocatedError(place.location, error) from None
        if reason := engine.why_not(state, move):
            asked = engine.question(state)
            question = prompt(state, asked) if asked else "–"
            place.fault(
                "tutorial.error.refused", move=str(move), reason=reason_text(reason), question=question
            )
        return move

    def _play(self, move: Move) -> None:
        self._game.play(move)
        self._moves.append(move)

    def _play_automatic_moves(self, place: DataPath) -> None:
        while move := engine.obvious(self._game.state):
            self._play(move)
        if self._position.random_fill.was_used(self._game.state):
            place.fault("tutorial.error.luck")
