"""What a player did, as a phrase without a subject: `lays 2 eggs on Zebra Dove and 1 on Rook`.

The log joins several phrases into one sentence. A run of like events makes one phrase.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar, assert_never

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.errors import printable
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import (
    card_name,
    cards_text,
    face_name,
    faces_text,
    food_count,
    food_name,
    foods_text,
    symbol_name,
    the_habitat,
)

T = TypeVar("T")
K = TypeVar("K")

# Several of these in a row are told as one.
Repeatable = (
    ev.BonusCardKept | ev.BonusCardDiscarded
    | ev.EggLaid | ev.FoodGained | ev.FoodCached | ev.CardTucked | ev.CardDrawn | ev.CardKept
    | ev.CardsDiscarded | ev.TrayCardsDiscarded | ev.FoodDiscarded | ev.EggDiscarded | ev.CacheSpent
    | ev.FoodGiven
)  # fmt: skip
# How a bird was played, if not as usual.
Placing = ev.LaidSideways | ev.BirdCovered | ev.BirdReplaced
Phrased = (
    Placing |
    Repeatable | ev.BirdPlayed | ev.CostWaived | ev.FoodPaid | ev.TokenPlaced | ev.TokenPutOnReset
    | ev.RerollChosen | ev.FoodUncached | ev.FoodStolen | ev.CardGiven | ev.BirdMoved | ev.BirdGiven
    | ev.FeederRenewed | ev.TrayRenewed | ev.DieRemoved | ev.TheftHeldBack
    | ev.RefillChosen | ev.CardsSetAside | ev.PreyTested | ev.CostsTurnedOver
    | ev.MatCounted
    | ev.PowerCopied | ev.PowerRepeated | ev.BonusCardsDrawn | ev.BonusCardKept | ev.BonusCardScored
    | ev.BonusDiscardsSearched | ev.BonusCardDiscarded
    | ev.BonusCardReplaced | ev.BonusCardCopied | ev.DiceRolled | ev.CatchLost | ev.PreyTurnedOver
    | ev.AutomaCardTurned | ev.AutomaTookFaceDown | ev.AutomaKeptBirds | ev.AutomaGainedEggs
    | ev.AutomaTookDice | ev.AutomaGainedCaches | ev.AutomaCubesChanged
)  # fmt: skip


def counted_text(event: ev.MatCounted) -> str:
    return tr(f"events.phrase.count.{event.of}", n=event.n, player=printable(event.player))


def is_owed(event: Event) -> bool:
    return isinstance(event, ev.CardsDiscarded) and event.owed


def continues(run: Sequence[Event], event: Event) -> bool:
    """The event is told as one with those before it: a bird's payment, a hunt, or more of a kind."""
    first, last = run[0], run[-1]
    if event.seat != first.seat or is_owed(event):
        return False
    if isinstance(first, ev.BirdPlayed):
        if isinstance(event, ev.CardTucked | ev.PowerCopied):
            return event.bird is first.bird
        is_part = isinstance(event, Placing | ev.CostWaived | ev.EggDiscarded | ev.FoodPaid)
        return is_part and not isinstance(last, ev.FoodPaid)
    if isinstance(last, ev.PreyTested):
        return not last.hit and isinstance(event, ev.CardsDiscarded)
    if isinstance(last, ev.PreyTurnedOver):
        return isinstance(event, ev.PreyTurnedOver if last.hit else ev.CardsDiscarded)
    return type(event) is type(first) and isinstance(first, Repeatable)


