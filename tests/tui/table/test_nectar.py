from tests.engine.tabletop import lay_out
from tests.tui.table.looking import at_each_size, lines, pane_of, table_for
from wingspan_asia.tui.table.panes.mat import MatPane, OtherMatPane
from wingspan_asia.tui.table.panes.tray import FeederPane


@at_each_size
async def test_the_mats_show_spent_and_spoiling_nectar(size):
    white = {
        "turns": 1,
        "food": {"nectar": 2},
        "nectar": {"forest": 5, "grassland": 4, "wetland": 1},
        "forest": [{"bird": "Coal Tit", "cached": {"seed": 2}}],
    }
    feeder = ["seed/nectar", "fruit/nectar", "invertebrate/seed", "fish", "rodent"]
    state = lay_out(mode="solo", feeder=feeder, sets=["asia", "europe", "oceania"], players={"White": white})
    async with table_for(state, size) as (table, _):
        own, automa = ("\n".join(lines(pane_of(table, kind))) for kind in (MatPane, OtherMatPane))
        dice = lines(pane_of(table, FeederPane))[0]
    assert "🌾 🌸" in dice
    assert "🐛 🌾" in dice
    assert [mark for mark in ("🌸2!", "🌾0+2", "🌸5▴", "🌸4=", "🌸1 ") if mark not in own] == []
    assert "🌸 F4 G4 W4" in automa
