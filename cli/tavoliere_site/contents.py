"""`Contents`: every page of the rules site, in every language, and its navigation."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import escape

from tavoliere import Game
from tavoliere.display import Page
from tavoliere.errors import warn
from tavoliere.language import LANGUAGES, current_language, speaking
from tavoliere.rules.rulebook import page

from .aid import aid_page
from .book import Book, Document, Store
from .changes import adapted, written_for
from .evidence import Evidence
from .generated import reference_page, titled, whole_game_page
from .glossary import Glossary
from .language import _
from .markup import tag
from .overview import by_kind, games_page, overview
from .play.pages import pages
from .play.pyodide import Files
from .play.runtime import Runtime
from .prose import document
from .rules_page import rules_page
from .vocabulary import vocabulary

# What a game's own pages may not be called, since the site makes them.
_GENERATED = ("index", "rules", "aid", "game", "reference")


def prefix(language: str) -> str:
    """The folder of a language's pages."""
    return "" if language == "en" else f"{language}/"


class Contents:
    """The pages of some games and their ancestors, by path. With `manual`, they go under it.

    A variant that only changes options shares its parent's other pages, unless it is `named`.
    With `pyodide` the games can be played, and `files` has all that this takes.
    """

    def __init__(
        self,
        games: Iterable[Game],
        *,
        named: bool = False,
        manual: bool = False,
        pyodide: Files | None = None,
    ) -> None:
        self.store = Store()
        self.documents: dict[str, Document] = {}
        self.books: dict[str, Book] = {}  # by the path of each of their pages
        self.pictures: dict[str, bytes] = {}
        self.navigation: dict[str, list[Any]] = {}
        self.homes = {language: f"{prefix(language)}index.md" for language in LANGUAGES}
        if manual:
            self.homes["en"] = "rules/index.md"
        self._manual = manual
        self._evidence: dict[str, Evidence] = {}  # by folder, with parents first
        added = {self._add_game(game) for game in games}
        self._named = added if named else set()
        self.files: Files = {}
        runtime = Runtime(pyodide, self._evidence, named=named) if pyodide else None
        self._english: dict[Evidence | None, Book] = {}
        for language in LANGUAGES:
            with speaking(language):
                self._write(language)
        self.files |= runtime.files() if runtime else {}

    def _add_game(self, game: Game) -> Evidence:
        parent = self._add_game(game.parent) if game.parent else None
        for known in self._evidence.values():
            if known.parent is parent and _identity(known.game) == _identity(game):
                return known
        folder = game.id
        while folder in self._evidence:  # a file may take the id of another game
            folder += "-2"
        self._evidence[folder] = evidence = Evidence(game, parent)
        if evidence.has_own_rules:
            for message in _missing_parts(evidence):
                warn(message.format(game=game.name))
        return evidence

    def _write(self, language: str) -> None:
        books: dict[Evidence | None, Book] = {}
        for folder, evidence in self._evidence.items():
            if _is_translated(evidence.game, language):
                books[evidence] = self._book(evidence, books.get(evidence.parent), folder)
            else:
                books[evidence] = self._english[evidence]
        self._english = self._english or books
        for book in books.values():
            translated = _is_translated(book.game, language)
            if translated:
                index = overview(book, _variants(book, books.values()))
                book.documents = {"index": index, **book.documents}
            self._publish(book, language, translated=translated)
        home = self.homes[language]
        folder = "" if home.startswith("rules/") else "rules/"
        manual = "../index.md" if self._manual and language != "en" else None
        self._add(home, games_page(list(books.values()), folder, manual), language)
        tabs = (_section(it, books.values(), language) for it in books.values() if not it.parent)
        self.navigation[language] = [{_("The games"): home}, *tabs]

    def _add(self, path: str, document: Document, language: str) -> None:
        self.documents[path] = document
        for name, picture in self.store.pictures_in(document.markdown).items():
            self.pictures[f"{prefix(language)}rules/{name}"] = picture

    def _book(self, evidence: Evidence, parent: Book | None, folder: str) -> Book:
        book = Book(evidence, parent, folder, self.store)
        _check_citations(book)
        vocabulary(book, current_language())  # a fault in it stops the build early
        _add_pages(book, whole=_is_whole(evidence) or evidence in self._named)
        return book

    def _publish(self, book: Book, language: str, *, translated: bool) -> None:
        def relinked(link: re.Match[str]) -> str:
            return "](" + book.address(link[1], ".md")

        for name, html in pages(book) if book.evidence.is_playable else ():
            self.files[f"{prefix(language)}rules/{book.folder}/{name}"] = html.encode()
        note = tag("p.untranslated", _("This game has not been translated, so it is in English."))
        glossary = Glossary(book)
        for name, it in book.documents.items():
            markdown = re.sub(r"\]\(([\w-]+)\.md", relinked, glossary.explained(it.markdown))
            if not translated:
                markdown = markdown.replace("\n", f"\n\n{self.store.block(note)}\n", 1)
            # A variant's pages would bury the game's own among the results of a search.
            searchable = it.searchable and (name == "index" or book.evidence.has_own_rules)
            path = _path(book, name, language)
            self.books[path] = book
            self._add(path, it._replace(markdown=markdown, searchable=searchable), language)


