"""Computer players, hints and the review of a game. They are given a seat's view, never the game itself.

Start reading at `choose.py`.
"""
