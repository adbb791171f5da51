"""Pages that a game writes in Markdown, or makes from its data."""

import re
from collections.abc import Sequence
from html import unescape
from textwrap import indent

from markupsafe import Markup

from tavoliere.display import Exhibit, Page
from tavoliere.language import current_language

from .book import Book, Document
from .evidence import Example, PageError
from .examples import pictures, worked_example
from .language import _
from .markup import admonition, tag

_PICTURE = re.compile(
    r"^( *)!\[(.*)\]\((?:(scenario|example|picture):)?([\w./-]+)(?:#(\w+))?\) *$", re.M
)
_NOTE = re.compile(r"^> *\[!note\] *(.*(?:\n>.*)*)", re.MULTILINE | re.IGNORECASE)
_EXHIBITS = "![](exhibits:)"


def prose(book: Book, markdown: str) -> str:
    """A game's Markdown, with its pictures in place and its rules linked."""

    def figure(found: re.Match[str]) -> str:
        margin, caption, kind, name, only = found.groups()
        if kind == "example":
            example = book.evidence.example(name)
            html = _origin(book, example) + worked_example(book, example, opened=False)
        else:
            shown = _picture(book, kind, name, only or "", caption)
            html = tag("figure.plate", shown, tag("figcaption", caption) if caption else None)
        return indent(f"\n{book.store.block(html)}\n", margin)

    markdown = _NOTE.sub(lambda it: notes([re.sub(r"(?m)^> ?", "", it[1])]), markdown)
    return book.linked(_PICTURE.sub(figure, markdown))


def notes(texts: Sequence[str]) -> str:
    """What only some readers want, folded away."""
    return admonition("quote", _("Notes"), "\n\n".join(texts), folded=True) if texts else ""


def document(book: Book, page: Page) -> Document:
    heading = re.search(r"^# +(.+)", page.text, re.MULTILINE)
    title = unescape(heading[1]).strip() if heading else page.name
    markdown = prose(book, page.text)
    if page.exhibits:
        block = book.store.block(_gallery(page))
        inside = _EXHIBITS in markdown
        markdown = markdown.replace(_EXHIBITS, block) if inside else f"{markdown}\n\n{block}"
    return Document(title, title, markdown, has_contents="\n## " in markdown)


def _picture(book: Book, kind: str | None, name: str, only: str, caption: str) -> Markup:
    if kind == "scenario":
        example = book.evidence.example(name)
        return _origin(book, example) + pictures(book, example, only)
    if kind == "picture" and (svg := book.drawing.picture(name)):
        return book.image(svg, caption or name, lazy=False)
    if kind is None and (path := book.file(name, current_language())):
        source = "../" + book.store.picture(path.read_bytes(), path.suffix)
        return tag("img.picture", src=source, alt=caption, loading="lazy")
    message = _("A page of {game} shows the picture {name}, which does not exist.")
    raise PageError(message.format(game=book.title, name=name))


def _origin(book: Book, example: Example) -> Markup:
    """A warning, if an example was played by other rules than those of the page."""
    game = example.match.game
    if game.layers == book.game.layers and game.defaults == book.game.defaults:
        return Markup()
    if example in book.evidence.examples.values():
        return Markup()
    text = _("This example follows the rules of {other}, not those of {game}.")
    return tag("p.borrowed", text.format(other=game.name, game=book.title))


def _gallery(page: Page) -> Markup:
    if not any(exhibit.lines for exhibit in page.exhibits):
        sheet = [tag("span", Markup(it.svg), id=it.key) for it in page.exhibits]
        return tag("div.sheet", sheet, data_search_exclude=True)
    titles = {exhibit.key: exhibit.title for exhibit in page.exhibits}
    cards = [_card(exhibit, page, titles) for exhibit in page.exhibits]
    return tag("div.gallery", _filters(page), tag("div.exhibits", cards))


def _filters(page: Page) -> Markup | None:
    if not page.filters:
        return None
    fields = [tag("label", _("Name or text"), tag("input", type="search"))]
    for index, (title, values) in enumerate(page.filters.items()):
        choices = [tag("option", it, value=f"{index}-{at}") for at, it in enumerate(values)]
        fields.append(
            tag("label", title, tag("select", tag("option", _("Any"), value=""), choices))
        )
    shown = _("Showing {shown} of {count}").format(shown="%", count=len(page.exhibits))
    status = tag("p", tag("output", data_text=shown), tag("button", _("Show all"), type="reset"))
    return tag("form.filters", fields, status, data_search_exclude=True)


def _card(exhibit: Exhibit, page: Page, titles: dict[str, str]) -> Markup:
    facets = (
        f"{index}-{at}"
        for index, (title, values) in enumerate(page.filters.items())
        for at, value in enumerate(values)
        if value in exhibit.facets.get(title, ())
    )
    links = [
        tag("p.related", f"{relation}: ", tag("a", titles[key], href=f"#{key}"))
        for relation, key in exhibit.links.items()
    ]
    return tag(
        "section.exhibit",
        tag("span", Markup(exhibit.svg), data_search_exclude=True),
        tag("h3", exhibit.title, id=exhibit.key),
        [tag("p", line) for line in exhibit.lines],
        links,
        data_facets=" ".join(facets),
    )
