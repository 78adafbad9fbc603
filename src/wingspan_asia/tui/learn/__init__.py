"""The screens of the quick start and the lessons."""
