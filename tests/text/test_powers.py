"""Powers that no printed card has. The printed ones are in the snapshot of test_cards.py."""

import re
from dataclasses import fields, replace
from functools import cache
from typing import get_args

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from wingspan_asia.content import steps as v
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Trigger
from wingspan_asia.language import languages, speaking
from wingspan_asia.text.powers import power_text, power_within

DODO = Bird(
    name="Dodo", points=1, habitats=("forest",), cost=(), nest="ground", egg_limit=1, wingspan=40, beak="left"
)


def dodo(*steps, color="brown", trigger=None):
    return replace(DODO, power=v.Power(color=color, do=steps, trigger=trigger))


BOWLS = v.BirdSelector(nest=("bowl",))
PER_BOWL = v.Count(among=BOWLS)
# For each verb, a plain step and other values for its fields.
VARIANTS = {
    v.Gain(): {
        "food": [("seed",), ("seed", "fish")],
        "n": [2, PER_BOWL],
        "source": ["feeder"],
        "may_cache": [1],
    },
    v.Gain(source="feeder", n=3): {"all": [True], "food": [("fish",)], "may_cache": [1, 2, 3]},
    v.Cache(): {"food": [("seed",)], "n": [2, PER_BOWL], "source": ["feeder", "own"], "onto": [BOWLS]},
    v.Cache(onto=v.ANY_BIRD): {"each": [True]},
    v.Uncache(food="fish"): {"food": ["seed"]},
    v.Swap(): {},
    v.Gain(n=2, food=("seed", "fruit")): {"again": [True], "give_half": [True]},
    v.Gain(source="feeder", all=True, food=("seed",)): {"may_cache": [2, 5]},
    v.GainEach(): {},
    v.GainTogether(): {"food": [("seed", "fish")]},
    v.Steal(food=("fish",)): {"food": [("seed",)], "whose": ["chosen"], "cache": [True], "repay": ["feeder"]},
    v.GiveFood(): {"food": [("seed",)]},
    v.RemoveDie(): {},
    v.Roll(dice=3, food=("fish",), then=(v.Lay(),)): {"per_die": [True], "catch": ["nothing"]},
    v.ResetFeeder(): {"then": [(v.Gain(source="feeder"),)]},
    v.Lay(n=2): {
        "n": [1, PER_BOWL, v.Count(per=2), v.Count(of="eggs"), v.Count(of="eggs", per=2)],
        "each": [True],
        "spread": [True],
        "over_limit": [1, 2],
        "onto": [
            *(v.BirdSelector(which=which) for which in ("this", "other", "beside", "to_left")),
            *(v.BirdSelector(which=which) for which in ("adjacent", "in_line")),
            *(v.BirdSelector(nest=nests) for nests in (("star",), ("bowl", "ground"))),
            v.BirdSelector(which="this", min_eggs=1),
            *(v.BirdSelector(row=row) for row in ("this", "forest")),
            *(
                v.BirdSelector(**{flag: True})
                for flag in ("column", "full", "predator", "flocking", "bonus_power")
            ),
            *(v.BirdSelector(**{flag: True}) for flag in ("several_habitats", "no_eggs", "has_tucked")),
            v.BirdSelector(cost_size=3),
            v.BirdSelector(beak="left"),
            v.BirdSelector(color="white"),
            *(v.BirdSelector(**{habitat: "forest"}) for habitat in ("lives_in", "only_in")),
            *(
                v.BirdSelector(**{field.name: 3})
                for field in fields(v.BirdSelector)
                if field.name.endswith(("under", "over"))
            ),
            *(v.BirdSelector(counts_for=card) for card in ("Anatomist", "Collector")),
            *(
                v.BirdSelector(eats=("seed", "wild")),
                v.BirdSelector(eats_only="seed"),
                v.BirdSelector(min_eggs=2),
                BOWLS,
            ),
        ],
    },
    v.Lay(eggless_row=True): {"each": [True], "n": [2]},
    v.Lay(onto=v.THIS_BIRD): {
        "n": [
            v.Count(of=of, whose=whose, per=per, among=v.BirdSelector(row=row))
            for of in ("empty_slots", "cubes")
            for whose, per, row in (("own", 1, "this"), ("other", 2, "forest"), ("any", 1, None))
        ]
    },
    v.LayGroup(): {},
    v.Draw(): {
        "n": [2, PER_BOWL],
        "source": ["deck", "tray", "middle"],
        "keep_if": [v.BirdFilter(predator=True)],
    },
    v.Draw(source="tray", n=2): {"only": [v.BirdFilter(predator=True)], "may_reset": [True]},
    v.Sift(n=3, keep=1): {
        "source": ["discards"],
        "only": [v.BirdFilter(predator=True)],
        "may_tuck": [True],
        "set_aside": [True],
    },
    v.Sift(n=4): {
        "n": [PER_BOWL],
        "source": ["deck"],
        "keep": [1],
        "tuck": [1],
        "give": [1],
        "rest": ["keep"],
    },
    v.Draft(): {},
    v.Tuck(): {
        "n": [2, PER_BOWL],
        "source": ["deck", "tray"],
        "under": [BOWLS],
        "only": [v.BirdFilter(nest=("bowl",))],
        "must": [True],
    },
    v.Tuck(source="tray", under=BOWLS): {"each": [True], "smallest": [True]},
    v.Tuck(n=3, under=BOWLS): {"spread": [True]},
    v.Give(): {},
    v.ResetTray(): {"then": [(v.Draw(source="tray"),)]},
    v.ClearTray(wanted=v.BirdFilter(), then=(v.Lay(),)): {"wanted": [v.BirdFilter(nest=("bowl",))]},
    v.Pay(what="food"): {"what": ["egg", "card", "any"], "food": [("seed", "fish")], "n": [2]},
    v.Pay(what="egg", n=2): {"among": [BOWLS]},
    v.Pay(what="food", food=("nectar",)): {"spent_in": ["forest", "wetland"]},
    v.Pay(what="egg", among=BOWLS): {"all": [True], "each": [True], "up_to": [2]},
    v.Pay(what="food", up_to=3, then=(v.Lay(),)): {
        "what": ["card", "any"],
        "food": [("seed", "fish")],
        "up_to": ["any"],
        "for_each": [True],
    },
    v.Tuck(n=3, then=(v.Draw(),)): {"for_each": [True]},
    v.DiscardLater(): {},
    v.Roll(dice=2): {
        "dice": [1, PER_BOWL, "outside"],
        "food": [("fish",)],
        "catch": ["gain", "either"],
        "tries": [2],
    },
    v.Gamble(food="fish", need=2, rerolls=2, then=(v.Lay(),)): {
        "food": ["seed"],
        "need": [1],
        "rerolls": [0, 1],
    },
    v.Hunt(under=50): {"under": [60], "tries": [2]},
    v.Hunt(only=v.BirdFilter(predator=True)): {"only": [v.BirdFilter(wingspan_over=65)]},
    v.HuntFood(n=5, food="fish"): {"n": [1], "food": ["seed"]},
    v.DrawBonus(): {"n": [1, 3, v.Count()], "keep": [2], "source": ["discards"], "more_for_food": [True]},
    v.DiscardBonus(): {"n": [2], "must": [True]},
    v.CountDouble(): {},
    v.ScoreBonus(): {"food": [("seed",)], "replace": [True]},
    v.CopyBonus(whose="left"): {"whose": ["right"]},
    v.PlayBird(habitat="this"): {
        "habitat": ["forest", "any"],
        "ignore": ["seed"],
        "egg_discount": [1, 2, "all"],
    },
    v.Sideways(): {"habitat": ["forest"]},
    v.Cover(): {"habitat": ["forest"]},
    v.Replace(): {"habitat": ["forest"]},
    v.PayCards(food="rodent"): {"food": ["fish"]},
    v.Migrate(): {"to": ["left", "right"]},
    v.CopyPower(): {"color": ["white", "teal"], "whose": ["left", "right", "neighbors"], "among": [BOWLS]},
    v.RepeatPower(): {"among": [BOWLS]},
    v.Activate(among=v.ANY_BIRD): {"among": [BOWLS]},
    v.Players(do=(v.Lay(),)): {
        "who": ["others", "chosen"],
        "first": ["choice"],
        "you": [(v.Draw(),)],
        "do": [(v.Draft(),)],
    },
    v.Players(do=(v.Lay(),), who="fewest", row="forest"): {"row": ["wetland"], "you": [(v.Draw(),)]},
    v.Players(do=(v.Draw(),), who="chosen"): {"you": [(v.Lay(),)], "do": [(v.Draft(),)]},
    v.If(holds="fish", then=(v.Lay(),)): {
        "whose": ["left", "right", "neighbors"],
        "all_actions": [True],
        "eggs_under": [1, 3],
        "laid_on_this": [True],
        "took_from_feeder": ["seed"],
    },
    v.AtTurnEnd(then=(v.Draw(),)): {"then": [(v.Draw(), v.Lay())]},
    v.OneOf(options=(v.Lay(), v.Draw())): {
        "options": [
            (v.Lay(), v.Draw(), v.Gain()),
            (v.Gain(may_cache=1), v.Lay()),
            (v.Lay(n=2), v.Pay(what="food", then=(v.Draw(),))),
        ]
    },
}
STEPS = [
    step
    for plain, changes in VARIANTS.items()
    for step in (plain, *(replace(plain, **{name: x}) for name, values in changes.items() for x in values))
]


