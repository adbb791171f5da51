"""What a file's rules say, once they have been read and checked."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

import attrs

from ...language import Phrase
from ..vocabulary import Effect, Fact, Moment, Quantity

Use = Literal["event", "role", "action"]


class Roll(NamedTuple):
    """An amount such as `2d4`."""

    dice: int
    sides: int
    sign: int = 1


class FactAmount(NamedTuple):
    fact: Fact
    sign: int = 1


Amount = int | Roll | FactAmount


class Condition(NamedTuple):
    """One entry of an `if`. With no `among`, any value will do that passes the rest."""

    fact: Fact
    among: tuple[Any, ...] | None = None
    excluded: tuple[Any, ...] = ()
    least: int | None = None
    most: int | None = None
    every: int | None = None


class Deed(NamedTuple):
    """One entry of a `do`: an effect, with the value of each of its keys, its own first."""

    effect: Effect
    values: Mapping[str, Any]


class Holder(NamedTuple):
    """What must be in play for a rule to hold: a deck's card, or with no deck the game's thing."""

    deck: str | None
    key: str
    is_personal: bool


@attrs.frozen(kw_only=True, eq=False)
class Rule:
    """A change or a trigger. A card's `do` is a trigger with no moment.

    Attributes:
        id: Its own name, for steps and saves.
        number: What it is cited as, which the rules on one deck's cards share.
        source: The id of the rule or the card whose line of the score sheet its points go on.
    """

    id: str
    number: str | None
    source: str
    title: Phrase | None = None
    conditions: tuple[Condition, ...] = ()
    holder: Holder | None = None
    needs_player: bool = False
    # A change
    quantity: Quantity | None = None
    amount: Amount = 0
    is_added: bool = False
    # A trigger
    moment: Moment | None = None
    deeds: tuple[Deed, ...] = ()
    each: bool = False
    ask: bool = False
    once: bool = False

    @property
    def facts(self) -> list[Fact]:
        """Those that its conditions and its amounts name."""
        amounts = [self.amount, *(value for deed in self.deeds for value in deed.values.values())]
        in_amounts = [amount.fact for amount in amounts if isinstance(amount, FactAmount)]
        return [condition.fact for condition in self.conditions] + in_amounts


class Counter(NamedTuple):
    name: str
    number: str
    title: Phrase
    start: int
    each: bool
    least: int
    most: int


class Terrain(NamedTuple):
    name: str
    number: str
    title: Phrase
    cells: tuple[Any, ...]
    symbol: str
    colour: str


class Card(NamedTuple):
    key: str
    title: Phrase
    copies: int
    play: Rule
    rules: tuple[Rule, ...]


class CardDeck(NamedTuple):
    name: str
    number: str
    title: Phrase
    use: Use
    cards: tuple[Card, ...] = ()


@attrs.define
class Writing:
    """All the rules that a game's files have."""

    rules: list[Rule] = attrs.Factory(list)
    counters: dict[str, Counter] = attrs.Factory(dict)
    terrains: dict[str, Terrain] = attrs.Factory(dict)
    decks: dict[str, CardDeck] = attrs.Factory(dict)
    teams: tuple[tuple[int, ...], ...] = ()
    teams_number: str = ""
    things: dict[str, tuple[Rule, ...]] = attrs.Factory(dict)
    order: list[Rule | str] = attrs.Factory(list)  # file by file: its rules, then its decks' names

    def all_rules(self) -> Iterator[Rule]:
        """In the order in which they apply: file by file, and then those of the game's things."""
        for entry in self.order:
            if isinstance(entry, Rule):
                yield entry
                continue
            for card in self.decks[entry].cards:
                yield card.play
                yield from card.rules
        for rules in self.things.values():
            yield from rules

    @property
    def changes_scores(self) -> bool:
        return bool(self.teams) or self.uses("points")

    def uses(self, effect: str) -> bool:
        return any(deed.effect.name == effect for rule in self.all_rules() for deed in rule.deeds)
