"""The terms that the rules define: a page of them, and a pop-up wherever one occurs."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from .book import Book, Document, anchor
from .changes import amendments, replacements
from .evidence import PageError
from .generated import titled
from .language import _
from .markup import joined, literal, tag

_ENTRY = re.compile(r"([^:()]*\w)\s*(?:\(([^:()]+)\))?\s*:\s*(\S.*)", re.DOTALL)
# Where a term is left alone: code, a box's heading, tags, links and entities.
_SKIPPED = r"^```(?s:.*?)^```|`[^`]*`|^ *[!?]{3} .*|<[^>\n]*>|!?\[[^\]]*\]\([^)]*\)|&#?\w+;"


class Term(NamedTuple):
    """`forms` are the words that stand for it in a text, and `meaning` is HTML."""

    key: str
    name: str
    forms: list[str]
    meaning: Markup


class Glossary:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._terms = _terms(book)
        self._by_form = {
            spelling: term
            for term in self._terms
            for form in term.forms
            for spelling in (form, _capital(form))
        }
        longest_first = sorted(self._by_form, key=len, reverse=True)
        forms = "|".join(r"\s+".join(map(re.escape, it.split())) for it in longest_first)
        self._pattern = re.compile(
            rf"{_SKIPPED}|^(?P<heading>#+).*|\*\*(?P<bold>[^*]+)\*\*"
            rf"|(?P<before>\(|\b\w+')?\b(?P<form>{forms})\b(?!-)(?P<after>(?:'s)?[.,;:?!)]*)",
            re.MULTILINE,
        )

    def page(self) -> Document | None:
        if not self._terms:
            return None
        parts = [_("On every page, a word with a dotted line under it opens its meaning.")]
        for term in sorted(self._terms, key=lambda it: it.name.casefold()):
            heading = f"### {literal(_capital(term.name))} {{ #{term.key} .entry }}"
            parts += [heading, self._book.store.block(term.meaning)]
        return titled(self._book, _("Glossary"), parts)

    def explained(self, markdown: str) -> str:
        """A page in which a term is a button, the first time that it occurs under each heading."""
        seen: set[str] = set()
        used: dict[str, Term] = {}

        def button(found: re.Match[str]) -> str:
            if found["heading"] and len(found["heading"]) <= 3:
                seen.clear()
            term = self._by_form.get(" ".join((found["form"] or found["bold"] or "").split()))
            if term is None or term.key in seen or _is_in_name(found):
                return found[0]
            seen.add(term.key)
            used[term.key] = term
            word = tag("strong", found["bold"]) if found["bold"] else found["form"]
            opener = tag("button", word, type="button", popovertarget=f"about-{term.key}")
            # A line may break on either side of a button, so its punctuation is held to it.
            return (
                f'<span class="term">{found["before"] or ""}{opener}{found["after"] or ""}</span>'
            )

        marked = self._pattern.sub(button, markdown) if self._terms else markdown
        if not used:
            return markdown
        popups = tag("div", [_popup(it) for it in used.values()], data_search_exclude=True)
        return f"{marked}\n\n{self._book.store.block(popups)}"


def _terms(book: Book) -> list[Term]:
    terms, converter = [], MarkdownIt()
    amending, replacing = amendments(book), replacements(book)
    for number in (it for it in book.rulebook.rules if it not in replacing):
        rules = [book.cite(number)]
        if others := [book.cite(it.number) for it in amending.get(number, ())]:
            rules.append(Markup(_("But see {rules}.")).format(rules=joined(others, ", ")))
        for index, text in enumerate(book.asides(number).terms, 1):
            entry = _ENTRY.fullmatch(text)
            if entry is None:
                message = _("In {game}, a term of {rule} is not written as NAME: MEANING.")
                raise PageError(message.format(game=book.title, rule=number))
            name, forms, meaning = entry.groups()
            html = converter.renderInline(book.linked(meaning)).replace(".md#", ".html#")
            told = tag("p", joined([Markup(html), *rules], " "))
            spellings = [" ".join(it.split()) for it in (forms or name).split(",") if it.strip()]
            terms.append(Term(f"term-{anchor(number)}-{index}", name, spellings, told))
    return terms


def _is_in_name(found: re.Match[str]) -> bool:
    """Is it part of a longer name in capitals, as Trade is of Free Trade Zone?"""
    capitals = found["form"] and found["form"][0].isupper() and not found["after"]
    return bool(capitals and re.match(r"\s[A-Z][a-z]", found.string[found.end() : found.end() + 3]))


def _popup(term: Term) -> Markup:
    name = _capital(term.name)
    body = [tag("strong", name), term.meaning]
    return tag(
        "div.meaning", body, id=f"about-{term.key}", popover=True, role="note", aria_label=name
    )


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
