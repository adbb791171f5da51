"""Building the site with MkDocs, which no other module knows.

One pass builds every language, each with its own navigation and its own search.
"""

import json
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mkdocs
from markupsafe import Markup, escape
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from tavoliere import Game
from tavoliere.errors import warn
from tavoliere.language import LANGUAGES, speaking

from .contents import Contents, prefix
from .language import _
from .markup import THEME, joined
from .play.pages import corner
from .scripts import bundle, script, script_data
from .search import search_index
from .vocabulary import vocabulary

_NAMES = {"en": "English", "it": "Italiano"}
_UNUSED = re.compile(r"\.map$|^scripts/|^assets/javascripts/(lunr|workers)/")
# The search uses the copy of lunr that comes with mkdocs.
_LUNR = Path(mkdocs.__file__).parent / "contrib/search"
_LUNR_FILES = [
    "templates/search/lunr.js",
    "lunr-language/lunr.stemmer.support.js",
    *(f"lunr-language/lunr.{it}.js" for it in LANGUAGES if it != "en"),
]


@contextmanager
def built(
    games: list[Game], *, named: bool, pyodide: dict[str, bytes] | None = None
) -> Iterator[Path]:
    """A temporary folder with the site of these games."""
    # The theme's notice about a later mkdocs is for those who choose versions, not for players.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "true")
    plugin = RulesSite()
    plugin.contents = Contents(games, named=named, pyodide=pyodide)
    with TemporaryDirectory(prefix="tavoliere-") as scratch, _relayed_warnings():
        docs, site = Path(scratch, "docs"), Path(scratch, "site")
        docs.mkdir()
        settings = str(Path(__file__).with_name("mkdocs.yml"))
        config = load_config(settings, docs_dir=str(docs), site_dir=str(site))
        config.plugins["tavoliere"] = plugin
        build(config)
        yield site


class _Relay(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage())


@contextmanager
def _relayed_warnings() -> Iterator[None]:
    logger, relay = logging.getLogger("mkdocs"), _Relay(logging.WARNING)
    logger.addHandler(relay)
    try:
        yield
    finally:
        logger.removeHandler(relay)


class RulesSite(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    """Puts `contents` after whatever the configuration's own navigation holds."""

    contents: Contents

    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(THEME))
        config.theme.static_templates.clear()  # a sitemap and a 404 page need a known address

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in [it for it in files if _UNUSED.search(it.src_uri)]:
            files.remove(file)
        for source in (_LUNR / it for it in _LUNR_FILES):
            path = f"assets/search/{source.name}"
            files.append(File.generated(config, path, abs_src_path=str(source)))
        search = bundle("search/stems", "search/finder", "search/results", "search/box")
        files.append(File.generated(config, "assets/search/search.js", content=search))
        contents = self.contents
        for path, document in contents.documents.items():
            files.append(File.generated(config, path, content=document.markdown))
        for path, content in (contents.pictures | contents.files).items():
            files.append(File.generated(config, path, content=content))
        config.nav = [*(config.nav or ()), *chain.from_iterable(contents.navigation.values())]

    def on_page_markdown(self, markdown: str, /, *, page: Page, **others: Any) -> None:
        if document := self.contents.documents.get(page.file.src_uri):
            page.meta["title"] = str(escape(document.title))
            page.meta["search"] = {"exclude": not document.searchable}
            page.meta["hide"] = [] if document.has_contents else ["toc"]
            if page.file.src_uri in self.contents.homes.values():
                page.meta["hide"].append("navigation")

    def on_page_content(self, html: str, /, *, page: Page, **others: Any) -> str:
        if page.file.src_uri in self.contents.documents:
            html = self.contents.store.filled(html)
            if (book := self.contents.books.get(page.file.src_uri)) and not page.is_index:
                with speaking(_language(page.file.src_uri)):
                    html = str(corner(book)) + html
            page.present_anchor_ids = set(re.findall(r'\sid="([^"]+)"', html))
        return html

    def on_page_context(
        self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        path = page.file.src_uri
        language = _language(path)
        config.theme["language"] = language
        config.extra["scope"] = get_relative_url(".", page.url) + "/"
        # The theme looks for its search index here.
        context["base_url"] = get_relative_url(prefix(language) or ".", page.url).rstrip("/")
        tabs = [it for it in nav.items if _language(_first_page(it).file.src_uri) == language]
        context["nav"] = Navigation(tabs, nav.pages)
        context["nav"].homepage = _first_page(tabs[0])
        context["translations"] = [
            (it, _NAMES[it], *self._translation(path, it)) for it in LANGUAGES if it != language
        ]
        is_home = path in self.contents.homes.values()
        book = self.contents.books.get(path)
        # The search favours what is being read: a game, or the manual, which has no folder.
        context["game_folder"] = book.folder if book else "*" if is_home else ""
        context["page_scripts"] = self._scripts(page)
        with speaking(language):
            context["labels"] = _labels()
            config.extra["texts"] = {"footer": _("Previous and next page"), "tabs": _("Sections")}
        # The footer leads on through one game's pages, or through the manual.
        for side in ("previous_page", "next_page"):
            other = getattr(page, side)
            if other and self._part(other.file.src_uri) != self._part(path):
                setattr(page, side, None)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Put an index for each language in place of the theme's."""
        site = Path(config.site_dir)
        themes = site / "search/search_index.json"
        sections = json.loads(themes.read_text("utf-8"))["docs"]
        themes.unlink()
        for language in LANGUAGES:
            own = (it for it in sections if _language(it["location"]) == language)
            with speaking(language):
                index = search_index(own, self.contents, language)
            folder = site / prefix(language) / "search"
            folder.mkdir(exist_ok=True)
            # A page on a disk may run a script, though it may not fetch data.
            source = f"searchIndex = {json.dumps(index, separators=(',', ':'))};"
            (folder / "search_index.js").write_text(source, "utf-8")

    def _part(self, path: str) -> object:
        """What a page belongs to: a game in one language, the list of the games, or the manual."""
        return path.rpartition("/")[0] if path in self.contents.documents else None

    def _scripts(self, page: Page) -> Markup:
        path, html = page.file.src_uri, page.content or ""
        scripts = []
        if 'class="steps"' in html:
            scripts.append(script("steps"))
        if 'class="filters"' in html and (book := self.contents.books.get(path)):
            words = vocabulary(book, _language(path)).words
            scripts += [script_data(words, id="players-words"), script("filters")]
        # This one comes last, since it measures the page as the others leave it.
        return joined([*scripts, script("language")])

    def _translation(self, path: str, language: str) -> tuple[str, bool]:
        """The address of the same page in another language and true, or else of its home page."""
        homes = self.contents.homes
        other = prefix(language) + path.removeprefix(prefix(_language(path)))
        is_home = path in homes.values()
        is_same = is_home or (path in self.contents.documents and other in self.contents.documents)
        if is_home or not is_same:
            other = homes[language]
        return other.removesuffix(".md") + ".html", is_same


def _labels() -> dict[str, object]:
    """The texts of our own templates."""
    return {
        "palette": _("Switch between light and dark"),
        "made_with": _("Made with"),
        "search": {
            "loading": _("Loading the search…"),
            "empty": _("Type a question, a word or the number of a rule"),
            "found": _("The best matches come first"),
            "none": _("Nothing matches. Try other words"),
            "failed": _("The search did not load. Check your connection, and type again"),
        },
    }


def _language(path: str) -> str:
    folder = path.partition("/")[0]
    return folder if folder in LANGUAGES else "en"


def _first_page(item: Any) -> Page:
    return item if isinstance(item, Page) else _first_page(item.children[0])
