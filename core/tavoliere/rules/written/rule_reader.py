"""`RuleReader`: reads one rule, and says what is wrong with it."""

import re
from collections.abc import Mapping
from typing import Any

from ...errors import BadData, within
from ...language import Phrase, _
from ...lists import one_of
from ...text import did_you_mean, normal_form, quoted
from ..vocabulary import LARGEST_AMOUNT, Effect, Fact, Moment, Named, Takes, Vocabulary
from . import values
from .model import Amount, Condition, Deed, FactAmount, Holder, Roll, Rule, Writing

MOST_DEEDS = 20
MOST_VALUES = 1000
MOST_DICE = 20
MOST_SIDES = 100

_COMMON_KEYS = ("title", "if")
_CHANGE_KEYS = ("change", "by", "to")
_TRIGGER_KEYS = ("when", "do", "each", "ask", "once")
_TESTS = ("min", "max", "every", "not")
_ROLL = re.compile(r"([0-9]{0,9})d([0-9]{1,9})", re.IGNORECASE)


class RuleReader:
    """It notes, as it goes, whether the rule needs a player."""

    def __init__(
        self, vocabulary: Vocabulary, writing: Writing, holder: Holder | None = None
    ) -> None:
        self._vocabulary = vocabulary
        self._writing = writing
        self._holder = holder
        self._has_player = bool(holder and holder.is_personal)
        self._needs_player = False
        self._is_for_each = False
        self._occasion = ""  # the name of the moment or the quantity
        self._moment: Moment | None = None
        self._given: tuple[str, ...] = ()

    def rule(self, data: Any, **naming: Any) -> Rule:
        """`naming` has the rule's id, number, source and default title."""
        table = values.table("", data, (*_COMMON_KEYS, *_CHANGE_KEYS, *_TRIGGER_KEYS))
        if "title" in table:
            naming["title"] = values.title("title", table["title"])
        if ("change" in table) == ("when" in table):
            raise BadData("", _("A rule has either change, with by or to, or when, with do."))
        stray = _TRIGGER_KEYS if "change" in table else _CHANGE_KEYS
        for key in stray:
            if key in table:
                raise BadData(key, _("This key goes with {other}.").format(other=stray[0]))
        fields = self._change(table) if "change" in table else self._trigger(table)
        conditions = self._conditions(table.get("if", {}))
        return Rule(
            **naming,
            **fields,
            conditions=conditions,
            holder=self._holder,
            needs_player=self._needs_player,
        )

    def card_play(self, card: Mapping[str, Any], moment: Moment, **naming: Any) -> Rule:
        """What a card does as it comes into play, which is at this moment."""
        self._at(moment, has_player=self._has_player)
        each = self._each(card)
        deeds = self._deeds(card.get("do", []))
        return Rule(**naming, deeds=deeds, each=each, needs_player=self._needs_player)

    # The two kinds of rule

    def _change(self, table: Mapping[str, Any]) -> dict[str, Any]:
        quantities = self._vocabulary.quantities
        name = values.word("change", table["change"], quantities, _("There is no quantity {word}."))
        quantity = quantities[name]
        self._occasion = name
        self._given = quantity.given
        self._has_player = self._has_player or quantity.has_player
        if ("by" in table) == ("to" in table):
            raise BadData("", _("A change has either by or to."))
        key = "by" if "by" in table else "to"
        amount: Amount
        if quantity.is_flag and key == "by":
            raise BadData(key, _("Write to = true, or to = false."))
        if quantity.is_flag:
            amount = int(values.flag(key, table[key]))
        else:
            amount = self._amount(key, table[key], -LARGEST_AMOUNT, LARGEST_AMOUNT)
        if isinstance(amount, Roll):
            cause = _("A change cannot roll dice. Have another rule set a counter to the roll.")
            raise BadData(key, cause)
        return {"quantity": quantity, "amount": amount, "is_added": key == "by"}

    def _trigger(self, table: Mapping[str, Any]) -> dict[str, Any]:
        moments = self._vocabulary.moments
        name = values.word("when", table["when"], moments, _("There is no moment {word}."))
        moment = moments[name]
        self._at(moment, has_player=self._has_player or moment.has_player)
        each = self._each(table)
        ask = values.flag("ask", table.get("ask", False))
        if ask:
            self._require_player("ask", _("There is no player to ask at {occasion}."))
        if "do" not in table:
            raise BadData("do", _("This key is missing."))
        deeds = self._deeds(table["do"])
        if not deeds:
            raise BadData("do", _("Give at least one effect."))
        once = values.flag("once", table.get("once", False))
        return {"moment": moment, "deeds": deeds, "each": each, "ask": ask, "once": once}

    def _at(self, moment: Moment, *, has_player: bool) -> None:
        self._moment = moment
        self._occasion = moment.name
        self._given = moment.given
        self._has_player = has_player

    def _each(self, table: Mapping[str, Any]) -> bool:
        each = values.flag("each", table.get("each", False))
        self._has_player = self._has_player or each
        self._is_for_each = each
        return each

    def _require_player(self, field: str, problem: str, **names: str) -> None:
        if not self._has_player:
            cause = problem.format(occasion=quoted(self._occasion), **names)
            if self._moment:
                cause += " " + _("Add each = true to do it for every player.")
            raise BadData(field, cause)
        self._needs_player = True

    # Facts

    def _fact(self, field: str, name: Any) -> Fact:
        facts = self._vocabulary.facts
        known = values.word(field, name, facts, _("There is no fact {word}."))
        self._require_fact(field, facts[known])
        return facts[known]

    def _require_fact(self, field: str, fact: Fact) -> None:
        if self._moment and fact.name in self._moment.secret:
            cause = _("At {occasion}, {fact} is a secret, so no rule may depend on it.")
            raise BadData(field, cause.format(occasion=quoted(self._occasion), fact=fact.name))
        if fact.name in self._given or fact.of == "table":
            return
        if fact.of == "player":
            problem = _("The fact {fact} needs a player, and {occasion} has none.")
            self._require_player(field, problem, fact=quoted(fact.name))
        elif fact.of is not None:
            self._require_fact(field, self._vocabulary.facts[fact.of])
        else:
            cause = _("{occasion} has no fact {fact}. That is known only at {others}.")
            others = self._vocabulary.occasions_with(fact.name)
            if not others:
                cause = _("{occasion} has no fact {fact}.")
            names = {"occasion": quoted(self._occasion), "fact": quoted(fact.name)}
            raise BadData(field, cause.format(**names, others=one_of(map(quoted, others))))

    def _conditions(self, data: Any) -> tuple[Condition, ...]:
        tests = values.table("if", data)
        with within("if"):
            return tuple(self._condition(name, test) for name, test in tests.items())

    def _condition(self, name: str, test: Any) -> Condition:
        field = name[: values.LONGEST_TITLE]
        fact = self._fact(field, name)
        if not isinstance(test, Mapping):
            return Condition(fact, among=self._fact_values(field, fact, test))
        values.table(field, test, _TESTS if fact.takes is int else ("not",))
        if not test:
            raise BadData(field, _("Give a value, or one of min, max, every and not."))
        with within(field):
            limits = {
                key: values.number(key, test[key], least, LARGEST_AMOUNT)
                for key, least in (("min", -LARGEST_AMOUNT), ("max", -LARGEST_AMOUNT), ("every", 1))
                if key in test
            }
            excluded = self._fact_values("not", fact, test["not"]) if "not" in test else ()
        if limits.get("min", -LARGEST_AMOUNT) > limits.get("max", LARGEST_AMOUNT):
            raise BadData(field, _("Its min is more than its max."))
        return Condition(
            fact,
            excluded=excluded,
            least=limits.get("min"),
            most=limits.get("max"),
            every=limits.get("every"),
        )

    def _fact_values(self, field: str, fact: Fact, data: Any) -> tuple[Any, ...]:
        listed = values.items(field, data, MOST_VALUES) if isinstance(data, list) else [data]
        if not listed:
            raise BadData(field, _("Give at least one value."))
        if fact.takes is int:
            found = [values.number(field, one, -LARGEST_AMOUNT, LARGEST_AMOUNT) for one in listed]
        elif fact.takes is bool:
            found = [values.flag(field, one) for one in listed]
        else:
            found = [self._word(field, one, fact.takes) for one in listed]
        return tuple(dict.fromkeys(found))

    def _word(self, field: str, value: Any, takes: Takes) -> Any:
        writing = self._writing
        if takes is Named.COUNTER:
            return values.word(field, value, writing.counters, _("There is no counter {word}."))
        if takes is Named.TERRAIN:
            return values.word(field, value, writing.terrains, _("There is no terrain {word}."))
        if takes is Named.ACTION_DECK:
            decks = [name for name, deck in writing.decks.items() if deck.use == "action"]
            return values.word(field, value, decks, _("There is no deck of actions {word}."))
        assert isinstance(takes, Mapping)
        return values.word(field, value, takes, _("{word} will not do here."))

    def _amount(self, field: str, value: Any, least: int, most: int) -> Amount:
        if not isinstance(value, str):
            return values.number(field, value, least, most)
        text = normal_form(value.strip())
        sign = -1 if text.startswith("-") and least < 0 else 1
        text = text.removeprefix("-") if sign < 0 else text
        roll = _ROLL.fullmatch(text)
        if roll and text not in self._vocabulary.facts:
            dice, sides = int(roll[1] or 1), int(roll[2])
            if not (1 <= dice <= MOST_DICE and 2 <= sides <= MOST_SIDES):
                cause = _("A roll is of 1 to {dice} dice, with 2 to {sides} sides.")
                raise BadData(field, cause.format(dice=MOST_DICE, sides=MOST_SIDES))
            return Roll(dice, sides, sign)
        numeric = [name for name, fact in self._vocabulary.facts.items() if fact.takes is int]
        if text not in numeric:
            allowed = _('a whole number, a fact, a counter or a roll such as "d6"')
            cause = BadData.wrong(field, value, allowed).cause
            raise BadData(field, cause + did_you_mean(text, numeric))
        return FactAmount(self._fact(field, text), sign)

    # Effects

    def _deeds(self, data: Any) -> tuple[Deed, ...]:
        listed = values.items("do", [data] if isinstance(data, Mapping) else data, MOST_DEEDS)
        deeds = []
        for index, entry in enumerate(listed):
            table = values.table(f"do[{index}]", entry)
            with within(f"do[{index}]"):
                deeds.append(self._deed(table))
        return tuple(deeds)

    def _deed(self, table: Mapping[str, Any]) -> Deed:
        effect = self._effect_in(table)
        values.table("", table, (effect.name, *effect.keys))
        if effect.moments and self._occasion not in effect.moments:
            cause = _("This effect makes sense only at {moments}.")
            raise BadData(effect.name, cause.format(moments=one_of(map(quoted, effect.moments))))
        if effect.moments and self._is_for_each:
            raise BadData(effect.name, _("This effect is for one player only. Leave out each."))
        found = {effect.name: self._value(effect.name, table[effect.name], effect.takes, effect)}
        for key, (takes, default) in effect.keys.items():
            if key not in table and default is None:
                raise BadData(key, _("This key is missing."))
            found[key] = self._value(key, table.get(key, default), takes, effect)
        deed = Deed(effect, found)
        if self._is_for_a_player(deed):
            problem = _("This effect needs a player, and {occasion} has none.")
            self._require_player(effect.name, problem)
        for name in facts_needed(deed):
            self._require_fact(effect.name, self._vocabulary.facts[name])
        return deed

    def _effect_in(self, table: Mapping[str, Any]) -> Effect:
        effects = self._vocabulary.effects
        named = [key for key in table if key in effects]
        if len(named) > 1:
            cause = _("Give each effect a table of its own: {{ {one} = … }}, {{ {other} = … }}.")
            raise BadData("", cause.format(one=named[0], other=named[1]))
        if not table:
            raise BadData("", _("Give at least one effect."))
        key = named[0] if named else next(iter(table))
        return effects[values.word("", key, effects, _("There is no effect {word}."))]

    def _value(self, field: str, value: Any, takes: Takes, effect: Effect) -> Any:
        if takes is int:
            return self._amount(field, value, effect.least, effect.most)
        if takes is not bool:
            return self._word(field, value, takes)
        if value is not True and value != 1:
            raise BadData.wrong(field, value, "true")
        return True

    def _is_for_a_player(self, deed: Deed) -> bool:
        value = deed.values[deed.effect.name]
        if deed.effect.takes is Named.COUNTER:
            return self._writing.counters[value].each
        return deed.effect.needs_player or (deed.effect.name, value) == ("end", "player")


def facts_needed(deed: Deed) -> tuple[str, ...]:
    """The facts that an effect is given. A terrain needs a cell only to change `here`."""
    if deed.effect.takes is Named.TERRAIN and deed.values.get("at") == "here":
        return (*deed.effect.facts, "cell")
    return deed.effect.facts


def naming_the_rule(error: BadData, number: str, title: Phrase | None) -> BadData:
    name = f"{number} {quoted(title.translated())}" if title else number
    return BadData(error.field, _("In {rule}: {cause}").format(rule=name, cause=error.cause))
