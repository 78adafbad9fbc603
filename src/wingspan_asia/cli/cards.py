"""`cards`: look up birds and bonus cards."""

import click

from wingspan_asia.cli import options, streams
from wingspan_asia.cli.exit_codes import OK
from wingspan_asia.cli.parameters import argument, json_flag, option
from wingspan_asia.content.names import excerpt
from wingspan_asia.content.terms import CARD_SETS, CORE_SETS


@argument("words", "QUERY", "cli.help.query", nargs=-1)
@option("sets", "SETS", help="cli.help.card_sets")
@json_flag
def command(ctx: click.Context, words: tuple[str, ...], sets: str | None, as_json: bool) -> int:
    from wingspan_asia.cli.card_listing import as_json_text, print_cards
    from wingspan_asia.content.records import Bird, BonusCard
    from wingspan_asia.text.search import CardFilter, is_called, search_cards

    chosen = options.card_sets("asia" if sets is None else sets)
    content = options.content(ctx).for_sets(chosen)
    cards: list[Bird | BonusCard] = [*content.birds.values(), *content.bonus_cards.values()]
    query = " ".join(words)
    found = search_cards(cards, query, CardFilter(sets=chosen))
    everywhere = search_cards(cards, query)
    elsewhere = [] if everywhere.near else [card for card in everywhere.cards if card not in found.cards]
    missed = found.near or not found.cards
    if missed and sets is None:
        found, elsewhere = everywhere, []
    if as_json:
        print(as_json_text([] if found.near else found.cards))
        return OK
    if found.near or not found.cards:
        streams.note("cli.cards.near" if found.near else "cli.cards.nothing", text=excerpt(query))
    if found.cards:
        print_cards(found.cards, content)
    if query and elsewhere:
        streams.note(
            "cli.cards.elsewhere", n=len(elsewhere), sets=",".join((*CORE_SETS, *content.expansions))
        )
    elif query and not any(is_called(card, query) for card in found.cards):
        all_sets = content.with_all_sets()
        wider = search_cards([*all_sets.birds.values(), *all_sets.bonus_cards.values()], query)
        # Beside other matches, only the card of that very name is worth a note.
        nothing_here = everywhere.near or not everywhere.cards
        others = [card for card in wider.cards if nothing_here or is_called(card, query)]
        if others and not wider.near:
            streams.note("cli.cards.elsewhere", n=len(others), sets=",".join(CARD_SETS))
    return OK
