"""Which sentence of the catalogue says what one step does, and the words that fill it in."""

from dataclasses import dataclass, field

from wingspan_asia.content import steps as verbs
from wingspan_asia.content.steps import Amount, BirdSelector, Count, Step
from wingspan_asia.content.terms import DICE
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import food_count, food_name
from wingspan_asia.text.noun_phrases import (
    Perspective,
    Quantifier,
    a_food,
    any_food,
    birds_phrase,
    filter_phrase,
    food_amount,
    for_each,
    printed_number,
)


@dataclass(frozen=True, slots=True)
class Clause:
    """A step's words in two forms, since languages reorder them: `lay 1 egg`, and what follows `may`."""

    shape: str
    values: dict[str, object] = field(default_factory=dict)
    notes: tuple[str, ...] = ()  # whole sentences that follow it

    @property
    def command(self) -> str:
        return tr(f"powers.do.{self.shape}", **self.values)

    @property
    def after_may(self) -> str | None:
        """None for a step that is no choice, or that takes several sentences."""
        key = f"powers.may.{self.shape}"
        return tr(key, **self.values) if has_text(key) else None


def clause(step: Step, owner: Perspective = "you") -> Clause:
    """For every verb but `players`, `if` and `one_of`, which only join other steps."""
    found = _food_clause(step, owner) or _card_clause(step, owner) or _other_clause(step, owner)
    found.values.update(your=tr(f"powers.your.{owner}"), supply=tr(f"powers.supply.{owner}"))
    return found


def _amount(amount: Amount, owner: Perspective) -> dict[str, object]:
    return {"n": printed_number(amount), "per": for_each(amount, owner)}


def _target(birds: BirdSelector, amount: Amount, owner: Perspective, each: bool = False) -> str:
    number: Quantifier = "each" if each else "one" if amount == 1 else "many"
    return birds_phrase(birds, number, owner)


def _food_clause(step: Step, owner: Perspective) -> Clause | None:
    match step:
        case verbs.Gain():
            return _gain(step, owner)
        case verbs.Cache():
            food = food_amount(step.food, printed_number(step.n))
            birds = _target(step.onto, step.n, owner, step.each)
            return Clause(f"cache.{step.source}", _amount(step.n, owner) | {"food": food, "birds": birds})
        case verbs.Uncache():
            return Clause("uncache", {"food": food_count(step.food, 1)})
        case verbs.Swap():
            return Clause("swap")
        case verbs.Steal():
            return Clause("steal", {"food": food_count(step.food, 1)})
        case verbs.Roll():
            return _roll(step, owner)
        case verbs.Gamble():
            return Clause("gamble", {"n": step.rerolls, "dice": DICE})
    return None


def _gain(step: verbs.Gain, owner: Perspective) -> Clause:
    every = step.all and step.source == "feeder"
    shape: str = "all" if every else step.source
    if step.source == "feeder" and any_food(step.food):
        shape = "all_dice" if every else "dice"
    notes: tuple[str, ...] = ()
    if step.may_cache:
        whole = not every and isinstance(step.n, int) and step.n <= step.may_cache
        notes = (tr("powers.note.cache_all") if whole else tr("powers.note.cache_some", n=step.may_cache),)
    food = a_food(step.food) if every else food_amount(step.food, printed_number(step.n))
    return Clause(f"gain.{shape}", _amount(step.n, owner) | {"food": food}, notes)


def pushes_luck(step: verbs.Roll) -> bool:
    """Only a catch that is cached can be lost again, so only such a roll can be repeated."""
    return step.tries > 1 and step.catch == "cache"


def _roll(step: verbs.Roll, owner: Perspective) -> Clause:
    if step.dice == "outside":
        dice = tr("powers.dice_outside")
    else:
        dice = tr("powers.dice", **_amount(step.dice, owner))
    if any_food(step.food) and step.catch == "gain":
        return Clause("roll.any", {"dice": dice})
    prey = food_count(step.food[0], 1) if len(step.food) == 1 else tr("powers.such_food")
    values: dict[str, object] = {
        "dice": dice,
        "tries": step.tries,
        "wanted": food_name("wild") if any_food(step.food) else a_food(step.food),
        "catch": tr(f"powers.catch.{step.catch}", prey=prey),
    }
    return Clause("roll.luck" if pushes_luck(step) else "roll.once", values)


