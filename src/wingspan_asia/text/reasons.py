"""Why a move is refused, in one sentence, and the rule that decides."""

from typing import assert_never

from wingspan_asia.engine import reasons as why
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.errors import printable
from wingspan_asia.language import has_text, key_for_case, listing, tr
from wingspan_asia.text.names import (
    CardNamer,
    capitalized,
    card_name,
    color_name,
    face_name,
    food_count,
    food_name,
    foods_text,
    nest_name,
    set_name,
    symbol_name,
    the_habitat,
    with_names_that_fit,
)
from wingspan_asia.text.questions import task_text


def reason_text(reason: Reason, cells: int | None = None) -> str:
    """With `cells`, birds go by their short names where the sentence would be wider than that."""
    return with_names_that_fit(cells, lambda name: capitalized(tr(_key(reason), **_words(reason, name))))


def reason_in_log(reason: Reason, player: str) -> str:
    """The same about a player, where the usual text speaks to them."""
    key = f"reasons.{reason.code}.log"
    return tr(key, **_words(reason, card_name), player=player) if has_text(key) else reason_text(reason)


def _key(reason: Reason) -> str:
    key = f"reasons.{reason.code}"
    return key_for_case(key, _special_case(reason)) or key


def _special_case(reason: Reason) -> str:
    """Some reasons have another text for a case that the usual one would word badly."""
    match reason:
        case why.SeatCount(mode="solo"):
            return "solo"
        case why.SeatCount() if reason.least == reason.most:
            return "exact"
        case why.FoodShort(have=0) | why.PaymentWrong(foods=()) | why.FoodMismatch(foods=()):
            return "nothing"
        case why.NestMismatch(nest="none"):
            return "no-nest"
        case why.NeighborLacksFood(side="left" | "right"):
            return reason.side
    return "usual"


def _words(reason: Reason, name: CardNamer) -> dict[str, object]:
    """What fills the placeholders of a reason's text."""
    match reason:
        case (
            why.GameOver() | why.NotOffered() | why.NoResetToken() | why.ResetTooSoon()
            | why.ResetNotYourTurn() | why.RerollTooLate() | why.NoRerollForSupply() | why.DeckOnly()
            | why.TrayOnly() | why.MiddleOnly() | why.DeckEmpty() | why.TrayFull() | why.NotAnotherPlayer()
            | why.NoEggLaidHere() | why.NoDice() | why.NothingCounted() | why.NoCubesCounted()
            | why.NobodyCounted()
            | why.RaoutomaRefused() | why.NoBonusDiscards() | why.NoDiscards() | why.NoGap()
        ):  # fmt: skip
            return {}
        case (
            why.NotInHand() | why.NotOnMat() | why.NothingToIgnore() | why.NoNest() | why.NoEgg()
            | why.BirdUnfit() | why.HadItsShare() | why.NotInTray() | why.NotLastInRow() | why.CopyLoop()
        ):  # fmt: skip
            return {"bird": name(reason.bird)}
        case (
            why.NoFood()
            | why.OnlyNectar()
            | why.SameFood()
            | why.NotRolled()
            | why.AlreadyKept()
            | why.NothingToSteal()
        ):
            return {"food": food_name(reason.food)}
        case (
            why.TooFewBirds()
            | why.TooFewBonusCards()
            | why.TooFewGoals()
            | why.CostShort()
            | why.TooManyEggs()
        ):
            return {"n": reason.n, "have": _have(reason.have)}
        case why.FacesDiffer() | why.NotAllActions():
            return {"n": reason.n}
        case why.PaidItsEgg(bird):
            return {"bird": name(bird)}
        case why.NeighborLacksFood(_, food):
            return {"food": food_name(food)}
        case why.NotDrawn() | why.NotSmallest() | why.NotYourBonusCard():
            return {"card": name(reason.card)}
        case why.RowFull() | why.OtherRow() | why.SameRow() | why.RowHasEggs():
            return {"habitat": the_habitat(reason.habitat)}
        case why.OneSlotLeft(habitat):
            return {"habitat": the_habitat(habitat)}
        case why.OnlyAsPlayed(bird):
            return {"bird": name(bird)}
        case why.NotInRow(bird, habitat):
            return {"bird": name(bird), "habitat": the_habitat(habitat)}
        case why.SeatCount(mode, n, least, most):
            return {"mode": tr(f"reasons.shared.mode.{mode}"), "n": n, "least": least, "most": most}
        case why.SetsMissing(mode, sets):
            return {
                "mode": tr(f"reasons.shared.mode.{mode}"),
                "sets": listing([set_name(each) for each in sets]),
            }
        case why.ExpansionAlone(sets):
            return {"n": len(sets), "sets": listing([set_name(each) for each in sets])}
        case why.NothingGainedYet() | why.AutomaHasNothing():
            return {}
        case why.NotGainedYet() | why.TakenAlready():
            return {"food": food_name(reason.food)}
        case why.TheyHaveNone(food, player):
            return {"food": food_name(food), "other": printable(player)}
        case why.OtherQuestion(topic, player):
            return {"task": task_text(topic), "player": printable(player)}
        case why.NotOptional(topic):
            return {"task": task_text(topic)}
        case why.WrongHabitat(bird, _, habitats):
            return {"bird": name(bird), "habitats": listing([the_habitat(each) for each in habitats], "or")}
        case why.EggsShort(column, n, have):
            return {"column": column, "n": n, "have": _have(have)}
        case why.FoodShort(bird, n, have):
            return {"bird": name(bird), "n": n, "have": _have(have)}
        case why.PaymentNotHeld(food, n, have):
            return {"food": food_count(food, n), "have": _have(have)}
        case why.PaymentWrong(bird, foods):
            return {"bird": name(bird), "foods": foods_text(foods)}
        case why.SpaceTaken(space, player):
            return {"space": space, "player": printable(player)}
        case why.WrongRegion(space, region, habitat):
            return {"space": space, "region": the_habitat(region), "habitat": the_habitat(habitat)}
        case why.FoodWaived(space, symbol) | why.BeakForward(space, symbol):
            return {"space": space, "symbol": symbol_name(symbol)}
        case why.NestMismatch(space, symbol, _, nest):
            return {"space": space, "symbol": symbol_name(symbol), "nest": nest_name(nest)}
        case why.FoodMismatch(space, symbol, _, foods):
            return {
                "space": space,
                "symbol": symbol_name(symbol),
                "foods": listing(list(map(food_name, foods))),
            }
        case why.WingspanMismatch(space, symbol, _, wingspan):
            return {"space": space, "symbol": symbol_name(symbol), "wingspan": wingspan}
        case why.BeakMismatch(space, symbol, _, beak):
            return {"space": space, "symbol": symbol_name(symbol), "beak": tr(f"words.beak.{beak}")}
        case why.WrongFood(food, foods):
            return {"food": food_name(food), "foods": listing(list(map(food_name, foods)), "or")}
        case why.WhichDie(food, faces):
            return {"food": food_name(food), "faces": listing(list(map(face_name, faces)), "or")}
        case why.NoSuchDie(face):
            return {"face": face_name(face)}
        case why.NotCached(food, bird):
            return {"food": food_name(food), "bird": name(bird)}
        case why.NestFull(bird, n):
            return {"bird": name(bird), "n": n}
        case why.FarOverLimit(bird, n, over):
            return {"bird": name(bird), "n": n, "over": over}
        case why.WrongColor(bird, color):
            return {"bird": name(bird), "color": color_name(color)}
    assert_never(reason)


def _have(n: int) -> int | str:
    return n or tr("reasons.shared.none")
