"""A game's rules in words, which the terminal and the site both read.

They are Markdown files in the folder `pages/LANGUAGE` beside a game's `Rules`, and Jinja
templates whose variables are the game's options and `player_counts`. In `rules.md`, `## Title`
opens a section, `### A12 Title` opens a rule, and a quoted paragraph is one of our rulings,
unless a label such as `[!SUMMARY]` makes it an aside. An extension's rule takes the place of its
parent's with the same number, asides and all.
"""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..errors import BadFile, TavoliereError
from ..language import _, current_language
from ..text import did_you_mean, quoted
from .game import Game
from .markdown import RULE, SECTION, Asides, Part, read_parts
from .options import Options, as_data

if TYPE_CHECKING:
    from jinja2 import Template

    from .written.compiler import WrittenRules


class RuleText(NamedTuple):
    """One numbered rule. `text` and each of the `rulings` are Markdown, with no asides."""

    number: str
    title: str
    section: str
    text: str
    rulings: tuple[str, ...]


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
    introductions: list[str] = []
    book = Rulebook(introduction="", rules={}, sections={})
    asides: dict[str, Asides] = {}
    loose_notes: list[str] = []
    for folder in dict.fromkeys(layer.folder for layer in game.coded_layers):
        source = _rendered(folder, "rules", game, options or game.configure())
        section = ""
        for part in read_parts(source or ""):
            if part.level == RULE:
                number = _add_rule(book, part, section)
                asides[number] = part.asides
                continue
            loose_notes += part.asides.notes
            if part.level == SECTION:
                section = part.heading
                book.sections[section] = part.text or book.sections.get(section, "")
            elif part.text:
                introductions.insert(0, part.text)  # an extension's comes before its parent's
    if written := game.written_rules:
        _add_written_rules(book, asides, written)
    asides[""] = Asides(notes=tuple(loose_notes))
    section_order = list(book.sections)
    rules = sorted(book.rules.values(), key=lambda rule: section_order.index(rule.section))
    by_number = {rule.number: rule for rule in rules}
    return Rulebook("\n\n".join(introductions), by_number, book.sections), asides


def _add_written_rules(book: Rulebook, asides: dict[str, Asides], written: "WrittenRules") -> None:
    from .written.book import entries, section_title

    for number, title, text, summary in entries(written.writing, written.sentences):
        book.sections.setdefault(section_title(), "")
        book.rules[number] = RuleText(number, title, section_title(), text, rulings=())
        asides[number] = Asides(summary=summary)


def _add_rule(book: Rulebook, part: Part, section: str) -> str:
    """Add a rule, and return its number. One that is written again stays in its first section."""
    number, title = _number_and_title(part)
    if number in book.rules:
        section = book.rules[number].section
    book.sections.setdefault(section, "")
    book.rules[number] = RuleText(number, title, section, part.text, part.rulings)
    return number


def _number_and_title(rule: Part) -> tuple[str, str]:
    number, _space, title = rule.heading.partition(" ")
    return number.upper(), title


def numbers_in(folder: Path) -> set[str]:
    """The numbers of the rules that the pages in a folder write, whatever the options."""
    numbers = set()
    for path in folder.glob("pages/*/rules.md"):
        for part in read_parts(path.read_text("utf-8-sig")):
            if part.level == RULE:
                number, _title = _number_and_title(part)
                numbers.add(number)
    return numbers


def page(game: Game, name: str, options: Options | None = None) -> str | None:
    """Another of the game's pages, such as `learn`, or else its nearest ancestor's."""
    for layer in reversed(game.coded_layers):
        text = _rendered(layer.folder, name, game, options or game.configure())
        if text:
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