def _card_clause(step: Step, owner: Perspective) -> Clause | None:
    match step:
        case verbs.Draw():
            kind = step.keep_if
            notes = (tr(f"powers.note.keep_if.{owner}", bird=filter_phrase(kind)),) if kind else ()
            return Clause(f"draw.{step.source}", _amount(step.n, owner), notes)
        case verbs.Sift():
            draw = tr(f"powers.do.draw.{step.source}", **_amount(step.n, owner))
            parts = {"keep": step.keep, "tuck": step.tuck, "give": step.give}
            shares = [tr(f"powers.share.{part}", n=n) for part, n in parts.items() if n]
            return Clause(
                "sift", {"draw": draw, "shares": listing([*shares, tr(f"powers.rest.{step.rest}")])}
            )
        case verbs.Draft():
            return Clause("draft")
        case verbs.Tuck():
            return _tuck(step, owner)
        case verbs.Give():
            return Clause("give")
        case verbs.ClearTray():
            return Clause("clear_tray")
        case verbs.DiscardLater():
            return Clause("discard_later")
        case verbs.Hunt():
            return Clause(
                "hunt.once" if step.tries == 1 else "hunt.luck", {"cm": step.under, "n": step.tries}
            )
        case verbs.DrawBonus():
            return Clause("draw_bonus", {"n": step.n})
        case verbs.ScoreBonus():
            notes = (tr("powers.note.replace_bonus") if step.replace else tr("powers.note.keep_bonus"),)
            return Clause("score_bonus", {"food": food_amount(step.food, 1)}, notes)
        case verbs.CopyBonus():
            return Clause("copy_bonus", {"player": tr(f"powers.player.{step.whose}")})
    return None


def _tuck(step: verbs.Tuck, owner: Perspective) -> Clause:
    n = printed_number(step.n)
    cards = tr("powers.cards", n=n)
    if n > 1 and step.source != "deck" and not step.must:
        cards = tr("powers.up_to", things=cards)
    values = _amount(step.n, owner) | {
        "cards": cards,
        "source": tr(f"powers.source.{step.source}", your=tr(f"powers.your.{owner}")),
        "birds": _target(step.under, step.n, owner),
    }
    notes = (tr("powers.note.only", bird=filter_phrase(step.only)),) if step.only else ()
    return Clause("tuck_must" if step.must else "tuck", values, notes)


def _other_clause(step: Step, owner: Perspective) -> Clause:
    match step:
        case verbs.Lay():
            return _lay(step, owner)
        case verbs.LayGroup():
            return Clause("lay_group")
        case verbs.Pay():
            birds = _target(step.among, step.n, owner)
            return Clause(
                f"pay.{step.what}", {"n": step.n, "food": food_amount(step.food, step.n), "birds": birds}
            )
        case verbs.PlayBird():
            place = tr("powers.place.row" if step.habitat == "this" else f"powers.place.you.{step.habitat}")
            if step.ignore:
                return Clause("play_bird.cheaper", {"place": place, "food": food_count(step.ignore, 1)})
            return Clause("play_bird.full_cost", {"place": place})
        case verbs.Migrate(to="habitat"):
            return Clause("migrate.habitat")
        case verbs.Migrate():
            return Clause("migrate.away", {"player": tr(f"powers.player.{step.to}")})
        case verbs.CopyPower(whose="own"):
            color = tr(f"powers.power_of.{step.color}")
            return Clause("copy.own", {"power": color, "bird": birds_phrase(step.among, "one")})
        case verbs.CopyPower():
            values: dict[str, object] = {
                "power": tr(f"powers.power_of.{step.color}"),
                "bird": birds_phrase(step.among, "one", "named"),
                "player": tr(f"powers.player.{step.whose}"),
            }
            return Clause("copy.other", values)
        case verbs.RepeatPower():
            return Clause("repeat", {"bird": birds_phrase(step.among, "one")})
        case verbs.Activate():
            return Clause("activate", {"birds": birds_phrase(step.among, "each")})
    raise TypeError(f"no words for {type(step).__name__}")


def _lay(step: verbs.Lay, owner: Perspective) -> Clause:
    notes = []
    if step.spread and not step.each and (isinstance(step.n, Count) or step.n > 1):
        notes.append(tr("powers.note.spread"))
    if step.over_limit:
        notes.append(tr("powers.note.over_limit", n=step.over_limit))
    birds = _target(step.onto, step.n, owner, step.each)
    return Clause("lay", _amount(step.n, owner) | {"birds": birds}, tuple(notes))
