"""The rule check: scenario files, their claims, and the search over a turn that decides them."""
