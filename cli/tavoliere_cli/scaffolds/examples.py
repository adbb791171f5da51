"""Examples of rules for a variant file, made from a game's own words."""

import json
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from tavoliere import BadData, Game
from tavoliere.rules.written.general import GENERAL

from ..language import _


class Example(NamedTuple):
    """Some lines of TOML, and what they mean."""

    meaning: str
    lines: list[str]


def examples(game: Game) -> Iterator[Example]:
    """Those that the game accepts. Each works by itself, or with any of the others."""
    inherited = len(game.written_rules.writing.rules) if game.written_rules else 0
    for lines in _candidates(game):
        table = tomllib.loads("\n".join(lines))
        try:
            written = game.extend(id=game.id, title=game.title, written=[table]).written_rules
        except BadData:
            continue
        assert written is not None
        sentences = [written.sentences.rule(rule) for rule in written.writing.rules[inherited:]]
        decks = [written.writing.decks[name] for name in table.get("decks", ())]
        yield Example(" ".join([*sentences, *map(written.sentences.deck, decks)]), lines)


def _candidates(game: Game) -> Iterator[list[str]]:
    words = game.vocabulary
    own = [name for name in words.moments if name not in GENERAL.moments]
    if moments := [name for name in own if words.moments[name].has_player]:
        # The first and the last are seldom what a player strives for.
        yield _rule(_("Reward"), f'when = "{moments[len(moments) // 2]}"', "do = [{ points = 1 }]")
    if quantities := [name for name, known in words.quantities.items() if not known.is_flag]:
        change = f'change = "{quantities[0]}"'
        yield _rule(_("Late game"), change, "by = 1", "if = { round = { min = 5 } }")
    yield [
        *_table("[counters.jokers]", _("Jokers"), "each = true", "start = 2"),
        *_rule(
            _("Lucky break"),
            'when = "turn_start"',
            "ask = true",
            "if = { jokers = { min = 1 } }",
            'do = [{ add = "jokers", by = -1 }, { points = "d4" }]',
        ),
    ]
    if board := getattr(game.configure(), "board", None):
        cells = json.dumps(list(board.cells[:3]))
        yield [
            *_table("[terrain.garden]", _("Garden"), f"cells = {cells}"),
            *_rule(_("Growth"), 'when = "round_end"', 'do = [{ cover = "garden", at = "random" }]'),
        ]
    card = "[[decks.fortune.cards]]"
    yield [
        *_table("[decks.fortune]", _("Fortune"), 'use = "event"'),
        *_table(card, _("Quiet day"), "copies = 3"),
        *_table(card, _("Windfall"), "each = true", 'do = [{ points = "d4" }]'),
    ]
    ending = 'do = [{ end = "points" }]'
    yield _rule(_("Deadline"), 'when = "round_end"', "if = { round = 10 }", ending)


def _rule(title: str, *keys: str) -> list[str]:
    return _table("[[rules]]", title, *keys)


def _table(header: str, title: str, *keys: str) -> list[str]:
    titled = [f"title = {json.dumps(title, ensure_ascii=False)}", *keys]
    return [header, *(f"  {line}" for line in titled)]
