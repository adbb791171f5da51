"""The browser table's own translations, for Python and for the page."""

import json
import re
from pathlib import Path

from tavoliere.language import N_ as N_
from tavoliere.language import Catalogue, speaking

PAGE = Path(__file__).with_name("page")

_catalogue = Catalogue(__name__)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext

_MARKED = re.compile(r"""\b_\(\s*("(?:[^"\\]|\\.)*")""")


def marked_texts(script: Path) -> list[str]:
    """The texts that a script passes to `_`."""
    return [json.loads(text) for text in _MARKED.findall(script.read_text("utf-8"))]


def page_texts(language: str) -> dict[str, str]:
    """The contents of `page/texts/LANGUAGE.json`."""
    with speaking(language):
        scripts = sorted(PAGE.rglob("*.js"))
        return {text: _(text) for script in scripts for text in marked_texts(script)}
