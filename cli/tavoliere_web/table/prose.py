"""A rule's Markdown, away from the site whose pictures and links it names."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

_LINKS_AND_PICTURES = ("link_open", "link_close", "image")


def drop_links(tokens: Iterable[Token]) -> None:
    """Take out pictures, and keep only the text of links."""
    for token in tokens:
        if token.children:
            token.children = [
                child for child in token.children if child.type not in _LINKS_AND_PICTURES
            ]


def rule_html(text: str, rulings: Iterable[str], numbers: Collection[str]) -> str:
    """A rule for the page, with our rulings quoted. These rules' numbers become links."""
    quoted = (f"<blockquote>{_html(ruling, numbers)}</blockquote>" for ruling in rulings)
    return _html(text, numbers) + "".join(quoted)


def _html(markdown: str, numbers: Collection[str]) -> str:
    parser = _parser()
    tokens = parser.parse(markdown)
    drop_links(tokens)
    for token in tokens:
        if token.children:
            token.children = [part for child in token.children for part in _linked(child, numbers)]
    return str(parser.renderer.render(tokens, parser.options, {}))


def _linked(token: Token, numbers: Collection[str]) -> Iterator[Token]:
    if token.type != "text":
        yield token
        return
    for word in re.split(r"(\w+)", token.content):
        if word in numbers:
            yield Token("link_open", "a", 1, attrs={"href": f"#{word}"})
        yield token.copy(content=word)
        if word in numbers:
            yield Token("link_close", "a", -1)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")
