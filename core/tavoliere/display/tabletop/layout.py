"""`Layout`: a scene as panels, from what the game's fields declare."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from ...components.cards import Pack
from ...components.kinds import AnyDice, Boxes, Cells
from ...declared.schema import Place
from ...declared.views import DISCARDS
from ...language import _
from ...rules.game import Game
from ...text import plain
from ..colours import seat_colour
from ..panels import Panel, Piece, Tray
from ..scene import Preview
from ..words import Words
from . import latest
from .cards import back_piece, card_piece, empty_place
from .dice import die_piece
from .facts import capitalised, counted, discards_fact, fact, label_of, partners, points
from .small_pieces import badge, box_piece, chips_piece
from .spots import Thing, box_spot, own_places, things_in_view

# The question that goes with a picture gives the phase and the seat, and a board shows the marks.
_SHOWN_ELSEWHERE = ("phase", "seat", "marks")
_MOST_LARGE_CARDS = 5


def table_panels(game: Game, options: Any, preview: Preview) -> list[Panel]:
    """All but a board: what lies on the table, then one's own things, and then the others'."""
    return Layout(game, options, preview).panels()


class Layout:
    def __init__(self, game: Game, options: Any, preview: Preview) -> None:
        self._game = game
        self._options = options
        self._preview = preview
        self._scene = preview.scene
        self._words = Words.of(game, options)
        self._places = own_places(game, self._scene)
        self._things = things_in_view(game, self._scene)
        self._last_mover, self._last_moves = latest.last_moves(self._scene)

    def panels(self) -> list[Panel]:
        count = len(self._scene.names)
        seats = [((self._scene.seat or 0) + step) % count for step in range(count)]
        table = self._table(seats)
        players = [self._player(seat) for seat in seats]
        return [table, *players] if table.facts or table.rows else players

    def _table(self, seats: list[int]) -> Panel:
        """The cards that players lay face up are here, since a phone folds their panels away."""
        own = [tray for place in self._places_of(None) for tray in self._trays(place)]
        laid: dict[Any, list[Tray]] = {}
        for seat in seats:
            for place in filter(_is_laid_out, self._places_of(seat)):
                laid.setdefault(place.field, []).extend(self._laid_trays(place))
        rows = [row for row in (own, *laid.values()) if row]
        return Panel("table", facts=self._facts(None), rows=rows)

    def _laid_trays(self, place: Place) -> Iterator[Tray]:
        assert place.seat is not None
        name = self._scene.names[place.seat]
        is_only_one = len(list(filter(_is_laid_out, self._places_of(place.seat)))) == 1
        for tray in self._trays(place):
            is_named_enough = is_only_one and place.field.form != "groups"
            yield tray._replace(title=name if is_named_enough else f"{name}: {tray.title}")

    def _player(self, seat: int) -> Panel:
        places = [place for place in self._places_of(seat) if not _is_laid_out(place)]
        loose = [tray for place in places for tray in self._trays(place)]
        rows = [[tray for tray in loose if tray.snug], *([tray] for tray in loose if not tray.snug)]
        return Panel(
            f"player {seat}",
            title=self._scene.names[seat],
            facts=[*points(seat, self._scene), *partners(seat, self._scene), *self._facts(seat)],
            rows=[row for row in rows if row],
            seat=seat,
            badge=partial(badge, seat_colour(seat)) if self._game.table.schema.cells else "",
        )

    def _places_of(self, seat: int | None) -> list[Place]:
        return [place for place in self._places if place.seat == seat]

    # Facts

    def _facts(self, seat: int | None) -> list[str]:
        facts = []
        for part, table in self._tables(seat):
            places = [place for place in self._places_of(seat) if place.part == part]
            by_key = {place.field.key: place for place in places}
            for place in places:
                facts.append(self._declared_fact(place, table))
                if place.field.has_discards:
                    facts.append(discards_fact(table, place.field))
            for key, value in table.items():
                if key not in by_key and not self._is_shown_elsewhere(key, places, seat):
                    facts.append(fact(None, key, value, self._words, self._scene))
        return [text for text in facts if text]

    def _tables(self, seat: int | None) -> Iterator[tuple[str | None, Mapping[str, Any]]]:
        """The tables of the view that are about a seat, or about no seat, by their parts."""
        view = self._scene.view
        for part in (None, *self._game.coded("parts")):
            table = view if part is None else view.get(part)
            if not isinstance(table, dict):
                continue
            players = table.get("players")
            has_players = isinstance(players, list) and len(players) == len(self._scene.names)
            if seat is None:
                skipped = ("players",) if has_players else ()
                yield part, {key: value for key, value in table.items() if key not in skipped}
            elif has_players:
                player = table["players"][seat]
                yield part, player if isinstance(player, dict) else {_("has"): player}

    def _is_shown_elsewhere(self, key: str, places: list[Place], seat: int | None) -> bool:
        if key in _SHOWN_ELSEWHERE or (seat is None and key in self._game.parts):
            return True
        if key == DISCARDS and any(place.field.has_discards for place in places):
            return True
        return any(place.field.hides and key == place.field.size_key for place in places)

    def _declared_fact(self, place: Place, table: Mapping[str, Any]) -> str:
        field = place.field
        if field.zone:
            size = table.get(field.size_key)
            if not size or self._is_drawn(place):
                return ""
            if field.key in ("cards", "dice") and not field.label:
                return counted(field, size)
            return f"{label_of(field, field.key, self._words)}: {counted(field, size)}"
        is_on_board = isinstance(field.component, Cells)
        is_pad = isinstance(field.component, Boxes) and field.form == "keyed"
        if is_on_board or is_pad or (field.chips and self._is_drawn(place)):
            return ""
        return fact(field, field.key, table.get(field.key), self._words, self._scene)

    # Trays

    def _is_drawn(self, place: Place) -> bool:
        """What other players hide, their counters, and a deck beside a board are only counted."""
        field = place.field
        if field.form == "deck" and self._game.table.schema.cells:
            return False
        if place.seat is None:
            return True
        if field.chips:
            return place.seat == self._scene.seat
        if field.zone and field.zone.shows == "none":
            return field.zone.owner_sees and bool(self._things.get(place))
        return True

    def _trays(self, place: Place) -> Iterator[Tray]:
        field = place.field
        table = place.in_view(self._scene.view)
        title = label_of(field, field.key, self._words)
        if not self._is_drawn(place):
            return
        if field.chips and field.key in table:
            yield Tray(title, [chips_piece(table[field.key], field.chips.colour)], snug=True)
        elif isinstance(field.component, Boxes) and field.form == "keyed" and field.key in table:
            yield Tray("", list(self._boxes(place, field.component, table[field.key])))
        elif field.zone and field.form == "groups" and place in self._things:
            for group in dict.fromkeys(thing.group for thing in self._things[place]):
                things = [thing for thing in self._things[place] if thing.group == group]
                name = plain(f"{title} {self._words.term(group)}")
                yield Tray(name, self._pieces(place, things), snug=True)
        elif field.zone and (pieces := self._zone_pieces(place, table.get(field.size_key, 0))):
            yield Tray(title, pieces, marked=field.zone.is_held, snug=True)

    def _zone_pieces(self, place: Place, size: int) -> list[Piece]:
        field, zone = place.field, place.field.zone
        assert zone is not None
        things = self._things.get(place, [])
        if isinstance(field.component, AnyDice):
            return self._pieces(place, things)
        is_large = self._has_large_cards(place)
        is_seen_by_owner = zone.owner_sees and len(things) == size
        if zone.shows == "all" or is_seen_by_owner:
            return self._pieces(place, things) or [empty_place(is_large=is_large)]
        top = self._pieces(place, [things[zone.top]]) if zone.shows == "top" and things else []
        unseen = size - len(top)
        backs = [back_piece(unseen, counted(field, unseen), is_large=is_large)] if unseen else []
        return backs + top or [empty_place(is_large=is_large)]

    def _has_large_cards(self, place: Place) -> bool:
        """The table's own cards give way to those that the players lay on it."""
        if place.seat is None and any(map(_is_laid_out, self._places_of(0))):
            return False
        return len(self._things.get(place, ())) <= _MOST_LARGE_CARDS

    def _pieces(self, place: Place, things: list[Thing]) -> list[Piece]:
        component, zone = place.field.component, place.field.zone
        assert component is not None and zone is not None
        if zone.is_sorted:
            order = component.in_order({thing.value for thing in things}, self._options)
            things = sorted(things, key=lambda thing: order.index(thing.value))
        marked = self._just_arrived(place, things)
        return [
            self._piece(place, thing, self._spot(thing, things))._replace(marked=thing in marked)
            for thing in things
        ]

    def _spot(self, thing: Thing, beside: list[Thing]) -> str:
        """A move is offered on the first of several that are alike, and any of them will do."""
        alike = [other.spot for other in beside if other.value == thing.value]
        offered = [spot for spot in alike if spot in self._preview.lit]
        is_meant_itself = thing.spot in (*self._preview.lit, *self._preview.picked)
        return offered[0] if offered and not is_meant_itself else thing.spot

    def _just_arrived(self, place: Place, things: list[Thing]) -> list[Thing]:
        """The card that was played last, or those that were drawn, and no other copy of them."""
        zone = place.field.zone
        if zone is None or not isinstance(place.field.component, Pack):
            return []
        cards = latest.last_draws(self._scene) if place.seat in (None, self._scene.seat) else []
        if not zone.owner_sees:
            played = [card for move in self._last_moves for card in latest.named_in(move, Pack)]
            cards += played[-1:]
        arrived = []
        for thing in reversed(things):
            if thing.value in cards:
                cards.remove(thing.value)
                arrived.append(thing)
        return arrived

    def _piece(self, place: Place, thing: Thing, spot: str) -> Piece:
        component, translate = place.field.component, self._game.gettext
        assert component is not None
        name = capitalised(plain(component.name(thing.value, self._options, translate)))
        is_picked = thing.spot in self._preview.picked
        if not isinstance(component, Pack):
            piece = die_piece(component, thing.value, name)
            is_own = place.seat in (None, self._scene.seat)
            return piece._replace(spot=spot if is_own else None, picked=is_picked)
        is_large = self._has_large_cards(place)
        piece = card_piece(component, thing.value, self._options, translate, is_large=is_large)
        return piece._replace(name=name, spot=spot, key=thing.spot, picked=is_picked)

    def _boxes(self, place: Place, boxes: Boxes, filled: Mapping[str, int]) -> Iterator[Piece]:
        is_own = place.seat in (None, self._scene.seat)
        just_filled = []
        if place.seat in (None, self._last_mover):
            just_filled = [box for move in self._last_moves for box in latest.named_in(move, Boxes)]
        for box in boxes.values(self._options):
            spot = box_spot(box) if is_own else None
            label = capitalised(plain(boxes.name(box, self._options, self._game.gettext)))
            piece = box_piece(label, filled.get(box), self._preview.prospects.get(spot or ""))
            yield piece._replace(
                spot=spot, marked=box in just_filled, picked=spot in self._preview.picked
            )


def _is_laid_out(place: Place) -> bool:
    """Is it a player's cards, of which everybody sees some?"""
    zone = place.field.zone
    return isinstance(place.field.component, Pack) and zone is not None and zone.shows != "none"


def in_words(panel: Panel) -> list[str]:
    """A panel's facts and trays, for a screen reader or a note."""
    lines = list(panel.facts)
    for row in panel.rows:
        for tray in row:
            names = ", ".join(piece.name for piece in tray.pieces)
            lines.append(f"{tray.title}: {names}" if tray.title else names)
    return lines
