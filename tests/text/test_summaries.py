"""Powers in short. The summaries of all printed powers are in the snapshot of test_cards.py."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from tests.text.test_powers import STEPS, dodo, sequences
from wingspan_asia.content import steps as v
from wingspan_asia.language import speaking
from wingspan_asia.text.icons import use_emoji
from wingspan_asia.text.powers import power_within

# The words for other players, or for what is done to them.
OTHERS = (
    r"\b(all:|all pick|every player|others?|rival|fewest|give|share|steal|ieder|elke?|anderen|andere|ander|"
    r"buur|minste?|geef|verdeel|steel)"
)
# An arrow follows a price. Without one, a verb has to name it.
PRICE = (
    r"→|\b(pay|buy|discard|drop|tuck|own|swap|give|"
    r"betaal|betaling|koopt|kopen|af|stop|eigen|ruil|geef)\b|-1"
)


def involves_others(step):
    match step:
        case v.Players() | v.Steal() | v.Give() | v.Draft() | v.Migrate(to="left" | "right"):
            return True
        case v.GiveFood() | v.GainTogether() | v.Gain(give_half=True):
            return True
    return isinstance(step, v.Sift) and step.give > 0


def is_cost(step):
    match step:
        case v.Pay() | v.Give() | v.Swap() | v.DiscardLater() | v.Tuck(source="hand") | v.Cache(source="own"):
            return True
    return isinstance(step, v.Migrate) and step.to != "habitat"


def assert_honest(bird, widths):
    steps = list(v.walk(bird.power.do))
    for cells in widths:
        for lead in (True, False):
            text = power_within(bird, cells, lead)
            assert cell_len(text) <= cells
            assert text or cells < 8, (bird, cells)
            if cells >= 18 and any(map(involves_others, steps)):
                assert re.search(OTHERS, text) or re.search(r"(bird|vogel) ?→", text), (bird, text)
            if cells >= 18 and any(map(is_cost, steps)):
                assert re.search(PRICE, text) or not re.sub(OTHERS + r"|\b(too|ook|speler)|\W", "", text), (
                    bird,
                    text,
                )


@pytest.mark.slow_after(1)
def test_every_printed_power_fits_and_names_its_price_and_the_other_players(
    box, each_language, each_icon_setting
):
    for bird in box.birds.values():
        if bird.power:
            assert_honest(bird, (0, 4, 8, 9, 12, *range(18, 33), 40, 50, 70))


def test_so_does_every_variant_of_a_verb(each_language, each_icon_setting):
    for step in STEPS:
        assert_honest(dodo(step), (12, 18, 26, 70))


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(sequences(1), st.integers(18, 70), st.sampled_from(["en", "nl"]))
def test_so_does_any_nesting_of_steps(steps, cells, code):
    with speaking(code):
        assert_honest(dodo(*steps, color="teal"), (cells,))


@pytest.mark.parametrize(
    ("name", "cells", "english", "dutch"),
    [
        ("Zebra Dove", 12, "all: 🌾 → 🥚", "ieder: 🌾→🥚"),
        ("Little Egret", 18, "draw 1, others too", "trek 1, ander ook"),
        ("Himalayan Monal", 18, "all: 🌾; you +🥚", "ieder: 🌾; jij +🥚"),
        ("Black Stork", 26, "round end: 🥚 each side", "einde ronde: 🥚 ernaast"),
        ("Black Drongo", 4, "🥚?", "🥚?"),
    ],
)
def test_a_summary_says_who_gets_what(box, emoji, name, cells, english, dutch):
    assert power_within(box.birds[name], cells) == english
    with speaking("nl"):
        assert power_within(box.birds[name], cells) == dutch


def test_without_the_lead_only_a_pink_power_says_when(box, emoji):
    assert power_within(box.birds["Brown Pelican"], 50, lead=False) == "gain 3🐟"
    assert power_within(box.birds["Belted Kingfisher"], 26, lead=False) == "rival plays in wetland: 🐟"


def test_without_emoji_words_come_before_letters(box, emoji):
    tit = box.birds["Azure Tit"]
    assert power_within(tit, 26) == "gain 🐛/🌾/🍒"
    use_emoji(False)
    assert [power_within(tit, cells) for cells in (26, 13)] == ["gain invert/seed/fruit", "gain In/Se/Fr"]
