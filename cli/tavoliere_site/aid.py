"""The player aid: every rule's summary, on one side of paper."""

import re
from math import sqrt

from tavoliere.rules.rulebook import RuleText

from .book import Book, Document
from .changes import amendments, changed_in_gist, in_brief, replacements
from .generated import flow, titled
from .language import _
from .markup import literal, tag

_PAGE_CAPACITY = 500_000  # of a printed page: characters × (their size in points)²
_POINTS = (9, 10.5)  # a text that does not fit at the least size takes a second side
_SIGN = tag("span.differs", "▲")


def aid_page(book: Book) -> Document:
    entries, parts = _entries(book), []
    for section in book.rulebook.sections:
        own = [text for rule, text in entries.items() if rule.section == section]
        parts += [f"#### {section}", *own] if own and section else own
    if book.parent and any(_SIGN in it for it in parts):
        key = _("{sign} marks what differs from {parent}.")
        parts.insert(0, key.format(sign=_SIGN, parent=literal(book.parent.title)))
    opening = f'<div class="aid" style="--print-size: {_size(parts):.1f}pt" markdown>'
    strip = book.store.block(flow(book, brief=True))
    aid = titled(book, _("Player aid"), [strip, opening, *parts, "</div>"])
    return aid._replace(has_contents=False)


def _entries(book: Book) -> dict[RuleText, str]:
    changed = changed_in_gist(book, book.parent) if book.parent else []
    amending, replacing = amendments(book), replacements(book)
    entries = {}
    for number, rule in book.rulebook.rules.items():
        if number in replacing:
            unused = _("Not played: see {rule}.").format(rule=replacing[number].number)
            text = f"{_SIGN} {book.cite(number)} **{rule.title}.** {unused}"
        elif number in amending:
            others = ", ".join(it.number for it in amending[number])
            text = in_brief(book, rule, _SIGN)
            gap = "\n\n" if text.endswith("|") else " "
            text += f"{gap}**{_('But see {rules}.').format(rules=others)}**"
        else:
            text = in_brief(book, rule, _SIGN if rule in changed else "")
        entries[rule] = book.linked(text)
    return entries


def _size(parts: list[str]) -> float:
    """The size of type in print. Each part leaves some of its last line empty."""
    text = re.sub(r"<[^>]*>|\]\([^)]*\)", "", "".join(parts))
    length = len(text) + 40 * (len(re.findall(r"\n[\n|-]", text)) + len(parts)) + 1
    least, most = _POINTS
    return max(least, min(most, sqrt(_PAGE_CAPACITY / length)))
