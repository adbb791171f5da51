"""`TextRenderer`: a game as the full screen draws it, in styled text with spots."""

from collections.abc import Collection, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from tavoliere.display import Controls, Offer, Preview, Scene, Screen
from tavoliere.display.offers import Painter
from tavoliere.display.written_controls import controls_of
from tavoliere.language import current_language
from tavoliere.rules.rulebook import rulebook
from tavoliere.session import Session
from tavoliere_web.table.messages import Json
from tavoliere_web.table.renderer import Sight

from ..language import _
from .pictures import picture
from .rules import rule_text
from .spans import Span, offscreen_console, to_spans

_MOST_COLUMNS = 500
_MOST_ROWS = 200
_DIALOG_COLUMNS = 76
_DIALOG_FRAME_COLUMNS = 5


class TextRenderer:
    """`fullscreen/frame.py` reads what it adds to a frame."""

    def __init__(self) -> None:
        self._console = offscreen_console()
        self._width = 80
        self._height = 17
        self._presenters: tuple[Screen, Controls] | None = None
        self._spots: list[str] = []
        self._explained: object = None
        self._explanations: dict[str, list[Span]] = {}
        self._labelled: object = None
        self._labels: list[Json] = []

    @property
    def spots(self) -> Collection[str]:
        return self._spots

    def resize(self, width: int, height: int) -> None:
        self._width = min(max(width, 1), _MOST_COLUMNS)
        self._height = min(max(height, 1), _MOST_ROWS)

    def picture(self, sight: Sight) -> Json:
        screen, controls = self._presenters_for(sight.session)
        menu = sight.menu
        rows = self._draw(screen, next(iter(menu.pictures), sight.scene))
        self._spots = list(dict.fromkeys(name for row in rows for *_text, name in row if name))
        return {
            "picture": rows,
            "explanations": self._explain(screen, controls, sight.scene),
            "labels": self._label_all(screen, menu.offers),
            "hint_label": self._label(screen, _as_hint(menu.hint)) if menu.hint else None,
            "signs": [(self._spans(sign), meaning) for sign, meaning in screen.signs()],
            "spare_rows": screen.spare_rows,
        }

    def attachments(self, session: Session) -> Json:
        return {}

    def rules(self, session: Session, numbers: Sequence[str]) -> Json:
        """Those of these rules that the game has, or else its first."""
        book = list(rulebook(session.game, session.options).rules)
        shown = [number for number in book if number in numbers]
        shown = sorted(shown, key=numbers.index) or book[:1]
        parts: list[RenderableType] = []
        for number in shown:
            parts += ["", rule_text(session.game, session.options, number)]
        content = Group(*parts[1:]) if shown else Text(_("This game has no written rules."))
        width = max(min(self._width, _DIALOG_COLUMNS) - _DIALOG_FRAME_COLUMNS, 10)
        rows = self._rows(content, width)
        return {"kind": "rule", "rows": rows, "book": book, "number": shown[0] if shown else None}

    def _presenters_for(self, session: Session) -> tuple[Screen, Controls]:
        if self._presenters is None:  # a rematch has the same game and options
            game, options = session.game, session.options
            self._presenters = Screen.of(game, options), controls_of(game, options)
        return self._presenters

    def _draw(self, screen: Screen, shown: Scene | Preview | Painter) -> list[list[Span]]:
        def draw_in(width: int) -> list[list[Span]]:
            if callable(shown):
                return self._rows(shown(width, self._height) or "", width)
            return self._rows(picture(screen, shown, width, self._height), width)

        rows = draw_in(self._width)
        if len(rows) > self._height and self._width > 1:  # a scroll bar takes the last column
            return draw_in(self._width - 1)
        return rows

    def _explain(self, screen: Screen, controls: Controls, scene: Scene) -> Json:
        """What each spot means, so that the pointer need not wait for a host."""
        if self._explained != (scene, current_language()):
            self._explained = scene, current_language()
            self._explanations = {}
        for name in self._spots:
            if name not in self._explanations:
                text = controls.explain(name, scene)
                self._explanations[name] = self._spans(screen.styled(text)) if text else []
        return {name: self._explanations[name] for name in self._spots if self._explanations[name]}

    def _label_all(self, screen: Screen, offers: list[Offer]) -> list[Json]:
        if offers is not self._labelled:
            self._labelled = offers
            self._labels = [self._label(screen, offer) for offer in offers]
        return self._labels

    def _label(self, screen: Screen, offer: Offer) -> Json:
        return {
            "text": self._spans(screen.styled(offer.label)),
            "note": self._spans(screen.styled(offer.note)) if offer.note else [],
            "key": offer.key,
            "rules": list(dict.fromkeys(move.kind.rule for move in offer.moves if move.kind.rule)),
        }

    def _rows(self, content: RenderableType, width: int) -> list[list[Span]]:
        options = self._console.options.update(width=width, height=None)
        return [to_spans(row) for row in self._console.render_lines(content, options, pad=False)]

    def _spans(self, text: Text) -> list[Span]:
        """`Text.render` leaves out the style of the whole."""
        return to_spans(Text.assemble(text).render(self._console))


def _as_hint(offer: Offer) -> Offer:
    return offer._replace(label=_("Hint: {move}").format(move=offer.label))
