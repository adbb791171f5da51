"""The scripts that a page carries inside it. A browser refuses a module's file from a disk."""

import json
from functools import cache

from markupsafe import Markup

from .markup import THEME, tag


@cache
def script(name: str) -> Markup:
    source = (THEME / "scripts" / f"{name}.js").read_text("utf-8")
    return tag("script", Markup(source), type="module")


def script_data(data: object, **attributes: object) -> Markup:
    """Data for a script to read, which no text in it can break out of."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return tag("script", Markup(text), **attributes, type="application/json")
