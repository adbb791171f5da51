"""`PanelRenderer`: a game as the page draws it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import unescape
from itertools import chain

from tavoliere.display import Drawing, Panel, Piece, Preview, Tray
from tavoliere.display.panels import Art, svg_of
from tavoliere.display.tabletop.written import with_written
from tavoliere.language import current_language
from tavoliere.rules.rulebook import rulebook
from tavoliere.session import Session

from .messages import Json
from .prose import rule_html
from .renderer import Sight


class PanelRenderer:
    """Each small picture is sent once, as `art`, and then named by its number."""

    def __init__(self) -> None:
        self._drawing: Drawing | None = None
        self._panels: list[Json] = []
        self._numbers: dict[int, int] = {}
        self._unsent: dict[int, str] = {}
        self._language_of_signs = ""

    @property
    def spots(self) -> set[str]:
        return set(_spots_in(self._panels))

    def resize(self, width: int, height: int) -> None:
        """The page scales its pictures itself."""

    def picture(self, sight: Sight) -> Json:
        drawing, menu = self._drawing_for(sight.session), sight.menu
        lit = tuple(dict.fromkeys(offer.spot for offer in menu.offers if offer.spot))
        previews = (picture for picture in menu.pictures if isinstance(picture, Preview))
        preview = next(previews, Preview(sight.scene, lit))
        panels = with_written(drawing.panels(preview, sight.events), drawing.game, preview.scene)
        self._panels = [self._panel(panel) for panel in panels]
        announcement = drawing.announcement(sight.events, sight.scene)
        drawn = self.spots
        return {
            "panels": self._panels,
            "lit": [spot for spot in lit if spot in drawn],
            "announcement": self._panel(announcement) if announcement else None,
            "acts": [self._panel(act) for act in drawing.acts(sight.events, sight.scene)],
        }

    def attachments(self, session: Session) -> Json:
        attached: Json = {}
        if self._language_of_signs != current_language():
            self._language_of_signs = current_language()
            signs = self._drawing_for(session).signs()
            attached["signs"] = {sign: self._piece(piece) for sign, piece in signs.items()}
        attached["art"] = self._unsent
        self._unsent = {}
        return attached

    def rules(self, session: Session, numbers: Sequence[str]) -> Json:
        book = rulebook(session.game, session.options)
        if not numbers:
            listed = [
                {"number": rule.number, "title": rule.title, "section": rule.section}
                for rule in book.rules.values()
            ]
            introduction = rule_html(book.introduction, (), book.rules)
            return {"kind": "rules", "html": introduction, "rules": listed}
        rule = book.find(numbers[0])
        html = rule_html(rule.text, rule.rulings, book.rules)
        return {"kind": "rule", "number": rule.number, "title": rule.title, "html": html}

    def _drawing_for(self, session: Session) -> Drawing:
        if self._drawing is None:  # a rematch has the same game and options
            self._drawing = Drawing.of(session.game, session.options)
        return self._drawing

    def _panel(self, panel: Panel) -> Json:
        rows = [[self._tray(tray) for tray in row] for row in panel.rows]
        fields = panel._asdict() | {"rows": rows, "badge": self._number(panel.badge)}
        del fields["spot"], fields["changes"]
        return fields

    def _tray(self, tray: Tray) -> Json:
        pieces = [self._piece(piece) for piece in tray.pieces]
        fields = tray._asdict() | {"pieces": pieces, "svg": self._number(tray.svg)}
        if tray.is_column:
            fields["arrangement"] = "column"
        del fields["short_title"]
        return fields

    def _piece(self, piece: Piece) -> Json:
        on_top = [self._piece(smaller) for smaller in piece.pieces]
        fields = piece._asdict() | {"pieces": on_top, "svg": self._number(piece.svg)}
        fields["icons"] = [self._number(icon) for icon in piece.icons()] if piece.icons else []
        del fields["glyph"]
        return fields

    def _number(self, art: Art) -> int | None:
        svg = svg_of(art)
        if not svg:
            return None
        key = hash(svg)
        if key not in self._numbers:
            self._numbers[key] = len(self._numbers)
            self._unsent[self._numbers[key]] = svg
        return self._numbers[key]


def _spots_in(things: Iterable[Json]) -> Iterator[str]:
    """Every spot in some panels, trays or pieces."""
    for thing in things:
        if thing.get("spot"):
            yield thing["spot"]
        if isinstance(thing["svg"], str):
            yield from map(unescape, re.findall(r'data-spot="([^"]*)"', thing["svg"]))
        yield from _spots_in(chain(thing.get("pieces", ()), *thing.get("rows", ())))