def assert_well_formed(bird):
    text, brief, tag = power_text(bird), power_within(bird, 70), power_within(bird, 12, lead=False)
    assert re.fullmatch(r"[A-Z].*\.\)*", text), text
    assert not re.search(r"\. [a-z]", text), text
    assert not re.search(r"[{}|]|  |\.\.| [.,]|None", f"{text}/{brief}/{tag}".replace(".:.", "nest")), (
        text,
        brief,
        tag,
    )
    assert 0 < cell_len(brief) <= 70
    assert 0 < cell_len(tag) <= 12


def test_the_variants_cover_every_verb():
    assert {type(step) for step in STEPS} == set(v.VERBS.values())


def test_steps_that_differ_read_differently(each_language):
    birds = [dodo(step) for step in STEPS]
    texts = [power_text(bird) for bird in birds]
    assert [text for text in texts if texts.count(text) > 1] == []
    for bird in birds:
        assert_well_formed(bird)


def test_a_nested_step_that_gains_nothing_still_has_a_summary(each_language):
    assert_well_formed(dodo(v.Players(do=(v.Players(do=(v.Replace(),)),))))


def test_every_printed_power_is_well_formed(box, each_language):
    for bird in box.birds.values():
        if bird.power:
            assert_well_formed(bird)


def test_a_bird_without_a_power():
    assert (power_text(DODO), power_within(DODO, 28), power_within(DODO, 28, lead=False)) == (
        "This bird has no power.",
        "no power",
        "",
    )


