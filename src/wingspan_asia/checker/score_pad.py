"""The score of a game that was played on cardboard: worked out from the table, or given as plain numbers."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.draft import PositionDraft, default_names
from wingspan_asia.checker.editing.edits import Edit
from wingspan_asia.content.records import Bird, Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import ROUNDS, TRAY_SLOTS
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.language import listing, tr
from wingspan_asia.play.head_to_head import GameResult, PlayerResult
from wingspan_asia.play.new_game import check_table, seat_names
from wingspan_asia.position.data import settings_data
from wingspan_asia.position.names import AUTOMA_NAME, check_player_names, why_not_name
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import capitalized, card_name, goal_name
from wingspan_asia.text.player_colors import colors_for
from wingspan_asia.text.score_lines import outcome_of

LEFT_OVER: Final = "left_over"
_A_HIGH_COUNT: Final = 99
_MOST_MOVES: Final = 200  # of one yellow power


class YellowUse(NamedTuple):
    move: str  # the notation of the move that tells it from the power's other uses
    label: str
    points: int
    after: GameState


class Cell(NamedTuple):
    worked_out: int
    given: int | None = None
    uses: Sequence[YellowUse] = ()  # of a yellow power
    is_open: bool = False  # a goal or a yellow power that nothing has been said about

    @property
    def points(self) -> int:
        return self.worked_out if self.given is None else self.given


class Line(NamedTuple):
    key: str
    label: str
    cells: dict[int, Cell]  # by seat, for those who can score here
    most: int | None = None  # points that it can pay


def finished_table(content: Content, names: Sequence[str] = ()) -> PositionDraft:
    """An empty one, with these two players if their names will do."""
    draft = PositionDraft.empty(content)
    taken = ([*names[:at], AUTOMA_NAME] for at in range(len(names)))
    if len(names) == 2 and not any(map(why_not_name, [content.for_sets(())] * 2, names, taken)):
        draft.data["players"] = {name: {} for name in names}
    draft.data |= {"phase": "over", "tray": [None] * TRAY_SLOTS}
    return draft


def table_for(content: Content, settings: Settings, names: Sequence[str] | None) -> PositionDraft:
    """An empty finished table. Raises a `WingspanError` if no game can be played with these settings."""
    seats = seat_names(settings, names, None)
    check_table(content, settings, len(seats))
    check_player_names(content.for_sets(settings.sets), seats)
    return _empty_table(content, settings, seats)


def cleared(draft: PositionDraft) -> PositionDraft:
    """An empty finished table with the same players and settings."""
    return _empty_table(draft.content, draft.state().mode.settings, draft.names)


def _empty_table(content: Content, settings: Settings, seats: Sequence[str]) -> PositionDraft:
    draft = finished_table(content)
    draft.data |= {**settings_data(settings), "players": {name: {} for name in seats}}
    return draft


def is_same_game(draft: PositionDraft, wanted: PositionDraft) -> bool:
    """The settings are the same, and so are the players, unless `wanted` has only default names."""
    is_named = not set(wanted.names) <= {*default_names(), AUTOMA_NAME}
    is_alike = draft.state().mode.settings == wanted.state().mode.settings
    return is_alike and (draft.names == wanted.names or not is_named)


class ScorePad:
    def __init__(self, draft: PositionDraft) -> None:
        self.draft, self.state = draft, draft.state()
        self.seats = range(len(self.state.seats))
        self.lines = list(self._lines())
        self.totals = [
            sum(line.cells[at].points for line in self.lines if at in line.cells) for at in self.seats
        ]
        left = {at: self.state.mode.tie_break(self.state, at) for at in self.seats}
        self.left_over = self._line(LEFT_OVER, tr("scoring.line.left_over"), left)
        self.tie_breaks = [cell.points for cell in self.left_over.cells.values()]
        self.winners = engine.winners_by(self.totals, self.tie_breaks)

    def _line(self, key: str, label: str, points: dict[int, int], is_open: bool = False) -> Line:
        given = {at: n for at in points if isinstance(n := self.draft.given.get((at, key)), int)}
        cells = {at: Cell(n, given.get(at), is_open=is_open and not given) for at, n in points.items()}
        return Line(key, label, cells)

    def _lines(self) -> Iterator[Line]:
        state = self.state
        scores = [engine.score(state, at)._asdict() for at in self.seats]
        people = [at for at in self.seats if not state.seats[at].automa]

        def category(key: str, seats: Sequence[int]) -> Line:
            return self._line(key, tr(f"points.category.{key}"), {at: scores[at][key] for at in seats})

        yield category("birds", self.seats)
        for at, seat in enumerate(state.seats):
            for card in seat.bonus + seat.copied:
                n, points, _ = engine.bonus_progress(seat, card)
                yield self._line(
                    card.name, tr("scoring.line.bonus_card", card=card_name(card), n=n), {at: points}
                )
        has_cards = any(seat.bonus for seat in state.seats)
        label = tr("scoring.line.other_bonus" if has_cards else "points.category.bonus")
        yield self._line("bonus", label, dict.fromkeys(people, 0))
        yield from map(self._goal, range(1, ROUNDS + 1))
        yield category("eggs", self.seats)
        yield category("cached", people)
        yield category("tucked", people)
        if state.mode.has_map:
            yield category("map", self.seats)
        if state.components.nectar_points:
            yield self._nectar({at: scores[at]["nectar"] for at in self.seats})
        for at in people:
            yield from self._yellow_powers(at)

    def _nectar(self, points: dict[int, int]) -> Line:
        seats, label = self.state.seats, tr("points.category.nectar")
        is_entered = any(any(seats[at].nectar) or "nectar" in self.draft.player(at) for at in self.seats)
        if is_entered and len(seats) == 2:
            rows = zip(*(seat.nectar for seat in seats), strict=True)
            label += f" ({', '.join(f'{one}–{other}' for one, other in rows)})"
        return self._line("nectar", label, points, not is_entered)

    def _goal(self, round_: int) -> Line:
        """Only the last goal can be read off the finished table."""
        state, has_tile = self.state, round_ in self.draft.goals
        points = [seat.goal_points[round_ - 1] for seat in state.seats]
        label = tr("scoring.line.goal", n=round_)
        if has_tile:
            label = tr("points.goal", round=round_, goal=goal_name(state.goals[round_ - 1]))
        is_counted = has_tile and round_ == ROUNDS
        if is_counted:
            counts, points = state.mode.standings(state, round_)
            label += f" ({'–'.join(map(str, counts))})"
        tile = state.goals[round_ - 1]
        is_settled = is_counted or any(points) or tile.counts == "nothing"
        line = self._line(f"goal {round_}", label, dict(enumerate(points)), not is_settled)
        far_ahead = [_A_HIGH_COUNT, *[0] * len(points[1:])]
        return line._replace(
            most=max(state.mode.goal_rule.award(state.content.goal_points, round_, tile, far_ahead))
        )

    def _yellow_powers(self, seat: int) -> Iterator[Line]:
        """Each acts on what the ones before it have left, as one may lay eggs that the next one counts."""
        state = self.state
        for bird in (bird for bird in self.state.seats[seat].birds() if bird.color == "yellow"):
            uses, given = yellow_uses(state, seat, bird), self.draft.given.get((seat, bird.name))
            use = next((use for use in uses if use.move == given), None)
            number = given if isinstance(given, int) else None
            cell = Cell(use.points if use else 0, number, uses, bool(uses) and use is None and number is None)
            yield Line(bird.name, tr("scoring.line.yellow", bird=card_name(bird)), {seat: cell})
            state = use.after if use else state

    def outcome(self) -> tuple[str, str]:
        """Nobody has won while points are still to be counted."""
        if self.still_open():
            names = (seat.name for seat in self.state.seats)
            standing = ", ".join(f"{name} {n}" for name, n in zip(names, self.totals, strict=True))
            return tr("scoring.so_far", standing=standing), ""
        return outcome_of(self.state, self.totals, self.tie_breaks)

    def doubt(self) -> str:
        """A sentence on the first goal for which more points were typed than it can pay."""
        for line in self.lines:
            if line.most is not None and any(cell.points > line.most for cell in line.cells.values()):
                return tr("scoring.too_many", line=line.label, n=line.most)
        return ""

    def still_open(self) -> str:
        """A sentence on what isn't counted yet, if anything."""
        lines = [line for line in self.lines if any(cell.is_open for cell in line.cells.values())]
        yellow = sum(line.key in self.state.content.birds for line in lines)
        rounds = [str(n) for n in range(1, ROUNDS + 1) if any(line.key == f"goal {n}" for line in lines)]
        parts = [tr("scoring.open.goals", n=len(rounds), rounds=listing(rounds))] * bool(rounds)
        parts += [tr("scoring.open.nectar") for line in lines if line.key == "nectar"]
        parts += [tr("scoring.open.yellow", n=yellow)] * bool(yellow)
        return tr("scoring.open.sentence", parts="; ".join(parts)) if parts else ""

    def result(self) -> GameResult:
        seats = self.state.seats
        colors = colors_for([seat.name for seat in seats], ())
        players = (
            PlayerResult(
                seat.name, color, total, at in self.winners, frozenset(bird.name for bird in seat.birds())
            )
            for at, (seat, color, total) in enumerate(zip(seats, colors, self.totals, strict=False))
        )
        birds, _ = engine.cards_in_play(self.state.content, self.state.mode.settings.sets)
        return GameResult(tuple(players), frozenset(bird.name for bird in birds))


