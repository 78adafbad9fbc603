"""The open question as a list to pick from: keys, labels, previews, and greyed options with their reason."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, Card
from wingspan_asia.content.terms import SPLIT_FACE
from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import EggsShort, FoodShort, Reason
from wingspan_asia.language import tr
from wingspan_asia.text.moves import move_label
from wingspan_asia.text.names import capitalized, card_name, food_name, habitat_name, short_name
from wingspan_asia.text.questions import prompt
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.previews import play_preview, preview

# The letters that are left over once the commands have theirs.
KEYS = "123456789abcdegjkpvxyz"
FIXED_KEYS: dict[Move, str] = {
    mv.SKIP: "0",
    mv.PLACE_RESET: "0",
    mv.END_TURN: "0",
    mv.RefillTray(): "0",
    mv.ResetTray(): "t",
    mv.ResetFeeder(): "r",
}
# Where a pick costs something, Enter alone declines it.
COSTLY = ("cost_", "cache_own", "swap_out", "give", "clear_tray")

Path = tuple[object, ...]  # the part of a move that is chosen so far
PLAY: Path = ("play",)


@dataclass(slots=True)
class Option:
    label: str
    note: Text = field(default_factory=Text)
    moves: tuple[Move, ...] = ()  # the legal moves that it leads to
    opens: Path | None = None  # a further list, where it isn't one move yet
    reason: Reason | None = None
    greyed: bool = False
    key: str = ""
    card: Card | None = None  # to read while the cursor is here
    spot: object = None  # what it is about on the table: a bird, a space's id or a die's face
    spaces: tuple[str, ...] = ()
    ticked: bool | None = None


@dataclass(slots=True)
class Choices:
    prompt: str
    options: list[Option]
    start: int = 0  # where the cursor opens


def choices_for(
    state: GameState, question: Question, path: Path = (), earlier: Sequence[Option] = ()
) -> Choices:
    """`earlier` are the options at the first of several picks, whose keys have to stay put."""
    refusals = engine.refused(state)
    if question.topic == "action" and not path:
        options = _actions(state, question, refusals)
        heading = prompt(state, question)
    elif len(path) == 2:
        options = _places(state, question, path, refusals)
        what = short_name(path[1]) if isinstance(path[1], Bird) else _name(path[1])
        heading = tr(f"screen.where.{path[0]}", player=state.seats[question.seat].name, what=what)
    else:
        options = _picks(state, question, path, refusals)
        heading = (
            tr("screen.which_bird", player=state.seats[question.seat].name)
            if path
            else prompt(state, question)
        )
    if path or question.topic != "action":
        options.sort(key=lambda option: option.greyed)
    _give_keys(options, () if path else earlier, keep_gaps=question.topic == "action" and not path)
    start = next((at for at, option in enumerate(options) if not option.greyed), 0)
    if question.topic.startswith(COSTLY) and not path and not question.done:
        start = next((at for at, option in enumerate(options) if option.key == "0"), start)
    return Choices(heading, options, start)


def _give_keys(options: list[Option], earlier: Sequence[Option], keep_gaps: bool) -> None:
    kept = {move: option.key for option in earlier for move in option.moves}
    keys = (key for key in KEYS if key not in kept.values())
    for option in options:
        move = option.moves[0] if option.moves else None
        if move and move in FIXED_KEYS:
            option.key = FIXED_KEYS[move]
        elif move in kept and all(other.key != kept[move] for other in options):
            option.key = kept[move]
        elif keep_gaps or not option.greyed:
            option.key = next(keys, "")


def _name(thing: object) -> str:
    return card_name(thing) if isinstance(thing, Card) else food_name(thing)  # type: ignore[arg-type]


def _what(move: Move) -> object:
    """The move's first field, such as the card to play."""
    return (*move.values().values(), None)[0]


def _where(move: Move) -> object:
    """The move's second field, such as the habitat to play it in."""
    return (*move.values().values(), None, None)[1]


def _path(move: Move) -> Path:
    return move.verb, _what(move)


def _spot(move: Move) -> object:
    if isinstance(move, mv.TakeSplitDie | mv.CacheSplitDie):
        return SPLIT_FACE
    if isinstance(move, mv.CacheFood):
        return move.bird
    what = _what(move)
    return what if isinstance(move, mv.PlaceToken | mv.TakeDie) or isinstance(what, Card) else None


