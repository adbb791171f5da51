"""Where things are in a page's Markdown, so that the site can change them and leave the rest.

markdown-it gives the lines of each block. For places within a line, a rule of ours notes where the
parser stands before each of its steps.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin

# What is inside these elements is not prose.
_VERBATIM_TAG = re.compile(r"<(/?)(a|code|kbd|pre|script|style)[\s>]", re.IGNORECASE)
_PAGE_ADDRESS = re.compile(r"([\w-]+)\.md\b")


class Kind(Enum):
    TEXT = auto()
    BOLD_TEXT = auto()
    ESCAPE = auto()  # one character, written as an entity or after a backslash
    LINK = auto()
    IMAGE = auto()
    HTML = auto()
    OTHER = auto()  # code, and the marks of emphasis


class Span(NamedTuple):
    """A stretch of a paragraph, heading or table. `address` is a link's or an image's."""

    kind: Kind
    start: int
    end: int
    address: str = ""
    caption: str = ""


class Block(NamedTuple):
    """Whole lines of the source, without the line ends and blank lines that follow them."""

    kind: str  # markdown-it's name, such as "paragraph", "heading", "table" or "fence"
    start: int
    end: int
    is_nested: bool
    heading_level: int = 0
    heading: str = ""


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


def _note_offset(state: StateInline, silent: bool) -> bool:
    if not silent:
        state.push("offset", "", 0).meta["offset"] = state.pos
    return False


# MkDocs reads on after a line of HTML, where CommonMark would skip to the next blank line.
_BLOCK_PARSER = MarkdownIt().use(admon_plugin).enable("table").disable(["html_block", "inline"])
_INLINE_PARSER = MarkdownIt().disable("text_join")
_INLINE_PARSER.inline.ruler.before("text", "offset", _note_offset)


class Source:
    """Parsed Markdown. Every `start` and `end` is an offset in its `text`."""

    def __init__(self, markdown: str) -> None:
        self.text = re.sub(r"\r\n?", "\n", markdown)
        self._references: dict[str, Any] = {}
        self._spans: dict[Block, list[Span]] = {}
        self.blocks = list(self._read_blocks())

    def _read_blocks(self) -> Iterator[Block]:
        line_ends = (newline.end() for newline in re.finditer("\n", self.text))
        line_starts = [0, *line_ends, len(self.text)]
        tokens = _BLOCK_PARSER.parse(self.text, self._references)
        for index, token in enumerate(tokens):
            if token.map is None or token.type == "inline":
                continue
            start, end = (line_starts[line] for line in token.map)
            end = start + len(self.text[start:end].rstrip())
            block = Block(token.type.removesuffix("_open"), start, end, is_nested=token.level > 0)
            if block.kind == "heading":
                level = int(token.tag.removeprefix("h"))
                block = block._replace(heading_level=level, heading=tokens[index + 1].content)
            yield block

    @cached_property
    def outer_blocks(self) -> list[Block]:
        return [block for block in self.blocks if not block.is_nested]

    def headings(self, level: int) -> list[Block]:
        return [block for block in self.outer_blocks if block.heading_level == level]

    def is_code(self, offset: int) -> bool:
        code = (block for block in self.blocks if block.kind in ("fence", "code_block"))
        return any(block.start <= offset < block.end for block in code)

    def spans_of(self, block: Block) -> list[Span]:
        """What a paragraph, heading or table is made of. Other blocks have no spans themselves."""
        if block.kind not in ("paragraph", "heading", "table"):
            return []
        if block not in self._spans:
            (inline,) = _INLINE_PARSER.parseInline(self.slice(block), self._references)
            self._spans[block] = _spans(inline.children or [], block)
        return self._spans[block]

    def spans(self, *kinds: Kind, in_headings: bool = True) -> Iterator[Span]:
        for block in self.blocks:
            if in_headings or block.kind != "heading":
                yield from (span for span in self.spans_of(block) if span.kind in kinds)

    def find_in_prose(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """A pattern's matches, apart from those in code, headings, tags, links and images."""
        for span in self.spans(Kind.TEXT, Kind.BOLD_TEXT, in_headings=False):
            yield from pattern.finditer(self.text, span.start, span.end)

    def lone_images(self) -> Iterator[Span]:
        """The images that have a line to themselves. Each span is that whole line."""
        for image in self.spans(Kind.IMAGE):
            start = self.text.rfind("\n", 0, image.start) + 1
            rest_of_line = self.text[image.end :].partition("\n")[0]
            if not self.text[start : image.start].strip() and not rest_of_line.strip():
                yield image._replace(start=start, end=image.end + len(rest_of_line))

    def slice(self, part: Block | Span) -> str:
        return self.text[part.start : part.end]

    def edited(self, edits: Iterable[Edit]) -> str:
        """The text with these edits, which must be in order and must not overlap."""
        pieces = []
        copied_to = 0
        for edit in edits:
            pieces += [self.text[copied_to : edit.start], edit.replacement]
            copied_to = edit.end
        return "".join([*pieces, self.text[copied_to:]])


