"""The clauses of a rule's sentence: one for each condition, each effect and each change."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from ...language import Phrase, _
from ...lists import all_of, one_of
from ..vocabulary import Fact, Named, Quantity, Takes
from .model import Amount, Condition, Counter, Deed, FactAmount, Roll, Writing

# It stands for the player until the sentence is whole. No title can hold this character.
PLAYER = "\1"

_SEVERAL = 2  # the count that gives the plural, for an amount that is not known yet


class _Size(NamedTuple):
    """An amount in words, with the `number` for a plural and any `note` to follow its clause."""

    text: str
    is_negative: bool
    number: int = _SEVERAL
    note: str = ""


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_quotes(title: Phrase) -> str:
    """A user's title has no known article or gender, so a sentence treats it as a name."""
    return _("“{title}”").format(title=capitalised(title.translated()))


def is_about_player(clause: str) -> bool:
    return clause.startswith(PLAYER + " ")


def predicate(clause: str) -> str:
    return clause.removeprefix(PLAYER + " ")


def with_shared_subjects(clauses: Iterable[str]) -> Iterator[str]:
    """Neighbours become one: "Anna gains 1 point and draws a card"."""
    for shares_subject, alike in groupby(clauses, is_about_player):
        if shares_subject:
            yield f"{PLAYER} {all_of(map(predicate, alike))}"
        else:
            yield from alike


def joined(effects: Iterable[str]) -> str:
    clauses = list(with_shared_subjects(effects))
    if len(clauses) < 2:
        return "".join(clauses)
    return _("{first}, and {last}").format(first=", ".join(clauses[:-1]), last=clauses[-1])


