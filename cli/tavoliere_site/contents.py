"""`Contents`: every page of the rules site, in every language, and its navigation."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from markupsafe import escape

from tavoliere import Game
from tavoliere.display import Page
from tavoliere.display.written_pages import written_pages
from tavoliere.errors import warn
from tavoliere.language import LANGUAGES, current_language, speaking
from tavoliere.rules.rulebook import page

from .aid import aid_page
from .book import Book, Document
from .changes import adapted, written_for
from .evidence import Evidence
from .generated import reference_page, whole_game_page
from .glossary import Glossary
from .language import _
from .markdown import split_title, with_page_addresses
from .markup import paragraphs, tag
from .overview import by_kind, games_page, overview
from .play.pages import playable_pages
from .play.pyodide import Files
from .play.runtime import Runtime
from .prose import document
from .rules_page import rules_page
from .store import Store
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
        self.files: Files = {}
        self.navigation: dict[str, list[Any]] = {}
        self.homes = {language: f"{prefix(language)}index.md" for language in LANGUAGES}
        if manual:
            self.homes["en"] = "rules/index.md"
        self._has_manual = manual
        self._evidence: dict[str, Evidence] = {}  # by folder, with parents first
        self._english: dict[Evidence, Book] = {}
        requested = {self._add_game(game) for game in games}
        self._named = requested if named else set()
        runtime = Runtime(pyodide, self._evidence, named=named) if pyodide else None
        for language in LANGUAGES:
            with speaking(language):
                self._write_language(language)
        if runtime:
            self.files |= runtime.files()

    def _add_game(self, game: Game) -> Evidence:
        parent = self._add_game(game.parent) if game.parent else None
        for known in self._evidence.values():
            if known.parent is parent and _identity(known.game) == _identity(game):
                return known
        folder = game.id
        while folder in self._evidence:  # a file may take the id of another game
            folder += "-2"
        evidence = Evidence(game, parent)
        self._evidence[folder] = evidence
        if evidence.has_own_rules:
            for message in _missing_parts(evidence):
                warn(message.format(game=game.name))
        return evidence

    def _write_language(self, language: str) -> None:
        books = self._books_in(language)
        for book in books:
            translated = _is_translated(book.game, language)
            if translated:
                index = overview(book, _variants(book, books))
                book.documents = {"index": index, **book.documents}
            self._add_book(book, language, translated=translated)
            if book.evidence.is_playable:
                for name, html in playable_pages(book, books):
                    self.files[f"{prefix(language)}rules/{book.folder}/{name}"] = html.encode()
        home = self.homes[language]
        games_folder = "" if home.startswith("rules/") else "rules/"
        manual_link = "../index.md" if self._has_manual and language != "en" else None
        self._add_document(home, games_page(books, games_folder, manual_link), language)
        tabs = [_navigation(book, books, language) for book in books if book.parent is None]
        self.navigation[language] = [{_("The games"): home}, *tabs]

    def _books_in(self, language: str) -> list[Book]:
        """Every game's book. One that is not translated has its English book, which comes first."""
        books: dict[Evidence, Book] = {}
        for folder, evidence in self._evidence.items():
            if not _is_translated(evidence.game, language):
                books[evidence] = self._english[evidence]
                continue
            parent = books[evidence.parent] if evidence.parent else None
            book = Book(evidence, parent, folder, self.store)
            _check_citations(book)
            vocabulary(book, current_language())  # a fault in it stops the build early
            shares_pages = _shares_pages(evidence.game) and evidence not in self._named
            _write_pages(book, shares_pages=shares_pages)
            books[evidence] = book
        if language == "en":
            self._english = books
        return list(books.values())

    def _add_book(self, book: Book, language: str, *, translated: bool) -> None:
        note = tag("p.untranslated", _("This game has not been translated, so it is in English."))
        glossary = Glossary(book)
        for name, written in book.documents.items():
            markdown = with_page_addresses(written.markdown, lambda to: book.address(to, ".md"))
            markdown = glossary.explained(markdown)
            if not translated:
                title, body = split_title(markdown)
                markdown = paragraphs([title, self.store.block(note), body])
            path = _path(book, name, language)
            self.books[path] = book
            finished = written._replace(markdown=markdown)
            self._add_document(path, finished, language)

    def _add_document(self, path: str, document: Document, language: str) -> None:
        self.documents[path] = document
        for name, picture in self.store.pictures_in(document.markdown).items():
            self.pictures[f"{prefix(language)}rules/{name}"] = picture


