"""Reading all that a game's files say: counters, terrain, decks, teams and rules."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, get_args

from ...errors import BadData, blaming, within
from ...language import Phrase, _
from ...text import normal_form, plain, quoted
from ..vocabulary import LARGEST_AMOUNT, Vocabulary
from . import KEYS, merged, values
from .general import counter_fact
from .model import Card, CardDeck, Counter, Holder, Rule, Terrain, Use, Writing
from .rule_reader import RuleReader, naming_the_rule

MOST_RULES = 500  # with those on cards
MOST_NAMES = 50  # of counters, of terrains and of decks
MOST_CARDS = 200  # different ones in a deck
MOST_COPIES = 100
MOST_CARDS_IN_ALL = 2000  # with their copies, in all decks
MOST_SEATS = 64
_MOST_CELLS = 1000
_ANY_AMOUNT = (-LARGEST_AMOUNT, LARGEST_AMOUNT)
# Terrains take these in turn, unless they have their own.
_SYMBOLS = "≈%+§¤^"
_TERRAIN_COLOURS = ("blue", "green", "orange", "violet", "pink", "brown")
_COLOURS = (*_TERRAIN_COLOURS, "red", "yellow", "cyan", "purple", "grey", "black", "white")
# The moment at which a card of each kind of deck comes into play.
PLAYED_AT = {"event": "round_start", "role": "setup", "action": "turn_start"}


def check_shape(table: Any) -> None:
    """Enough for files to be `merged`."""
    values.table("", table, KEYS)
    if isinstance(table.get("rules"), Mapping):
        raise BadData("rules", _("Start each rule with [[rules]], in double brackets."))
    values.items("rules", table.get("rules", []), MOST_RULES)
    for key in ("counters", "terrain", "decks"):
        values.table(key, table.get(key, {}))


def read_writing(
    tables: Sequence[Mapping[str, Any]], things: Mapping[str, Any], vocabulary: Vocabulary
) -> Writing:
    """The rules in these files' tables, a parent's first. The vocabulary gains their counters."""
    for table in tables:
        check_shape(table)
    return _Reader(vocabulary).read(tables, things)


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._writing = Writing()
        # Only the `[[rules]]` are V1, V2 and so on. What else the rulebook explains is W1, W2…
        self._numbers = (f"W{number}" for number in itertools.count(1))
        self._rules_read = 0
        self._cards_read = 0

    def read(self, tables: Sequence[Mapping[str, Any]], things: Mapping[str, Any]) -> Writing:
        whole, writing = merged(tables), self._writing
        if "teams" in whole:
            writing.teams = _teams(whole["teams"])
            writing.teams_number = next(self._numbers)
        for name, table in self._named("counters", whole):
            with within(f"counters.{name}"):
                writing.counters[name] = self._counter(name, table)
        for name, table in self._named("terrain", whole):
            with within(f"terrain.{name}"):
                writing.terrains[name] = self._terrain(name, table)
        decks = dict(self._named("decks", whole))
        for name, table in decks.items():  # a card may name any deck, so cards come afterwards
            with within(f"decks.{name}"):
                writing.decks[name] = self._deck(name, table)
        for table in tables:
            for index, data in enumerate(table.get("rules", ())):
                number = f"V{len(writing.rules) + 1}"
                with within(f"rules[{index}]"):
                    rule = self._rule(data, None, id=number, number=number, source=number)
                writing.rules.append(rule)
                writing.order.append(rule)
            for name in map(normal_form, table.get("decks", ())):
                if name in writing.order:  # this deck replaces a parent's
                    writing.order.remove(name)
                writing.order.append(name)
        for name, table in decks.items():
            with within(f"decks.{name}"):
                cards = self._cards(writing.decks[name], table["cards"])
            writing.decks[name] = writing.decks[name]._replace(cards=cards)
        for key, thing in things.items():
            file = thing.get("file")
            with blaming(file) if file else nullcontext(), within(thing.get("field", key)):
                writing.things[key] = self._thing(key, thing)
        return writing

    def _named(self, key: str, whole: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        named = whole.get(key, {})
        if len(named) > MOST_NAMES:
            raise BadData(key, _("There can be at most {most}.").format(most=MOST_NAMES))
        taken = {"players_"}
        for text, table in named.items():
            name = values.name(key, text)
            if values.field_name(name) in taken:
                raise BadData(f"{key}.{name}", _("This name is taken. Choose another."))
            taken.add(values.field_name(name))
            yield name, table

    def _counter(self, name: str, data: Any) -> Counter:
        table = values.table("", data, ("title", "start", "each", "min", "max"))
        if name in self._vocabulary.facts:
            raise BadData("", _("The game has a fact of this name. Choose another."))
        least = values.number("min", table.get("min", -LARGEST_AMOUNT), *_ANY_AMOUNT)
        most = values.number("max", table.get("max", LARGEST_AMOUNT), least, LARGEST_AMOUNT)
        counter = Counter(
            name=name,
            number=next(self._numbers),
            title=_title(name, table),
            start=values.number("start", table.get("start", min(max(least, 0), most)), least, most),
            each=values.flag("each", table.get("each", False)),
            least=least,
            most=most,
        )
        self._vocabulary.facts[name] = counter_fact(counter)
        return counter

    def _terrain(self, name: str, data: Any) -> Terrain:
        if "cover" not in self._vocabulary.effects:
            raise BadData("", _("This game has no board, so it can have no terrain."))
        table = values.table("", data, ("title", "cells", "symbol", "colour"))
        count = len(self._writing.terrains)
        symbol = table.get("symbol", _SYMBOLS[count % len(_SYMBOLS)])
        if not isinstance(symbol, str) or len(plain(symbol.rstrip("\ufe0f"))) != 1:
            raise BadData.wrong("symbol", symbol, _("one character"))
        colour = table.get("colour", _TERRAIN_COLOURS[count % len(_TERRAIN_COLOURS)])
        cells = values.items("cells", table.get("cells", []), _MOST_CELLS)
        for cell in cells:
            if type(cell) not in (int, str):
                raise BadData.wrong("cells", cell, _("a cell"))
        return Terrain(
            name=name,
            number=next(self._numbers),
            title=_title(name, table),
            cells=tuple(dict.fromkeys(cells)),
            symbol=symbol[0],
            colour=values.word("colour", colour, _COLOURS, _("There is no colour {word}.")),
        )

    def _deck(self, name: str, data: Any) -> CardDeck:
        table = values.table("", data, ("title", "use", "cards"))
        for key in ("use", "cards"):
            if key not in table:
                raise BadData(key, _("This key is missing."))
        use: Any = values.word("use", table["use"], get_args(Use), _("{word} will not do here."))
        return CardDeck(name, next(self._numbers), _title(name, table), use)

    def _cards(self, deck: CardDeck, data: Any) -> tuple[Card, ...]:
        # A move names an action by its title alone, so no two decks of them may share one.
        rivals = [other for other in self._writing.decks.values() if other.use == "action"]
        taken = {card.key for other in rivals for card in other.cards if deck.use == "action"}
        cards = []
        for index, entry in enumerate(values.items("cards", data, MOST_CARDS)):
            with within(f"cards[{index}]"):
                card = self._card(deck, entry)
                if card.key in taken:
                    cause = _("Another card goes by {key}. For several alike, give copies.")
                    raise BadData("title", cause.format(key=quoted(card.key)))
            taken.add(card.key)
            cards.append(card)
        if not cards:
            raise BadData("cards", _("A deck needs at least one card."))
        return tuple(cards)

    def _card(self, deck: CardDeck, data: Any) -> Card:
        table = values.table("", data, ("title", "copies", "do", "each", "rules"))
        if "title" not in table:
            raise BadData("title", _("This key is missing."))
        title = values.title("title", table["title"])
        key = values.card_key("title", title)
        holder = Holder(deck.name, key, is_personal=deck.use != "event")
        source = f"{deck.name}: {key}"
        naming = {"number": deck.number, "source": source, "title": title}
        with _about(deck.number, title):
            copies = values.number("copies", table.get("copies", 1), 1, MOST_COPIES)
            self._cards_read += copies
            if self._cards_read > MOST_CARDS_IN_ALL:
                cause = _("With their copies, all the decks have at most {most} cards.")
                raise BadData("copies", cause.format(most=MOST_CARDS_IN_ALL))
            moment = self._vocabulary.moments[PLAYED_AT[deck.use]]
            reader = RuleReader(self._vocabulary, self._writing, holder)
            play = reader.card_play(table, moment, id=source, **naming)
        return Card(key, title, copies, play, self._held_rules(table, holder, naming))

    def _thing(self, key: str, thing: Mapping[str, Any]) -> tuple[Rule, ...]:
        assert self._vocabulary.things is not None
        title = values.title("name", thing["title"])
        naming = {"number": self._vocabulary.things.rule, "source": f": {key}", "title": title}
        return self._held_rules(thing, Holder(None, key, is_personal=True), naming)

    def _held_rules(
        self, table: Mapping[str, Any], holder: Holder, naming: Mapping[str, Any]
    ) -> tuple[Rule, ...]:
        rules = []
        for index, data in enumerate(values.items("rules", table.get("rules", []), MOST_RULES)):
            with within(f"rules[{index}]"):
                id = f"{naming['source']} {index + 1}"
                rules.append(self._rule(data, holder, id=id, **naming))
        return tuple(rules)

    def _rule(self, data: Any, holder: Holder | None, **naming: Any) -> Rule:
        self._rules_read += 1
        if self._rules_read > MOST_RULES:
            raise BadData("", _("There can be at most {most} rules.").format(most=MOST_RULES))
        title = naming.get("title")
        with suppress(BadData, LookupError, TypeError):  # the reader says what is wrong
            title = values.title("title", data["title"])
        with _about(naming["number"] or "", title):
            return RuleReader(self._vocabulary, self._writing, holder).rule(data, **naming)


@contextmanager
def _about(number: str, title: Phrase | None) -> Iterator[None]:
    try:
        yield
    except BadData as error:
        raise naming_the_rule(error, number, title) from None


def _title(name: str, table: Mapping[str, Any]) -> Phrase:
    return values.title("title", table.get("title", name.replace("_", " ").replace("-", " ")))


def _teams(data: Any) -> tuple[tuple[int, ...], ...]:
    teams = []
    taken: set[int] = set()
    for index, entry in enumerate(values.items("teams", data, MOST_SEATS)):
        field = f"teams[{index}]"
        listed = values.items(field, entry, MOST_SEATS)
        team = tuple(values.number(field, seat, 0, MOST_SEATS - 1) for seat in listed)
        if not team:
            raise BadData(field, _("A team needs at least one seat."))
        for seat in team:
            if seat in taken:
                raise BadData(field, _("Seat {seat} is in a team already.").format(seat=seat))
            taken.add(seat)
        teams.append(team)
    return tuple(teams)
