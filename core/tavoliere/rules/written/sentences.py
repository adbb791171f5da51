"""A file's rules as sentences, which are made from their data and so cannot disagree with it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ...language import _, ngettext
from ...lists import all_of, one_of
from ..vocabulary import LARGEST_AMOUNT, Named, Sentence, Takes
from .model import (
    Amount,
    Card,
    CardDeck,
    Condition,
    Counter,
    Deed,
    FactAmount,
    Roll,
    Rule,
    Terrain,
    Writing,
)

_SEVERAL = 2  # the count that gives the plural, for an amount that is not known yet


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Sentences:
    """They are plain text, in the current language."""

    def __init__(self, writing: Writing, translate: Callable[[str], str]) -> None:
        self._writing = writing
        self._translate = translate

    def name(self, rule: Rule) -> str:
        if rule.title:
            return rule.title.translated()
        return _("Rule {number}").format(number=rule.number)

    # A whole rule

    def rule(self, rule: Rule) -> str:
        outcome = self._change(rule) if rule.quantity else self.deeds(rule, _("that player"))
        if rule.ask:
            outcome = _("that player may choose this: {effects}").format(effects=outcome)
        if rule.conditions:
            conditions = all_of(map(self.condition, rule.conditions))
            outcome = _("if {conditions}, {outcome}").format(conditions=conditions, outcome=outcome)
        if rule.each:
            outcome = _("for each player in turn, {outcome}").format(outcome=outcome)
        if rule.moment:
            outcome = f"{self._translate(rule.moment.text)}, {outcome}"
        sentence = capitalised(outcome) + "."
        if not rule.once:
            return sentence
        has_player = rule.each or rule.needs_player or bool(rule.moment and rule.moment.has_player)
        if has_player:
            return sentence + " " + _("This happens only once a game for each player.")
        return sentence + " " + _("This happens only once a game.")

    def _change(self, rule: Rule) -> str:
        quantity = rule.quantity
        assert quantity is not None
        if quantity.is_flag:
            return self._translate(quantity.text if rule.amount else quantity.otherwise)
        is_negative, _count, shown, note = self._amount(rule.amount)
        if rule.is_added and is_negative:
            text = _("{value} goes down by {count}")
        elif rule.is_added:
            text = _("{value} goes up by {count}")
        else:
            text = _("{fact} is {value}").format(fact="{value}", value="{count}")
            shown = f"−{shown}" if is_negative else shown
        return text.format(value=self._translate(quantity.text), count=shown) + note

    def condition(self, condition: Condition) -> str:
        fact = condition.fact
        text = self._translate(fact.text)
        if fact.takes is bool:
            wanted = {True, False}.intersection(condition.among or (True, False))
            wanted.difference_update(condition.excluded)
            return one_of(text if yes else self._translate(fact.otherwise) for yes in wanted)

        def shown(value: Any) -> str:
            if fact.takes is int:
                return str(value + fact.shown_plus)
            return self._word(value, fact.takes)

        tests = []
        if condition.among:
            tests.append(_("is {value}").format(value=one_of(map(shown, condition.among))))
        least, most = condition.least, condition.most
        if least is not None and most is not None:
            tests.append(
                _("is from {least} to {most}").format(least=shown(least), most=shown(most))
            )
        elif least is not None:
            tests.append(_("is at least {value}").format(value=shown(least)))
        elif most is not None:
            tests.append(_("is at most {value}").format(value=shown(most)))
        if condition.every and fact.shown_plus:
            places = [shown(condition.every * step) for step in range(3)]
            tests.append(_("is {value}").format(value=", ".join(places) + "…"))
        elif condition.every:
            tests.append(_("is a multiple of {value}").format(value=condition.every))
        if condition.excluded:
            tests.append(_("is not {value}").format(value=one_of(map(shown, condition.excluded))))
        return f"{text} {all_of(tests)}"

    # Effects

    def deeds(self, rule: Rule, player: str) -> str:
        return all_of(self.deed(deed, player) for deed in rule.deeds)

    def deed(
        self,
        deed: Deed,
        player: str,
        outcome: Mapping[str, Any] | None = None,
        blanks: Mapping[str, str] | None = None,
    ) -> str:
        """What an effect does; or with the `outcome` of its amounts and its cell, what it did.

        A form's `blanks` stand in for the values of some of its keys.
        """
        effect = deed.effect
        gaps = {"player": player}
        is_negative, count, note = False, 1, ""
        for key, value in (dict(deed.values) | dict(outcome or {})).items():
            takes = effect.takes if key == effect.name else effect.keys[key][0]
            gap = "value" if key == effect.name else key
            if takes is int:
                is_negative, count, gaps["count"], note = self._amount(value)
            elif takes is Named.COUNTER:
                gaps[gap] = self._counter_name(self._writing.counters[value], player)
            elif outcome and key in outcome:
                gaps[gap] = _("cell {cell}").format(cell=value)
            elif takes is not bool:
                gaps[gap] = self._word(value, takes, player)
            if blanks and key in blanks:
                gaps["count" if takes is int else gap], note = blanks[key], ""
        sentence = effect.taking_away if is_negative and effect.taking_away else effect.text
        return self._template(sentence, count).format_map(gaps) + note

    def _template(self, sentence: Sentence, count: int) -> str:
        return self._translate(sentence) if isinstance(sentence, str) else sentence(count)

    def _amount(self, amount: Amount) -> tuple[bool, int, str, str]:
        """Is it negative; the count for a plural; its size in words; and any note to follow."""
        if isinstance(amount, Roll):
            return amount.sign < 0, _SEVERAL, f"{amount.dice}d{amount.sides}", ""
        if isinstance(amount, FactAmount):
            note = _("X is {fact}").format(fact=self._translate(amount.fact.text))
            return amount.sign < 0, _SEVERAL, "X", f" ({note})"
        return amount < 0, abs(amount), str(abs(amount)), ""

    def _word(self, value: str, takes: Takes, player: str = "") -> str:
        if takes is Named.TERRAIN:
            return _quoted(self._writing.terrains[value].title.translated())
        if takes is Named.ACTION_DECK:
            return _quoted(self._writing.decks[value].title.translated())
        assert isinstance(takes, Mapping)
        return self._translate(takes[value]).replace("{player}", player)

    def _counter_name(self, counter: Counter, player: str) -> str:
        title = counter.title.translated()
        if counter.each:
            return _("{player}'s “{counter}”").format(player=player, counter=title)
        return _quoted(title)

    # What else a file declares

    def counter(self, counter: Counter) -> str:
        if counter.each:
            sentences = [_("Each player has this counter, which starts at {start}.")]
        else:
            sentences = [_("The table has this counter, which starts at {start}.")]
        if counter.least > -LARGEST_AMOUNT:
            sentences.append(_("It never goes below {least}."))
        if counter.most < LARGEST_AMOUNT:
            sentences.append(_("It never goes above {most}."))
        return " ".join(sentences).format_map(counter._asdict())

    def terrain(self, terrain: Terrain) -> str:
        marked = _("This terrain is marked {symbol}.").format(symbol=terrain.symbol)
        if not terrain.cells:
            return marked + " " + _("At the start it covers no cell.")
        covers = ngettext(
            "At the start it covers cell {cells}.",
            "At the start it covers cells {cells}.",
            len(terrain.cells),
        )
        return marked + " " + covers.format(cells=all_of(map(str, terrain.cells)))

    def deck(self, deck: CardDeck) -> str:
        if deck.use == "event":
            return _(
                "As each round starts, turn up one of these cards. It holds for that round. "
                "When the deck is empty, shuffle it again."
            )
        if deck.use == "role":
            return _("In set-up, deal each player one of these cards face up. It holds for them.")
        return _(
            "These cards are drawn into a hidden hand. As your turn starts you may use any of "
            "yours, and each holds for you until the round ends. When the deck is empty, shuffle "
            "the discards."
        )

    def card(self, card: Card) -> str:
        return " ".join(self._card_sentences(card)) or _("Nothing happens.")

    def _card_sentences(self, card: Card) -> Iterator[str]:
        if card.play.deeds:
            yield self.rule(card.play)
        yield from map(self.rule, card.rules)

    def teams(self) -> str:
        teams = [all_of(str(seat + 1) for seat in team) for team in self._writing.teams]
        text = _(
            "The teams, by their places at the table, are: {teams}. "
            "The team with most points in all wins."
        )
        return text.format(teams="; ".join(teams))


def _quoted(title: str) -> str:
    return _("“{counter}”").format(counter=title)
