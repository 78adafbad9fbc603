"""A power in a few words, for a list row or a cell of the mat.

Each text in the catalogue's `short` group lists wordings from the fullest to the barest, split by `|`.
A power gets the fullest combination that fits.
"""

import re
from functools import cache
from itertools import product

from rich.cells import cell_len

from wingspan_asia.content import steps as verbs
from wingspan_asia.content.steps import Amount, Birds, Count, Power, Step
from wingspan_asia.content.terms import Food
from wingspan_asia.language import language, tr
from wingspan_asia.text.clauses import pushes_luck
from wingspan_asia.text.names import fit, food_count, food_short, habitat_name
from wingspan_asia.text.phrases import any_food, figure

BRIEF_CELLS = 28
TAG_CELLS = 12

_STEP_END = re.compile(", | ?→")

Wordings = list[str]  # the best first


def brief(power: Power) -> str:
    return _summaries(power, language())[0]


def tag(power: Power) -> str:
    return _summaries(power, language())[1]


@cache
def _summaries(power: Power, _language: str) -> tuple[str, str]:
    wordings = _steps(power.do)
    led = _combine(f"lead.{power.trigger or power.color}", text=wordings)
    return _best(led, BRIEF_CELLS), _best(wordings, TAG_CELLS)


def _best(wordings: Wordings, cells: int) -> str:
    """The first wording that fits, or else the first that does once its last steps are left out."""
    beginnings = [[text[: end.start()] for end in _STEP_END.finditer(text)] for text in wordings]
    cut = [text for same_steps in reversed(list(zip(*beginnings, strict=False))) for text in same_steps]
    fitting = (text for text in (*wordings, *(text + "…" for text in cut), *cut) if cell_len(text) <= cells)
    return next(fitting, None) or fit(wordings[-1], cells)


def _say(key: str, **values: object) -> Wordings:
    return tr(f"powers.short.{key}", **values).split(" | ")


def _combine(key: str, **parts: Wordings) -> Wordings:
    """The wordings of `key` with each choice for its parts, the least shortened first."""
    choices = sorted(product(*map(enumerate, parts.values())), key=lambda choice: sum(i for i, _ in choice))
    filled = [_say(key, **{name: text for name, (_, text) in zip(parts, c, strict=True)}) for c in choices]
    kept: Wordings = []
    for text in (text for same_template in zip(*filled, strict=False) for text in same_template):
        # A worse wording is of use only if it is narrower. That keeps nested lists short.
        if not kept or cell_len(text) < cell_len(kept[-1]):
            kept.append(text)
    return kept


def _steps(steps: tuple[Step, ...], joiner: str = "and") -> Wordings:
    wordings = _step(steps[0])
    for step in steps[1:]:
        wordings = _combine(joiner, a=wordings, b=_step(step))
    return wordings


def _step(step: Step) -> Wordings:
    match step:
        case verbs.If():
            return _combine("if", test=_test(step), text=_steps(step.then))
        case verbs.Draw(then=(verbs.DiscardLater(),), n=int()):
            return _say("draw_discard", n=step.n)
        case verbs.OneOf(then=(_, *_)):
            return _combine("one_of_then", a=_steps(step.options, "or"), b=_steps(step.then))
    wordings = _verb(step)
    return _combine("then", a=wordings, b=_steps(step.then)) if step.then else wordings


def _test(step: verbs.If) -> Wordings:
    if step.all_actions:
        return _say("test.all_actions")
    if step.eggs_under is not None:
        return _say("test.eggs_under", n=step.eggs_under)
    if step.holds:
        return _say("test.holds", food=food_short(step.holds))
    if step.took_from_feeder:
        return _say("test.took_from_feeder", food=food_short(step.took_from_feeder))
    return _say("test.laid_on_this")


def _foods(foods: tuple[Food, ...]) -> str:
    return tr("powers.short.food") if any_food(foods) else "/".join(map(food_short, foods))


def _food_words(step: verbs.Gain | verbs.Cache) -> dict[str, object]:
    n, food = figure(step.n), _foods(step.food)
    return {"food": food, "count": food_count(step.food[0], n) if len(step.food) == 1 else f"{n} {food}"}


def _counted(key: str, amount: Amount, **values: object) -> Wordings:
    wordings = _say(key, n=figure(amount), **values)
    if not isinstance(amount, Count):
        return wordings
    # "draw 1/3 eggs" would read as a fraction.
    wordings = [text for text in wordings if not text[-1].isdigit()]
    return _combine("per", text=wordings, unit=_say(f"unit.{amount.of}", n=amount.per))


