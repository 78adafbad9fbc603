"""What happened. The log, the checker's trace and saves are all made of these.

A field `rule` names a house reading that decided the event. Kinds and field names are in the save format.
"""

from dataclasses import field, replace
from typing import ClassVar, Final, Literal, Self, get_args

from wingspan_asia.content.records import AutomaAction, Bird, BonusCard, Corner, Goal, Side, SymbolKind
from wingspan_asia.content.terms import Action, Face, Food, Habitat, Symbol
from wingspan_asia.engine.ids import Cause, RuleId, Task
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.values import Value

NOBODY: Final = -1  # the seat of an event that no player caused, and of an onlooker

CacheSource = Literal["supply", "feeder", "own", "stolen"]
TuckSource = Literal["hand", "deck", "tray", "drawn", "mat", "prey"]


class BaseEvent(Value):
    kind: ClassVar[str]
    seat: int

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        cls.kind = kind

    def visible_to(self, *seats: int) -> Self:
        """The event as these seats together may know it."""
        return self


class CardEvent(BaseEvent):
    """An event with a `card` that may be secret. For a seat that may not see it, the card is `None`."""

    seen_by: tuple[int, ...] | None = field(default=None, kw_only=True)  # `None` is everybody

    def visible_to(self, *seats: int) -> Self:
        if self.seen_by is None or not set(seats).isdisjoint(self.seen_by):
            return self
        return replace(self, card=None)  # type: ignore[call-arg]


# The course of the game


class StartingHandKept(BaseEvent, kind="kept"):
    n: int  # birds
    foods: tuple[Food, ...]


class RoundStarted(BaseEvent, kind="round"):
    round: int
    n: int  # turns each


class TurnStarted(BaseEvent, kind="turn"):
    round: int
    n: int  # turns left, this one included


class ActionChosen(BaseEvent, kind="action"):
    action: Action


class RoundEnded(BaseEvent, kind="round_end"):
    round: int


class GoalScored(BaseEvent, kind="goal"):
    round: int
    goal: Goal
    counts: tuple[int, ...]  # by seat
    points: tuple[int, ...]
    rule: RuleId | None = None


class GameEnded(BaseEvent, kind="game_over"):
    pass


# Playing a bird


class BirdPlayed(BaseEvent, kind="play"):
    bird: Bird
    habitat: Habitat
    column: int  # from 1


class LaidSideways(BaseEvent, kind="sideways"):
    bird: Bird
    rule: RuleId | None = None


class BirdCovered(BaseEvent, kind="cover"):
    """The bird that was just played lies on top of this one, which loses its eggs and cached food."""

    bird: Bird
    eggs: int
    foods: tuple[Food, ...]
    rule: RuleId | None = None


class BirdReplaced(BaseEvent, kind="replace"):
    """The bird that was just played takes the place of this one, which is discarded with all that it held."""

    bird: Bird
    eggs: int
    foods: tuple[Food, ...]
    tucked: int
    rule: RuleId | None = None


class CostWaived(BaseEvent, kind="ignore"):
    what: Food | Literal["egg"]


class FoodPaid(BaseEvent, kind="pay"):
    foods: tuple[Food, ...]
    pairs: int  # how often two tokens stood in for one


class TokenPlaced(BaseEvent, kind="place"):
    space: str
    symbol: Symbol
    rule: RuleId | None = None


class TokenPutOnReset(BaseEvent, kind="place_reset"):
    pass


class TrayReset(BaseEvent, kind="reset_tray"):
    pass


class FeederReset(BaseEvent, kind="reset_feeder"):
    pass


# Powers


class PowerUsed(BaseEvent, kind="power"):
    bird: Bird


class PowerResumed(BaseEvent, kind="resume"):
    """A power that was used earlier in the turn goes on at its end."""

    bird: Bird


class PinkDeclined(BaseEvent, kind="pink_unused"):
    bird: Bird
    rule: RuleId | None = None


class NoEffect(BaseEvent, kind="lapse"):
    """A step could do nothing. With no single reason to blame, `why` is `None`."""

    topic: Task
    cause: Cause
    why: Reason | None = None
    power: Bird | None = None
    copied: Bird | None = None


class PowerCopied(BaseEvent, kind="copy"):
    bird: Bird
    model: Bird


class PowerRepeated(BaseEvent, kind="repeat"):
    bird: Bird
    model: Bird


class BirdMoved(BaseEvent, kind="migrate"):
    bird: Bird
    habitat: Habitat


class BirdGiven(BaseEvent, kind="give_bird"):
    bird: Bird
    habitat: Habitat
    player: str
    rule: RuleId | None = None


