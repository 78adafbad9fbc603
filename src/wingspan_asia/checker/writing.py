"""Writing a position and its steps as a short scenario file that plays the same when it is read back."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Final

import yaml

from wingspan_asia.checker.facts import Comparison
from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.checker.run import ScenarioResult, run_scenario
from wingspan_asia.checker.scenario import ExpectStep, MoveStep, RefuseStep, RollsStep, ScenarioStep
from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.position.data import Position, plain, read_position, write_position
from wingspan_asia.position.foods import default_feeder

_KEY_ORDER: Final = (
    *("title", "mode", "sets", "scoring", "difficulty", "solo_goals", "automubon", "raoutoma", "phase"),
    *("round", "first", "turn", "goals", "players", "feeder", "tray", "deck", "discard", "second_table"),
    *("bonus_deck", "bonus_discard", "rest", "rolls", "seed", "counters"),
)
_WIDTH: Final = 110
_DEEP_DECK: Final = 20  # cards: more than a turn draws, so that the discards can't come back in it


def visible_position(state: GameState) -> Position:
    """A position to edit: what lies open on the table, without the order of decks and tucked cards."""
    data = write_position(state)
    for key in ("bonus_deck", "bonus_discard", "counters"):
        data.pop(key, None)
    deep = all(len(table.deck) >= _DEEP_DECK for table in state.tables)
    if deep:
        del data["rest"]
        for table in (data, data.get("second_table", {})):
            for key in ("deck", "discard"):
                table.pop(key, None)
    for seat in data["players"].values():
        _shorten_seat(seat, state.turns_in(state.round))
    defaults = {
        "round": 1,
        "first": state.seats[0].name,
        "turn": data["first"],
        "feeder": default_feeder(state.components),
    }
    return {key: value for key, value in data.items() if value != defaults.get(key)}


def _shorten_seat(seat: dict[str, Any], turns: int) -> None:
    if seat["turns"] == turns:
        del seat["turns"]
    for entry in (entry for habitat in HABITATS for entry in seat.get(habitat, ())):
        if isinstance(entry, dict) and "tucked" in entry:
            entry["tucked"] = len(entry["tucked"])
    if "face_down" in seat.get("automa", ()):
        seat["automa"]["face_down"] = len(seat["automa"]["face_down"])


def scenario_text(
    content: Content, position: Position, steps: Sequence[ScenarioStep | Move] = (), title: str = ""
) -> str:
    """The steps are played on `read_position(content, position)`.

    Naming a card in a step changes what is dealt at random. So the file also names the cards that the steps
    met, and if that doesn't give the same game, every card.
    """
    script = [_step_data(MoveStep(step) if isinstance(step, Move) else step) for step in steps]
    whole = write_position(read_position(content, position))

    def text(data: Position) -> str:
        return _as_yaml({**data, "title": title or position.get("title")}, script)

    def play(data: Position) -> ScenarioResult:
        return run_scenario(parse_scenarios(content, text(data))[0])

    expected = play(whole)
    shorter = (position, _with_cards_met(position, whole, expected))
    return text(
        next((data for data in shorter if _what_happened(play(data)) == _what_happened(expected)), whole)
    )


def _what_happened(result: ScenarioResult) -> list[tuple[bool, list[Event]]]:
    return [(True, result.opening), *((outcome.ok, outcome.events) for outcome in result.outcomes)]


def _with_cards_met(position: Position, whole: Position, result: ScenarioResult) -> Position:
    data, start, end = deepcopy(position), result.scenario.start, result.state

    def pin(target: Position, source: Position, key: str, drawn: int) -> None:
        named = target.get(key) or []
        if drawn > (len(named) if isinstance(named, list) else 1):
            target[key] = source[key][:drawn]

    pin(data, whole, "bonus_deck", len(start.bonus_deck) - len(end.bonus_deck))
    for before, after in zip(start.tables, end.tables, strict=True):
        if before.index:
            data["second_table"] = data.get("second_table") or {}
        target, source = (data["second_table"], whole["second_table"]) if before.index else (data, whole)
        target["tray"] = source["tray"]
        pin(target, source, "deck", len(before.deck) - len(after.deck))
    return data


def _step_data(step: ScenarioStep) -> Any:
    match step:
        case MoveStep():
            return str(step.move)
        case RefuseStep():
            return {"refuse": str(step.move)} | ({"because": step.because} if step.because else {})
        case ExpectStep():
            return {"expect": {fact.subject.name: _wanted(fact.wanted) for fact in step.facts}}
        case RollsStep():
            return {"rolls": list(step.faces)}


def _wanted(value: Any) -> Any:
    if isinstance(value, Comparison):
        return str(value) if value.sign else value.n
    return plain(value)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


# The YAML reader returns subclasses of these, which the safe dumper would refuse.
_Dumper.add_multi_representer(dict, yaml.SafeDumper.represent_dict)
_Dumper.add_multi_representer(list, yaml.SafeDumper.represent_list)


def _as_yaml(position: Position, steps: list[Any]) -> str:
    """The usual keys in their usual order, with a step to a line."""
    order = {key: at for at, key in enumerate(_KEY_ORDER)}
    keys = sorted((key for key in position if position[key] is not None), key=lambda key: order.get(key, 0))
    node = _Dumper(None, default_flow_style=None, sort_keys=False).represent_data(  # type: ignore[arg-type]
        {key: position[key] for key in keys} | ({"steps": steps} if steps else {})
    )
    assert isinstance(node, yaml.MappingNode)
    node.flow_style = False
    if steps:
        listed = node.value[-1][1]
        for each in (listed, *listed.value):
            each.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=_WIDTH))
