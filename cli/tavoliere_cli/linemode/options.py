"""Changing a new game's options at the prompt."""

from collections.abc import Collection
from functools import partial

from rich.console import Group
from rich.text import Text

from tavoliere import TavoliereError
from tavoliere.session.setup import Field, Setup

from ..language import _
from .terminal import Terminal


def ask_options(terminal: Terminal, setup: Setup) -> Setup:
    """The same set-up, with the options that the person changes."""
    shows_rare = False
    while True:
        fields = {str(number): field for number, field in enumerate(setup.fields.values(), 1)}
        rows = [
            Text.assemble((f"{number:>2}) ", "bold"), f"{field.label}: ", (field.shown, "bold"))
            for number, field in fields.items()
            if field.rare == shows_rare
        ]
        terminal.show(Group(*rows))
        question = _("Type an option's number to change it, or press Enter to go on.")
        if not shows_rare and len(rows) < len(fields):
            question += " " + _("For the rare ones, type: more")
        terminal.say(question)
        answer = terminal.ask(partial(_read_choice, fields.keys()))
        if not answer:
            return setup
        if answer in fields:
            setup = _ask_value(terminal, setup, fields[answer])
        else:
            shows_rare = not shows_rare


def _read_choice(numbers: Collection[str], line: str) -> str:
    if line in numbers or line.casefold() in ("", "more", _("more")):
        return line
    raise TavoliereError(_("Choose from 1 to {last}.").format(last=len(numbers)))


def _ask_value(terminal: Terminal, setup: Setup, field: Field) -> Setup:
    choices = {str(number): text for number, text in enumerate(field.choices, 1)}
    terminal.say(field.advice)
    for number, text in choices.items():
        terminal.say(f"{number:>2}) {field.choices[text]}")
    terminal.say(_("Press Enter to keep: {value}").format(value=field.shown))

    def read(line: str) -> Setup:
        if not line:
            return setup
        changed = setup.changed(field.option.name, choices.get(line, line))
        changed.check()
        return changed

    return terminal.ask(read)