class ShareHeldBack(BaseEvent, kind="held_back"):
    bird: Bird


class SharesReleased(BaseEvent, kind="released"):
    pass


# Food and dice


class FoodGained(BaseEvent, kind="gain"):
    food: Food
    source: Literal["supply", "feeder"]


class FoodCached(BaseEvent, kind="cache"):
    food: Food
    bird: Bird
    source: CacheSource


class FoodUncached(BaseEvent, kind="uncache"):
    food: Food
    bird: Bird


class MatCounted(BaseEvent, kind="count"):
    """A power that may count on another player's mat found most on that of `player`."""

    player: str
    of: Literal["birds", "eggs", "empty_slots", "cubes"]
    n: int
    rule: RuleId | None = None


class FoodStolen(BaseEvent, kind="steal"):
    food: Food
    player: str


class TheftHeldBack(BaseEvent, kind="steal_later"):
    food: Food
    player: str
    rule: RuleId | None = None


class FoodGiven(BaseEvent, kind="give_food"):
    food: Food
    player: str


class DieRemoved(BaseEvent, kind="remove_die"):
    face: Face


class FoodDiscarded(BaseEvent, kind="discard_food"):
    food: Food
    spent_in: Habitat | None = None  # the row that nectar goes onto


class CacheSpent(BaseEvent, kind="spend_cache"):
    """A food that was just paid came from this bird."""

    food: Food
    bird: Bird


class NectarSpoiled(BaseEvent, kind="spoil"):
    n: int


class RerollChosen(BaseEvent, kind="reroll"):
    pass


class FeederRenewed(BaseEvent, kind="renew_feeder"):
    """A step resets the feeder. `FeederReset` is the same for a reset token."""


class FeederRolled(BaseEvent, kind="feeder"):
    faces: tuple[Face, ...]
    table: int


class DiceRolled(BaseEvent, kind="roll"):
    faces: tuple[Face, ...]
    hit: bool
    sure: bool | None = None  # any face would have been a hit
    rule: RuleId | None = None


class CatchLost(BaseEvent, kind="lose_catch"):
    bird: Bird
    foods: tuple[Food, ...]


# Eggs


class EggLaid(BaseEvent, kind="lay"):
    bird: Bird


class EggDiscarded(BaseEvent, kind="discard_egg"):
    bird: Bird


# Bird cards


class CardDrawn(CardEvent, kind="draw"):
    card: Bird | None
    source: Literal["deck", "tray", "discards"]


class CardsSetAside(BaseEvent, kind="set_aside"):
    n: int


class CardKept(CardEvent, kind="keep"):
    card: Bird | None


class CardTucked(CardEvent, kind="tuck"):
    card: Bird | None
    bird: Bird
    source: TuckSource


class CardGiven(CardEvent, kind="give"):
    card: Bird | None
    player: str


class CardsDiscarded(BaseEvent, kind="discard"):
    cards: tuple[Bird, ...]
    owed: bool = False  # at the end of the turn, as a power demanded


class OwedDiscardDropped(BaseEvent, kind="discard_lapses"):
    pass


class PreyTurnedOver(BaseEvent, kind="hunt"):
    card: Bird
    wingspan: int  # 0 for a flightless bird
    total: int
    under: int
    hit: bool


class PreyTested(BaseEvent, kind="hunt_kind"):
    """A hunt for a kind of bird."""

    card: Bird
    hit: bool
    over: int | None = None  # the wingspan to exceed, if the card is too small


class CostsTurnedOver(BaseEvent, kind="hunt_food"):
    """The cards are discarded."""

    cards: tuple[Bird, ...]
    food: Food
    n: int  # how often their costs show the food


class TrayCardsDiscarded(BaseEvent, kind="discard_tray"):
    cards: tuple[Bird, ...]


class TrayRenewed(BaseEvent, kind="renew_tray"):
    """A reset without a reset token."""


class RefillChosen(BaseEvent, kind="choose_refill"):
    pass


class TrayRefilled(BaseEvent, kind="refill"):
    cards: tuple[Bird, ...]
    table: int


class DeckReshuffled(BaseEvent, kind="reshuffle"):
    n: int


class DeckRanOut(BaseEvent, kind="deck_empty"):
    rule: RuleId | None = None


# Bonus cards


class BonusCardsDrawn(BaseEvent, kind="draw_bonus"):
    n: int


class BonusCardKept(CardEvent, kind="keep_bonus"):
    card: BonusCard | None


class BonusDiscardsSearched(BaseEvent, kind="search_bonus"):
    n: int


