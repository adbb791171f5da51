"""Asking for what is on the table at the end of a cardboard game: no more than the score needs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import attrs

import tavoliere
from tavoliere import Game, TavoliereError
from tavoliere.display.words import Interview, Question, ask, ask_number
from tavoliere.lists import all_of

from ..notation import _, ngettext
from ..state.empire import Empire
from ..state.options import GalaxyOptions
from ..state.tiles.faces import Face
from ..state.tiles.phrases import colour_name
from ..terms import COLOURS, Colour
from .typed_dice import read_dice
from .typed_tableau import settle_tableau

_MOST_DICE = 99


@attrs.define
class _Holdings:
    """What is known of a player's things. Dice that no score looks at are of the `spare` colour.

    With no `spare`, the dice in the citizenry are all that have not been placed yet.
    """

    name: str
    tableau: list[Face]
    chips: int
    credits: int = 0
    cup: list[Colour] = attrs.Factory(list)
    goods: list[Colour] = attrs.Factory(list)
    citizenry: list[Colour] = attrs.Factory(list)
    spare: Colour | None = "home"

    @property
    def room(self) -> list[str]:
        """A world for each good that there is room for. No score depends on which has which."""
        empire = Empire.of(self.tableau)
        return [face.key for face in self.tableau for _good in range(empire.capacity(face))]

    @property
    def unplaced(self) -> int:
        """The most dice that can still be somewhere."""
        return _MOST_DICE if self.spare else len(self.citizenry)

    def take(self, count: int) -> list[Colour]:
        return [self.spare or self.citizenry.pop() for _die in range(count)]

    def counting(self, *counts: str) -> list[Face]:
        """The tiles whose bonus counts one of these things."""
        return [face for face in self.tableau if face.bonus and face.bonus.count in counts]

    def about(self, question: str, tiles: Sequence[Face] = (), **gaps: str) -> str:
        names = all_of(face.name for face in tiles)
        return question.format(player=self.name, tiles=names, **gaps)

    def data(self) -> dict[str, Any]:
        goods: dict[str, list[Colour]] = {}
        for world, die in zip(self.room, self.goods, strict=False):
            goods.setdefault(world, []).append(die)
        return {
            "tableau": [face.key for face in self.tableau],
            "chips": self.chips,
            "cup": self.cup,
            "goods": goods,
            "citizenry": self.citizenry,
            "credits": self.credits,
        }


def ask_position(
    game: Game, options: GalaxyOptions, names: Sequence[str]
) -> Interview[dict[str, Any]]:
    players: list[_Holdings] = []
    in_full = False
    for name in names:
        question = _(
            "Which tiles are in {player}'s tableau? Name them, or parts of their names, with commas"
            " between. Include the home world and both halves of the faction."
        ).format(player=name)
        answer = yield Question(question)
        # A script that tells all about each player, asked or not, gives the first one's cup here.
        if len(players) == 1 and _lists_dice(answer):
            in_full = True
            players[0].cup = read_dice(answer)
            yield from _ask_beyond_the_cup(options, players[0])
            answer = yield Question(question)
        taken = [face for player in players for face in player.tableau]
        tableau = yield from settle_tableau(options.tile_set, taken, question, answer)
        chips = yield from ask_number(_("How many chips has {player}?").format(player=name), 999)
        player = _Holdings(name, tableau, chips)
        players.append(player)
        if in_full:
            question = _("Which dice are in {player}'s cup? For example: 3 home, 1 military.")
            player.cup = yield from ask(player.about(question), read_dice)
            yield from _ask_beyond_the_cup(options, player)
    if not in_full:
        for player in players:
            yield from _ask_for_bonuses(player)
        leaders = _leaders(game, options, players)
        if len(leaders) > 1:
            for player in leaders:
                yield from _ask_for_the_tie(options, player)
    return _position(players)


def _position(players: Sequence[_Holdings]) -> dict[str, Any]:
    return {"players": [player.data() for player in players]}


def _leaders(game: Game, options: GalaxyOptions, players: Sequence[_Holdings]) -> list[_Holdings]:
    """Who comes first by the game's own scoring, which a variant may have changed."""
    values = attrs.asdict(options, recurse=False)
    match = tavoliere.start(
        game, players=len(players), options=values, position=_position(players), referee=True
    )
    return [players[seat] for seat in match.opening().score_sheet().leaders]


def _ask_for_bonuses(player: _Holdings) -> Interview[None]:  # G32
    if tiles := player.counting("dice", "dice_colors"):
        yield from _ask_dice(player, tiles)
    if (tiles := player.counting("goods")) and player.room:
        question = _("For {tiles}: how many goods are on {player}'s worlds?")
        most = min(len(player.room), player.unplaced)
        player.goods = player.take((yield from ask_number(player.about(question, tiles), most)))


def _ask_dice(player: _Holdings, tiles: Sequence[Face]) -> Interview[None]:
    """One number will do for one tile, unless it counts every die."""
    bonus = tiles[0].bonus if len(tiles) == 1 else None
    if bonus and bonus.count == "dice_colors":
        question = _("For {tiles}: how many colours are among {player}'s dice, goods included?")
        count = yield from ask_number(player.about(question, tiles), len(COLOURS))
        player.citizenry = list(COLOURS[:count])
        player.spare = COLOURS[0] if count else None
    elif colour := next((die for die in COLOURS if bonus and die == bonus.color), None):
        question = _("For {tiles}: how many {colour} dice has {player}, goods included?")
        question = player.about(question, tiles, colour=colour_name(colour, 2))
        player.citizenry = [colour] * (yield from ask_number(question, _MOST_DICE))
        player.spare = next(other for other in COLOURS if other != colour)
    else:
        question = _(
            "For {tiles}: which dice has {player}, goods included? For example: 3 home, 1 military."
        )
        player.citizenry = yield from ask(player.about(question, tiles), read_dice)
        player.spare = None


def _ask_for_the_tie(options: GalaxyOptions, player: _Holdings) -> Interview[None]:  # G29
    question = _("First place is tied. How many dice are in {player}'s cup?")
    player.cup = player.take((yield from ask_number(player.about(question), player.unplaced)))
    yield from _ask_credits(options, player)


def _ask_credits(options: GalaxyOptions, player: _Holdings) -> Interview[None]:
    question = _("How many credits has {player}?")
    player.credits = yield from ask_number(player.about(question), options.max_credits)


def _ask_beyond_the_cup(options: GalaxyOptions, player: _Holdings) -> Interview[None]:
    question = _("Which dice are goods on {player}'s worlds? Type 0 for none.")
    player.goods = yield from ask(player.about(question), partial(_read_goods, len(player.room)))
    question = _("Which other dice has {player}, in the citizenry and on the stacks?")
    player.citizenry = yield from ask(player.about(question), read_dice)
    yield from _ask_credits(options, player)


def _lists_dice(answer: str) -> bool:
    try:
        read_dice(answer)
    except TavoliereError:
        return False
    return True


def _read_goods(room: int, answer: str) -> list[Colour]:
    dice = read_dice(answer)
    if len(dice) > room:
        problem = ngettext(
            "These worlds have room for only {count} good.",
            "These worlds have room for only {count} goods.",
            room,
        )
        raise TavoliereError(problem.format(count=room))
    return dice
