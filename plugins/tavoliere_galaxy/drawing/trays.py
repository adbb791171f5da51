"""The galaxy as the browser lays it out: one's own empire, the others', and the reveal."""

from collections.abc import Iterable, Iterator, Sequence

from tavoliere import Event
from tavoliere.display import Panel, Piece, Scene, Tray
from tavoliere.lists import all_of

from ..controls.holdings import Holdings
from ..notation import REVEALED, SPARE_DIE, _, ngettext
from ..state.options import GalaxyOptions
from ..state.tiles.phrases import phase_name, place_name
from ..terms import PHASES, PLACE_OF, STACKS, TILES_OF, Colour, Stack, in_order
from ..words.legend import LENT, SELECTING
from .pieces import LARGE, SMALL, die_piece, phase_badge, tile_piece


def panels(scene: Scene, options: GalaxyOptions) -> list[Panel]:
    seats = sorted(range(len(scene.names)), key=lambda seat: seat != scene.seat)
    empires = [Layout(scene, options, seat).panel() for seat in seats]
    if scene.seat is not None:
        return empires
    phases = [_column(scene, phase, scene.view["selected"], []) for phase in PHASES]
    return [Panel("galaxy", _("The galaxy"), [_supply(scene)], rows=[phases]), *empires]


def _supply(scene: Scene) -> str:
    view = scene.view
    return _("Pool: {pool} · Bag: {bag}").format(pool=view["pool"], bag=view["bag_size"])


def _column(scene: Scene, phase: str, selected: Sequence[str], dice: list[Piece]) -> Tray:
    is_selected = phase in selected
    text = _("now") if phase == scene.phase else _("selected") if is_selected else ""
    return Tray(phase_name(phase), dice, None, phase_badge(phase, is_selected), text, is_selected)


class Layout:
    """One empire. Only one's own dice are spots, and large enough to tap."""

    def __init__(self, scene: Scene, options: GalaxyOptions, seat: int) -> None:
        self._scene, self._options, self._seat = scene, options, seat
        self._player = scene.view["players"][seat]
        self._own = Holdings(self._player, options)
        self._is_own = seat == scene.seat
        self._size = LARGE if self._is_own else SMALL
        self._workers, self._selected = self._own.workers(scene)

    def panel(self) -> Panel:
        player, score = self._player, self._player["score"]
        facts = [
            ngettext("{count} point", "{count} points", score).format(count=score),
            f"${player['credits']}",
            f"★{player['chips']}",
            _("{count}/{most} tiles").format(
                count=len(player["tableau"]), most=self._options.tableau_size
            ),
        ]
        stacks, pools = [*map(self._stack, STACKS)], [*self._pools()]
        rows = [*self._hand(), *self._columns(), stacks, pools, [self._tableau()]]
        name = self._scene.names[self._seat]
        return Panel(f"empire {self._seat}", name, facts, rows=rows, seat=self._seat)

    def _hand(self) -> Iterator[list[Tray]]:
        faces, partner = self._own.faces, self._options.tile_set.partner
        for tile in self._player.get("hand", ()):
            sides = [tile_piece(faces[key]) for key in (tile, partner[tile])]
            yield [Tray(_("A drawn tile: its two sides"), sides, marked=True)]

    def _columns(self) -> Iterator[list[Tray]]:
        if self._is_own:
            yield [
                _column(self._scene, phase, self._selected, self._in_column(phase))._replace(
                    spot=f"column {phase}"
                )
                for phase in PHASES
            ]
        elif busy := [phase for phase in PHASES if self._workers.get(phase)]:
            yield [Tray(phase_name(phase), self._in_column(phase)) for phase in busy]
        if wilds := self._in_column("wild"):
            yield [Tray(_("Wild dice, which can go in any column"), wilds)]

    def _in_column(self, column: str) -> list[Piece]:
        draft, dice = self._player.get("draft", ()), []
        drafted = {f"worker {number}": die for number, die in enumerate(draft)}
        for colour, spot, sides in self._workers.get(column, ()):
            die = drafted.get(spot or "", {"face": column, "selects": sides == SELECTING})
            piece = die_piece(
                colour, die["face"], selects=die["selects"], lent=sides == LENT, size=self._size
            )
            key = spot if spot in drafted else ""
            dice.append(piece._replace(spot=spot, key=key) if self._is_own else piece)
        return dice

    def _dice(self, colours: Iterable[Colour], place: str) -> list[Piece]:
        return [
            die_piece(colour, size=self._size)._replace(
                spot=f"die {colour}@{place}" if self._is_own else None
            )
            for colour in in_order([*colours])
        ]

    def _stack(self, stack: Stack) -> Tray:
        player, faces, place = self._player, self._own.faces, PLACE_OF[stack]
        keys, size = player[TILES_OF[stack]], player[f"{TILES_OF[stack]}_size"]
        # The tiles beneath matter only while they can be abandoned.
        shown = keys if self._is_own and self._scene.phase == "explore" else keys[:1]
        dice, tiles = self._dice(player[place], place), [tile_piece(faces[key]) for key in shown]
        if not tiles:
            return Tray(place_name(place, faces), dice, text=_("No tile"))
        notes = [
            _("{count}/{cost} dice").format(
                count=len(dice), cost=self._own.empire.cost(faces[keys[0]])
            )
        ]
        if below := size - len(shown):
            names = all_of(faces[key].name for key in keys[1:]) if self._is_own else below
            notes.append(_("beneath: {tiles}").format(tiles=names))
        pieces = [tiles[0]._replace(pieces=dice), *tiles[1:]]
        return Tray(place_name(place, faces), pieces, text=" · ".join(notes))

    def _pools(self) -> Iterator[Tray]:
        player, faces = self._player, self._own.faces
        yield Tray(
            place_name("cup", faces), self._dice(player["cup"], "cup") + self._in_column("cup")
        )
        yield Tray(place_name("citizenry", faces), self._dice(player["citizenry"], "citizenry"))
        if player["paid"]:
            yield Tray(_("Paid"), self._dice(player["paid"], "paid"), marked=True)

    def _tableau(self) -> Tray:
        goods, supply = self._player["goods"], _supply(self._scene) if self._is_own else ""
        tiles = [
            tile_piece(face, built=True)._replace(
                pieces=self._dice(goods.get(face.key, ()), face.key)
            )
            for face in self._own.tableau
        ]
        return Tray(_("Tableau ({count})").format(count=len(tiles)), tiles, text=supply)


def reveal(events: Sequence[Event], scene: Scene) -> Panel | None:
    """Who selected each phase, if the latest choices were revealed in these events."""
    choices = [event for event in events if event.kind in (REVEALED.name, SPARE_DIE.name)]
    choices = [choice for choice in choices if choice.round == choices[-1].round]
    if not choices:
        return None
    selected, skipped = [], []
    for phase, name in zip(PHASES, map(phase_name, PHASES), strict=True):
        seats = [choice.seat for choice in choices if choice.data["phase"] == phase]
        names = [_("the spare die") if seat is None else scene.names[seat] for seat in seats]
        if who := all_of(names):
            selected.append(Piece(f"{name}: {who}", phase_badge(phase, True), name, who))
        else:
            skipped.append(name)
    text = _("Not this round: {phases}.").format(phases=all_of(skipped)) if skipped else ""
    title = _("Round {round}: the reveal").format(round=choices[0].round)
    return Panel(f"reveal {choices[0].round}", title, rows=[[Tray("", selected, text=text)]])
