"""A game's rules in words, which the terminal and the site both read.

They are Markdown files in the folder `pages/LANGUAGE` beside a game's `Rules`, and Jinja
templates whose variables are the game's options and `player_counts`. In `rules.md`, `## Title`
opens a section, `### A12 Title` opens a rule, and a quoted paragraph is one of our rulings,
unless a label such as `[!SUMMARY]` makes it an aside. An extension's rule takes the place of its
parent's with the same number, asides and all.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..errors import BadFile, TavoliereError
from ..language import _, current_language
from ..text import did_you_mean, quoted
from .game import Game
from .options import Options, as_data

if TYPE_CHECKING:
    from jinja2 import Template

_LABEL = re.compile(r"(?mi)^> *\[!(summary|note|term|see|changes|replaces)\] *")


class RuleText(NamedTuple):
    """One numbered rule. `text` and each of the `rulings` are Markdown, with no asides."""

    number: str
    title: str
    section: str
    text: str
    rulings: tuple[str, ...]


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


class Rulebook(NamedTuple):
    """An introduction, the rules by number, and the text that opens each section."""

    introduction: str
    rules: dict[str, RuleText]
    sections: dict[str, str]

    def find(self, number: str) -> RuleText:
        """The rule with this number, in either case."""
        wanted = number.strip().upper()
        if wanted not in self.rules:
            numbers = list(self.rules)
            span = _("The rules go from {first} to {last}.")
            hint = span.format(first=numbers[0], last=numbers[-1]) if numbers else ""
            problem = _("There is no rule {number}.").format(number=quoted(number))
            raise TavoliereError(problem + did_you_mean(number, (), otherwise=hint))
        return self.rules[wanted]


def rulebook(game: Game, options: Options | None = None) -> Rulebook:
    """The game's rules in the current language, with its own numbers in them."""
    return annotated(game, options)[0]


def annotated(game: Game, options: Options | None = None) -> tuple[Rulebook, dict[str, Asides]]:
    """The rulebook, and each rule's asides. Notes that are outside any rule come under `""`."""
    book, asides = Rulebook("", {}, {}), {"": Asides()}
    for folder in dict.fromkeys(layer.folder for layer in game.layers):
        source = _rendered(folder, "rules", game, options or game.configure())
        book = _read_into(book, asides, source or "")
    order = list(book.sections)
    ordered = sorted(book.rules.items(), key=lambda item: order.index(item[1].section))
    return book._replace(rules=dict(ordered)), asides


def without_asides(markdown: str) -> tuple[str, Asides]:
    """A passage, and the asides that were taken out of it."""
    kept: list[str] = []
    found: dict[str, list[str]] = {}
    for paragraph in re.split(r"\n\s*\n", markdown):
        plain, *labelled = _LABEL.split(paragraph)
        kept.append(plain.rstrip())
        for label, text in zip(labelled[::2], labelled[1::2], strict=True):
            found.setdefault(label.lower(), []).append(_unquoted(text).strip())
    if not found:
        return markdown, Asides()

    def numbers(label: str) -> tuple[str, ...]:
        return tuple(re.findall(r"[^\s,;]*\d", " ".join(found.get(label, ())).upper()))

    return "\n\n".join(filter(None, kept)), Asides(
        summary="\n\n".join(found.get("summary", ())),
        notes=tuple(found.get("note", ())),
        terms=tuple(found.get("term", ())),
        see=numbers("see"),
        changes=numbers("changes") if "changes" in found else None,
        replaces=numbers("replaces"),
    )


def numbers_in(folder: Path) -> set[str]:
    """The numbers of the rules that the pages in a folder write, whatever the options."""
    sources = (path.read_text("utf-8") for path in folder.glob("pages/*/rules.md"))
    return {it.upper() for text in sources for it in re.findall(r"(?m)^### +(\S+)", text)}


def page(game: Game, name: str, options: Options | None = None) -> str | None:
    """Another of the game's pages, such as `learn`, or else its nearest ancestor's."""
    for layer in reversed(game.layers):
        if text := _rendered(layer.folder, name, game, options or game.configure()):
            return text
    return None


def _rendered(folder: Path, name: str, game: Game, options: Options) -> str | None:
    from jinja2 import TemplateError

    for language in (current_language(), "en"):
        source = folder / "pages" / language / f"{name}.md"
        if source.is_file():
            variables = {"player_counts": game.player_counts(options), **as_data(options)}
            try:
                return _template(source.read_text("utf-8-sig")).render(variables)
            except TemplateError as error:
                cause = _("It is not a valid template: {cause}")
                raise BadFile(source, cause.format(cause=error)) from None
    return None


@lru_cache(maxsize=64)
def _template(source: str) -> "Template":
    from jinja2 import Environment, StrictUndefined

    jinja = Environment(trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined)
    return jinja.from_string(source)


def _unquoted(paragraph: str) -> str:
    return re.sub(r"(?m)^> ?", "", paragraph)


def _read_into(book: Rulebook, asides: dict[str, Asides], source: str) -> Rulebook:
    def outside_rules(markdown: str) -> str:
        text, found = without_asides(markdown.strip())
        asides[""] = Asides(notes=asides[""].notes + found.notes)
        return text

    opening, *parts = re.split(r"^(#{2,3}) +(.+)$", source, flags=re.MULTILINE)
    opening = outside_rules(re.sub(r"\A\s*# .*", "", opening))
    section = None
    for level, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if level == "##":
            section = heading.strip()
            book.sections[section] = outside_rules(body) or book.sections.get(section, "")
            continue
        number, _space, title = heading.strip().partition(" ")
        number = number.upper()
        home = book.rules[number].section if number in book.rules else section or ""
        book.sections.setdefault(home, "")
        body, asides[number] = without_asides(body.strip())
        paragraphs = re.split(r"\n\s*\n", body)
        text = "\n\n".join(it for it in paragraphs if not it.startswith(">"))
        quotes = (_unquoted(it) for it in paragraphs if it.startswith(">"))
        book.rules[number] = RuleText(number, title, home, text, tuple(quotes))
    return book._replace(introduction="\n\n".join(filter(None, [opening, book.introduction])))
