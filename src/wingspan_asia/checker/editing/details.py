"""What follows a bird's name in an entry: where it lies, and what lies on it. Every word has to count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final

from wingspan_asia.checker.editing.vocabulary import habitat_words, is_number, keywords
from wingspan_asia.checker.typed_moves import face_words
from wingspan_asia.checker.word_matching import WordCosts, cost
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Cache, Cover, Hunt, PayCards, Sideways, Tuck, walk
from wingspan_asia.content.terms import HABITATS, Food
from wingspan_asia.engine import play_option
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import food_count, food_name

PILES: Final = ("hand", "tray", "deck", "discard")
_IN_ORDER: Final = ("eggs", "cached", "tucked")  # what bare numbers stand for
_SWITCHES: Final = {"spent": "unspent", "sideways": "upright"}  # a key of a bird's entry, and its opposite
_MARKS: Final = ("full", *_SWITCHES, *_SWITCHES.values())


@dataclass(slots=True)
class Details:
    place: str | None = None  # a habitat or a pile
    slot: int | None = None  # of the tray, from 0
    counts: dict[str, int] = field(default_factory=dict)  # by "eggs", "tucked", "cached" or a food
    marks: set[str] = field(default_factory=set)  # "full", or those in `_SWITCHES`
    is_vague: bool = False  # two bare numbers, of which the second may be cached food or tucked cards

    @property
    def is_for_the_mat(self) -> bool:
        return bool(self.counts or self.marks)

    def readings(self, bird: Bird) -> list["Details"]:
        """What they may mean for this bird, the likeliest by its power first."""
        steps, found = list(walk(bird.power.do if bird.power else ())), [self]
        if self.is_vague:
            tucked = replace(self, counts={"eggs": self.counts["eggs"], "tucked": self.counts["cached"]})
            tucks = bird.flocking or any(isinstance(step, Tuck | Hunt | Cover | PayCards) for step in steps)
            found.insert(0 if tucks and not any(isinstance(step, Cache) for step in steps) else 1, tucked)
        if isinstance(play_option(bird), Sideways) and not self.marks & {"sideways", "upright"}:
            found.append(replace(found[0], marks={*self.marks, "sideways"}))
        return found

    def _counts_for(self, bird: Bird, foods: Sequence[Food]) -> dict[str, int]:
        counts = {"eggs": bird.egg_limit} if "full" in self.marks else {}
        return counts | {usual_cache(bird, foods) if k == "cached" else k: n for k, n in self.counts.items()}

    def write(self, entry: dict[str, Any], bird: Bird, foods: Sequence[Food]) -> None:
        for key, n in self._counts_for(bird, foods).items():
            if key in foods:
                cached = entry.get("cached", {})
                counted = (
                    cached if isinstance(cached, dict) else {food: cached.count(food) for food in cached}
                )
                entry["cached"] = {**counted, key: n}
            else:
                entry[key] = n
        entry |= {on: on in self.marks for on, off in _SWITCHES.items() if self.marks & {on, off}}

    def words(self, bird: Bird, foods: Sequence[Food]) -> str:
        counts = self._counts_for(bird, foods)
        parts = [tr(f"editor.detail.{key}", n=counts[key]) for key in ("eggs",) if key in counts]
        parts += [tr("editor.detail.cached", food=food_count(f, counts[f])) for f in foods if f in counts]
        parts += [tr(f"editor.detail.{key}", n=counts[key]) for key in ("tucked",) if key in counts]
        return ", ".join([*parts, *(tr(f"editor.detail.{mark}") for mark in sorted(self.marks - {"full"}))])


def usual_cache(bird: Bird, foods: Sequence[Food]) -> Food:
    """For cached food of no given kind: what the bird's power caches, or else what it eats."""
    steps = (step for step in walk(bird.power.do if bird.power else ()) if isinstance(step, Cache))
    likely = (*(food for step in steps for food in step.food), *bird.cost, "seed")
    return next((food for each in likely for food in foods if food == each), foods[0])


def read_details(words: Sequence[str], foods: Sequence[Food]) -> Details:
    """Raises a `WingspanError` that names the word which doesn't fit."""
    counted: dict[str, WordCosts] = {key: keywords(key) for key in _IN_ORDER}
    counted |= {food: face_words(food) for food in foods}
    others: dict[str, WordCosts] = {habitat: habitat_words(habitat) for habitat in HABITATS}
    others |= {key: keywords(key) for key in (*PILES, *_MARKS)}
    details, rest, bare = Details(), list(words), 0
    while rest:
        word = rest.pop(0)
        if is_number(word):
            if (
                rest
                and (key := _meaning(rest[0], counted, foods))
                and not _meaning(rest[0], others, foods, 0)
            ):
                rest.pop(0)
            elif bare < len(_IN_ORDER):
                key, bare = _IN_ORDER[bare], bare + 1
            else:
                raise WingspanError("editor.refused.number", n=int(word))
            if (
                key in foods
                and rest
                and not is_number(rest[0])
                and cost([rest[0]], counted["cached"]) in (0, 1)
            ):
                rest.pop(0)
            _count(details, key, int(word))
        elif not (key := _meaning(word, counted | others, foods)):
            raise WingspanError("editor.refused.word", word=word)
        elif key in counted:
            if not (rest and is_number(rest[0])):
                raise WingspanError("editor.refused.how_many", word=word)
            _count(details, key, int(rest.pop(0)))
        elif key in (*HABITATS, *PILES):
            if details.place:
                raise WingspanError("editor.refused.two_places")
            details.place = key
            if key == "tray" and rest and is_number(rest[0]):
                details.slot = int(rest.pop(0)) - 1
        else:
            details.marks.add(key)
    details.is_vague = bare == 2 and details.counts.keys() == {"eggs", "cached"}
    is_opposed = any(details.marks.issuperset(pair) for pair in _SWITCHES.items())
    if is_opposed or ("full" in details.marks and "eggs" in details.counts):
        raise WingspanError("editor.refused.twice")
    if details.place in PILES and details.is_for_the_mat:
        raise WingspanError("editor.refused.off_the_mat")
    return details


def _count(details: Details, key: str, n: int) -> None:
    caches = {key, *details.counts} - {"eggs", "tucked"}
    if key in details.counts or ("cached" in caches and len(caches) > 1):
        raise WingspanError("editor.refused.twice")
    details.counts[key] = n


def _meaning(
    word: str, options: Mapping[str, WordCosts], foods: Sequence[Food], most: float = 2.5
) -> str | None:
    """A word of another language takes three letters, so that one letter is enough in the user's own."""
    most = min(most, 1) if len(word) < 3 else most
    costs = {key: n for key, words in options.items() if (n := cost([word], words)) is not None and n <= most}
    best = [key for key, n in costs.items() if n == min(costs.values())]
    if len(best) > 1 and (meant := [food_name(food) for food in foods if food in best])[1:]:
        raise WingspanError("editor.refused.which", word=word, options=listing(meant, "or"))
    return best[0] if best else None
