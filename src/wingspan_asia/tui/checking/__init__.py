"""The rule check: setting a position up, stepping through it, and answering "may I?"."""
