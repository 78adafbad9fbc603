"""Cards, map and goals: YAML in, plain immutable records out."""
