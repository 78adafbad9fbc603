"""The quick start and the lessons: their script, and where a game stands in it."""
