"""HTML and Markdown in which users' text stays text."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import indent

from markupsafe import Markup, escape

from tavoliere.text import plain

THEME = Path(__file__).parent / "theme"

_VOID_ELEMENTS = ("img", "input", "meta")
_MARKDOWN_PUNCTUATION = re.compile(r"[!#&*<>\[\\\]^_`{|}~=+\"]")


def tag(selector: str, /, *children: object, **attributes: object) -> Markup:
    """An element, such as `tag("p.note", text)`. Whatever is not `Markup` is escaped.

    Empty children and attributes are left out, and a list of children is joined.
    """
    name, *classes = selector.split(".")
    if classes:
        attributes = {"class": " ".join(classes), **attributes}
    opening = name
    for keyword, value in attributes.items():
        attribute = keyword.replace("_", "-")
        if value is True:
            opening += f" {attribute}"
        elif value is not None and value is not False:
            opening += f' {attribute}="{escape(value)}"'
    closing = "" if name in _VOID_ELEMENTS else f"</{name}>"
    return Markup(f"<{opening}>{joined(children)}{closing}")


def joined(children: Iterable[object], separator: str = "") -> Markup:
    """Pieces of HTML and of text, one after another."""
    pieces = [_as_html(child) for child in children if child is not None and child != ""]
    return Markup(separator).join(pieces)


def _as_html(child: object) -> Markup:
    if isinstance(child, list):
        return joined(child)
    if isinstance(child, Markup):
        return child
    return escape(_one_line(str(child)))


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    head = tag("tr", [tag("th", heading) for heading in headings])
    body = [tag("tr", [tag("td", cell) for cell in row]) for row in rows]
    return tag("table", tag("thead", head), tag("tbody", body))


def script_data(data: object, **attributes: object) -> Markup:
    """Data for a script to read, which no text in it can break out of."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return tag("script", Markup(text), **attributes, type="application/json")


def admonition(kind: str, heading: str, markdown: str, *, folded: bool = False) -> str:
    """Markdown for a box with a heading."""
    marker = "???" if folded else "!!!"
    body = indent(markdown, "    ")
    return f'{marker} {kind} "{heading}"\n\n{body}'


def paragraphs(parts: Iterable[str]) -> str:
    """Pieces of Markdown with blank lines between them. Empty ones are left out."""
    return "\n\n".join(part for part in parts if part)


def literal(text: str) -> str:
    """Escape text, so that Markdown shows it unchanged."""
    return _MARKDOWN_PUNCTUATION.sub(lambda sign: f"&#{ord(sign[0])};", _one_line(text))


def _one_line(text: str) -> str:
    return plain(re.sub(r"[\t\r\n]+", " ", text))
