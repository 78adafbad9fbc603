"""What an option would do, worked out from the deciding player's view."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.terms import EGG_COSTS, FOODS, FOODS_ON, ROUNDS, Food, Habitat
from wingspan_asia.engine import flow
from wingspan_asia.engine.bonus import progress
from wingspan_asia.engine.duet_map import PlaceToken, groups, largest_group
from wingspan_asia.engine.goals import counted_tokens
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.payment import costs, payments
from wingspan_asia.engine.playing import PayFood
from wingspan_asia.engine.state import GameState, Seat
from wingspan_asia.engine.turn import ROW_ACTIONS, brown_powers, row_yield
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.names import habitat_name, short_name
from wingspan_asia.tui import look
from wingspan_asia.tui.panes.bits import brief, card_summary, eggs_text, food_word, suits
from wingspan_asia.tui.sheet import text

NOTE_WIDTH = 54  # what is left of the narrowest question pane beside an action
LISTED_SPACES = 5
LISTED_BIRDS = 2

ALL_ROUNDS = range(1, ROUNDS + 1)


class Preview(NamedTuple):
    note: Text
    spaces: tuple[str, ...] = ()  # that a token could go to


def _plain(*parts: str, spaces: Iterable[str] = ()) -> Preview:
    return Preview(text((" · ".join(filter(None, parts)), look.muted())), tuple(spaces))


def preview(state: GameState, index: int, move: Move) -> Preview:
    seat = state.seats[index]
    match move.verb:
        case "gain_food" | "lay_eggs" | "draw_cards":
            return _row_action(state, index, move.verb)
        case "play":
            return play_preview(state, index, [move])
        case "pay":
            return _payment(state, index, move)
        case "place":
            return space_preview(state, seat, move.what)
        case "discard_food" if (asked := flow.question(state)) and "power" in asked.details:
            power = state.content.birds[asked.details.get("copied") or asked.details["power"]]
            have = tr("screen.preview.have", n=seat.food[move.what])
            return Preview(text((f"{have} · ", look.muted()), brief(power)))
        case "lay" | "discard_egg":
            return Preview(text(eggs_text(seat, move.what), (f"  {_row_of(seat, move.what)}", look.muted())))
        case "take" | "take_split" | "gain" | "discard_food":
            return _plain(tr("screen.preview.have", n=seat.food[move.what]), needed_by(seat.hand, move.what))
        case "draw" | "discard" | "keep" | "tuck" | "give":
            return Preview(card_summary(move.what))
        case "use" | "copy":
            return Preview(brief(move.what))
        case "keep_bonus" | "copy_bonus" | "score":
            return _bonus_card(state, seat, move.what)
        case "group":
            asked = flow.question(state)
            return _plain(", ".join(map(short_name, asked.details["groups"][str(move)])) if asked else "")
    key = f"screen.preview.{move.verb}"
    return _plain(tr(key) if has_text(key) else "")


def _row_of(seat: Seat, bird: Bird) -> str:
    return habitat_name(seat.find(bird)[0])


def needed_by(birds: Iterable[Bird], food: Food) -> str:
    eaters = [short_name(bird) for bird in birds if food in bird.cost]
    if len(eaters) > LISTED_BIRDS:
        return tr("screen.preview.needed_by_many", n=len(eaters))
    return tr("screen.preview.needed_by", birds=", ".join(eaters)) if eaters else ""


def _row_action(state: GameState, index: int, verb: str) -> Preview:
    seat, row = state.seats[index], ROW_ACTIONS[verb]
    birds = seat.rows[row.habitat]
    n, trade = row_yield(row, len(birds))
    gain = tr(f"screen.yield.{row.action}", n=n)
    if row.action == "eggs" and (free := sum(max(b.egg_limit - e, 0) for b, e in seat.eggs.items())) < n:
        gain = tr("screen.preview.little_room", gain=gain, n=free)
    brown = brown_powers(birds)
    powers = (
        ", ".join(map(short_name, brown)) if len(brown) < 3 else tr("screen.preview.powers", n=len(brown))
    )
    note, _ = _plain(
        gain,
        tr("screen.preview.trade") if trade else "",
        tr("screen.preview.then", powers=powers) if brown else "",
    )
    if row.action == "food":
        on_dice = {food for face in state.table_of(index).feeder for food in FOODS_ON[face]}
        foods = text(" ").join(food_word(food) for food in FOODS if food in on_dice)
        fuller = text((f"{gain} (", look.muted()), foods, (")", look.muted()), note[len(gain) :])
        note = fuller if fuller.cell_len <= NOTE_WIDTH else note
    return Preview(note)


def _reach(state: GameState, seat: int, bird: Bird, habitat: Habitat, paid: frozenset[Food]) -> list[str]:
    if not state.mode.has_map:
        return []
    return [move.what for move in PlaceToken(seat, bird, habitat, paid, None).moves(state) if move.what]


def _reach_text(state: GameState, spaces: list[str]) -> str:
    if not state.mode.has_map:
        return ""
    if len(spaces) > LISTED_SPACES:
        return tr("screen.preview.reaches_many", n=len(spaces))
    return tr("screen.preview.reaches", spaces=" ".join(spaces)) if spaces else tr("screen.preview.no_space")


def play_preview(state: GameState, index: int, moves: list[Move], name_rows: bool = True) -> Preview:
    """For one bird and the habitats that are open to it, paid in the usual way."""
    seat, bird = state.seats[index], moves[0].what
    ways = payments(costs(bird), seat.food)
    fewest = min(map(len, ways), default=0)
    paid = frozenset(food for tokens, foods in ways.items() if len(tokens) == fewest for food in foods)
    spaces = sorted(space for move in moves for space in _reach(state, index, bird, move.where, paid))
    eggs = min(EGG_COSTS[len(seat.rows[move.where])] for move in moves)
    return _plain(
        "/".join(habitat_name(move.where) for move in moves) if name_rows else "",
        tr("screen.yield.eggs", n=eggs) if eggs else "",
        tr("screen.preview.pairs") if fewest > min(map(len, costs(bird))) else "",
        _reach_text(state, spaces),
        spaces=spaces,
    )


def _payment(state: GameState, index: int, move: Move) -> Preview:
    paying, seat = flow.open_decision(state), state.seats[index]
    assert isinstance(paying, PayFood)
    options = costs(paying.bird, paying.waived)
    paid = payments(options, seat.food)[move.what]
    spaces = _reach(state, index, paying.bird, seat.find(paying.bird)[0], paid)
    pairs = tr("screen.preview.pairs") if len(move.what) > min(map(len, options)) else ""
    return _plain(pairs, _reach_text(state, spaces), spaces=spaces)


def space_preview(state: GameState, seat: Seat, token: str, rounds: Iterable[int] = ALL_ROUNDS) -> Preview:
    """It speaks of the goals of those `rounds` that are still to be scored."""
    spaces, after = state.content.spaces, seat.tokens | {token}
    space = spaces[token]
    group = next(len(group) for group in groups(spaces, after) if token in group)
    grows = group > len(largest_group(spaces, seat.tokens))
    parts = []
    if space.bonus:
        parts.append((tr(f"screen.preview.bonus.{space.region}"), look.style(look.colors().good)))
    if group > 1:
        parts.append(
            (tr("screen.preview.group", n=group), look.style(look.colors().good) if grows else look.muted())
        )
    helps: list[str] = []
    for round_ in sorted(round_ for round_ in rounds if round_ >= state.round):
        goal = state.goals[round_ - 1]
        if len(counted_tokens(goal, spaces, after)) > len(counted_tokens(goal, spaces, seat.tokens)):
            if goal.fewest:
                parts.append((tr("screen.preview.hurts", goal=round_), look.style(look.colors().bad)))
            else:
                helps.append(str(round_))
    if helps:
        parts.append((tr("screen.preview.helps", n=len(helps), goals=", ".join(helps)), look.muted()))
    return Preview(text((" · ", look.muted())).join(text(part) for part in parts))


def _bonus_card(state: GameState, seat: Seat, card: BonusCard) -> Preview:
    """Its text is too long for a note, and stands in full above the question or beside it."""
    if state.phase == "setup":
        return _plain(
            tr("screen.preview.suits", n=n) if (n := sum(suits(bird, card) for bird in seat.hand)) else ""
        )
    n, won, _ = progress(seat, card)
    return _plain(tr("screen.card.progress", count=n, n=won))