class BonusCardDiscarded(CardEvent, kind="discard_bonus"):
    card: BonusCard | None


class BonusCardScored(BaseEvent, kind="score_bonus"):
    card: BonusCard
    n: int


class BonusCardReplaced(CardEvent, kind="replace_bonus"):
    old: BonusCard
    card: BonusCard | None


class BonusCardCopied(CardEvent, kind="copy_bonus"):
    card: BonusCard | None


# The Automa


class AutomaCardTurned(BaseEvent, kind="automa_card"):
    name: str
    action: AutomaAction
    side: Side


class AutomaTookFaceDown(BaseEvent, kind="automa_face_down"):
    pass


class AutomaKeptBirds(BaseEvent, kind="automa_keeps"):
    cards: tuple[Bird, ...]


class AutomaGainedEggs(BaseEvent, kind="automa_eggs"):
    n: int


class AutomaTookDice(BaseEvent, kind="automa_dice"):
    face: Face
    n: int


class AutomaGainedCaches(BaseEvent, kind="automa_caches"):
    n: int
    rule: RuleId | None = None


class AutomaCubesChanged(BaseEvent, kind="automa_cubes"):
    side: Literal["add_cube", "remove_cube"]
    n: int


class AutomaNectarChanged(BaseEvent, kind="automa_nectar"):
    cards: tuple[str, ...]
    nectar: tuple[int, ...]  # afterwards, by row


class AutomaWokePinks(BaseEvent, kind="automa_pink"):
    pass


class AutomaTokenPlaced(BaseEvent, kind="automa_token"):
    why: Literal["goal", "first", "wanted", "none", "spent"]
    space: str | None = None
    corner: Corner | None = None
    symbols: SymbolKind | None = None
    region: Habitat | None = None

    def __post_init__(self) -> None:
        searched, placed = self.why != "spent", self.why not in ("spent", "none")
        if (searched and None in (self.corner, self.symbols, self.region)) or (placed and self.space is None):
            raise ValueError("fields are missing for this outcome")


# Notes in the log. The engine emits none of them.


class LuckUndone(BaseEvent, kind="undo"):
    pass


class ChoiceUndone(BaseEvent, kind="undo_choice"):
    pass


class Redone(BaseEvent, kind="redo"):
    pass


Event = (
    StartingHandKept
    | RoundStarted
    | TurnStarted
    | ActionChosen
    | RoundEnded
    | GoalScored
    | GameEnded
    | BirdPlayed
    | LaidSideways
    | BirdCovered
    | BirdReplaced
    | CostWaived
    | FoodPaid
    | TokenPlaced
    | TokenPutOnReset
    | TrayReset
    | FeederReset
    | PowerUsed
    | PowerResumed
    | PinkDeclined
    | NoEffect
    | PowerCopied
    | PowerRepeated
    | BirdMoved
    | BirdGiven
    | ShareHeldBack
    | SharesReleased
    | FoodGained
    | FoodCached
    | FoodUncached
    | MatCounted
    | FoodStolen
    | TheftHeldBack
    | FoodGiven
    | DieRemoved
    | FoodDiscarded
    | CacheSpent
    | NectarSpoiled
    | RerollChosen
    | FeederRenewed
    | FeederRolled
    | DiceRolled
    | CatchLost
    | EggLaid
    | EggDiscarded
    | CardDrawn
    | CardsSetAside
    | CardKept
    | CardTucked
    | CardGiven
    | CardsDiscarded
    | OwedDiscardDropped
    | PreyTurnedOver
    | PreyTested
    | CostsTurnedOver
    | TrayCardsDiscarded
    | TrayRenewed
    | RefillChosen
    | TrayRefilled
    | DeckReshuffled
    | DeckRanOut
    | BonusCardsDrawn
    | BonusCardKept
    | BonusDiscardsSearched
    | BonusCardDiscarded
    | BonusCardScored
    | BonusCardReplaced
    | BonusCardCopied
    | AutomaCardTurned
    | AutomaTookFaceDown
    | AutomaKeptBirds
    | AutomaGainedEggs
    | AutomaTookDice
    | AutomaGainedCaches
    | AutomaCubesChanged
    | AutomaNectarChanged
    | AutomaWokePinks
    | AutomaTokenPlaced
    | LuckUndone
    | ChoiceUndone
    | Redone
)
EVENT_TYPES: Final[tuple[type[Event], ...]] = get_args(Event)
Note = LuckUndone | ChoiceUndone | Redone


def house_reading(event: Event) -> RuleId | None:
    return getattr(event, "rule", None)
