"""A file's rules as sentences, which are made from their data and so cannot disagree with it."""

from collections.abc import Callable, Mapping
from typing import Any

from ...language import _, ngettext
from ...lists import all_of
from ..vocabulary import LARGEST_AMOUNT
from .clauses import PLAYER, Clauses, capitalised, in_quotes
from .model import Card, CardDeck, Condition, Counter, Deed, Rule, Terrain, Writing
from .rule_sentence import RuleSentence

__all__ = ["Sentences", "capitalised"]


class Sentences:
    """They are plain text, in the current language."""

    def __init__(self, writing: Writing, translate: Callable[[str], str]) -> None:
        self._writing = writing
        self.clauses = Clauses(writing, translate)

    def name(self, rule: Rule) -> str:
        if rule.title:
            return rule.title.translated()
        return _("Rule {number}").format(number=rule.number)

    def rule(self, rule: Rule) -> str:
        deck = self._writing.decks.get(rule.holder.deck or "") if rule.holder else None
        is_for_a_round = deck is not None and deck.use != "role"
        return RuleSentence(rule, self.clauses, _holder(rule), is_for_a_round=is_for_a_round).text()

    def question(self, rule: Rule) -> str:
        """What a player is asked, by a rule that they may use."""
        if rule.title:
            return _("Use {rule}?").format(rule=in_quotes(rule.title))
        return _("Use rule {number}?").format(number=rule.number)

    # Parts of a rule, for a form

    def condition(self, condition: Condition) -> str:
        return self.clauses.condition(condition).replace(PLAYER, _("that player"))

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
        return self.clauses.deed(deed, outcome or {}, blanks or {}).replace(PLAYER, player)

    # What else a file declares

    def counter(self, counter: Counter) -> str:
        if counter.each:
            sentences = [_("Each player has this counter, which starts at {start}.")]
        else:
            sentences = [_("The players share this counter, which starts at {start}.")]
        has_least, has_most = counter.least > -LARGEST_AMOUNT, counter.most < LARGEST_AMOUNT
        if has_least and has_most:
            sentences.append(_("It never goes below {least} or above {most}."))
        elif has_least:
            sentences.append(_("It never goes below {least}."))
        elif has_most:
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
                "As each round starts, turn up one of these cards and do what it says. "
                "When the deck is empty, shuffle it again."
            )
        if deck.use == "role":
            return _(
                "In set-up, deal each player one of these cards face up, to keep for the "
                "whole game."
            )
        return _(
            "Keep these cards in a hidden hand. As your turn starts you may use any of "
            "yours, and those are discarded as the round ends. When the deck is empty, shuffle "
            "the discards."
        )

    def card(self, card: Card) -> str:
        rules = [card.play, *card.rules] if card.play.deeds else card.rules
        return " ".join(map(self.rule, rules)) or _("Nothing happens.")

    def teams(self) -> str:
        sentences = []
        for team in self._writing.teams:
            text = _("Players {numbers} are a team.")
            if len(team) == 1:
                text = _("Player {numbers} plays alone.")
            sentences.append(text.format(numbers=all_of(str(seat + 1) for seat in team)))
        return " ".join([*sentences, _("A team adds up its points, and wins or loses together.")])


def _holder(rule: Rule) -> str:
    """What a rule calls the player who has its card or its tile."""
    if rule.holder and rule.holder.deck is None:
        return _("its owner")
    is_cards_own_effect = rule.moment is None and rule.quantity is None
    if is_cards_own_effect or (rule.holder and rule.holder.is_personal):
        return _("its holder")
    return ""
