"""The pages that lead to the others: a game's own, and the list of the games."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

import tavoliere
from tavoliere.display import Scene
from tavoliere.display.descriptions import player_counts
from tavoliere.plugins.combining.combination import JOINT

from .book import Book, Document
from .language import _
from .markup import joined, literal, tag
from .options import differences
from .play.pages import invitation
from .rules_page import changed_rules, statement


def overview(book: Book, variants: list[Book]) -> Document:
    """What a game is, and for a variant what differs from its parent."""
    block, game = book.store.block, book.game
    facts: list[object] = [player_counts(game)]
    if book.parent:
        facts.append(tag("a", kinship(book), href=f"../{book.parent.folder}/index.html"))
    installed = all(it in tavoliere.games() for it in game.id.split(JOINT))
    words = f"{game.root.id} --with {game.id}" if game.house_rule else game.id
    summary = tag(
        "div",
        tag("p.lead", book.description) if book.description else None,
        tag("p.related", joined(facts, " · ")),
        invitation(book),
        tag("p", tag("code", f"tavoliere play {words}")) if installed else None,
        tag("p", tag("code", f"tavoliere learn {game.id}")) if book.evidence.lesson else None,
        tag("ul.pages", _page_links(book), data_search_exclude=True),
    )
    parts = [f"# {literal(book.title)}", block(tag("div.overview", summary, _cover(book)))]
    if book.parent:
        parts += _changes(book, book.parent)
    for heading, anchor, alike in by_kind(variants):
        parts += [f"## {heading} {{ #{anchor} }}", block(_cards(alike, "../"))]
    return Document(book.title, book.title, "\n\n".join(parts), has_contents=False)


def games_page(books: list[Book], folder: str, manual: str | None) -> Document:
    """Every game with its picture, then the variants. The games' own folders are in `folder`."""
    title = _("The games")
    parts = [
        f"# {title}",
        _(
            "Tavoliere is a program that knows the rules of board games. Play them on a computer"
            " with friends or bots, or have it referee the game on your table. Here you can learn"
            " each game, or search for the answer to a question."
        ),
        _("Every example on these pages was played by the same engine that runs your games."),
    ]
    for shown, heading in (
        ([book for book in books if book.parent is None], ""),
        *((alike, f"## {kind}") for kind, _anchor, alike in by_kind(books)),
    ):
        if shown:
            parts += [heading, shown[0].store.block(_cards(shown, folder))]
    notes = [_("The Italian pages are model-made.")]
    if manual:
        notes.append(_("The [manual]({link}) is in English.").format(link=manual))
    return Document(title, title, "\n\n".join([*parts, " ".join(notes)]), has_contents=False)


def by_kind(books: list[Book]) -> Iterator[tuple[str, str, list[Book]]]:
    """The variants among some books, and then the house rules, with a heading and an anchor."""
    if variants := [it for it in books if it.parent and not it.game.house_rule]:
        yield _("Variants"), "variants", variants
    if rules := [it for it in books if it.parent and it.game.house_rule]:
        yield _("House rules"), "house-rules", rules


def kinship(book: Book) -> str:
    """What a variant or a house rule is to its parent."""
    text = _("A house rule for {parent}") if book.game.house_rule else _("A variant of {parent}")
    return text.format(parent=book.parent and book.parent.title)


def _page_links(book: Book) -> list[Markup]:
    labels = {name: document.label for name, document in book.documents.items()}
    for name in ("learn", "reference"):
        if book.parent and name in book.parent.documents:
            labels.setdefault(name, book.parent.documents[name].label)
    return [tag("li", tag("a", label, href=book.address(name))) for name, label in labels.items()]


def _cover(book: Book, folder: str = "../") -> Markup:
    scene = Scene.of(tavoliere.start(book.game, seed=1))
    return book.image(book.drawing.svg(scene), _("The start of a game"), lazy=False, games=folder)


def _changes(book: Book, parent: Book) -> Iterator[str]:
    options, rules = differences(book.game, parent.game), changed_rules(book)
    heading = _("What differs from {parent}").format(parent=literal(parent.title))
    yield "## " + heading + " { #changes }"
    if options:
        yield book.store.block(options)
    elif not rules:
        yield _("Its options and the text of its rules are the same.")
    for rule in rules:
        yield from statement(book, rule)


def _cards(books: Iterable[Book], folder: str) -> Markup:
    cards = []
    for book in books:
        parent = book.parent and kinship(book)
        facts = joined([player_counts(book.game), None if folder == "../" else parent], " · ")
        cover = None if book.parent else _cover(book, folder)
        text = [tag("strong", book.title), tag("span", book.description), tag("small", facts)]
        cards.append(tag("a.card", cover, text, href=f"{folder}{book.folder}/index.html"))
    return tag("div.games", cards, data_search_exclude=True)
