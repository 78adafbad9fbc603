"""Answers about a bird that the engine and the card's own data give."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from wingspan_asia.checker.ask.answer import Answer, Verdict
from wingspan_asia.content.records import Bird, BonusCard, Content, Space
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import Cover, PlayOption, Sideways
from wingspan_asia.content.terms import CardSet, Habitat
from wingspan_asia.engine import (
    GameState,
    counts_double,
    counts_for,
    empty_game,
    has_play_options,
    open_rows,
    play_option,
    reach,
)
from wingspan_asia.language import listing, tr
from wingspan_asia.text.cards import bonus_text, cost_text, counts_for_text
from wingspan_asia.text.names import card_name, color_name, nest_name, symbol_name, the_habitat
from wingspan_asia.text.powers import power_text


@lru_cache(maxsize=8)
def _empty_table(content: Content, card_set: CardSet) -> GameState:
    """With the foods of that set. It has no birds, since one of the user's own may clash with the set's."""
    boards = replace(content.for_sets(()), birds={}, bonus_cards={})
    return empty_game(boards, Settings(sets=tuple(dict.fromkeys(("asia", card_set)))), ["1", "2"], 0)


def _habitats(content: Content, bird: Bird) -> list[Habitat]:
    return open_rows(_empty_table(content, bird.set), 0, bird)


def _spaces(content: Content, bird: Bird) -> list[Space]:
    return [content.spaces[space] for space in sorted(reach(_empty_table(content, bird.set), 0, bird).ever)]


def _answer(key: str, bird: Bird, rule: str | None, text: str = "answer", /, **values: object) -> Answer:
    values["bird"] = card_name(bird)
    verdict: Verdict | None = "yes" if text == "yes" else "no" if text == "no" else None
    question, said = tr(f"ask.{key}.question", **values), tr(f"ask.{key}.{text}", **values)
    return Answer("computed", question, said, rule, bird.name, verdict)


def counts(bird: Bird, card: BonusCard) -> Answer:
    if card.counts == "cached":
        what = "cached"
    elif card.among.goes_by_eggs:
        what = "eggs"
    elif card.among.has_tucked:
        what = "tucked"
    else:
        what = "row" if card.counts == "birds" else "others"
    values = {"card": card_name(card), "counts": bonus_text(card), "what": tr(f"ask.counts.on_{what}")}
    return _answer("counts", bird, "bonus-cards", counts_for(bird, card), **values)


def lives_in(content: Content, bird: Bird, habitat: Habitat) -> Answer:
    text = "yes" if habitat in _habitats(content, bird) else "no"
    values = {"habitat": the_habitat(habitat), "habitats": _habitats_text(content, bird)}
    return _answer("lives", bird, "play-habitat", text, **values)


def token_on(content: Content, bird: Bird, space: Space) -> Answer:
    text = "yes" if space in _spaces(content, bird) else "no"
    values = {"space": space.id, "symbol": symbol_name(space.symbol), "habitat": the_habitat(space.region)}
    return _answer("space", bird, "map-match", text, **values)


def _habitats_text(content: Content, bird: Bird) -> str:
    return listing([the_habitat(habitat) for habitat in _habitats(content, bird)], "or")


def _habitat(content: Content, bird: Bird) -> Answer:
    return _answer("fact.habitat", bird, "play-habitat", habitats=_habitats_text(content, bird))


def _token(content: Content, bird: Bird) -> Answer:
    spaces, regions = _spaces(content, bird), []
    for habitat in _habitats(content, bird):
        if names := [
            f"{space.id} ({symbol_name(space.symbol)})" for space in spaces if space.region == habitat
        ]:
            regions.append(
                tr("ask.fact.token.region", habitat=the_habitat(habitat), spaces=listing(names, "or"))
            )
    answer = _answer(
        "fact.token", bird, "map-match", "answer" if regions else "nowhere", spaces="; ".join(regions)
    )
    more = {"for_nectar": "nectar" in bird.cost, "two": counts_double(bird)}
    return _extended(answer, *(tr(f"ask.fact.token.{key}") for key, applies in more.items() if applies))


def _extended(answer: Answer, *sentences: str) -> Answer:
    return replace(answer, text=" ".join([answer.text, *sentences]))


def _cost(content: Content, bird: Bird) -> Answer:
    answer = _printed("cost", "play-food", content, bird)
    if play_option(bird) is None:
        return answer
    return _extended(answer, tr("ask.fact.cost.other_way", power=power_text(bird)))


def _printed(name: str, rule: str, _content: Content, bird: Bird) -> Answer:
    return _answer(
        f"fact.{name}",
        bird,
        rule,
        cost=cost_text(bird),
        nest=nest_name(bird.nest),
        n=bird.egg_limit,
        beak=tr(f"words.beak.{bird.beak}"),
        points=tr("cards.points", n=bird.points),
    )


def _wingspan(_content: Content, bird: Bird) -> Answer:
    if bird.wingspan is None:
        return _answer("fact.wingspan", bird, "bird-card", "flightless")
    return _answer("fact.wingspan", bird, "bird-card", wingspan=bird.wingspan)


def _bonus_cards(content: Content, bird: Bird) -> Answer:
    text = "answer" if (cards := counts_for_text(bird, content.bonus_cards.values())) else "none"
    return _answer("fact.bonus_cards", bird, "bonus-cards", text, cards=cards)


def _predator(_content: Content, bird: Bird) -> Answer:
    return _answer("fact.predator", bird, "marks", "yes" if bird.predator else "no")


def _of_power(name: str, text: str, _content: Content, bird: Bird) -> Answer:
    if bird.color is None:
        return _answer(f"fact.{name}", bird, "powers", "none")
    rule = "powers" if name == "optional" else bird.color
    return _answer(
        f"fact.{name}", bird, rule, text, color=color_name(bird.color), timing=tr(f"ask.timing.{bird.color}")
    )


def _way(name: str, rule: str, kind: type[PlayOption], bird: Bird) -> Answer:
    if play_option(bird) is None and has_play_options(bird):
        return _answer(f"fact.{name}", bird, "house-copied-way", "copied")
    return _answer(f"fact.{name}", bird, rule, "yes" if isinstance(play_option(bird), kind) else "no")


def _double(bird: Bird) -> Answer:
    return _answer("fact.double", bird, "count-double", "yes" if counts_double(bird) else "no")


def _with_nectar(bird: Bird) -> Answer:
    return _answer("fact.nectar", bird, "nectar", "yes" if bird.cost else "free", cost=cost_text(bird))


def _flightless(bird: Bird) -> Answer:
    text = "yes" if bird.wingspan is None else "no"
    return _answer("fact.flightless", bird, "flightless", text, wingspan=bird.wingspan)


# Each is asked for by one term, which is also its key under `ask.fact` in the catalogue.
TRAITS: dict[str, Callable[[Bird], Answer]] = {
    "sideways": partial(_way, "sideways", "sideways", Sideways),
    "on_top": partial(_way, "on_top", "on-top", Cover),
    "double": _double,
    "nectar": _with_nectar,
    "flightless": _flightless,
}

# By their keys under `ask.fact` in the catalogue.
FACTS: dict[str, Callable[[Content, Bird], Answer]] = {
    "habitat": _habitat,
    "token": _token,
    "cost": _cost,
    "nest": partial(_printed, "nest", "eggs"),
    "egg_limit": partial(_printed, "egg_limit", "eggs"),
    "wingspan": _wingspan,
    "beak": partial(_printed, "beak", "map-match"),
    "points": partial(_printed, "points", "score"),
    "bonus_cards": _bonus_cards,
    "predator": _predator,
    "color": partial(_of_power, "color", "answer"),
    "twice": partial(_of_power, "twice", "no"),
    "optional": partial(_of_power, "optional", "no"),
}
