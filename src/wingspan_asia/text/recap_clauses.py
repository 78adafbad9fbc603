"""What one player did, in short clauses with icons: `took 🐟🌾`. Events of one kind are added up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple, TypeVar

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import FOODS, Food
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.errors import printable
from wingspan_asia.language import listing, tr
from wingspan_asia.text.event_phrases import Placing
from wingspan_asia.text.icons import dice_text, face_icon, icon, shows_emoji
from wingspan_asia.text.names import card_name, face_name, foods_text, short_name, the_habitat

E = TypeVar("E")

MOST_NAMED: Final = 3  # cards from the tray


class Clause(NamedTuple):
    kind: str
    text: str
    brief: str  # with short names, and without the details


# The kinds of clause, the most important first. Each has its words in `recap.yaml`.
KINDS: Final = (
    "play", "give_bird", "steal", "give_food",
    "give", "automa_keeps", "automa_face_down", "place", "gain", "lay",
    "draw", "automa_eggs", "automa_dice", "keep_bonus", "catch", "tuck", "cache", "lose_catch", "miss",
    "migrate", "keep", "reset_tray", "reset_feeder", "discard_tray", "copy", "repeat", "score_bonus",
    "copy_bonus", "discard_bonus",
    "uncache", "automa_caches", "automa_cubes", "remove_die", "held_back", "discard", "pay",
)  # fmt: skip


def clauses(events: Sequence[Event]) -> list[Clause]:
    """The clauses for the events of one seat, in the order in which they began."""
    by_kind: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        if kind := _kind(event):
            by_kind[kind].append(event)
    if "play" in by_kind:  # a token is told with its bird
        by_kind["play"] = [e for e in events if _kind(e) in ("play", "place") or isinstance(e, Placing)]
        by_kind.pop("place", None)
    if "lose_catch" in by_kind:
        by_kind.pop("miss", None)
    found = [
        Clause(kind, _text(kind, same, False), _text(kind, same, True)) for kind, same in by_kind.items()
    ]
    return sorted(found, key=lambda clause: clause.kind == "pay")


def _kind(event: Event) -> str | None:
    match event:
        case ev.FoodPaid(foods=()) | ev.AutomaTokenPlaced(space=None) | ev.AutomaTookDice(n=0):
            return None
        case ev.AutomaGainedEggs(n=0):
            return None
        case ev.FoodPaid() | ev.FoodDiscarded() | ev.EggDiscarded():
            return "pay"
        case ev.CardsDiscarded():
            return "discard"
        case ev.TokenPutOnReset() | ev.AutomaTokenPlaced():
            return "place"
        case ev.TrayRenewed():
            return "reset_tray"
        case ev.FeederRenewed():
            return "reset_feeder"
        case ev.CardTucked(source="mat"):  # told with the bird that covers it
            return None
        case ev.PreyTested(hit=False) | ev.CostsTurnedOver(n=0):
            return "miss"
        case ev.CardTucked(source="prey"):
            return "catch"
        case ev.DiceRolled(hit=False) | ev.PreyTurnedOver(hit=False):
            return "miss"
    return event.kind if event.kind in KINDS else None


def _text(kind: str, events: list[Event], brief: bool) -> str:
    name = short_name if brief else card_name
    key, n, last = f"recap.{kind}", len(events), events[-1]
    match last:
        case _ if kind == "play":
            return tr(key, birds=listing(list(_plays(events, brief))))
        case _ if kind == "place":
            return tr(key, spaces=listing([_space(event) for event in events]))
        case _ if kind == "pay":
            foods = [food for paid in _only(ev.FoodPaid, events) for food in paid.foods]
            foods += [paid.food for paid in _only(ev.FoodDiscarded, events)]
            eggs = len(_only(ev.EggDiscarded, events))
            things = [_foods(foods)] if foods else []
            if eggs:
                things.append(_eggs(eggs))
            return tr(key, things=" ".join(things) if shows_emoji() else ", ".join(things))
        case ev.FoodGained() | ev.FoodCached() | ev.FoodUncached():
            return tr(key, foods=_foods([event.food for event in _only(type(last), events)]))
        case ev.FoodStolen() | ev.FoodGiven():
            passed = [event for event in events if isinstance(event, ev.FoodStolen | ev.FoodGiven)]
            return tr(key, foods=_foods([event.food for event in passed]), player=_players(passed))
        case ev.CatchLost():
            return tr(
                key, foods=_foods([food for lost in _only(ev.CatchLost, events) for food in lost.foods])
            )
        case ev.PreyTurnedOver() if not brief and last.wingspan:
            return tr("recap.miss_bird", bird=short_name(last.card), n=last.wingspan)
        case ev.DiceRolled() if not brief and n == 1 and shows_emoji():
            return tr("recap.miss_roll", dice=dice_text(last.faces))
        case ev.EggLaid():
            return tr(key, eggs=_eggs(n))
        case ev.CardDrawn():
            return _draws(_only(ev.CardDrawn, events), brief)
        case ev.CardGiven():
            return tr(key, n=n, player=_players(_only(ev.CardGiven, events)))
        case ev.BirdGiven():
            return tr(key, bird=name(last.bird), player=printable(last.player))
        case ev.BirdMoved():
            moves = _only(ev.BirdMoved, events)
            return ", ".join(
                tr(key, bird=name(move.bird), habitat=the_habitat(move.habitat)) for move in moves
            )
        case ev.PowerCopied() | ev.PowerRepeated():
            return tr(key, birds=listing([name(event.model) for event in _only(type(last), events)]))
        case ev.CardsDiscarded() | ev.TrayCardsDiscarded():
            return tr(key, n=sum(len(event.cards) for event in _only(type(last), events)))
        case ev.AutomaKeptBirds():
            return tr(key, birds=listing([name(bird) for bird in last.cards]))
        case ev.AutomaGainedEggs():
            return tr(key, eggs=_eggs(sum(event.n for event in _only(ev.AutomaGainedEggs, events))))
        case ev.AutomaTookDice():
            return tr(key, n=last.n, face=face_icon(last.face) if shows_emoji() else face_name(last.face))
        case ev.AutomaGainedCaches():
            return tr(key, n=sum(event.n for event in _only(ev.AutomaGainedCaches, events)))
        case ev.AutomaCubesChanged() | ev.BonusCardScored():
            return tr(key, n=last.n)
    return tr(key, n=n)


def _only(event_type: type[E], events: Sequence[object]) -> list[E]:
    return [event for event in events if isinstance(event, event_type)]


def _players(events: Sequence[ev.FoodStolen | ev.FoodGiven | ev.CardGiven]) -> str:
    return listing(list(dict.fromkeys(printable(event.player) for event in events)))


def _foods(foods: list[Food]) -> str:
    if not shows_emoji():
        return foods_text(foods)
    counts = Counter(foods)
    return " ".join(
        f"{counts[food] if counts[food] > 1 else ''}{icon(food)}" for food in FOODS if counts[food]
    )


def _eggs(n: int) -> str:
    return f"{n if n > 1 else ''}{icon('egg')}" if shows_emoji() else tr("events.eggs", n=n)


def _space(event: Event) -> str:
    return getattr(event, "space", None) or tr("recap.reset_space")


def _plays(events: list[Event], brief: bool) -> Iterator[str]:
    """Each bird with its token's space, or else with its habitat."""
    name = short_name if brief else card_name
    for at, event in enumerate(events):
        if isinstance(event, ev.BirdPlayed):
            bird, habitat, later = name(event.bird), the_habitat(event.habitat), iter(events[at + 1 :])
            if isinstance(following := next(later, None), Placing):
                bird = tr(f"recap.placed.{following.kind}", bird=bird, old=name(following.bird))
                following = next(later, None)
            if isinstance(following, ev.TokenPutOnReset):
                yield tr("recap.on_reset", bird=bird)
            elif isinstance(following, ev.TokenPlaced):
                yield tr("recap.on_space", bird=bird, space=_space(following))
            else:
                yield bird if brief else tr("recap.in_habitat", bird=bird, habitat=habitat)


def _draws(draws: list[ev.CardDrawn], brief: bool) -> str:
    """Only a card that lay in the tray is named, whoever is looking."""
    seen: list[Bird] = [draw.card for draw in draws if draw.source == "tray" and draw.card]
    if not seen or len(seen) > MOST_NAMED or (brief and len(draws) > 1):
        return tr("recap.draw", n=len(draws))
    cards = [(short_name if brief else card_name)(card) for card in seen]
    if hidden := len(draws) - len(seen):
        cards.append(tr("recap.from_deck", n=hidden))
    return tr("recap.draw_named", cards=listing(cards))
