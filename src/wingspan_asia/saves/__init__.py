"""Games and preferences as files."""
