"""What `help` says at a prompt."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from tavoliere.display import Scene, Words

from ..language import _
from .terminal import Terminal

# A word to type, what follows it, and what it does, all marked with `N_`.
Command = tuple[str, str, str]


def show_help(terminal: Terminal, scene: Scene, words: Words, commands: Sequence[Command]) -> None:
    """Say what can be typed in a game."""
    rows = []
    if scene.moves:
        rows += [
            (f"1–{len(scene.moves)}", _("Play the move with that number.")),
            (str(scene.moves[0]), _("Play a move by its notation.")),
            (_("MOVE, MOVE…"), _("Play several, such as a whole walk: all of them or none.")),
        ]
    if words.known_names():
        rows.append((_("NAME"), _("Read about the tile or card with that name.")))
    named = words.persona(scene, scene.seat or 0) is not None
    offered = [command for command in commands if named or command[0] != "name"]
    show_commands(terminal, offered, rows)
    usages = dict.fromkeys(kind.usage for kind in words.game.table.moves)
    terminal.say(_("Notation: {forms}").format(forms=", ".join(usages)), "dim")


def show_commands(
    terminal: Terminal, commands: Iterable[Command], first: Iterable[tuple[str, str]] = ()
) -> None:
    """List some commands, after any other rows."""
    table = Table.grid(padding=(0, 2))
    rows = [(f"{_(word)} {_(argument)}", _(purpose)) for word, argument, purpose in commands]
    for typed, purpose in [*first, *rows]:
        table.add_row(Text(typed, "bold"), Text(purpose))
    terminal.show(table)
