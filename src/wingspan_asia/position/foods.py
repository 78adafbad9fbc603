"""A position's foods and dice, which have to be those that its card sets are played with."""

from collections.abc import Iterable
from itertools import cycle, islice

from wingspan_asia.content.components import Components
from wingspan_asia.content.terms import DICE, FOODS_ON, Face, Food
from wingspan_asia.position.data_path import DataPath
from wingspan_asia.text.names import face_name, food_name


def default_feeder(components: Components) -> list[Face]:
    """The die's first faces. With the classic dice, that is one of each food."""
    return list(islice(cycle(components.faces), DICE))


def face_in_play(components: Components, face: Face) -> Face:
    """The face itself, or the one that these dice have in its place: seed/nectar for seed, and back."""
    if face in components.all_faces:
        return face
    return next((each for each in components.all_faces if FOODS_ON[each][0] == FOODS_ON[face][0]), face)


def foods_in_play(path: DataPath, components: Components, foods: Iterable[Food]) -> tuple[Food, ...]:
    """The foods that are in play. Any other is reported."""
    foods = tuple(foods)
    for food in dict.fromkeys(foods):
        if food not in components.foods:
            path.fault("scenario.food_not_in_play", food=food_name(food))
    return tuple(food for food in foods if food in components.foods)


def faces_in_play(path: DataPath, components: Components, faces: Iterable[Face]) -> tuple[Face, ...]:
    """The faces that the dice have. Any other is reported."""
    faces = tuple(faces)
    for face in dict.fromkeys(faces):
        if face not in components.all_faces:
            path.fault("scenario.face_not_in_play", face=face_name(face))
    return tuple(face for face in faces if face in components.all_faces)
