"""A game with its history, and keeping it on disk."""
