"""Positions, scenario files, and the search that decides their claims."""
