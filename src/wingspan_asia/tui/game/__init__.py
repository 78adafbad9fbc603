"""A saved game on screen: playing it, its score sheet and its replay."""
