"""The rules. Pure and seeded: no screen, file, clock or global random source. `flow` is the door."""
