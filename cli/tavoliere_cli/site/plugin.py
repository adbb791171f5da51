"""The mkdocs plugin that adds the rules to a site.

One pass builds every language, each with its own navigation and its own search.
"""

import json
import re
from itertools import chain
from pathlib import Path
from typing import Any

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from tavoliere.language import LANGUAGES, speaking

from ..language import _
from .contents import Contents, prefix
from .markup import THEME

_NAMES = {"en": "English", "it": "Italiano"}
_UNUSED = re.compile(r"\.map$|lunr/(?!min/lunr\.(it|stemmer\.support)\.)")


class RulesSite(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    """Puts `contents` after whatever the configuration's own navigation holds."""

    contents: Contents

    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(THEME))
        config.theme.static_templates.clear()  # a sitemap and a 404 page need a known address

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in [it for it in files if _UNUSED.search(it.src_uri)]:
            files.remove(file)
        contents = self.contents
        for path, document in contents.documents.items():
            files.append(File.generated(config, path, content=document.markdown))
        for path, picture in contents.pictures.items():
            files.append(File.generated(config, path, content=picture))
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
            (it, _NAMES[it], self._translation(path, it)) for it in LANGUAGES if it != language
        ]
        with speaking(language):
            context["palette_label"] = _("Switch between light and dark")

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Split the search index by language."""
        site = Path(config.site_dir)
        index = json.loads((site / "search/search_index.json").read_text("utf-8"))
        for language in LANGUAGES:
            folder = prefix(language)
            entries = [
                entry | {"location": entry["location"].removeprefix(folder)}
                for entry in index["docs"]
                if _language(entry["location"]) == language
            ]
            own = {"config": index["config"] | {"lang": [language]}, "docs": entries}
            (site / folder / "search").mkdir(exist_ok=True)
            (site / folder / "search/search_index.json").write_text(json.dumps(own), "utf-8")

    def _translation(self, path: str, language: str) -> str:
        """The address of the same page in another language, or else of its home page."""
        homes = self.contents.homes
        other = prefix(language) + path.removeprefix(prefix(_language(path)))
        if other not in self.contents.documents or path in homes.values():
            other = homes[language]
        return other.removesuffix(".md") + ".html"


def _language(path: str) -> str:
    folder = path.partition("/")[0]
    return folder if folder in LANGUAGES else "en"


def _first_page(item: Any) -> Page:
    return item if isinstance(item, Page) else _first_page(item.children[0])
