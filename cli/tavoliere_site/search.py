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
_PAGE_WEIGHT = 0.6
_MANUAL_WEIGHT = 0.2
_WEIGHT_BY_PAGE = {"questions": 0.9, "reference": 0.4, "aid": 0.3}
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
    weight: float = _MANUAL_WEIGHT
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
    words_by_family = {"": common.words}
    ignored = set(common.ignored)
    passages: dict[Book | None, list[Passage]] = {}
    for page, parts in groupby(sections, lambda section: section["location"].partition("#")[0]):
        book = contents.books.get(page.removesuffix(".html") + ".md")
        passages.setdefault(book, []).extend(_passages(list(parts), language))
    for book in filter(None, passages):
        own = vocabulary(book, language)
        whole = common + own
        passages[book] = [_in_game(passage, book, whole) for passage in passages[book]]
        ignored.update(own.ignored)
        for word, others in own.words.items():
            known = words_by_family.setdefault(book.root.folder, {})
            known[word] = sorted({*known.get(word, ()), *others})
    return {
        "language": language,
        "ignored": sorted(ignored),
        "words": words_by_family,
        "passages": [passage._asdict() for passage in _without_repeats(passages)],
    }


def _passages(sections: list[Mapping[str, str]], language: str) -> Iterator[Passage]:
    source = _plain(sections[0]["title"])
    for section in sections:
        location = section["location"]
        text = _plain(section["text"])
        if text or "#" not in location:
            title = _plain(section["title"])
            yield Passage(location.removeprefix(prefix(language)), title, text, source)


def _plain(html: str) -> str:
    inline = re.sub(r"</?(code|su[bp])\b[^>]*>", "", html)
    # A box's title or a list's item has no full stop to part it from what follows.
    parted = re.sub(r"(?<=\w)\s*</(p|li)>", " ·", inline)
    text = unescape(re.sub(r"<[^>]*>", " ", parted))
    return " ".join(text.split()).removesuffix(" ·")


def _page_and_anchor(passage: Passage) -> tuple[str, str]:
    """Such as `rules` and `a12`. A page's opening has no anchor."""
    file_name, _hash, fragment = passage.location.rpartition("/")[2].partition("#")
    return file_name.removesuffix(".html"), fragment


def _in_game(passage: Passage, book: Book, typed: Vocabulary) -> Passage:
    """A passage with its game, its weight, and the rules that it states or cites."""
    page, fragment = _page_and_anchor(passage)
    rules = book.rulebook.rules
    passage = passage._replace(
        game=book.folder, family=book.root.folder, name=book.title, kinship=kinship(book)
    )
    if not fragment:
        return passage._replace(weight=_PAGE_WEIGHT, words=". ".join(typed.pages.get(page, ())))
    stated = next((number for number in rules if anchor(number) == fragment), None)
    if stated and page in ("rules", "index"):
        words = ". ".join(typed.rules.get(stated, ()))
        examples = _text_of_examples(book, stated)
        return passage._replace(weight=1, rule=stated, words=words, examples=examples)
    distinct_words = dict.fromkeys(re.findall(r"\w+", passage.text))
    cited = tuple(word for word in distinct_words if word in rules)
    return passage._replace(
        weight=_WEIGHT_BY_PAGE.get(page, _PAGE_WEIGHT),
        cites=cited if len(cited) <= _MOST_CITED else (),
    )


def _text_of_examples(book: Book, number: str) -> str:
    """The titles and descriptions of the examples that stand beside a rule."""
    texts = []
    for example in book.evidence.examples.values():
        if example.first_rule == number:
            scenario = example.scenario
            written = filter(None, [scenario.title, scenario.description])
            texts += [scenario.game.gettext(text) for text in written]
    return ". ".join(texts)


def _without_repeats(passages: Mapping[Book | None, list[Passage]]) -> Iterator[Passage]:
    """Leave out what a variant has from its ancestors, and a rule that a game states twice."""
    identities_by_folder: dict[str, set[tuple[str, str]]] = {}
    for book, own in passages.items():
        if book is None:
            yield from own
            continue
        identities_by_folder[book.folder] = {_identity(passage) for passage in own}
        inherited: set[tuple[str, str]] = set()
        for ancestor in book.ancestors:
            inherited |= identities_by_folder.get(ancestor.folder, set())
        # The page of rules follows the overview, and is the one to keep.
        last_statement = {passage.rule: passage for passage in own}
        for passage in own:
            is_stated_again = passage.rule and last_statement[passage.rule] is not passage
            if not is_stated_again and _identity(passage) not in inherited:
                yield passage


def _identity(passage: Passage) -> tuple[str, str]:
    """What makes a passage new. A tutorial's section that a variant only adapts is not."""
    if passage.rule:
        return passage.title, passage.text
    page, _anchor = _page_and_anchor(passage)
    return passage.title, page
