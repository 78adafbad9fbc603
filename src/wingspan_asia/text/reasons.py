"""Why a move is refused, in one sentence, and the rule that decides."""

from typing import Any

from wingspan_asia.engine.reasons import Reason
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import capitalized, food_count, food_name
from wingspan_asia.text.rules import rule
from wingspan_asia.text.values import Namer, within, worded


def reason_text(reason: Reason, cells: int | None = None) -> str:
    """With `cells`, birds go by their short names where the sentence would be wider than that."""
    key = f"reasons.{_variant(reason)}"
    return within(cells, lambda name: capitalized(tr(key, **reason_values(reason, name))))


def citation(rule_id: str) -> str:
    """`Rule 2.2: The egg cost`, or `House reading 7.3: A wild on the map`."""
    cited = rule(rule_id)
    return tr(
        "reasons.cite.house" if cited.house else "reasons.cite.rule", number=cited.number, title=cited.title
    )


def reason_values(reason: Reason, name: Namer) -> dict[str, Any]:
    """What fills the placeholders of a reason's text."""
    values = reason.values
    words = worded(values, name)
    if reason.code in ("wrong-food", "space-food"):
        # Here the foods are types, not tokens.
        joiner = "or" if reason.code == "wrong-food" else "and"
        words["foods"] = listing([food_name(food) for food in values["foods"]], joiner)
    if reason.code == "payment-not-held":
        words["food"] = food_count(values["food"], values["n"])
    if "topic" in values:
        words["task"] = tr(f"reasons.task.{values['topic']}")
    if "mode" in values:
        words["mode"] = tr(f"reasons.mode.{values['mode']}")
    if values.get("have") == 0:
        words["have"] = tr("reasons.none")
    return words


def _variant(reason: Reason) -> str:
    """The key of the text: some codes have another for a case that the usual one would word badly."""
    code, values = reason
    cases = {
        "solo": values.get("mode") == "solo",
        "exact": "least" in values and values["least"] == values["most"],
        "nothing": values.get("have") == 0 or ("foods" in values and not values["foods"]),
        "no-nest": values.get("nest") == "none",
    }
    keys = (f"case.{code}.{case}" for case, holds in cases.items() if holds)
    return next((key for key in keys if has_text(f"reasons.{key}")), f"code.{code}")