def _identity(game: Game) -> tuple[object, ...]:
    return game.id, game.title, game.description, game.coded_layers, game.written, game.defaults


def _shares_pages(game: Game) -> bool:
    """A game that only changes options, or is a house rule, shares its parent's other pages."""
    if game.parent is None:
        return False
    return game.base is game.parent.base or bool(game.house_rule)


def _is_translated(game: Game, language: str) -> bool:
    return language == "en" or all(
        _has_language(layer.folder, language) for layer in game.coded_layers
    )


def _has_language(folder: Path, language: str) -> bool:
    has_pages = (folder / "pages" / language).is_dir()
    return has_pages or (folder / "locale" / f"{language}.po").is_file()


def _missing_parts(evidence: Evidence) -> Iterator[str]:
    if "rules" not in _page_names(evidence):
        yield _("{game} has no pages/en/rules.md, so its rules are generated from its code.")
    if not evidence.examples:
        yield _("{game} has no examples: put scenario files in its folder scenarios.")
    if not _is_translated(evidence.game, "it"):
        yield _("{game} has no Italian translation, so all its pages are in English.")


def _page_names(evidence: Evidence) -> set[str]:
    """The pages that a game has written itself, in any language."""
    return {path.stem for folder in evidence.folders for path in folder.glob("pages/*/*.md")}


def _check_citations(book: Book) -> None:
    """Refuse a game whose code or examples cite a rule that its pages lack."""
    table = book.game.table
    for rule in table.steps.values():
        book.check(rule.step.rule, book.title)
    for move in table.moves:
        book.check(move.rule, book.title)
    for event in table.events.values():
        book.check(event.rule, book.title)
    for citing in book.rulebook.rules:
        asides = book.asides(citing)
        for number in (*asides.see, *(asides.changes or ()), *asides.replaces):
            book.check(number, f"{book.title}, {citing},")
    for example in book.evidence.examples.values():
        for number in (*example.scenario.rules, *example.refused.values()):
            book.check(number, example.scenario.path)


def _write_pages(book: Book, *, shares_pages: bool) -> None:
    """Fill `book.documents`, in the order of the navigation."""
    _write_inheritable_page(book, "learn", _("Learn to play"))
    book.documents["rules"] = rules_page(book)
    if not shares_pages or written_for(book, "questions") is book:
        _write_inheritable_page(book, "questions", _("Common questions"))
    glossary = Glossary(book).page()
    if glossary:
        book.documents["glossary"] = glossary
    book.documents["aid"] = aid_page(book)
    if not shares_pages:
        book.documents["game"] = whole_game_page(book)
        book.documents["reference"] = reference_page(book)
    for extra in _extra_pages(book):
        if extra.text and extra.name not in _GENERATED:
            written = document(book, extra)
            if written != _inherited_document(book, extra.name):
                book.documents[extra.name] = written


def _extra_pages(book: Book) -> list[Page]:
    """The pages that a game's drawing makes, and any others that it has written."""
    pages = [*book.drawing.pages(), *written_pages(book.game)]
    for name in sorted(_page_names(book.evidence) - {"learn", "questions"}):
        pages.append(Page(name, page(book.game, name, book.options) or ""))
    return pages


def _inherited_document(book: Book, name: str) -> Document | None:
    for ancestor in book.ancestors:
        if name in ancestor.documents:
            return ancestor.documents[name]
    return None


def _write_inheritable_page(book: Book, name: str, label: str) -> None:
    """Add a page that a variant may inherit, and that must then say what differs."""
    text = page(book.game, name, book.options)
    if not text:
        return
    written = document(book, Page(name, adapted(book, name, text)))
    if written_for(book, name) is not book:
        _title, body = split_title(written.markdown)
        written = book.titled(label, [body])
    book.documents[name] = written._replace(label=label)


def _variants(book: Book, books: list[Book]) -> list[Book]:
    return [other for other in books if other.evidence.parent is book.evidence]


def _path(book: Book, name: str, language: str) -> str:
    return f"{prefix(language)}rules/{book.folder}/{name}.md"


def _navigation(book: Book, books: list[Book], language: str) -> dict[str, Any]:
    """A game's pages and variants, nested under their titles, which the theme does not escape."""
    entries: list[Any] = [
        {str(escape(written.label)): _path(book, name, language)}
        for name, written in book.documents.items()
    ]
    for group in by_kind(_variants(book, books)):
        sections = [_navigation(variant, books, language) for variant in group.books]
        entries.append({group.heading: sections})
    return {str(escape(book.title)): entries}
