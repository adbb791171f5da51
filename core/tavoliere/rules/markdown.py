"""Cutting the Markdown of `rules.md` into its headings, text, rulings and asides."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

TITLE = "#"
SECTION = "##"
RULE = "###"
_QUOTE = ">"
_LABEL = re.compile(r" *\[!(summary|note|term|see|changes|replaces)\] *", re.IGNORECASE)


class Asides(NamedTuple):
    """What is written beside a rule, and is no part of its text.

    Attributes:
        summary: All that a player must know of it, in brief.
        notes: For those who want more, such as options and sources.
        terms: The words that it defines, each as `name (forms): meaning`.
        see: The numbers of the rules that complete it.
        changes: Those of the rules that it amends, if it says.
        replaces: Those of the rules that it sets aside.
    """

    summary: str = ""
    notes: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    changes: tuple[str, ...] | None = None
    replaces: tuple[str, ...] = ()


class Part(NamedTuple):
    """A heading and what lies under it. Only a rule has rulings: other quotes stay in `text`."""

    level: str  # TITLE, SECTION or RULE
    heading: str
    text: str
    rulings: tuple[str, ...]
    asides: Asides


class _Block(NamedTuple):
    """A heading, paragraph, list, quote or piece of code that lies inside no other."""

    marker: str  # such as "##" or ">"
    heading: str
    first_line: int
    lines: list[str]
    code_lines: set[int]


@lru_cache(maxsize=64)
def read_parts(markdown: str) -> tuple[Part, ...]:
    """The introduction, which may be empty, and then each section and rule as they are written."""
    blocks = _blocks(markdown)
    level = TITLE
    heading = ""
    if blocks and blocks[0].marker == TITLE:
        heading = blocks.pop(0).heading
    parts = []
    body: list[_Block] = []
    for block in blocks:
        if block.marker in (SECTION, RULE) and block.heading:
            parts.append(_part(level, heading, body))
            level = block.marker
            heading = block.heading
            body = []
        else:
            body.append(block)
    parts.append(_part(level, heading, body))
    return tuple(parts)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and most commands show no rule

    # A line of HTML must not swallow the heading under it, and links' definitions are kept as text.
    return MarkdownIt("commonmark", {"html": False}).disable(["inline", "reference"])


def _blocks(markdown: str) -> list[_Block]:
    lines = re.split(r"\r\n?|\n", markdown)
    tokens = _parser().parse(markdown)
    blocks: list[_Block] = []
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        start, end = token.map
        if token.level == 0:
            while end > start and not lines[end - 1].strip():
                end -= 1
            heading = tokens[index + 1].content if token.type == "heading_open" else ""
            blocks.append(_Block(token.markup, heading, start, lines[start:end], set()))
        if token.type in ("fence", "code_block"):
            blocks[-1].code_lines.update(range(start, end))
    return blocks


def _part(level: str, heading: str, body: list[_Block]) -> Part:
    text: list[_Block] = []
    rulings = []
    labelled: dict[str, list[str]] = {}
    for block in body:
        if block.marker != _QUOTE:
            text.append(block)
            continue
        plain_lines, asides = _split_at_labels(block)
        for label, lines in asides:
            labelled.setdefault(label, []).append("\n".join(lines).strip())
        if plain_lines and level == RULE:
            rulings.append("\n".join(map(unquoted, plain_lines)).rstrip())
        elif plain_lines:
            text.append(block._replace(lines=plain_lines))
    return Part(level, heading, _joined(text), tuple(rulings), _asides(labelled))


def _split_at_labels(quote: _Block) -> tuple[list[str], list[tuple[str, list[str]]]]:
    """A quote's lines before its first label, and then each label with its lines, unquoted."""
    plain_lines = []
    asides: list[tuple[str, list[str]]] = []
    for number, line in enumerate(quote.lines, quote.first_line):
        content = unquoted(line)
        label = _LABEL.match(content)
        if label and number not in quote.code_lines:
            asides.append((label[1].lower(), [content[label.end() :]]))
        elif asides:
            _label, lines = asides[-1]
            lines.append(content)
        else:
            plain_lines.append(line)
    return plain_lines, asides


def unquoted(line: str) -> str:
    """A line of a quote, without its marker. Markdown lets a paragraph's later lines omit that."""
    if not line.lstrip().startswith(_QUOTE):
        return line
    return line.lstrip().removeprefix(_QUOTE).removeprefix(" ")


def _joined(blocks: Iterable[_Block]) -> str:
    """Blocks as Markdown, with a blank line between any two that did not touch."""
    lines: list[str] = []
    next_line = 0
    for block in blocks:
        if lines and block.first_line != next_line:
            lines.append("")
        lines += block.lines
        next_line = block.first_line + len(block.lines)
    return "\n".join(lines).rstrip()


def _asides(labelled: dict[str, list[str]]) -> Asides:
    def rule_numbers(label: str) -> tuple[str, ...]:
        text = " ".join(labelled.get(label, ()))
        return tuple(re.findall(r"[^\s,;]*\d", text.upper()))

    return Asides(
        summary="\n\n".join(labelled.get("summary", ())),
        notes=tuple(labelled.get("note", ())),
        terms=tuple(labelled.get("term", ())),
        see=rule_numbers("see"),
        changes=rule_numbers("changes") if "changes" in labelled else None,
        replaces=rule_numbers("replaces"),
    )
