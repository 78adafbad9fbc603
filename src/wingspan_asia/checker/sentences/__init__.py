"""Reads what is typed in the editor and the stepper as edits to a position, or as moves to try."""
