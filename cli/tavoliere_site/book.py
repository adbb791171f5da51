"""`Book`: one game's pages in one language, and what they have in common."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import digits
from typing import Any, NamedTuple

import attrs
from markupsafe import Markup

from tavoliere import Game, Options
from tavoliere.display import Drawing, Exhibit, Words
from tavoliere.rules.markdown import Asides
from tavoliere.rules.rulebook import Rulebook, RuleText, annotated

from .evidence import Evidence, PageError
from .language import _
from .markdown import Edit, parse
from .markup import literal, tag
from .store import Store
from .story import unlinked

_RULE_NUMBER = re.compile(r"\b[A-Z]+[0-9]+\b")
_SVG_SIZE = re.compile(r'<svg[^>]*?\swidth="(\d+)"[^>]*?\sheight="(\d+)"')


class Document(NamedTuple):
    """A page. Its `title` and its `label` in the navigation are plain text."""

    title: str
    label: str
    markdown: str
    has_contents: bool = True
    exhibits: Sequence[Exhibit] = ()


def anchor(number: str) -> str:
    return re.sub(r"\W", "-", number.lower())


class Book:
    """A game's pages, in `folder`, which is beside the other games' folders and `pictures`."""

    def __init__(
        self, evidence: Evidence, parent: "Book | None", folder: str, store: Store
    ) -> None:
        self.evidence = evidence
        self.game: Game = evidence.game
        self.parent = parent
        self.ancestors: list[Book] = [parent, *parent.ancestors] if parent else []
        self.root: Book = parent.root if parent else self
        self.folder = folder
        self.store = store
        self.title = self.game.name
        self.description = self.game.gettext(self.game.description)
        self.options = _options_with_literal_texts(self.game)
        self.words = Words.of(self.game)
        self.drawing = Drawing.of(self.game)
        written, self._asides = annotated(self.game, self.options)
        self.has_rulebook = bool(written.rules)
        self.rulebook = written if written.rules else _outline(self.game, written.introduction)
        self.documents: dict[str, Document] = {}

    def asides(self, number: str) -> Asides:
        return self._asides.get(number, Asides())

    def cited(self, markdown: str) -> list[str]:
        """The numbers of the rules that a text cites."""
        citations = parse(markdown).find_in_prose(_RULE_NUMBER)
        numbers = dict.fromkeys(citation[0] for citation in citations)
        return [number for number in numbers if number in self.rulebook.rules]

    def gist(self, rule: RuleText) -> str:
        """A rule's summary. Any part of one that has none may matter, so only its pictures go."""
        summary = self.asides(rule.number).summary
        if summary:
            return summary
        whole = parse("\n\n".join([rule.text, *rule.rulings]))
        return whole.edited(Edit(line.start, line.end, "") for line in whole.lone_images()).strip()

    def check(self, number: str | None, where: object) -> None:
        """Refuse the number of a rule that does not exist."""
        if number and self.has_rulebook and number.upper() not in self.rulebook.rules:
            message = _("{where} cites the rule {number}, which does not exist.")
            raise PageError(message.format(where=where, number=number))

    def cite(self, number: str | None) -> Markup:
        """A link to a rule."""
        self.check(number, self.game.name)
        if not number or number.upper() not in self.rulebook.rules:
            return unlinked(number)
        # The link may stand in a paragraph, where Markdown reads even its attributes.
        title = Markup(literal(self.rulebook.rules[number.upper()].title))
        return tag("a.cite", number, href=f"rules.html#{anchor(number)}", title=title)

    def linked(self, markdown: str) -> str:
        """Markdown in which the bare numbers of rules have become links."""
        # Where the rules are A1, A2 and so on, A99 is a mistake, but D6 is just a word.
        prefixes = {
            number.rstrip(digits)
            for number in self.rulebook.rules
            if _RULE_NUMBER.fullmatch(number)
        }
        source = parse(markdown)
        edits = []
        for citation in source.find_in_prose(_RULE_NUMBER):
            number = citation[0]
            if number.rstrip(digits) in prefixes:
                self.check(number, _("A page of {game}").format(game=self.title))
                link = f"[{number}](rules.md#{anchor(number)})"
                edits.append(Edit(citation.start(), citation.end(), link))
        return source.edited(edits)

    def titled(self, label: str, parts: list[str]) -> Document:
        """A page whose title is the game's name and then the label."""
        lowered = label[:1].lower() + label[1:]
        title = _("{game}: {page}").format(game=self.title, page=lowered)
        return Document(title, label, "\n\n".join([f"# {literal(title)}", *parts]))

    def address(self, name: str, suffix: str = ".html") -> str:
        """The link to a page of this game, or else to its nearest ancestor's."""
        if name not in self.documents:
            for ancestor in self.ancestors:
                if name in ancestor.documents:
                    return f"../{ancestor.folder}/{name}{suffix}"
        return name + suffix

    def image(self, svg: str, alt: str, *, lazy: bool = True, games: str = "../") -> Markup:
        """A picture, for a page from which the path `games` leads to the games' folders."""
        # With its size given, the page does not move as it loads.
        size = _SVG_SIZE.search(svg)
        return tag(
            "img.picture",
            src=games + self.store.picture(svg.encode(), ".svg"),
            alt=alt,
            width=size[1] if size else None,
            height=size[2] if size else None,
            loading="lazy" if lazy else None,
        )

    def file(self, name: str, language: str) -> Path | None:
        """A file that a page shows: beside it, or above it in `pages`."""
        for layer in reversed(self.game.coded_layers):
            for folder in (language, "en", ""):
                path = layer.folder / "pages" / folder / name
                if path.is_file():
                    return path
        return None


def _options_with_literal_texts(game: Game) -> Options:
    """The game's options, with any free text made safe for a page's template."""
    options: Options = game.configure()
    texts: dict[str, Any] = {}
    for name, option in game.declared_options.items():
        is_free_text = option.type is str and not option.read
        if is_free_text and getattr(options, name):
            texts[name] = literal(getattr(options, name))
    return attrs.evolve(options, **texts) if texts else options


def _outline(game: Game, introduction: str) -> Rulebook:
    """A rulebook made from the code, for a game that has no written rules."""
    declared = [(rule.step.rule, rule.step.text) for rule in game.table.steps.values()]
    declared += [(move.rule, move.text or move.notation) for move in game.table.moves]
    bullets: dict[str, list[str]] = {}
    for number, text in declared:
        if number and text:
            bullet = f"- {literal(with_placeholders(game, text))}"
            bullets.setdefault(number.upper(), []).append(bullet)
    rules = {}
    for number in sorted(bullets, key=lambda number: (len(number), number)):
        text = "\n".join(bullets[number])
        rules[number] = RuleText(number, title="", section="", text=text, rulings=())
    return Rulebook(introduction, rules, sections={"": ""})


def with_placeholders(game: Game, template: str) -> str:
    """One of the game's texts, with capitals for what is filled in: `Step to CELL`."""
    return with_gaps(game, game.gettext(template))


def with_gaps(game: Game, text: str) -> str:
    """A text in which each gap has become its name in capitals, which the game may translate."""
    return re.sub(r"\{(\w+)[^}]*\}", lambda gap: game.gettext(gap[1].upper()), text)
