"""What a player did, from a run of like events: `lays 2 eggs on Zebra Dove and 1 on Rook`.

A deed has no subject, so that the log can string several into one sentence.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Final

from wingspan_asia.engine.events import Event
from wingspan_asia.errors import printable
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import card_name, food_count, foods_text, the_habitat
from wingspan_asia.text.values import cards_text, worded

Values = dict[str, Any]
PAYMENTS: Final = ("ignore", "discard_egg", "pay")  # the kinds that belong to the `play` before them


def continues(run: Sequence[Event], event: Event) -> bool:
    """The event is told as one with those before it: a bird's payment, a hunt, or more of a kind."""
    first, last = run[0], run[-1]
    if event.seat != first.seat or event.values.get("owed"):
        return False
    if first.kind == "play":
        return event.kind in PAYMENTS and last.kind != "pay"
    if first.kind == "hunt":
        return last.kind == "hunt" and event.kind == ("hunt" if last.values["hit"] else "discard")
    return event.kind == first.kind and first.kind in RUNS


def deed(run: Sequence[Event], this: str | None, verbose: bool) -> str:
    """`this` is the bird whose power is running, which the line names already."""
    kind, first = run[0].kind, run[0].values
    if kind == "play":
        return _play(run, verbose)
    if kind == "hunt":
        return _hunt([event.values for event in run if event.kind == "hunt"])
    if kind in RUNS:
        return RUNS[kind]([event.values for event in run], this)
    words = worded(first)
    if kind in ("steal", "uncache"):
        words["food"] = food_count(first["food"], 1)
    elif kind == "ignore":
        words["what"] = _waived(first["what"])
    elif kind == "automa_card":
        words |= {"name": printable(first["name"]), "action": tr(f"events.automa_action.{first['action']}")}
    return tr(f"events.deed.{kind}{_case(kind, first)}", **words)


def _case(kind: str, values: Values) -> str:
    match kind:
        case "roll" if values.get("sure"):
            return ".sure"
        case "roll":
            return ".hit" if values["hit"] else ".miss"
        case "give" | "keep_bonus" | "copy_bonus" | "replace_bonus":
            return ".seen" if "card" in values else ".unseen"
        case "automa_cubes":
            return f".{values['side']}"
    return ""


def _waived(what: Any) -> str:
    return tr("events.eggs", n=1) if what == "egg" else food_count(what, 1)


def _play(run: Sequence[Event], verbose: bool) -> str:
    played = run[0].values
    of_kind = {kind: [event.values for event in run if event.kind == kind] for kind in PAYMENTS}
    foods = Counter(food for paid in of_kind["pay"] for food in paid["foods"])
    costs = [food_count(food, n) for food, n in foods.items()]
    if eggs := of_kind["discard_egg"]:
        costs += _eggs_by_bird(eggs, "from") if verbose else [tr("events.eggs", n=len(eggs))]
    where = the_habitat(played["habitat"])
    if verbose:
        where = tr("events.column", habitat=where, column=played["column"])
    text = tr("events.deed.play", bird=card_name(played["bird"]), habitat=where)
    if costs:
        text = tr("events.paying", play=text, costs=listing(costs))
    if pairs := sum(paid.get("pairs", 0) for paid in of_kind["pay"]):
        text = tr("events.pairs", play=text, n=pairs)
    for ignored in of_kind["ignore"]:
        text = tr("events.waived", play=text, what=_waived(ignored["what"]))
    return text


def _hunt(run: list[Values]) -> str:
    last = run[-1]
    if not last["hit"] and last["total"] == last["wingspan"]:
        return tr("events.deed.hunt.miss", **worded(last))
    prey = listing([tr("events.prey", **worded(values)) for values in run])
    return tr(f"events.deed.hunt.{'hit' if last['hit'] else 'miss_sum'}", **last, prey=prey)


def _split(run: list[Values], key: str) -> dict[Any, list[Values]]:
    parts = defaultdict(list)
    for values in run:
        parts[values.get(key)].append(values)
    return parts


def _foods(run: list[Values]) -> str:
    return foods_text([values["food"] for values in run])


def _cards(run: list[Values]) -> str:
    """By name, or by number if any of them is hidden."""
    cards = [values["card"] for values in run if "card" in values]
    return cards_text(cards) if len(cards) == len(run) else tr("events.cards", n=len(run))


def _eggs_by_bird(run: list[Values], link: str) -> list[str]:
    return [
        tr(f"events.{link}", things=len(eggs) if at else tr("events.eggs", n=len(eggs)), bird=card_name(bird))
        for at, (bird, eggs) in enumerate(_split(run, "bird").items())
    ]


def _placed(things: str, link: str, bird: str, run: list[Values], this: str | None) -> str:
    if all(values["bird"] == this for values in run):
        return things
    return tr(f"events.{link}", things=things, bird=card_name(bird))


def _lay(run: list[Values], this: str | None) -> str:
    if all(values["bird"] == this for values in run):
        return tr("events.deed.lay_here", things=tr("events.eggs", n=len(run)))
    return tr("events.deed.lay", things=listing(_eggs_by_bird(run, "on")))


def _gain(run: list[Values], this: str | None) -> str:
    return listing(
        [
            tr(f"events.deed.gain.{source}", things=_foods(part))
            for source, part in _split(run, "source").items()
        ]
    )


def _cache(run: list[Values], this: str | None) -> str:
    parts = [
        _placed(tr(f"events.cached.{source}", things=_foods(part)), "on", bird, run, this)
        for bird, same in _split(run, "bird").items()
        for source, part in _split(same, "source").items()
    ]
    return tr("events.deed.cache", things=listing(parts))


def _tuck(run: list[Values], this: str | None) -> str:
    parts = [
        _placed(tr(f"events.source.{source}", things=_cards(part)), "under", bird, run, this)
        for bird, same in _split(run, "bird").items()
        for source, part in _split(same, "source").items()
    ]
    return tr("events.deed.tuck", things=listing(parts))


def _draw(run: list[Values], this: str | None) -> str:
    parts = [
        tr(f"events.source.{source}", things=_cards(part)) for source, part in _split(run, "source").items()
    ]
    return tr("events.deed.draw", things=listing(parts))


def _all_cards(run: list[Values]) -> str:
    return cards_text(card for values in run for card in values["cards"])


def _simply(kind: str, things: Callable[[list[Values]], str]) -> Callable[[list[Values], str | None], str]:
    return lambda run, _: tr(f"events.deed.{kind}", things=things(run))


# The kinds of which several in a row are told as one.
RUNS: Final[dict[str, Callable[[list[Values], str | None], str]]] = {
    "lay": _lay,
    "gain": _gain,
    "cache": _cache,
    "tuck": _tuck,
    "draw": _draw,
    "keep": _simply("keep", _cards),
    "discard": _simply("discard", _all_cards),
    "discard_tray": _simply("discard_tray", _all_cards),
    "discard_food": _simply("discard_food", _foods),
    "discard_egg": _simply("discard_egg", lambda run: listing(_eggs_by_bird(run, "from"))),
}
