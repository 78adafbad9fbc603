"""Wingspan Asia in the terminal."""
