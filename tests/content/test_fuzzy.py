from wingspan_asia.content.fuzzy import close_matches, similarity


def test_similarity_is_the_share_of_common_letters():
    assert [similarity("seed", other) for other in ("seed", "feed", "fowl")] == [1, 0.75, 0]


def test_matches_come_closest_first_and_only_if_close_enough():
    words = ["fish", "forests", "forest", "first"]
    assert close_matches("forrest", words, 0.8, limit=3) == ["forest", "forests"]
    assert close_matches("forrest", words, 0.8) == ["forest"]


def test_two_swapped_letters_are_one_slip():
    assert close_matches("tary", ["tyre", "stay", "tray"], 0.7) == ["tray"]


def test_any_text_can_be_compared():
    assert close_matches("\ud800see\0d", ["", "seed"], 0.6) == ["seed"]
