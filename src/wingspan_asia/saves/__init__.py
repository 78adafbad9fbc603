"""Files: saved games, preferences and error reports."""
