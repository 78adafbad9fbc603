"""Helpers for the engine's tests: lay out a position, make moves by their notation, see every ending."""

from collections import Counter
from dataclasses import replace
from random import Random

from wingspan_asia import engine
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.position.data import read_position

CONTENT = load_content().with_all_sets()
BIRDS = CONTENT.birds
BOTH = ("asia", "base")
TABLES = {
    "duet": (Settings(), 2),
    "mixed duet": (Settings(sets=BOTH), 2),
    "standard": (Settings(mode="standard", sets=BOTH), 3),
    "flock": (Settings(mode="flock", sets=BOTH), 7),
    "solo": (Settings(mode="solo", sets=BOTH), 2),
}


def lay_out(white=None, black=None, **keys):
    """A position with both sets, run up to its first question. `state.log` goes on recording."""
    data = {"sets": list(BOTH), "players": {"White": white or {}, "Black": black or {}}} | keys
    log = []
    state = read_position(CONTENT, data, log)
    state.log = log
    engine.settle(state)
    return state


def empty_seat(**fields):
    return replace(engine.Seat.empty("White", CONTENT.components.for_sets(BOTH)), **fields)


def options(state):
    return {str(move): move for move in state.moves}


def make(state, *moves):
    for text in moves:
        assert text in options(state), f"{text!r} is not among {list(options(state))}"
        engine.advance(state, options(state)[text])
    return state


def refusals(state):
    return {str(move): reason.code for move, reason in engine.refused(state)}


def asked(state):
    question = engine.question(state)
    return state.seats[question.seat].name, question.topic


def events(state, kind):
    return [event for event in state.log if event.kind == kind]


def names(cards):
    return [card and card.name for card in cards]


def endings(state):
    """The state after each way to finish the turn or the round's end that is under way."""
    if state.over or state.at_turn_start:
        yield state
        return
    for move in state.moves:
        after = state.copy()
        engine.advance(after, move)
        yield from endings(after)


def belongings(state):
    """What the players have, counted by labels such as (White, eggs, Smew) or (Black, food, seed)."""
    found = Counter()
    for seat in state.seats:
        own = Counter({("food", food): n for food, n in seat.food.items()})
        own.update({("eggs", bird.name): n for bird, n in seat.eggs.items()})
        own.update(("tucked", bird.name) for bird, cards in seat.tucked.items() for _ in cards)
        own.update(("cached", bird.name, food) for bird, foods in seat.cached.items() for food in foods)
        own.update((habitat, bird.name) for habitat, row in seat.rows.items() for bird in row.birds)
        own.update(("hand", card.name) for card in seat.hand)
        own.update(("bonus", card.name) for card in seat.bonus)
        own.update({("spent nectar", f"{habitat} row"): seat.nectar_in(habitat) for habitat in seat.rows})
        own.update({("caches",): seat.automa.caches} if seat.automa else {})
        found.update({(seat.name, *label): n for label, n in own.items() if n})
    return found


def surroundings(state):
    """Counts that change by the way, labelled likewise."""
    table = state.tables[0]
    found = Counter(("feeder", face) for face in table.feeder)
    found.update(("tray", card.name) for card in table.tray if card)
    found.update(("discard", card.name) for card in table.discard)
    for index, seat in enumerate(state.seats):
        found[seat.name, "reset"] = seat.reset
        found[seat.name, "spent"] = len(seat.spent)
        found[seat.name, "bonus points"] = engine.score(state, index).bonus
        found.update((seat.name, "tokens", space) for space in seat.tokens)
    return found


def deal(table, seed):
    settings, seats = TABLES[table]
    state = engine.deal(CONTENT, settings, list("ABCDEFG"[:seats]), seed)
    engine.settle(state)
    return state


def random_game(table, seed):
    """Each state of a game with the move made in it. Birds are played eagerly, to meet many powers."""
    random = Random(seed)
    state = deal(table, seed)
    while state.moves:
        keen = [move for move in state.moves if move.verb == "play"]
        keen = keen or [move for move in state.moves if move.verb != "skip" or random.random() < 0.2]
        move = random.choice(keen)
        yield state, move
        state = state.copy()
        engine.advance(state, move)
