"""`Book`: one game's pages in one language, and what they have in common."""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import attrs
from markupsafe import Markup

from tavoliere import Event, Game, Options
from tavoliere.display import Drawing, Scene, Words
from tavoliere.language import current_language
from tavoliere.rules.rulebook import Asides, Rulebook, RuleText, annotated

from .evidence import Evidence, Example, PageError
from .language import _
from .markup import literal, tag
from .story import unlinked

_NUMBER = re.compile(r"([A-Z]+)[0-9]+")
# The first alternatives skip code, headings, tags and links; the last matches a rule's number.
_CITATION = re.compile(
    r"^```.*?^```|`[^`]*`|^(?:#|!!! )[^\n]*|<a .*?</a>"
    r"|<[^>\n]*>|!?\[[^\]]*\]\([^)]*\)|\b([A-Z]+[0-9]+)\b",
    re.MULTILINE | re.DOTALL,
)


class Document(NamedTuple):
    """A page. Its `title` and its `label` in the navigation are plain text."""

    title: str
    label: str
    markdown: str
    searchable: bool = True
    has_contents: bool = True


class Store:
    """The pictures, and the HTML that Markdown must not touch, each under its own digest."""

    def __init__(self) -> None:
        self._pictures: dict[str, bytes] = {}
        self._blocks: dict[str, Markup] = {}
        self._storyboards: dict[object, list[str]] = {}

    def storyboard(
        self, example: Example, frames: Sequence[tuple[Scene, Sequence[Event]]], *, stepped: bool
    ) -> list[str]:
        """An example's frames as SVG. Drawing is slow, and several pages may show one example."""
        match = example.match
        key = id(match), stepped, current_language()
        if key not in self._storyboards:
            drawing = Drawing.of(match.game, match.options)
            self._storyboards[key] = drawing.storyboard(frames, list(example.refused))
        return self._storyboards[key]

    def picture(self, content: bytes, suffix: str) -> str:
        path = f"pictures/{sha256(content).hexdigest()[:16]}{suffix}"
        self._pictures[path] = content
        return path

    def pictures_in(self, markdown: str) -> dict[str, bytes]:
        """The pictures that a page shows, by their paths among the games' folders."""
        paths = re.findall(r'(pictures/[^"/]+)"', self.filled(markdown))
        return {path: self._pictures[path] for path in paths if path in self._pictures}

    def block(self, html: Markup) -> str:
        """A placeholder for this HTML, to put in Markdown."""
        digest = sha256(html.encode()).hexdigest()[:16]
        self._blocks[digest] = html
        return f"<!--html:{digest}-->"

    def filled(self, html: str) -> str:
        """A converted page, with its blocks in place."""
        return re.sub(r"<!--html:(\w+)-->", lambda it: self._blocks[it[1]], html)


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
        self.folder = folder
        self.store = store
        self.title = self.game.name
        self.description = self.game.gettext(self.game.description)
        self.options = _with_literal_texts(self.game)
        self.words, self.drawing = Words.of(self.game), Drawing.of(self.game)
        written, self._asides = annotated(self.game, self.options)
        self.has_rulebook = bool(written.rules)
        self.rulebook = written if written.rules else _outline(self.game, written.introduction)
        self.documents: dict[str, Document] = {}

    def asides(self, number: str) -> Asides:
        return self._asides.get(number, Asides())

    def cited(self, markdown: str) -> list[str]:
        """The numbers of the rules that a text cites."""
        numbers = (found[1] for found in _CITATION.finditer(markdown))
        return [*dict.fromkeys(it for it in numbers if it in self.rulebook.rules)]

    def gist(self, rule: RuleText) -> str:
        """A rule's summary. Any part of one that has none may matter, so it is given whole."""
        whole = "\n\n".join([rule.text, *rule.rulings])
        return self.asides(rule.number).summary or re.sub(r"(?m)^ *!\[.*\)$", "", whole).strip()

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
        title = self.rulebook.rules[number.upper()].title
        return tag("a.cite", number, href=f"rules.html#{anchor(number)}", title=title)

    def linked(self, markdown: str) -> str:
        """Markdown in which the bare numbers of rules have become links."""
        series = {found[1] for it in self.rulebook.rules if (found := _NUMBER.fullmatch(it))}

        def link(found: re.Match[str]) -> str:
            number = found[1]
            if not number or number.rstrip("0123456789") not in series:
                return found[0]
            self.check(number, _("A page of {game}").format(game=self.title))
            return f"[{number}](rules.md#{anchor(number)})"

        return _CITATION.sub(link, markdown)

    def address(self, name: str, suffix: str = ".html") -> str:
        """The link to a page of this game, or else to its nearest ancestor's."""
        owner = next((it for it in (self, *self.ancestors) if name in it.documents), self)
        return name + suffix if owner is self else f"../{owner.folder}/{name}{suffix}"

    def image(self, svg: str, alt: str, *, lazy: bool = True, games: str = "../") -> Markup:
        """A picture, for a page from which the path `games` leads to the games' folders."""
        # With its size given, the page does not move as it loads.
        size = re.search(r'<svg[^>]*?\swidth="(\d+)"[^>]*?\sheight="(\d+)"', svg)
        width, height = size.groups() if size else (None, None)
        source = games + self.store.picture(svg.encode(), ".svg")
        loading = "lazy" if lazy else None
        return tag("img.picture", src=source, alt=alt, width=width, height=height, loading=loading)

    def file(self, name: str, language: str) -> Path | None:
        """A file that a page shows: beside it, or above it in `pages`."""
        for layer in reversed(self.game.layers):
            for folder in (language, "en", ""):
                if (path := layer.folder / "pages" / folder / name).is_file():
                    return path
        return None


def _with_literal_texts(game: Game) -> Options:
    """The game's options, with any free text made safe for a page's template."""
    options: Options = game.configure()
    names = (name for name, it in game.declared_options.items() if it.type is str and not it.read)
    texts = {name: literal(text) for name in names if (text := getattr(options, name))}
    return attrs.evolve(options, **texts) if texts else options  # type: ignore[arg-type]


def _outline(game: Game, introduction: str) -> Rulebook:
    """A rulebook made from the code, for a game that has no written rules."""
    table = game.table
    declared = [(it.step.rule, it.step.text) for it in table.steps.values()]
    declared += [(kind.rule, kind.text or kind.notation) for kind in table.moves]
    texts: dict[str, list[str]] = {}
    for number, text in declared:
        if number and text:
            texts.setdefault(number.upper(), []).append(
                f"- {literal(with_placeholders(game, text))}"
            )
    rules = {
        number: RuleText(number, "", "", "\n".join(texts[number]), ())
        for number in sorted(texts, key=lambda number: (len(number), number))
    }
    return Rulebook(introduction, rules, {"": ""})


def with_placeholders(game: Game, template: str) -> str:
    """One of the game's texts, with capitals for what is filled in: `Step to CELL`."""
    return with_gaps(game, game.gettext(template))


def with_gaps(game: Game, text: str) -> str:
    """A text in which each gap has become its name in capitals, which the game may translate."""
    return re.sub(r"\{(\w+)[^}]*\}", lambda it: game.gettext(it[1].upper()), text)
