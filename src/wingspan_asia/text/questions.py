"""The open question in words: its prompt, and what the help key says about it."""

from typing import Final, assert_never, get_args

from wingspan_asia.content.steps import (
    VERB_NAMES,
    Cache,
    Draw,
    Gain,
    Gamble,
    GiveFood,
    Hunt,
    Lay,
    Pay,
    PayCards,
    PlayBird,
    ResetFeeder,
    ResetTray,
    Steal,
    Step,
    Trade,
    Tuck,
    Uncache,
)
from wingspan_asia.content.terms import ROW_ACTION
from wingspan_asia.engine import GameState, Row
from wingspan_asia.engine.ids import Task, Topic
from wingspan_asia.engine.moves import (
    SKIP,
    CacheFood,
    CacheSplitDie,
    HandOverFood,
    RenewTray,
    StealFood,
    TuckCard,
    TuckFromDeck,
    UncacheFood,
)
from wingspan_asia.engine.questions import Question
from wingspan_asia.errors import printable
from wingspan_asia.language import key_for_case, listing, tr
from wingspan_asia.text.names import (
    CardNamer,
    card_name,
    food_count,
    food_name,
    power_name,
    the_habitat,
    with_names_that_fit,
)

PROMPT_CELLS: Final = 73


def prompt(state: GameState, question: Question) -> str:
    """One line, in the name of the player who decides. It tells nothing of their hidden cards."""
    return with_names_that_fit(PROMPT_CELLS, lambda name: _prompt(state, question, name))


def explanation(state: GameState, question: Question) -> str:
    """Two or three sentences on what is being decided, and why now."""
    words = _words(state, question, card_name)
    cause = "copied" if question.activation and question.activation.copied else question.cause
    sentences = [_text(state, question, "help", words)]
    if cause and not (cause == "trade" and isinstance(question.step, Pay)):
        sentences.append(tr(f"questions.shared.because.{cause}", **words))
    return " ".join(sentences)


def task_text(task: Task) -> str:
    """What a question or a step has a player do: `lay an egg`."""
    return tr(f"questions.{task}.task" if task in get_args(Topic) else f"verbs.{task}.task")


def trade_words(row: Row) -> dict[str, object]:
    """What the mat says of a row's trade: with how many `birds` it is open, and how many `times` now."""
    counts = [str(n) for n, times in enumerate(row.mat.rows[row.habitat].trades) if times]
    return {"birds": listing(counts, "or"), "times": tr("questions.shared.times", n=row.trades)}


def _prompt(state: GameState, question: Question, name: CardNamer) -> str:
    words = _words(state, question, name)
    if whole := _text(state, question, "prompt", words):
        return whole
    # The rest are gains, which read alike whether a row, a trade, a bonus space or a power gives them.
    gain, ask = (_text(state, question, part, words) for part in ("gain", "ask"))
    return tr(f"questions.shared.offer.{question.cause}", **words, gain=gain, ask=ask)


def _text(state: GameState, question: Question, part: str, words: dict[str, object]) -> str:
    """One of the topic's texts, in the variant for this question. Empty if the topic has none."""
    key = key_for_case(f"questions.{question.topic}.{part}", *_cases(state, question))
    return tr(key, **words) if key else ""


def _cases(state: GameState, question: Question) -> list[str]:
    """What is special about this question, the most important thing first."""
    step = question.step
    onto_bird = CacheFood | CacheSplitDie | TuckCard | TuckFromDeck
    passed = [move for move in question.moves if isinstance(move, StealFood | HandOverFood)]
    bought = step.then[0] if question.cause == "trade" and step and step.then else None
    cases = {
        "more_bonus": isinstance(step, Pay) and bool(state.seats[question.seat].held_bonus),
        "owed": isinstance(step, GiveFood) and SKIP not in question.moves,
        "up_to_more": isinstance(step, Pay) and bool(step.up_to) and question.done > 0,
        "more": question.done > 0,
        "feeder": isinstance(bought, ResetFeeder),
        "new_tray": isinstance(bought, ResetTray),
        "two_tokens": question.topic == "place" and question.left == 2,
        "up_to": isinstance(step, Pay) and bool(step.up_to),
        "several": isinstance(step, Cache) and not step.each and question.left > 1,
        "all_eggs": isinstance(step, Pay) and step.all,
        "each_egg": isinstance(step, Pay) and step.each,
        "eggless_row": isinstance(step, Lay) and step.eggless_row,
        "trade": question.cause == "trade",
        "share": question.cause == "share",
        "all": isinstance(step, Gain) and step.all,
        "may_reset": RenewTray() in question.moves,
        "deck": isinstance(step, Draw) and step.source == "deck",
        "tray": isinstance(step, Draw) and step.source in ("tray", "middle"),
        "must": isinstance(step, Tuck) and step.must and SKIP not in question.moves,
        "own_foods": question.topic == "cache_own"
        and len({move.food for move in question.moves if isinstance(move, CacheFood)}) > 1,
        "birds": len({move.bird for move in question.moves if isinstance(move, onto_bird)}) > 1,
        "foods": len({move.food for move in passed}) > 1,
        "players": len({move.player for move in passed}) > 1,
        "one_food": isinstance(step, Gain | Cache) and len(step.food) == 1,
        "any_row": isinstance(step, PlayBird) and step.habitat == "any",
        "no_map": not state.mode.has_map,
    }
    return [case for case, holds in cases.items() if holds]


