import re
from pathlib import Path

import pytest

import wingspan_asia
from tests.content.samples import SPARROW, data_refusal, flock, plain, sparrow
from wingspan_asia.content.steps import BirdSelector, Count, Gain, Lay, Swap
from wingspan_asia.language import has_text

CLEAN = SPARROW + (
    "  predator: true\n"
    "  counts_for: [Anatomist]\n"
    "  power: {color: teal, do: [{swap: {}}, "
    "{gain: {food: [seed], n: {of: eggs}}, then: [{lay: {onto: {which: to_left}}}]}]}\n"
)


def test_steps_become_the_records_of_their_verbs():
    gain = Gain(food=("seed",), n=Count(of="eggs"), then=(Lay(onto=BirdSelector(which="to_left")),))
    assert plain(sparrow(CLEAN).power.do) == plain((Swap(), gain))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("egg_limit: 4", 'Egg Limit: "4"'),
        ("points: 3", "POINTS: 03"),
        ("[seed, wild]", "[Seeds, WILD]"),
        ("predator: true", "predator: Yes"),
        ("[Anatomist]", "anatomist"),
        ("beak: left", "beak: left\n  scientific:"),
        ("{swap: {}}", "Swap"),
        ("{swap: {}}", "{swap: , then: }"),
        ("{which: to_left}", "To Left"),
        ("food: [seed]", "foods: seeds"),
        ("then:", "Then:"),
    ],
)
def test_another_spelling_gives_the_same_bird(clean, typed):
    assert clean in CLEAN
    assert plain(sparrow(CLEAN.replace(clean, typed))) == plain(sparrow(CLEAN))


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ("wingspan", "wingspam", 7, "unknown key 'wingspam'; did you mean wingspan?"),
        ("  nest: cavity\n", "", 1, "the key 'nest' is missing or has no value"),
        ("points: 3", "points: -3", 2, "points: -3 is too low; the least is 0"),
        ("points: 3", "points: 2.5", 2, "points: expected a whole number, but found '2.5'"),
        ("points: 3", "points: 3\n  Points: 4", 3, "the key 'Points' is given twice, first on line 2"),
        ("[forest, grassland]", "[]", 3, "habitats: this can't be empty"),
        (
            "[forest, grassland]",
            "[forest,\n    grasland]",
            4,
            "habitats: unknown value 'grasland'; did you mean",
        ),
        ("[seed, wild]", "[seed, seed, seed, seed, seed]", 4, "cost: at most 4 foods are allowed"),
        ("nest: cavity", "nest: [cavity]", 5, "nest: expected one word, but found a list"),
        ("predator: true", "predator: maybe", 9, "predator: expected true or false, but found 'maybe'"),
        ("gain", "gian", 11, "no verb 'gian'; did you mean gain?"),
        ("{swap: {}}", "{swap: {}, give: {}}", 11, "a step is one verb"),
        ("{swap: {}}", "{lay: , n: 2}", 11, "a step is one verb"),
        ("{swap: {}}", "{lay: 2}", 11, "lay: expected keys with values, but found '2'"),
        ("{swap: {}}", "{lay: {n: 0}}", 11, "n: 0 is too low; the least is 1"),
        ("{swap: {}}", "{roll: {dice: 6}}", 11, "dice: 6 is too high; the most is 5"),
        (
            "{swap: {}}",
            "{lay: {onto: {row: forrest}}}",
            11,
            "row: unknown value 'forrest'; did you mean forest?",
        ),
        ("{swap: {}}", "{lay: {onto: thsi}}", 11, "which: unknown value 'thsi'; did you mean this?"),
        ("{of: eggs}", "{of: eggs, per: 0}", 11, "per: 0 is too low; the least is 1"),
    ],
)
def test_a_mistake_names_the_file_the_line_the_card_and_the_cause(clean, typed, line, cause):
    message = data_refusal("birds.yaml", CLEAN.replace(clean, typed) + flock())
    assert message.startswith(f"birds.yaml, line {line}: Garden Sparrow: {cause}")


def test_a_mistake_under_then_is_found_on_its_own_line():
    power = "  power:\n   color: brown\n   do:\n   - swap:\n     then:\n     - swap\n     - lay: {n: 0}\n"
    assert data_refusal("birds.yaml", SPARROW + power).startswith("birds.yaml, line 15: Garden Sparrow: n: 0")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("birds.yaml", "- x\n" * 2001, "line 1: at most 2000 birds are allowed"),
        ("bonus_cards.yaml", "- x\n" * 501, "line 1: at most 500 bonus cards are allowed"),
        ("duet_map.yaml", "rows: [[]]", "rows: at least 2 rows are needed"),
        ("duet_map.yaml", "rows: [[a, b, c, d, e, f, g], []]", "rows: at most 6 spaces are allowed"),
        ("duet_map.yaml", "rows: [[], []]", "rows: at least 2 spaces are needed"),
        ("goal_tiles.yaml", "duet: [a]", "duet: at least 4 tiles are needed"),
        ("goal_tiles.yaml", "duet: [[a, b, c], [], [], []]", "duet: at most 2 goals are allowed"),
    ],
    ids=lambda value: value[:20],
)
def test_a_limit_on_a_list_says_what_it_counts(name, text, cause):
    assert data_refusal(name, text).endswith(cause)


def test_every_counted_thing_has_its_word():
    sources = "".join(path.read_text("utf-8") for path in Path(wingspan_asia.__file__).parent.rglob("*.py"))
    counted = set(re.findall(r'Length\([^()]*"(\w+)"\)', sources))
    assert "birds" in counted
    assert [name for name in counted if not has_text(f"errors.counted.{name}")] == []
