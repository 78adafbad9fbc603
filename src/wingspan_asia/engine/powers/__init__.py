"""What the verbs of a power mean. The row actions and the map bonuses are made of the same verbs."""
