"""A hand shows only through a curtain that names its player."""

import random
import re
import threading

import pytest

from tests.tui.driving import press, running, screen_text
from tests.tui.playing import PINK_EGG, game_at, match, new_game, next_key
from tests.tui.pointing import click_on, shows
from wingspan_asia.bots.hints import Hint
from wingspan_asia.engine import FACE_DOWN, birds_in, bonus_cards_in
from wingspan_asia.play.animation import animate
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.previews import describe
from wingspan_asia.play.scene import scene_of
from wingspan_asia.saves.log_writer import event_data
from wingspan_asia.text.events import log_lines
from wingspan_asia.tui.common.dialog import Confirm

BOS_CARDS = ("Rook", "Twite", "Cartographer")
BOTH = ("asia", "base")


async def hides(pilot, *cards):
    shown = await screen_text(pilot)
    assert [card for card in cards if card in shown] == []


async def test_a_question_in_place_shows_the_hand_only_through_its_players_curtain():
    async with running(match(game_at(PINK_EGG))) as pilot:
        await press(pilot, "space", "e", "space")
        await shows(pilot, "Bo  Take the keyboard")
        await hides(pilot, *BOS_CARDS)
        await press(pilot, "0", "escape")
        await shows(pilot, "Bo  Asian Koel")
        await click_on(pilot, "show hand")
        await hides(pilot, *BOS_CARDS)
        await press(pilot, "space")
        await shows(pilot, "Bo  Asian Koel", *BOS_CARDS)


async def test_a_hint_is_worked_out_without_a_hand_that_is_hidden(monkeypatch):
    hands = []
    monkeypatch.setattr(
        HintRequest, "hints", lambda request: hands.append(request.view().seats[1].hand) or []
    )
    async with running(match(game_at(PINK_EGG))) as pilot:
        await press(pilot, "space", "e", "h")
        await pilot.app.workers.wait_for_complete()
    assert hands == [[FACE_DOWN, FACE_DOWN]]


async def test_a_hint_that_arrives_after_the_hand_was_put_away_is_dropped(monkeypatch):
    put_away = threading.Event()

    def slow_hint(request):
        put_away.wait()
        return [Hint(request.state.moves[0], 0, ["do it for your Twite"], [])]

    monkeypatch.setattr(HintRequest, "hints", slow_hint)
    async with running(match(game_at(PINK_EGG))) as pilot:
        await press(pilot, "space", "e", "space", "space", "h", "escape")
        put_away.set()
        await pilot.app.workers.wait_for_complete()
        await press(pilot, "m")
        await hides(pilot, *BOS_CARDS)


def words_of(scene):
    names, menu = scene.names, scene.menu
    yield from (scene.heading, scene.message, menu.prompt if menu else "")
    yield from (line.text for line in log_lines(names, [*scene.events, *scene.news]))
    yield from (frame.remark.text for frame in animate(scene.state, scene.events) if frame.remark)
    for choice in menu.choices if menu else ():
        yield from (choice.label, choice.note, choice.warning)
    if menu and menu.start:
        yield from (remark.text for remark in describe(scene, menu, menu.start, 200))


class Onlooker:
    """Notes whose curtain was lifted, and checks that nobody else's cards are in the scene."""

    def __init__(self, game):
        self.game = game
        self.lifted_for = None
        self.lifts = 0

    def lifts_curtain(self, scene):
        seats = enumerate(self.game.state.seats)
        (self.lifted_for,) = [at for at, seat in seats if scene.heading.startswith(f"{seat.name},")]
        self.lifts += 1

    def check(self, scene, shown):
        if not scene.open_seats:
            self.lifted_for = None
        assert set(scene.open_seats) <= {self.lifted_for}
        others = [seat for at, seat in enumerate(self.game.state.seats) if at != self.lifted_for]
        hidden = {card for seat in others for card in (*seat.hand, *seat.held, *seat.bonus, *seat.held_bonus)}
        assert not hidden & {*birds_in(scene.state), *bonus_cards_in(scene.state), scene.card}
        if scene.question and scene.question.topic == "copy_bonus":  # that power looks at a neighbour's
            hidden -= {card for move in scene.question.moves for card in move.values().values()}
        if scene.menu:
            assert not hidden & {
                *scene.menu.offered,
                *scene.menu.refusals,
                *(c.thing for c in scene.menu.choices),
            }
        # A card that was drawn from the tray, say, is in the log for all to read.
        names = (card.name for card in hidden if card.name in shown)
        named = {name for name in names if re.search(rf"\b{re.escape(name)}\b", shown)}
        for event in reversed(list(self.game.events())) if named else ():
            told = str(event_data(event.visible_to(self.lifted_for)))
            if not (named := {name for name in named if name not in told}):
                break
        assert not named


@pytest.mark.parametrize(
    ("seats", "settings"),
    [(2, {}), (3, {"mode": "standard", "sets": BOTH}), (6, {"mode": "flock", "sets": BOTH})],
)
@pytest.mark.slow_after(1)
def test_in_random_play_a_hand_shows_only_after_a_curtain_with_its_name(seats, settings):
    rng = random.Random(seats)
    game = new_game(seats, ["Ada", "Bas", "Cor", "Dirk", "Eva", "Fenna"][:seats], **settings)
    hotseat, onlooker = Hotseat(game), Onlooker(game)
    while not game.state.over and len(game.history) < 300:
        scene = scene_of(hotseat)
        onlooker.check(scene, " | ".join(words_of(scene)))
        luck = rng.random()
        if hotseat.stage == "summary":
            hotseat.summaries.pop(0)
        elif (
            luck < 0.03
            and (index := rng.choice([hotseat.choice_to_undo, hotseat.turn_to_undo])()) is not None
        ):
            hotseat.go_back(index, hotseat.consent_for(index))
        elif luck < 0.3 and hotseat.undo.can_redo:
            hotseat.redo()
        elif luck > 0.95 or hotseat.stage == "look":
            hotseat.hand_over()
        elif scene.curtain or luck > 0.75:
            if scene.curtain:
                onlooker.lifts_curtain(scene)
            hotseat.show_hand()
        else:
            hotseat.play(rng.choice(game.state.moves))
    assert onlooker.lifts > 20


async def test_random_keys_show_a_hand_only_after_a_curtain_with_its_name():
    rng, game = random.Random(1), game_at(PINK_EGG)
    keys = ["space", "space", "space", "escape", "escape", "backspace", "u", "U", "enter", *"islmg", "down"]
    onlooker = Onlooker(game)
    async with running(match(game)) as pilot:
        screen = pilot.app.screen
        table = screen.table
        await press(pilot, "space", "e")
        for _ in range(50):
            if (top := pilot.app.screen) is not screen:
                key = rng.choice("yn") if isinstance(top, Confirm) else "escape"
            else:
                key = rng.choice(keys) if rng.random() < 0.6 else next_key(screen, rng)
                if key == "space" and table.scene.curtain:
                    onlooker.lifts_curtain(table.scene)
            await press(pilot, key)
            onlooker.check(table.scene, await screen_text(pilot))
    assert onlooker.lifts
