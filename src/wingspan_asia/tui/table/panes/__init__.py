"""A widget for each pane of the table. Each paints the most that fits the size that the stylesheet gives it."""
