"""Computer players, hints, the review of a game, and games without a screen."""
