"""The player aid: every rule's summary, on one side of paper."""

from math import sqrt

from tavoliere.rules.rulebook import RuleText
from tavoliere.rules.written.book import escaped

from .book import Book, Document
from .changes import amendments, changed_in_gist, in_brief, replacements, written_since
from .generated import flow
from .language import _
from .markdown import Kind, parse
from .markup import literal, tag

_PAGE_CAPACITY = 500_000  # of a printed page: characters × (their size in points)²
_SMALLEST_POINTS = 9  # a text that does not fit at this size takes a second side
_LARGEST_POINTS = 10.5
_UNUSED_CHARACTERS_PER_BREAK = 40  # what a paragraph, item or row leaves of its last line
_DIAGRAM_CHARACTERS = 250  # the room that a diagram takes
_DIFFERS = tag("span.differs", "▲")


def aid_page(book: Book) -> Document:
    entries = _entries(book)
    diagrams = _diagrams(book)
    parts = []
    for section in book.rulebook.sections:
        rules = [rule for rule in entries if rule.section == section]
        if rules and section:
            parts.append(f"#### {section}")
        for rule in rules:
            parts.append(entries[rule])
            if rule in diagrams:
                parts.append(diagrams[rule])
    if book.parent and any(_DIFFERS in part for part in parts):
        legend = _("{sign} marks what differs from {parent}.")
        parts.insert(0, legend.format(sign=_DIFFERS, parent=literal(book.parent.title)))
    points = _print_points(parts, len(diagrams))
    opening = f'<div class="aid" style="--print-size: {points:.1f}pt" markdown>'
    phases = book.store.block(flow(book, brief=True))
    aid = book.titled(_("Player aid"), [phases, opening, *parts, "</div>"])
    return aid._replace(has_contents=False)


def _entries(book: Book) -> dict[RuleText, str]:
    changed = changed_in_gist(book, book.parent) if book.parent else []
    amending = amendments(book)
    replacing = replacements(book)
    entries = {}
    for number, rule in book.rulebook.rules.items():
        if number in replacing:
            not_played = _("Not played: see {rule}.").format(rule=replacing[number].number)
            text = f"{_DIFFERS} {book.cite(number)} **{escaped(rule.title)}.** {not_played}"
        elif number in amending:
            others = ", ".join(other.number for other in amending[number])
            but_see = _("But see {rules}.").format(rules=others)
            text = _with_sentence(in_brief(book, rule, _DIFFERS), f"**{but_see}**")
        else:
            text = in_brief(book, rule, _DIFFERS if rule in changed else "")
        entries[rule] = book.linked(text)
    return entries


def _diagrams(book: Book) -> dict[RuleText, str]:
    """The game's pictures of its rules, but for those that an extension rewrites or sets aside."""
    outdated = written_since(book, book.root) & book.root.rulebook.rules.keys()
    outdated |= replacements(book).keys()
    diagrams = {}
    for number, rule in book.rulebook.rules.items():
        svg = None if number in outdated else book.drawing.picture(f"aid-{number}")
        if svg:
            image = book.image(svg, rule.title, lazy=False)
            diagrams[rule] = book.store.block(tag("div.diagram", image))
    return diagrams


def _with_sentence(markdown: str, sentence: str) -> str:
    """A text with one more sentence, which runs on unless that would spoil a table or code."""
    if parse(markdown).outer_blocks[-1].kind in ("table", "fence", "code_block"):
        return f"{markdown}\n\n{sentence}"
    return f"{markdown} {sentence}"


def _print_points(parts: list[str], diagrams: int) -> float:
    """The size of type at which these parts fill a page."""
    length = sum(_printed_length(part) for part in parts) + _DIAGRAM_CHARACTERS * diagrams
    points = sqrt(_PAGE_CAPACITY / max(length, 1))
    return max(_SMALLEST_POINTS, min(_LARGEST_POINTS, points))


def _printed_length(markdown: str) -> int:
    """Roughly how many characters' room a text takes. Tags and links' addresses take none."""
    source = parse(markdown)
    length = len(source.text)
    for html_tag in source.spans(Kind.HTML):
        length -= len(source.slice(html_tag))
    for link in source.spans(Kind.LINK):
        length -= len(f"]({link.address})")
    breaks = [block for block in source.blocks if block.kind in ("paragraph", "heading", "tr")]
    return length + _UNUSED_CHARACTERS_PER_BREAK * len(breaks)
