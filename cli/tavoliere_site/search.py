"""The index of one language's pages, which theme/scripts/search reads."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from html import unescape
from itertools import groupby
from typing import Any, NamedTuple

from tavoliere.rules.rulebook import RuleText

from .book import Book, anchor
from .changes import amendments, replacements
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
        cites: The numbers of the rules that it explains, or that amend its rule.
        words: What else people may type to find it, as sentences.
        examples: What its rule's examples say.
        adapts: Is it a variant's wording of a passage that an ancestor has too?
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
    adapts: bool = False


class Lineage(NamedTuple):
    """How the passages bear on one game. Each is given by its position in the index.

    Attributes:
        ancestors: The folders of the games that it extends.
        repeated: Their passages that its own pages have, word for word.
        outdated: The passages that teach a rule otherwise than it is played in this game.
    """

    name: str
    kinship: str
    ancestors: list[str]
    repeated: list[int]
    outdated: list[int]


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
    indexed = passages.pop(None, [])
    games = {}
    for book in sorted(filter(None, passages), key=lambda book: len(book.ancestors)):
        own = vocabulary(book, language)
        whole = common + own
        amending = amendments(book)
        in_game = [_in_game(passage, book, whole, amending) for passage in passages[book]]
        indexed += _new_passages(book, in_game, indexed)
        games[book.folder] = _lineage(book, in_game, indexed)._asdict()
        ignored.update(own.ignored)
        for word, others in own.words.items():
            known = words_by_family.setdefault(book.root.folder, {})
            known[word] = sorted({*known.get(word, ()), *others})
    return {
        "language": language,
        "ignored": sorted(ignored),
        "words": words_by_family,
        "games": games,
        "passages": [passage._asdict() for passage in indexed],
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


def _in_game(
    passage: Passage, book: Book, typed: Vocabulary, amending: Mapping[str, list[RuleText]]
) -> Passage:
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
        amenders = tuple(rule.number for rule in amending.get(stated, ()))
        return passage._replace(
            weight=1, rule=stated, cites=amenders, words=words, examples=examples
        )
    cited = _mentioned(passage, rules)
    return passage._replace(
        weight=_WEIGHT_BY_PAGE.get(page, _PAGE_WEIGHT),
        cites=cited if len(cited) <= _MOST_CITED else (),
    )


def _mentioned(passage: Passage, numbers: Container[str]) -> tuple[str, ...]:
    distinct_words = dict.fromkeys(re.findall(r"\w+", passage.text))
    return tuple(word for word in distinct_words if word in numbers)


def _text_of_examples(book: Book, number: str) -> str:
    """The titles and descriptions of the examples that stand beside a rule."""
    texts = []
    for example in book.evidence.examples.values():
        if example.first_rule == number:
            scenario = example.scenario
            written = filter(None, [scenario.title, scenario.description])
            texts += [scenario.game.gettext(text) for text in written]
    return ". ".join(texts)


def _inherited(book: Book, indexed: list[Passage]) -> dict[int, Passage]:
    """The passages of a game's ancestors, by position. A first page speaks only of its own game."""
    folders = {ancestor.folder for ancestor in book.ancestors}
    return {
        position: passage
        for position, passage in enumerate(indexed)
        if passage.game in folders and _page(passage) != "index"
    }


def _new_passages(book: Book, own: list[Passage], indexed: list[Passage]) -> list[Passage]:
    """Leave out what a variant has from its ancestors, and the rules that its first page quotes."""
    inherited = _inherited(book, indexed).values()
    wordings = {_wording(passage) for passage in inherited}
    places = {_page_and_anchor(passage) for passage in inherited}
    return [
        passage._replace(adapts=_page_and_anchor(passage) in places)
        for passage in own
        if _wording(passage) not in wordings and not (passage.rule and _page(passage) == "index")
    ]


def _lineage(book: Book, own: list[Passage], indexed: list[Passage]) -> Lineage:
    inherited = _inherited(book, indexed)
    wordings = {_wording(passage) for passage in own}
    repeated = [position for position in inherited if _wording(inherited[position]) in wordings]
    others = {position: inherited[position] for position in inherited.keys() - repeated}
    changed_rules = {passage.rule for passage in others.values()}
    outdated = {
        position
        for position, passage in others.items()
        if _page(passage) in book.documents or changed_rules.intersection(passage.cites)
    }
    replaced = replacements(book)
    for position, passage in enumerate(indexed):
        is_in_lineage = passage.game == book.folder or position in inherited
        if is_in_lineage and _teaches_any(passage, replaced):
            outdated.add(position)
    ancestors = [ancestor.folder for ancestor in book.ancestors]
    return Lineage(book.title, kinship(book), ancestors, repeated, sorted(outdated))


def _teaches_any(passage: Passage, numbers: Container[str]) -> bool:
    if passage.rule:
        return passage.rule in numbers
    _page_name, fragment = _page_and_anchor(passage)
    return bool(fragment and _mentioned(passage, numbers))


def _page(passage: Passage) -> str:
    return _page_and_anchor(passage)[0]


def _wording(passage: Passage) -> tuple[str, ...]:
    return *_page_and_anchor(passage), passage.title, passage.text
