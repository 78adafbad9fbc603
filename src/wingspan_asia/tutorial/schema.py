"""The keys of the tutorial's script, as pydantic models."""

from collections.abc import Sequence
from typing import Annotated, Any, Final

from pydantic import AfterValidator, BeforeValidator, TypeAdapter

from wingspan_asia.content.bounds import Length
from wingspan_asia.content.names import Names
from wingspan_asia.content.validation import (
    UNIQUE_KEYS,
    InvalidValueError,
    YamlModel,
    any_spelling_of,
    find_name,
    length_check,
)
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import ENGLISH, languages
from wingspan_asia.play.features import FEATURES, Feature
from wingspan_asia.position.values import Boolean, ListOf, NamedBird, NamedSpace, Text
from wingspan_asia.tutorial.guides import PANES

MOST_LESSONS: Final = 30
MOST_STEPS: Final = 300
MOST_MOVES: Final = 20
MOST_LETTERS: Final = 400


def _language_code(typed: str) -> str:
    return str(find_name(Names.of(languages()), typed, "errors.unknown.key"))


def _short_enough(text: str) -> str:
    if len(text) > MOST_LETTERS:
        raise InvalidValueError(WingspanError("tutorial.error.too_long", most=MOST_LETTERS))
    return text


def _text_as_english(typed: Any) -> Any:
    return typed if isinstance(typed, dict) else {ENGLISH: typed}


_Id = Annotated[Text, AfterValidator(lambda text: text.strip().lower())]
_Language = Annotated[Text, AfterValidator(_language_code)]
_ShortText = Annotated[Text, AfterValidator(_short_enough)]
_Moves = Annotated[ListOf[Text], length_check(Length(0, MOST_MOVES, "moves"))]
Translations = Annotated[dict[_Language, _ShortText | None], UNIQUE_KEYS, BeforeValidator(_text_as_english)]


class GuideStepModel(YamlModel):
    id: _Id = ""
    move: _Moves | None = None
    also: _Moves = ()
    task: Boolean = False
    by_space: Boolean = False
    find_birds: ListOf[NamedBird] = ()
    find_spaces: ListOf[NamedSpace] = ()
    teaches: ListOf[Annotated[Feature, any_spelling_of(FEATURES)]] = ()
    pane: Annotated[str, any_spelling_of(PANES)] | None = None
    player: Text | None = None
    card: NamedBird | None = None
    say: Translations | None = None
    why: Translations | None = None


class GuideModel(YamlModel):
    title: Translations | None = None
    about: Translations | None = None
    position: Any  # kept as it is written, because each new game reads it again
    steps: Any  # see `STEPS`


# Read apart from their guide, since its position's sets decide which cards they can name.
STEPS: Final[TypeAdapter[Sequence[GuideStepModel]]] = TypeAdapter(
    Annotated[ListOf[GuideStepModel], length_check(Length(1, MOST_STEPS, "steps"))]
)


class LessonModel(GuideModel):
    id: _Id = ""


class ScriptModel(YamlModel):
    quick_start: GuideModel
    lessons: Annotated[ListOf[LessonModel], length_check(Length(0, MOST_LESSONS, "lessons"))] = ()
