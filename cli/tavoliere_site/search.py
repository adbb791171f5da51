"""The index of one language's pages, which theme/scripts/search reads."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from itertools import groupby
from typing import Any, NamedTuple

from .book import Book, anchor
from .contents import Contents, prefix
from .overview import kinship
from .vocabulary import Vocabulary, common_vocabulary, vocabulary

# How much a match counts, where a match in a numbered rule counts 1.
_PAGE = 0.6
_MANUAL = 0.2
_BY_PAGE = {"questions": 0.9, "reference": 0.4, "aid": 0.3}
_MOST_CITED = 3  # a passage that cites more rules is about none of them


class Passage(NamedTuple):
    """What lies under one heading. Its texts are plain.

    Attributes:
        source: The title of its page.
        game: The folder of its game, or nothing in the manual.
        family: The folder of the base game.
        name: Its game's title.
        kinship: What its game is a variant of, as a warning to the reader.
        rule: The number of the rule that it states.
        cites: The numbers of the rules that it explains.
        words: What else people may type to find it, as sentences.
        examples: What its rule's examples say.
    """

    location: str
    title: str
    text: str
    source: str
    weight: float = _MANUAL
    game: str = ""
    family: str = ""
    name: str = ""
    kinship: str = ""
    rule: str = ""
    cites: tuple[str, ...] = ()
    words: str = ""
    examples: str = ""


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
        whole = common + own
        passages[book] = [_in_game(it, book, whole) for it in passages[book]]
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
    # A box's title or a list's item has no full stop to part it from what follows.
    parted = re.sub(r"(?<=\w)\s*</(p|li)>", " ·", inline)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", parted)).split()).removesuffix(" ·")


def _family(book: Book) -> str:
    return [book, *book.ancestors][-1].folder


def _in_game(passage: Passage, book: Book, typed: Vocabulary) -> Passage:
    file, _hash, place = passage.location.rpartition("/")[2].partition("#")
    page, rules = file.removesuffix(".html"), book.rulebook.rules
    passage = passage._replace(
        game=book.folder,
        family=_family(book),
        name=book.title,
        kinship=kinship(book) if book.parent else "",
    )
    if not place:
        return passage._replace(weight=_PAGE, words=". ".join(typed.pages.get(page, ())))
    stated = next((it for it in rules if anchor(it) == place), None)
    if stated and page in ("rules", "index"):
        words = ". ".join(typed.rules.get(stated, ()))
        return passage._replace(weight=1, rule=stated, words=words, examples=_told(book, stated))
    cited = tuple(dict.fromkeys(it for it in re.findall(r"\w+", passage.text) if it in rules))
    cites = cited if len(cited) <= _MOST_CITED else ()
    return passage._replace(weight=_BY_PAGE.get(page, _PAGE), cites=cites)


def _told(book: Book, number: str) -> str:
    """The titles and descriptions of the examples that stand beside a rule."""
    scenarios = (it.scenario for it in book.evidence.examples.values())
    own = (it for it in scenarios if it.rules and it.rules[0].upper() == number)
    return ". ".join(
        it.game.gettext(text) for it in own for text in (it.title, it.description) if text
    )


def _without_repeats(passages: Mapping[Book | None, list[Passage]]) -> Iterator[Passage]:
    """Leave out what a variant has from its ancestors, and a rule that a game states twice."""
    known: dict[str, set[tuple[str, str]]] = {}
    for book, own in passages.items():
        if book is None:
            yield from own
            continue
        known[book.folder] = {_gist(it) for it in own}
        inherited = {gist for it in book.ancestors for gist in known.get(it.folder, ())}
        last = {it.rule: it for it in own if it.rule}  # the page of rules follows the overview
        for it in own:
            if _gist(it) not in inherited and last.get(it.rule, it) is it:
                yield it


def _gist(passage: Passage) -> tuple[str, str]:
    """What makes a passage new. A tutorial's section that a variant only adapts is not."""
    page = passage.location.rpartition("/")[2].partition("#")[0]
    return passage.title, passage.text if passage.rule else page
