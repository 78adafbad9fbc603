"""The edits that name a move to try, other than playing a bird."""

from collections.abc import Iterator
from functools import partial

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.sentences.edits import Edit, Request, card_of, setting
from wingspan_asia.checker.sentences.matching import WordCosts, card_words, face_words, keywords, word_cost
from wingspan_asia.engine.moves import (
    REROLL,
    RESETS,
    ROW_ACTIONS,
    DrawFromTray,
    LayEgg,
    Move,
    PlaceToken,
    TakeDie,
    UsePower,
)
from wingspan_asia.text.moves import move_command


def question_edits(request: Request) -> Iterator[Edit]:
    """These say what is asked, and leave the mat on show as it is."""
    for index in request.seats:
        seat = request.state.seats[index]
        for action in ROW_ACTIONS if not seat.automa else ():
            verb = action.verb
            ask = partial(PositionDraft.ask, move=action, player=seat.name)
            about = (keywords(f"trade_{verb}"), keywords("trade")) if request.says("trade") else ()
            yield Edit(verb, ask, {"player": seat.name}, about, 0.01 * (index != request.seat), asks=True)
    for key in ("points", "goal_standing"):
        yield Edit(key, setting(), {"player": request.player.name}, rank=2.4, seat=request.seat)
    if not request.player.automa:
        yield from _later_moves(request)


def _later_moves(request: Request) -> Iterator[Edit]:
    """Each needs its verb: `c4` puts a token down, and `place c4` asks whether one may."""
    state = request.state
    mover = request.player.name if request.named else state.seats[state.turn].name

    def said(verb: str) -> bool:
        words = keywords(f"try_{verb}")
        return any(len(word) > 1 and word_cost(word, words) in (0, 1, 1.5) for word in request.words)

    def edit(move: Move, about: WordCosts, owner: str | None = None) -> Edit:
        """A bird's owner may be asking about somebody else's turn."""
        values = {"player": owner or mover, "move": move_command(move)}
        card = card_of(move)
        ask = partial(PositionDraft.ask, move=move, player=None if owner else mover)
        return Edit("try", ask, values, (keywords(f"try_{move.verb}"), about), 0.8, card=card, asks=True)

    if said("reroll"):
        yield edit(REROLL, keywords("feeder"))
    if said("take"):
        yield from (
            edit(TakeDie(food), {**face_words(food), **keywords("feeder")}) for food in state.components.foods
        )
    if said("draw"):
        tray = state.tables[request.player.table].tray_cards
        yield from (edit(DrawFromTray(card), {**card_words(card), **keywords("tray")}) for card in tray)
    if said("place") and state.mode.has_map:
        for space in state.content.spaces:
            if space.lower() in request.words:
                yield edit(PlaceToken(space), {space.lower(): 0, **keywords("token")})
    for move, place in zip(RESETS, ("tray", "feeder"), strict=True):
        if said(move.verb) and state.mode.has_map:
            yield edit(move, keywords(place))
    for verb in filter(said, ("lay", "use")):
        for seat in state.seats:
            # In `may my koel lay on my stork`, the first bird is only the one that does it.
            layers = dict(keywords("with_bird"))
            if verb == "lay" and any(request.words[0] in card_words(bird) for bird in seat.birds()):
                layers[request.words[0]] = 1
            for bird in seat.birds():
                if any(word_cost(word, card_words(bird)) is not None for word in request.words):
                    words = {**layers, **card_words(bird)}
                    yield (
                        edit(LayEgg(bird), words, seat.name)
                        if verb == "lay"
                        else edit(UsePower(bird), words, seat.name)
                    )
