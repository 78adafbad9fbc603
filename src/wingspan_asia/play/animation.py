"""A move told step by step, for the player who watches. The table shows its result from the first frame."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import HABITATS, ROW_ACTION, Face
from wingspan_asia.engine import GameState
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.language import tr
from wingspan_asia.play.news import changed_things
from wingspan_asia.play.scene import Remark
from wingspan_asia.play.things import RowLabel, Thing
from wingspan_asia.text.icons import dice_text
from wingspan_asia.text.names import card_name, food_name
from wingspan_asia.text.powers import power_within

STEP, TUMBLE, PAUSE, GLOW = 0.4, 0.08, 0.9, 0.5  # seconds
TUMBLES: Final = 5
POWER_CELLS: Final = 45


class AnimationFrame(NamedTuple):
    seconds: float = 0
    seat: int | None = None  # whose mat it happens on
    cube: Thing | None = None  # where the action cube stands
    glow: frozenset[Thing] = frozenset()
    feeder: tuple[Face, ...] = ()  # in place of the real dice
    card: Bird | None = None
    remark: Remark | None = None


STILL: Final = AnimationFrame()


def animate(state: GameState, events: Sequence[Event]) -> list[AnimationFrame]:
    """For events as the onlookers may see them."""
    frames, current, glow = [], STILL, frozenset[Thing]()
    for event in events:
        if (moved := _cube_moved(event)) is not None:
            frames += _with_glow(current, glow)
            current, glow = moved, frozenset()
        frames += _chance_frames(state, current, event)
        if not isinstance(event, ev.TrayRefilled):
            glow |= changed_things(state, [event])
        if current.seat is None and glow:
            current = current._replace(seat=event.seat)
    return frames + _with_glow(current, glow)


def _cube_moved(event: Event) -> AnimationFrame | None:
    """A frame for an event that takes the action cube to another place."""
    match event:
        case ev.ActionChosen(seat, action):
            habitat = next(habitat for habitat in HABITATS if ROW_ACTION[habitat] == action)
            return AnimationFrame(STEP, seat, RowLabel(seat, habitat))
        case ev.PowerUsed(seat, bird) | ev.PowerResumed(seat, bird):
            remark = Remark(f"{card_name(bird)}: {power_within(bird, POWER_CELLS, lead=False)}")
            return AnimationFrame(PAUSE, seat, bird, card=bird, remark=remark)
    return None


def _with_glow(frame: AnimationFrame, glow: frozenset[Thing]) -> list[AnimationFrame]:
    return [frame._replace(seconds=frame.seconds or GLOW, glow=glow)] if glow or frame.cube else []


def _chance_frames(state: GameState, frame: AnimationFrame, event: Event) -> Iterator[AnimationFrame]:
    match event:
        case ev.FeederRolled(faces=faces):
            for tumbling in _tumbles(state, len(faces)):
                yield frame._replace(seconds=TUMBLE, feeder=tumbling)
        case ev.DiceRolled(seat, faces, hit):
            name = state.seats[seat].name
            for tumbling in _tumbles(state, len(faces)):
                yield frame._replace(seconds=TUMBLE, remark=Remark(_roll(name, tumbling)))
            yield frame._replace(seconds=PAUSE, remark=Remark(_roll(name, faces), "good" if hit else "bad"))
        case ev.PreyTurnedOver(_, card, wingspan, total, under, hit):
            key = "table.motion.caught" if hit else "table.motion.escapes"
            key = key if card.wingspan else "table.motion.flightless"
            words = tr(key, bird=card_name(card), wingspan=wingspan, total=total, under=under)
            yield frame._replace(
                seconds=PAUSE * 1.5, card=card, remark=Remark(words, "good" if hit else "bad")
            )
        case ev.PreyTested(_, card, hit):
            words = tr("table.motion.prey" if hit else "table.motion.no_prey", bird=card_name(card))
            yield frame._replace(
                seconds=PAUSE * 1.5, card=card, remark=Remark(words, "good" if hit else "bad")
            )
        case ev.CostsTurnedOver(_, cards, food):
            for card in cards:
                n = card.cost.count(food)
                words = tr("table.motion.cost", bird=card_name(card), n=n, food=food_name(food))
                yield frame._replace(seconds=PAUSE, card=card, remark=Remark(words, "good" if n else "bad"))


def _tumbles(state: GameState, dice: int) -> Iterator[tuple[Face, ...]]:
    faces = [face for face in state.components.faces if "/" not in face]  # so that no die changes width
    for turn in range(TUMBLES):
        yield tuple(faces[(turn * (die + 1) + die) % len(faces)] for die in range(dice))


def _roll(player: str, faces: Sequence[Face]) -> str:
    return tr("table.motion.rolls", player=player, faces=dice_text(faces))
