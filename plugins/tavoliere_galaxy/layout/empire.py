"""One empire as a panel."""

from collections.abc import Collection, Sequence
from functools import partial

from tavoliere.display import Panel, Piece, Scene, Tray

from ..controls.holdings import Holdings
from ..notation import _, ngettext
from ..rules.tariff import Pay
from ..state.tiles.faces import Face
from ..state.tiles.phrases import kind_name, phase_name, place_name
from ..terms import COLUMNS, PHASE_OF, PHASES, PLACE_OF, STACKS, TILES_OF, Stack
from ..words.tiles import TileTexts
from .glyphs import annotated
from .pieces import LARGE, SMALL, die_piece, phase_badge, tile_piece
from .things import Places, Thing

# What each question is about: the columns, stacks, cup or tableau.
_IN_PLAY = {
    "explore": ("explore", "developers", "settlers"),
    "spend": ("develop", "settle", "developers", "settlers"),
    "produce": ("produce", "tableau"),
    "ship": ("ship", "tableau"),
    "keep": ("cup",),
    "keep_more": ("cup",),
    "pick_recruit": ("cup",),
    "recall": ("developers", "settlers", "tableau"),
}


def supply(scene: Scene) -> list[str]:
    return [
        _("Pool: {count}").format(count=scene.view["pool"]),
        _("Bag: {count}").format(count=scene.view["bag_size"]),
    ]


def phase_column(scene: Scene, phase: str, selected: Collection[str]) -> Tray:
    is_selected = phase in selected
    text = _("now") if phase == scene.phase else _("selected") if is_selected else ""
    badge = partial(phase_badge, phase, is_selected)
    return Tray(phase_name(phase), svg=badge, text=text, marked=is_selected)


