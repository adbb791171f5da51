"""A game's options as HTML: all of them, or those that differ from another game's."""

import json

from markupsafe import Markup

from tavoliere import Game, Options
from tavoliere.rules.options import as_data
from tavoliere.session.setup import label_of, value_in_words

from .language import _
from .markup import table, tag


def all_options(game: Game) -> Markup:
    values = as_data(game.configure())
    rows = []
    for name, option in game.declared_options.items():
        takes = tag("small", _("It takes: {allowed}.").format(allowed=option.allowed))
        rows.append([_setting(game, name, values[name]), [game.gettext(option.help), takes]])
    return table([_("Option and default"), _("Meaning")], rows)


def differences(game: Game, parent: Game) -> Markup:
    """A table, in words, of the options that a variant changes or adds, if there are any."""
    usual = as_data(parent.configure())
    rows = []
    for name, value in _changed(game.configure(), parent).items():
        option = game.declared_options[name]
        before = value_in_words(parent, option, usual[name]) if name in usual else "–"
        rows.append([label_of(game, option), value_in_words(game, option, value), before])
    return table(["", game.name, parent.name], rows) if rows else Markup()


def settings(game: Game, options: Options, usual: Game) -> list[str]:
    """In words, each option whose value is not that of the `usual` game."""
    phrases = []
    for name, value in _changed(options, usual).items():
        option = game.declared_options[name]
        phrases.append(f"{label_of(game, option)}: {value_in_words(game, option, value)}")
    return phrases


def _changed(options: Options, other: Game) -> dict[str, object]:
    usual = as_data(other.configure())
    return {
        name: value
        for name, value in as_data(options).items()
        if name not in usual or value != usual[name]
    }


def _setting(game: Game, name: str, value: object) -> Markup:
    if value is None or game.declared_options[name].read:
        return tag("code", name)
    return tag("code", f"{name} = {json.dumps(value, ensure_ascii=False)}")
