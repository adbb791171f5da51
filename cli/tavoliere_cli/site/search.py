"""The index of one language's pages, which theme/assets/search reads."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from itertools import groupby
from typing import Any, NamedTuple

from ..language import _
from .book import Book, anchor
from .contents import Contents, prefix
from .vocabulary import common_vocabulary, vocabulary

# How much a match counts, where a match in a numbered rule counts 1.
_PAGE = 0.6
_MANUAL = 0.35
_AID = 0.3


class Passage(NamedTuple):
    """What lies under one heading. Its texts are plain.

    Attributes:
        source: The title of its page.
        game: The folder of its game, or nothing in the manual.
        family: The folder of the base game.
        name: Its game's title.
        rule: The number of the rule that it states.
        cites: The number of the rule that it explains.
        words: What else people may type to find it.
    """

    location: str
    title: str
    text: str
    source: str
    weight: float = _MANUAL
    game: str = ""
    family: str = ""
    name: str = ""
    rule: str = ""
    cites: str = ""
    words: str = ""


def search_index(
    sections: Iterable[Mapping[str, str]], contents: Contents, language: str
) -> dict[str, Any]:
    """The index, from the `sections` into which the theme has cut the pages."""
    common = common_vocabulary(language)
    words, ignored = {"": common.words}, set(common.ignored)
    passages: dict[Book | None, list[Passage]] = {}
    for page, parts in groupby(sections, lambda it: it["location"].partition("#")[0]):
        book = contents.books.get(page.removesuffix(".html") + ".md")
        passages.setdefault(book, []).extend(_passages(list(parts), language))
    for book in filter(None, passages):
        own = vocabulary(book, language)
        passages[book] = [_in_game(it, book, own.rules) for it in passages[book]]
        ignored.update(own.ignored)
        for word, others in own.words.items():
            known = words.setdefault(_family(book), {})
            known[word] = sorted({*known.get(word, ()), *others})
    return {
        "language": language,
        "ignored": sorted(ignored),
        "words": words,
        "passages": [it._asdict() for it in _without_repeats(passages)],
    }


def _passages(sections: list[Mapping[str, str]], language: str) -> Iterator[Passage]:
    source = _plain(sections[0]["title"])
    for section in sections:
        location, text = section["location"], _plain(section["text"])
        if text or "#" not in location:
            title = _plain(section["title"])
            yield Passage(location.removeprefix(prefix(language)), title, text, source)


def _plain(html: str) -> str:
    inline = re.sub(r"</?(code|su[bp])\b[^>]*>", "", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def _family(book: Book) -> str:
    return [book, *book.ancestors][-1].folder


def _in_game(passage: Passage, book: Book, phrases: Mapping[str, list[str]]) -> Passage:
    page, _hash, place = passage.location.rpartition("/")[2].partition("#")
    rules = book.rulebook.rules
    passage = passage._replace(game=book.folder, family=_family(book), name=book.title)
    if page == "aid.html":
        # Its title is how it is found. Its text only repeats the rules.
        words = "" if place else _("cheat sheet, summary, quick reference, print")
        return passage._replace(weight=_AID if place else _PAGE, words=words)
    stated = next((it for it in rules if anchor(it) == place), None)
    if stated and page in ("rules.html", "index.html"):
        return passage._replace(weight=1, rule=stated, words=" ".join(phrases.get(stated, ())))
    cited = [*dict.fromkeys(it for it in re.findall(r"\w+", passage.text) if it in rules)]
    # A passage that cites many rules is about none of them.
    return passage._replace(weight=_PAGE, cites=cited[0] if 0 < len(cited) <= 3 else "")


def _without_repeats(passages: Mapping[Book | None, list[Passage]]) -> Iterator[Passage]:
    """Leave out what a variant has from its ancestors, and a rule that a game states twice."""
    texts: dict[str, set[str]] = {}
    for book, own in passages.items():
        if book is None:
            yield from own
            continue
        texts[book.folder] = {it.text for it in own}
        inherited = {text for it in book.ancestors for text in texts.get(it.folder, ())}
        last = {it.rule: it for it in own if it.rule}  # the page of rules follows the overview
        for it in own:
            if it.text not in inherited and last.get(it.rule, it) is it:
                yield it