class EmpireLayout:
    """Only one's own dice are spots, and large enough to tap.

    A row is left out unless one of its places is `in_use`, or it is a fixture of one's own empire.
    """

    def __init__(
        self,
        scene: Scene,
        seat: int,
        own: Holdings,
        places: Places,
        in_use: Collection[str],
        texts: TileTexts,
    ) -> None:
        self._scene = scene
        self._seat = seat
        self._own = own
        self._player = own.player
        self._places = places
        self._in_use = in_use
        self._texts = texts
        self._is_own = seat == scene.seat
        self._in_play = _IN_PLAY.get(scene.prompt.name, ()) if self._is_own and scene.prompt else ()

    def panel(self) -> Panel:
        rows = [
            self._hand(),
            self._columns(),
            self._wild_dice(),
            self._stacks(),
            self._pools(),
            self._tableau(),
        ]
        return Panel(
            f"empire {self._seat}",
            self._scene.names[self._seat],
            self._facts(),
            rows=[row for row in rows if row],
            seat=self._seat,
            spot=f"player {self._seat}",
            ground="stars",
        )

    def _facts(self) -> list[str]:
        player, score = self._player, self._player["score"]
        return [
            ngettext("{count} point", "{count} points", score).format(count=score),
            f"${player['credits']}",
            f"★{player['chips']}",
            _("{count}/{most} tiles").format(
                count=len(player["tableau"]), most=self._own.options.tableau_size
            ),
        ]

    def _is_shown(self, *places: str) -> bool:
        is_fixture = self._is_own and self._scene.phase != "setup"
        return is_fixture or any(place in self._in_use for place in places)

    def _hand(self) -> list[Tray]:
        size = self._player["hand_size"]
        if "hand" not in self._player:
            count = ngettext("{count} tile in hand", "{count} tiles in hand", size)
            return (
                [Tray("", text=count.format(count=size))] if "hidden hand" in self._in_use else []
            )
        if "hand" not in self._in_use:
            return []
        sides = [
            annotated(self._tile(side), tag=kind_name(self._own.faces[side.key]))
            for side in self._places["hand"]
        ]
        title = _("Drawn tiles: the two sides of each")
        return [Tray(title, sides, marked=bool(sides), arrangement="pairs", short_title=_("Drawn"))]

    def _columns(self) -> list[Tray]:
        if not self._is_shown(*COLUMNS):
            return []
        selected = self._own.workers(self._scene).selected
        columns = []
        for phase in PHASES:
            if self._is_own:
                column = phase_column(self._scene, phase, selected)._replace(spot=f"column {phase}")
            else:
                is_own_choice = "selection" in self._player and phase in selected
                column = Tray(phase_name(phase), marked=is_own_choice, arrangement="column")
            columns.append(
                column._replace(pieces=self._dice(phase), in_play=phase in self._in_play)
            )
        return columns

    def _wild_dice(self) -> list[Tray]:
        if "wild" not in self._in_use:
            return []
        name = phase_name("wild")
        title = _("Wild dice, which can go in any column") if self._is_own else name
        return [Tray(title, self._dice("wild"), short_title=name)]

    def _stacks(self) -> list[Tray]:
        if not self._is_shown(*TILES_OF.values(), *PLACE_OF.values()):
            return []
        return [self._stack(stack) for stack in STACKS]

    def _stack(self, stack: Stack) -> Tray:
        place, field = PLACE_OF[stack], TILES_OF[stack]
        tray = Tray(
            place_name(place, {}),
            arrangement="stack",
            short_title=phase_name(PHASE_OF[stack]) if self._is_own else "→",
            in_play=place in self._in_play,
        )
        dice = self._dice(place)
        tiles = [self._tile(tile) for tile in self._places[field]]
        if not self._player[field]:
            return tray._replace(pieces=[*dice, *tiles], text="" if tiles else _("No tile"))

        top = self._own.faces[self._player[field][0]]
        count, cost = len(self._player[place]), self._own.tariff.cost(top)
        tag = f"{count}/{cost}"
        text = _("{count}/{cost} dice").format(count=count, cost=cost)
        if hidden := self._player[f"{field}_size"] - len(self._player[field]):
            tag += f" +{hidden}"
            text += " · " + _("beneath: {tiles}").format(tiles=hidden)
        # In a storyboard, a tile that is about to come on top lies above it already.
        at = [tile.coming for tile in self._places[field]].index(False)
        tiles[at] = annotated(tiles[at], tag=tag)._replace(pieces=dice)
        return tray._replace(pieces=tiles, text=text)

    def _pools(self) -> list[Tray]:
        if not self._is_shown("cup", "citizenry", "paid"):
            return []
        trays = [
            Tray(place_name(place, {}), self._dice(place), in_play=place in self._in_play)
            for place in ("cup", "citizenry")
        ]
        if "paid" in self._in_use:
            trays.append(Tray(_("Paid"), self._dice("paid"), marked=bool(self._player["paid"])))
        return trays

    def _tableau(self) -> list[Tray]:
        if not self._is_shown("tableau"):
            return []
        title = _("Tableau ({count})").format(count=len(self._player["tableau"]))
        tiles = [self._built_tile(tile) for tile in self._places["tableau"]]
        text = " · ".join(supply(self._scene)) if self._is_own else ""
        return [
            Tray(title, tiles, text=text, arrangement="tiles", in_play="tableau" in self._in_play)
        ]

    def _built_tile(self, tile: Thing) -> Piece:
        face = self._own.faces[tile.key]
        piece = self._tile(tile, built=True)
        goods = self._places.get(face.key, [])
        dice = [self._die(good) for good in goods]
        if self._is_own and goods:
            piece = annotated(piece, sentence=self._own.worth(face, goods[0].colour))
            dice = [
                annotated(die, tag=self._prices(face, good))
                for die, good in zip(dice, goods, strict=True)
            ]
            if self._scene.prompt and self._scene.prompt.name == "ship":
                piece = piece._replace(spot=goods[0].spot)  # the world stands for its good
        return piece._replace(pieces=dice)

    def _prices(self, world: Face, good: Thing) -> str:
        traded, consumed = self._own.pays(world, good.colour)
        return f"{_pay_in_brief(traded)}/{_pay_in_brief(consumed)}"

    def _tile(self, tile: Thing, *, built: bool = False) -> Piece:
        face, tariff = self._own.faces[tile.key], self._own.tariff
        piece = tile_piece(face, self._texts, built=built)
        if not built and tariff.base_cost(face) != face.cost:  # its emblem has the printed cost
            cost = _("Costs {count} now").format(count=tariff.cost(face))
            piece = annotated(piece, sentence=f"{cost}.")
            piece = piece._replace(text="; ".join(filter(None, [cost, piece.text])))
        return piece._replace(spot=tile.spot, key=tile.piece_key)

    def _dice(self, place: str) -> Sequence[Piece]:
        return [self._die(die, is_worker=place in PHASES) for die in self._places[place]]

    def _die(self, die: Thing, *, is_worker: bool = False) -> Piece:
        size = LARGE if self._is_own else SMALL
        piece = die_piece(die.colour, die.face, die.sides, size=size, has_frame=is_worker)
        spot = die.spot if self._is_own else None
        return piece._replace(spot=spot, key=die.piece_key, picked=die.picked)


def _pay_in_brief(pay: Pay) -> str:
    credits = f"${pay.credits}" if pay.credits else ""
    chips = f"★{pay.chips}" if pay.chips else ""
    return credits + chips
