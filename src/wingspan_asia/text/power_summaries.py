"""A power in a few plain words, for a list row or a cell of the mat.

Each text in the catalogue's `short` group lists wordings from the fullest to the barest, split by `|`.
A power gets the fullest combination that fits, and where none does, only its main step.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product

from rich.cells import cell_len

from wingspan_asia.content import steps as verbs
from wingspan_asia.content.steps import Count, Power, Step
from wingspan_asia.content.terms import Food
from wingspan_asia.language import has_text, language, listing, tr
from wingspan_asia.text.clauses import pushes_luck
from wingspan_asia.text.names import fit, food_count, food_name, food_short, habitat_name, nest_name
from wingspan_asia.text.noun_phrases import a_food, any_food, printed_number

SUMMARY_CELLS = 28
TAG_CELLS = 12

# What follows one of these depends on luck.
_UNSURE = (verbs.ClearTray, verbs.Gamble, verbs.Hunt, verbs.Roll)
# The conditions that can be told in a few words.
_TESTS = ("eggs_under", "holds", "took_from_feeder", "laid_on_this")

Wordings = list[str]  # the best first


def brief(power: Power) -> str:
    return _summaries(power, language())[0]


def tag(power: Power) -> str:
    return _summaries(power, language())[1]


@cache
def _summaries(power: Power, _language: str) -> tuple[str, str]:
    wordings = _steps(power.do)
    own = f"lead.{power.trigger}"
    led = _combine(own, text=wordings) if _has(own) else []
    led += _combine(f"lead.{power.color}", text=wordings)
    return _best(led, SUMMARY_CELLS), _best(wordings, TAG_CELLS)


def _best(wordings: Wordings, cells: int) -> str:
    return next((text for text in wordings if cell_len(text) <= cells), None) or fit(wordings[-1], cells)


def _has(key: str) -> bool:
    return has_text(f"powers.short.{key}")


def _say(key: str, **values: object) -> Wordings:
    return tr(f"powers.short.{key}", **values).split(" | ")


def _narrowing(wordings: Iterable[str]) -> Wordings:
    """A worse wording is of use only if it is narrower. That keeps nested lists short."""
    kept: Wordings = []
    for text in wordings:
        if not kept or cell_len(text) < cell_len(kept[-1]):
            kept.append(text)
    return kept


def _combine(key: str, **parts: Wordings) -> Wordings:
    """The wordings of `key` with each choice for its parts, the least shortened first."""
    choices = sorted(product(*map(enumerate, parts.values())), key=lambda choice: sum(i for i, _ in choice))
    filled = [_say(key, **{name: text for name, (_, text) in zip(parts, c, strict=True)}) for c in choices]
    return _narrowing(text for same_template in zip(*filled, strict=False) for text in same_template)


def _steps(steps: tuple[Step, ...], joiner: str = "and") -> Wordings:
    # Taking food back only prepares for what follows.
    first, *others = steps[1:] if len(steps) > 1 and isinstance(steps[0], verbs.Uncache) else steps
    # In one list with your own steps, nobody could tell who does what.
    if not others or any(isinstance(step, verbs.Players) for step in (first, others[0])):
        return _step(first)
    return _combine(joiner, a=_step(first), b=_steps(tuple(others), joiner))


def _step(step: Step) -> Wordings:
    match step:
        case verbs.If():
            return _if(step)
        case verbs.Draw(then=(verbs.DiscardLater(),), n=int()):
            return _say("draw_discard", n=step.n)
        case verbs.Pay(then=(_, *_)):
            return _narrowing(_combine("to", a=_verb(step), b=_steps(step.then)) + _trade("trade", step))
    if not step.then or isinstance(step, verbs.OneOf | verbs.Players):
        return _verb(step)
    return _combine("maybe" if isinstance(step, _UNSURE) else "and", a=_verb(step), b=_steps(step.then))


def _if(step: verbs.If) -> Wordings:
    text, food = _steps(step.then), step.holds or step.took_from_feeder
    word = food_short(food) if food else str(step.eggs_under)
    tests = [test for test in _TESTS if getattr(step, test)]
    told = _combine(f"if.{tests[0]}", text=text, word=[word]) if len(tests) == 1 else []
    return _narrowing(told + _combine("if.other", text=text))


def _trade(key: str, step: verbs.Pay) -> Wordings:
    paid = _foods(step.food) if step.what == "food" else tr(f"powers.short.thing.{step.what}")
    gain = step.then[0]
    got = f"thing.{_name(gain)}" if _has(f"thing.{_name(gain)}") else "thing.any"
    n = getattr(gain, "n", 1)
    return _say(key, paid=paid, got=tr(f"powers.short.{got}", n=printed_number(n)))


def _foods(foods: tuple[Food, ...]) -> str:
    return tr("powers.short.food") if any_food(foods) else listing([food_short(food) for food in foods], "or")


def _words(step: Step) -> dict[str, object]:
    """What fills the placeholders of a step that has a number, and perhaps a food."""
    n, foods = printed_number(getattr(step, "n", 1)), getattr(step, "food", ())
    if not isinstance(foods, tuple) or not foods:
        return {"n": n}
    count = food_count(foods[0], n) if len(foods) == 1 else f"{n} {_foods(foods)}"
    return {"n": n, "food": _foods(foods), "count": count}


def _counted(key: str, step: verbs.Gain | verbs.Cache | verbs.Lay | verbs.Draw | verbs.Tuck) -> Wordings:
    return _say(f"several.{_name(step)}") if isinstance(step.n, Count) else _say(key, **_words(step))


def _lay(step: verbs.Lay) -> Wordings:
    birds = step.onto
    where = "column" if birds.column else birds.which
    if not step.each:
        wordings = _counted("lay", step)
        return _combine(f"onto.{where}", text=wordings) if _has(f"onto.{where}") else wordings
    if birds.nest:
        return _say("lay_each.nest", nest=nest_name(birds.nest))
    return _say(f"lay_each.{where}" if _has(f"lay_each.{where}") else "several.lay")


def _players(step: verbs.Players) -> Wordings:
    first = step.do[0]
    if step.who != "all":
        return _combine(f"players.{step.who}", text=_steps(step.do))
    match step.you, first:
        case (verbs.Lay(n=int(yours)),), verbs.Lay(n=int(theirs)):
            return _say("players.lay", n=yours, theirs=theirs)
        case (yours_first, *_), _:
            alike = type(yours_first) is type(first)
            return _combine("players.others_too", text=_steps(step.you)) if alike else _steps(step.you)
        case _, verbs.Pay(then=(_, *_)):
            return _trade("everyone.trade", first)
        case _, verbs.Gain(source="feeder"):
            return _say("everyone.die")
    key = f"everyone.{_name(first)}"
    return _say(key if _has(key) else "everyone.something", **_words(first))


def _verb(step: Step) -> Wordings:
    match step:
        case verbs.Gain(source="feeder", all=True):
            return _say("gain.all", food=_foods(step.food))
        case verbs.Gain(source="feeder") if any_food(step.food):
            return _counted("gain.dice", step)
        case verbs.Cache(each=True):
            return _say("several.cache")
        case verbs.Tuck(must=True):
            return _counted("tuck.deck", step)
        case verbs.Gain() | verbs.Cache() | verbs.Draw() | verbs.Tuck():
            return _counted(f"{_name(step)}.{step.source}", step)
        case verbs.Lay():
            return _lay(step)
        case verbs.Sift(n=Count()):
            return _say("sift.several")
        case verbs.Sift():
            shape = "give" if step.give else "tuck" if step.tuck else "keep" if step.keep else "rest"
            return _say(f"sift.{shape}", n=step.n, keep=step.keep, tuck=step.tuck)
        case verbs.Pay():
            return _say(f"pay.{step.what}", **_words(step))
        case verbs.Roll():
            return _roll(step)
        case verbs.Hunt():
            return _say("hunt.once" if step.tries == 1 else "hunt.luck", cm=step.under)
        case verbs.Uncache() | verbs.Steal() | verbs.Gamble():
            return _say(_name(step), food=food_name(step.food))
        case verbs.DrawBonus():
            return _say("draw_bonus", n=step.n)
        case verbs.PlayBird():
            if step.habitat == "this":
                return _say("play_bird.here")
            return _say("play_bird.habitat", habitat=habitat_name(step.habitat))
        case verbs.Migrate():
            return _say("migrate.habitat" if step.to == "habitat" else "migrate.away")
        case verbs.CopyPower():
            return _say("copy.own" if step.whose == "own" else "copy.other")
        case verbs.RepeatPower():
            return _say("repeat.hunt" if step.among.predator else "repeat.power")
        case verbs.Activate():
            return _say("activate.hunts" if step.among.predator else "activate.birds")
        case verbs.Players():
            return _players(step)
        case verbs.OneOf():
            return _steps(step.options, "or")
    return _say(_name(step))


def _name(step: Step) -> str:
    return next(name for name, verb in verbs.VERBS.items() if type(step) is verb)


def _roll(step: verbs.Roll) -> Wordings:
    if any_food(step.food):
        return _say("roll.any")
    if pushes_luck(step):
        return _say("roll.luck")
    return _say("roll.once", prey=a_food(step.food), food=_foods(step.food))
