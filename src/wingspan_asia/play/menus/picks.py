"""The menu of any question: each move is chosen on the things that it is about, one after the other."""

from collections.abc import Mapping, Sequence
from functools import partial

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.content.steps import Cache, is_single
from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import EggsShort, FoodShort, Reason
from wingspan_asia.language import tr
from wingspan_asia.play.menus.keys import give_keys
from wingspan_asia.play.menus.menu import Choice, Menu, Refusal
from wingspan_asia.play.menus.slips import warning_for
from wingspan_asia.play.things import Button, Deck, Die, Player, RowLabel, Slot, Supply, Thing
from wingspan_asia.text.moves import LABEL_CELLS, move_label
from wingspan_asia.text.names import capitalized, food_name, habitat_name, short_name
from wingspan_asia.text.powers import step_within
from wingspan_asia.text.questions import prompt

# Where a pick costs something, Enter alone declines it.
COSTLY = ("cost_", "cache_own", "swap_out", "discard_bonus", "give", "clear_tray")


def things_of(state: GameState, question: Question, move: Move) -> tuple[Thing, ...]:
    """What to choose for a move, in order."""
    seat = question.seat
    match move:
        case mv.RowAction():
            return (RowLabel(seat, move.habitat),)
        case mv.Play(card, habitat):
            return card, Slot(seat, habitat)
        case mv.PlaceToken(space):
            return (state.content.spaces[space],)
        case mv.TakeDie(food) | mv.TakeSplitDie(food):
            return (Die(engine.face_of(state.table_of(seat), move), food),)
        case mv.GainFood(food) | mv.DiscardFood(food):
            return (Supply(seat, food),)
        case mv.CacheFood(food, bird) | mv.CacheSplitDie(food, bird):
            from_feeder = isinstance(question.step, Cache) and question.step.source == "feeder"
            die = Die(engine.face_of(state.table_of(seat), move), food)
            return die if from_feeder else Supply(seat, food), bird
        case mv.UsePower() if question.topic == "use":
            return (Button(move),)
        case mv.LayEgg() | mv.DiscardEgg() | mv.UsePower() | mv.PickPower() | mv.TuckFromDeck():
            return (move.bird,)
        case mv.ChooseGroup() | mv.CoverBird() | mv.ReplaceBird():
            return move.bird, Button(move)
        case mv.DrawFromDeck():
            return (Deck(),)
        case mv.KeepCard() | mv.TuckCard() if question.topic == "sift_either":
            return move.card, Button(move)
        case mv.DrawFromTray() | mv.DiscardCard() | mv.KeepCard():
            return (move.card,)
        case mv.TuckCard(card, bird):
            return card, bird
        case mv.GiveCard(card, player):
            return card, Player(state.seat_named(player) or 0)
        case mv.StealFood(food, player) | mv.HandOverFood(food, player):
            return Supply(seat, food), Player(state.seat_named(player) or 0)
        case mv.DiscardDie(face):
            return (Die.of(face),)
        case mv.StartWith(player) | mv.ChoosePlayer(player):
            return (Player(state.seat_named(player) or 0),)
        case mv.KeepBonusCard() | mv.DiscardBonusCard() | mv.CopyBonusCard() | mv.ScoreBonusCard():
            return (move.bonus,)
        case mv.MoveBird():
            return (Slot(seat if question.other is None else question.other, move.habitat),)
    return (Button(move),)


def picks_menu(state: GameState, question: Question, earlier: Mapping[Thing, str] | None = None) -> Menu:
    paths = {move: things_of(state, question, move) for move in question.moves}
    refused = dict(engine.refused(state))
    kinds: set[Thing] = set()
    if question.topic == "either":
        # The same bird may be open to an egg, a cache and a card, so the kind of gain comes first.
        with_kinds = {move: _with_kind(move, path) for move, path in paths.items()}
        kinds = {path[0] for path in with_kinds.values() if len(path) > 1}
        paths, refused = with_kinds if len(kinds) > 1 else paths, {}
    paths |= {move: things_of(state, question, move) for move in refused}
    menu = _menu(state, question, paths, refused, 0, earlier)
    if not all(map(is_single, question.options.values())):
        _label_options(question, menu)
    elif len(kinds) == 1 and question.power:
        player, what = state.seats[question.seat].name, _name(*kinds).lower()
        menu.prompt = tr("table.where.only_kind", player=player, power=short_name(question.power), what=what)
    menu.offered = tuple(
        choice.thing
        for choice in menu.choices
        if isinstance(choice.thing, Card) and not _lies_on_table(state, question.seat, choice.thing)
    )
    if question.topic == "cost_food":  # bonus cards that are drawn already help to decide on paying for more
        menu.offered += state.seats[question.seat].held_bonus
    # A drawn card that is of the wrong kind still shows.
    menu.offered += tuple(card for card in state.seats[question.seat].held if card in menu.refusals)
    if question.topic.startswith(COSTLY) and not question.done and mv.SKIP in question.moves:
        menu.start = Button(mv.SKIP)
    return menu


