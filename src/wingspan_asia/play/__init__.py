"""A game being played: its history, undo and consent, whose hand shows, and the turns of bots."""
