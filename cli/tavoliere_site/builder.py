"""Building the site with MkDocs, which no other module knows.

One pass builds every language, each with its own navigation and its own search.
"""

import json
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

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
from .markup import THEME, joined, script_data, tag
from .play.pages import corner_buttons
from .search import search_index
from .vocabulary import vocabulary

_LANGUAGE_NAMES = {"en": "English", "it": "Italiano"}
_UNUSED_THEME_FILE = re.compile(r"\.map$|^scripts/|^assets/javascripts/(lunr|workers)/")
# The search uses the copy of lunr that comes with mkdocs.
_LUNR = Path(mkdocs.__file__).parent / "contrib/search"
_LUNR_FILES = [
    "templates/search/lunr.js",
    "lunr-language/lunr.stemmer.support.js",
    *(f"lunr-language/lunr.{language}.js" for language in LANGUAGES if language != "en"),
]
# Each imports only those before it.
_SEARCH_MODULES = ("stems", "standing", "finder", "results", "box")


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
        docs = Path(scratch, "docs")
        site = Path(scratch, "site")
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
    logger = logging.getLogger("mkdocs")
    relay = _Relay(logging.WARNING)
    logger.addHandler(relay)
    try:
        yield
    finally:
        logger.removeHandler(relay)


class _Translation(NamedTuple):
    """Where the link to another language leads: to the same page, or else to its home page."""

    language: str
    name: str
    address: str
    is_same_page: bool


class RulesSite(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    """Puts `contents` after whatever the configuration's own navigation holds."""

    contents: Contents

    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(THEME))
        config.theme.static_templates.clear()  # a sitemap and a 404 page need a known address

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if _UNUSED_THEME_FILE.search(file.src_uri):
                files.remove(file)
        for name in _LUNR_FILES:
            source = _LUNR / name
            path = f"assets/search/{source.name}"
            files.append(File.generated(config, path, abs_src_path=str(source)))
        files.append(File.generated(config, "assets/search/search.js", content=_search_script()))
        contents = self.contents
        for path, document in contents.documents.items():
            files.append(File.generated(config, path, content=document.markdown))
        for path, content in (contents.pictures | contents.files).items():
            files.append(File.generated(config, path, content=content))
        config.nav = list(config.nav or ())
        for tabs in contents.navigation.values():
            config.nav += tabs

    def on_page_markdown(self, markdown: str, /, *, page: Page, **others: Any) -> None:
        document = self.contents.documents.get(page.file.src_uri)
        if document is None:
            return
        page.meta["title"] = str(escape(document.title))
        page.meta["hide"] = [] if document.has_contents else ["toc"]
        if page.file.src_uri in self.contents.homes.values():
            page.meta["hide"].append("navigation")

    def on_page_content(self, html: str, /, *, page: Page, **others: Any) -> str:
        path = page.file.src_uri
        if path not in self.contents.documents:
            return html
        html = self.contents.store.filled(html)
        if path in self.contents.books and not page.is_index:
            with speaking(_language(path)):
                html = str(corner_buttons(self.contents.books[path])) + html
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
        context["base_url"] = _folder_from(page, language)
        tabs = [tab for tab in nav.items if _language(_first_page(tab).file.src_uri) == language]
        context["nav"] = Navigation(tabs, nav.pages)
        context["nav"].homepage = _first_page(tabs[0])
        context["translations"] = [
            self._translation(path, other) for other in LANGUAGES if other != language
        ]
        context["game_folder"] = self._favoured_in_search(path)
        context["search_languages"] = {
            code: {"name": _LANGUAGE_NAMES[code], "folder": _folder_from(page, code)}
            for code in LANGUAGES
        }
        context["page_scripts"] = self._scripts(page)
        with speaking(language):
            context["labels"] = _labels()
            config.extra["texts"] = {"footer": _("Previous and next page"), "tabs": _("Sections")}
        # The footer leads on through one game's pages, or through the manual.
        if page.previous_page and self._part(page.previous_page) != self._part(page):
            page.previous_page = None
        if page.next_page and self._part(page.next_page) != self._part(page):
            page.next_page = None

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Put an index for each language in place of the theme's."""
        site = Path(config.site_dir)
        theme_index = site / "search/search_index.json"
        sections = json.loads(theme_index.read_text("utf-8"))["docs"]
        theme_index.unlink()
        for language in LANGUAGES:
            own = (section for section in sections if _language(section["location"]) == language)
            with speaking(language):
                index = search_index(own, self.contents, language)
            folder = site / prefix(language) / "search"
            folder.mkdir(exist_ok=True)
            # A page on a disk may run a script, though it may not fetch data.
            source = f"searchIndex_{language} = {json.dumps(index, separators=(',', ':'))};"
            (folder / "search_index.js").write_text(source, "utf-8")

    def _favoured_in_search(self, path: str) -> str:
        """The folder of the game that is being read: any on a home page, and none in the manual."""
        if path in self.contents.books:
            return self.contents.books[path].folder
        return "*" if path in self.contents.homes.values() else ""

    def _part(self, page: Page) -> str | None:
        """What a page belongs to: a game in one language, the list of the games, or the manual."""
        path = page.file.src_uri
        return path.rpartition("/")[0] if path in self.contents.documents else None

    def _scripts(self, page: Page) -> Markup:
        path = page.file.src_uri
        html = page.content or ""
        scripts = []
        if 'class="steps"' in html:
            scripts.append(_inline_module("steps"))
        if 'class="filters"' in html and path in self.contents.books:
            scripts += [
                script_data(self._galleries(path), id="galleries"),
                _inline_module("filters"),
            ]
        # This one comes last, since it measures the page as the others leave it.
        return joined([*scripts, _inline_module("language")])

    def _galleries(self, path: str) -> dict[str, object]:
        """What a page's filter matches typed words against, in each language."""
        galleries: dict[str, object] = {}
        for language in LANGUAGES:
            counterpart = _counterpart(path, language)
            if counterpart not in self.contents.books:
                continue
            exhibits = self.contents.documents[counterpart].exhibits
            galleries[language] = {
                "texts": {each.key: " ".join([each.title, *each.lines]) for each in exhibits},
                "vocabulary": vocabulary(self.contents.books[counterpart], language).words,
            }
        return galleries

    def _translation(self, path: str, language: str) -> _Translation:
        documents = self.contents.documents
        home = self.contents.homes[language]
        counterpart = _counterpart(path, language)
        if path in self.contents.homes.values():
            counterpart = home
        is_same_page = path in documents and counterpart in documents
        target = counterpart if is_same_page else home
        address = target.removesuffix(".md") + ".html"
        return _Translation(language, _LANGUAGE_NAMES[language], address, is_same_page)