def _label_options(question: Question, menu: Menu) -> None:
    """The first pick of a longer option doesn't tell what else comes with it."""
    options = [question.options.get(choice.answers[0]) for choice in menu.choices]
    for choice, option in zip(menu.choices, options, strict=True):
        if option and options.count(option) == 1 and (summary := step_within(option, LABEL_CELLS)):
            choice.label = capitalized(summary)


def _with_kind(move: Move, path: tuple[Thing, ...]) -> tuple[Thing, ...]:
    return path if isinstance(path[0], Button) else (Button(move.verb.removesuffix("_split")), *path)


def _lies_on_table(state: GameState, seat: int, card: Card) -> bool:
    return not isinstance(card, BonusCard) and (
        card in state.seats[seat].hand
        or card in state.table_of(seat).tray
        or any(card in other.eggs for other in state.seats)
    )


def _menu(
    state: GameState,
    question: Question,
    paths: Mapping[Move, tuple[Thing, ...]],
    refused: Mapping[Move, Reason],
    depth: int,
    earlier: Mapping[Thing, str] | None = None,
) -> Menu:
    """The step in which the thing at `depth` is chosen."""
    by_thing: dict[Thing, list[Move]] = {}
    for move, path in paths.items():
        by_thing.setdefault(path[depth], []).append(move)
    menu = Menu(
        _prompt(state, question, paths, depth), [], chosen=frozenset(next(iter(paths.values()))[:depth])
    )
    menu.offered = state.seats[question.seat].held if depth else ()
    only = _only_thing(by_thing, refused, paths, depth)
    for thing, moves in by_thing.items():
        legal = tuple(move for move in moves if move not in refused)
        further = partial(
            _menu, state, question, {move: paths[move] for move in moves}, refused, depth + 1, earlier
        )
        if not legal:
            move = min(moves, key=lambda move: _remoteness(refused[move]))
            menu.refusals[thing] = Refusal(move, refused[move])
        elif len(legal) == 1:
            label, warning = move_label(state, question, legal[0]), warning_for(state, question, legal[0])
            if isinstance(thing, Slot) and isinstance(legal[0], mv.Play):
                label = capitalized(habitat_name(thing.habitat))
            menu.choices.append(Choice(thing, label, legal, legal, warning=warning))
        elif thing == only:
            inner = further()
            menu.prompt, menu.chosen = inner.prompt if depth else menu.prompt, inner.chosen
            menu.choices += inner.choices
            menu.refusals |= inner.refusals
        else:
            menu.choices.append(Choice(thing, _name(thing), legal, opens=further))
    menu.start = next((choice.thing for choice in menu.choices if not choice.warning), None)
    return give_keys(menu, state, question.seat, earlier)


def _only_thing(
    by_thing: Mapping[Thing, Sequence[Move]],
    refused: Mapping[Move, Reason],
    paths: Mapping[Move, tuple[Thing, ...]],
    depth: int,
) -> Thing | None:
    """The first of two things, where that is no choice. A card from the hand is always chosen."""
    legal = {thing for thing, moves in by_thing.items() if any(move not in refused for move in moves)}
    real = [thing for thing in legal if not isinstance(thing, Button) or len(paths[by_thing[thing][0]]) > 1]
    return real[0] if len(real) == 1 and (depth or isinstance(real[0], Supply | Die)) else None


def _prompt(state: GameState, question: Question, paths: Mapping[Move, tuple[Thing, ...]], depth: int) -> str:
    move, path = next(iter(paths.items()))
    if not depth:
        return prompt(state, question)
    player, last = state.seats[question.seat].name, path[depth - 1]
    if isinstance(last, Button):
        return tr("table.where.kind", player=player, what=_name(last))
    what = short_name(last) if isinstance(last, Bird) else _name(last).lower()
    return tr(f"table.where.{move.verb.removesuffix('_split')}", player=player, what=what)


def _name(thing: Thing) -> str:
    match thing:
        case Bird():
            return short_name(thing)
        case Die() | Supply():
            return capitalized(food_name(thing.food))
        case Button(kind):
            return tr(f"table.kind.{kind}")
    return ""


def _remoteness(reason: Reason) -> int:
    """Of a bird's habitats, tell about the one where it comes closest to being played."""
    return 0 if isinstance(reason, FoodShort) else 1 if isinstance(reason, EggsShort) else 2
