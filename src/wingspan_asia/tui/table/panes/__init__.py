"""A widget for each pane of the table. Each paints as much as fits the size that the stylesheet gives it."""
