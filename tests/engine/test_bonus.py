"""Every bonus card, at each count up to one past its top tier."""

from dataclasses import replace

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, empty_seat, lay_out
from tests.engine.test_expansion_bonus import TESTED as OF_EXPANSIONS
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.engine import bonus_progress, counted_caches, next_tier

THREE_SEVEN = (0, 0, 3, 3, 7, 7)
THREE_SIX = (0, 0, 0, 0, 3, 3, 6, 6)
NESTS = (0, 0, 0, 0, 4, 4, 7, 7)
TWO_EACH = (0, 2, 4)
STARS = "Baya Weaver, Bushtit, Canvasback, Red Avadavat, Little Grebe, Barn Swallow"

# Card → its points for 0, 1, 2… birds; birds that count; birds that nearly do.
BY_PRINT = {
    "Anatomist": (
        THREE_SEVEN,
        "Gray Wagtail, Large-Billed Crow, Red-Vented Bulbul, Black-Naped Oriole, Spoon-Billed Sandpiper",
        "American Redstart, Painted Whitestart, Burrowing Owl",
    ),
    "Cartographer": (
        THREE_SEVEN,
        "Asian Koel, Desert Wheatear, Eurasian Hoopoe, Himalayan Monal, American Crow",
        "Rook",
    ),
    "Photographer": (
        THREE_SIX,
        "Golden Eagle, Northern Bobwhite, Barrow's Goldeneye, Black Stork, Azure Tit, Blue Jay, Gray Catbird",
        "Barred Owl, Coppersmith Barbet",
    ),
    "Historian": (TWO_EACH, "Bell's Vireo, Vaux's Swift", "Mallard"),
    "Endangered Species Protector": (
        (0, 3, 6, 9, 12, 15, 18, 21, 24, 27),
        "Crested Ibis, Great Indian Bustard, Greater Adjutant, Indian Vulture, King Rail, Philippine Eagle,"
        " Red-Crowned Crane, Spoon-Billed Sandpiper, White-Headed Duck",
        "Rose-Ringed Parakeet",
    ),
    "Small Clutch Specialist": (
        (0, 0, 0, 0, 0, 3, 3, 3, 7, 7),
        "Asian Koel, Bald Eagle, Brant, Osprey, Grandala, Common Iora, Black Stork, Ibisbill, Barred Owl",
        "Rook",
    ),
    "Backyard Birder": (
        (0, 0, 0, 0, 0, 3, 3, 6, 6),
        "Mallard, Rook, Twite, Brant, Blue Jay, Bushtit, Killdeer, Barred Owl",
        "Smew",
    ),
    "Bird Counter": (TWO_EACH, "Horned Lark, Baya Weaver", "Barred Owl"),
    "Falconer": (TWO_EACH, "Barred Owl, Oriental Bay-Owl", "Baya Weaver"),
    "Bird Feeder": (
        (0, 0, 0, 0, 0, 3, 3, 3, 7, 7),
        "Mallard, Twite, Smew, Brant, Blue Jay, Bushtit, Killdeer, Zebra Dove, Azure Tit",
        "Rook",
    ),
    "Fishery Manager": ((0, 0, 3, 3, 8, 8), "Osprey, Smew, Little Egret, Anhinga, Willet", "Rook"),
    "Viticulturalist": (THREE_SEVEN, "Grandala, Willow Tit, Asian Koel, Wild Turkey, Cedar Waxwing", "Rook"),
    "Rodentologist": (TWO_EACH, "Barred Owl, Little Egret", "Rook"),
    "Omnivore Specialist": (TWO_EACH, "Sarus Crane, Blue Jay", "Willow Tit, Indian Vulture"),
    "Food Web Expert": (TWO_EACH, "Common Iora, Green Bee-Eater", "Mallard, Black Drongo, Indian Vulture"),
    "Enclosure Builder": (NESTS, f"Brant, {STARS}", "Rook, Asian Koel"),
    "Nest Box Builder": (NESTS, f"Smew, {STARS}", "Rook, Asian Koel"),
    "Platform Builder": (NESTS, f"Rook, {STARS}", "Smew, Asian Koel"),
    "Wildlife Gardener": (NESTS, f"Twite, {STARS}", "Rook, Asian Koel"),
    "Forester": ((0, 0, 0, 4, 4, 8), "Azure Tit, Willow Tit, Blue Jay, Barred Owl, Brambling", "Smew"),
    "Prairie Manager": ((0, 0, 3, 3, 8, 8), "Rook, Twite, Bobolink, Zebra Dove, Grandala", "Killdeer"),
    "Wetland Scientist": ((0, 0, 0, 3, 3, 7), "Brant, Osprey, Mallard, Willet, Anhinga", "Smew"),
    "Large Bird Specialist": (
        THREE_SIX,
        "Willet, Brant, Osprey, Mallard, Anhinga, Rook, Barred Owl",
        "Black-Billed Magpie",
    ),
    "Passerine Specialist": (
        THREE_SIX,
        "Bobolink, Twite, Azure Tit, Willow Tit, Bushtit, Zebra Dove, Brambling",
        "Vaux's Swift",
    ),
}
ON_THE_MAT = {
    *("Avian Theriogenologist", "Breeding Manager", "Oologist", "Ecologist", "Pellet Dissector"),
    *("Visionary Leader", "Winter Feeder"),
    *(f"{habitat.title()} {kind}" for habitat in HABITATS for kind in ("Ranger", "Population Monitor")),
}


