"""What a user's data must satisfy beyond its schema. Each check yields faults: a trail and a cause."""
