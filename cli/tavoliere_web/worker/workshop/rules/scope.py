"""`Scope`: the words that a draft's rules can use, and the item that is being edited."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from tavoliere import BadData, Game
from tavoliere.match.start import scores_can_be_secret
from tavoliere.rules.vocabulary import Fact, Named, Takes, Vocabulary
from tavoliere.rules.written.general import SCORE_FACTS
from tavoliere.rules.written.model import Holder, Rule, Writing
from tavoliere.rules.written.reader import PLAYED_AT, read_writing
from tavoliere.rules.written.rule_reader import RuleReader
from tavoliere.rules.written.sentences import Sentences

from ....language import _
from .blanks import Table


class Scope:
    """A draft's rules can be wrong, as when it is based on another game. Each is then read alone.

    Attributes:
        game: What the draft extends.
        written: The draft's rules as a file has them. Blanks change this in place.
        writing: The counters, terrains and decks that are in force, and the inherited rules.
    """

    def __init__(self, game: Game, options: Any, written: Table, opened: str) -> None:
        self.game = game
        self.options = options
        self.written = written
        self.opened = opened
        self.vocabulary, self.writing = self._declarations()
        self.sentences = Sentences(self.writing, game.gettext)

    def is_open(self, key: str) -> bool:
        """An item stays open while one of its children is."""
        return f"{self.opened}.".startswith(f"{key}.")

    def mistake(self, written: Table) -> BadData | None:
        """What the reader would say of these rules, in place of the draft's."""
        try:
            self._read(written)
        except BadData as error:
            return error
        return None

    def read_rule(self, holder: Holder | None, table: Table) -> Rule:
        reader = RuleReader(self.vocabulary, self.writing, holder)
        return reader.rule(table, id="", number="", source="")

    def read_play(self, holder: Holder, table: Table) -> Rule:
        """What a card does as it comes into play."""
        moment = self.vocabulary.moments[PLAYED_AT[self.writing.decks[holder.deck or ""].use]]
        reader = RuleReader(self.vocabulary, self.writing, holder)
        return reader.card_play(table, moment, id="", number="", source="")

    @cached_property
    def facts(self) -> list[Fact]:
        """All but those that would tell a secret."""
        secret = SCORE_FACTS if scores_can_be_secret(self.game.base) else ()
        return [fact for name, fact in self.vocabulary.facts.items() if name not in secret]

    def words(self, takes: Takes) -> dict[str, str]:
        """The label of each word that might fill a blank."""
        if isinstance(takes, Mapping):
            return {
                word: self.game.gettext(text).replace("{player}", _("that player"))
                for word, text in takes.items()
            }
        named: dict[Any, Mapping[str, Any]] = {
            Named.COUNTER: self.writing.counters,
            Named.TERRAIN: self.writing.terrains,
            Named.ACTION_DECK: self.writing.decks,
        }
        return {name: thing.title.translated() for name, thing in named[takes].items()}

    def _declarations(self) -> tuple[Vocabulary, Writing]:
        """Without the draft's rules and cards, any of which may be wrong."""
        with suppress(BadData):
            declared = {key: value for key, value in self.written.items() if key != "rules"}
            declared["decks"] = {
                name: deck | {"cards": [{"title": f"stand-in {index}"}]}
                for index, (name, deck) in enumerate(self.written.get("decks", {}).items())
            }
            return self._read(declared)
        return self._read({})

    def _read(self, written: Table) -> tuple[Vocabulary, Writing]:
        vocabulary = Vocabulary()  # the reader adds the counters to it
        vocabulary.update(self.game.vocabulary)
        return vocabulary, read_writing([*self.game.written, written], {}, vocabulary)
