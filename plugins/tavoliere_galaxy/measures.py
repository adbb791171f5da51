"""What a simulation measures in Galaxy: phases, sources of points, and the tiles that win."""

from collections import Counter
from functools import partial
from typing import Any

from tavoliere import Match, Steps
from tavoliere.lab import Gift, Measure, Measures

from .notation import (
    AWARDED,
    BOUGHT,
    COMPLETED,
    CONSUMED,
    EARNED,
    FOUNDED,
    REVEALED,
    SELECTED,
    TRADED,
    _,
)
from .rules.build import join_tableau
from .state.galaxy import Galaxy
from .state.tiles.phrases import phase_name
from .terms import PHASES


class GalaxyMeasures(Measures):
    def declare(self) -> list[Measure]:
        tiles = self.options.tile_set
        names = {key: face.name for key, face in tiles.faces.items()}
        phases = {phase: phase_name(phase) for phase in PHASES}
        sources = {
            "start": _("Starting tiles"),
            "developments": _("Developments"),
            "worlds": _("Worlds"),
            "bonuses": _("Bonuses"),
            "consuming": _("Consuming"),
            "powers": _("Other chips"),
        }
        if self._rules_give_points():
            sources["rules"] = _("Points from rules")
        factions = {key: f"{names[key]} / {names[half]}" for key, half in tiles.factions.items()}
        home_worlds = {key: names[key] for key in tiles.home_worlds}
        built = {key: names[key] for key in sorted(tiles.tile_of)}
        return [
            Measure("built", _("Tiles built by a player")),
            Measure("dice", _("A player's dice at the end")),
            Measure("selected", _("Times that a player selects a phase"), "breakdown", phases),
            Measure("phases", _("Times that a phase takes place"), "breakdown", phases),
            Measure("points", _("A player's points, by source"), "breakdown", sources),
            Measure("faction", _("Wins by faction"), "wins", factions),
            Measure("home_world", _("Wins by home world"), "wins", home_worlds),
            Measure("tiles", _("Wins by tile built"), "wins", built),
        ]

    def gifts(self) -> list[Gift]:
        """A faction or a home world is dealt. Any other face comes built, with its effects."""
        tiles = self.options.tile_set
        dealt = [
            Gift(key, tiles.faces[key].name, key) for key in (*tiles.factions, *tiles.home_worlds)
        ]
        built = [
            Gift(face, tiles.faces[face].name, tile, partial(_build_for_nothing, face))
            for face, tile in sorted(tiles.tile_of.items())
        ]
        return dealt + built

    def _rules_give_points(self) -> bool:
        written = self.game.for_options(self.options).written_rules
        return bool(written and written.writing.uses("points"))

    def take(self, match: Match) -> dict[str, Any]:
        tiles = self.options.tile_set
        seats = range(len(match.players))
        selected: Counter[str] = Counter()
        phases: Counter[str] = Counter()
        points: Counter[str] = Counter()
        held: dict[str, list[list[str]]] = {
            name: [[] for _seat in seats] for name in ("faction", "home_world", "tiles")
        }
        for event in match.events():
            kind = event.kind
            seat = event.seat or 0
            data = event.data
            if kind == REVEALED.name and data["phase"]:
                selected[data["phase"]] += 1
            elif kind == SELECTED.name:
                phases.update(data["phases"])
            elif kind == FOUNDED.name:
                first = data["tiles"][0]
                held["faction" if first in tiles.factions else "home_world"][seat].append(first)
                points["start"] += sum(tiles.faces[key].cost for key in data["tiles"])
            elif kind == COMPLETED.name:
                face = tiles.faces[data["tile"]]
                held["tiles"][seat].append(face.key)
                points[f"{face.stack}s"] += face.cost
            elif kind == CONSUMED.name:
                points["consuming"] += data["chips"]
            elif kind in (AWARDED.name, EARNED.name, TRADED.name, BOUGHT.name):
                points["powers"] += data.get("chips", 1)
        bonuses = (line.values for line in match.score_sheet().lines if line.rule == "G32")
        points["bonuses"] = sum(value or 0 for values in bonuses for value in values)
        if self._rules_give_points():
            points["rules"] = sum(match.state.scores()) - sum(match.state.score().scores)
        return held | {
            "built": sum(map(len, held["tiles"])) / len(seats),
            "dice": sum(len(empire.all_dice()) for empire in match.state.players) / len(seats),
            "selected": {phase: count / len(seats) for phase, count in selected.items()},
            "phases": phases,
            "points": {source: total / len(seats) for source, total in points.items()},
        }


def _build_for_nothing(face: str, galaxy: Galaxy, seat: int) -> Steps:
    galaxy.bag.take(galaxy.options.tile_set.tile_of[face])
    return join_tableau(galaxy, seat, face)
