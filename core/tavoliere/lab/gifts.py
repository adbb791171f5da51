"""What a game can give to one seat from the start, to see what it is worth."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ..match import Match
from ..match.rigging import dealt_in_setup, start_dealing, start_giving
from ..rules.game import Game
from ..rules.written.parts import DECKS, hand_field, stock_field
from .measures import Gift, Measures


def gifts_of(game: Game, seats: int, measurer: Measures) -> dict[str, Gift]:
    """The declared cards that set-up deals, the roles and actions of its files, and its own."""
    game = game.for_options(game.configure())
    items = dealt_in_setup(game, seats) if game.table.is_watched else []
    dealt = (Gift(str(item), str(item), item) for item in items)
    return {gift.name: gift for gift in (*dealt, *_cards_in_files(game), *measurer.gifts())}


def start_with(gift: Gift, game: Game, players: Sequence[str], seed: int, seat: int) -> Match:
    if gift.receive:
        return start_giving(game, players, seed, gift.item, seat, gift.receive)
    return start_dealing(game, players, seed, gift.item, seat)


def _cards_in_files(game: Game) -> Iterator[Gift]:
    decks = game.written_rules.writing.decks.values() if game.written_rules else ()
    for deck in decks:
        for card in deck.cards:
            gift = Gift(card.key, card.title.translated(), card.key)
            if deck.use == "role":
                yield gift
            elif deck.use == "action":
                yield gift._replace(receive=partial(_take_action, deck.name, card.key))


def _take_action(deck: str, key: str, state: Any, seat: int) -> None:
    part = state.parts[DECKS]
    getattr(part, stock_field(deck)).take(key)
    getattr(part.players[seat], hand_field(deck)).append(key)