@lru_cache(maxsize=1024)
def parse(markdown: str) -> Source:
    """Variants repeat most of their parents' texts, so each is parsed only once."""
    return Source(markdown)


def _steps(tokens: list[Token], block: Block) -> Iterator[tuple[int, int, list[Token]]]:
    """Where each step of the inline parser started and ended, and the tokens that it made."""
    start = block.start
    made: list[Token] = []
    for token in tokens:
        if token.type != "offset":
            made.append(token)
            continue
        end = block.start + token.meta["offset"]
        if end > start:
            yield start, end, made
        start = end
        made = []
    yield start, block.end, made


def _spans(tokens: list[Token], block: Block) -> list[Span]:
    spans: list[Span] = []
    in_link = in_verbatim = False
    bold_depth = 0
    for start, end, made in _steps(tokens, block):
        types = [token.type for token in made]
        bold_depth += types.count("strong_open") - types.count("strong_close")
        span = _span(start, end, made)
        if span.kind is Kind.HTML:
            verbatim_tag = _VERBATIM_TAG.match(made[0].content)
            if verbatim_tag:
                in_verbatim = not verbatim_tag[1]
        elif in_verbatim:
            span = Span(Kind.OTHER, start, end)
        elif span.kind is Kind.TEXT and bold_depth:
            span = Span(Kind.BOLD_TEXT, start, end)

        is_text = span.kind in (Kind.TEXT, Kind.BOLD_TEXT)
        if in_link or (is_text and spans and spans[-1].kind is span.kind):
            spans[-1] = spans[-1]._replace(end=end)
        else:
            spans.append(span)
        in_link = (in_link or "link_open" in types) and "link_close" not in types
    return spans


def _span(start: int, end: int, made: list[Token]) -> Span:
    for token in made:
        if token.type == "link_open":
            return Span(Kind.LINK, start, end, address=unquote(str(token.attrs["href"])))
        if token.type == "image":
            address = unquote(str(token.attrs["src"]))
            return Span(Kind.IMAGE, start, end, address=address, caption=token.content)
        if token.type == "html_inline":
            return Span(Kind.HTML, start, end)
        if token.type == "text_special":
            return Span(Kind.ESCAPE, start, end)
        if token.type not in ("text", "softbreak", "hardbreak"):
            return Span(Kind.OTHER, start, end)
    return Span(Kind.TEXT, start, end)


def split_title(markdown: str) -> tuple[str, str]:
    """The heading that opens a page, if one does, and the rest."""
    source = parse(markdown)
    if not source.blocks or source.blocks[0].heading_level != 1:
        return "", source.text
    end = source.blocks[0].end
    return source.text[:end], source.text[end:]


def with_page_addresses(markdown: str, address_of: Callable[[str], str]) -> str:
    """Markdown in which each link to `NAME.md` leads to `address_of(NAME)` instead."""
    source = parse(markdown)
    edits = []
    for link in source.spans(Kind.LINK):
        page = _PAGE_ADDRESS.match(link.address)
        if page is None:
            continue
        opening = source.text.rfind(f"]({page[0]}", link.start, link.end)
        if opening >= 0:  # or else its address is defined elsewhere
            start = opening + len("](")
            edits.append(Edit(start, start + len(page[0]), address_of(page[1])))
    return source.edited(edits)
