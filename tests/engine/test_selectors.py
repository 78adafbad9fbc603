from dataclasses import replace

import pytest

from tests.engine.tabletop import BIRDS
from wingspan_asia.content.terms import NEST_TYPES, NESTS
from wingspan_asia.engine import has_nest


@pytest.mark.parametrize(
    ("printed", "counts_as"), [("bowl", {"bowl"}), ("star", {*NEST_TYPES, "star"}), ("none", {"none"})]
)
def test_a_star_nest_counts_as_every_type(printed, counts_as):
    bird = replace(BIRDS["Rook"], nest=printed)
    assert {nest for nest in NESTS if has_nest(bird, nest)} == counts_as