def phrase(event: Phrased, run: Sequence[Event], this: Bird | None, verbose: bool) -> str:
    """The phrase for the run that `event` begins. `this` is the bird whose power runs: it goes unnamed."""
    match event:
        case ev.BirdPlayed():
            return _play(event, run, verbose)
        case ev.LaidSideways() | ev.BirdCovered() | ev.BirdReplaced():
            return tr(f"events.phrase.{event.kind}", bird=card_name(event.bird))
        case ev.CostWaived():
            return tr("events.phrase.ignore", what=_waived(event))
        case ev.FoodPaid():
            return tr("events.phrase.pay", foods=foods_text(event.foods))
        case ev.TokenPlaced():
            return tr("events.phrase.place", space=event.space, symbol=symbol_name(event.symbol))
        case ev.TokenPutOnReset() | ev.RerollChosen() | ev.FeederRenewed() | ev.AutomaTookFaceDown():
            return tr(f"events.phrase.{event.kind}")
        case ev.TrayRenewed() | ev.RefillChosen():
            return tr(f"events.phrase.{event.kind}")
        case ev.CardsSetAside():
            return tr("events.phrase.set_aside", n=event.n)
        case ev.EggLaid():
            return _lay(_alike(event, run), this)
        case ev.EggDiscarded():
            return tr("events.phrase.discard_egg", things=listing(_eggs_by_bird(_alike(event, run), "from")))
        case ev.FoodGained():
            parts = _grouped(_alike(event, run), lambda each: each.source)
            return listing(
                [tr(f"events.phrase.gain.{source}", things=_foods(part)) for source, part in parts]
            )
        case ev.FoodCached():
            return _cache(_alike(event, run), this)
        case ev.FoodDiscarded():
            return tr("events.phrase.discard_food", things=_foods(_alike(event, run)))
        case ev.CacheSpent():
            birds = _grouped(_alike(event, run), lambda each: each.bird)
            things = [tr("events.from", things=_foods(same), bird=card_name(bird)) for bird, same in birds]
            return tr("events.phrase.spend_cache", things=listing(things))
        case ev.FoodUncached():
            return tr("events.phrase.uncache", food=food_count(event.food, 1))
        case ev.MatCounted():
            return counted_text(event)
        case ev.FoodStolen() | ev.TheftHeldBack():
            return tr(
                f"events.phrase.{event.kind}", food=food_count(event.food, 1), player=printable(event.player)
            )
        case ev.FoodGiven():
            gifts = [
                tr("events.gift", things=foods_text([gift.food for gift in part]), player=printable(player))
                for player, part in _grouped(_alike(event, run), lambda each: each.player)
            ]
            return tr("events.phrase.give_food", gifts=listing(gifts))
        case ev.DieRemoved():
            return tr("events.phrase.remove_die", face=face_name(event.face))
        case ev.CardDrawn():
            return tr("events.phrase.draw", things=listing(_cards_by_source(_alike(event, run))))
        case ev.CardKept():
            return tr("events.phrase.keep", things=_cards(_alike(event, run)))
        case ev.CardTucked():
            return _tuck(_alike(event, run), this)
        case ev.CardGiven():
            return _with_secret(event, player=printable(event.player))
        case ev.CardsDiscarded() | ev.TrayCardsDiscarded():
            cards = (card for each in _alike(event, run) for card in each.cards)
            return tr(f"events.phrase.{event.kind}", things=cards_text(cards))
        case ev.BirdMoved():
            return tr("events.phrase.migrate", habitat=the_habitat(event.habitat))
        case ev.BirdGiven():
            return tr(
                "events.phrase.give_bird", player=printable(event.player), habitat=the_habitat(event.habitat)
            )
        case ev.PowerCopied() | ev.PowerRepeated():
            return tr(f"events.phrase.{event.kind}", model=card_name(event.model))
        case ev.BonusCardKept() | ev.BonusCardDiscarded():
            names = [card_name(each.card) for each in _alike(event, run) if each.card]
            key = f"events.phrase.{event.kind}.{'seen' if names else 'unseen'}"
            return tr(key, n=len(run), cards=listing(names))
        case ev.BonusCardCopied():
            return _with_secret(event)
        case ev.BonusCardScored():
            return tr("events.phrase.score_bonus", card=card_name(event.card), n=event.n)
        case ev.BonusCardReplaced():
            return _with_secret(event, old=card_name(event.old))
        case ev.DiceRolled():
            outcome = "sure" if event.sure else "hit" if event.hit else "miss"
            return tr(f"events.phrase.roll.{outcome}", faces=faces_text(event.faces))
        case ev.CatchLost():
            return tr("events.phrase.lose_catch", foods=foods_text(event.foods))
        case ev.PreyTurnedOver():
            return _hunt(_alike(event, run))
        case ev.PreyTested(_, card, hit, over):
            outcome = "hit" if hit else "too_small" if over else "miss"
            return tr(
                f"events.phrase.hunt_kind.{outcome}", card=card_name(card), wingspan=card.wingspan, over=over
            )
        case ev.CostsTurnedOver(_, cards, food, n):
            outcome = "hit" if n else "miss"
            return tr(f"events.phrase.hunt_food.{outcome}", cards=cards_text(cards), food=food_name(food))
        case (
            ev.BonusCardsDrawn()
            | ev.BonusDiscardsSearched()
            | ev.AutomaGainedEggs()
            | ev.AutomaGainedCaches()
        ):
            return tr(f"events.phrase.{event.kind}", n=event.n)
        case ev.AutomaCardTurned():
            action = tr(f"events.automa_action.{event.action}")
            key = f"events.automa_card.{event.name}"  # most cards have just a letter
            name = tr(key) if has_text(key) else printable(event.name)
            return tr("events.phrase.automa_card", name=name, action=action)
        case ev.AutomaKeptBirds():
            return tr("events.phrase.automa_keeps", cards=cards_text(event.cards))
        case ev.AutomaTookDice():
            return tr("events.phrase.automa_dice", face=face_name(event.face), n=event.n)
        case ev.AutomaCubesChanged():
            return tr(f"events.phrase.automa_cubes.{event.side}", n=event.n)
    assert_never(event)


