"""`Combination`: several variants and extensions of one game, as one game."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from itertools import combinations
from typing import Any

import attrs

from ...errors import BadData, TavoliereError
from ...language import _
from ...rules.declarations import Rules
from ...rules.game import Game
from ...rules.options import Options
from .clashes import refusal, refuse_clashes
from .classes import merged_class
from .flows import merged_flow
from .lineage import changes, lineage, own_entries

# What stands between the ids in a combination's own.
JOINT = "+"

_PRESENTERS = ("words", "controls", "screen", "drawing", "heuristic", "measures", "encoding")


@attrs.frozen(slots=False, kw_only=True, eq=False, repr=False)
class Combination(Game):
    members: tuple[Game, ...]

    @property
    def combined(self) -> tuple[Game, ...]:
        return self.members

    @cached_property
    def layers(self) -> tuple[Rules, ...]:
        return tuple(dict.fromkeys(layer for it in self.members for layer in it.layers))

    @cached_property
    def base(self) -> Game:
        bases = tuple(member.base for member in self.members)
        return self if bases == self.members else combination(bases)

    def extend(self, *, id: str, title: str, description: str = "", **changes: Any) -> Game:
        plain = Game(**{it.name: getattr(self, it.name) for it in attrs.fields(Game)})
        changes |= {"parent": self.parent, "combination": self}
        return plain.extend(id=id, title=title, description=description, **changes)


def combination(games: Sequence[Game]) -> Game:
    """The games as one, unless they clash. One that another already contains is left out."""
    games = [part for it in games for part in (it.members if isinstance(it, Combination) else [it])]
    # A variant file gives a new game each time that it is read.
    games = list({(it.id, it.base, repr(it.defaults)): it for it in games}.values())
    ancestors = {it for game in games for it in lineage([game]) if it is not game}
    members = tuple(game for game in games if game not in ancestors)
    if not members:
        raise TavoliereError(_("There is nothing to combine."))
    return members[0] if len(members) == 1 else _combination(members)


def defaults_refusal(game: Game, error: BadData) -> TavoliereError:
    """The error for a combination whose defaults do not go together, naming the two at fault."""
    members = game.combined or (game, game)
    for pair in combinations(members, 2):
        try:
            combination(pair).configure()
        except BadData as cause:
            if cause.field == error.field:
                return refusal(*pair, str(cause))
    return refusal(combination(members[:-1]), members[-1], str(error))


@lru_cache(maxsize=256)  # so that the same members give the very same game
def _combination(members: tuple[Game, ...]) -> Combination:
    refuse_clashes(members)
    root, *extensions = family = lineage(members)
    flow, defaults, parts = root.flow, dict(root.defaults), dict(root.parts)
    for game in extensions:
        assert game.beneath is not None
        flow = merged_flow(flow, game.beneath.flow, game.flow)
        defaults |= own_entries(game, "defaults")
        parts |= own_entries(game, "parts")
    ranges = [game for game in members if game.players != root.players]
    shared = [it for it in family if all(it in lineage([member]) for member in members)]
    return Combination(
        id=JOINT.join(game.id for game in members),
        title=" + ".join(game.title for game in members),
        rules=[root, *(it for it in extensions if changes(it, "rules"))][-1].rules,
        flow=flow,
        state=_merged(members, lambda game: game.state),
        options=_merged(members, lambda game: game.options),
        players=partial(_shared_range, ranges) if ranges else root.players,
        defaults=defaults,
        parts=parts,
        parent=shared[-1],
        members=members,
        **{name: _presenter(root, members, name) for name in _PRESENTERS},
    )


def _merged(members: Sequence[Game], class_of: Callable[[Game], type | None]) -> Any:
    games = [game for game in members if class_of(game)]
    try:
        return merged_class(tuple(map(class_of, games)))
    except (TypeError, ValueError) as error:
        raise refusal(games[0], games[-1], str(error)) from None


def _presenter(root: Game, members: Sequence[Game], name: str) -> Any:
    """Their `words`, `screen` or the like. It is imported now only if several have their own."""
    own = {getattr(it, name): it for it in members if getattr(it, name) != getattr(root, name)}
    if len(own) > 1:
        return _merged(list(own.values()), lambda game: game.load(name))
    return next(iter(own), getattr(root, name))


def _shared_range(games: Sequence[Game], options: Options) -> tuple[int, int]:
    fewest = max(games, key=lambda game: game.player_range(options)[0])
    most = min(games, key=lambda game: game.player_range(options)[1])
    low, high = fewest.player_range(options)[0], most.player_range(options)[1]
    if low > high:
        raise refusal(fewest, most, _("no number of players suits both"))
    return low, high
