"""What a user's data must satisfy beyond its schema. Each check yields faults: a location and a cause."""