def _alike(event: T, run: Sequence[object]) -> list[T]:
    return [each for each in run if isinstance(each, type(event))]


def _grouped(items: Iterable[T], key: Callable[[T], K]) -> list[tuple[K, list[T]]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.items())


def _with_secret(event: ev.CardGiven | ev.BonusCardCopied | ev.BonusCardReplaced, **words: str) -> str:
    if event.card is None:
        return tr(f"events.phrase.{event.kind}.unseen", **words)
    return tr(f"events.phrase.{event.kind}.seen", card=card_name(event.card), **words)


def _waived(event: ev.CostWaived) -> str:
    return tr("events.eggs", n=1) if event.what == "egg" else food_count(event.what, 1)


def _play(played: ev.BirdPlayed, run: Sequence[Event], verbose: bool) -> str:
    payments = [event for event in run if isinstance(event, ev.FoodPaid)]
    foods: Counter[Food] = Counter(food for payment in payments for food in payment.foods)
    costs = [food_count(food, n) for food, n in foods.items()]
    if eggs := [event for event in run if isinstance(event, ev.EggDiscarded)]:
        costs += _eggs_by_bird(eggs, "from") if verbose else [tr("events.eggs", n=len(eggs))]
    where = the_habitat(played.habitat)
    if verbose:
        where = tr("events.column", habitat=where, column=played.column)
    text = tr("events.phrase.play", bird=card_name(played.bird), habitat=where)
    for event in run:
        if isinstance(event, Placing):
            text = _placed(text, event)
    if cards := [event for event in run if isinstance(event, ev.CardTucked) and event.source == "hand"]:
        costs += _cards_by_source(cards)
    if costs:
        text = tr("events.paying", play=text, costs=listing(costs))
    if pairs := sum(payment.pairs for payment in payments):
        text = tr("events.pairs", play=text, n=pairs)
    if waived := [event for event in run if isinstance(event, ev.CostWaived)]:
        what = _waived(waived[0]) if len(waived) == 1 else tr("events.eggs", n=len(waived))
        text = tr("events.waived", play=text, what=what)
    for event in run:
        if isinstance(event, ev.PowerCopied):
            text = tr("events.as_model", play=text, model=card_name(event.model))
    return text


