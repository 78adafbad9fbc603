from wingspan_asia.content.loader import load_content


def test_spaces_link_to_those_they_touch():
    spaces = load_content().spaces
    assert spaces["B1"].links == ("A1", "A2", "B2", "C1", "C2")
    assert spaces["C2"].links == ("B1", "B2", "C1", "C3", "D1", "D2")
    assert spaces["F6"].links == ("E6", "F5")
    assert all(space.id in spaces[other].links for space in spaces.values() for other in space.links)


def test_the_edge_is_the_outer_rows_and_columns():
    inner = [space.id for space in load_content().spaces.values() if not space.edge]
    assert inner == [row + column for row in "BCDE" for column in "2345"]
