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
from .play.pages import other_ways_to_play
from .rules_page import changed_rules, rule_heading, wording


class Group(NamedTuple):
    """Some variants, or some house rules."""

    heading: str
    anchor: str
    books: list[Book]


def overview(book: Book, variants: list[Book]) -> Document:
    """What a game is, and for a variant what differs from its parent."""
    top = tag("div.overview", _cover(book), _summary(book))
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
    facts: list[object] = [player_counts(book.game)]
    if book.parent:
        facts.append(tag("a", kinship(book), href=f"../{book.parent.folder}/index.html"))
    commands = _commands(book)
    return tag(
        "div",
        _play_and_learn(book, has_commands=bool(commands)),
        tag("p.lead", book.description) if book.description else None,
        tag("p.related", joined(facts, " · ")),
        tag("ul.pages", _page_links(book), data_search_exclude=True),
        commands,
    )


def _play_and_learn(book: Book, *, has_commands: bool) -> Markup:
    """The page's only two buttons. Where the site cannot play, Play shows how else to."""
    play = None
    if book.evidence.is_playable or has_commands:
        address = "play.html" if book.evidence.is_playable else "#commands"
        play = tag("a.md-button.play.md-button--primary", _("Play"), href=address)
    first_page = "learn" if _has_page(book, "learn") else "rules"
    learn = tag("a.md-button.play.learn", _("Learn"), href=book.address(first_page))
    return tag("p.invitation", play, learn, data_search_exclude=True)


def _has_page(book: Book, name: str) -> bool:
    return any(name in other.documents for other in (book, *book.ancestors))


def _commands(book: Book) -> Markup:
    """How to start the game in a terminal, folded away."""
    game = book.game
    commands = []
    if all(member in tavoliere.games() for member in game.id.split(JOINT)):
        arguments = f"{game.root.id} --with {game.id}" if game.house_rule else game.id
        commands.append(f"tavoliere play {arguments}")
    if book.evidence.lesson:
        commands.append(f"tavoliere learn {game.id}")
    if not commands:
        return Markup()
    return tag(
        "details.quote",
        tag("summary", _("On your own computer")),
        tag("p", _("With Tavoliere installed, type in a terminal:"), id="commands"),
        [tag("p", tag("code", command)) for command in commands],
    )


def _page_links(book: Book) -> list[Markup]:
    """Every page but the tutorial, which has its button."""
    labels = {name: document.label for name, document in book.documents.items() if name != "learn"}
    if book.parent and "reference" in book.parent.documents:
        labels.setdefault("reference", book.parent.documents["reference"].label)
    links = {book.address(name): label for name, label in labels.items()}
    links |= other_ways_to_play(book)
    return [tag("li", tag("a", label, href=address)) for address, label in links.items()]


def _cover(book: Book, games_folder: str = "../") -> Markup:
    """The game's own cover, or else the start of a game."""
    svg = book.drawing.picture("cover")
    svg = svg or book.drawing.svg(Scene.of(tavoliere.start(book.game, seed=1)))
    return book.image(svg, book.title, lazy=False, games=games_folder)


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
