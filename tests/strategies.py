"""Hypothesis strategies that several packages' tests share."""

from hypothesis import strategies as st

# The same as `st.text`'s own, which takes seconds to find that UTF-8 has all but the surrogates.
CHARACTERS = st.characters(exclude_categories=["Cs"])
