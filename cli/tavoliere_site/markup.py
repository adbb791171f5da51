"""HTML and Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import indent

from markupsafe import Markup, escape

from tavoliere.text import plain

THEME = Path(__file__).parent / "theme"


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An element, such as `tag("p.note", text)`. Whatever is not `Markup` is escaped.

    Empty children and attributes are left out, and a list of children is joined.
    """
    name, *classes = name.split(".")
    attributes = {"class": " ".join(classes) or None, **attributes}
    written = "".join(
        f" {key.replace('_', '-')}" + ("" if value is True else f'="{escape(value)}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    closing = "" if name in ("img", "input", "meta") else f"</{name}>"
    return Markup(f"<{name}{written}>{joined(children)}{closing}")


def joined(children: Iterable[object], separator: str = "") -> Markup:
    """Pieces of HTML and of text, one after another."""

    def written(child: object) -> Markup:
        if isinstance(child, list):
            return joined(child)
        return child if isinstance(child, Markup) else escape(one_line(str(child)))

    return Markup(separator).join(written(it) for it in children if it is not None and it != "")


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    head = tag("thead", tag("tr", [tag("th", it) for it in headings]))
    body = tag("tbody", [tag("tr", [tag("td", it) for it in row]) for row in rows])
    return tag("table", head, body)


def admonition(kind: str, heading: str, markdown: str, *, folded: bool = False) -> str:
    """Markdown for a box with a heading."""
    return f'{"???" if folded else "!!!"} {kind} "{heading}"\n\n{indent(markdown, "    ")}'


def one_line(text: str) -> str:
    return plain(re.sub(r"[\t\r\n]+", " ", text))


def literal(text: str) -> str:
    """Escape text, so that Markdown shows it unchanged."""
    return re.sub(r"[!#&*<>\[\\\]^_`{|}~=+\"]", lambda it: f"&#{ord(it[0])};", one_line(text))
