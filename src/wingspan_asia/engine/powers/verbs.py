"""Importing this module gives every verb its meaning."""

from wingspan_asia.engine.powers import birds, bonus_cards, cards, control, costs, eggs, food, luck, sifting

__all__ = ["birds", "bonus_cards", "cards", "control", "costs", "eggs", "food", "luck", "sifting"]
