"""A variant file, with every option and some rules commented out and explained."""

import json
import textwrap
from typing import Any

from tavoliere import Game
from tavoliere.rules.options import Option, as_data
from tavoliere.text import plain

from ..language import _
from .examples import examples


def variant_text(name: str, title: str, extends: str, parent: Game) -> str:
    """The variant `name` of `parent`, which the file calls `extends`."""
    advice = _(
        "A variant of {game}. To change an option, remove the # before its name and edit its "
        "value. Then: tavoliere check {name}.toml"
    )
    keys = {"id": name, "title": title, "extends": extends, "description": ""}
    lines = [
        *_comment(advice.format(game=parent.name, name=name)),
        "",
        *(f"{key} = {_toml(value)}" for key, value in keys.items()),
        "",
        "[options]",
    ]
    values = as_data(parent.configure())
    for option in parent.declared_options.values():
        takes = _("It takes {allowed}.").format(allowed=option.allowed)
        lines += ["", *_comment(parent.gettext(option.help)), *_comment(takes)]
        lines.append(f"# {option.name} = {_toml(_example(option, values[option.name]))}")
    advice = _(
        "Rules. To use an example, remove the # from each line below its description. "
        "For all the words that rules can use: tavoliere games {game} --rules"
    )
    lines += ["", "", *_comment(advice.format(game=extends))]
    for example in examples(parent):
        lines += ["", *_comment(example.meaning), *(f"# {line}" for line in example.lines)]
    return "\n".join(lines) + "\n"


def _example(option: Option, value: Any) -> Any:
    if option.read:
        return _("path/to/file")
    if value is None:  # TOML has no way to say that an option is not set
        return {bool: False, int: option.low, str: ""}.get(option.type, [])
    return value


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(plain(text), 78, break_on_hyphens=False)]


def _toml(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
