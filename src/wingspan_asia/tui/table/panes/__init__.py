"""Painters: each turns a scene into the lines of one pane, and knows nothing of Textual."""
