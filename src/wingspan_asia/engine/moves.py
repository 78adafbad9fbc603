"""The answers to a question. Each move prints as its notation, which is the same in every language.

A field called `card` is a bird card in a hand or in the tray, and `bird` is one on a mat.
"""

from typing import ClassVar, Final, get_args

from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.content.terms import SPLIT_FACE, Face, Food, Habitat, NestType
from wingspan_asia.engine.values import Value


class BaseMove(Value):
    verb: ClassVar[str]  # its key in the catalogue
    notation: ClassVar[str]

    def __init_subclass__(cls, verb: str = "", notation: str = "") -> None:
        super().__init_subclass__()
        cls.verb, cls.notation = verb, notation

    def __str__(self) -> str:
        return self.notation.format_map({name: _spell(name, value) for name, value in self.values().items()})


def _spell(name: str, value: object) -> str:
    if name == "face" and value == SPLIT_FACE:
        return "split"
    if isinstance(value, Card):
        return value.name
    if isinstance(value, tuple):
        return " + ".join(value) or "nothing"
    return str(value)


class RowAction(BaseMove):
    """One of the three actions that activate a row."""

    habitat: ClassVar[Habitat]


class Play(BaseMove, verb="play", notation="play {card} in {habitat}"):
    card: Bird
    habitat: Habitat


class ForestAction(RowAction, verb="gain_food", notation="gain food"):
    habitat = "forest"


class GrasslandAction(RowAction, verb="lay_eggs", notation="lay eggs"):
    habitat = "grassland"


class WetlandAction(RowAction, verb="draw_cards", notation="draw cards"):
    habitat = "wetland"


class PlayAsUsual(BaseMove, verb="as_usual", notation="as usual"):
    pass


class PlaySideways(BaseMove, verb="sideways", notation="sideways"):
    pass


class CoverBird(BaseMove, verb="cover", notation="cover {bird}"):
    bird: Bird


class ReplaceBird(BaseMove, verb="replace", notation="replace {bird}"):
    bird: Bird


class PayFood(BaseMove, verb="pay", notation="pay {foods}"):
    foods: tuple[Food, ...]


class PayInFull(BaseMove, verb="pay_in_full", notation="ignore nothing"):
    pass


class IgnoreEgg(BaseMove, verb="ignore_egg", notation="ignore egg"):
    pass


class IgnoreFood(BaseMove, verb="ignore_food", notation="ignore {food}"):
    food: Food


class PlaceOnReset(BaseMove, verb="place_reset", notation="place reset"):
    pass


class PlaceToken(BaseMove, verb="place", notation="place {space}"):
    space: str


class ResetTray(BaseMove, verb="reset_tray", notation="reset tray"):
    pass


class ResetFeeder(BaseMove, verb="reset_feeder", notation="reset feeder"):
    pass


class Skip(BaseMove, verb="skip", notation="skip"):
    pass


class EndTurn(BaseMove, verb="end_turn", notation="end turn"):
    pass


class TakeSplitDie(BaseMove, verb="take_split", notation="take {food} from {face} die"):
    food: Food
    face: Face = SPLIT_FACE


class TakeDie(BaseMove, verb="take", notation="take {food}"):
    """From a die that shows only this food, or else from the one nectar face that gives it."""

    food: Food


class RerollFeeder(BaseMove, verb="reroll", notation="reroll feeder"):
    pass


class GainFood(BaseMove, verb="gain", notation="gain {food}"):
    food: Food


class CacheSplitDie(BaseMove, verb="cache_split", notation="cache {food} from {face} die on {bird}"):
    food: Food
    bird: Bird
    face: Face = SPLIT_FACE


class CacheFood(BaseMove, verb="cache", notation="cache {food} on {bird}"):
    food: Food
    bird: Bird


class UncacheFood(BaseMove, verb="uncache", notation="uncache {food}"):
    food: Food


class StealFood(BaseMove, verb="steal", notation="steal {food} from {player}"):
    food: Food
    player: str


class HandOverFood(BaseMove, verb="give_food", notation="give {food} to {player}"):
    food: Food
    player: str


class DiscardDie(BaseMove, verb="remove_die", notation="remove {face} die"):
    face: Face


class LayEgg(BaseMove, verb="lay", notation="lay egg on {bird}"):
    bird: Bird


class ChooseGroup(BaseMove, verb="group", notation="choose {nest} group of {bird}"):
    nest: NestType
    bird: Bird


