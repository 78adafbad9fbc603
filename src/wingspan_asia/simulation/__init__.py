"""The `simulate` command's work: games between bots without a screen, their totals and their invariants."""
