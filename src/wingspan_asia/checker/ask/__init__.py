"""Answering a rule question that is asked in a player's own words. Start reading at `asking.py`."""
