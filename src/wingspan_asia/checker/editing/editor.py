"""A position with a cursor on it, and every state that it has had."""

from typing import Final, NamedTuple

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.card_edits import removal
from wingspan_asia.checker.editing.counts import Count, counts_at
from wingspan_asia.checker.editing.edits import Edit, Request, joined
from wingspan_asia.checker.editing.entries import edits_for, is_renaming
from wingspan_asia.checker.editing.goal_edits import no_goal_edit, winner_choices, winner_edit
from wingspan_asia.checker.editing.places import bird_at, owner_of, place_after, tray_things
from wingspan_asia.checker.editing.table_edits import empty_tray_edit, food_edit, tokens_edit
from wingspan_asia.content.records import Bird, BonusCard, Card, Space
from wingspan_asia.content.terms import HABITATS, ROUNDS
from wingspan_asia.engine import GameState
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing, tr
from wingspan_asia.play.features import Feature
from wingspan_asia.play.scene import Remark, Scene
from wingspan_asia.play.things import (
    NEW_BONUS_CARD,
    NEW_HAND_CARD,
    Button,
    Die,
    RoundGoal,
    RowLabel,
    Slot,
    Supply,
    Thing,
)
from wingspan_asia.text.names import capitalized, card_name

_MOST_ENTRIES: Final = 12  # in one line


class Moment(NamedTuple):
    draft: PositionDraft
    cursor: Thing | None
    entry: str  # that led from it to the next