def _placed(play: str, event: Placing) -> str:
    text = tr(f"events.placed.{event.kind}", play=play, bird=card_name(event.bird))
    if isinstance(event, ev.LaidSideways):
        return text
    lost = lost_with_bird(event.eggs, event.foods, event.tucked if isinstance(event, ev.BirdReplaced) else 0)
    return tr("events.placed.losing", play=text, things=listing(lost)) if lost else text


def lost_with_bird(eggs: int, foods: Sequence[Food], tucked: int) -> list[str]:
    """What goes with a bird that is covered or replaced."""
    parts = (
        eggs and tr("events.eggs", n=eggs),
        foods and foods_text(foods),
        tucked and tr("events.placed.tucked", n=tucked),
    )
    return [part for part in parts if isinstance(part, str)]


def _hunt(run: list[ev.PreyTurnedOver]) -> str:
    last = run[-1]
    if not last.hit and last.total == last.wingspan and len(run) == 1:
        return tr(
            "events.phrase.hunt.miss", card=card_name(last.card), wingspan=last.wingspan, under=last.under
        )
    prey = listing([_prey(each) for each in run])
    return tr(
        f"events.phrase.hunt.{'hit' if last.hit else 'miss_sum'}",
        prey=prey,
        total=last.total,
        under=last.under,
    )


def _prey(event: ev.PreyTurnedOver) -> str:
    key = "events.prey" if event.card.wingspan else "events.flightless_prey"
    return tr(key, card=card_name(event.card), wingspan=event.wingspan)


def _foods(run: Sequence[ev.FoodGained | ev.FoodCached | ev.FoodDiscarded | ev.CacheSpent]) -> str:
    return foods_text([event.food for event in run])


def _cards(run: Sequence[ev.CardDrawn | ev.CardKept | ev.CardTucked]) -> str:
    """By name, or by number if any of them is hidden."""
    cards = [event.card for event in run if event.card]
    return cards_text(cards) if len(cards) == len(run) else tr("events.cards", n=len(run))


def _cards_by_source(run: Sequence[ev.CardDrawn | ev.CardTucked]) -> list[str]:
    parts = _grouped(run, lambda event: event.source)
    return [tr(f"events.source.{source}", things=_cards(part)) for source, part in parts]


def _eggs_by_bird(run: Sequence[ev.EggLaid | ev.EggDiscarded], link: str) -> list[str]:
    """`2 eggs on Rook`, `1 on Smew`: only the first part says "eggs"."""
    return [
        tr(f"events.{link}", things=len(eggs) if at else tr("events.eggs", n=len(eggs)), bird=card_name(bird))
        for at, (bird, eggs) in enumerate(_grouped(run, lambda event: event.bird))
    ]


def _lay(run: list[ev.EggLaid], this: Bird | None) -> str:
    if all(event.bird is this for event in run):
        return tr("events.phrase.lay_here", things=tr("events.eggs", n=len(run)))
    return tr("events.phrase.lay", things=listing(_eggs_by_bird(run, "on")))


def _cache(run: list[ev.FoodCached], this: Bird | None) -> str:
    parts = [
        (tr(f"events.cached.{source}", things=_foods(part)), bird)
        for bird, same in _grouped(run, lambda event: event.bird)
        for source, part in _grouped(same, lambda event: event.source)
    ]
    return tr("events.phrase.cache", things=_on_birds(parts, "on", this))


def _tuck(run: list[ev.CardTucked], this: Bird | None) -> str:
    by_bird = _grouped(run, lambda event: event.bird)
    parts = [(cards, bird) for bird, same in by_bird for cards in _cards_by_source(same)]
    if len({event.source for event in run}) == 1:  # it is named once
        parts[1:] = [(_cards(same), bird) for bird, same in by_bird[1:]]
    return tr("events.phrase.tuck", things=_on_birds(parts, "under", this))


def _on_birds(parts: list[tuple[str, Bird]], link: str, this: Bird | None) -> str:
    """The birds go unnamed if all of it went to the bird whose power is running."""
    if all(bird is this for _, bird in parts):
        return listing([things for things, _ in parts])
    return listing([tr(f"events.{link}", things=things, bird=card_name(bird)) for things, bird in parts])
