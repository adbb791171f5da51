"""The questions and the things of a variant file's rules, laid over any game's controls."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ..language import _
from ..match import Match
from ..rules.game import Game
from ..rules.moves import Move, Refusal
from ..rules.state import Prompt
from ..rules.written.model import Rule
from .controls import Controls
from .marks import added_marks
from .offers import Gesture, Offer
from .scene import Scene
from .tabletop.written import CARD, COUNTER, DECK, HELD, WrittenTable, spot_of, title_of

_MOST_RULES_TOLD = 2  # of those that bear on a counter or a terrain


def controls_of(game: Game, options: Any) -> Controls:
    """What a front end uses. A game's own controls never meet what a file has added."""
    own = Controls.of(game, options)
    return _WrittenControls(own) if game.written_rules else own


class _WrittenControls(Controls):
    def __init__(self, own: Controls) -> None:
        super().__init__(own.game, own.options)
        assert own.game.written_rules is not None
        self._own = own
        self._written = own.game.written_rules

    def _is_ours(self, prompt: Prompt | None) -> bool:
        return prompt is not None and prompt.name in self._written.layer.steps

    def offer(self, move: Move, scene: Scene) -> Offer:
        if not self._is_ours(scene.prompt):
            return self._own.offer(move, scene)
        offer = super().offer(move, scene)
        if used := self._written.log.used(move):
            deck, card = used
            note = self._written.sentences.card(card)
            return offer._replace(spot=spot_of(HELD, deck, card.key), note=note)
        return offer

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        if not self._is_ours(scene.prompt):
            return self._own.gesture(scene, imagined)
        return Gesture([self.offer(move, scene) for move in scene.moves])

    def staged(self, scene: Scene) -> Gesture | None:
        return None if self._is_ours(scene.prompt) else self._own.staged(scene)

    def hint(self, advice: Iterator[tuple[Move, str]], scene: Scene, imagined: Match) -> Offer:
        if not self._is_ours(scene.prompt):
            return self._own.hint(advice, scene, imagined)
        move, reason = next(advice)
        return self.offer(move, scene)._replace(note=reason)

    def refusal(self, name: str, scene: Scene, imagined: Match) -> Refusal | None:
        kind, _space, names = name.partition(" ")
        if kind == HELD:
            deck = self._written.writing.decks[names.partition(" ")[0]]
            return Refusal(deck.number, _("You may use this card only as your turn starts."))
        if kind in (CARD, COUNTER, DECK):
            return None
        if scene.prompt and self._is_ours(scene.prompt):
            return Refusal(scene.prompt.rule, _("Answer the question first."))
        return self._own.refusal(name, scene, imagined)

    def explain(self, name: str, scene: Scene) -> str | None:
        writing, sentences = self._written.writing, self._written.sentences
        kind, _space, which = name.partition(" ")
        if kind in (HELD, CARD):
            deck, _space, key = which.partition(" ")
            card = next(card for card in writing.decks[deck].cards if card.key == key)
            return f"{title_of(card)}. {sentences.card(card)}"
        if kind == DECK:
            return f"{title_of(writing.decks[which])}. {sentences.deck(writing.decks[which])}"
        if kind == COUNTER:
            counter = writing.counters[which]
            rules = self._told(lambda rule: _names_counter(rule, which))
            return " ".join([f"{title_of(counter)}.", *(rules or [sentences.counter(counter)])])
        if kind == "player" and which.isdecimal():  # a terminal may have had no room for these
            facts = " · ".join(WrittenTable(self.game, scene._replace(seat=None)).facts(int(which)))
            return " ".join(filter(None, [self._own.explain(name, scene), facts])) or None
        terrains = self._terrains_on(name, scene)
        rules = self._told(lambda rule: _asks_for(rule, terrains)) if terrains else []
        return " ".join(filter(None, [self._own.explain(name, scene), *rules])) or None

    def _terrains_on(self, spot: str, scene: Scene) -> set[str]:
        terrains = self._written.writing.terrains
        marks = added_marks(self.game, scene) if terrains else []
        kinds = {mark["kind"] for mark in marks if str(mark["cell"]) == spot}
        return {name for name, terrain in terrains.items() if terrain.title.translated() in kinds}

    def _told(self, is_concerned: Callable[[Rule], bool]) -> list[str]:
        rules = list(filter(is_concerned, self._written.writing.rules))
        return [self._written.sentences.rule(rule) for rule in rules[:_MOST_RULES_TOLD]]

    def mutable(self) -> Mapping[str, str]:
        return self._own.mutable()

    def unasked(self, scene: Scene) -> Move | None:
        return self._own.unasked(scene)

    def needs_secrets(self, prompt: Prompt | None) -> bool:
        """A rule's question is about what is public, so it needs no more than waiting does."""
        return self._own.needs_secrets(None if self._is_ours(prompt) else prompt)


def _names_counter(rule: Rule, counter: str) -> bool:
    changed = [deed.values.get("add", deed.values.get("set")) for deed in rule.deeds]
    return counter in changed or any(fact.name == counter for fact in rule.facts)


def _asks_for(rule: Rule, terrains: set[str]) -> bool:
    wanted = (condition.among or () for condition in rule.conditions if condition.fact.name == "on")
    return any(terrains.intersection(among) for among in wanted)