@cache
def sequences(depth):
    # A way to play is refused anywhere but as the one step of its power.
    step = st.sampled_from([each for each in STEPS if not isinstance(each, v.PlayOption)])
    if depth:
        inner = sequences(depth - 1)
        step |= st.builds(replace, step, then=inner) | st.builds(v.Players, do=inner)
    return st.lists(step, min_size=1, max_size=3).map(tuple)


@settings(
    derandomize=True,
    max_examples=60,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate, Phase.shrink],
)
@given(sequences(2), st.sampled_from([None, *get_args(Trigger)]))
def test_any_nesting_of_steps_is_well_formed(steps, trigger):
    for code in languages():
        with speaking(code):
            assert_well_formed(dodo(*steps, color="pink" if trigger else "teal", trigger=trigger))


EGG, SEED = v.Lay(onto=v.THIS_BIRD), v.Gain(food=("seed",))


@pytest.mark.parametrize(
    ("steps", "english", "dutch"),
    [
        (
            [v.Give(then=(EGG,)), SEED],
            "hand 1 of your cards to another player. If you do, lay 1 egg on this bird. "
            "Either way: take 1 seed from the supply.",
            "geef 1 kaart uit je hand aan een andere speler. Als je dat doet, mag je 1 ei leggen op deze "
            "vogel. In elk geval: pak 1 zaad uit de voorraad.",
        ),
        (
            [v.If(holds="fish", all_actions=True, then=(v.Roll(dice=1, catch="gain", then=(EGG,)), SEED))],
            "if you took all four kinds of action this round and if your supply holds at least 1 fish: "
            "(Roll 1 die and take 1 rolled food from the supply. If you catch something, lay 1 egg on this "
            "bird. Either way: take 1 seed from the supply.)",
            "als je deze ronde alle vier de acties hebt gedaan en als je minstens 1 vis in je eigen voorraad "
            "hebt: (Gooi 1 dobbelsteen en pak 1 voedsel van een gegooide soort uit de voorraad. Als je "
            "iets vangt, mag je 1 ei leggen op deze vogel. In elk geval: pak 1 zaad uit de voorraad.)",
        ),
        (
            [v.Lay(onto=v.BirdSelector(only_in="wetland", nest=("ground",)), each=True)],
            "lay 1 egg on each of your birds with a ground nest that can live only in the wetland.",
            "leg 1 ei op elk van je vogels met een grondnest die alleen in het moeras kunnen leven.",
        ),
    ],
)
def test_what_depends_on_what_stays_clear(steps, english, dutch):
    assert power_text(dodo(*steps)) == f"When activated: {english}"
    with speaking("nl"):
        assert power_text(dodo(*steps)) == f"Bij activeren: {dutch}"


@pytest.mark.parametrize(
    ("name", "english", "dutch"),
    [
        ("Large-Billed Crow", "If you do, you may tuck", "mag je 1 kaart"),
        ("House Crow", "you may cache", "je mag"),
        ("Sri Lanka Blue-Magpie", "you may cache", "je mag"),
        ("Common Teal", "Then you may tuck", "Daarna mag je"),
        ("Fire-Fronted Serin", "in this row", "in deze rij"),
        ("Gray Catbird", "That bird uses its brown power again", "Die vogel gebruikt"),
        ("Loggerhead Shrike", "not through a power", "niet door een eigenschap"),
    ],
)
def test_a_text_says_what_is_a_choice_and_where_it_acts(box, name, english, dutch):
    assert english in power_text(box.birds[name])
    with speaking("nl"):
        assert dutch in power_text(box.birds[name])
