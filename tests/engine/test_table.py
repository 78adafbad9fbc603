from tests.engine.tabletop import events, lay_out, make, names, options, refusals

TRAY = ["Smew", "Twite", "Rook"]


def test_an_empty_deck_is_rebuilt_from_its_discards():
    state = make(lay_out(tray=TRAY, discard=["Brant", "Mallard"], rest="out"), "draw cards", "draw from deck")
    (table,) = state.tables
    assert sorted(names(state.seats[0].hand + table.deck)) == ["Brant", "Mallard"]
    assert table.discard == []


def test_with_no_cards_left_only_the_tray_can_be_drawn_from():
    state = make(lay_out(tray=TRAY, rest="out"), "draw cards")
    assert refusals(state) == {"draw from deck": "deck-empty"}
    assert names(make(state, "draw Twite").tables[0].tray) == ["Smew", None, "Rook"]


def test_a_short_deck_refills_from_the_left():
    state = lay_out(tray=[None, "Twite", None], deck=["Brant"], rest="out")
    assert names(make(state, "lay eggs").tables[0].tray) == ["Brant", "Twite", None]


def test_a_reset_with_an_empty_deck_deals_the_tray_anew():
    state = make(lay_out({"reset": 1}, tray=TRAY, rest="out"), "reset tray")
    assert sorted(names(state.tables[0].tray)) == sorted(TRAY)
    assert len(events(state, "reshuffle")) == 1


def test_the_bonus_deck_is_rebuilt_too():
    state = lay_out({"hand": ["California Condor"]}, mode="standard", bonus_discard=["Forester", "Ecologist"])
    state.bonus_deck = state.bonus_deck[:0]
    make(state, "play California Condor in forest", "use California Condor")
    assert set(options(state)) == {"keep Forester", "keep Ecologist"}


def test_a_power_that_needs_the_deck_does_nothing_without_one():
    state = lay_out({"forest": ["Barred Owl"]}, tray=TRAY, rest="out")
    assert make(state, "gain food", "skip").turn == 1
    assert events(state, "lapse")[-1].why.code == "deck-empty"
