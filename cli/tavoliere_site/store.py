"""`Store`: the pictures and the HTML that the pages' Markdown refers to."""

import re
from collections.abc import Sequence
from hashlib import sha256

from markupsafe import Markup

from tavoliere import Event
from tavoliere.display import Drawing, Scene
from tavoliere.language import current_language

from .evidence import Example


class Store:
    """The pictures, and the HTML that Markdown must not touch, each under its own digest."""

    def __init__(self) -> None:
        self._pictures: dict[str, bytes] = {}
        self._blocks: dict[str, Markup] = {}
        self._storyboards: dict[object, list[str]] = {}

    def storyboard(
        self, example: Example, frames: Sequence[tuple[Scene, Sequence[Event]]], *, stepped: bool
    ) -> list[str]:
        """An example's frames as SVG. Drawing is slow, and several pages may show one example."""
        match = example.match
        key = (id(match), stepped, current_language())
        if key not in self._storyboards:
            drawing = Drawing.of(match.game, match.options)
            self._storyboards[key] = drawing.storyboard(frames, list(example.refused))
        return self._storyboards[key]

    def picture(self, content: bytes, suffix: str) -> str:
        """Keep a picture, and return its path among the games' folders."""
        path = f"pictures/{_digest(content)}{suffix}"
        self._pictures[path] = content
        return path

    def pictures_in(self, markdown: str) -> dict[str, bytes]:
        """The pictures that a page shows, by their paths."""
        paths = re.findall(r'(pictures/[^"/]+)"', self.filled(markdown))
        return {path: self._pictures[path] for path in paths if path in self._pictures}

    def block(self, html: Markup) -> str:
        """A placeholder for this HTML, to put in Markdown."""
        digest = _digest(html.encode())
        self._blocks[digest] = html
        return f"<!--html:{digest}-->"

    def unsearched(self, markdown: str) -> str:
        """Markdown that the search leaves out."""
        # The theme ends an exclusion at the first closing tag of its name, so a div will not do.
        opening = self.block(Markup("<section data-search-exclude>"))
        closing = self.block(Markup("</section>"))
        return f"{opening}\n\n{markdown}\n\n{closing}"

    def filled(self, html: str) -> str:
        """A converted page, with each block in place of its placeholder."""
        return re.sub(r"<!--html:(\w+)-->", lambda placeholder: self._blocks[placeholder[1]], html)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
