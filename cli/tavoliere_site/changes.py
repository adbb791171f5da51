"""What a variant changes, said wherever a page would otherwise teach its parent's rule."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from tavoliere.display.descriptions import differing_rules
from tavoliere.rules.rulebook import RuleText, numbers_in
from tavoliere.rules.written.book import escaped

from .book import Book
from .language import _
from .markdown import Block, Edit, Kind, Source, parse, split_title
from .markup import admonition, joined, literal, paragraphs, tag

# With fewer words than this in common, marking the new ones would mark nearly all.
_LEAST_SHARED_RATIO = 0.5


def amendments(book: Book) -> dict[str, list[RuleText]]:
    """The extensions' rules that bear on each other rule.

    A new rule that does not say which it changes is taken to bear on all that it cites.
    """
    original = book.root.rulebook.rules
    amending: dict[str, list[RuleText]] = {}
    for rule in book.rulebook.rules.values():
        asides = book.asides(rule.number)
        changed = list(asides.changes or ())
        if asides.changes is None and rule.number not in original:
            changed = [number for number in book.cited(rule.text) if number in original]
        for number in dict.fromkeys([*changed, *asides.replaces]):
            amending.setdefault(number, []).append(rule)
    return amending


def replacements(book: Book) -> dict[str, RuleText]:
    """The rules that are not played, each with the rule that sets it aside."""
    rules = book.rulebook.rules.values()
    return {number: rule for rule in rules for number in book.asides(rule.number).replaces}


def written_since(book: Book, usual: Book) -> set[str]:
    """The numbers of the rules that extensions of the usual game have written themselves."""
    layers = [layer for layer in book.game.coded_layers if layer not in usual.game.coded_layers]
    return {number for layer in layers for number in numbers_in(layer.folder)}


def changed_in_gist(book: Book, usual: Book) -> list[RuleText]:
    """The rules that are new, or differ even in their summaries."""
    changed = []
    for number, rule in book.rulebook.rules.items():
        usual_rule = usual.rulebook.rules.get(number)
        if usual_rule is None or book.gist(rule).split() != usual.gist(usual_rule).split():
            changed.append(rule)
    return changed


def in_brief(book: Book, rule: RuleText, sign: str = "") -> str:
    """A rule's number, title and gist, as Markdown whose citations are not yet linked."""
    gist = book.gist(rule)
    if book.parent and rule.number in book.parent.rulebook.rules:
        usual_rule = book.parent.rulebook.rules[rule.number]
        gist = _with_new_words_marked(gist, book.parent.gist(usual_rule))
    title = f"**{escaped(rule.title)}.**" if rule.title else ""
    opening = " ".join(part for part in (sign, book.cite(rule.number), title) if part)
    blocks = parse(gist).blocks
    if blocks and blocks[0].kind != "paragraph":
        return f"{opening}\n\n{gist}"
    return f"{opening} {gist}"


def _with_new_words_marked(text: str, usual: str) -> str:
    """A text with its new words marked, unless most are new or the marks could break its markup."""
    if text == usual or not _is_plain_paragraph(text):
        return text
    matcher = SequenceMatcher(None, usual.split(), text.split(), autojunk=False)
    if matcher.ratio() < _LEAST_SHARED_RATIO:
        return text
    source = parse(text)
    words = list(re.finditer(r"\S+", source.text))
    edits = []
    for change, _usual_first, _usual_stop, first, stop in matcher.get_opcodes():
        if change in ("replace", "insert"):
            start = words[first].start()
            end = words[stop - 1].end()
            edits.append(Edit(start, end, f"<mark>{source.text[start:end]}</mark>"))
    return source.edited(edits)


def _is_plain_paragraph(markdown: str) -> bool:
    source = parse(markdown)
    if [block.kind for block in source.blocks] != ["paragraph"]:
        return False
    return all(span.kind in (Kind.TEXT, Kind.ESCAPE) for span in source.spans_of(source.blocks[0]))


def briefs(book: Book, rules: Iterable[RuleText]) -> str:
    return "\n\n".join(in_brief(book, rule) for rule in rules)


def adapted(book: Book, name: str, markdown: str) -> str:
    """A page from an ancestor, with what differs after each passage concerned, and at its end."""
    usual = written_for(book, name)
    if usual is book:
        return markdown
    changed = changed_in_gist(book, usual)
    title, body = split_title(markdown)
    body = _with_changes_told(book, usual, changed, body)
    heading = _("What differs from {parent}").format(parent=literal(usual.title))
    return paragraphs(
        [
            title,
            _preface(book, usual),
            body,
            f"## {heading} {{ #changes }}",
            _every_difference(book, usual, changed),
        ]
    )


def _with_changes_told(book: Book, usual: Book, changed: list[RuleText], markdown: str) -> str:
    """A text in which a box follows each passage that cites a changed or amended rule."""
    amending = amendments(book)
    rewritten = written_since(book, usual)
    heading = _("In {game}").format(game=literal(book.title))
    source = parse(markdown)
    to_tell = changed
    edits = []
    for passage in _passages(source):
        cited = book.cited(source.slice(passage))
        amenders = {rule for number in cited for rule in amending.get(number, ())}
        rules = [rule for rule in to_tell if rule.number in cited or rule in amenders]
        if rules:
            box = admonition("change", heading, briefs(book, rules))
            edits.append(Edit(passage.end, passage.end, f"\n\n{box}\n"))
        # A page has its own figures already, so a rule that differs only by an option is told once.
        to_tell = [rule for rule in to_tell if rule not in rules or rule.number in rewritten]
    return source.edited(edits)


def _passages(source: Source) -> list[Block]:
    """The outer blocks. One that follows another without a blank line is part of its passage."""
    passages: list[Block] = []
    for block in source.outer_blocks:
        touches = passages and source.text.count("\n", passages[-1].end, block.start) == 1
        if touches and block.kind != "heading":
            passages[-1] = passages[-1]._replace(end=block.end)
        else:
            passages.append(block)
    return passages


def written_for(book: Book, name: str) -> Book:
    """The game for which a page was written. One part of a combination does not speak for all."""
    for candidate in (book, *book.ancestors):
        folders = candidate.evidence.folders
        if len(folders) == 1 and any(folders[0].glob(f"pages/*/{name}.md")):
            return candidate
    return book.root


def _preface(book: Book, usual: Book) -> str:
    """One line, which takes those who know the usual game straight to what differs."""
    text = _("If you know {parent}, skip to what differs.").format(parent=usual.title)
    link = tag("a", text, href="#changes")
    return book.store.block(tag("p.related", joined([book.description, link], " ")))


def _every_difference(book: Book, usual: Book, changed: list[RuleText]) -> str:
    parts = [briefs(book, changed)]
    differing = differing_rules(book.rulebook, usual.rulebook)
    minor = [rule.number for rule in differing if rule not in changed]
    if minor:
        parts.append(_("There are smaller differences in {rules}.").format(rules=", ".join(minor)))
    elif not changed:
        parts.append(_("The text of its rules is the same."))
    return admonition("change", "", paragraphs(parts))
