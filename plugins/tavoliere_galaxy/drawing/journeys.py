"""Where events take one empire's dice and tiles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import attrs

from tavoliere import Event, Move

from ..controls.holdings import Holdings
from ..layout.things import Places, Thing
from ..rules.tariff import shown_tariff
from ..state.tiles.faces import Face
from ..terms import COLUMNS, PHASE_OF, PLACE_OF, TILES_OF, Stack
from ..words.legend import LENT, PLAIN, SELECTING

# Where a move takes its dice, by its verb; nowhere is out of the empire. Its fields fill the gaps.
_WAYS = {
    "wild": ("wild", "{phase}"),
    "select": ("{column}", "{phase}"),
    "dictate": ("{column}", "cup"),
    "reassign": ("{column}", "{to}"),
    "stock": ("explore", "citizenry"),
    "scout": ("explore", "citizenry"),
    "produce": ("produce", "{world}"),
    "recruit": ("citizenry", "cup"),
    "recall": ("{place}", "cup"),
    "remove": ("{place}", ""),
}
_BUILT_IN: dict[str, Stack] = {phase: stack for stack, phase in PHASE_OF.items()}

# A tile, or dice that go the same way, each with its likeness in the place that it comes to.
Journey = list[tuple[Thing, Thing]]


class Outcome(NamedTuple):
    journeys: list[Journey]
    after: Places


def follow(places: Places, events: Sequence[Event], own: Holdings) -> Outcome:
    """Add to the `places` what is coming to each, and mark what is lost."""
    tracker = _Tracker(places, own)
    for event in events:
        tracker.follow(event)
    journeys: dict[tuple[str, ...], Journey] = {}
    for place, things in tracker.places.items():
        for at, thing in enumerate(things):
            start, original = tracker.origins.get(thing, ("", thing))
            if start != place:
                coming = attrs.evolve(thing, coming=True, new=False, spot=None)
                on_top = at == 0 and len(things) > 1 and place in TILES_OF.values()
                places[place].insert(0 if on_top else len(places[place]), coming)
                if start:
                    way = (start, place, thing.key) if thing.key in own.faces else (start, place)
                    journeys.setdefault(way, []).append((original, coming))
    return Outcome(list(journeys.values()), tracker.places)


def keep_faces(places: Places, known: Places) -> None:
    """Turn the workers to the faces that they are `known` to have rolled."""
    for column in COLUMNS:
        others = known[column].copy()
        for die in places[column]:
            alike = [other for other in others if other.key == die.key]
            if alike:
                same = next((other for other in alike if other.sides == die.sides), alike[0])
                die.face = same.face
                others.remove(same)


def mark_new(places: Places, before: Places) -> None:
    for place, things in places.items():
        old = Counter(earlier.key for earlier in before.get(place, ()) if not earlier.coming)
        selected = any(earlier.sides == SELECTING for earlier in before.get(place, ()))
        # Of two like dice, the newcomer is the one that has just selected, or else the later.
        for thing in sorted(things, key=lambda thing: thing.sides == SELECTING and not selected):
            old[thing.key] -= 1
            thing.new = old[thing.key] < 0


class _Tracker:
    """Moves copies of the things about. It passes over those that the onlooker cannot see."""

    def __init__(self, places: Places, own: Holdings) -> None:
        self.places = Places(list)
        self.origins: dict[Thing, tuple[str, Thing]] = {}
        for place, things in places.items():
            for thing in things:
                self.places[place].append(copy := attrs.evolve(thing))
                self.origins[copy] = place, thing
        self._faces, self._partner = own.faces, own.options.tile_set.partner
        self._tariff = shown_tariff(own.options, own.player)
        self._is_paid = False

    def follow(self, event: Event) -> None:
        data, stack = event.data, _BUILT_IN.get(event.phase)
        match event.kind:
            case "move":
                self._play(data["move"], stack)
            case "rolled":
                for colour, face in zip(data["dice"], data["faces"], strict=True):
                    for die in self._move([colour], "cup", face):
                        die.face = face
            case "revealed":
                for dice in self.places.values():
                    for die in dice:
                        die.sides = PLAIN
            case "idle":
                self._move(data["dice"], data["column"], "cup")
            case "recruited":
                self._move(data["dice"], "citizenry", "cup")
            case "traded" | "consumed":
                self._move([data["good"]], data["world"], "citizenry")
                self._move([data["shipper"]], "ship", "citizenry")
            case "lent":
                self.places[event.phase] += [Thing(colour, sides=LENT) for colour in data["dice"]]
            case "gained_dice":
                self.places[data["place"]] += map(Thing, data["dice"])
            case "drew" if "tile" in data:
                self.places["hand"] += map(Thing, (data["tile"], self._partner[data["tile"]]))
            case "placed" if "tile" in data:
                self._take(self._partner[data["tile"]], "hand")
                tiles = self.places[TILES_OF[data["stack"]]]
                if tile := self._take(data["tile"], "hand"):
                    tiles.insert(0 if data["top"] else len(tiles), tile)
            case "waiting" if stack:
                self._move(data["dice"], event.phase, PLACE_OF[stack])
            case "kept" if stack:
                self._keep(data["dice"], stack)
            case "completed":
                self._complete(self._faces[data["tile"]], data["cost"])

    def _play(self, move: Move, stack: Stack | None) -> None:
        verb, fields = move.kind.verb, move.fields
        if verb in _WAYS:
            start, end = (way.format_map(fields) for way in _WAYS[verb])
            for die in self._move(
                [fields[gap] for gap in ("die", "other") if gap in fields], start, end
            ):
                die.sides = SELECTING if verb == "select" else PLAIN
        elif verb == "abandon":
            self._move([fields["tile"]], TILES_OF[self._faces[fields["tile"]].stack], "")
        elif verb == "rearrange":
            for place in TILES_OF.values():
                for tile in self.places.pop(place, ()):
                    self.places["hand"] += tile, Thing(self._partner[tile.key])
        elif verb == "spend" and stack:
            self._collect(stack)
            waiting = PLACE_OF[stack]
            self._move(
                [fields["die"]], waiting if self.places[waiting] else PHASE_OF[stack], "paid"
            )
        elif verb == "keep" and stack:
            self._keep([fields["die"]], stack)
        elif verb == "done" and stack:
            self._is_paid = True

    def _collect(self, stack: Stack, cost: int | None = None) -> None:  # G17
        """Pay with each whole group of dice that is all needed, which no event tells."""
        tiles = self.places[TILES_OF[stack]]
        if cost is None:
            cost = self._tariff.cost(self._faces[tiles[0].key]) if tiles else 0
        for place in () if self._is_paid else (PLACE_OF[stack], PHASE_OF[stack]):
            if len(self.places[place]) + len(self.places["paid"]) > cost:
                return
            self._move([thing.key for thing in self.places[place]], place, "paid")

    def _keep(self, dice: Iterable[str], stack: Stack) -> None:
        if not self.places["paid"]:
            self._collect(stack)
        self._is_paid = True
        self._move(dice, "paid", "cup")

    def _complete(self, face: Face, cost: int) -> None:
        self._collect(face.stack, cost)
        self._move([thing.key for thing in self.places["paid"]], "paid", "citizenry")
        self._move([face.key], TILES_OF[face.stack], "tableau")
        self._tariff.empire.add(face)
        self._is_paid = False

    def _move(self, keys: Iterable[str], start: str, end: str) -> list[Thing]:
        moved = []
        for thing in filter(None, (self._take(key, start) for key in keys)):
            if end and thing.sides != LENT:
                thing.face = thing.face if end in COLUMNS else ""
                self.places[end].append(thing)
                moved.append(thing)
            elif thing in self.origins:
                self.origins[thing][1].lost = True
        return moved

    def _take(self, key: str, place: str) -> Thing | None:
        """A lent die goes first (G12), and the selecting die last."""
        alike = [other for other in self.places[place] if other.key == key]
        thing = min(
            alike, key=lambda other: (other.sides != LENT, other.sides == SELECTING), default=None
        )
        if thing:
            self.places[place].remove(thing)
        return thing
