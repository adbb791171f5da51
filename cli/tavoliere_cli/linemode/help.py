"""What `help` says at a prompt."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from tavoliere.display import Scene, Words
from tavoliere.text import plain

from ..language import _
from .terminal import Terminal

# A word to type, what follows it, and what it does, all marked with `N_`.
Command = tuple[str, str, str]


def show_help(
    terminal: Terminal,
    scene: Scene,
    words: Words,
    commands: Sequence[Command],
    *,
    numbered: bool = True,
) -> None:
    """Say what can be typed in a game, and what the signs in its picture mean."""
    rows = []
    if scene.moves and numbered:
        rows.append((f"1–{len(scene.moves)}", _("Play the move with that number.")))
    if scene.moves:
        rows += [
            (str(min(scene.moves, key=len)), _("Play a move by its notation.")),
            (_("MOVE, MOVE…"), _("Play several as one: all of them or none.")),
        ]
    if words.known_names():
        rows.append((_("NAME"), _("Read about the tile or card with that name.")))
    named = words.persona(scene, scene.seat or 0) is not None
    offered = [command for command in commands if named or command[0] != "name"]
    show_commands(terminal, offered, rows)
    if usages := dict.fromkeys(move.kind.usage for move in scene.moves):
        terminal.say(_("Notation: {forms}").format(forms=", ".join(usages)), "dim")
    if key := words.key():
        _show_pairs(terminal, key)


def show_commands(
    terminal: Terminal, commands: Iterable[Command], first: Iterable[tuple[str, str]] = ()
) -> None:
    """List some commands, after any other rows."""
    rows = [(f"{_(word)} {_(argument)}", _(purpose)) for word, argument, purpose in commands]
    _show_pairs(terminal, [*first, *rows])


def _show_pairs(terminal: Terminal, pairs: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 2))
    for head, meaning in pairs:
        table.add_row(Text(plain(head), "bold"), Text(plain(meaning)))
    terminal.show(table)