def birds(text):
    return [BIRDS[name] for name in text.split(", ") if name]


def points(card, seat):
    return bonus_progress(seat, CONTENT.bonus_cards[card]).points


def add(seat, bird, eggs=0):
    seat.put_bird(bird, min(bird.habitats, key=lambda habitat: seat.rows[habitat].filled))
    seat.eggs[bird] = eggs


def mat_with(habitat, row):
    """The row, and elsewhere a row that would score in full."""
    seat = empty_seat()
    for each in HABITATS:
        slots = birds(row if each == habitat else "Mallard, Rook, Twite, Baya Weaver, Smew")
        seat.rows[each] = replace(seat.rows[each], slots=tuple(slots))
    seat.eggs = dict.fromkeys(seat.birds(), 0)
    return seat


def test_every_bonus_card_is_tested():
    assert set(BY_PRINT) | ON_THE_MAT | OF_EXPANSIONS == set(CONTENT.bonus_cards)


@pytest.mark.parametrize("card", BY_PRINT)
def test_cards_that_go_by_the_printed_bird(card):
    expected, hits, misses = BY_PRINT[card]
    seat = empty_seat(hand=birds(hits))
    for bird in birds(misses):
        add(seat, bird)
    found = [points(card, seat)]
    for bird in birds(hits):
        add(seat, bird)
        found.append(points(card, seat))
    assert tuple(found) == expected


@pytest.mark.parametrize(
    ("card", "eggs", "expected"),
    [
        ("Avian Theriogenologist", 4, (0, 0, 0, 0, 4, 4, 7, 7, 7)),
        ("Avian Theriogenologist", 5, (0, 0, 0, 0, 4, 4, 7, 7, 7)),
        ("Avian Theriogenologist", 3, (0,) * 9),
        ("Breeding Manager", 4, (1, 2, 3, 4, 5, 6, 7, 8, 9)),
        ("Breeding Manager", 3, (0,) * 9),
        ("Oologist", 1, (0, 0, 0, 0, 0, 0, 3, 3, 6)),
        ("Oologist", 0, (0,) * 9),
    ],
)
def test_cards_that_go_by_eggs(card, eggs, expected):
    seat = empty_seat()
    add(seat, BIRDS["Asian Koel"])  # no nest is not a full nest
    found = []
    hold_four = "Smew, Twite, Mallard, Azure Tit, Brambling, Zebra Dove, Canvasback, Inca Dove, Wood Duck"
    for bird in birds(hold_four):
        add(seat, bird, eggs)
        found.append(points(card, seat))
    assert tuple(found) == expected


