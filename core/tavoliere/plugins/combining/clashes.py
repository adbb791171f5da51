"""What keeps two extensions apart, and where their order matters."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from ...errors import TavoliereError
from ...language import N_, _
from ...rules.game import Game
from ...rules.rulebook import numbers_in
from ...text import plain
from .flows import altered_phases
from .lineage import changes, lineage, own_entries, own_rules, own_written

_OPTION = N_("both add the option {name}")
_MOVE = N_("both add the move {name}")
_HANDLER = N_("both say what the move {name} does")
_NUMBER = N_("both write the rule {name}")
_PHASE = N_("both change the phase {name}")
_PART = N_("both add a part called {name}")
_WRITTEN = N_("both declare {name}")
_EVENT = N_("both add the event {name}")
_FUNCTION = N_("both declare a rule called {name}")


class _Definition(NamedTuple):
    """Something that only one extension may define: its name in a message, and its source."""

    name: str
    source: object


def refusal(one: Game, other: Game, cause: str) -> TavoliereError:
    message = _("{one} and {other} cannot be combined: {cause}.")
    cause = cause.removesuffix(".")
    return TavoliereError(message.format(one=label(one), other=label(other), cause=cause))


def label(game: Game) -> str:
    return game.id if game.name == game.id else f"{game.name} ({game.id})"


def refuse_clashes(games: Sequence[Game]) -> None:
    """Raise an error that names two of the games, unless all can be combined."""
    for earlier, later in combinations(games, 2):
        if earlier.root is not later.root:
            raise refusal(earlier, later, _("they belong to different games"))
        earlier_line = lineage([earlier])
        later_line = lineage([later])
        only_earlier = [game for game in earlier_line if game not in later_line]
        only_later = [game for game in later_line if game not in earlier_line]
        for one, other in product(only_earlier, only_later):
            cause = next(_clashes(one, other), None)
            if cause:
                raise refusal(earlier, later, cause)


def _clashes(earlier: Game, later: Game) -> Iterator[str]:
    for one, other in ((earlier, later), (later, earlier)):
        if other.id in one.excludes:
            yield _("{one} excludes {other}").format(one=one.id, other=other.id)
    later_definitions = _definitions(later)
    for (message, key), definition in _definitions(earlier).items():
        rival = later_definitions.get((message, key))
        if rival and rival.source != definition.source:
            yield _(message).format(name=plain(definition.name))
    earlier_rules = own_rules(earlier)
    later_rules = own_rules(later)
    if earlier_rules and later_rules:
        lost = set(earlier_rules.dropped) & dict(later_rules.overrides).keys()
        lost |= set(later_rules.functions) & dict(earlier_rules.overrides).keys()
        for name in sorted(lost):
            yield _("one overrides {name}, which the other takes away").format(name=name)


def _definitions(game: Game) -> dict[tuple[str, object], _Definition]:
    """What an extension defines, by the message for a clash and the key that would clash.

    Two extensions in one package may share a class or a page. That is one source, and no clash.
    """
    assert game.beneath is not None
    found: dict[tuple[str, object], _Definition] = {}
    if changes(game, "options"):
        for name in game.declared_options.keys() - game.beneath.declared_options.keys():
            owners = (cls for cls in game.options.__mro__ if name in cls.__annotations__)
            found[_OPTION, name] = _Definition(name, next(owners, game))
    rules = own_rules(game)
    if rules:
        for kind in rules.moves:
            pattern = re.sub(r"{\w+}", "{}", kind.notation)
            found[_MOVE, pattern] = _Definition(kind.usage, rules)
        for step, kind in rules.handlers:
            found[_HANDLER, (step, kind)] = _Definition(kind.usage, rules)
        if all(rules.folder != layer.folder for layer in game.beneath.coded_layers):
            for number in sorted(numbers_in(rules.folder)):
                found[_NUMBER, number] = _Definition(number, rules.folder)
    flow = game.coded("flow")
    for name in altered_phases(game.beneath.coded("flow"), flow):
        found[_PHASE, name] = _Definition(name, flow.by_name.get(name))
    for table in own_written(game):
        if "teams" in table:
            found[_WRITTEN, "teams"] = _Definition("teams", table["teams"])
        for key in ("counters", "terrain", "decks"):
            for name, declared in table.get(key, {}).items():
                found[_WRITTEN, (key, name)] = _Definition(f"{key}.{name}", declared)
    for name, part in own_entries(game, "parts").items():
        found[_PART, name] = _Definition(name, part)
    if rules:
        for name in rules.events:
            found[_EVENT, name] = _Definition(name, rules)
        for name in rules.functions | rules.methods:
            found[_FUNCTION, name] = _Definition(name, rules)
    return found


def overridden_by_several(game: Game) -> dict[str, list[str]]:
    """The rules that several extensions override or drop, with their ids. The last runs first."""
    found = defaultdict(list)
    for extension in lineage([game]):
        if rules := own_rules(extension):
            for name in dict.fromkeys([*dict(rules.overrides), *rules.dropped]):
                found[name].append(extension.id)
    return {name: ids for name, ids in found.items() if len(ids) > 1}
