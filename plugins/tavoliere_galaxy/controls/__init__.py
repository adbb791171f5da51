"""What a player can do in Roll for the Galaxy, and what each spot means."""

from collections.abc import Iterable, Iterator, Mapping

from tavoliere import N_, Match, Move, Refusal
from tavoliere.display import Controls, Gesture, Offer, Scene

from .. import notation
from ..notation import _
from ..rules.tariff import shown_tariff
from ..state.tiles.phrases import capital, colour_name, kind_name, phase_name, place_name, tally
from ..terms import Colour
from ..words.legend import die_sign
from ..words.menu import Menu
from ..words.tiles import heading, tile_texts
from .allocation import Allocation
from .assignment import AssignmentGestures
from .handful import KINDS, Handful, route_of
from .holdings import Holdings
from .picking import PickingGestures
from .runs import bulk_offers
from .shipping import shipping_offers

_ASSIGN_PROMPTS = ("place_wilds", "select", "reassign")
_SHORT_LABELS = {
    notation.PRODUCE: N_("Produce {die} on {world}"),
    notation.TRADE: N_("Trade {good} by {shipper}, {world}"),
    notation.TRADE_AND_BUY: N_("Trade {good} by {shipper} and buy, {world}"),
    notation.CONSUME: N_("Consume {good} by {shipper}, {world}"),
}
_TILE_MOVES = (notation.ABANDON, notation.PLACE, notation.PLACE_TOP)


