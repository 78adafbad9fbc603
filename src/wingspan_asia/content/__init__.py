"""Reads the YAML files of cards, map, goals and Automa into immutable records. Start at `loader.py`."""