class DrawFromDeck(BaseMove, verb="draw_deck", notation="draw from deck"):
    pass


class DrawFromTray(BaseMove, verb="draw", notation="draw {card}"):
    card: Bird


class RenewTray(BaseMove, verb="renew_tray", notation="renew tray"):
    """A reset that a power allows, so it costs no reset token."""


class RefillTray(BaseMove, verb="refill", notation="refill tray"):
    pass


class TuckFromDeck(BaseMove, verb="tuck_deck", notation="tuck from deck under {bird}"):
    bird: Bird


class TuckCard(BaseMove, verb="tuck", notation="tuck {card} under {bird}"):
    card: Bird
    bird: Bird


class DiscardEgg(BaseMove, verb="discard_egg", notation="discard egg from {bird}"):
    bird: Bird


class DiscardFood(BaseMove, verb="discard_food", notation="discard {food}"):
    food: Food


class DiscardCard(BaseMove, verb="discard", notation="discard {card}"):
    card: Bird


class KeepFood(BaseMove, verb="keep_food", notation="keep {food}"):
    food: Food


class KeepCard(BaseMove, verb="keep", notation="keep {card}"):
    card: Bird


class KeepBonusCard(BaseMove, verb="keep_bonus", notation="keep {bonus}"):
    bonus: BonusCard


class GiveCard(BaseMove, verb="give", notation="give {card} to {player}"):
    card: Bird
    player: str


class UsePower(BaseMove, verb="use", notation="use {bird}"):
    bird: Bird


class PickPower(BaseMove, verb="copy", notation="copy {bird}"):
    """Chooses the bird whose power is copied or repeated."""

    bird: Bird


class CopyBonusCard(BaseMove, verb="copy_bonus", notation="copy {bonus}"):
    bonus: BonusCard


class DiscardBonusCard(BaseMove, verb="discard_bonus", notation="discard {bonus}"):
    bonus: BonusCard


class ScoreBonusCard(BaseMove, verb="score", notation="score {bonus}"):
    bonus: BonusCard


class MoveBird(BaseMove, verb="migrate", notation="move {bird} to {habitat}"):
    bird: Bird
    habitat: Habitat


class RollAgain(BaseMove, verb="roll_again", notation="roll again"):
    pass


class RerollDice(BaseMove, verb="reroll_dice", notation="reroll {number} of the dice"):
    number: int


class StartWith(BaseMove, verb="start_with", notation="start with {player}"):
    player: str


class ChoosePlayer(BaseMove, verb="player", notation="choose {player}"):
    player: str


# Where a typed text could be read as two moves, the first in this order wins.
Move = (
    Play
    | ForestAction
    | GrasslandAction
    | WetlandAction
    | PlayAsUsual
    | PlaySideways
    | CoverBird
    | ReplaceBird
    | PayFood
    | PayInFull
    | IgnoreEgg
    | IgnoreFood
    | PlaceOnReset
    | PlaceToken
    | ResetTray
    | ResetFeeder
    | Skip
    | EndTurn
    | TakeSplitDie
    | TakeDie
    | RerollFeeder
    | GainFood
    | CacheSplitDie
    | CacheFood
    | UncacheFood
    | StealFood
    | HandOverFood
    | DiscardDie
    | LayEgg
    | ChooseGroup
    | DrawFromDeck
    | DrawFromTray
    | RenewTray
    | RefillTray
    | TuckFromDeck
    | TuckCard
    | DiscardEgg
    | DiscardFood
    | DiscardCard
    | KeepFood
    | KeepCard
    | KeepBonusCard
    | GiveCard
    | UsePower
    | PickPower
    | CopyBonusCard
    | DiscardBonusCard
    | ScoreBonusCard
    | MoveBird
    | RollAgain
    | RerollDice
    | StartWith
    | ChoosePlayer
)
MOVE_TYPES: Final[tuple[type[Move], ...]] = get_args(Move)

ROW_ACTIONS: Final[tuple[ForestAction | GrasslandAction | WetlandAction, ...]] = (
    ForestAction(),
    GrasslandAction(),
    WetlandAction(),
)
RESETS: Final[tuple[ResetTray | ResetFeeder, ...]] = (ResetTray(), ResetFeeder())
SKIP: Final = Skip()
AS_USUAL: Final = PlayAsUsual()
END_TURN: Final = EndTurn()
DRAW_DECK: Final = DrawFromDeck()
PLACE_RESET: Final = PlaceOnReset()
REROLL: Final = RerollFeeder()