class Clauses:
    """They are in the current language, and have `PLAYER` wherever they speak of the player."""

    def __init__(self, writing: Writing, translate: Callable[[str], str]) -> None:
        self._writing = writing
        self._translate = translate

    def word(self, text: str) -> str:
        """The text of a moment, a fact or a quantity."""
        translated = self._translate(text)
        for mention in (_("a player"), _("that player")):
            before, found, after = translated.partition(mention)
            if found and not before[-1:].isalpha() and not after[:1].isalpha():
                return before + PLAYER + after
        return translated

    def _fact(self, fact: Fact) -> str:
        counter = self._writing.counters.get(fact.name)
        return self._counter(counter) if counter else self.word(fact.text)

    def _counter(self, counter: Counter) -> str:
        title = in_quotes(counter.title)
        if counter.each:
            return _("{player}'s {counter}").format(player=PLAYER, counter=title)
        return title

    def _value(self, value: str, takes: Takes) -> str:
        if takes is Named.COUNTER:
            return self._counter(self._writing.counters[value])
        if takes is Named.TERRAIN:
            return in_quotes(self._writing.terrains[value].title)
        if takes is Named.ACTION_DECK:
            return in_quotes(self._writing.decks[value].title)
        assert isinstance(takes, Mapping)
        return self._translate(takes[value]).replace("{player}", PLAYER)

    def _size(self, amount: Amount) -> _Size:
        if isinstance(amount, Roll):
            return _Size(f"{amount.dice}d{amount.sides}", amount.sign < 0)
        if isinstance(amount, FactAmount):
            note = _("where X is {fact}").format(fact=self._fact(amount.fact))
            return _Size("X", amount.sign < 0, note=f" ({note})")
        return _Size(str(abs(amount)), amount < 0, abs(amount))

    # Changes

    def change(self, quantity: Quantity, amount: Amount, *, is_added: bool) -> str:
        if quantity.is_flag:
            return self.word(quantity.text if amount else quantity.otherwise)
        size = self._size(amount)
        count = size.text
        if is_added and size.is_negative:
            text = _("{value} goes down by {count}")
        elif is_added:
            text = _("{value} goes up by {count}")
        else:
            text = _("{value} is {count}")
            count = f"−{count}" if size.is_negative else count
        return text.format(value=self.word(quantity.text), count=count) + size.note

    # Conditions

    def condition(self, condition: Condition, *, has_cell: bool = True) -> str:
        """Unless the occasion `has_cell`, the cell in question is the player's."""
        fact = condition.fact
        if fact.takes is bool:
            possible = condition.among or (True, False)
            wanted = [yes for yes in possible if yes not in condition.excluded]
            return one_of(self.word(fact.text if yes else fact.otherwise) for yes in wanted)
        if fact.takes is Named.TERRAIN:
            return self._on_terrain(condition, has_cell)
        counter = self._writing.counters.get(fact.name)
        if counter and counter.each and (count := _count(condition)):
            text = _("{player} has {count} {counter}")
            return text.format(player=PLAYER, count=count, counter=in_quotes(counter.title))
        return f"{self._fact(fact)} {all_of(self._tests(condition))}"

    def terrains(self, names: Iterable[str]) -> str:
        return one_of(self._value(name, Named.TERRAIN) for name in names)

    def _on_terrain(self, condition: Condition, has_cell: bool) -> str:
        if has_cell and condition.among:
            text = _("the cell is part of {terrain}")
        elif has_cell:
            text = _("the cell is not part of {terrain}")
        elif condition.among:
            text = _("{player} is on {terrain}")
        else:
            text = _("{player} is not on {terrain}")
        terrain = self.terrains(condition.among or condition.excluded)
        return text.format(player=PLAYER, terrain=terrain)

    def _tests(self, condition: Condition) -> Iterator[str]:
        fact = condition.fact

        def shown(value: Any) -> str:
            if fact.takes is int:
                return str(value + fact.shown_plus)
            return self._value(value, fact.takes)

        if condition.among:
            yield _("is {value}").format(value=one_of(map(shown, condition.among)))
        least, most = condition.least, condition.most
        if least is not None and most is not None:
            yield _("is from {least} to {most}").format(least=shown(least), most=shown(most))
        elif least is not None:
            yield _("is at least {value}").format(value=shown(least))
        elif most is not None:
            yield _("is at most {value}").format(value=shown(most))
        if condition.every and fact.shown_plus:
            places = [shown(condition.every * step) for step in range(3)]
            yield _("is {value}").format(value=", ".join(places) + "…")
        elif condition.every == 2:
            yield _("is even")
        elif condition.every:
            yield _("is a multiple of {value}").format(value=condition.every)
        if condition.excluded:
            yield _("is not {value}").format(value=one_of(map(shown, condition.excluded)))

    # Effects

    def deed(self, deed: Deed, outcome: Mapping[str, Any], blanks: Mapping[str, str]) -> str:
        """`outcome` has the amounts and the cell that it came to, and `blanks` are a form's."""
        effect = deed.effect
        gaps = {"player": PLAYER}
        size = _Size("1", is_negative=False, number=1)
        for key, value in (dict(deed.values) | dict(outcome)).items():
            takes = effect.takes if key == effect.name else effect.keys[key][0]
            gap = "value" if key == effect.name else key
            if takes is int:
                size = self._size(value)
                if key in blanks:
                    size = size._replace(text=blanks[key], note="")
                gaps["count"] = size.text
            elif key in blanks:
                gaps[gap] = blanks[key]
            elif key in outcome:
                gaps[gap] = _("cell {cell}").format(cell=value)
            elif takes is not bool:
                gaps[gap] = self._value(value, takes)
        if effect.name == "add" and (counter := self._writing.counters[deed.values["add"]]).each:
            text = _("{player} gains {count} {counter}")
            if size.is_negative:
                text = _("{player} loses {count} {counter}")
            return text.format(**gaps, counter=in_quotes(counter.title)) + size.note
        sentence = effect.taking_away if size.is_negative and effect.taking_away else effect.text
        text = self._translate(sentence) if isinstance(sentence, str) else sentence(size.number)
        return text.format_map(gaps) + size.note


def _count(condition: Condition) -> str:
    """Such as "at least 1", or nothing if the condition is not as simple as that."""
    if condition.every or condition.excluded:
        return ""
    if condition.among:
        return one_of(map(str, condition.among))
    if condition.most is None:
        return _("at least {count}").format(count=condition.least)
    if condition.least is None:
        return _("at most {count}").format(count=condition.most)
    return _("from {least} to {most}").format(least=condition.least, most=condition.most)
