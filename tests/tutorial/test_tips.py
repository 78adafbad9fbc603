from tests.tutorial.following import game_at, lesson_named, script
from wingspan_asia.tutorial.tips import due_tip, mark_given


def tips_after(lesson):
    game = game_at(lesson_named(lesson))
    game.tutorial["tips"] = "damaged"
    names = []
    while tip := due_tip(game):
        names.append(tip.name)
        mark_given(game, tip)
    return names


def test_nothing_is_new_when_the_quick_start_ends():
    assert due_tip(game_at(script().quick_start)) is None


def test_each_new_thing_gets_one_tip_also_where_it_ran_by_itself():
    assert tips_after("white") == ["white"]
    assert tips_after("pink") == ["pink"]
    assert tips_after("teal") == ["teal", "round_end"]
    assert tips_after("yellow") == ["yellow", "round_end", "final_score"]
