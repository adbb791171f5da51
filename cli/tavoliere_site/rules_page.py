"""The rules, each with its rulings, its examples and what a variant has changed in it."""

from collections.abc import Iterator

from markupsafe import Markup

from tavoliere.display.descriptions import differing_rules
from tavoliere.rules.rulebook import RuleText
from tavoliere.rules.written.book import escaped

from .book import Book, Document, anchor
from .changes import amendments, briefs, replacements
from .evidence import Example
from .examples import worked_example
from .language import _
from .markup import admonition, joined, literal, paragraphs, tag
from .prose import notes, prose


def rules_page(book: Book) -> Document:
    title = _("{game}: the rules").format(game=book.title)
    parts = [f"# {literal(title)}"]
    if not book.has_rulebook:
        parts.append(_("This game's rules are not written down. What follows is from its code."))
    parts.append(_list_of_changes(book))
    parts.append(prose(book, book.rulebook.introduction))
    parts.append(prose(book, notes(book.asides("").notes)))
    amending = amendments(book)
    replaced = replacements(book)
    for section, opening in book.rulebook.sections.items():
        if section:
            parts.append(f"## {section}")
        parts.append(prose(book, opening))
        for rule in book.rulebook.rules.values():
            if rule.section != section:
                continue
            parts.append(rule_heading(rule))
            if rule.number in amending:
                label = _("Not played") if rule.number in replaced else _("In this game")
                changes = book.linked(briefs(book, amending[rule.number]))
                parts.append(admonition("change", label, changes))
            parts += wording(book, rule)
            parts += _commentary(book, rule)
            parts += _examples(book, rule.number)
    parts += _other_examples(book)
    return Document(title, _("The rules"), paragraphs(parts))


def changed_rules(book: Book) -> list[RuleText]:
    """The rules that the game adds to its parent's, or words differently."""
    return differing_rules(book.rulebook, book.parent.rulebook) if book.parent else []


def _list_of_changes(book: Book) -> str:
    links = [f"[{literal(rule.number)}](#{anchor(rule.number)})" for rule in changed_rules(book)]
    if not (book.parent and links):
        return ""
    note = _("These are the rules of {parent}, with changes in: {rules}.")
    note = note.format(parent=literal(book.parent.title), rules=", ".join(links))
    return admonition("change", "", note)


def rule_heading(rule: RuleText) -> str:
    number = f'<span class="number">{literal(rule.number)}</span>'
    return f"### {number} {escaped(rule.title)} {{ #{anchor(rule.number)} }}"


def wording(book: Book, rule: RuleText) -> list[str]:
    """A rule's text, and the parent's too if it differs."""
    text = prose(book, rule.text)
    if book.parent is None or rule not in changed_rules(book):
        return [text]
    usual = book.parent.rulebook.rules.get(rule.number)
    if usual is None:
        return [admonition("change", _("New"), text)]
    as_it_was = _("As it reads in {parent}").format(parent=literal(book.parent.title))
    usual_text = admonition("quote", as_it_was, prose(book, usual.text), folded=True)
    return [admonition("change", _("Changed"), text), book.store.unsearched(usual_text)]


def _commentary(book: Book, rule: RuleText) -> Iterator[str]:
    """A rule's rulings, the rules that complete it, and its notes."""
    for ruling in rule.rulings:
        yield admonition("ruling", _("Our ruling"), prose(book, ruling))
    links = [
        tag("a", f"{other.number} {other.title}", href=f"#{anchor(other.number)}")
        for other in _completing_rules(book, rule.number)
    ]
    if links:
        yield _line_of_links(book, _("Read it with:"), links)
    yield prose(book, notes(book.asides(rule.number).notes))


def _examples(book: Book, number: str) -> Iterator[str]:
    """The examples that stand beside a rule, and links to the others that show it."""
    citing = _examples_citing(book, number)
    beside = [example for example in citing if example.first_rule == number]
    for index, example in enumerate(beside):
        yield book.store.block(worked_example(book, example, opened=index == 0))
    links = [
        tag("a", example.title, href=f"#example-{example.name}")
        for example in citing
        if example.first_rule != number
    ]
    if links:
        yield _line_of_links(book, _("More examples:"), links)
    if citing:
        return
    for ancestor in book.ancestors:
        if _examples_citing(ancestor, number):
            text = _("Examples from {game}").format(game=ancestor.title)
            link = tag("a", text, href=f"../{ancestor.folder}/rules.html#{anchor(number)}")
            yield book.store.block(tag("p.related", link, data_search_exclude=True))
            return


def _line_of_links(book: Book, label: str, links: list[Markup]) -> str:
    line = tag("p.related", label, " ", joined(links, " · "), data_search_exclude=True)
    return book.store.block(line)


def _completing_rules(book: Book, number: str) -> list[RuleText]:
    """The rules that complete a rule. Either of a pair may name the other."""
    return [
        other
        for other in book.rulebook.rules.values()
        if other.number in book.asides(number).see or number in book.asides(other.number).see
    ]


def _examples_citing(book: Book, number: str) -> list[Example]:
    """The game's own examples of a rule, with those of the standard game first."""
    citing = [
        example
        for example in book.evidence.examples.values()
        if number in map(str.upper, example.scenario.rules)
    ]
    standard = book.game.configure()
    return sorted(citing, key=lambda example: example.match.options != standard)


def _other_examples(book: Book) -> list[str]:
    """The examples that have no rule to stand beside, unless the tutorial shows them."""
    blocks = []
    for example in book.evidence.examples.values():
        if example.first_rule is None:
            is_shown = "learn" in book.documents
        else:
            is_shown = example.first_rule in book.rulebook.rules
        if not is_shown:
            blocks.append(book.store.block(worked_example(book, example, opened=False)))
    if not blocks:
        return []
    return ["## " + _("More examples"), *blocks]