def _onto(birds: Birds) -> tuple[str, Wordings]:
    """The one thing that says most about where eggs or food go, and the word that it needs."""
    if birds.which in ("this", "beside"):
        return birds.which, [""]
    if birds.column:
        return "column", [""]
    if birds.nest:
        return "nest", _say(f"nest.{birds.nest}")
    if birds.row == "this":
        return "row", [""]
    if birds.row:
        return "habitat", [habitat_name(birds.row)]
    return ("small", [str(birds.wingspan_under)]) if birds.wingspan_under else ("any", [""])


def _placed(verb: str, amount: Amount, birds: Birds, each: bool, **values: object) -> Wordings:
    wordings = _counted(verb, amount, **values)
    where, word = _onto(birds)
    if not each and (isinstance(amount, Count) or (where == "this" and verb != "lay")):
        return wordings
    return _combine(f"{'onto_each' if each else 'onto'}.{where}", text=wordings, word=word)


def _verb(step: Step) -> Wordings:
    match step:
        case verbs.Gain(source="feeder", all=True):
            return _say("gain.all", food=_foods(step.food))
        case verbs.Gain(source="feeder") if any_food(step.food):
            return _counted("gain.dice", step.n)
        case verbs.Gain():
            return _counted(f"gain.{step.source}", step.n, **_food_words(step))
        case verbs.Cache():
            return _placed(f"cache.{step.source}", step.n, step.onto, step.each, **_food_words(step))
        case verbs.Lay():
            return _placed("lay", step.n, step.onto, step.each)
        case verbs.Draw():
            return _counted(f"draw.{step.source}", step.n)
        case verbs.Tuck():
            return _counted("tuck.must" if step.must else f"tuck.{step.source}", step.n)
        case verbs.Sift():
            shape = "give" if step.give else "tuck" if step.tuck else "keep" if step.keep else "rest"
            n = tr("powers.short.some") if isinstance(step.n, Count) else step.n
            return _say(f"sift.{shape}", n=n, keep=step.keep, tuck=step.tuck)
        case verbs.Pay():
            return _say(f"pay.{step.what}", n=step.n, food=_foods(step.food))
        case verbs.Roll():
            return _roll(step)
        case verbs.Hunt():
            return _say("hunt.once" if step.tries == 1 else "hunt.luck", cm=step.under, n=step.tries)
        case verbs.Uncache() | verbs.Steal():
            return _say(_name(step), food=food_short(step.food))
        case verbs.Gamble():
            return _say("gamble", n=step.need, food=food_short(step.food))
        case verbs.DrawBonus():
            return _say("draw_bonus", n=step.n)
        case verbs.CopyBonus():
            return _say(f"copy_bonus.{step.whose}")
        case verbs.PlayBird():
            if step.habitat == "this":
                return _say("play_bird.here")
            return _say("play_bird.habitat", habitat=habitat_name(step.habitat))
        case verbs.Migrate():
            return _say(f"migrate.{step.to}")
        case verbs.CopyPower(whose="own"):
            return _say("copy.hunt" if step.among.predator else "copy.own")
        case verbs.CopyPower():
            return _say("copy.other")
        case verbs.Activate():
            return _say("activate.hunts" if step.among.predator else "activate.birds")
        case verbs.Players(who="all", do=(verbs.Lay(n=int(theirs)),), you=(verbs.Lay(n=int(yours)),)):
            return _say("players.lay", n=yours, theirs=theirs)
        case verbs.Players(who="all", you=(_, *_)):
            return _combine("players.you_differ", you=_steps(step.you), text=_steps(step.do))
        case verbs.Players(who="all", do=(verbs.Pay(),)):
            return _combine("players.trade", text=_steps(step.do))
        case verbs.Players():
            return _combine(f"players.{step.who}", text=_steps(step.do))
        case verbs.OneOf():
            return _steps(step.options, "or")
    return _say(_name(step))


def _name(step: Step) -> str:
    return next(name for name, verb in verbs.VERBS.items() if type(step) is verb)


def _roll(step: verbs.Roll) -> Wordings:
    food = _foods(step.food)
    if not isinstance(step.dice, int) or any_food(step.food):
        return _say("roll.some", food=food)
    return _say("roll.luck" if pushes_luck(step) else "roll.once", n=step.dice, food=food, tries=step.tries)
