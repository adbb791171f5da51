"""`Decks`: the steps that deal roles, turn up events, and draw and use actions."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

from ...components import Deck, Pack
from ...language import N_, _
from ...steps import Call, Step, Steps, ask
from ..declarations import Rules
from ..events import EventKind
from ..moves import Move, MoveKind
from .clauses import in_quotes
from .log import DRAWN, TURNED_UP
from .model import CardDeck, Writing
from .parts import DECKS, cards_in_play, hand_field, stock_field
from .triggers import Triggers, literal, named


class Decks:
    def __init__(
        self,
        layer: Rules,
        writing: Writing,
        packs: Mapping[str, Pack],
        triggers: Triggers,
    ) -> None:
        self._layer = layer
        self._decks = writing.decks
        self._cards = {
            (name, card.key): card for name, deck in writing.decks.items() for card in deck.cards
        }
        self._packs = packs
        self._triggers = triggers
        self._turned_up = layer.events[TURNED_UP] = EventKind(TURNED_UP)
        self._drawn = layer.events[DRAWN] = EventKind(DRAWN, secret=("card",))
        self._deals: dict[str, Step[[]]] = {}
        self._uses: dict[str, MoveKind] = {}
        self._offer: Step[[]] | None = None
        for deck in self._decks.values():
            self._declare_draw(deck)
        if self.of_use("action"):
            self._declare_use()

    def of_use(self, use: str) -> list[str]:
        return [name for name, deck in self._decks.items() if deck.use == use]

    # What the flow asks for

    def deal_roles(self, state: Any) -> list[Call]:
        roles = self.of_use("role")
        return [ask(seat, self._deals[name]) for name in roles for seat in range(state.seats)]

    def start_round(self, state: Any) -> list[Call]:
        """Last round's events and actions hold no longer, and new events are turned up."""
        for name in self.of_use("action"):
            for seat in range(state.seats):
                cards_in_play(state, name, seat).clear()
        for name in self.of_use("event"):
            cards_in_play(state, name, None).clear()
        return [self._deals[name]() for name in self.of_use("event")]

    def offer_actions(self) -> list[Call]:
        return [self._offer()] if self._offer else []

    # The steps

    def _declare_draw(self, deck: CardDeck) -> None:
        name = deck.name

        def source(state: Any, seat: int | None) -> Deck[str]:
            stock: Deck[str] = getattr(state.parts[DECKS], stock_field(name))
            return stock

        def receive(state: Any, seat: int | None, key: str) -> Steps:
            if deck.use == "action":
                _hand(state, name, seat).append(key)
                state.emit(self._drawn.citing(deck.number), seat, deck=name, card=key)
                return None
            state.emit(self._turned_up.citing(deck.number), seat, deck=name, card=key)
            return self._play(state, name, key, seat)

        def request() -> str:
            return _("Draw a card from {deck}.").format(deck=in_quotes(deck.title))

        declare = self._layer.luck(source, deck.number, literal(request))
        draw = declare(named(f"draw {name}", receive))

        def refill_and_draw(state: Any, seat: int | None) -> Steps:
            if not source(state, seat):
                source(state, seat).put_back(self._discards(state, deck))
            return [draw()]

        self._deals[name] = self._layer.step(named(f"deal {name}", refill_and_draw))
        self._triggers.draw[name] = self._deals[name]

    def _discards(self, state: Any, deck: CardDeck) -> list[str]:
        left = Counter(self._packs[deck.name].keys)
        for seat in () if deck.use == "event" else range(state.seats):
            left.subtract(cards_in_play(state, deck.name, seat))
            if deck.use == "action":
                left.subtract(_hand(state, deck.name, seat))
        return list(left.elements())

    def _play(self, state: Any, deck: str, key: str, seat: int | None) -> list[Call]:
        cards_in_play(state, deck, seat).append(key)
        return self._triggers.trying(self._cards[deck, key].play, state, seat)

    def _declare_use(self) -> None:
        decks = self.of_use("action")

        def choose(state: Any, seat: int) -> list[Move]:
            moves = [
                self._uses[name][key]
                for name in decks
                for key in sorted(set(_hand(state, name, seat)))
            ]
            return [*moves, self._triggers.no[()]] if moves else []

        number = self._decks[decks[0]].number
        declare = self._layer.choice(number, N_("Use one of your cards?"), secret=True)
        self._offer = declare(named("offer actions", choose))
        self._layer.decline(self._offer, self._triggers.no)
        for name in decks:
            self._declare_use_of(name, self._offer)

    def _declare_use_of(self, name: str, offer: Step[[]]) -> None:
        def use(state: Any, seat: int, key: str) -> Steps:
            _hand(state, name, seat).remove(key)
            return [*self._play(state, name, key, seat), offer()]

        card = Annotated[str, self._packs[name]]
        kind = self._layer.move("use {card}", self._decks[name].number, N_("Use {card}"), card=card)
        self._uses[name] = kind
        self._layer.on(offer, kind)(named(f"use {name}", use))


def _hand(state: Any, deck: str, seat: int | None) -> list[str]:
    hand: list[str] = getattr(state.parts[DECKS].players[seat], hand_field(deck))
    return hand