@pytest.mark.parametrize(("row", "expected"), [("", 0), ("Brant", 2), ("Brant, Osprey, Willet", 6)])
def test_ecologist_counts_the_shortest_row(row, expected):
    assert points("Ecologist", mat_with("wetland", row)) == expected


def test_ecologist_counts_tied_rows_once():
    assert points("Ecologist", mat_with("wetland", "Brant, Osprey, Willet, Anhinga, Ibisbill")) == 10


def test_pellet_dissector_counts_cached_fish_and_rodents():
    seat = mat_with("wetland", "Brant, Osprey")
    seat.food["fish"] = 4
    seat.cached[BIRDS["Osprey"]] = ("rodent", "seed", "fruit", "invertebrate")
    found = []
    for fish in range(5):
        seat.cached[BIRDS["Brant"]] = ("fish",) * fish
        found.append(points("Pellet Dissector", seat))
    assert found == [0, 3, 3, 6, 6]


def test_visionary_leader_counts_the_hand():
    hands = [list(BIRDS.values())[:n] for n in range(4, 10)]
    assert [points("Visionary Leader", empty_seat(hand=hand)) for hand in hands] == [0, 4, 4, 4, 7, 7]


def test_winter_feeder_counts_the_supply_without_caches():
    seat = mat_with("wetland", "Brant")
    seat.cached[BIRDS["Brant"]] = ("seed",) * 7
    found = []
    for seeds in range(2, 8):
        seat.food |= {"fish": 1, "seed": seeds}
        found.append(points("Winter Feeder", seat))
    assert found == [0, 4, 4, 4, 7, 7]


@pytest.mark.parametrize("habitat", HABITATS)
@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Mourning Dove, Turkey Vulture", 0),  # 0, 1
        ("Mourning Dove, Turkey Vulture, House Crow", 3),  # 0, 1, 3
        ("House Crow, Turkey Vulture, Mourning Dove", 3),
        ("Turkey Vulture, House Crow, Eurasian Kestrel, Asian Koel", 0),  # 1, 3, 3, 4
        ("Mourning Dove, House Crow, Turkey Vulture, Asian Koel", 0),  # 0, 3, 1, 4
        ("Barn Owl, Mourning Dove, Turkey Vulture, House Crow, Fish Crow", 5),  # 5, 0, 1, 3, 6
        ("Fish Crow, Barn Owl, House Crow, Turkey Vulture, Mourning Dove", 8),
    ],
)
def test_a_ranger_wants_a_strict_run(habitat, row, expected):
    assert points(f"{habitat.title()} Ranger", mat_with(habitat, row)) == expected


@pytest.mark.parametrize("habitat", HABITATS)
@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("House Crow, Fish Crow, Asian Koel", 0),  # two platforms and no nest
        ("House Crow, Barn Owl", 3),
        ("House Crow, Barn Owl, House Finch", 3),
        ("House Crow, Barn Owl, House Finch, Red Junglefowl, Fish Crow", 5),
        ("House Crow, Barn Owl, House Finch, Red Junglefowl, Bushtit", 8),
        ("House Crow, House Finch, Bushtit, Chimney Swift, Eastern Phoebe", 8),  # three stars
    ],
)
def test_a_monitor_wants_different_nests(habitat, row, expected):
    assert points(f"{habitat.title()} Population Monitor", mat_with(habitat, row)) == expected


@pytest.mark.parametrize(("n", "tier"), [(0, 2), (1, 2), (2, 4), (3, 4), (4, None)])
def test_the_next_tier(n, tier):
    assert next_tier(CONTENT.bonus_cards["Anatomist"], n) == tier
    assert next_tier(replace(CONTENT.bonus_cards["Anatomist"], tiers={}, each=2), n) is None


def test_only_the_cards_own_foods_are_counted_among_the_caches():
    row = [{"bird": "Rook", "cached": {"fish": 2, "seed": 1}}, {"bird": "Rock Pigeon", "cached": {"seed": 1}}]
    seat = lay_out({"grassland": row}).seats[0]
    assert counted_caches(seat, CONTENT.bonus_cards["Pellet Dissector"]) == {BIRDS["Rook"]: ["fish", "fish"]}
