"""The game's vocabulary. Which foods and die faces a game is played with is in `components.yaml`."""

from typing import Final, Literal, get_args

Food = Literal["invertebrate", "seed", "fish", "fruit", "rodent"]
CostFood = Literal[Food, "wild"]
Face = Literal[Food, "invertebrate/seed"]
Habitat = Literal["forest", "grassland", "wetland"]
NestType = Literal["bowl", "cavity", "ground", "platform"]
Nest = Literal[NestType, "star", "none"]
Beak = Literal["left", "right", "forward", "both"]
Color = Literal["brown", "white", "pink", "teal", "yellow"]
CardSet = Literal["asia", "base"]
Difficulty = Literal["eaglet", "eagle", "eagle_eyed"]
Action = Literal["play", "food", "eggs", "cards"]
Symbol = Literal[Food, NestType, "small", "large", "beak_left", "beak_right"]
Trigger = Literal[
    "lays_eggs", "gains_rodent", "predator_succeeds", "plays_forest", "plays_grassland", "plays_wetland"
]

FOODS: Final[tuple[Food, ...]] = get_args(Food)
FACES: Final[tuple[Face, ...]] = get_args(Face)
HABITATS: Final[tuple[Habitat, ...]] = get_args(Habitat)
NEST_TYPES: Final[tuple[NestType, ...]] = get_args(NestType)
NESTS: Final[tuple[Nest, ...]] = get_args(Nest)
COLORS: Final[tuple[Color, ...]] = get_args(Color)
CARD_SETS: Final[tuple[CardSet, ...]] = get_args(CardSet)
ACTIONS: Final[tuple[Action, ...]] = get_args(Action)

SPLIT_FACE: Final = "invertebrate/seed"
FOODS_ON: Final[dict[Face, tuple[Food, ...]]] = {
    face: tuple(food for food in FOODS if food in face.split("/")) for face in FACES
}
ROW_ACTION: Final[dict[Habitat, Action]] = {"forest": "food", "grassland": "eggs", "wetland": "cards"}

ROUNDS: Final = 4
TURNS_IN_ROUND: Final = (8, 7, 6, 5)
COLUMNS: Final = 5
DICE: Final = 5
TRAY_SLOTS: Final = 3
DEALT_BIRDS: Final = 5
DEALT_BONUS_CARDS: Final = 2
LARGE_WINGSPAN: Final = 50
