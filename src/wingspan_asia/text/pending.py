"""What is still to come in a turn, in words."""

from typing import assert_never

from wingspan_asia.engine import GameState, questions
from wingspan_asia.engine.questions import Pending
from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name, cards_text, goal_name, power_name


def pending_text(state: GameState, item: Pending) -> str:
    """One entry in a list of what comes next: `Anna's brown powers: Rook and Rock Pigeon`."""
    player = printable(state.seats[item.seat].name)
    match item:
        case questions.PendingPowers(_, birds, in_order):
            key = "pending.row" if in_order else "pending.powers"
            return tr(key, player=player, birds=cards_text(birds), n=len(birds))
        case questions.PendingPower(_, bird):
            return tr(
                "pending.pink" if bird.color == "pink" else "pending.power",
                player=player,
                bird=card_name(bird),
            )
        case questions.PendingShare(_, bird):
            return tr("pending.share", player=player, bird=card_name(bird))
        case questions.PendingSteps(_, activation):
            power = power_name(activation.bird, activation.copied)
            return tr(f"pending.steps.{activation.cause}", player=player, power=power)
        case questions.PendingCondition(_, bird):
            return tr("pending.waiting", player=player, bird=card_name(bird))
        case questions.PendingTurnEnd(_, bird):
            return tr("pending.turn_end", player=player, bird=card_name(bird))
        case questions.PendingDiscards(_, n):
            return tr("pending.discard", player=player, n=n)
        case questions.PendingHeldShares(_, n):
            return tr("pending.owed", player=player, n=n)
        case questions.PendingEndPowers(_, color):
            return tr(f"pending.end_powers.{color}", player=player)
        case questions.PendingGoal():
            return tr("pending.goal", round=state.round, goal=goal_name(state.goals[state.round - 1]))
    assert_never(item)
