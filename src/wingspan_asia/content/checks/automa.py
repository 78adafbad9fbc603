"""Checks that the Automa has cards and numbers for every round and every difficulty."""

from typing import get_args

from wingspan_asia.content.board import GoalTiles
from wingspan_asia.content.checks.faults import Faults, fault, missing_faults, name_faults, reference_faults
from wingspan_asia.content.document import Location
from wingspan_asia.content.records import AutomaAdditions, AutomaCard, AutomaRules, Side
from wingspan_asia.content.terms import CLASSIC_FACES, ROUNDS, TURNS_IN_ROUND, Difficulty


def automa_card_faults(automa: AutomaRules | AutomaAdditions) -> Faults:
    for key in ("cards", "bonus_cards"):
        yield from name_faults(((key, i, "name"), card.name) for i, card in enumerate(getattr(automa, key)))
    for i, card in enumerate(automa.cards):
        yield from _card_faults(("cards", i, "rounds"), card)
    for i, bonus in enumerate(automa.bonus_cards):
        yield from missing_faults(("bonus_cards", i, "points"), bonus.points, get_args(Difficulty))


def automa_faults(automa: AutomaRules, tiles: GoalTiles) -> Faults:
    yield from automa_card_faults(automa)
    for number, turns in enumerate(TURNS_IN_ROUND, 1):
        if (n := sum(number in card.rounds for card in automa.cards if card.only is None)) < turns:
            yield fault(("cards",), "automa_deck", round=number, turns=turns, n=n)
    yield from _table_faults(automa)
    scored = (goal.id for tile in tiles.standard for goal in tile if goal.counts != "nothing")
    yield from missing_faults(("goals",), automa.goals, scored)
    goals = tiles.goals()
    for i, goal in enumerate(automa.without_goals):
        yield from reference_faults(("without_goals", i), goal, goals, "goal")
    left = [tile for tile in tiles.duet if not any(goal.id in automa.without_goals for goal in tile)]
    if len(left) < ROUNDS:
        yield fault(("without_goals",), "automa_tiles", least=ROUNDS)


def _card_faults(location: Location, card: AutomaCard) -> Faults:
    if not card.rounds or max(card.rounds) != len(card.rounds):
        yield fault(location, "automa_rounds")
    for number, row in card.rounds.items():
        if row.action == "gain_food" and sorted(row.food_key) != sorted(CLASSIC_FACES):
            yield fault((*location, number), "automa_food_key")
        if row.action == "lay_eggs" and not row.eggs:
            yield fault((*location, number), "automa_eggs")


def _table_faults(automa: AutomaRules) -> Faults:
    yield from missing_faults(("levels",), automa.levels, get_args(Difficulty))
    yield from missing_faults(("trackers",), automa.trackers, range(1, ROUNDS + 1))
    for number, tracker in automa.trackers.items():
        for key in ("corner", "kind", "region"):
            yield from missing_faults(("trackers", number, key), getattr(tracker, key), get_args(Side))