def giving(draft: PositionDraft, seat: int, line: Line, value: int | str | None) -> Edit:
    """A number, or the use of a yellow power. With neither, the table decides again."""

    def change(draft: PositionDraft) -> None:
        others = {key: old for key, old in draft.given.items() if key != (seat, line.key)}
        draft.given = others if value is None else others | {(seat, line.key): value}

    return Edit("given", change, {"player": draft.names[seat], "line": line.label})


def yellow_uses(state: GameState, seat: int, bird: Bird) -> list[YellowUse]:
    """One for each answer to the power's first real choice, taking all that it gives; the best first."""
    start = state.copy()
    engine.use_end_power(start, seat, bird)
    engine.settle(start)
    _go_on(start, through_choices=False)
    before, uses = engine.score(state, seat).total, []
    choices: Sequence[Move | None] = _answers(start)
    for move in choices or [None]:
        end = start.copy()
        if move:
            engine.advance(end, move)
        _go_on(end, through_choices=True)
        label = capitalized(move_command(move)) if move else tr("scoring.yellow.use")
        uses.append(YellowUse(str(move or ""), label, engine.score(end, seat).total - before, end))
    return sorted((use for use in uses if use.points), key=lambda use: -use.points)


def _answers(state: GameState) -> list[Move]:
    return [] if state.over else [move for move in state.moves if move != SKIP] or [SKIP]


def _go_on(state: GameState, through_choices: bool) -> None:
    for _ in range(_MOST_MOVES):
        answers = _answers(state)
        if not answers or (answers[1:] and not through_choices):
            return
        engine.advance(state, answers[0])
