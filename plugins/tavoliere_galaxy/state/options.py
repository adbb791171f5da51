"""The options of Roll for the Galaxy."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self

import attrs

from tavoliere import N_, BadData, Options, option
from tavoliere.errors import within

from ..notation import _
from .tiles.faces import TileSet
from .tiles.packs import FiledData, read_tiles, whole_set
from .tiles.tile_file import base_set, parse_tiles


@attrs.frozen(slots=False, kw_only=True)
class GalaxyOptions(Options):
    consume: Literal["chained", "independent"] = option(
        "chained",
        N_("Whether the shipper's chip depends on the good matching its world."),
        label=N_("The shipper's chip"),
        choices={"chained": N_("needs a matching good"), "independent": N_("stands on its own")},
        rare=True,
    )
    chips_per_player: int = option(
        12,
        N_("The pool's victory chips for each player."),
        low=1,
        label=N_("Victory chips per player"),
    )
    tableau_size: int = option(
        12,
        N_("The tiles in a tableau that end the game."),
        low=4,
        label=N_("Tiles that end the game"),
    )
    max_credits: int = option(
        10, N_("The most credits that a player holds."), low=1, label=N_("Most credits"), rare=True
    )
    spare_die: bool = option(
        True,
        N_("With two players, a spare die selects a phase too."),
        label=N_("Spare die for two players"),
    )
    # A save that does not name this option was played with "all", so that stays the default.
    keep: Literal["all", "optional"] = option(
        "all",
        N_("Whether a player whose powers count dice in the citizenry may keep fewer paid dice."),
        label=N_("Paid dice that are kept"),
        choices={"all": N_("all"), "optional": N_("as many as you like")},
        rare=True,
    )
    tiles: Any = option(
        None,
        N_("A TOML file with a pack of home-made tiles, or a whole set."),
        read=read_tiles,
        label=N_("Tile file"),
        rare=True,
    )

    @cached_property
    def tile_set(self) -> TileSet:
        with within("options.tiles"):
            return base_set() if self.tiles is None else parse_tiles(self.tiles)

    @cached_property
    def things_with_rules(self) -> Mapping[str, Mapping[str, Any]]:
        if self.tiles is None:
            return {}
        faces = self.tile_set.faces
        files = self.tiles.files if isinstance(self.tiles, FiledData) else {}
        return {
            key: {
                "title": faces[key].name,
                "rules": face["rules"],
                "field": f"faces.{key}" if key in files else f"options.tiles.faces.{key}",
                "file": files.get(key),
            }
            for key, face in self.tiles["faces"].items()
            if face.get("rules", []) != []
        }

    def complete(self) -> Self:
        with within("options.tiles"):
            tiles = whole_set(self.tiles)
        options = self if tiles is self.tiles else attrs.evolve(self, tiles=tiles)
        options.seat(2)
        return options

    def seat(self, players: int) -> None:
        if self.tiles is None:
            return
        tiles = self.tile_set
        if min(len(tiles.factions), len(tiles.home_worlds), len(tiles.tiles) // 2) < players:
            cause = _("Each of {players} players needs a faction, a home world and two tiles.")
            raise BadData("options.tiles", cause.format(players=players))
