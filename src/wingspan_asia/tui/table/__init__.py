"""The table: its panes, the options of the open question, and the two base screens that show them."""