@cache
def _inline_module(name: str) -> Markup:
    """A module that imports nothing, inside the page: a browser refuses its file from a disk."""
    source = (THEME / "scripts" / f"{name}.js").read_text("utf-8")
    return tag("script", Markup(source), type="module")


def _search_script() -> str:
    """The search's modules as one plain script, which also works from a disk."""
    folder = THEME / "scripts" / "search"
    modules = "".join((folder / f"{name}.js").read_text("utf-8") for name in _SEARCH_MODULES)
    body = re.sub(r"(?m)^import [^;]*;\n|^export ", "", modules)
    return '"use strict";\n{\n' + body + "}\n"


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
            "elsewhere": _("From {game}, not the game that you are reading"),
            "inherited": _("From {game}, on which this game is based"),
            "amended": _("But see {rules}."),
            "manual": _("From the manual, not the rules"),
            "translated": _("In another language: {language}"),
        },
    }


def _language(path: str) -> str:
    folder = path.partition("/")[0]
    return folder if folder in LANGUAGES else "en"


def _counterpart(path: str, language: str) -> str:
    """Where the same page would be in a language."""
    return prefix(language) + path.removeprefix(prefix(_language(path)))


def _folder_from(page: Page, language: str) -> str:
    """The way from a page to the folder of a language's pages."""
    return get_relative_url(prefix(language) or ".", page.url).rstrip("/")


def _first_page(item: Any) -> Page:
    return item if isinstance(item, Page) else _first_page(item.children[0])
