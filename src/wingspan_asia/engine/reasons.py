"""Why a move is refused: the facts behind it, and the rule that decides. `text.reasons` puts it in words.

A field `n` is how many it takes, and `have` how many there are.
"""

from typing import ClassVar, Final, Literal, get_args

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.settings import ModeName
from wingspan_asia.content.terms import Beak, CardSet, Color, Face, Food, Habitat, Nest, Symbol
from wingspan_asia.engine.ids import RuleId, Topic
from wingspan_asia.engine.values import Value


class BaseReason(Value):
    code: ClassVar[str]  # its name in saves and in the catalogue
    rule: ClassVar[RuleId]

    def __init_subclass__(cls, code: str, rule: RuleId) -> None:
        super().__init_subclass__()
        cls.code, cls.rule = code, rule


class SeatCount(BaseReason, code="seat-count", rule="sets"):
    mode: ModeName
    n: int
    least: int
    most: int


class SetsMissing(BaseReason, code="sets-missing", rule="sets"):
    mode: ModeName
    sets: tuple[CardSet, ...]


class ExpansionAlone(BaseReason, code="expansion-alone", rule="sets"):
    sets: tuple[CardSet, ...]


class TooFewBirds(BaseReason, code="too-few-birds", rule="sets"):
    n: int
    have: int


class TooFewBonusCards(BaseReason, code="too-few-bonus-cards", rule="sets"):
    n: int
    have: int


class TooFewGoals(BaseReason, code="too-few-goals", rule="sets"):
    n: int
    have: int


class RaoutomaRefused(BaseReason, code="raoutoma", rule="automa-additions"):
    pass


class GameOver(BaseReason, code="game-over", rule="score"):
    pass


class OtherQuestion(BaseReason, code="other-question", rule="turn"):
    topic: Topic
    player: str


class NotOffered(BaseReason, code="not-offered", rule="turn"):
    pass


class NotOptional(BaseReason, code="not-optional", rule="costs"):
    topic: Topic


class NotInHand(BaseReason, code="not-in-hand", rule="cards"):
    bird: Bird


class NotDrawn(BaseReason, code="not-drawn", rule="powers"):
    card: Bird | BonusCard


class NotOnMat(BaseReason, code="not-on-mat", rule="powers"):
    bird: Bird


class WrongHabitat(BaseReason, code="wrong-habitat", rule="play-habitat"):
    bird: Bird
    habitat: Habitat
    habitats: tuple[Habitat, ...]


class RowFull(BaseReason, code="row-full", rule="play-habitat"):
    habitat: Habitat


class OtherRow(BaseReason, code="other-row", rule="white"):
    habitat: Habitat


class OneSlotLeft(BaseReason, code="one-slot-left", rule="sideways"):
    habitat: Habitat


class NotInRow(BaseReason, code="not-in-row", rule="on-top"):
    bird: Bird
    habitat: Habitat


class OnlyAsPlayed(BaseReason, code="only-as-played", rule="house-copied-way"):
    bird: Bird


class EggsShort(BaseReason, code="eggs-short", rule="play-eggs"):
    column: int
    n: int
    have: int


class FoodShort(BaseReason, code="food-short", rule="play-food"):
    bird: Bird
    n: int
    have: int


class PaymentNotHeld(BaseReason, code="payment-not-held", rule="play-food"):
    food: Food
    n: int
    have: int


class PaymentWrong(BaseReason, code="payment-wrong", rule="two-for-one"):
    bird: Bird
    foods: tuple[Food, ...]


class NothingToIgnore(BaseReason, code="nothing-to-ignore", rule="white"):
    bird: Bird


class SpaceTaken(BaseReason, code="space-taken", rule="map"):
    space: str
    player: str


class WrongRegion(BaseReason, code="space-region", rule="map"):
    space: str
    region: Habitat
    habitat: Habitat


class NestMismatch(BaseReason, code="space-nest", rule="map-match"):
    space: str
    symbol: Symbol
    bird: Bird
    nest: Nest


class FoodMismatch(BaseReason, code="space-food", rule="map-match"):
    space: str
    symbol: Symbol
    bird: Bird
    foods: tuple[Food, ...]


