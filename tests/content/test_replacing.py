"""Replacement files that fit their schema, and are checked as a whole."""

import pytest

from tests.content.samples import SPARROW, built_in, data_refusal, flock
from wingspan_asia.content.loader import content_from_texts

BONUS_CARDS = "".join(f"- {{name: Card {i}, sets: asia, each: 1}}\n" for i in range(4))


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ("Garden Sparrow", "BIRD-3", "the name 'Bird 3' is used twice"),
        ("Garden Sparrow", "Anatomist", "the name 'Anatomist' is used twice"),
        ("Garden Sparrow", '"Red\\e[31m"', "Red\\x1b[31m: a name needs a letter"),
        ("Garden Sparrow", "12", "a name needs a letter"),
        ("Garden Sparrow", "x" * 41, "at most 40 characters"),
        ("Garden Sparrow", "Seeds", "means something else"),
        ("Garden Sparrow", "Deck", "means something else"),
        ("left", 'left\n  scientific: "a\\nb"', "no control character"),
        ("left", "left\n  set: base", "birds.yaml: a duet game needs at least 13 birds of the set asia"),
        ("left", "left\n  counts_for: Anatomsit", "no bonus card 'Anatomsit'; did you mean Anatomist?"),
        ("grassland", "forest", "habitats has forest twice"),
        ("cavity", "none", "line 6: Garden Sparrow: a bird with no nest holds no eggs"),
        ("[seed, wild]", "[seed]\n  cost_is_choice: true", "at least two different foods"),
    ],
)
def test_a_bird_must_be_playable(clean, typed, cause):
    assert cause in data_refusal("birds.yaml", SPARROW.replace(clean, typed) + flock())


@pytest.mark.parametrize(
    ("power", "cause"),
    [
        ("pink, do: [lay]", "a pink power needs a trigger"),
        ("brown, trigger: lays_eggs, do: [lay]", "only a pink power has a trigger"),
        ("brown, do: []", "do: this can't be empty"),
        ("brown, do: [{lay: {}, then: [{activate: {among: any}}]}]", "a brown power can't use 'activate'"),
        (
            "white, do: [{players: {do: [{lay: {}, then: [{players: {do: lay}}]}]}}]",
            "inside another 'players'",
        ),
        ("white, do: [{players: {who: fewest, do: lay}}]", "needs a row"),
        ("white, do: [{one_of: {options: [lay, swap]}}]", "an option of one_of"),
        ("white, do: [{one_of: {options: [lay, {lay: {n: 2}}]}}]", "begin with the same move"),
        ("white, do: [{players: {who: chosen, first: choice, do: lay}}]", "'first' can't be used"),
        ("white, do: [{gain: {again: true, source: feeder}}]", "not from the feeder"),
        ("white, do: [{gain: {give_half: true, may_cache: 1}}]", "'give_half' can't be used"),
        ("white, do: [steal]", "exactly one 'food'"),
        ("white, do: [{roll: {dice: 2, per_die: true}}]", "'per_die' needs"),
        ("white, do: [{pay: {what: food, food: fish, up_to: gained}}]", "'up_to: gained' belongs"),
        ("white, do: [{roll: {dice: 1, tries: 2, catch: gain}}]", "more than one try"),
        ("white, do: [{at_turn_end: {}}]", "'at_turn_end' needs a 'then'"),
        ("white, do: [{draw: {may_reset: true}}]", "'may_reset' needs `source: tray`"),
        ("white, do: [{one_of: {options: [lay, {draw: {source: tray, may_reset: true}}]}}]", "can't have"),
        ("white, do: [{tuck: {smallest: true}}]", "'smallest' needs `source: tray`"),
        ("white, do: [{tuck: {n: 2, each: true}}]", "one card under every bird"),
        ("white, do: [{hunt: {tries: 2}}]", "either 'under' or 'only'"),
        ("white, do: [{sift: {n: 2, may_tuck: true}}]", "need 'keep'"),
        ("white, do: [{if: {holds: fish}}]", "'if' needs a 'then'"),
        ("white, do: [{if: {whose: left}, then: [lay]}]", "it needs 'holds'"),
        ("white, do: [{pay: {what: food, n: 2, up_to: 3}}]", "only one of"),
        ("white, do: [{pay: {what: card, all: true}}]", "are about eggs"),
        ("white, do: [{pay: {what: egg, spent_in: forest}}]", "can't go with"),
        ("white, do: [{tuck: {for_each: true}, then: [swap]}]", "a plain number"),
        ("white, do: [{lay: {eggless_row: true, onto: {row: forest}}}]", "the player picks the row"),
        ("white, do: [{lay: {n: {of: cubes, among: {nest: bowl}}}}]", "counted by row"),
        ("white, do: [{lay: {n: {whose: other, among: {row: this}}}}]", "isn't on another player's mat"),
        ("white, do: [{sift: {n: 2, keep: 2, tuck: 1}}]", "more cards than it draws"),
        ("white, do: [{gain: {food: [fish, fish]}}]", "food has fish twice"),
        ("white, do: [{lay: {n: {among: {counts_for: Nobody}}}}]", "no bonus card 'Nobody'"),
        (f"white, do: [{{lay: {{}}, then: [{'lay, ' * 20}]}}]", "at most 20 steps"),
        (f"white, do: {'[{lay: {}, then: ' * 5}lay{'}]' * 5}", "nest at most 5 deep"),
    ],
)
def test_a_power_must_make_sense_and_end(power, cause):
    message = data_refusal("birds.yaml", f"{SPARROW}  power: {{color: {power}}}\n{flock()}")
    assert message.startswith("birds.yaml, line 9: Garden Sparrow: ")
    assert cause in message


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("each: 1, tiers: {2: 3}", "either 'each' or 'tiers'"),
        ("tiers: {2: 3, 4: 3}", "a higher tier must pay more"),
        ("tiers: {2: 3, '02': 4}", "the key '02' is given twice"),
        ("each: 1, among: this", "only a power has a bird of its own"),
        ("each: 1, counts: run", "needs a row"),
        ("each: 1, counts: cached", "needs the foods"),
    ],
)
def test_a_bonus_card_must_count_and_pay(typed, cause):
    assert cause in data_refusal("bonus_cards.yaml", BONUS_CARDS.replace("each: 1", typed, 1))


