"""A position as data: reading one into a game state, and writing it back."""
