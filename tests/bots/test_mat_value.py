from tests.content.samples import built_in
from tests.engine.tabletop import BIRDS, CONTENT
from wingspan_asia.bots.mat_value import mat_value
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.position.data import read_position


def mat(content=CONTENT, **white):
    return mat_value(read_position(content, {"players": {"White": white, "Black": {}}}), 0)


def test_gains_and_egg_costs_are_those_of_the_mat_in_play():
    components = built_in("components.yaml").replace("egg_costs: [0,", "egg_costs: [3,")
    content = content_from_texts({"components.yaml": components.replace("gains: [2, 2,", "gains: [5, 5,")})
    usual, other = mat(), mat(content)
    assert (usual.egg_rate, other.egg_rate) == (2, 5)
    cheap, dear = (one.placement(one.yields.content.birds["Smew"], "wetland") for one in (usual, other))
    assert (cheap.egg_cost, dear.egg_cost, round(cheap.value - dear.value, 6)) == (0, 3, 3)


def test_a_bonus_card_for_one_row_adds_to_a_bird_in_that_row_only():
    def extra(habitat):
        with_card, without = (mat(bonus=bonus) for bonus in (["Forest Ranger"], []))
        return with_card.placement(bird, habitat).value - without.placement(bird, habitat).value

    bird = next(bird for bird in BIRDS.values() if len(bird.habitats) == 3)
    assert extra("forest") > 0 == extra("wetland")
