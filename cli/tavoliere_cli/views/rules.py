"""The rules, one rule or one tile, as a terminal shows them."""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from tavoliere import Game, TavoliereError
from tavoliere.data.names import ambiguous, matching
from tavoliere.display import Words
from tavoliere.display.descriptions import differing_rules
from tavoliere.rules.rulebook import Rulebook, RuleText, rulebook
from tavoliere.text import did_you_mean, plain, quoted

from ..language import _


def all_rules(game: Game, options: Any) -> RenderableType:
    """The whole rulebook, with these options' numbers in it."""
    book = _marked(game, options)
    if not book.rules and not book.introduction:
        raise _no_rules(game)
    parts: list[RenderableType] = [Text(game.name, "bold underline")]
    parts += _paragraphs(book.introduction)
    for section, opening in book.sections.items():
        if section:
            parts += [Text(), Text(plain(section).upper(), "bold"), *_paragraphs(opening)]
        for rule in book.rules.values():
            if rule.section == section:
                parts += [Text(), _rule(rule)]
    return Group(*parts)


def contents(game: Game, options: Any) -> list[str]:
    """Each rule's number and title."""
    rules = rulebook(game, options).rules.values()
    if not rules:
        raise _no_rules(game)
    return [plain(f"{rule.number} {rule.title}") for rule in rules]


def rule_text(game: Game, options: Any, number: str) -> RenderableType:
    """One rule, with our rulings on it."""
    return _rule(_marked(game, options).find(number))


def rule_or_tile(game: Game, options: Any, query: str) -> RenderableType:
    """A rule by its number, or a tile or a rule by a part of its name."""
    book, words = _marked(game, options), Words.of(game, options)
    wanted = query.strip().upper()
    # The digits alone will do, unless an extension's rules have the same ones.
    numbers = [
        number for number in book.rules if wanted in (number, number.lstrip(ascii_uppercase))
    ]
    if len(numbers) > 1:
        raise TavoliereError(ambiguous(query, numbers))
    if numbers:
        return _rule(book.rules[numbers[0]])
    if found := look_up(words, query):
        return found
    if re.fullmatch(r"\s*[A-Za-z]?[0-9]+\s*", query):
        return _rule(book.find(query))
    titles = {rule.title: rule for rule in book.rules.values()}
    if rules := matching(query, titles):
        return Group(*[part for rule in rules for part in (Text(), _rule(rule))][1:])
    problem = _("Nothing in {game} is called {name}.").format(game=game.name, name=quoted(query))
    raise TavoliereError(problem + did_you_mean(query, [*words.known_names(), *titles]))


def look_up(words: Words, name: str) -> Text | None:
    """The tile or card that has this name, or this in its name."""
    text = words.look_up(name.strip())
    if text is None:
        names = matching(name, {known: known for known in words.known_names()})
        found = {words.look_up(known): known for known in names}  # one tile may have several
        if len(found) > 1:
            raise TavoliereError(ambiguous(name, found.values()))
        text = next(iter(found), None)
    return None if text is None else Text("\n".join(map(plain, text.split("\n"))))


def _marked(game: Game, options: Any) -> Rulebook:
    """The rulebook, in which a title says so if its rule is not the parent game's."""
    book = rulebook(game, options)
    if game.parent is None:
        return book
    usual = rulebook(game.parent)
    for rule in differing_rules(book, usual):
        known = rule.number in usual.rules
        mark = _("{title} (changed)") if known else _("{title} (new)")
        book.rules[rule.number] = rule._replace(title=mark.format(title=rule.title))
    return book


def _no_rules(game: Game) -> TavoliereError:
    return TavoliereError(_("{game} comes with no written rules.").format(game=game.name))


def _rule(rule: RuleText) -> RenderableType:
    rulings = (_("**Our ruling.** {text}").format(text=text) for text in rule.rulings)
    body = _paragraphs("\n\n".join([rule.text, *rulings]))
    return Group(Text(plain(f"{rule.number} {rule.title}"), "bold"), *list(body)[1:])


def _paragraphs(markdown: str) -> Iterator[RenderableType]:
    from rich.markdown import Markdown

    from tavoliere_web.table.prose import drop_links

    if markdown.strip():
        yield Text()
        prose = Markdown("\n".join(map(plain, markdown.split("\n"))))
        drop_links(prose.parsed)  # another page is out of a terminal's reach
        yield prose