def test_a_duet_game_needs_four_bonus_cards():
    assert "at least 4 bonus cards" in data_refusal(
        "bonus_cards.yaml", BONUS_CARDS.replace("asia", "base", 1)
    )


def test_birds_no_longer_count_for_a_bonus_card_that_was_taken_out():
    content = content_from_texts({"bonus_cards.yaml": BONUS_CARDS.replace("Card 0", "photographer")})
    assert content.birds["Asian Emerald Dove"].counts_for == ("Photographer",)


@pytest.mark.parametrize(
    ("file", "clean", "typed", "cause"),
    [
        (
            "duet_map",
            "    - {region: forest, symbol: rodent}\n",
            "",
            "this row has 5 spaces and the first has 6",
        ),
        ("duet_map", "wetland", "forest", "no space in the region wetland"),
        ("duet_map", "rows:", "rows:\n  - []", "at most 6 rows are allowed"),
        ("goal_tiles", "id: pairs", "id: Total", "the name 'total' is used twice"),
        ("goal_tiles", "    - {id: pairs, counts: pairs}\n", "", "at least 2 goals are needed"),
        ("goal_tiles", "counts: pairs", "counts: eggs", "a duet tile can't have 'counts: eggs'"),
        (
            "goal_tiles",
            "counts: pairs",
            "counts: pairs, among: {nest: bowl}",
            "picks its tokens with 'where'",
        ),
        ("goal_tiles", "id: egg-sets", "id: clutches", "the Automa has no numbers for the goal 'clutches'"),
        ("goal_tiles", "[2, 3, 4, 5]", "[2, 3, 4]", "duet: at least 4 rounds are needed"),
        ("automa", "name: R2", "name: r1", "the name 'R1' is used twice"),
        ("automa", "      1: {action: play_bird}\n", "", "a row for every round from 1"),
        (
            "automa",
            "rounds:\n      1: {action: lay",
            "only: map\n    rounds:\n      1: {action: lay",
            "has 8 turns",
        ),
        ("automa", "[rodent, fish, fruit, ", "[", "each of the six die faces"),
        ("automa", "eggs: 1", "eggs: 0", "lay_eggs needs a number of eggs"),
        ("automa", "eaglet: [2, 3], ", "", "points has no entry for eaglet"),
        ("automa", "pink: top_right, ", "", "corner has no entry for pink"),
        ("automa", "  egg-sets:", "  # egg-sets:", "goals has no entry for egg-sets"),
        ("automa", "[inner, edge]", "[innr]", "no goal 'innr'; did you mean inner?"),
        ("automa", "[inner, edge]", "[inner, rows, food]", "fewer than 4 duet goal tiles"),
    ],
)
def test_the_map_the_goals_and_the_automa_must_be_complete(file, clean, typed, cause):
    name = f"{file}.yaml"
    assert cause in data_refusal(name, built_in(name).replace(clean, typed))
