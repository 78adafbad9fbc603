"""What an option would do, worked out from the deciding player's view."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.terms import ROUNDS, ROW_ACTION, Food, Habitat
from wingspan_asia.engine import GameState, Seat, bonus_progress, counted_tokens, groups, largest_group
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.names import habitat_name, short_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.card_labels import brief, card_summary, eggs_text, food_word

NOTE_WIDTH = 54  # what is left of the narrowest question pane beside an action
LISTED_SPACES = 5
LISTED_BIRDS = 2

ALL_ROUNDS = range(1, ROUNDS + 1)


class Preview(NamedTuple):
    note: Text
    spaces: tuple[str, ...] = ()  # that a token could go to


def _plain(*parts: str, spaces: Iterable[str] = ()) -> Preview:
    return Preview(text((" · ".join(filter(None, parts)), styles.muted())), tuple(spaces))


def preview(state: GameState, index: int, move: Move) -> Preview:
    seat = state.seats[index]
    asked = engine.question(state)
    match move:
        case mv.RowAction():
            return _row_action(state, index, move.habitat)
        case mv.Play():
            return play_preview(state, index, [move])
        case mv.PayFood():
            return _payment(state, move)
        case mv.PlaceToken(space):
            return space_preview(state, seat, space)
        case mv.DiscardFood(food) if asked and asked.activation and asked.power:
            have = tr("screen.preview.have", n=seat.food[food])
            return Preview(
                text((f"{have} · ", styles.muted()), brief(asked.activation.copied or asked.power))
            )
        case mv.LayEgg(bird) | mv.DiscardEgg(bird):
            row = habitat_name(seat.row_of(bird).habitat)
            return Preview(text(eggs_text(seat, bird), (f"  {row}", styles.muted())))
        case mv.TakeDie(food) | mv.TakeSplitDie(food) | mv.GainFood(food) | mv.DiscardFood(food):
            return _plain(tr("screen.preview.have", n=seat.food[food]), needed_by(seat.hand, food))
        case mv.DrawFromTray() | mv.DiscardCard() | mv.KeepCard() | mv.TuckCard() | mv.GiveCard():
            return Preview(card_summary(move.card))
        case mv.UsePower(bird) | mv.PickPower(bird):
            return Preview(brief(bird))
        case mv.KeepBonusCard(bonus) | mv.CopyBonusCard(bonus) | mv.ScoreBonusCard(bonus):
            return _bonus_card(state, seat, bonus)
        case mv.ChooseGroup() if asked:
            return _plain(", ".join(map(short_name, asked.groups[move])))
    key = f"screen.preview.{move.verb}"
    return _plain(tr(key) if has_text(key) else "")


def needed_by(birds: Iterable[Bird], food: Food) -> str:
    eaters = [short_name(bird) for bird in birds if food in bird.cost]
    if len(eaters) > LISTED_BIRDS:
        return tr("screen.preview.needed_by_many", n=len(eaters))
    return tr("screen.preview.needed_by", birds=", ".join(eaters)) if eaters else ""


def _row_action(state: GameState, index: int, habitat: Habitat) -> Preview:
    seat, action = state.seats[index], ROW_ACTION[habitat]
    row = seat.rows[habitat]
    gain = tr(f"screen.yield.{action}", n=row.gain)
    if action == "eggs" and (free := sum(map(seat.egg_room, seat.birds()))) < row.gain:
        gain = tr("screen.preview.little_room", gain=gain, n=free)
    brown = row.brown_powers
    powers = (
        ", ".join(map(short_name, brown)) if len(brown) < 3 else tr("screen.preview.powers", n=len(brown))
    )
    note, _ = _plain(
        gain,
        tr("screen.preview.trade") if row.trades else "",
        tr("screen.preview.then", powers=powers) if brown else "",
    )
    if action == "food":
        on_dice = state.table_of(index).foods_in_feeder
        foods = text(" ").join(food_word(food) for food in state.components.foods if food in on_dice)
        fuller = text((f"{gain} (", styles.muted()), foods, (")", styles.muted()), note[len(gain) :])
        note = fuller if fuller.cell_len <= NOTE_WIDTH else note
    return Preview(note)


def _reach_text(state: GameState, spaces: Sequence[str]) -> str:
    if not state.mode.has_map:
        return ""
    if len(spaces) > LISTED_SPACES:
        return tr("screen.preview.reaches_many", n=len(spaces))
    return tr("screen.preview.reaches", spaces=" ".join(spaces)) if spaces else tr("screen.preview.no_space")


def play_preview(state: GameState, index: int, moves: Sequence[mv.Play], name_rows: bool = True) -> Preview:
    """For one bird and the habitats that are open to it, paid in the usual way."""
    plays = [engine.preview_play(state, index, move.card, move.habitat) for move in moves]
    spaces = sorted(space for play in plays for space in play.spaces)
    eggs = min(play.eggs for play in plays)
    return _plain(
        "/".join(habitat_name(move.habitat) for move in moves) if name_rows else "",
        tr("screen.yield.eggs", n=eggs) if eggs else "",
        tr("screen.preview.pairs") if min(play.pairs for play in plays) else "",
        _reach_text(state, spaces),
        spaces=spaces,
    )


def _payment(state: GameState, move: mv.PayFood) -> Preview:
    _, pairs, spaces = engine.preview_payment(state, move)
    return _plain(tr("screen.preview.pairs") if pairs else "", _reach_text(state, spaces), spaces=spaces)


def space_preview(state: GameState, seat: Seat, token: str, rounds: Iterable[int] = ALL_ROUNDS) -> Preview:
    """It speaks of the goals of those `rounds` that are still to be scored."""
    spaces, after = state.content.spaces, seat.tokens | {token}
    space = spaces[token]
    group = next(len(group) for group in groups(spaces, after) if token in group)
    grows = group > len(largest_group(spaces, seat.tokens))
    parts = []
    if space.bonus:
        parts.append((tr(f"screen.preview.bonus.{space.region}"), styles.style(styles.colors().good)))
    if group > 1:
        parts.append(
            (
                tr("screen.preview.group", n=group),
                styles.style(styles.colors().good) if grows else styles.muted(),
            )
        )
    helps: list[str] = []
    for round_ in sorted(round_ for round_ in rounds if round_ >= state.round):
        goal = state.goals[round_ - 1]
        if len(counted_tokens(goal, spaces, after)) > len(counted_tokens(goal, spaces, seat.tokens)):
            if goal.fewest:
                parts.append((tr("screen.preview.hurts", goal=round_), styles.style(styles.colors().bad)))
            else:
                helps.append(str(round_))
    if helps:
        parts.append((tr("screen.preview.helps", n=len(helps), goals=", ".join(helps)), styles.muted()))
    return Preview(text((" · ", styles.muted())).join(text(part) for part in parts))


def _bonus_card(state: GameState, seat: Seat, card: BonusCard) -> Preview:
    """Its text is too long for a note, and stands in full above the question or beside it."""
    if state.phase == "setup":
        return _plain(
            tr("screen.preview.suits", n=n)
            if (n := sum(engine.counts_for(bird, card) == "yes" for bird in seat.hand))
            else ""
        )
    n, won, _ = bonus_progress(seat, card)
    return _plain(tr("screen.card.progress", count=n, n=won))