class FoodWaived(BaseReason, code="space-waived", rule="house-waived"):
    space: str
    symbol: Symbol
    bird: Bird


class WingspanMismatch(BaseReason, code="space-wingspan", rule="map-match"):
    space: str
    symbol: Symbol
    bird: Bird
    wingspan: int


class BeakMismatch(BaseReason, code="space-beak", rule="map-match"):
    space: str
    symbol: Symbol
    bird: Bird
    beak: Beak


class BeakForward(BaseReason, code="space-beak-forward", rule="house-beak"):
    space: str
    symbol: Symbol
    bird: Bird


class NoResetToken(BaseReason, code="no-reset-token", rule="reset"):
    pass


class ResetTooSoon(BaseReason, code="reset-too-soon", rule="reset"):
    pass


class ResetNotYourTurn(BaseReason, code="reset-not-your-turn", rule="reset"):
    pass


class WrongFood(BaseReason, code="wrong-food", rule="powers"):
    food: Food
    foods: tuple[Food, ...]


class NoSuchDie(BaseReason, code="no-such-die", rule="feeder"):
    face: Face


class WhichDie(BaseReason, code="which-die", rule="oceania-dice"):
    food: Food
    faces: tuple[Face, ...]


class FacesDiffer(BaseReason, code="faces-differ", rule="reroll"):
    n: int


class RerollTooLate(BaseReason, code="reroll-too-late", rule="reroll"):
    pass


class NoRerollForSupply(BaseReason, code="no-reroll-for-supply", rule="reroll"):
    pass


class NoFood(BaseReason, code="no-food", rule="caches"):
    food: Food


class OnlyNectar(BaseReason, code="only-nectar", rule="nectar"):
    food: Food


class NotCached(BaseReason, code="not-cached", rule="caches"):
    food: Food
    bird: Bird


class SameFood(BaseReason, code="same-food", rule="powers"):
    food: Food


class NotRolled(BaseReason, code="not-rolled", rule="dice"):
    food: Food


class NoNest(BaseReason, code="no-nest", rule="eggs"):
    bird: Bird


class NestFull(BaseReason, code="nest-full", rule="eggs"):
    bird: Bird
    n: int


class FarOverLimit(BaseReason, code="far-over-limit", rule="pink"):
    bird: Bird
    n: int
    over: int


class NoEgg(BaseReason, code="no-egg", rule="eggs"):
    bird: Bird


class BirdUnfit(BaseReason, code="bird-unfit", rule="powers"):
    bird: Bird


class HadItsShare(BaseReason, code="had-its-share", rule="powers"):
    bird: Bird


class PaidItsEgg(BaseReason, code="paid-its-egg", rule="house-each-egg"):
    bird: Bird


class RowHasEggs(BaseReason, code="row-has-eggs", rule="powers"):
    habitat: Habitat


class NotInTray(BaseReason, code="not-in-tray", rule="tray"):
    bird: Bird


class DeckOnly(BaseReason, code="deck-only", rule="cards"):
    pass


class NotSmallest(BaseReason, code="not-smallest", rule="house-smallest"):
    card: Bird


class NoDiscards(BaseReason, code="no-discards", rule="cards"):
    pass


class NoGap(BaseReason, code="no-gap", rule="tray"):
    pass


class TrayOnly(BaseReason, code="tray-only", rule="cards"):
    pass


class MiddleOnly(BaseReason, code="middle-only", rule="tray"):
    pass


class DeckEmpty(BaseReason, code="deck-empty", rule="house-empty-deck"):
    pass


class TrayFull(BaseReason, code="tray-full", rule="tray"):
    pass


class CostShort(BaseReason, code="cost-short", rule="costs"):
    n: int
    have: int


class NotAnotherPlayer(BaseReason, code="not-another-player", rule="powers"):
    pass


class NotLastInRow(BaseReason, code="not-last-in-row", rule="moving"):
    bird: Bird


class SameRow(BaseReason, code="same-row", rule="moving"):
    habitat: Habitat


class WrongColor(BaseReason, code="wrong-color", rule="copy"):
    bird: Bird
    color: Color


