"""The counters, cards, points and teams of a variant file's rules, for any game's table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ...language import _, ngettext
from ...rules.game import Game
from ...rules.written import model, parts
from ...rules.written.values import field_name
from ..panels import Panel, Piece, Tray
from ..scene import Scene
from .cards import back_piece, card_piece
from .facts import capitalised, partners, points
from .small_pieces import chips_piece

# The first word of a spot: a card in one's own hand, any other card, a counter or a deck.
HELD, CARD, COUNTER, DECK = "@held", "@card", "@counter", "@deck"

_CHIP_COLOURS = ("orange", "green", "blue", "pink", "brown", "cyan")


def spot_of(kind: str, *names: str) -> str:
    return " ".join([kind, *names])


def title_of(thing: model.Counter | model.CardDeck | model.Card | model.Terrain) -> str:
    return capitalised(thing.title.translated())


def with_written(panels: Sequence[Panel], game: Game, scene: Scene) -> list[Panel]:
    """A game's own panels with those things added, and a new panel for any that has no place."""
    if game.written_rules is None:
        return list(panels)
    table = WrittenTable(game, scene)
    whole = list(panels)
    for seat in table.owners():
        place = next((at for at, panel in enumerate(whole) if _is_for(panel, seat)), None)
        if place is None:
            place = min(len(whole), 1) if seat is None else len(whole)
            whole.insert(place, _new_panel(scene, seat))
        panel = whole[place]
        facts = [fact for fact in table.facts(seat) if fact not in panel.facts]
        rows = _with_trays(panel.rows, table.trays(seat))
        whole[place] = panel._replace(facts=[*panel.facts, *facts], rows=rows)
    return whole


def _with_trays(rows: Sequence[Sequence[Tray]], trays: list[Tray]) -> Sequence[Sequence[Tray]]:
    """They share the last row if its trays ask for no more width than they need."""
    if trays and rows and all(tray.snug for tray in rows[-1]):
        return [*rows[:-1], [*rows[-1], *trays]]
    return [*rows, trays] if trays else rows


def _is_for(panel: Panel, seat: int | None) -> bool:
    if seat is None:
        return panel.name == "table" and not panel.svg
    return panel.seat == seat


def _new_panel(scene: Scene, seat: int | None) -> Panel:
    if seat is None:
        return Panel("variant")
    return Panel(f"player {seat}", scene.names[seat], seat=seat)


class WrittenTable:
    """What each seat has, and with `None` for a seat what lies on the table."""

    def __init__(self, game: Game, scene: Scene) -> None:
        assert game.written_rules is not None
        self._game = game
        self._scene = scene
        self._written = game.written_rules
        self._writing = game.written_rules.writing
        self._places = {
            (place.part, place.field.name, place.seat): place
            for place in game.table.schema.places(len(scene.names))
        }

    def owners(self) -> list[int | None]:
        """Those who can ever have anything: the table, the scene's seat, and then the others."""
        writing, scene = self._writing, self._scene
        are_personal = [counter.each for counter in writing.counters.values()]
        are_personal += [deck.use != "event" for deck in writing.decks.values()]
        owners: list[int | None] = [] if all(are_personal) else [None]
        if any(are_personal) or writing.changes_scores:
            owners += sorted(range(len(scene.names)), key=lambda seat: seat != scene.seat)
        return owners

    def points(self, seat: int) -> list[str]:
        """A game whose view has each player's `score` shows it by itself."""
        players = self._scene.view.get("players")
        player = players[seat] if isinstance(players, list) and seat < len(players) else None
        is_shown = isinstance(player, dict) and "score" in player
        return [] if is_shown else points(seat, self._scene)

    def facts(self, seat: int | None) -> list[str]:
        """Another player's panel may be folded away, so its heading has the gist."""
        if seat is None:
            return []
        facts = [*self.points(seat), *partners(seat, self._scene)]
        if seat != self._scene.seat:
            facts += [f"{title_of(counter)}: {value}" for counter, value in self.counters(seat)]
            roles = (deck for deck in self._writing.decks.values() if deck.use == "role")
            facts += [card.caption for deck in roles for card in self._in_play(deck, seat)]
        return facts

    def counters(self, seat: int | None) -> Iterator[tuple[model.Counter, int]]:
        for name, counter in self._writing.counters.items():
            value = self._shown(parts.COUNTERS, field_name(name), seat)
            if value is not None:
                yield counter, value

    def trays(self, seat: int | None) -> list[Tray]:
        trays = []
        if seat in (None, self._scene.seat):
            trays = [self._counter_tray(counter, value) for counter, value in self.counters(seat)]
        return trays + list(self.card_trays(seat))

    def card_trays(self, seat: int | None) -> Iterator[Tray]:
        for deck in self._writing.decks.values():
            title = title_of(deck)
            if cards := self._in_play(deck, seat):
                in_play = _("{deck}, this round").format(deck=title)
                yield Tray(in_play if deck.use == "action" else title, cards, snug=True)
            if seat is not None and deck.use == "action" and (hand := self._hand(deck, seat)):
                yield Tray(title, hand, snug=True, short_title=title)

    def _counter_tray(self, counter: model.Counter, value: int) -> Tray:
        number = list(self._writing.counters).index(counter.name)
        chips = chips_piece(value, _CHIP_COLOURS[number % len(_CHIP_COLOURS)])
        title = title_of(counter)
        piece = chips._replace(name=f"{title}: {value}", spot=spot_of(COUNTER, counter.name))
        return Tray(title, [piece], snug=True)

    def _in_play(self, deck: model.CardDeck, seat: int | None) -> list[Piece]:
        keys = self._shown(parts.DECKS, parts.play_field(deck.name), seat)
        return self._cards(deck, keys or (), CARD)

    def _hand(self, deck: model.CardDeck, seat: int) -> list[Piece]:
        place = self._places[parts.DECKS, parts.hand_field(deck.name), seat]
        table = place.in_view(self._scene.view)
        if keys := table.get(place.field.key):
            return self._cards(deck, keys, HELD if seat == self._scene.seat else CARD)
        if size := table.get(place.field.size_key):
            name = ngettext("{count} card", "{count} cards", size).format(count=size)
            return [back_piece(size, name, is_large=False)._replace(spot=spot_of(DECK, deck.name))]
        return []

    def _cards(self, deck: model.CardDeck, keys: Sequence[str], kind: str) -> list[Piece]:
        """Copies lie on one another."""
        cards = {card.key: card for card in deck.cards}
        pack = self._written.packs[deck.name]
        pieces = []
        for key, copies in Counter(keys).items():
            caption = title_of(cards[key]) + (f" ×{copies}" if copies > 1 else "")
            text = self._written.sentences.card(cards[key])
            face = card_piece(pack, key, None, self._game.gettext, is_large=False)
            spot = spot_of(kind, deck.name, key)
            pieces.append(face._replace(caption=caption, text=text, spot=spot))
        return pieces

    def _shown(self, part: str, field: str, seat: int | None) -> Any:
        place = self._places.get((part, field, seat))
        return None if place is None else place.in_view(self._scene.view).get(place.field.key)
