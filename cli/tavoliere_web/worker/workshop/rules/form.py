"""`RulesForm`: all of a draft's rules, and what becomes of them when a blank is filled."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from tavoliere import TavoliereError
from tavoliere.lists import all_of
from tavoliere.rules.written.sentences import capitalised

from ....language import _
from ....table.messages import Json
from ..variant import Variant
from .blanks import Edit, Item, Line, Outcome, Table, menu
from .counters import add_counter, counter_items
from .decks import USES, add_deck, deck_items
from .rule import rule_items, rule_menus
from .scope import Scope
from .teams import add_teams, can_have_teams, team_items
from .terrain import add_terrain, has_board, terrain_items


class RulesForm:
    """It works on a copy of the rules, and is used up once a blank has been filled."""

    def __init__(self, variant: Variant, opened: str, written: Table | None = None) -> None:
        self._variant = variant
        own = deepcopy(variant.draft.written if written is None else written)
        self._scope = scope = Scope(variant.setup.game, variant.setup.options, own, opened)
        children = [
            *rule_items(scope, own, "rules", None),
            *counter_items(scope),
            *terrain_items(scope, is_tapped=bool(variant.drawing.placements())),
            *deck_items(scope),
            *team_items(scope),
        ]
        menus = [*rule_menus(scope, own, "rules", None), menu("other", _("More"), self._others())]
        self._root = Item(
            "", "", "", children=children, closing_lines=[Line("add", menus, "tools")]
        )

    def as_json(self) -> Json:
        # An undo may have taken the open item away.
        is_any_open = any(item.is_open for item in self._root.children)
        opened = self._scope.opened if is_any_open else ""
        return self._root.as_json() | {"opened": opened, "inherited": list(self._inherited())}

    def filled(self, key: str, text: str) -> tuple[Table, Outcome]:
        """The rules with one blank filled. It refuses to make sound rules wrong."""
        blanks = dict(self._root.blanks())
        if key not in blanks:
            raise TavoliereError(_("That no longer fits here. Choose again."))
        was_sound = not self._scope.mistake(self._scope.written)
        outcome = blanks[key].fill(text) or Outcome()
        written = {kind: value for kind, value in self._scope.written.items() if value}
        if was_sound and (mistake := self._scope.mistake(written)):
            raise TavoliereError(self._others_broken(written) or mistake.cause)
        return written, outcome

    def _others_broken(self, written: Table) -> str:
        """A sentence that names the items which need what the open one was."""
        items = RulesForm(self._variant, "", written)._root.children
        kind = self._scope.opened.partition(".")[0]
        names = [
            f"{item.tag} {item.title}".strip()
            for item in items
            if item.problem and not item.key.startswith(kind)
        ]
        if not names or not kind:
            return ""
        return _("First change or delete what needs it: {rules}.").format(rules=all_of(names))

    def _others(self) -> dict[str, tuple[str, Edit]]:
        scope = self._scope
        others: dict[str, tuple[str, Edit]] = {
            "counter": (_("A counter, such as lives or coins"), partial(add_counter, scope))
        }
        if has_board(scope):
            others["terrain"] = (_("A terrain, such as a flood"), partial(add_terrain, scope))
        for use, (label, _title, _moment) in USES.items():
            others[use] = (_(label), partial(add_deck, scope, use))
        if can_have_teams(scope):
            others["teams"] = (_("Teams"), partial(add_teams, scope))
        return others

    def _inherited(self) -> Iterator[Json]:
        """The rules of the game that it is based on, to be read."""
        inherited = self._scope.game.written_rules
        if not inherited:
            return
        writing, sentences = inherited.writing, inherited.sentences
        texts = [(sentences.name(rule), sentences.rule(rule)) for rule in writing.rules]
        for counter in writing.counters.values():
            texts.append((counter.title.translated(), sentences.counter(counter)))
        for terrain in writing.terrains.values():
            texts.append((terrain.title.translated(), sentences.terrain(terrain)))
        for deck in writing.decks.values():
            texts.append((deck.title.translated(), sentences.deck(deck)))
            texts += [(card.title.translated(), sentences.card(card)) for card in deck.cards]
        if writing.teams:
            texts.append((_("Teams"), sentences.teams()))
        for title, sentence in texts:
            yield {"title": capitalised(title), "sentence": sentence}
