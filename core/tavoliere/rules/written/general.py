"""The words that the rules of any game can use, and those of any game with a board."""

from typing import Any

from ...components import Deck
from ...language import N_, Phrase, _, ngettext
from ...steps import Steps
from ..vocabulary import LARGEST_AMOUNT, Effect, Fact, Moment, Named, Vocabulary
from .model import Counter
from .parts import COUNTERS, LEDGER, TERRAIN, cells_of
from .values import field_name

ENDINGS = {
    "points": N_("the game ends, and the score decides"),
    "nobody": N_("the game ends, and nobody wins"),
    "everybody": N_("the game ends, and everybody wins"),
    "player": N_("the game ends, and {player} wins"),
}
_PLACES = {"here": N_("that cell"), "random": N_("a random cell"), "all": N_("every cell")}
MOST_EXTRA_TURNS = 10
SCORE_FACTS = ("score", "leading", "trailing")

GENERAL = Vocabulary()
BOARD = Vocabulary()
TURNS = Vocabulary()

GENERAL.moments = {
    name: Moment(name, text, has_player)
    for name, text, has_player in (
        ("setup", N_("as set-up ends"), False),
        ("round_start", N_("as a round starts"), False),
        ("round_end", N_("as a round ends"), False),
        ("game_end", N_("as the game ends"), False),
        ("turn_start", N_("as a player's turn starts"), True),
        ("turn_end", N_("as a player's turn ends"), True),
    )
}


@GENERAL.fact(N_("the round"), name="round")
def _round(state: Any) -> int:
    return int(state.round)


@GENERAL.fact(N_("the number of players"))
def players(state: Any) -> int:
    return int(state.seats)


GENERAL.facts["seat"] = Fact(
    "seat", N_("that player's place at the table"), "player", lambda state, seat: seat, shown_plus=1
)


@GENERAL.fact(N_("that player's score"), of="player")
def score(state: Any, seat: int) -> int:
    return _scores(state)[0][seat]


def _scores(state: Any) -> tuple[list[int], list[int]]:
    """Everybody's, and those of the seats that play for points. The rules' lines may be many."""
    sheet = state.table.coded_score(state)
    accounts = state.parts[LEDGER].players
    scores = [
        points + sum(account.points.values())
        for points, account in zip(sheet.scores, accounts, strict=True)
    ]
    return scores, [points for seat, points in enumerate(scores) if seat not in sheet.unranked]


@GENERAL.fact(
    N_("that player is in the lead"), of="player", otherwise=N_("that player is not in the lead")
)
def leading(state: Any, seat: int) -> bool:
    """Nobody has more points, and somebody has fewer."""
    scores, ranked = _scores(state)
    return bool(ranked) and min(ranked) < scores[seat] == max(ranked)


@GENERAL.fact(N_("that player is last"), of="player", otherwise=N_("that player is not last"))
def trailing(state: Any, seat: int) -> bool:
    scores, ranked = _scores(state)
    return bool(ranked) and min(ranked) == scores[seat] < max(ranked)


def counter_fact(counter: Counter) -> Fact:
    name = field_name(counter.name)
    text = N_("that player's “{counter}”") if counter.each else N_("“{counter}”")
    phrase = Phrase(lambda: _(text).format(counter=counter.title.translated()))
    if counter.each:
        return Fact(
            counter.name,
            phrase,
            "player",
            lambda state, seat: getattr(state.parts[COUNTERS].players[seat], name),
        )
    return Fact(counter.name, phrase, "table", lambda state: getattr(state.parts[COUNTERS], name))


def _by_the_interpreter(*args: Any) -> Steps:
    raise NotImplementedError("this effect needs to know its rule, so the interpreter runs it")


GENERAL.effects = {
    effect.name: effect
    for effect in (
        Effect(
            "points",
            lambda n: ngettext("{player} gains {count} point", "{player} gains {count} points", n),
            _by_the_interpreter,
            taking_away=lambda n: ngettext(
                "{player} loses {count} point", "{player} loses {count} points", n
            ),
        ),
        Effect(
            "add",
            N_("{value} goes up by {count}"),
            _by_the_interpreter,
            takes=Named.COUNTER,
            taking_away=N_("{value} goes down by {count}"),
            keys={"by": (int, 1)},
        ),
        Effect(
            "set",
            N_("{value} becomes {count}"),
            _by_the_interpreter,
            takes=Named.COUNTER,
            taking_away=N_("{value} becomes −{count}"),
            keys={"to": (int, None)},
        ),
        Effect(
            "draw",
            N_("{player} draws a card from {value}"),
            _by_the_interpreter,
            takes=Named.ACTION_DECK,
        ),
        Effect("end", "{value}", _by_the_interpreter, takes=ENDINGS, needs_player=False),
    )
}


@TURNS.effect(N_("{player} takes another turn"), takes=bool)
def extra_turn(state: Any, seat: int, _value: bool) -> None:
    """What an effect causes sets off no rule, so such a turn never earns another."""
    account = state.parts[LEDGER].players[seat]
    if not account.is_in_extra_turn:
        account.extra_turns = min(account.extra_turns + 1, MOST_EXTRA_TURNS)


def _terrains_on(state: Any, cell: Any) -> frozenset[str]:
    part = state.parts.get(TERRAIN)
    fields = state.table.written.terrain_fields
    return frozenset([name for name, field in fields if cell in getattr(part, field)])


BOARD.given("cell", N_("the cell"))
BOARD.facts["on"] = Fact("on", N_("the cell's terrain"), "cell", _terrains_on, Named.TERRAIN)
BOARD.effects = {
    name: Effect(
        name,
        text,
        _by_the_interpreter,
        takes=Named.TERRAIN,
        needs_player=False,
        keys={"at": (_PLACES, "here")},
    )
    for name, text in (
        ("cover", N_("{value} covers {at}")),
        ("clear", N_("{value} leaves {at}")),
    )
}


def cells_to_change(state: Any, terrain: str, covers: bool) -> Deck[Any]:
    """Those that a terrain could cover, or leave."""
    cells = cells_of(state, terrain)
    return Deck(set(state.options.board.cells) - cells if covers else cells)


def clamped(amount: int, least: int = -LARGEST_AMOUNT, most: int = LARGEST_AMOUNT) -> int:
    return min(max(amount, least), most)
