import pytest

from wingspan_asia.content.loader import load_content
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.names import check_player_names


def test_names_that_a_player_may_have():
    assert (
        check_player_names(load_content(), ["No", "7", "J. R.", "[b]", "鳥" * 8, "x" * 16, "Rooks"]) is None
    )


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ([""], "1 to 16 cells"),
        ([" "], "1 to 16 cells"),
        (["x" * 17], "1 to 16 cells"),
        (["鳥" * 9], "1 to 16 cells"),
        (["a" + "\u0301" * 500], "1 to 16 cells"),
        (["\x1b[31m"], r"'\x1b[31m' has a control character"),
        (["Zoë", "zoe"], "unique"),
        (["rook"], "a bird's name"),
        (["Roek"], "a bird's name"),
    ],
)
def test_names_that_a_player_may_not_have(names, message):
    with pytest.raises(WingspanError) as caught:
        check_player_names(load_content(), names)
    assert message in str(caught.value)
