from dataclasses import replace

import pytest

from wingspan_asia.language import speaking
from wingspan_asia.text.cards import bird_facts, bonus_points_text, bonus_share_text, bonus_text, cost_text
from wingspan_asia.text.names import card_name, name_within
from wingspan_asia.text.powers import power_text, power_within


def test_the_text_of_every_card(box, each_language, emoji, snapshot):
    """After `--snapshot-update`, read the change as a player would."""
    lines = []
    for bird in box.birds.values():
        lines += [" | ".join(dict.fromkeys(name_within(bird, cells) for cells in (99, 17, 12, 9)))]
        lines += [
            "  " + " | ".join(dict.fromkeys(power_within(bird, cells) for cells in (50, 31, 26, 18, 12)))
        ]
        lines += [f"  {' / '.join(bird_facts(bird))}", f"  {power_text(bird)}"]
    for card in box.bonus_cards.values():
        lines += [card_name(card), f"  {bonus_text(card)}", f"  {bonus_points_text(card)}"]
    assert "\n".join(lines) == snapshot


@pytest.mark.parametrize(
    ("name", "full", "short"),
    [
        ("Baya Weaver", "invertebrate + 2 seeds", "invert + 2 seed"),
        ("Yellow Bittern", "invertebrate or fish", "invert or fish"),
        ("Rook", "any food", "any"),
        ("Turkey Vulture", "no food", "no food"),
    ],
)
def test_costs(box, name, full, short):
    assert (cost_text(box.birds[name]), cost_text(box.birds[name], short=True)) == (full, short)


def test_facts(box):
    assert bird_facts(box.birds["Asian Koel"]) == [
        "Forest, grassland or wetland · invertebrate + fruit",
        "No nest · 62 cm · beak right",
    ]
    with speaking("nl"):
        assert bird_facts(box.birds["Rook"])[1:] == [
            "Platformnest, 3 eieren · 90 cm · snavel links",
            "Zwermvogel",
        ]


@pytest.mark.parametrize(
    ("tiers", "text"),
    [
        ({2: 3, 4: 7}, "2–3 birds: 3 points · 4+ birds: 7 points"),
        ({2: 4, 1: 1}, "1 bird: 1 point · 2+ birds: 4 points"),
    ],
)
def test_tiers_say_where_each_ends(box, tiers, text):
    assert bonus_points_text(replace(box.bonus_cards["Anatomist"], tiers=tiers)) == text


def test_a_bonus_card_says_how_common_its_birds_are(box):
    birds = [box.birds[name] for name in ("Smew", "Rook", "Azure Tit")]
    small = box.bonus_cards["Passerine Specialist"]
    assert bonus_share_text(small, birds) == "33% of the birds"
    assert bonus_share_text(small, []) == bonus_share_text(box.bonus_cards["Winter Feeder"], birds) == ""


def test_a_bonus_card_of_your_own_is_worded_from_its_data(box):
    card = replace(box.bonus_cards["Winter Feeder"], food=("seed",))
    assert bonus_text(card) == "Counts the seeds left in your own supply. Caches don't count."
