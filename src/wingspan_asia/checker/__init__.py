"""The rule check, without a screen: scenario files and their claims, and positions to edit and step through.

Start reading at `scenario.py` and `run.py`.
"""
