"""A game's options as a form offers them, in any medium."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from ..language import _
from ..rules.game import Game
from ..rules.options import Option, as_data, read_value
from ..text import folded, plain


class Setting(NamedTuple):
    """One option, with its texts in the current language and safe to print.

    Attributes:
        option: Its declaration, which has its name and checks a value.
        label: What it means, in a few words.
        help: What it means, in a sentence.
        rare: Should a form fold it away?
        value: What it is now, as JSON data.
        choices: Each value with its label, if there are only a few. Otherwise a value is typed.
    """

    option: Option
    label: str
    help: str
    rare: bool
    value: Any
    choices: dict[Any, str]

    @property
    def advice(self) -> str:
        """What it means, what can be typed, and its name in commands, files and errors."""
        takes = "" if self.choices else _("It takes {allowed}.").format(allowed=self.option.allowed)
        return " ".join(filter(None, [self.help, takes, f"({self.option.name})"]))

    @property
    def shown(self) -> str:
        """Its value, as a person reads it."""
        if self.choices:
            return self.choices[self.value]
        if self.value is None:
            return _("as usual")
        if self.value == []:
            return _("none")
        if self.option.type == tuple[int, ...]:
            return ", ".join(map(str, self.value))
        return _("from a file") if self.option.read else plain(str(self.value))

    def read(self, text: str) -> Any:
        """The value that a person typed, not yet checked. A list needs no brackets."""
        text = text.strip()
        for value, label in self.choices.items():
            if folded(text) == folded(label):
                return value
        if get_origin(self.option.type) is tuple and text == _("none"):
            return []
        if self.option.type == tuple[int, ...] and not text.startswith("["):
            return [*map(read_value, text.replace(",", " ").split())]
        return read_value(text)


def settings(game: Game, values: Mapping[str, Any] | None = None) -> list[Setting]:
    """The game's options, with these values over its defaults. The rare ones come last.

    One that a variant or these values have set is not rare.
    """
    current, chosen = as_data(game.configure(values)), {*game.defaults, *(values or ())}
    found = [_setting(game, it, current[name]) for name, it in game.declared_options.items()]
    found = [it._replace(rare=False) if it.option.name in chosen else it for it in found]
    return sorted(found, key=lambda it: it.rare)


def _setting(game: Game, option: Option, value: Any) -> Setting:
    label = option.label or option.name.replace("_", " ").capitalize()
    named, rare = option.choices, option.rare
    choices: dict[Any, str] = {}
    if option.type is bool:
        choices = {True: _("yes"), False: _("no")}
    elif get_origin(option.type) is Literal:
        choices = {it: plain(game.gettext(named.get(it, str(it)))) for it in get_args(option.type)}
    if choices and value is None:
        choices[None] = _("as usual")
    label, help = plain(game.gettext(label)), plain(game.gettext(option.help))
    return Setting(option, label, help, rare, value, choices)
