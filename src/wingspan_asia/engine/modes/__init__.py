"""The ways to play. A mode supplies turn order and goal scoring, and carries powers to other seats."""
