"""A move in words: as an option under its question, as a command, and as a sentence."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple, assert_never

from wingspan_asia.content.steps import Pay, ResetFeeder, ResetTray
from wingspan_asia.content.terms import SPLIT_FACE, Face, Food, Habitat
from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as m
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.errors import printable
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.names import (
    CardNamer,
    capitalized,
    card_name,
    face_name,
    food_count,
    food_name,
    food_short,
    foods_text,
    habitat_name,
    nest_name,
    symbol_name,
    the_habitat,
    with_names_that_fit,
)

LABEL_CELLS: Final = 28


class _Namers(NamedTuple):
    """A sentence names things in full, and a label briefly."""

    bird: CardNamer
    food: Callable[[Food], str]
    payment: Callable[[tuple[Food, ...]], str]
    habitat: Callable[[Habitat], str]
    form: str = "sentence"

    def face(self, face: Face) -> str:
        return tr(f"moves.shared.split.{self.form}") if face == SPLIT_FACE else face_name(face)


_IN_A_SENTENCE: Final = _Namers(
    card_name,
    lambda food: food_count(food, 1),
    lambda foods: foods_text(foods) if foods else tr("moves.shared.nothing"),
    the_habitat,
)


def _words(move: Move, name: _Namers) -> dict[str, object]:
    """What fills the placeholders of a move's texts: `what` is its first field, and `where` its second."""
    match move:
        case (
            m.ForestAction() | m.GrasslandAction() | m.WetlandAction() | m.PayInFull() | m.IgnoreEgg()
            | m.PlaceOnReset() | m.ResetTray() | m.ResetFeeder() | m.Skip() | m.EndTurn() | m.RerollFeeder()
            | m.RenewTray()
            | m.DrawFromDeck() | m.RefillTray() | m.RollAgain()
            | m.PlayAsUsual() | m.PlaySideways()
        ):  # fmt: skip
            return {}
        case (
            m.IgnoreFood() | m.TakeDie() | m.GainFood() | m.UncacheFood() | m.DiscardFood()
            | m.KeepFood()
        ):  # fmt: skip
            return {"what": name.food(move.food)}
        case m.LayEgg() | m.TuckFromDeck() | m.DiscardEgg() | m.UsePower() | m.PickPower():
            return {"what": name.bird(move.bird)}
        case m.CoverBird() | m.ReplaceBird():
            return {"what": name.bird(move.bird)}
        case m.DrawFromTray() | m.DiscardCard() | m.KeepCard():
            return {"what": name.bird(move.card)}
        case m.KeepBonusCard() | m.DiscardBonusCard() | m.CopyBonusCard() | m.ScoreBonusCard():
            return {"what": card_name(move.bonus)}
        case m.Play(bird, habitat) | m.MoveBird(bird, habitat):
            return {"what": name.bird(bird), "where": name.habitat(habitat)}
        case m.TakeSplitDie(food, face):
            return {"what": name.food(food), "face": name.face(face)}
        case m.CacheSplitDie(food, bird, face):
            return {"what": name.food(food), "where": name.bird(bird), "face": name.face(face)}
        case m.CacheFood(food, bird):
            return {"what": name.food(food), "where": name.bird(bird)}
        case m.PayFood(foods):
            return {"what": name.payment(foods)}
        case m.PlaceToken(space):
            return {"what": space}
        case m.ChooseGroup(nest, bird):
            return {"what": nest_name(nest), "where": name.bird(bird)}
        case m.TuckCard(card, bird):
            return {"what": name.bird(card), "where": name.bird(bird)}
        case m.GiveCard(card, player):
            return {"what": name.bird(card), "where": printable(player)}
        case m.StealFood(food, player) | m.HandOverFood(food, player):
            return {"what": name.food(food), "where": printable(player)}
        case m.DiscardDie(face):
            return {"face": face_name(face)}
        case m.RerollDice(number):
            return {"what": number, "n": number}
        case m.StartWith(player) | m.ChoosePlayer(player):
            return {"what": printable(player)}
    assert_never(move)


def move_command(move: Move) -> str:
    """`play Rook in the forest` in the user's language. It parses back to the move."""
    return tr(f"moves.{move.verb}.command", **_words(move, _IN_A_SENTENCE))


def move_sentence(player_name: str, move: Move) -> str:
    """`Anna plays Rook in the forest.`"""
    return tr(f"moves.{move.verb}.sentence", player=printable(player_name), **_words(move, _IN_A_SENTENCE))


def move_label(state: GameState, question: Question, move: Move) -> str:
    """An option, legal or greyed, without what the question's prompt says already."""
    if isinstance(move, m.Skip):
        return _skip_label(question)
    key = _label_key(question, move)
    symbol = symbol_name(state.content.spaces[move.space].symbol) if isinstance(move, m.PlaceToken) else ""

    def write(name: CardNamer) -> str:
        count = food_count if name is card_name else lambda food, n: f"{n} {food_short(food)}"
        namers = _Namers(name, food_name, lambda foods: _sum_of(foods, count), habitat_name, "label")
        text = tr(key, **_words(move, namers), symbol=symbol)
        return text if isinstance(move, m.StartWith | m.ChoosePlayer) else capitalized(text)

    return with_names_that_fit(LABEL_CELLS, write)


def _sum_of(foods: tuple[Food, ...], count: Callable[[Food, int], str]) -> str:
    """Without a count of 1, which would read as a second key after the option's own."""
    parts = (count(food, n).removeprefix("1 ") for food, n in Counter(foods).items())
    return " + ".join(parts) or tr("moves.shared.nothing")


def _label_key(question: Question, move: Move) -> str:
    keys = []
    if _prompt_names_target(question, move):
        keys += [f"questions.{question.topic}.label.{move.verb}", f"moves.{move.verb}.short_label"]
    # Where the options are different kinds of thing to do, each has to say which.
    if question.topic != "either":
        keys.append(f"moves.{move.verb}.label")
    return next(filter(has_text, keys), f"moves.{move.verb}.command")


def _prompt_names_target(question: Question, move: Move) -> bool:
    """The row, bird or player that the move goes to is no choice, so its label can leave that out."""
    match move:
        case m.Play():
            return question.topic == "play_another" and question.habitat is not None
        case m.GiveCard():
            return all(
                other.player == move.player for other in question.moves if isinstance(other, m.GiveCard)
            )
        case m.TuckFromDeck():
            tucks = [other for other in question.moves if isinstance(other, m.TuckFromDeck | m.TuckCard)]
            return len(tucks) == 1 and move.bird is question.power
        case m.TuckCard() if question.topic != "pay_cards":
            birds = {other.bird for other in question.moves if isinstance(other, m.TuckCard)}
        case m.CacheFood() | m.CacheSplitDie():
            birds = {
                other.bird for other in question.moves if isinstance(other, m.CacheFood | m.CacheSplitDie)
            }
        case _:
            return True
    return birds <= {move.bird} and move.bird is question.power


def _skip_label(question: Question) -> str:
    if question.topic == "pay_cards":
        return tr("moves.skip.label.rest_in_food" if question.done else "questions.pay_cards.skip")
    if question.done:
        return tr("moves.skip.label.done")
    if question.cause == "trade" and isinstance(question.step, Pay):
        resets = isinstance(question.step.then[0], ResetFeeder | ResetTray)
        return tr("moves.skip.label.reset" if resets else "moves.skip.label.trade")
    if question.cause == "share":
        return tr("moves.skip.label.share")
    if has_text(key := f"questions.{question.topic}.skip"):
        return tr(key)
    return tr("moves.skip.label.power" if question.cause == "power" else "moves.skip.label.usual")
