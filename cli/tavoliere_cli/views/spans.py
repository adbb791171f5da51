"""Styled text as JSON data, so that one program can draw what another shows."""

import io
from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from tavoliere.display import spot

# Some text, its style as Rich writes it, and the name of its spot.
Span = tuple[str, str, str | None]
Row = list[Segment]


def offscreen_console() -> Console:
    """A console that only renders, whatever terminal this program has."""
    return Console(
        file=io.StringIO(), markup=False, emoji=False, highlight=False, legacy_windows=False
    )


def to_spans(segments: Iterable[Segment]) -> list[Span]:
    spans: list[Span] = []
    for segment in Segment.simplify(segments):
        style = segment.style or Style.null()
        spans.append((segment.text, str(style), style.meta.get("spot")))
    return spans


def to_segments(spans: Iterable[Span]) -> Row:
    """A style's link is dropped, since the spans may come from a stranger's computer."""
    segments = []
    for text, definition, name in spans:
        style = Style.parse(definition)
        if style.link:
            style = style.clear_meta_and_links()
        segments.append(Segment(text, style + spot(name) if name else style))
    return segments


def to_text(spans: Iterable[Span]) -> Text:
    return Text.assemble(*((segment.text, segment.style or "") for segment in to_segments(spans)))


def stacked(rows: Sequence[Row]) -> RenderableType:
    """Rows that have been drawn already, one under another."""
    return Segments([segment for row in rows for segment in (*row, Segment.line())])
