"""Pages that a game writes in Markdown, or makes from its data."""

import re
from collections.abc import Sequence
from html import unescape
from textwrap import indent

from markupsafe import Markup

from tavoliere.display import Exhibit, Page
from tavoliere.language import current_language
from tavoliere.rules.markdown import unquoted

from .book import Book, Document
from .evidence import Example, PageError
from .examples import pictures, worked_example
from .language import _
from .markdown import Edit, Kind, parse
from .markup import admonition, tag

_PICTURE_ADDRESS = re.compile(
    r"(?:(?P<kind>scenario|example|picture):)?(?P<name>[\w./-]+)(?:#(?P<only>\w+))?"
)
_EXHIBITS_ADDRESS = "exhibits:"
_NOTE_LABEL = re.compile(r"^ *> *\[!note\] *", re.MULTILINE | re.IGNORECASE)


def prose(book: Book, markdown: str) -> str:
    """A game's Markdown, with its notes folded, its pictures in place and its rules linked."""
    return book.linked(_with_pictures(book, _with_folded_notes(markdown)))


def notes(texts: Sequence[str]) -> str:
    """What only some readers want, folded away."""
    if not texts:
        return ""
    return admonition("quote", _("Notes"), "\n\n".join(texts), folded=True)


def document(book: Book, page: Page) -> Document:
    source = parse(page.text)
    titles = source.headings(level=1)
    title = unescape(titles[0].heading).strip() if titles else page.name
    markdown = prose(book, page.text)
    if page.exhibits:
        markdown = _with_gallery(markdown, book.store.block(_gallery(page)))
    has_contents = bool(source.headings(level=2))
    return Document(title, title, markdown, has_contents=has_contents, exhibits=page.exhibits)


def _with_folded_notes(markdown: str) -> str:
    """A note runs from its label to the end of its quote."""
    source = parse(markdown)
    edits = []
    for quote in source.outer_blocks:
        if quote.kind != "blockquote":
            continue
        for label in _NOTE_LABEL.finditer(source.text, quote.start, quote.end):
            if not source.is_code(label.start()):
                lines = source.text[label.end() : quote.end].split("\n")
                note = "\n".join(map(unquoted, lines))
                edits.append(Edit(label.start(), quote.end, notes([note])))
                break
    return source.edited(edits)


def _with_pictures(book: Book, markdown: str) -> str:
    source = parse(markdown)
    edits = []
    for image in source.lone_images():
        address = _PICTURE_ADDRESS.fullmatch(image.address)
        if address is None:
            continue
        placeholder = book.store.block(_figure(book, address, image.caption))
        margin = source.slice(image).partition("!")[0]
        edits.append(Edit(image.start, image.end, indent(f"\n{placeholder}\n", margin)))
    return source.edited(edits)


def _figure(book: Book, address: re.Match[str], caption: str) -> Markup:
    kind, name = address["kind"], address["name"]
    if kind == "example":
        example = book.evidence.example(name)
        return _warning_if_borrowed(book, example) + worked_example(book, example, opened=False)
    if kind == "scenario":
        example = book.evidence.example(name)
        only = address["only"] or ""
        picture = _warning_if_borrowed(book, example) + pictures(book, example, only)
    elif kind == "picture":
        picture = _drawn_picture(book, name, caption)
    else:
        picture = _picture_from_file(book, name, caption)
    return tag("figure.plate", picture, tag("figcaption", caption) if caption else None)


def _drawn_picture(book: Book, name: str, caption: str) -> Markup:
    svg = book.drawing.picture(name)
    if not svg:
        raise _missing_picture(book, name)
    return book.image(svg, caption or name, lazy=False)


def _picture_from_file(book: Book, name: str, caption: str) -> Markup:
    path = book.file(name, current_language())
    if path is None:
        raise _missing_picture(book, name)
    address = "../" + book.store.picture(path.read_bytes(), path.suffix)
    return tag("img.picture", src=address, alt=caption, loading="lazy")


def _missing_picture(book: Book, name: str) -> PageError:
    message = _("A page of {game} shows the picture {name}, which does not exist.")
    return PageError(message.format(game=book.title, name=name))


def _warning_if_borrowed(book: Book, example: Example) -> Markup:
    """A warning, if an example was played by other rules than those of the page."""
    game = example.match.game
    if game.layers == book.game.layers and game.defaults == book.game.defaults:
        return Markup()
    if example in book.evidence.examples.values():
        return Markup()
    text = _("This example follows the rules of {other}, not those of {game}.")
    return tag("p.borrowed", text.format(other=game.name, game=book.title))


def _with_gallery(markdown: str, gallery: str) -> str:
    """The gallery goes where the page asks for it, or else at the end."""
    source = parse(markdown)
    places = [image for image in source.spans(Kind.IMAGE) if image.address == _EXHIBITS_ADDRESS]
    if not places:
        return f"{markdown}\n\n{gallery}"
    return source.edited(Edit(place.start, place.end, gallery) for place in places)


def _gallery(page: Page) -> Markup:
    if not any(exhibit.lines for exhibit in page.exhibits):
        sheet = [tag("span", Markup(exhibit.svg), id=exhibit.key) for exhibit in page.exhibits]
        return tag("div.sheet", sheet, data_search_exclude=True)
    titles = {exhibit.key: exhibit.title for exhibit in page.exhibits}
    cards = [_card(exhibit, page, titles) for exhibit in page.exhibits]
    return tag("div.gallery", _filters(page), tag("div.exhibits", cards))


def _facet_codes(page: Page) -> dict[str, list[tuple[str, str]]]:
    """Each filter's values, with the codes that stand for them in every language's address."""
    return {
        title: [(value, f"{filter_index}-{index}") for index, value in enumerate(values)]
        for filter_index, (title, values) in enumerate(page.filters.items())
    }


def _filters(page: Page) -> Markup | None:
    if not page.filters:
        return None
    fields = [tag("label", _("Name or text"), tag("input", type="search"))]
    for title, codes in _facet_codes(page).items():
        choices = [tag("option", value, value=code) for value, code in codes]
        menu = tag("select", tag("option", _("Any"), value=""), choices)
        fields.append(tag("label", title, menu))
    count = _("Showing {shown} of {count}").format(shown="%", count=len(page.exhibits))
    status = tag("p", tag("output", data_text=count), tag("button", _("Show all"), type="reset"))
    return tag("form.filters", fields, status, data_search_exclude=True)


def _card(exhibit: Exhibit, page: Page, titles: dict[str, str]) -> Markup:
    facets = []
    for title, codes in _facet_codes(page).items():
        facets += [code for value, code in codes if value in exhibit.facets.get(title, ())]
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
