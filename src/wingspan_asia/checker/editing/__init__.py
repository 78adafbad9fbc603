"""Editing a position on the table: the cursor, typed entries, and what the prompt says."""
