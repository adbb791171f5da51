"""A game's moments, facts, quantities and effects, for `games GAME --rules`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from tavoliere import Game
from tavoliere.lists import one_of
from tavoliere.rules.overridable import Overridable
from tavoliere.rules.vocabulary import Effect, Fact, Named, Quantity, Takes
from tavoliere.rules.written.sentences import capitalised

from ..language import N_, _

KINDS = {
    "moment": N_("Moments go with when. In brackets are the facts that one brings."),
    "fact": N_("Facts go with if, and those that are numbers are amounts too."),
    "quantity": N_("Quantities go with change."),
    "effect": N_("Effects go with do. In brackets are their other keys."),
}
_SEVERAL = 2  # the count that gives the plural


def words_of(game: Game) -> Iterator[Overridable]:
    """In the form of the rules that are listed with them."""
    words = game.written_rules.vocabulary if game.written_rules else game.vocabulary
    for name, moment in words.moments.items():
        yield _entry(name, "moment", moment.given, game.gettext(moment.text))
    for name, fact in words.facts.items():
        occasions = words.occasions_with(name) if fact.of is None else []
        if fact.of is not None or occasions:
            yield _entry(name, "fact", (), _fact(game, fact), _only_at(occasions))
    for name, quantity in words.quantities.items():
        yield _entry(name, "quantity", quantity.given, _quantity(game, quantity))
    for name, effect in words.effects.items():
        text = _effect(game, effect)
        yield _entry(name, "effect", tuple(effect.keys), text, _only_at(list(effect.moments)))


def _entry(name: str, kind: str, arguments: tuple[str, ...], *texts: str) -> Overridable:
    summary = " ".join(capitalised(text) + "." for text in texts if text)
    return Overridable(name, kind, list(arguments), None, summary)


def _only_at(occasions: list[str]) -> str:
    return _("only at {moments}").format(moments=one_of(occasions)) if occasions else ""


def _fact(game: Game, fact: Fact) -> str:
    text = game.gettext(fact.text)
    if fact.shown_plus:
        return _("{fact}, counted from 0").format(fact=text)
    if fact.takes is bool:
        return f"{text}: {_('true or false')}"
    return text if fact.takes is int else f"{text}: {_values(fact.takes)}"


def _quantity(game: Game, quantity: Quantity) -> str:
    span = _("from {low} to {high}").format(low=quantity.low, high=quantity.high)
    return f"{game.gettext(quantity.text)}: {_('true or false') if quantity.is_flag else span}"


def _effect(game: Game, effect: Effect) -> str:
    gaps = defaultdict(str, player=_("that player"), count="N")
    if effect.text == "{value}" and isinstance(effect.takes, Mapping):
        texts = {word: game.gettext(text) for word, text in effect.takes.items()}
        return "; ".join(f'"{word}": {text.format_map(gaps)}' for word, text in texts.items())
    keys = {effect.name: effect.takes} | {key: kind[0] for key, kind in effect.keys.items()}
    choices = []
    for key, takes in keys.items():
        gap = "value" if key == effect.name else key
        if isinstance(takes, Mapping):  # the sentence has the first as an example
            gaps[gap] = game.gettext(next(iter(takes.values())))
            choices.append(f"{key} = {_values(takes)}")
        else:
            gaps[gap] = _values(takes)
    text = game.gettext(effect.text) if isinstance(effect.text, str) else effect.text(_SEVERAL)
    return text.format_map(gaps) + (f" ({'; '.join(choices)})" if choices else "")


def _values(takes: Takes) -> str:
    if isinstance(takes, Mapping):
        return one_of(f'"{word}"' for word in takes)
    names = {
        Named.COUNTER: _("a counter"),
        Named.TERRAIN: _("a terrain"),
        Named.ACTION_DECK: _("a deck of actions"),
    }
    return names[takes] if isinstance(takes, Named) else "N"
