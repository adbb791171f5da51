"""`Combination`: several variants and extensions of one game, as one game."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from itertools import combinations
from typing import Any

import attrs

from ...errors import BadData, TavoliereError
from ...language import Phrase, _
from ...rules.declarations import Rules
from ...rules.game import Game
from ...rules.options import Options
from .clashes import refusal, refuse_clashes
from .classes import merged_class
from .flows import merged_flow
from .lineage import changes, lineage, own_entries, own_written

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
    def coded_layers(self) -> tuple[Rules, ...]:
        layers = (layer for game in self.members for layer in game.coded_layers)
        return tuple(dict.fromkeys(layers))

    @cached_property
    def base(self) -> Game:
        bases = tuple(member.base for member in self.members)
        return self if bases == self.members else combination(bases)

    def extend(self, *, id: str, title: str, description: str = "", **changes: Any) -> Game:
        ordinary = Game(
            **{str(field.alias): getattr(self, field.name) for field in attrs.fields(Game)}
        )
        changes |= {"parent": self.parent, "combination": self}
        return ordinary.extend(id=id, title=title, description=description, **changes)


def combination(games: Sequence[Game]) -> Game:
    """The games as one, unless they clash. One that another already contains is left out."""
    parts: list[Game] = []
    for game in games:
        parts += game.members if isinstance(game, Combination) else [game]
    # A variant file gives a new game each time that it is read, so compare what they hold.
    distinct = {
        (game.id, game.base, repr(game.defaults), repr(game.written)): game for game in parts
    }.values()
    ancestors = {older for game in distinct for older in lineage([game]) if older is not game}
    members = tuple(game for game in distinct if game not in ancestors)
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
    family = lineage(members)
    root, *extensions = family
    rules = root.rules
    flow = root.coded("flow")
    defaults = dict(root.defaults)
    parts = dict(root.coded("parts"))
    written = list(root.written)
    brought: list[object] = []
    for game in extensions:
        assert game.beneath is not None
        if changes(game, "rules"):
            rules = game.rules
        flow = merged_flow(flow, game.beneath.coded("flow"), game.coded("flow"))
        defaults |= own_entries(game, "defaults")
        parts |= own_entries(game, "parts")
        # Each reading of a file gives a new game, so two members may each bring one parent.
        if (game.id, own_written(game)) not in brought:
            written += own_written(game)
        brought.append((game.id, own_written(game)))
    with_own_range = [game for game in members if game.players != root.players]
    shared_ancestors = [
        game for game in family if all(game in lineage([member]) for member in members)
    ]
    return Combination(
        id=JOINT.join(game.id for game in members),
        title=_joint_title(members),
        rules=rules,
        flow=flow,
        state=_merged(members, lambda game: game.state),
        options=_merged(members, lambda game: game.options),
        players=partial(_shared_range, with_own_range) if with_own_range else root.players,
        defaults=defaults,
        parts=parts,
        written=tuple(written),
        parent=shared_ancestors[-1],
        members=members,
        **{name: _presenter(root, members, name) for name in _PRESENTERS},
    )


def _joint_title(members: Sequence[Game]) -> str:
    if any(isinstance(game.title, Phrase) for game in members):
        return Phrase(lambda: " + ".join(game.name for game in members))
    return " + ".join(game.title for game in members)


def _merged(members: Sequence[Game], class_of: Callable[[Game], type | None]) -> Any:
    games = [game for game in members if class_of(game)]
    try:
        return merged_class(tuple(map(class_of, games)))
    except (TypeError, ValueError) as error:
        raise refusal(games[0], games[-1], str(error)) from None


def _presenter(root: Game, members: Sequence[Game], name: str) -> Any:
    """Their `words`, `screen` or the like. It is imported now only if several have their own."""
    usual = getattr(root, name)
    own = {getattr(game, name): game for game in members if getattr(game, name) != usual}
    if len(own) > 1:
        return _merged(list(own.values()), lambda game: game.load(name))
    return next(iter(own), usual)


def _shared_range(games: Sequence[Game], options: Options) -> tuple[int, int]:
    ranges = {game: game.player_range(options) for game in games}
    needs_most = max(games, key=lambda game: ranges[game][0])
    allows_fewest = min(games, key=lambda game: ranges[game][1])
    low = ranges[needs_most][0]
    high = ranges[allows_fewest][1]
    if low > high:
        raise refusal(needs_most, allows_fewest, _("no number of players suits both"))
    return low, high
