"""No fact is dropped or cut off, however tight it gets."""

import re
from itertools import product

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, lay_out
from tests.play.choosing import pick, scene_at
from tests.tui.table.looking import at_each_size, lines, pane_of, table_for, text_on
from wingspan_asia import engine
from wingspan_asia.content.terms import CARD_SETS
from wingspan_asia.language import languages, speaking, tr
from wingspan_asia.play.scene import Scene
from wingspan_asia.text.card_notes import notes_of
from wingspan_asia.text.cards import bonus_text
from wingspan_asia.text.icons import BEAK_ICONS, NEST_ICONS, icon, use_emoji
from wingspan_asia.text.names import habitat_name
from wingspan_asia.text.powers import power_text
from wingspan_asia.tui.table.panes.card import CardPane
from wingspan_asia.tui.table.panes.hand import HandPane
from wingspan_asia.tui.table.panes.mat import MatPane, OtherMatPane
from wingspan_asia.tui.table.panes.prompt import PromptPane
from wingspan_asia.tui.table.panes.seats import SeatsPane
from wingspan_asia.tui.table.panes.tray import TrayPane

FOODS = ["invertebrate", "seed", "fish", "fruit", "rodent"]
ALL_BIRDS = list(BIRDS.values())


def missing_facts(card, shown):
    wingspan = "*cm" if card.wingspan is None else "50+" if card.wingspan >= 50 else "<50"
    facts = [
        re.escape(tr("screen.points", n=card.points)),
        "".join(
            habitat_name(habitat)[0].upper() if habitat in card.habitats else "·"
            for habitat in ("forest", "grassland", "wetland")
        ),
        re.escape(("/" * card.cost_is_choice).join(map(icon, card.cost))),
        re.escape(NEST_ICONS[card.nest]) + f"(○{card.egg_limit}|○{{{card.egg_limit}}}(?!○))",
        re.escape(f"{wingspan} {BEAK_ICONS[card.beak]}") + ".*\\w" * bool(card.power),
    ]
    return [fact for fact in facts if not re.search(fact, shown)] + re.findall(r"….*\d+pt", shown)


@at_each_size
@pytest.mark.slow_after(1)
async def test_every_card_in_the_hand_and_the_tray_shows_all_its_facts(size):
    """An egg is lacking too, which takes room beside the cost."""
    state = lay_out(
        {"forest": ["Azure Tit"], "grassland": ["Twite"], "wetland": ["Smew"]}, sets=list(CARD_SETS)
    )
    faults = []
    async with table_for(state, size) as (table, _):
        table.show(Scene(state, 0, (0,)))
        hand, tray = pane_of(table, HandPane), pane_of(table, TrayPane)
        for at, language, emoji in product(range(0, len(ALL_BIRDS), 3), languages(), (True, False)):
            cards = ALL_BIRDS[at : at + 3]
            state.seats[0].hand, state.tables[0].tray = cards, cards
            use_emoji(emoji)
            with speaking(language):
                context = table.context()
                for pane in (hand, tray):
                    pane.show(pane.size, context)
                    for card in cards:
                        shown = " ".join(text_on(table, card, pane))
                        faults += [(language, shown, fact) for fact in missing_facts(card, shown)]
    assert faults == []


@at_each_size
@pytest.mark.parametrize("mode", ["duet", "standard"])
async def test_a_full_line_keeps_the_food_and_the_score(size, mode):
    seat = {
        "food": dict(zip(FOODS, range(11, 16), strict=True)),
        "goal_points": 104,
        "reset": 2 * (mode == "duet"),
    }
    state = lay_out(players={"Wilhelmina-Marie": seat, "Maximiliaan Jr.": seat}, mode=mode)
    async with table_for(state, size) as (table, _):
        for language, emoji in product(languages(), (True, False)):
            use_emoji(emoji)
            with speaking(language):
                table.show(Scene(state, 0, (0,)))
                score = tr("screen.points", n=engine.score(state, 0).total)
                for kind, name in ((MatPane, "Wi"), (OtherMatPane, "Ma")):
                    line = lines(pane_of(table, kind))[0]
                    facts = [name, score, *(f"{icon(food)}{n}" for food, n in seat["food"].items())]
                    assert [fact for fact in facts if fact not in line] == [], line
                if seats := pane_of(table, SeatsPane):
                    assert "".join(lines(seats)).count(score) == 2


async def test_a_payment_leaves_the_smallest_line_its_name_and_its_gaps():
    state = lay_out({"hand": ["Sri Lanka Blue-Magpie"], "food": dict.fromkeys(FOODS, 1), "goal_points": 38})
    scene = scene_at(state, "thorough")
    async with table_for(state, "small") as (table, _):
        table.show(scene)
        table.open_menu(pick(scene.menu, "1", "B5").opens())
        assert re.match(r" White .* 5🐁1 +8■ 1▯ 38pt $", lines(pane_of(table, MatPane))[0])


@pytest.mark.parametrize("size", ["medium", "large"])
@pytest.mark.slow_after(1)
async def test_the_card_pane_loses_no_word(size):
    state = lay_out()
    async with table_for(state, size) as (table, _):
        pane = pane_of(table, CardPane)
        table.show(Scene(state, 0, (0,)))
        context = table.context()
        for card, language in product([*ALL_BIRDS, *CONTENT.bonus_cards.values()], languages()):
            with speaking(language):
                context.cursor = card
                pane.show(pane.size, context)
                shown = lines(pane)
                while shown[-1].startswith("▾"):
                    pane.scrolled += 1
                    pane.show(pane.size, context)
                    shown.append(lines(pane)[-1])
                words = power_text(card) if card in ALL_BIRDS else bonus_text(card)
                seen = " ".join(re.sub("[▀-▟▾▴]", " ", " ".join(shown)).split())
                assert " ".join(words.split()) in seen
                left_out = [note for note in notes_of(card) if f"{note.question} {note.answer}" not in seen]
                marks = re.findall(r"\[i\]|\bi: \D*(\d+)", seen)
                assert marks in ([[""], [str(len(left_out))]] if left_out else [[]])


async def test_the_dial_names_the_active_pair_and_the_next():
    state = lay_out(mode="flock", players={name: {} for name in ("Ada", "Bo", "Cy", "Dev", "Eun", "Fay")})
    async with table_for(state, "small") as (table, _):
        *_, now, following = (line.split() for line in lines(pane_of(table, SeatsPane)))
        assert (now, following) == (["Now", "Ada", "Dev"], ["Next", "Bo", "Eun"])


async def test_a_position_may_deal_more_cards_than_a_game_does():
    dealt = {"dealt": list(BIRDS)[:7], "dealt_bonus": list(CONTENT.bonus_cards)[:9]}
    state = lay_out(dealt, phase="setup")
    async with table_for(state, "small") as (table, _):
        keys = [choice.key for choice in table.menu.choices]
        assert len(set(keys)) == 12
        mat = pane_of(table, MatPane)
        assert all(area.height and area.bottom <= mat.size.height for area, _ in mat.marks)


async def test_a_name_is_not_taken_out_of_a_longer_word():
    state = lay_out(players={"Ne": {}, "Black": {}})
    async with table_for(state, "small") as (table, _):
        table.show(Scene(state, 0, speaker=0, heading="Next: Ne plays a bird"))
        assert lines(pane_of(table, PromptPane))[0].strip() == "Next: Ne plays a bird"
