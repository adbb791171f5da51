"""The site's modules, in forms that work from a disk, where a browser refuses a module's file."""

import json
import re
from functools import cache

from markupsafe import Markup

from .markup import THEME, tag


@cache
def script(name: str) -> Markup:
    """A module that imports nothing, to go inside a page."""
    source = (THEME / "scripts" / f"{name}.js").read_text("utf-8")
    return tag("script", Markup(source), type="module")


def bundle(*names: str) -> str:
    """Modules that import only those before them, as one plain script."""
    sources = "".join((THEME / "scripts" / f"{it}.js").read_text("utf-8") for it in names)
    return '"use strict";\n{\n' + re.sub(r"(?m)^import [^;]*;\n|^export ", "", sources) + "}\n"


def script_data(data: object, **attributes: object) -> Markup:
    """Data for a script to read, which no text in it can break out of."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return tag("script", Markup(text), **attributes, type="application/json")
