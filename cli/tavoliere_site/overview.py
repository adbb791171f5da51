"""The pages that lead to the others: a game's own, and the list of the games."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

import tavoliere
from tavoliere.display import Scene
from tavoliere.display.descriptions import player_counts
from tavoliere.plugins.combining.combination import JOINT

from .book import Book, Document
from .language import _
from .markup import joined, literal, tag
from .options import differences
from .play.pages import overview_buttons
from .rules_page import changed_rules, rule_heading, wording


class Group(NamedTuple):
    """Some variants, or some house rules."""

    heading: str
    anchor: str
    books: list[Book]


def overview(book: Book, variants: list[Book]) -> Document:
    """What a game is, and for a variant what differs from its parent."""
    top = tag("div.overview", _summary(book), _cover(book))
    parts = [f"# {literal(book.title)}", book.store.block(top)]
    if book.parent:
        parts += _changes(book, book.parent)
    for group in by_kind(variants):
        parts.append(f"## {group.heading} {{ #{group.anchor} }}")
        parts.append(book.store.block(_cards(group.books, "../", name_parents=False)))
    return Document(book.title, book.title, "\n\n".join(parts), has_contents=False)


def games_page(books: list[Book], games_folder: str, manual_link: str | None) -> Document:
    """Every game with its picture, then the variants."""

    def cards(shown: list[Book]) -> str:
        return shown[0].store.block(_cards(shown, games_folder, name_parents=True))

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
    base_games = [book for book in books if book.parent is None]
    if base_games:
        parts.append(cards(base_games))
    for group in by_kind(books):
        parts += [f"## {group.heading}", cards(group.books)]
    notes = [_("The Italian pages are model-made.")]
    if manual_link:
        notes.append(_("The [manual]({link}) is in English.").format(link=manual_link))
    parts.append(" ".join(notes))
    return Document(title, title, "\n\n".join(parts), has_contents=False)


def by_kind(books: list[Book]) -> Iterator[Group]:
    """The variants among some books, and then the house rules."""
    variants = [book for book in books if book.parent and not book.game.house_rule]
    if variants:
        yield Group(_("Variants"), "variants", variants)
    house_rules = [book for book in books if book.parent and book.game.house_rule]
    if house_rules:
        yield Group(_("House rules"), "house-rules", house_rules)


def kinship(book: Book) -> str:
    """What a variant or a house rule is to its parent. It is empty for a base game."""
    if book.parent is None:
        return ""
    text = _("A house rule for {parent}") if book.game.house_rule else _("A variant of {parent}")
    return text.format(parent=book.parent.title)


def _summary(book: Book) -> Markup:
    game = book.game
    facts: list[object] = [player_counts(game)]
    if book.parent:
        facts.append(tag("a", kinship(book), href=f"../{book.parent.folder}/index.html"))
    commands = []
    if all(member in tavoliere.games() for member in game.id.split(JOINT)):
        arguments = f"{game.root.id} --with {game.id}" if game.house_rule else game.id
        commands.append(f"tavoliere play {arguments}")
    if book.evidence.lesson:
        commands.append(f"tavoliere learn {game.id}")
    return tag(
        "div",
        tag("p.lead", book.description) if book.description else None,
        tag("p.related", joined(facts, " · ")),
        overview_buttons(book),
        [tag("p", tag("code", command)) for command in commands],
        tag("ul.pages", _page_links(book), data_search_exclude=True),
    )


def _page_links(book: Book) -> list[Markup]:
    labels = {name: document.label for name, document in book.documents.items()}
    for name in ("learn", "reference"):
        if book.parent and name in book.parent.documents:
            labels.setdefault(name, book.parent.documents[name].label)
    return [tag("li", tag("a", label, href=book.address(name))) for name, label in labels.items()]


def _cover(book: Book, games_folder: str = "../") -> Markup:
    svg = book.drawing.svg(Scene.of(tavoliere.start(book.game, seed=1)))
    return book.image(svg, _("The start of a game"), lazy=False, games=games_folder)


def _changes(book: Book, parent: Book) -> Iterator[str]:
    options = differences(book.game, parent.game)
    rules = changed_rules(book)
    heading = _("What differs from {parent}").format(parent=literal(parent.title))
    yield f"## {heading} {{ #changes }}"
    if options:
        yield book.store.block(options)
    elif not rules:
        yield _("Its options and the text of its rules are the same.")
    for rule in rules:
        yield rule_heading(rule)
        yield from wording(book, rule)


def _cards(books: Iterable[Book], games_folder: str, *, name_parents: bool) -> Markup:
    cards = []
    for book in books:
        facts = [player_counts(book.game)]
        if name_parents:
            facts.append(kinship(book))
        card = tag(
            "a.card",
            None if book.parent else _cover(book, games_folder),
            tag("strong", book.title),
            tag("span", book.description),
            tag("small", joined(facts, " · ")),
            href=f"{games_folder}{book.folder}/index.html",
        )
        cards.append(card)
    return tag("div.games", cards, data_search_exclude=True)
