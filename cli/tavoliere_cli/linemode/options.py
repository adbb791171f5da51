"""Changing a new game's options at the prompt."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rich.console import Group
from rich.text import Text

from tavoliere import Game, TavoliereError
from tavoliere.display.settings import Setting, settings

from ..language import _
from .terminal import Terminal


def ask_options(terminal: Terminal, game: Game, given: Mapping[str, Any]) -> dict[str, Any]:
    """The given options, with those that the person changes."""
    values, unfolded = dict(given), False
    # Each keeps its place, although one that is changed is no longer rare.
    first = {str(number): it for number, it in enumerate(settings(game, values), 1)}
    while True:
        current = {it.option.name: it for it in settings(game, values)}
        numbered = {number: current[it.option.name] for number, it in first.items()}
        shown = {number: it for number, it in numbered.items() if first[number].rare == unfolded}
        rows = [
            Text.assemble((f"{number:>2}) ", "bold"), f"{it.label}: ", (it.shown, "bold"))
            for number, it in shown.items()
        ]
        terminal.show(Group(*rows))
        question = _("Type an option's number to change it, or press Enter to go on.")
        if not unfolded and len(shown) < len(numbered):
            question += " " + _("For the rare ones, type: more")
        terminal.say(question)
        answer = terminal.ask(partial(_read_choice, numbered))
        if not answer:
            return values
        if answer in numbered:
            values = _ask_value(terminal, game, values, numbered[answer])
        else:
            unfolded = not unfolded


def _read_choice(numbered: Mapping[str, Setting], line: str) -> str:
    if line in numbered or line.casefold() in ("", "more", _("more")):
        return line
    raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(numbered)))


def _ask_value(
    terminal: Terminal, game: Game, values: dict[str, Any], setting: Setting
) -> dict[str, Any]:
    choices = {str(number): value for number, value in enumerate(setting.choices, 1)}
    terminal.say(setting.advice)
    for number, value in choices.items():
        terminal.say(f"{number:>2}) {setting.choices[value]}")
    terminal.say(_("Press Enter to keep: {value}").format(value=setting.shown))

    def read(line: str) -> dict[str, Any]:
        if not line:
            return values
        value = choices[line] if line in choices else setting.read(line)
        changed = values | {setting.option.name: value}
        game.configure(changed)
        return changed

    return terminal.ask(read)
