"""What keeps two extensions apart, and where their order matters."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from ...errors import TavoliereError
from ...language import N_, _
from ...rules.game import Game
from ...rules.rulebook import numbers_in
from ...text import plain
from .flows import altered_phases
from .lineage import changes, lineage, own_entries, own_rules

_OPTION = N_("both add the option {name}")
_MOVE = N_("both add the move {name}")
_HANDLER = N_("both say what the move {name} does")
_NUMBER = N_("both write the rule {name}")
_PHASE = N_("both change the phase {name}")
_PART = N_("both add a part called {name}")
_EVENT = N_("both add the event {name}")
_FUNCTION = N_("both declare a rule called {name}")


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
        first, second = lineage([earlier]), lineage([later])
        for one in (it for it in first if it not in second):
            for other in (it for it in second if it not in first):
                if cause := next(_clashes(one, other), None):
                    raise refusal(earlier, later, cause)


def _clashes(earlier: Game, later: Game) -> Iterator[str]:
    for one, other in ((earlier, later), (later, earlier)):
        if other.id in one.excludes:
            yield _("{one} excludes {other}").format(one=one.id, other=other.id)
    theirs = _claims(later)
    for (text, key), (name, source) in _claims(earlier).items():
        if (text, key) in theirs and theirs[text, key][1] != source:
            yield _(text).format(name=plain(name))
    first, second = own_rules(earlier), own_rules(later)
    if first and second:
        overridden = [[name for name, _function in it.overrides] for it in (first, second)]
        lost = {*first.dropped} & {*overridden[1]}
        lost |= {*overridden[0]} & {*second.functions}
        for name in sorted(lost):
            yield _("one overrides {name}, which the other takes away").format(name=name)


def _claims(game: Game) -> dict[tuple[str, object], tuple[str, object]]:
    """What only one extension may define, with its name and where it comes from.

    Two extensions in one package may share a class or a page, which is no clash.
    """
    assert game.beneath is not None
    claims: dict[tuple[str, object], tuple[str, object]] = {}
    if changes(game, "options"):
        for name in game.declared_options.keys() - game.beneath.declared_options.keys():
            owners = (it for it in game.options.__mro__ if name in it.__annotations__)
            claims[_OPTION, name] = name, next(owners, game)
    if rules := own_rules(game):
        for kind in rules.moves:
            claims[_MOVE, re.sub(r"{\w+}", "{}", kind.notation)] = kind.usage, rules
        claims |= {(_HANDLER, it): (it[1].usage, rules) for it in rules.handlers}
        if rules.folder not in (layer.folder for layer in game.beneath.layers):
            claims |= {(_NUMBER, it): (it, rules.folder) for it in sorted(numbers_in(rules.folder))}
    for name in altered_phases(game.beneath.flow, game.flow):
        claims[_PHASE, name] = name, game.flow.by_name.get(name)
    claims |= {(_PART, name): (name, it) for name, it in own_entries(game, "parts").items()}
    if rules:
        claims |= {(_EVENT, name): (name, rules) for name in rules.events}
        claims |= {(_FUNCTION, name): (name, rules) for name in rules.functions | rules.methods}
    return claims


def overridden_by_several(game: Game) -> dict[str, list[str]]:
    """The rules that several extensions override or drop, with their ids. The last runs first."""
    found = defaultdict(list)
    for extension in lineage([game]):
        if rules := own_rules(extension):
            for name in dict.fromkeys([*dict(rules.overrides), *rules.dropped]):
                found[name].append(extension.id)
    return {name: ids for name, ids in found.items() if len(ids) > 1}