def _identity(game: Game) -> tuple[object, ...]:
    return game.id, game.title, game.description, game.layers, game.defaults


def _is_whole(evidence: Evidence) -> bool:
    """A game that only changes options, or is a house rule, shares its parent's other pages."""
    game = evidence.game
    return not (game.parent and (game.base is game.parent.base or game.house_rule))


def _is_translated(game: Game, language: str) -> bool:
    folders = (layer.folder for layer in game.layers)
    return language == "en" or all(
        (it / "pages" / language).is_dir() or (it / "locale" / f"{language}.po").is_file()
        for it in folders
    )


def _missing_parts(evidence: Evidence) -> Iterator[str]:
    if not any(path for it in evidence.folders for path in it.glob("pages/*/rules.md")):
        yield _("{game} has no pages/en/rules.md, so its rules are generated from its code.")
    if not evidence.examples:
        yield _("{game} has no examples: put scenario files in its folder scenarios.")
    if not _is_translated(evidence.game, "it"):
        yield _("{game} has no Italian translation, so all its pages are in English.")


def _check_citations(book: Book) -> None:
    """Refuse a game whose code or examples cite a rule that its pages lack."""
    table = book.game.table
    steps = [rule.step for rule in table.steps.values()]
    for declared in (*steps, *table.moves, *table.events.values()):
        book.check(declared.rule, book.title)  # type: ignore[attr-defined]
    for rule in book.rulebook.rules:
        asides = book.asides(rule)
        for number in (*asides.see, *(asides.changes or ()), *asides.replaces):
            book.check(number, f"{book.title}, {rule},")
    for example in book.evidence.examples.values():
        for number in (*example.scenario.rules, *example.refused.values()):
            book.check(number, example.scenario.path)


def _add_pages(book: Book, *, whole: bool) -> None:
    game, documents = book.game, book.documents
    _add_lesson(book, "learn", _("Learn to play"))
    documents["rules"] = rules_page(book)
    if whole or written_for(book, "questions") is book:
        _add_lesson(book, "questions", _("Common questions"))
    if glossary := Glossary(book).page():
        documents["glossary"] = glossary
    documents["aid"] = aid_page(book)
    if whole:
        documents["game"] = whole_game_page(book)
        documents["reference"] = reference_page(book)
    extras = book.drawing.pages()
    if book.evidence.has_own_rules:
        paths = (path for folder in book.evidence.folders for path in folder.glob("pages/*/*.md"))
        names = {path.stem for path in paths} - {"learn", "questions"}
        extras += [Page(name, page(game, name, book.options) or "") for name in sorted(names)]
    for extra in extras:
        if extra.text and extra.name not in _GENERATED:
            made = document(book, extra)
            inherited = (it.documents.get(extra.name) for it in book.ancestors)
            if made != next(filter(None, inherited), None):
                documents[extra.name] = made


def _add_lesson(book: Book, name: str, label: str) -> None:
    """Add a page that a variant may inherit, and that must then say what differs."""
    if text := page(book.game, name, book.options):
        made = document(book, Page(name, adapted(book, name, text)))
        if written_for(book, name) is not book:
            made = titled(book, label, [re.sub(r"\A\s*# .*", "", made.markdown)])
        book.documents[name] = made._replace(label=label)


def _variants(book: Book, books: Iterable[Book]) -> list[Book]:
    return [other for other in books if other.evidence.parent is book.evidence]


def _path(book: Book, name: str, language: str) -> str:
    return f"{prefix(language)}rules/{book.folder}/{name}.md"


def _section(book: Book, books: Iterable[Book], language: str) -> dict[str, Any]:
    """A game's part of the navigation, in mkdocs' form. The theme writes titles unescaped."""
    entries: list[Any] = [
        {str(escape(it.label)): _path(book, name, language)} for name, it in book.documents.items()
    ]
    for heading, _anchor, alike in by_kind(_variants(book, books)):
        entries.append({heading: [_section(it, books, language) for it in alike]})
    return {str(escape(book.title)): entries}
