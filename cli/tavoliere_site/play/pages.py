"""The pages that run Python, and the links that lead to them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

import tavoliere
from tavoliere.language import current_language

from ..book import Book
from ..evidence import Example
from ..language import _
from ..markup import script_data, tag


def playable_pages(book: Book, books: Sequence[Book]) -> Iterator[tuple[str, str]]:
    """The name and the HTML of each such page of one of the books, in the current language."""
    if book.game.house_rule and book.parent:
        # A house rule is ticked on the form of its game.
        game, house_rules = book.root.folder, [book.folder]
    else:
        game, house_rules = book.folder, []
    title = _("Play {game}").format(game=book.title)
    choice = {"game": game, "rules": house_rules, "lesson": bool(book.evidence.lesson)}
    yield "play.html", _page(book, title, "play", choice | {"homes": _homes(books)})
    title = _("Workshop: {game}").format(game=book.title)
    start = {"extends": [game, *house_rules]}
    yield "workshop.html", _page(book, title, "workshop", start, styles=["workshop"])


def _homes(books: Sequence[Book]) -> dict[str, str]:
    """For each game's id, the folder whose page lists its saves. A house rule's is its game's."""
    homes = {
        book.game.id: (book.root if book.game.house_rule else book).folder
        for book in books
        if book.evidence.is_playable
    }
    house_rules = (game for game in tavoliere.games().values() if game.house_rule)
    return {rule.id: homes[rule.root.id] for rule in house_rules if rule.root.id in homes} | homes


def _page(
    book: Book, title: str, script: str, data: Mapping[str, object], styles: Sequence[str] = ()
) -> str:
    """A page that runs `page/site/SCRIPT.js`, which finds the title and `data` in `site.data`."""
    language = current_language()
    site_root = "../../" if language == "en" else "../../../"
    return _template().render(
        _=_,
        language=language,
        title=title,
        folder=book.folder,
        page=f"{site_root}play/page",
        script=script,
        styles=styles,
        data=script_data({"title": title, **data}, id="data"),
    )


@cache
def _template() -> Template:
    source = Path(__file__).with_name("page.html").read_text("utf-8")
    return Environment(autoescape=True, undefined=StrictUndefined).from_string(source)


def other_ways_to_play(book: Book) -> dict[str, str]:
    """The label of the game's lesson and of its workshop, by their addresses."""
    if not book.evidence.is_playable:
        return {}
    lesson = {"play.html?lesson=1": _("Guided first game")} if book.evidence.lesson else {}
    return lesson | {"workshop.html": _("Make a variant")}


def corner_buttons(book: Book) -> Markup:
    """The buttons at the top of its other pages."""
    if not book.evidence.is_playable:
        return Markup()
    play = _button(_("Play"), "play.html", primary=True)
    lesson = _lesson_button(book, _("Learn by playing"))
    return tag("p.corner", lesson, play, data_search_exclude=True)


def _lesson_button(book: Book, label: str) -> Markup | None:
    return _button(label, "play.html?lesson=1") if book.evidence.lesson else None


def try_it_button(book: Book, example: Example) -> Markup:
    """The link to an example, on the page of the game by whose rules it is played."""
    oldest_first = reversed([book, *book.ancestors])
    owner = next((candidate for candidate in oldest_first if _plays(candidate, example)), None)
    if not (owner and owner.evidence.is_playable):
        return Markup()
    folder = "" if owner is book else f"../{owner.folder}/"
    link = _button(_("Try it"), f"{folder}play.html?example={quote(example.name)}")
    return tag("p.try", link, data_search_exclude=True)


def _plays(book: Book, example: Example) -> bool:
    return (book.evidence.adopted | book.evidence.examples).get(example.name) is example


def _button(label: str, address: str, *, primary: bool = False) -> Markup:
    selector = "a.md-button.play.md-button--primary" if primary else "a.md-button.play"
    return tag(selector, label, href=address)


def workshop_button(book: Book) -> Markup | None:
    """The button that leads to a game's workshop, if it has one."""
    if not book.evidence.is_playable:
        return None
    return tag("a.md-button.play.workshop", _("Make a variant"), href="workshop.html")
