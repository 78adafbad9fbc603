"""A task takes every answer that the rules make right, and the guide goes on after each."""

from itertools import combinations, product

from tests.tutorial.following import game_at, index_of, lesson_named, script
from wingspan_asia import engine
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.engine.moves import DrawFromTray, KeepCard, LayEgg, PlaceToken, Play
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.tutorial.nudges import can_play_a_bird
from wingspan_asia.tutorial.progress import GuideProgress, start_guided
from wingspan_asia.tutorial.script import load_script

WHITE, BLACK = 0, 1


def right_by_the_rules(step_id, state):
    spaces, seats = state.content.spaces, state.seats
    places = [move for move in state.moves if isinstance(move, PlaceToken)]
    match step_id:
        case "find_habitat":
            return [card for card in seats[WHITE].hand if "grassland" in card.habitats]
        case "find_nest":
            return [at for at in spaces.values() if (at.region, at.symbol) == ("forest", "cavity")]
        case "find_edge":
            return [move for move in places if engine.counted_tokens(state.goals[0], spaces, {move.space})]
        case "plan":
            hands = [(index, card) for index, seat in enumerate(seats) for card in seat.hand]
            return [card for index, card in hands if "C1" in engine.reach(state, index, card).ever]
        case "find_link":
            return [spaces[id] for id in spaces["F2"].links if state.owner_of(id) is None]
        case "join":
            return [move for move in places if spaces[move.space].bonus and move.space in spaces["F2"].links]
        case "any_bird":
            return [move for move in state.moves if isinstance(move, LayEgg)]
        case "find_wetland":
            draws = (move for move in state.moves if isinstance(move, DrawFromTray))
            return [move for move in draws if "wetland" in move.card.habitats]
    raise AssertionError(step_id)


def test_the_answers_are_those_that_the_rules_make_right():
    guide = script().quick_start
    assert sum(step.is_task for step in guide.steps) >= 5
    for step in guide.steps:
        if step.is_task or step.also:
            state = game_at(guide, index_of(step.id)).state
            answers = step.find or (step.move, *step.also)
            assert set(answers) == set(right_by_the_rules(step.id, state)), step.id


def answers_at(lesson, step_id):
    guide = lesson_named(lesson)
    index, step = next((at, step) for at, step in enumerate(guide.steps) if step.id == step_id)
    assert step.is_task
    return game_at(guide, index).state, {step.move, *step.also}


def test_the_task_on_majorities_takes_each_row_where_two_nectar_would_lead():
    state, answers = answers_at("nectar", "row")
    white, black = state.seats
    plays = [move for move in state.moves if isinstance(move, Play)]
    assert len(plays) == 3
    assert answers == {
        move for move in plays if white.nectar_in(move.habitat) + 2 > black.nectar_in(move.habitat)
    }


def test_the_task_on_the_map_takes_each_space_that_the_nectar_matches():
    state, answers = answers_at("nectar", "token")
    places = {move for move in state.moves if isinstance(move, PlaceToken)}
    foods = {move for move in places if state.content.spaces[move.space].symbol in state.components.foods}
    assert answers == foods != places


def test_the_task_on_covering_takes_each_bird_that_costs_least():
    state, answers = answers_at("ways", "cover")
    totals = {move: engine.score(engine.apply(state, move)[0], WHITE).total for move in state.moves}
    assert answers == {move for move, total in totals.items() if total == max(totals.values())} != set(totals)


def test_the_quick_start_goes_on_and_resumes_after_any_combination_of_right_answers():
    guide = script().quick_start
    open_steps = [step for step in guide.steps if step.also]
    for moves in product(*((step.move, *step.also) for step in open_steps)):
        answers = {step.id: [move] for step, move in zip(open_steps, moves, strict=True)}
        hotseat = Hotseat(game_at(guide, index_of(open_steps[0].id)))
        progress = GuideProgress(guide, hotseat.game)
        while progress.step.id != "standing":
            progress.advance(hotseat, answers.get(progress.step.id, ()))
        state = hotseat.game.state
        assert {str(move) for move in moves} <= {played.move for played in hotseat.game.history}
        assert list(state.mode.standings(state, 1)[0]) == [3, 2]
        assert GuideProgress(guide, hotseat.game).step.id == "standing"


def test_the_opening_lesson_goes_on_after_any_five_that_can_pay_for_a_bird():
    guide = lesson_named("opening")
    start = game_at(guide, 4)
    right = [five for five in combinations(start.state.moves, 5) if can_play_a_bird(start.state, five)]
    assert {sum(isinstance(move, KeepCard) for move in five) for five in right} == {1, 2, 3, 4}
    for five in right:
        hotseat = Hotseat(start.copy())
        progress = GuideProgress(guide, hotseat.game)
        progress.advance(hotseat, five)
        progress.advance(hotseat, progress.right_moves[-1:])
        assert progress.step.id == "result"


def test_answers_that_do_not_go_together_end_the_guide():
    content = content_from_texts(
        {
            "tutorial.yaml": """
        quick_start:
          position:
            players: {White: {forest: [Common Tailorbird, Sri Lanka Blue-Magpie]}, Black: {}}
            feeder: [seed, seed, fish, fish, fruit]
          steps:
            - {say: x, move: gain food}
            - {say: x, move: take seed, also: take fish}
            - {say: x, move: take seed, also: take fish}
            - {say: x, move: [gain food, take fish]}
    """
        }
    )
    guide = load_script(content).quick_start
    hotseat = Hotseat(start_guided(guide, content))
    progress = GuideProgress(guide, hotseat.game)
    for _ in range(3):
        progress.advance(hotseat, progress.right_moves[-1:])
    assert progress.step is None