class Editor:
    def __init__(self, draft: PositionDraft) -> None:
        self.earlier: list[Moment] = []
        self.undone: list[Moment] = []
        self.said: Remark | None = None
        self.cursor: Thing | None = None
        self._marked = 0
        self._lay_out(draft)
        self.point_at(None)

    def _lay_out(self, draft: PositionDraft) -> None:
        self.draft, self.state = draft, draft.state()

    @property
    def request(self) -> Request:
        return Request(self.draft, self.state, self.draft.seat, [], self.cursor)

    def scene(self, preview: Edit | None = None) -> Scene:
        draft = preview.applied(self.draft) if preview else self.draft
        state = draft.state() if preview else self.state
        people = tuple(at for at, seat in enumerate(state.seats) if not seat.automa)
        card = bird_at(state, self.cursor)
        hidden: frozenset[Feature] = frozenset(("tray",) if state.over else ())
        return Scene(
            state,
            draft.seat,
            people,
            card=card,
            hidden=hidden,
            known_goals=draft.goals,
            start=self.cursor,
            is_draft=True,
        )

    # The cursor

    def point_at(self, thing: Thing | None, seat: int | None = None) -> None:
        """Entries are for the player whose thing it is."""
        owner = owner_of(self.state, thing) if seat is None else seat
        self.draft.seat = self.draft.seat if owner is None else owner
        if thing is None:
            _, thing = place_after(self.state, self.draft.seat, None)
        self._marked = self._marked if thing == self.cursor else 0
        self.cursor = thing

    def go_on(self, step: int = 1) -> None:
        seat, thing = place_after(self.state, self.draft.seat, self.cursor, step)
        self.point_at(thing, seat)

    def next_player(self) -> None:
        """On the map the cursor stays, so that the other player's tokens can follow."""
        stays = self.cursor if isinstance(self.cursor, Space | RoundGoal) else None
        self.point_at(stays, (self.draft.seat + 1) % len(self.state.seats))

    @property
    def counts(self) -> list[Count]:
        return counts_at(self.request)

    @property
    def marked(self) -> int:
        """Which of the counts a digit sets."""
        if isinstance(self.cursor, Supply):
            return self.state.components.foods.index(self.cursor.food)
        if isinstance(self.cursor, RowLabel):
            return HABITATS.index(self.cursor.habitat)
        return self._marked if self._marked < len(self.counts) else 0

    def mark(self, at: int) -> None:
        self._marked = at % len(self.counts)
        if isinstance(self.cursor, Supply):
            self.cursor = Supply(self.cursor.seat, self.state.components.foods[self._marked])
        elif isinstance(self.cursor, RowLabel):
            self.cursor = RowLabel(self.cursor.seat, HABITATS[self._marked])

    # Entries

    def read(self, line: str) -> list[Edit]:
        """What the line may mean, the likeliest first. An entry before a comma has its likeliest meaning."""
        *before, last = (
            [line] if is_renaming(line) else [each for each in line.split(",") if each.strip()] or [line]
        )
        if len(before) >= _MOST_ENTRIES:
            raise WingspanError("editor.refused.too_many", n=_MOST_ENTRIES)
        if not before:
            return edits_for(self.request, last, self.marked)
        trial = Editor(self.draft.copy())
        trial.point_at(self.cursor, self.draft.seat)
        first = trial.read(before[0])[0]
        trial._change(first)
        edits = [joined(first, edit) for edit in trial.read(",".join([*before[1:], last]))]
        for edit in edits:
            edit.then = edit.then or trial.cursor
        return edits

    def why_not(self, edit: Edit) -> str | None:
        try:
            self._checked(edit)
        except WingspanError as error:
            return capitalized(str(error))
        return None

    def _checked(self, edit: Edit) -> PositionDraft:
        after = edit.applied(self.draft)
        if problems := after.problems():
            raise WingspanError("editor.refused.because", cause=problems[0])
        return after

    def apply(self, edit: Edit) -> bool:
        """Wholly, or not at all. Either way `said` tells."""
        before = Moment(self.draft, self.cursor, edit.label)
        try:
            self._change(edit)
        except WingspanError as error:
            self.said = Remark(f"✗ {capitalized(str(error))}", "bad")
            return False
        words = edit.label
        if new := [card_name(name) for name in self.draft.stand_ins if name not in before.draft.stand_ins]:
            words = f"{words}. {tr('editor.stand_ins', n=len(new), birds=listing(new))}"
        self.said = Remark(f"✓ {words}", "good")
        if edit.key != "go_to":
            self.earlier.append(before)
            self.undone = []
        return True

    def _change(self, edit: Edit) -> None:
        was, seat = self.state, self.draft.seat
        self._lay_out(self._checked(edit))
        if edit.then == "next":
            self.go_on()
        elif edit.then:
            self.point_at(edit.then)
            self._settle(was, goes_on=True)
        elif self.draft.seat != seat or self.state.mode.settings.mode != was.mode.settings.mode:
            self.point_at(self.cursor if isinstance(self.cursor, Space) and self.state.mode.has_map else None)
        else:
            self._settle(was)

    def _settle(self, was: GameState, goes_on: bool = False) -> None:
        """Take the cursor off a thing that is gone, or that has changed hands."""
        state, seat, cursor = self.state, self.draft.seat, self.cursor
        tray, old_seat = (
            tray_things(was, min(seat, len(was.seats) - 1)),
            was.seats[min(seat, len(was.seats) - 1)],
        )
        if isinstance(cursor, Card | Button) and cursor in tray and not goes_on:
            self.cursor = tray_things(state, seat)[tray.index(cursor)]
        elif (
            isinstance(cursor, Card)
            and cursor not in tray_things(state, seat)
            and owner_of(state, cursor) != seat
        ):
            self.cursor = NEW_BONUS_CARD if isinstance(cursor, BonusCard) else NEW_HAND_CARD
            if isinstance(cursor, Bird) and cursor in old_seat.eggs:
                self.cursor = Slot(seat, old_seat.row_of(cursor).habitat)
        elif isinstance(cursor, Die) and cursor.face not in state.table_of(seat).feeder:
            self.cursor = Die.of(state.table_of(seat).feeder[0])
        elif isinstance(cursor, Supply) and cursor.food not in state.components.foods:
            self.cursor = Supply(seat, state.components.foods[0])
        elif owner_of(state, cursor) not in (None, seat) or (
            isinstance(cursor, Space) and not state.mode.has_map
        ):
            self.point_at(None)
        if isinstance(self.cursor, Slot) and (row := state.seats[seat].rows[self.cursor.habitat]).is_full:
            self.cursor = row.birds[-1]
            if goes_on:
                self.go_on()

    # Single keys

    def add(self, by: int) -> None:
        if counts := self.counts:
            count = counts[self.marked]
            if count.n + by >= 0:
                self.apply(count.edit(count.n + by))

    def toggling(self) -> Edit | None:
        """A space's token, or the next winner of a past goal."""
        cursor, state = self.cursor, self.state
        if isinstance(cursor, Space):
            return tokens_edit(self.request, [cursor.id], state.owner_of(cursor.id) != self.draft.seat)
        if (
            isinstance(cursor, RoundGoal)
            and (cursor.round < ROUNDS or state.over)
            and (choices := winner_choices(self.request))
        ):
            won = tuple(at for at, seat in enumerate(state.seats) if seat.goal_points[cursor.round - 1])
            at = choices.index(won) + 1 if won in choices else 0
            return winner_edit(self.request, cursor.round, choices[at % len(choices)])
        return None

    def removing(self) -> Edit | None:
        request, cursor = self.request, self.cursor
        tray = tray_things(self.state, request.seat)
        if isinstance(cursor, Card):
            return empty_tray_edit(request, tray.index(cursor)) if cursor in tray else removal(cursor)
        if bird := bird_at(self.state, cursor):
            return removal(bird)
        match cursor:
            case Space() if self.state.owner_of(cursor.id) is not None:
                return tokens_edit(request, [cursor.id], put=False)
            case Supply():
                return food_edit(request, cursor.food, 0)
            case RowLabel() if self.counts:
                return self.counts[self.marked].edit(0)
            case RoundGoal():
                return no_goal_edit(cursor.round)
            case Die():
                return self.counts[0].edit(self.counts[0].n - 1)
        return None

    def undo(self) -> None:
        self._travel(self.earlier, self.undone, "editor.undone")

    def redo(self) -> None:
        self._travel(self.undone, self.earlier, "editor.redone")

    def _travel(self, source: list[Moment], target: list[Moment], key: str) -> None:
        if source:
            draft, cursor, entry = source.pop()
            target.append(Moment(self.draft, self.cursor, entry))
            self._lay_out(draft)
            self.point_at(cursor)
            self.said = Remark(tr(key, entry=entry))
