"""`Handful`: a draft of dice that are paid, kept, recruited, recalled or produced one by one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import attrs

from tavoliere import Match, Move, MoveKind
from tavoliere.display import Scene

from ..notation import DONE, KEEP, PRODUCE, RECALL, RECRUIT, SPEND
from ..terms import PHASES, PLACE_OF, Colour

# The kind of move that each prompt asks for, once for each die.
KINDS = {
    "spend": SPEND,
    "keep": KEEP,
    "keep_more": KEEP,
    "pick_recruit": RECRUIT,
    "recall": RECALL,
    "produce": PRODUCE,
}
_POOLS = ("cup", "citizenry", "paid", *PLACE_OF.values())


class Route(NamedTuple):
    """A die, the place that a move takes it from, and the place that it goes to."""

    colour: Colour
    source: str
    target: str


def route_of(move: Move, scene: Scene) -> Route:
    """For a move of one of the `KINDS`."""
    die = move.fields["die"]
    if move.kind is SPEND:  # G17
        assert scene.prompt is not None
        stack = PLACE_OF[scene.prompt.args["stack"]]
        has_waiting_dice = bool(scene.view["players"][scene.seat][stack])
        return Route(die, stack if has_waiting_dice else scene.phase, "paid")
    if move.kind is PRODUCE:
        return Route(die, "produce", move.fields["world"])
    if move.kind is RECALL:
        return Route(die, move.fields["place"], "cup")
    return Route(die, "paid" if move.kind is KEEP else "citizenry", "cup")


@attrs.frozen
class Handful:
    """The moves that were `given`, tried on an imagined match. `made` has the forced ones too."""

    scene: Scene
    seat: int
    kind: MoveKind
    imagined: Match
    match: Match
    given: tuple[Move, ...] = ()
    made: tuple[Move, ...] = ()

    @classmethod
    def start(cls, scene: Scene, imagined: Match) -> "Handful":
        assert scene.seat is not None and scene.prompt is not None
        match = imagined.copy()
        return cls(scene, scene.seat, KINDS[scene.prompt.name], match, match)

    @property
    def _most(self) -> int | None:
        """After so many dice, the same question is about the next tile."""
        assert self.scene.prompt is not None
        args = self.scene.prompt.args
        if self.kind is KEEP:
            return min(int(args["count"]), len(self.scene.view["players"][self.seat]["paid"]))
        return args["owed"] if self.kind is SPEND else None

    @property
    def is_whole(self) -> bool:
        """Has the question been answered, so that no die can be added?"""
        match, scene = self.match, self.scene
        prompt = match.prompt(self.seat)
        if prompt is None or (match.round, match.phase) != (scene.round, scene.phase):
            return True
        return KINDS.get(prompt.name) is not self.kind or len(self.made) == self._most

    @property
    def further_moves(self) -> list[Move]:
        return [] if self.is_whole else self.match.moves(self.seat)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that confirm it; none while more dice are needed."""
        if self.is_whole:
            return self.given
        return (*self.given, DONE[()]) if DONE[()] in self.further_moves else ()

    @property
    def routes(self) -> list[Route]:
        return [route_of(move, self.scene) for move in self.made]

    def adding(self, move: Move) -> "Handful":
        match = self.match.copy()
        match.play(self.seat, move)
        entries = match.since(self.match.length)
        played = [it.value for it in entries if it.kind == "move" and it.seat == self.seat]
        made = (*self.made, *(other for other in played if other.kind is self.kind))
        return attrs.evolve(self, match=match, given=(*self.given, move), made=made[: self._most])

    def without(self, move: Move) -> "Handful":
        """A forced move goes back with the move that forced it."""
        given = list(self.given)
        given.pop(given.index(move) if move in given else -1)
        return self._of(given)

    def _of(self, moves: Iterable[Move]) -> "Handful":
        handful = attrs.evolve(self, match=self.imagined, given=(), made=())
        for move in moves:
            if move in handful.further_moves:
                handful = handful.adding(move)
        return handful

    def drafted_scene(self) -> Scene:
        """The scene with the dice moved. The imagined match may have gone on to other things."""
        players = list(self.scene.view["players"])
        for route in self.routes:
            players[self.seat] = _moved(players[self.seat], route)
        if self.kind is RECRUIT:  # G24
            own = players[self.seat]
            players[self.seat] = own | {"credits": own["credits"] - len(self.made)}
        prompt = self.scene.prompt if self.is_whole else self.match.prompt(self.seat)
        view = self.scene.view | {"players": players}
        return self.scene._replace(view=view, moves=self.further_moves, prompt=prompt)


def _moved(player: dict[str, Any], route: Route) -> dict[str, Any]:
    """A copy of one of a view's `players`, with a die in another place."""
    player = player | {"workers": dict(player["workers"]), "goods": dict(player["goods"])}

    def holder(place: str) -> dict[str, Any]:
        if place in _POOLS:
            return player
        places: dict[str, Any] = player["workers" if place in PHASES else "goods"]
        return places

    left = list(holder(route.source)[route.source])
    left.remove(route.colour)
    holder(route.source)[route.source] = left
    target = holder(route.target)
    target[route.target] = [*target.get(route.target, ()), route.colour]
    return player
