"""The rules, each with its rulings, its examples and what a variant has changed in it."""

from collections.abc import Iterator

from tavoliere.display.descriptions import differing_rules
from tavoliere.rules.rulebook import RuleText

from .book import Book, Document, anchor
from .changes import amendments, briefs, replacements
from .evidence import Example
from .examples import title, worked_example
from .language import _
from .markup import admonition, joined, literal, tag
from .prose import notes, prose


def rules_page(book: Book) -> Document:
    heading = _("{game}: the rules").format(game=book.title)
    parts = [f"# {literal(heading)}"]
    if not book.has_rulebook:
        parts.append(_("This game's rules are not written down. What follows is from its code."))
    if book.parent and (changed := changed_rules(book)):
        note = _("These are the rules of {parent}, with changes in: {rules}.")
        numbers = ", ".join(f"[{literal(it.number)}](#{anchor(it.number)})" for it in changed)
        note = note.format(parent=literal(book.parent.title), rules=numbers)
        parts.append(admonition("change", "", note))
    parts.append(prose(book, book.rulebook.introduction))
    parts.append(prose(book, notes(book.asides("").notes)))
    amending, replacing = amendments(book), replacements(book)
    for section, opening in book.rulebook.sections.items():
        parts += [f"## {section}" if section else "", prose(book, opening)]
        for rule in book.rulebook.rules.values():
            if rule.section == section:
                heading_line, *text = _rule(book, rule)
                if others := amending.get(rule.number):
                    label = _("Not played") if rule.number in replacing else _("In this game")
                    text.insert(0, admonition("change", label, book.linked(briefs(book, others))))
                parts += [heading_line, *text]
    parts += _other_examples(book)
    return Document(heading, _("The rules"), "\n\n".join(filter(None, parts)))


def changed_rules(book: Book) -> list[RuleText]:
    """The rules that the game adds to its parent's, or words differently."""
    return differing_rules(book.rulebook, book.parent.rulebook) if book.parent else []


def statement(book: Book, rule: RuleText) -> Iterator[str]:
    """A rule's heading and text, and the parent's wording if it differs."""
    number = literal(rule.number)
    yield f'### <span class="number">{number}</span> {rule.title} {{ #{anchor(rule.number)} }}'
    text = prose(book, rule.text)
    if book.parent is None or rule not in changed_rules(book):
        yield text
    elif usual := book.parent.rulebook.rules.get(rule.number):
        yield admonition("change", _("Changed"), text)
        before = _("As it reads in {parent}").format(parent=literal(book.parent.title))
        yield admonition("quote", before, prose(book, usual.text), folded=True)
    else:
        yield admonition("change", _("New"), text)


def _rule(book: Book, rule: RuleText) -> Iterator[str]:
    yield from statement(book, rule)
    for ruling in rule.rulings:
        yield admonition("ruling", _("Our ruling"), prose(book, ruling))
    if partners := _partners(book, rule.number):
        named = [
            tag("a", f"{it.number} {it.title}", href=f"#{anchor(it.number)}") for it in partners
        ]
        line = tag(
            "p.related", _("Read it with:"), " ", joined(named, " · "), data_search_exclude=True
        )
        yield book.store.block(line)
    yield prose(book, notes(book.asides(rule.number).notes))
    citing = _citing(book, rule.number)
    own = [example for example in citing if example.scenario.rules[0].upper() == rule.number]
    for example in own:
        yield book.store.block(worked_example(book, example, opened=example is own[0]))
    links = [tag("a", title(it), href=f"#example-{it.name}") for it in citing if it not in own]
    if links:
        html = tag(
            "p.related", _("More examples:"), " ", joined(links, " · "), data_search_exclude=True
        )
        yield book.store.block(html)
    ancestor = next((it for it in book.ancestors if _citing(it, rule.number)), None)
    if ancestor and not citing:
        text = _("Examples from {game}").format(game=ancestor.title)
        link = tag("a", text, href=f"../{ancestor.folder}/rules.html#{anchor(rule.number)}")
        yield book.store.block(tag("p.related", link, data_search_exclude=True))


def _partners(book: Book, number: str) -> list[RuleText]:
    """The rules that complete a rule. Either of a pair may name the other."""
    named = book.asides(number).see
    rules = book.rulebook.rules.items()
    return [rule for other, rule in rules if other in named or number in book.asides(other).see]


def _citing(book: Book, number: str) -> list[Example]:
    """The game's own examples of a rule, with those of the standard game first."""
    examples = book.evidence.examples.values()
    citing = (it for it in examples if number in map(str.upper, it.scenario.rules))
    standard = book.game.configure()
    return sorted(citing, key=lambda example: example.match.options != standard)


def _other_examples(book: Book) -> Iterator[str]:
    """The examples that have no rule to stand beside, unless the tutorial shows them."""
    examples = []
    for example in book.evidence.examples.values():
        rules = example.scenario.rules
        is_shown = rules[0].upper() in book.rulebook.rules if rules else "learn" in book.documents
        if not is_shown:
            examples.append(example)
    if examples:
        yield "## " + _("More examples")
        yield from (book.store.block(worked_example(book, it, opened=False)) for it in examples)
