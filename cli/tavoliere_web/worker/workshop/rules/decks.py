"""A deck's item, and those of its cards."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from tavoliere import BadData
from tavoliere.rules.written.model import Card, CardDeck, Holder
from tavoliere.rules.written.reader import MOST_COPIES

from ....language import N_, _
from ..titles import shown
from .blanks import Item, Line, Outcome, Table, button, change, choice, number, title_line
from .effects import Effects
from .lists import list_tools
from .named import add_named, free_title, named_items
from .rule import each_tick, rule_items, rule_menus
from .scope import Scope
from .trial import Trial

# What each use is called, a new deck's title, and when a card's own effects happen.
USES = {
    "event": (N_("A deck of events, one for each round"), N_("Events"), N_("As it is turned up")),
    "role": (N_("A deck of roles, one for each player"), N_("Roles"), N_("As it is dealt")),
    "action": (N_("A deck of actions, to hold and use"), N_("Actions"), N_("As it is used")),
}


def add_deck(scope: Scope, use: str) -> Outcome:
    _label, title, _moment = USES[use]
    cards: list[Table] = []
    outcome = add_named(scope, "decks", _(title), {"use": use, "cards": cards})
    for _card in range(2):  # or two players could not each have a role
        cards.append({"title": _free_card_title(scope, _("Card"))})
    return outcome


def deck_items(scope: Scope) -> Iterator[Item]:
    for name, table, item in named_items(scope, "decks", _("Deck")):
        if deck := scope.writing.decks.get(name):
            cards = list(_card_items(scope, deck, table["cards"], f"{item.key}.cards"))
            item.sentence = scope.sentences.deck(deck)
            item.problem = next((card.problem for card in cards if card.problem), "")
            if item.is_open:
                item.lines += _deck_lines(scope, deck, table)
                item.children = cards
                add = partial(_add_card, scope, table["cards"], item.key)
                adder = button("card", _("Card"), add, f"+ {_('Card')}")
                item.closing_lines.insert(0, Line("add", [adder], "tools"))
            else:
                item.sentence = " · ".join(card.title for card in cards)
        yield item


def _deck_lines(scope: Scope, deck: CardDeck, table: Table) -> Iterator[Line]:
    uses = {
        use: (_(label), partial(change, table, {"use": use}))
        for use, (label, _title, _moment) in USES.items()
    }
    yield Line("use", [choice("use", _("Kind of deck"), deck.use, uses)])
    if deck.use == "action" and not _is_drawn(scope, deck):
        deal = button("deal", _("Deal one to each player"), partial(_add_deal, scope, deck))
        yield Line("draw", [_("No rule draws these cards yet."), deal], "remark")


def _is_drawn(scope: Scope, deck: CardDeck) -> bool:
    """Only then would the rules be wrong without it."""
    others = {name: table for name, table in scope.written["decks"].items() if name != deck.name}
    return scope.mistake(scope.written | {"decks": others}) is not None


def _add_deal(scope: Scope, deck: CardDeck) -> Outcome:
    rule = {"when": "setup", "each": True, "do": [{"draw": deck.name}]}
    scope.written.setdefault("rules", []).append(rule)
    return Outcome(news=_("A rule now deals them as set-up ends."))


def _free_card_title(scope: Scope, title: str) -> str:
    decks = scope.written["decks"].values()
    return free_title(title, [shown(card["title"]) for deck in decks for card in deck["cards"]])


def _add_card(scope: Scope, cards: list[Table], deck_key: str) -> Outcome:
    cards.append({"title": _free_card_title(scope, _("Card"))})
    return Outcome(opened=f"{deck_key}.cards.{len(cards) - 1}")


def _card_items(scope: Scope, deck: CardDeck, cards: list[Table], key: str) -> Iterator[Item]:
    def copy(card: Table) -> Table:
        return deepcopy(card) | {"title": _free_card_title(scope, shown(card["title"]))}

    holder = Holder(deck.name, "", is_personal=deck.use != "event")
    for index, table in enumerate(cards):
        item = Item(f"{key}.{index}", f"×{table.get('copies', 1)}", shown(table["title"]))
        item.is_open = scope.is_open(item.key)
        if item.is_open:
            rules_key = f"{item.key}.rules"
            item.children = list(rule_items(scope, table, rules_key, holder))
            item.closing_lines = [
                Line("rules", rule_menus(scope, table, rules_key, holder), "tools"),
                list_tools(cards, index, key, copy=copy, fewest=1),
            ]
        try:
            trial = Trial(scope, table, partial(scope.read_play, holder))
            if item.is_open:
                item.lines = list(_card_lines(trial, deck))
            rules = tuple(scope.read_rule(holder, rule) for rule in table.get("rules", ()))
            item.sentence = scope.sentences.card(Card("", deck.title, 1, trial.rule, rules))
        except BadData as error:
            item.problem = error.cause
        yield item


def _card_lines(trial: Trial, deck: CardDeck) -> Iterator[Line]:
    table = trial.table

    def put_copies(copies: int) -> None:
        change(table, {"copies": copies if copies > 1 else None})

    _label, _title, moment = USES[deck.use]
    copies = number("number", _("Copies"), table.get("copies", 1), (1, MOST_COPIES), put_copies)
    effects = Effects(trial)
    yield title_line(table)
    yield Line("copies", [copies], "field")
    yield Line("play", [_(moment)], "heading")
    yield from effects.lines()
    yield Line("add", [effects.adder(), *([each_tick(trial)] if trial.deeds else [])], "tools")
    yield Line("held", [_("While it is in play")], "heading")
