"""The terms that the rules define: a page of them, and a pop-up wherever one occurs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from .book import Book, Document, anchor
from .changes import amendments, replacements
from .evidence import PageError
from .language import _
from .markdown import Edit, Kind, Source, Span, parse, with_page_addresses
from .markup import joined, literal, tag

_ENTRY = re.compile(
    r"(?P<name>[^:()]*\w)\s*(?:\((?P<forms>[^:()]+)\))?\s*:\s*(?P<meaning>\S.*)", re.DOTALL
)
_CAPITALISED_WORD = re.compile(r"\s[A-Z][a-z]")
_BOLD_MARK = "**"
# Under a heading of this level or above, every term is explained afresh.
_DEEPEST_SECTION = 3


class Term(NamedTuple):
    """`forms` are the words that stand for the term in a text, and `meaning` is HTML."""

    key: str
    name: str
    forms: list[str]
    meaning: Markup


class Glossary:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._terms = _terms(book)
        self._by_form: dict[str, Term] = {}
        for term in self._terms:
            for form in term.forms:
                self._by_form[form] = term
                self._by_form[_capitalised(form)] = term
        longest_first = sorted(self._by_form, key=len, reverse=True)
        any_form = "|".join(r"\s+".join(map(re.escape, form.split())) for form in longest_first)
        # A line may break on either side of a button, so it takes its punctuation with it.
        self._pattern = re.compile(
            rf"(?P<before>\(|\b\w+')?\b(?P<form>{any_form})\b(?!-)(?P<after>(?:'s)?[.,;:?!)]*)"
        )

    def page(self) -> Document | None:
        if not self._terms:
            return None
        parts = [_("On every page, a word with a dotted line under it opens its meaning.")]
        for term in sorted(self._terms, key=lambda term: term.name.casefold()):
            parts.append(f"### {literal(_capitalised(term.name))} {{ #{term.key} .entry }}")
            parts.append(self._book.store.block(term.meaning))
        return self._book.titled(_("Glossary"), parts)

    def explained(self, markdown: str) -> str:
        """A page in which a term is a button, the first time that it occurs under each heading."""
        if not self._terms:
            return markdown
        source = parse(markdown)
        edits = []
        used: dict[str, Term] = {}
        seen_in_section: set[str] = set()
        for block in source.blocks:
            if block.kind == "heading":
                if block.heading_level <= _DEEPEST_SECTION:
                    seen_in_section.clear()
                continue
            for span in source.spans_of(block):
                for term, button in self._buttons(source, span):
                    if term.key not in seen_in_section:
                        seen_in_section.add(term.key)
                        used[term.key] = term
                        edits.append(button)
        if not used:
            return markdown
        store = self._book.store
        popups = store.block(joined(_popup(term) for term in used.values()))
        return f"{source.edited(edits)}\n\n{store.unsearched(popups)}"

    def _buttons(self, source: Source, span: Span) -> Iterator[tuple[Term, Edit]]:
        """Each use of a term, with the edit that would make it a button."""
        if span.kind is Kind.TEXT:
            for use in self._pattern.finditer(source.text, span.start, span.end):
                term = self._term(use["form"])
                if term and not _is_in_name(use):
                    button = _button(term, use["form"], use["before"] or "", use["after"])
                    yield term, Edit(use.start(), use.end(), button)
        elif span.kind is Kind.BOLD_TEXT:
            # Bold text counts only if the whole of it is a term.
            words = source.slice(span)
            term = self._term(words)
            start = span.start - len(_BOLD_MARK)
            end = span.end + len(_BOLD_MARK)
            if term and source.text[start:end] == _BOLD_MARK + words + _BOLD_MARK:
                yield term, Edit(start, end, _button(term, tag("strong", words)))

    def _term(self, words: str) -> Term | None:
        return self._by_form.get(_single_spaced(words))


def _terms(book: Book) -> list[Term]:
    converter = MarkdownIt()
    amending = amendments(book)
    replaced = replacements(book)
    terms = []
    for number in book.rulebook.rules:
        if number in replaced:
            continue
        citations = [book.cite(number)]
        if number in amending:
            others = joined([book.cite(rule.number) for rule in amending[number]], ", ")
            citations.append(Markup(_("But see {rules}.")).format(rules=others))
        for index, text in enumerate(book.asides(number).terms, 1):
            entry = _ENTRY.fullmatch(text)
            if entry is None:
                message = _("In {game}, a term of {rule} is not written as NAME: MEANING.")
                raise PageError(message.format(game=book.title, rule=number))
            # MkDocs never sees this Markdown, so its links must lead to the finished pages.
            markdown = with_page_addresses(book.linked(entry["meaning"]), "{}.html".format)
            meaning = Markup(converter.renderInline(markdown))
            forms = (entry["forms"] or entry["name"]).split(",")
            term = Term(
                key=f"term-{anchor(number)}-{index}",
                name=entry["name"],
                forms=[_single_spaced(form) for form in forms if form.strip()],
                meaning=tag("p", joined([meaning, *citations], " ")),
            )
            terms.append(term)
    return terms


def _is_in_name(use: re.Match[str]) -> bool:
    """Is it part of a longer name in capitals, as Trade is of Free Trade Zone?"""
    if not use["form"][0].isupper() or use["after"]:
        return False
    return bool(_CAPITALISED_WORD.match(use.string, use.end()))


def _button(term: Term, label: str, before: str = "", after: str = "") -> str:
    button = tag("button", label, type="button", popovertarget=f"about-{term.key}")
    return f'<span class="term">{before}{button}{after}</span>'


def _popup(term: Term) -> Markup:
    name = _capitalised(term.name)
    return tag(
        "div.meaning",
        tag("strong", name),
        term.meaning,
        id=f"about-{term.key}",
        popover=True,
        role="note",
        aria_label=name,
    )


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _single_spaced(text: str) -> str:
    return " ".join(text.split())
