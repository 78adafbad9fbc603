"""The rule check's screens. What they show is worked out in `checker`."""
