"""The checks that several data files need: names, repeats and references."""

from collections.abc import Collection, Iterable, Iterator

from wingspan_asia.content.document import Location
from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.content.steps import BirdSelector
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing

Fault = tuple[Location, WingspanError]
Faults = Iterator[Fault]

_LONGEST_NAME = 40


def fault(location: Location, key: str, /, **values: object) -> Fault:
    return location, WingspanError(f"errors.data.{key}", **values)


def name_faults(names: Iterable[tuple[Location, str]], taken: Iterable[str] = ()) -> Faults:
    """Names are typed in moves and shown on screen, so each must be printable and like no other."""
    seen = set(map(fold, taken))
    for location, name in names:
        folded = fold(name)
        if len(name) > _LONGEST_NAME or not name.isprintable() or not any(map(str.isalpha, folded)):
            yield fault(location, "name_unsafe", most=_LONGEST_NAME)
        if folded in seen:
            yield fault(location, "name_twice", text=excerpt(name))
        seen.add(folded)


def repeat_faults(location: Location, record: object, *keys: str) -> Faults:
    for key in keys:
        items = getattr(record, key, ())
        seen = set()
        for i, item in enumerate(items if isinstance(items, tuple) else ()):
            if item in seen:
                yield fault((*location, key, i), "listed_twice", key=key, text=excerpt(item))
            seen.add(item)


def reference_faults(location: Location, name: str | None, known: Collection[str], kind: str) -> Faults:
    if name is not None and name not in known:
        yield location, Names.of(known).refusal(name, f"errors.unknown.{kind}")


def among_faults(location: Location, among: BirdSelector, bonus_cards: Collection[str]) -> Faults:
    """Checks the `among` of a bonus card or a goal, which has no bird of its own to refer to."""
    if among.which != "any" or among.row == "this" or among.column:
        yield fault((*location, "among"), "no_this_bird")
    yield from reference_faults(
        (*location, "among", "counts_for"), among.counts_for, bonus_cards, "bonus_card"
    )


def missing_faults(location: Location, table: Collection[object], needed: Iterable[object]) -> Faults:
    if missing := [str(key) for key in needed if key not in table]:
        yield fault(location, "table_lacks", key=location[-1], missing=listing(missing))