class GalaxyControls(Controls):
    """The spots are `tile KEY`, `die COLOUR@PLACE`, `column PHASE`, `worker N` and `player N`."""

    def explain(self, name: str, scene: Scene) -> str | None:
        kind, _space, which = name.partition(" ")
        if kind == "tile":
            return self._about_tile(scene, which)
        if kind == "player":
            return self._about_player(scene, int(which))
        if kind == "die" and scene.seat is not None:
            colour, _at, place = which.partition("@")
            return self._about_die(scene, colour, place)  # type: ignore[arg-type]
        return None

    def gaps(self, name: str, scene: Scene) -> Mapping[str, str]:
        kind, _space, which = name.partition(" ")
        colour, _at, place = which.partition("@")
        if kind == "tile":
            return {"tile": which, "world": which}
        if kind == "die" and place in self.options.tile_set.faces:
            return {"good": colour, "world": place, "die": colour, "place": place}
        return {"die": colour, "shipper": colour, "place": place} if kind == "die" else {}

    def refusal(self, name: str, scene: Scene, imagined: Match) -> Refusal | None:
        kind, _space, which = name.partition(" ")
        if kind == "player" or (kind == "tile" and self._is_only_read(which, scene)):
            return None
        return super().refusal(name, scene, imagined)

    def refused(self, moves: Iterable[str], scene: Scene, imagined: Match) -> Refusal:
        """Every legal move has a spot, so one that is tried here was meant for another die."""
        assert scene.seat is not None
        moves = list(moves)
        is_illegal = set(moves).isdisjoint(imagined.moves(scene.seat))
        return super().refused(moves if is_illegal else [], scene, imagined)

    def offer(self, move: Move, scene: Scene) -> Offer:
        offer = super().offer(move, scene)
        fields = move.fields
        if (tile := fields.get("tile", "")) in self.options.tile_set.faces:
            # The note says what the tile does, so the label need not.
            name = self.options.tile_set.faces[tile].name
            label = _(move.kind.text).format(tile=name) if move.kind in _TILE_MOVES else offer.label
            return offer._replace(
                label=label, spot=f"tile {tile}", note=self._about_tile(scene, tile)
            )
        if move.kind in _SHORT_LABELS and move in scene.moves:
            offer = offer._replace(label=self._in_short(move, scene))
        if "good" in fields:
            return offer._replace(spot=f"die {fields['good']}@{fields['world']}")
        if move.kind is notation.PRODUCE:
            return offer._replace(spot=f"tile {fields['world']}")
        if move.kind is notation.SPEND and scene.prompt and scene.prompt.name == "spend":
            return offer._replace(spot=f"die {fields['die']}@{route_of(move, scene).source}")
        if "die" in fields:
            usual = {notation.RECRUIT: "citizenry", notation.KEEP: "paid", notation.WILD: "wild"}
            place = fields.get("place") or fields.get("column") or usual.get(move.kind, scene.phase)
            return offer._replace(spot=f"die {fields['die']}@{place}")
        return offer

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        assert scene.seat is not None and scene.prompt is not None
        own = Holdings(scene.view["players"][scene.seat], self.options)
        if scene.prompt.name in _ASSIGN_PROMPTS:
            gestures = AssignmentGestures(self, scene, own)
            return gestures.overview(Allocation.start(imagined, scene.seat, own))
        if scene.prompt.name in KINDS:
            return PickingGestures(self, own).overview(Handful.start(scene, imagined))
        if scene.prompt.name == "ship":
            return Gesture(bulk_offers(scene, imagined, own) + shipping_offers(self, scene, own))
        # Doing nothing more is the usual answer, so it is the one that Enter gives.
        moves = sorted(scene.moves, key=lambda move: move.kind is not notation.DONE)
        offers = [self.offer(move, scene) for move in moves]
        return Gesture(bulk_offers(scene, imagined, own) + offers)

    def hint(self, advice: Iterator[tuple[Move, str]], scene: Scene, imagined: Match) -> Offer:
        assert scene.seat is not None and scene.prompt is not None
        own = Holdings(scene.view["players"][scene.seat], self.options)
        if scene.prompt.name in _ASSIGN_PROMPTS:
            start = Allocation.start(imagined, scene.seat, own)
            return AssignmentGestures(self, scene, own).advised(start, advice)
        if scene.prompt.name in KINDS:
            return PickingGestures(self, own).advised(Handful.start(scene, imagined), advice)
        return super().hint(advice, scene, imagined)

    def mutable(self) -> Mapping[str, str]:
        return {"recall": _("Recall dice?")}

    def unasked(self, scene: Scene) -> Move | None:
        return next((move for move in scene.moves if move.kind is notation.DONE), None)

    def _is_only_read(self, tile: str, scene: Scene) -> bool:
        """Is the tile another player's or a built development, or is no tile asked for?"""
        own = scene.view["players"][scene.seat]
        worlds = [key for key in own["tableau"] if self.options.tile_set.faces[key].colour]
        could_be_meant = tile in (*worlds, *own["developments"], *own["worlds"])
        gaps = {gap for move in scene.moves for gap in move.fields}
        return not could_be_meant or gaps.isdisjoint({"tile", "world"})

    def _in_short(self, move: Move, scene: Scene) -> str:
        """The world's name comes last, since it is what a narrow menu can best spare."""
        assert scene.seat is not None
        gaps = {gap: die_sign(colour) for gap, colour in move.fields.items() if gap != "world"}
        world = self.options.tile_set.faces[move.fields["world"]].name
        label = _(_SHORT_LABELS[move.kind]).format(world=world, **gaps)
        outcome = Menu(self.game, self.options, scene, scene.seat).outcome(move)
        return f"{label}: {outcome}" if outcome else label

    def _about_tile(self, scene: Scene, key: str) -> str:
        face = self.options.tile_set.faces[key]
        title = _("{name} ({kind}, cost {cost}).")
        title = title.format(name=face.name, kind=kind_name(face), cost=face.cost)
        if scene.seat is not None:
            tariff = shown_tariff(self.options, scene.view["players"][scene.seat])
            if tariff.base_cost(face) != face.cost:
                title = heading(face, tariff.cost(face)) + "."
        return " ".join([title, *tile_texts(self.game, self.options).describe(face).full])

    def _about_player(self, scene: Scene, seat: int) -> str:
        player, faces = scene.view["players"][seat], self.options.tile_set.faces
        places = {place: player[place] for place in ("cup", "citizenry", "developers", "settlers")}
        lines = [
            f"{phase_name(column)}: {tally(dice)}" for column, dice in player["workers"].items()
        ]
        lines += [
            f"{place_name(place, faces)}: {tally(dice)}"
            for place, dice in (places | player["goods"]).items()
            if dice
        ]
        if tops := [face.name for face in Holdings(player, self.options).tops]:
            lines.append(_("Building: {tiles}").format(tiles=", ".join(tops)))
        return " · ".join([scene.names[seat], *lines])

    def _about_die(self, scene: Scene, colour: Colour, place: str) -> str:
        tiles = self.options.tile_set
        if place in tiles.faces:
            own = Holdings(scene.view["players"][scene.seat], self.options)
            return own.worth(tiles.faces[place], colour)
        faces = ", ".join(map(phase_name, tiles.dice[colour].faces))
        return capital(_("{colour} die: {faces}.").format(colour=colour_name(colour), faces=faces))