def single(state: GameState, question: Question, move: Move, reason: Reason | None = None) -> Option:
    label = card_name(move.card) if isinstance(move, mv.Play) else move_label(state, question, move)
    card = next((thing for thing in move.values().values() if isinstance(thing, Card)), None)
    if reason:
        return Option(
            label,
            text((reason_text(reason, cells=50), styles.muted())),
            reason=reason,
            greyed=True,
            card=card,
        )
    note, spaces = preview(state, question.seat, move)
    return Option(label, note, (move,), card=card, spot=_spot(move), spaces=spaces)


def _actions(state: GameState, question: Question, refusals: list[tuple[Move, Reason]]) -> list[Option]:
    """Always the same four, so that the fingers learn them."""
    plays = tuple(move for move in question.moves if isinstance(move, mv.Play))
    birds = ", ".join(dict.fromkeys(short_name(move.card) for move in plays))
    has_cards = bool(state.seats[question.seat].hand)
    note = birds or tr("screen.preview.no_play" if has_cards else "screen.preview.no_cards")
    # With nothing to play it still opens, to show why not for each bird.
    play = Option(tr("screen.play_a_bird"), text((note, styles.muted())), plays, PLAY if has_cards else None)
    play.greyed = not plays
    others = [single(state, question, move) for move in question.moves if not isinstance(move, mv.Play)]
    for option in others:
        if isinstance(move := option.moves[0], mv.RowAction):
            option.spot = move.habitat
    return [
        play,
        *others,
        *(single(state, question, *item) for item in refusals if not isinstance(item[0], mv.Play)),
    ]


def _picks(
    state: GameState, question: Question, path: Path, refusals: list[tuple[Move, Reason]]
) -> list[Option]:
    """One option for each card, food or space. Where it still has to go somewhere, it opens a second list."""
    moves = [move for move in question.moves if not path or move.verb == path[0]]
    by_what: dict[Path, list[Move]] = {}
    for move in moves:
        by_what.setdefault(_path(move), []).append(move)
    flat = sum(_where(group[0]) is not None for group in by_what.values()) < 2
    options = []
    for head, group in by_what.items():
        if len(group) == 1 or head[0] == "group" or (flat and head[0] != "play"):
            options += [single(state, question, move) for move in group]
            continue
        option = single(state, question, group[0])
        option.label, option.moves, option.opens = capitalized(_name(head[1])), tuple(group), head
        if plays := [move for move in group if isinstance(move, mv.Play)]:
            option.note, option.spaces = play_preview(state, question.seat, plays)
        elif not isinstance(head[1], Card):
            option.card = option.spot = None
        options.append(option)
    for head, items in groupby(refusals, lambda item: _path(item[0])):
        # A food that the split die gives isn't missing, though no die shows it alone.
        if (path and head[0] != path[0]) or (f"{head[0]}_split", head[1]) in by_what:
            continue
        if flat and head[0] != "play":
            options += [single(state, question, *item) for item in items]
        elif head not in by_what:
            options.append(single(state, question, *min(items, key=_remoteness)))
    return options


def _remoteness(refusal: tuple[Move, Reason]) -> int:
    """Of a bird's habitats, tell about the one where it comes closest to being played."""
    return 0 if isinstance(refusal[1], FoodShort) else 1 if isinstance(refusal[1], EggsShort) else 2


def _places(
    state: GameState, question: Question, path: Path, refusals: list[tuple[Move, Reason]]
) -> list[Option]:
    options = []
    for move, reason in [*((move, None) for move in question.moves), *refusals]:
        if _path(move) != path:
            continue
        option = single(state, question, move, reason)
        where = _where(move)
        if isinstance(move, mv.Play):
            option.label = capitalized(habitat_name(move.habitat))
            if not reason:
                option.note = play_preview(state, question.seat, [move], name_rows=False).note
        else:
            option.label = card_name(where) if isinstance(where, Card) else str(where)
            option.note = option.note if reason else Text()
        option.spot = None if reason else where
        options.append(option)
    return options
