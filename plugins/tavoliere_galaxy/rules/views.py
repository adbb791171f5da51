"""What a view has besides the state's fields: the scores, selections and changed rates."""

from collections.abc import Mapping
from typing import Any

from tavoliere import Viewer
from tavoliere.rules.state import view_of_fields

from ..notation import rules
from ..state.empire import Assignment
from ..state.galaxy import Galaxy
from ..terms import TILES_OF
from .quantities import CONSUME_CHIPS, COST, SCOUT_TILES, STOCK_INCOME, TRADE_PRICE
from .tariff import RATES, tariff_of


@rules.method
def view(galaxy: Galaxy, viewer: Viewer) -> dict[str, Any]:
    view = view_of_fields(galaxy, viewer, Galaxy)
    view["selected"].sort()
    scores = galaxy.scores()
    for seat, (empire, player) in enumerate(zip(galaxy.players, view["players"], strict=True)):
        player["score"] = scores[seat]
        if galaxy.table.changes:
            player[RATES] = _rates(galaxy, seat, player)
        if empire.assignment and viewer.sees(seat):
            _show_selection(player, empire.assignment)
        elif empire.assignment:  # the selecting die is behind the screen with the rest
            player["cup"] = sorted([*player["cup"], empire.assignment.die])
    return view


def _rates(galaxy: Galaxy, seat: int, player: Mapping[str, Any]) -> dict[str, Any]:
    """The quantities as rules in a file leave them, before any power."""
    tariff = tariff_of(galaxy, seat)
    worlds = [face for face in galaxy.tableau(seat) if tariff.empire.capacity(face)]
    return {
        COST.name: _costs(galaxy, seat, player),
        STOCK_INCOME.name: tariff.stock_income(),
        SCOUT_TILES.name: tariff.scout_tiles(),
        TRADE_PRICE.name: {world.key: tariff.trade_price(world) for world in worlds},
        CONSUME_CHIPS.name: {
            world.key: [tariff.consume_chips(world, matches) for matches in range(3)]
            for world in worlds
        },
    }


def _costs(galaxy: Galaxy, seat: int, player: Mapping[str, Any]) -> dict[str, int]:
    """Of the tiles that the view shows. One in a stack is priced with those above it built."""
    if COST.name not in galaxy.table.changes:
        return {}
    tiles = galaxy.options.tile_set
    tariff = tariff_of(galaxy, seat)
    sides = [side for tile in player.get("hand", ()) for side in (tile, tiles.partner[tile])]
    costs = {key: tariff.base_cost(tiles.faces[key]) for key in sides}
    for field in TILES_OF.values():
        later = tariff_of(galaxy.copy(), seat)
        for key in player[field]:
            costs[key] = later.base_cost(tiles.faces[key])
            later.empire.add(tiles.faces[key])
    return costs


def _show_selection(player: dict[str, Any], assignment: Assignment) -> None:
    column = player["workers"].get(assignment.phase, [])
    player["workers"][assignment.phase] = sorted([*column, assignment.die])
    player["selection"] = {"phase": assignment.phase, "die": assignment.die}
