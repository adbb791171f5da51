"""What an assignment comes to: the tiles that it completes, and the dice that it leaves idle."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tavoliere.lists import all_of

from ..notation import _
from ..rules.tariff import shown_tariff
from ..state.empire import Empire
from ..state.options import GalaxyOptions
from ..state.tiles.effects import GainGood
from ..state.tiles.faces import Face
from ..state.tiles.phrases import phase_name
from ..terms import PHASE_OF, PHASES, PLACE_OF, TILES_OF, Colour, in_order

_STACK_OF: dict[str, Any] = {phase: stack for stack, phase in PHASE_OF.items()}
# A phase that can make more work for a later one.
_FED_BY = {"produce": "settle", "ship": "produce"}
_ENDLESS = 1000


class Site(NamedTuple):
    """A tile in a stack, with its cost, and the workers that must come before it is complete."""

    face: Face
    cost: int
    workers: int


class Prospects:
    """The work that one of a view's `players` has for their dice. `named` writes some dice."""

    def __init__(
        self,
        player: Mapping[str, Any],
        options: GalaxyOptions,
        named: Callable[[Sequence[Colour]], str],
    ) -> None:
        self._named = named
        self._player = player
        self._options = options
        self._faces = options.tile_set.faces
        self._tableau = [self._faces[key] for key in player["tableau"]]
        self._sites = {phase: self._stack(stack) for phase, stack in _STACK_OF.items()}

    def room(self, phase: str) -> int:
        """How many workers would have something to do in a phase, as things stand."""
        goods = sum(map(len, self._player["goods"].values()))
        if phase in self._sites:
            return max([0, *(site.workers for site in self._sites[phase])])
        if phase == "produce":
            return max(self._capacity(self._tableau) - goods, 0)
        return goods if phase == "ship" else _ENDLESS

    def told(self, selected: str, columns: Mapping[str, Sequence[Colour]]) -> str:
        """What these workers will do, and then what they cannot do, or may not."""
        idle = []
        unsure = []
        waiting = []
        for phase in PHASES:
            dice = in_order([*columns.get(phase, ())])
            name = phase_name(phase)
            room = self.room(phase)
            hoped = self._hoped_for(phase, columns)
            if working := dice[: room + hoped]:
                if phase != selected:
                    unsure.append(self._at_work(phase, working))
                elif dice[room : room + hoped]:
                    text = _("{dice} in {phase} will be idle unless {earlier} takes place.")
                    earlier = phase_name(_FED_BY[phase])
                    signs = self._named(working[room:])
                    waiting.append(text.format(dice=signs, phase=name, earlier=earlier))
            if spare := dice[room + hoped :]:
                idle.append(f"{name} {self._named(spare)}")
        sentences = [*self._built(selected, len(columns.get(selected, ()))), *waiting]
        if idle:
            sentences.append(_("No work for: {dice}.").format(dice=", ".join(idle)))
        if unsure:
            text = _("Idle unless selected by others: {dice}.")
            sentences.append(text.format(dice=", ".join(unsure)))
        return " ".join(sentences) or _("Every die has work.")

    def _stack(self, stack: Any) -> list[Site]:
        tariff = shown_tariff(self._options, self._player)
        sites = []
        workers = -len(self._player[PLACE_OF[stack]])
        for key in self._player[TILES_OF[stack]]:
            face = self._faces[key]
            cost = tariff.cost(face)
            workers += cost
            sites.append(Site(face, cost, workers))
            tariff.empire.add(face)  # it may make the next one cheaper
        return sites

    def _completed(self, phase: str, workers: int) -> list[Face]:
        return [site.face for site in self._sites.get(phase, ()) if site.workers <= workers]

    def _capacity(self, tableau: Sequence[Face]) -> int:
        return sum(map(Empire.of(tableau).capacity, tableau))

    def _hoped_for(self, phase: str, columns: Mapping[str, Sequence[Colour]]) -> int:
        """The work that an earlier phase would add: new worlds to produce on, or goods to ship."""
        if phase == "ship":
            room = self.room("produce") + self._hoped_for("produce", columns)
            return min(len(columns.get("produce", ())), room)
        if phase == "produce":
            worlds = self._completed("settle", len(columns.get("settle", ())))
            bare = [world for world in worlds if GainGood not in map(type, world.effects)]
            return self._capacity(self._tableau + bare) - self._capacity(self._tableau)
        return 0

    def _built(self, phase: str, workers: int) -> list[str]:
        sentences = []
        completed = self._completed(phase, workers)
        if completed:
            sentences.append(_("Completes {tiles}.").format(tiles=_names(completed)))
        unfinished = self._sites.get(phase, [])[len(completed) :]
        if unfinished:
            face, cost, needed = unfinished[0]
            dice = cost - needed + workers
            if dice > 0:
                text = _("Leaves {tile} at {dice}/{cost}.")
                sentences.append(text.format(tile=face.name, dice=dice, cost=cost))
        return sentences

    def _at_work(self, phase: str, dice: Sequence[Colour]) -> str:
        column = f"{phase_name(phase)} {self._named(dice)}"
        if completed := self._completed(phase, len(dice)):
            return _("{dice} (completes {tiles})").format(dice=column, tiles=_names(completed))
        return column


def _names(faces: Sequence[Face]) -> str:
    return all_of(face.name for face in faces)