def _words(state: GameState, question: Question, name: CardNamer) -> dict[str, object]:
    """What fills the placeholders of a question's texts."""
    words = {"player": printable(state.seats[question.seat].name), "n": question.left or 1}
    if question.activation and question.power:
        words["power"] = power_name(question.power, question.activation.copied, name)
    if question.cause == "trade":
        rows = state.seats[question.seat].rows.values()
        words |= trade_words(next(row for row in rows if ROW_ACTION[row.habitat] == state.this_turn.action))
    return words | _topic_words(state, question, name)


def _topic_words(state: GameState, question: Question, name: CardNamer) -> dict[str, object]:
    step = question.step
    match question.topic:
        case (
            "keep_five" | "keep_bonus" | "action" | "end_turn" | "discard_owed" | "order" | "use" | "either"
            | "swap_out" | "swap_in" | "lay" | "group" | "draw" | "tuck_hand" | "tuck_deck" | "tuck_tray"
            | "give" | "sift_keep" | "sift_tuck" | "sift_give" | "draft" | "clear_tray" | "migrate" | "copy"
            | "repeat" | "score_bonus" | "discard_bonus" | "sift_either"
            | "copy_bonus" | "start_with" | "player" | "catch" | "take_each" | "gain_together" | "remove_die"
        ):  # fmt: skip
            return {}
        case (
            "take" | "gain" | "cache" | "cache_own" | "cache_die" | "cache_gained" | "cost_food" | "cost_egg"
            | "cost_card" | "cost_any"
        ):  # fmt: skip
            assert isinstance(step, Gain | Cache | Pay)
            held = sum(state.seats[question.seat].food.values())
            n = min(question.left, held) if question.topic == "cache_own" else question.left
            return {"food": _food_due(step, n)} | _trade_terms(step)
        case "spend_cache":
            paid = next(move.food for move in question.moves if isinstance(move, UncacheFood))
            return {"food": food_name(paid), "bird": question.bird and name(question.bird)}
        case "steal" | "give_food":
            assert isinstance(step, Steal | GiveFood)
            return {"food": _food_due(step, question.left)}
        case "uncache":
            assert isinstance(step, Uncache)
            return {"food": food_count(step.food, 1)}
        case "pay_cards":
            assert isinstance(step, PayCards)
            assert question.bird
            return {"bird": name(question.bird), "food": food_count(step.food, 1)}
        case "way" | "ignore" | "pay_eggs" | "pay" | "place" | "play_another":
            bird, habitat = question.bird, question.habitat
            words = {"bird": bird and name(bird), "habitat": habitat and the_habitat(habitat)}
            return {**words, "cost": _extra_cost(step) if isinstance(step, PlayBird) else ""}
        case "reset_first" | "give_bird":
            assert question.other is not None
            return {"other": printable(state.seats[question.other].name)}
        case "roll_again":
            return {"caught": question.caught, "percent": round(100 * question.odds)}
        case "hunt_on":
            assert isinstance(step, Hunt)
            return {"total": question.wingspan, "under": step.under}
        case "reroll_dice":
            assert isinstance(step, Gamble)
            return {"need": step.need, "food": food_name(step.food), "have": question.caught}
    assert_never(question.topic)


def trade_price(step: Pay) -> str:
    """`an egg or 1 nectar`"""
    named = {"food": food_count(step.food[0], 1)} if len(step.food) == 1 else {}
    return listing([named.get(kind) or tr(f"questions.shared.price.{kind}") for kind in step.kinds], "or")


def _trade_terms(step: Step) -> dict[str, object]:
    if not isinstance(step, Trade):
        return {}
    return {
        "price": trade_price(step),
        "reward": tr(f"questions.shared.reward.{VERB_NAMES[type(step.then[0])]}"),
    }


def _extra_cost(step: PlayBird) -> str:
    if step.egg_discount == "all":
        return tr("questions.shared.extra_cost.no_eggs")
    return tr(
        f"questions.shared.extra_cost.{'fewer_eggs' if step.egg_discount else 'usual'}", n=step.egg_discount
    )


def _food_due(step: Gain | Cache | Pay | Steal | GiveFood, n: int) -> str:
    if len(step.food) == 1:
        return food_count(step.food[0], n)
    if len(step.food) == 2 and n == 1:
        return tr("questions.shared.one_of", foods=listing([food_name(food) for food in step.food], "or"))
    return tr("questions.shared.any_food", n=n)
