"""What a variant changes, said wherever a page would otherwise teach its parent's rule."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from tavoliere.display.descriptions import differing_rules
from tavoliere.rules.rulebook import RuleText, numbers_in

from .book import Book
from .language import _
from .markup import admonition, literal, tag

# A paragraph, list or table, with whatever is indented under it, or a fenced block.
_PASSAGE = re.compile(r"^```.*?^```|\S.*?(?=\n\s*\n\S|\n#|\s*\Z)", re.MULTILINE | re.DOTALL)


def amendments(book: Book) -> dict[str, list[RuleText]]:
    """The extensions' rules that bear on each other rule.

    A new rule that does not say which it changes is taken to bear on all that it cites.
    """
    original = [book, *book.ancestors][-1].rulebook.rules
    found: dict[str, list[RuleText]] = {}
    for rule in book.rulebook.rules.values():
        asides = book.asides(rule.number)
        changes = asides.changes
        if changes is None and rule.number not in original:
            changes = tuple(it for it in book.cited(rule.text) if it in original)
        for number in dict.fromkeys((*(changes or ()), *asides.replaces)):
            found.setdefault(number, []).append(rule)
    return found


def replacements(book: Book) -> dict[str, RuleText]:
    """The rules that are not played, each with the rule that sets it aside."""
    rules = book.rulebook.rules.values()
    return {number: rule for rule in rules for number in book.asides(rule.number).replaces}


def changed_in_gist(book: Book, usual: Book) -> list[RuleText]:
    """The rules that are new, or differ even in their summaries."""
    return [
        rule
        for number, rule in book.rulebook.rules.items()
        if number not in usual.rulebook.rules
        or book.gist(rule).split() != usual.gist(usual.rulebook.rules[number]).split()
    ]


def in_brief(book: Book, rule: RuleText, sign: str = "") -> str:
    """A rule's number, title and gist, as Markdown whose citations are not yet linked."""
    gist = book.gist(rule)
    if book.parent and (usual := book.parent.rulebook.rules.get(rule.number)):
        gist = _highlighted(gist, book.parent.gist(usual))
    title = f"**{rule.title}.**" if rule.title else ""
    gap = "\n\n" if re.match(r"[-*] |1\. |\|", gist) else " "
    return " ".join(filter(None, [sign, book.cite(rule.number), title])) + gap + gist


def _highlighted(text: str, usual: str) -> str:
    """A text with its new words marked, unless most are new or the marks could break its markup."""
    words = re.findall(r"\S+\s*", text)
    matcher = SequenceMatcher(None, usual.split(), text.split(), autojunk=False)
    if text == usual or matcher.ratio() < 0.5 or re.search(r"[*_`|<\[]|\n(\n|-|\d+\. )", text):
        return text
    for change, _from, _to, start, end in matcher.get_opcodes():
        if change in ("replace", "insert"):
            words[start] = "<mark>" + words[start]
            words[end - 1] = re.sub(r"(?=\s*\Z)", "</mark>", words[end - 1], count=1)
    return "".join(words)


def briefs(book: Book, rules: Iterable[RuleText]) -> str:
    return "\n\n".join(in_brief(book, rule) for rule in rules)


def adapted(book: Book, name: str, markdown: str) -> str:
    """A page from an ancestor, with what differs at its top and after each passage concerned."""
    usual = written_for(book, name)
    if usual is book:
        return markdown
    changed, amending = changed_in_gist(book, usual), amendments(book)
    # A page has its own figures already, so a rule that differs only by an option is told once.
    layers = (it for it in book.game.layers if it not in usual.game.layers)
    rewritten = {number for layer in layers for number in numbers_in(layer.folder)}
    untold = changed.copy()
    heading = _("In {game}").format(game=literal(book.title))

    def marked(passage: re.Match[str]) -> str:
        cited = book.cited(passage[0])
        amended = {rule for number in cited for rule in amending.get(number, ())}
        rules = [it for it in untold if it.number in cited or it in amended]
        untold[:] = [it for it in untold if it not in rules or it.number in rewritten]
        if not rules:
            return passage[0]
        return f"{passage[0]}\n\n{admonition('change', heading, briefs(book, rules))}\n"

    title = re.match(r"\s*# .*\n|", markdown)
    assert title is not None
    body = _PASSAGE.sub(marked, markdown[title.end() :])
    return f"{title[0]}\n{_preface(book, usual, changed)}\n\n{body}"


def written_for(book: Book, name: str) -> Book:
    """The game for which a page was written. One part of a combination does not speak for all."""
    for it in (book, *book.ancestors):
        folders = it.evidence.folders
        if len(folders) == 1 and any(folders[0].glob(f"pages/*/{name}.md")):
            return it
    return [book, *book.ancestors][-1]


def _preface(book: Book, usual: Book, changed: list[RuleText]) -> str:
    description = book.store.block(tag("p", book.description)) if book.description else ""
    parts = [description, briefs(book, changed)]
    differing = differing_rules(book.rulebook, usual.rulebook)
    if others := [it.number for it in differing if it not in changed]:
        parts.append(_("There are smaller differences in {rules}.").format(rules=", ".join(others)))
    elif not changed:
        parts.append(_("The text of its rules is the same."))
    heading = _("What differs from {parent}").format(parent=literal(usual.title))
    return admonition("change", heading, "\n\n".join(filter(None, parts)))
