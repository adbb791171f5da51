"""The pages that run Python, and the links that lead to them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from tavoliere.language import current_language

from ..book import Book
from ..evidence import Example
from ..language import _
from ..markup import tag
from ..scripts import script_data


def pages(book: Book) -> Iterator[tuple[str, str]]:
    """The name and the HTML of each such page of a playable game, in the current language."""
    game = book.game
    # A house rule is ticked on the form of its game.
    is_ticked = game.house_rule and book.parent
    choice = {
        "game": book.ancestors[-1].folder if is_ticked else book.folder,
        "rules": [book.folder] if is_ticked else [],
        "lesson": bool(book.evidence.lesson),
    }
    yield "play.html", page(book, _("Play {game}").format(game=game.name), "play", choice)
    if workshop(book):
        title = _("Workshop: {game}").format(game=game.name)
        start = {"extends": [choice["game"], book.folder] if is_ticked else [book.folder]}
        yield "workshop.html", page(book, title, "workshop", start, ["workshop"])


def page(
    book: Book, title: str, script: str, data: Mapping[str, object], styles: Sequence[str] = ()
) -> str:
    """A page that runs `page/site/SCRIPT.js`, which finds the title and `data` in `site.data`."""
    language = current_language()
    return _template().render(
        _=_,
        language=language,
        title=title,
        folder=book.folder,
        page="../" * (2 if language == "en" else 3) + "play/page",
        script=script,
        styles=styles,
        data=script_data({"title": title, **data}, id="data"),
    )


@cache
def _template() -> Template:
    source = Path(__file__).with_name("page.html").read_text("utf-8")
    return Environment(autoescape=True, undefined=StrictUndefined).from_string(source)


def invitation(book: Book) -> Markup | None:
    """The buttons on a game's own page."""
    if not book.evidence.is_playable:
        return None
    play = _button(_("Play in the browser"), "play.html", primary=True)
    return tag("p.invitation", play, _lesson(book, _("Guided first game")), workshop(book))


def corner(book: Book) -> Markup:
    """The buttons at the top of its other pages."""
    if not book.evidence.is_playable:
        return Markup()
    play = _button(_("Play"), "play.html", primary=True)
    return tag("p.corner", _lesson(book, _("Learn by playing")), play, data_search_exclude=True)


def _lesson(book: Book, label: str) -> Markup | None:
    return _button(label, "play.html?lesson=1") if book.evidence.lesson else None


def try_it(book: Book, example: Example) -> Markup:
    """The link to an example, on the page of the game by whose rules it is played."""
    owners = (it for it in [book, *book.ancestors][::-1] if _plays(it, example))
    owner = next(owners, None)
    if not (owner and owner.evidence.is_playable):
        return Markup()
    folder = "" if owner is book else f"../{owner.folder}/"
    link = _button(_("Try it"), f"{folder}play.html?example={quote(example.name)}")
    return tag("p.try", link, data_search_exclude=True)


def _plays(book: Book, example: Example) -> bool:
    return (book.evidence.adopted | book.evidence.examples).get(example.name) is example


def _button(label: str, address: str, *, primary: bool = False) -> Markup:
    return tag("a.md-button.play" + ".md-button--primary" * primary, label, href=address)


def workshop(book: Book) -> Markup | None:
    """The button that leads to a game's workshop, if it has one."""
    if not (book.evidence.is_playable and book.drawing.placements()):
        return None
    return tag("a.md-button.play.workshop", _("Make a variant"), href="workshop.html")
