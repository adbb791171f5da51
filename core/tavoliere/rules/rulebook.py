"""A game's rules in words, which the terminal and the site both read.

They are Markdown files in the folder `pages/LANGUAGE` beside a game's `Rules`, and Jinja
templates whose variables are the game's options and `player_counts`. In `rules.md`, `## Title`
opens a section, `### A12 Title` opens a rule, and a quoted paragraph is one of our rulings. An
extension's rule takes the place of its parent's with the same number.
"""

import re
from pathlib import Path
from typing import NamedTuple

from ..errors import TavoliereError
from ..language import _, current_language
from ..text import did_you_mean, quoted
from .game import Game
from .options import Options, as_data

__all__ = ["RuleText", "Rulebook", "page", "rulebook"]


class RuleText(NamedTuple):
    """One numbered rule. `text` and each of the `rulings` are Markdown."""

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
    book = Rulebook("", {}, {})
    for folder in dict.fromkeys(layer.folder for layer in game.layers):
        source = _rendered(folder, "rules", game, options or game.configure())
        book = _read_into(book, source or "")
    order = list(book.sections)
    ordered = sorted(book.rules.items(), key=lambda item: order.index(item[1].section))
    return book._replace(rules=dict(ordered))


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
    for language in (current_language(), "en"):
        source = folder / "pages" / language / f"{name}.md"
        if source.is_file():
            from jinja2 import Environment, StrictUndefined

            jinja = Environment(trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined)
            variables = {"player_counts": game.player_counts(options), **as_data(options)}
            return jinja.from_string(source.read_text("utf-8")).render(variables)
    return None


def _read_into(book: Rulebook, source: str) -> Rulebook:
    opening, *parts = re.split(r"^(#{2,3}) +(.+)$", source, flags=re.MULTILINE)
    opening = re.sub(r"\A\s*# .*", "", opening).strip()
    section = None
    for level, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if level == "##":
            section = heading.strip()
            book.sections[section] = body.strip() or book.sections.get(section, "")
            continue
        number, _space, title = heading.strip().partition(" ")
        number = number.upper()
        home = book.rules[number].section if number in book.rules else section or ""
        book.sections.setdefault(home, "")
        paragraphs = re.split(r"\n\s*\n", body.strip())
        text = "\n\n".join(it for it in paragraphs if not it.startswith(">"))
        quotes = (re.sub(r"(?m)^> ?", "", it) for it in paragraphs if it.startswith(">"))
        book.rules[number] = RuleText(number, title, home, text, tuple(quotes))
    return book._replace(introduction="\n\n".join(filter(None, [opening, book.introduction])))
