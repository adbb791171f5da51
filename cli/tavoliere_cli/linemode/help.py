"""What `help` says at a prompt."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from tavoliere.display import Scene, Words
from tavoliere.text import plain

from ..language import _
from .paper import Paper


class Command(NamedTuple):
    """A word to type, what it does, and what follows it, all marked with `N_`."""

    word: str
    purpose: str
    argument: str = ""


def show_help(
    paper: Paper,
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
        rows.append((str(min(scene.moves, key=len)), _("Play a move by its notation.")))
        rows.append((_("MOVE, MOVE…"), _("Play several as one.")))
    if words.known_names():
        rows.append((_("NAME"), _("Read about the tile or card with that name.")))
    show_commands(paper, commands, rows)
    if usages := dict.fromkeys(move.kind.usage for move in scene.moves):
        paper.say(_("Notation: {forms}").format(forms=", ".join(usages)), "dim")
    if key := words.key():
        _show_pairs(paper, key)


def show_commands(
    paper: Paper, commands: Iterable[Command], first: Iterable[tuple[str, str]] = ()
) -> None:
    """List some commands, after any other rows."""
    rows = [(f"{_(word)} {_(argument)}", _(purpose)) for word, purpose, argument in commands]
    _show_pairs(paper, [*first, *rows])


def _show_pairs(paper: Paper, pairs: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 2))
    for head, meaning in pairs:
        table.add_row(Text(plain(head), "bold"), Text(plain(meaning)))
    paper.show(table)
