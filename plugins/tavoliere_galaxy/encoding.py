"""Galaxy for learning agents. A move that names both a tile and dice takes several actions."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import permutations, product
from typing import Any

from tavoliere import Move
from tavoliere.rl import Encoding

from . import notation as moves
from .terms import COLOURS, COLUMNS, PHASES, PLACES

# The actions of each such move, as templates that its notation's gaps fill in.
_PARTS = {
    moves.REASSIGN: ("reassign {die}@{column} {to}", "by {power}"),
    moves.REASSIGN_PAIR: ("reassign {die}@{column} {to}", "along with {other}", "by {power}"),
    moves.REMOVE: ("remove from {place}", "die {die}"),
    moves.RECALL: ("recall from {place}", "die {die}"),
    moves.PRODUCE: ("produce on {world}", "die {die}"),
    moves.TRADE: ("trade from {world}", "good {good}", "shipper {shipper}"),
    moves.TRADE_AND_BUY: ("trade and buy from {world}", "good {good}", "shipper {shipper}"),
    moves.CONSUME: ("consume from {world}", "good {good}", "shipper {shipper}"),
}
_AMOUNTS = ("credits", "chips", "score", "developments_size", "worlds_size", "hand_size")
_PILES = ("cup", "citizenry", "developers", "settlers", "lent", "paid")
_COLOURS = Encoding.places(COLOURS)
_PHASES = Encoding.places(PHASES)
_WORKERS = Encoding.places(product(COLUMNS, COLOURS))


class GalaxyEncoding(Encoding):
    @cached_property
    def _faces(self) -> dict[str, int]:
        return self.places(self.options.tile_set.faces)

    @cached_property
    def _in_bag(self) -> dict[str, int]:
        return self.places(self.options.tile_set.tile_of)

    @cached_property
    def _producing(self) -> dict[str, int]:
        faces = self.options.tile_set.faces.values()
        return self.places(face.key for face in faces if face.colour not in (None, "gray"))

    @cached_property
    def _goods(self) -> dict[tuple[str, str], int]:
        return self.places(product(self._producing, COLOURS))

    def actions(self) -> list[str]:
        return list(dict.fromkeys(name for move in self._samples() for name in self.spell(move)))

    def _samples(self) -> Iterator[Move]:
        """Enough moves to use every action."""
        yield from (moves.DONE[()], moves.REARRANGE[()])
        for die in COLOURS:
            for kind in (moves.STOCK, moves.SCOUT, moves.SPEND, moves.KEEP, moves.RECRUIT):
                yield kind[die]
            for phase in PHASES:
                yield from (moves.WILD[die, phase], moves.DICTATE[die, phase])
                yield from (moves.SELECT[phase, die, column] for column in PHASES)
            for column, to in permutations(PHASES, 2):
                yield moves.REASSIGN_PAIR[die, die, column, to, moves.BY_DICTATE]
            yield from (moves.REMOVE[die, place] for place in (*PLACES, *self._producing))
            for place in ("developers", "settlers", *self._producing):
                yield moves.RECALL[die, place]
            for world in self._producing:
                yield moves.PRODUCE[die, world]
                for kind in (moves.TRADE, moves.TRADE_AND_BUY, moves.CONSUME):
                    yield kind[world, die, die]
        for face in self.options.tile_set.faces.values():
            if face.reassigns:
                yield moves.REASSIGN[COLOURS[0], PHASES[0], PHASES[1], face.key]
        for kind in (moves.ABANDON, moves.PLACE, moves.PLACE_TOP):
            yield from (kind[face] for face in self._in_bag)

    def spell(self, move: Move) -> Sequence[str]:
        if parts := _PARTS.get(move.kind):
            return [part.format_map(move.fields) for part in parts]
        return (move,)

    def observe(self, view: Mapping[str, Any], seat: int) -> dict[str, Sequence[float]]:
        players = self.round_the_table(view, seat)
        tiles = self.options.tile_set
        own = players[0]
        selection = players[0].get("selection", {})
        blocks: dict[str, Sequence[float]] = {
            "phase": self.counts([view["phase"]], self.places(self.game.flow.by_name)),
            "selected": self.counts(view["selected"], _PHASES),
            "pool": [view["pool"]],
            "bag_size": [view["bag_size"]],
            "set_aside": self.counts(view["set_aside"], self.places(tiles.tiles)),
            "hand": self.counts(own["hand"], self.places(tiles.tiles)),
            "selection": self.counts([selection.get("phase")], _PHASES),
            "selecting_die": self.counts([selection.get("die")], _COLOURS),
            "goods": self.counts(_pairs(own["goods"]), self._goods),
        }
        for place, empire in enumerate(players):
            blocks |= {f"{name}_{place}": block for name, block in self._empire(empire)}
        return blocks

    def _empire(self, empire: Mapping[str, Any]) -> Iterator[tuple[str, Sequence[float]]]:
        yield from ((name, [empire[name]]) for name in _AMOUNTS)
        yield from ((name, self.counts(empire[name], _COLOURS)) for name in _PILES)
        yield "workers", self.counts(_pairs(empire["workers"]), _WORKERS)
        yield "tableau", self.counts(empire["tableau"], self._faces)
        stacks = (self.ranks(empire[name], self._in_bag) for name in ("developments", "worlds"))
        yield "stacks", list(map(max, *stacks))
        goods = _pairs(empire["goods"])
        yield "goods_by_world", self.counts((world for world, _die in goods), self._producing)
        yield "goods_by_colour", self.counts((die for _world, die in goods), _COLOURS)


def _pairs(piles: Mapping[str, Sequence[str]]) -> list[tuple[str, str]]:
    return [(place, die) for place, dice in piles.items() for die in dice]