class CopyLoop(BaseReason, code="copy-loop", rule="copy"):
    bird: Bird


class NoBonusDiscards(BaseReason, code="no-bonus-discards", rule="powers"):
    pass


class NotYourBonusCard(BaseReason, code="not-your-bonus", rule="bonus-cards"):
    card: BonusCard


class AlreadyKept(BaseReason, code="already-kept", rule="setup"):
    food: Food


class NotAllActions(BaseReason, code="not-all-actions", rule="powers"):
    n: int


class TooManyEggs(BaseReason, code="too-many-eggs", rule="powers"):
    n: int
    have: int


class NoEggLaidHere(BaseReason, code="no-egg-laid-here", rule="powers"):
    pass


class NeighborLacksFood(BaseReason, code="neighbor-lacks-food", rule="powers"):
    side: Literal["left", "right", "neighbors"]
    food: Food


class NoDice(BaseReason, code="no-dice", rule="dice"):
    pass


class NoCubesCounted(BaseReason, code="no-cubes-counted", rule="counting-others"):
    pass


class NobodyCounted(BaseReason, code="nobody-counted", rule="counting-others"):
    pass


class NothingCounted(BaseReason, code="nothing-counted", rule="powers"):
    pass


class NotGainedYet(BaseReason, code="not-gained-yet", rule="house-gained"):
    food: Food


class NothingGainedYet(BaseReason, code="nothing-gained-yet", rule="house-gained"):
    pass


class TakenAlready(BaseReason, code="taken-already", rule="powers"):
    food: Food


class TheyHaveNone(BaseReason, code="they-have-none", rule="house-no-theft"):
    food: Food
    player: str


class AutomaHasNothing(BaseReason, code="automa-has-nothing", rule="house-automa-theft"):
    pass


class NothingToSteal(BaseReason, code="nothing-to-steal", rule="powers"):
    food: Food


Reason = (
    SeatCount
    | SetsMissing
    | ExpansionAlone
    | TooFewBirds
    | TooFewBonusCards
    | TooFewGoals
    | RaoutomaRefused
    | GameOver
    | OtherQuestion
    | NotOffered
    | NotOptional
    | NotInHand
    | NotDrawn
    | NotOnMat
    | WrongHabitat
    | RowFull
    | OtherRow
    | OneSlotLeft
    | NotInRow
    | OnlyAsPlayed
    | EggsShort
    | FoodShort
    | PaymentNotHeld
    | PaymentWrong
    | NothingToIgnore
    | SpaceTaken
    | WrongRegion
    | NestMismatch
    | FoodMismatch
    | FoodWaived
    | WingspanMismatch
    | BeakMismatch
    | BeakForward
    | NoResetToken
    | ResetTooSoon
    | ResetNotYourTurn
    | WrongFood
    | NoSuchDie
    | WhichDie
    | FacesDiffer
    | RerollTooLate
    | NoRerollForSupply
    | NoFood
    | OnlyNectar
    | NotCached
    | SameFood
    | NotRolled
    | NoNest
    | NestFull
    | FarOverLimit
    | NoEgg
    | BirdUnfit
    | HadItsShare
    | PaidItsEgg
    | RowHasEggs
    | NotInTray
    | DeckOnly
    | NotSmallest
    | NoDiscards
    | NoGap
    | TrayOnly
    | MiddleOnly
    | DeckEmpty
    | TrayFull
    | CostShort
    | NotAnotherPlayer
    | NotLastInRow
    | SameRow
    | WrongColor
    | CopyLoop
    | NoBonusDiscards
    | NotYourBonusCard
    | AlreadyKept
    | NotAllActions
    | TooManyEggs
    | NoEggLaidHere
    | NeighborLacksFood
    | NoDice
    | NothingCounted
    | NoCubesCounted
    | NobodyCounted
    | NotGainedYet
    | NothingGainedYet
    | TakenAlready
    | TheyHaveNone
    | AutomaHasNothing
    | NothingToSteal
)
REASON_TYPES: Final[tuple[type[Reason], ...]] = get_args(Reason)

NOT_OFFERED: Final = NotOffered()
