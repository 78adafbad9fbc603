"""The game's vocabulary. Which foods and die faces a game is played with is in `components.yaml`."""

from typing import Final, Literal, get_args

BasicFood = Literal["invertebrate", "seed", "fish", "fruit", "rodent"]
Food = Literal[BasicFood, "nectar"]
CostFood = Literal[Food, "wild"]
Face = Literal[Food, "invertebrate/seed", "seed/nectar", "fruit/nectar"]
Habitat = Literal["forest", "grassland", "wetland"]
NestType = Literal["bowl", "cavity", "ground", "platform"]
Nest = Literal[NestType, "star", "none"]
Beak = Literal["left", "right", "forward", "both"]
Color = Literal["brown", "white", "pink", "teal", "yellow"]
Expansion = Literal["europe", "oceania"]  # never played alone
CardSet = Literal["asia", "base", Expansion]
Difficulty = Literal["eaglet", "eagle", "eagle_eyed"]
Action = Literal["play", "food", "eggs", "cards"]
Symbol = Literal[BasicFood, NestType, "small", "large", "beak_left", "beak_right"]
Trigger = Literal[
    "lays_eggs",
    "gains_food",
    "gains_nectar",
    "tucks",
    "gains_rodent",
    "predator_succeeds",
    "plays_forest",
    "plays_grassland",
    "plays_wetland",
]

BASIC_FOODS: Final[tuple[BasicFood, ...]] = get_args(BasicFood)
FOODS: Final[tuple[Food, ...]] = get_args(Food)
FACES: Final[tuple[Face, ...]] = get_args(Face)
HABITATS: Final[tuple[Habitat, ...]] = get_args(Habitat)
NEST_TYPES: Final[tuple[NestType, ...]] = get_args(NestType)
NESTS: Final[tuple[Nest, ...]] = get_args(Nest)
COLORS: Final[tuple[Color, ...]] = get_args(Color)
CARD_SETS: Final[tuple[CardSet, ...]] = get_args(CardSet)
EXPANSIONS: Final[tuple[Expansion, ...]] = get_args(Expansion)
CORE_SETS: Final[tuple[CardSet, ...]] = ("asia", "base")
ACTIONS: Final[tuple[Action, ...]] = get_args(Action)

SPLIT_FACE: Final = "invertebrate/seed"
NECTAR_FACES: Final[tuple[Face, ...]] = ("seed/nectar", "fruit/nectar")
CLASSIC_FACES: Final[tuple[Face, ...]] = (*BASIC_FOODS, SPLIT_FACE)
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
