"""What a variant file's rules add to a table, as a few lines in a terminal."""

from collections.abc import Iterator

from rich.text import Text

from ...language import _
from ...rules.game import Game
from ..scene import Scene
from .lines import Block, fitted, flowed
from .piece_text import glyph_of, spotted, styled
from .written import COUNTER, WrittenTable, spot_of, title_of

_LONGEST_NAME = 10
_INDENT = " "


def written_lines(game: Game, scene: Scene, width: int, height: int) -> Block:
    """What does not fit is cut short: first the teams and what other players have."""
    if game.written_rules is None:
        return []
    table = WrittenTable(game, scene)
    # A table that is laid out from its fields has the points and the teams already.
    has_standing = not game.table.is_watched
    in_front: list[list[Text]] = []
    behind: list[list[Text]] = []
    for seat in table.owners():
        if entries := list(_entries(table, scene, seat, has_standing)):
            (in_front if seat in (None, scene.seat) else behind).append(entries)
    if has_standing and scene.teams and game.written_rules.writing.teams:
        behind.append(list(_teams(scene)))
    lines = _within(in_front, width, height)
    return lines + _within(behind, width, height - len(lines))


def _within(groups: list[list[Text]], width: int, height: int) -> Block:
    """Each group in full, or else on one line, and the last ones not at all."""
    blocks = [_in_full(group, width) for group in groups]
    for index in reversed(range(len(groups))):
        if sum(map(len, blocks)) > height:
            blocks[index] = [_cut(Text(" ").join(groups[index]), width)]
    return [line for block in blocks for line in block][:height]


def _entries(
    table: WrittenTable, scene: Scene, seat: int | None, has_standing: bool
) -> Iterator[Text]:
    things = list(_things(table, seat))
    if seat is not None and has_standing:
        things[:0] = map(styled, table.points(seat))
    if seat is not None and things:
        yield _cut(styled(scene.names[seat], "bold"), _LONGEST_NAME).append(":")
    yield from things


def _things(table: WrittenTable, seat: int | None) -> Iterator[Text]:
    for counter, value in table.counters(seat):
        text = styled(f"{title_of(counter)} ", "dim") + styled(str(value), "bold")
        yield spotted(text, spot_of(COUNTER, counter.name))
    for tray in table.card_trays(seat):
        # What a player has in play needs no title.
        title = tray.title if seat is None else tray.short_title
        lead = styled(f"{title} " if title else "", "dim")
        for piece in tray.pieces:
            card = styled(f"[{piece.caption or piece.name}]", glyph_of(piece).style)
            yield lead + spotted(card, piece.spot)
            lead = Text()


def _teams(scene: Scene) -> Iterator[Text]:
    yield styled(_("Teams:"), "dim")
    for number, team in enumerate(scene.teams):
        names = "+".join(scene.names[seat] for seat in team)
        yield styled(f"| {names}" if number else names)


def _in_full(entries: list[Text], width: int) -> Block:
    room = max(width - len(_INDENT), 1)
    first, *rest = flowed([[_cut(entry, room)] for entry in entries], room, gap=1)
    return [first, *(Text(_INDENT) + line for line in rest)]


def _cut(text: Text, width: int) -> Text:
    return fitted(text, min(text.cell_len, width))
