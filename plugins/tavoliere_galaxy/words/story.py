"""What happens in Roll for the Galaxy, as sentences."""

from collections.abc import Collection, Mapping, Sequence

from tavoliere import N_, Event
from tavoliere.display.words import gathered, run_of, with_outcomes
from tavoliere.lists import all_of

from .. import notation
from ..notation import _, ngettext
from ..state.tiles.faces import TileSet
from ..state.tiles.phrases import a_die, a_good, amount, phase_name, some_dice, tally
from ..terms import COLUMNS
from .gaps import gaps_of

_OUTCOMES = ("stocked", "placed", "traded", "consumed")
# Several of these in a row share a sentence.
_REPEATED = (notation.SPEND, notation.KEEP, notation.RECRUIT, notation.ABANDON)
_MOVES = {
    notation.WILD: N_("{player} puts {die}, showing wild, in {phase}."),
    notation.SELECT: N_("{player} secretly picks {phase}, with {die} from {column}."),
    notation.DICTATE: N_("{player} Dictates, returning {die} from {column} to the cup."),
    notation.REASSIGN: N_("{player} moves {die} from {column} to {to}, by {power}."),
    notation.REASSIGN_PAIR: N_("{player} moves {die} from {column} to {to}, by {power}."),
    notation.SCOUT: N_("{player} scouts with {die}."),
    notation.REARRANGE: N_("{player} picks up both stacks, to rearrange them."),
    notation.PRODUCE: N_("{player} produces a good on {world}, with {die}."),
    notation.REMOVE: N_("{player} gives up {die} from {place}."),
    notation.RECALL: N_("{player} recalls {die} from {place}."),
}
_PLACINGS = {
    ("development", True): N_("{player} puts {tile} on top of the development stack."),
    ("development", False): N_("{player} adds {tile} to the development stack."),
    ("world", True): N_("{player} puts {tile} on top of the world stack."),
    ("world", False): N_("{player} adds {tile} to the world stack."),
}


def merged(events: Sequence[Event]) -> list[Event]:
    """Fold each move into what it gave, and dice that go the same way into one sentence."""
    return gathered(with_outcomes(events, _OUTCOMES), _shares_sentence)


def is_untold(event: Event) -> bool:
    """A rule in a file tells its own effect, so there is more to say only if that fell short."""
    if event.kind == notation.AWARDED.name:
        return bool(event.data["chips"] == event.data["asked"])
    return event.kind == notation.PHASE_ENDED.name


def _shares_sentence(event: Event) -> object:
    if event.kind == "move":
        kind = event.data["move"].kind
        return kind if kind in _REPEATED else None
    return event.kind in ("drew", "idle")


class Story:
    """Tells one event. Each kind of event has a method of its name, which returns a sentence."""

    def __init__(self, tiles: TileSet, event: Event, player: str) -> None:
        self._tiles = tiles
        self._event = event
        self._data = event.data
        self._player = player

    def _say(self, template: str, **gaps: object) -> str:
        return template.format(player=self._player, **gaps)

    def _name(self, field: str = "tile") -> str:
        return self._tiles.faces[self._data[field]].name

    def _pay(self) -> str:
        return amount(self._data["credits"], self._data.get("chips", 0))

    def move(self) -> str | None:
        """A move that has no event of its own."""
        move = self._data["move"]
        if move.kind in _REPEATED:
            return self._repeated([move.args[0] for move in run_of(self._event, "move")])
        if move.kind not in _MOVES:
            return None
        gaps = gaps_of(move, self._tiles.faces)
        if move.kind is notation.REASSIGN_PAIR:
            gaps["die"] = some_dice(move.args[:2])
        return self._say(_(_MOVES[move.kind]), **gaps)

    def _repeated(self, things: list[str]) -> str:
        kind = self._data["move"].kind
        if kind is notation.ABANDON:
            tiles = all_of(self._tiles.faces[key].name for key in things)
            return self._say(_("{player} abandons {tiles}."), tiles=tiles)
        if kind is notation.SPEND:
            return self._say(_("{player} pays with {dice}."), dice=some_dice(things))
        return self._kept(things) if kind is notation.KEEP else self._recruited(things)

    def founded(self) -> str:
        tiles = [self._tiles.faces[key].name for key in self._data["tiles"]]
        if len(tiles) == 1:
            return self._say(_("{player}'s home world is {tile}."), tile=tiles[0])
        return self._say(_("{player}'s faction is {tiles}."), tiles=all_of(tiles))

    def rolled(self) -> str:
        columns: dict[str, list[str]] = {}
        for die, face in zip(self._data["dice"], self._data["faces"], strict=True):
            columns.setdefault(face, []).append(die)
        return self._say(_("{player} rolls {workers}."), workers=_columns(columns))

    def revealed(self) -> str:
        phase = self._data["phase"]
        if phase is None:
            return self._say(_("{player} has no workers, and selects nothing."))
        text = _("{player} selects {phase}, and has workers in {workers}.")
        return self._say(text, phase=phase_name(phase), workers=_columns(self._data["workers"]))

    def spare_die(self) -> str:
        if self._data["phase"] == "wild":
            return _("The spare die shows wild, and selects nothing.")
        return _("The spare die selects {phase}.").format(phase=phase_name(self._data["phase"]))

    def selected(self) -> str:
        phases = self._data["phases"]
        if not phases:
            return _("No phase takes place in this round.")
        text = ngettext("Only {phases} takes place.", "{phases} take place.", len(phases))
        return text.format(phases=all_of(map(phase_name, phases)))

    def idle(self) -> str:
        count = sum(map(len, run_of(self._event, "dice")))
        text = ngettext(
            "{player} returns {count} idle worker from {columns} to the cup.",
            "{player} returns {count} idle workers from {columns} to the cup.",
            count,
        )
        columns = all_of(map(phase_name, run_of(self._event, "column")))
        return self._say(text, count=count, columns=columns)

    def lent(self) -> str:
        text = _("{player} borrows {dice} from {tile}.")
        return self._say(text, dice=some_dice(self._data["dice"]), tile=self._name())

    def stocked(self) -> str:
        text = _("{player} stocks with {die}, and gains {amount}.")
        return self._say(text, die=a_die(self._data["die"]), amount=self._pay())

    def drew(self) -> str:
        drawn = run_of(self._event, "tile")
        tiles = self._tiles
        if None in drawn:
            text = ngettext("{player} draws a tile.", "{player} draws {count} tiles.", len(drawn))
            return self._say(text, count=len(drawn))
        sides = (f"{tiles.faces[key].name} / {tiles.faces[tiles.tiles[key]].name}" for key in drawn)
        return self._say(_("{player} draws {tiles}."), tiles=all_of(sides))

    def placed(self) -> str:
        tile = self._name() if "tile" in self._data else _("a tile")
        return self._say(_(_PLACINGS[self._data["stack"], self._data["top"]]), tile=tile)

    def refilled(self) -> str:
        return ngettext(
            "The bag is empty, so {count} abandoned tile goes back in.",
            "The bag is empty, so {count} abandoned tiles go back in.",
            self._data["count"],
        ).format_map(self._data)

    def waiting(self) -> str:
        needed = self._data["needed"]
        text = ngettext(
            "{player} puts {dice} to work on {tile}, which needs {count} more.",
            "{player} puts {dice} to work on {tile}, which needs {count} more.",
            needed,
        )
        return self._say(text, dice=some_dice(self._data["dice"]), tile=self._name(), count=needed)

    def completed(self) -> str:
        cost = self._data["cost"]
        text = ngettext(
            "{player} completes {tile}, for {count} die.",
            "{player} completes {tile}, for {count} dice.",
            cost,
        )
        return self._say(text, tile=self._name(), count=cost)

    def kept(self) -> str:
        return self._kept(self._data["dice"])

    def _kept(self, dice: Collection[str]) -> str:
        return self._say(_("{player} keeps {dice} in the cup."), dice=some_dice(dice))

    def gained_dice(self) -> str:
        if self._data["place"] == "cup":
            text = _("{tile} adds {dice} to {player}'s cup.")
        elif self._data["place"] == "citizenry":
            text = _("{tile} adds {dice} to {player}'s citizenry.")
        else:
            text = _("{tile} gives {player} {dice}, as a good.")
        return self._say(text, tile=self._name(), dice=some_dice(self._data["dice"]))

    def earned(self) -> str:
        text = _("{player} gains {amount} from {tile}.")
        return self._say(text, amount=self._pay(), tile=self._name())

    def traded(self) -> str:
        text = _("{player} trades {good} from {world}, using {shipper}, for {amount}.")
        return self._shipped(text)

    def consumed(self) -> str:
        text = _("{player} consumes {good} from {world}, using {shipper}, for {amount}.")
        return self._shipped(text)

    def _shipped(self, text: str) -> str:
        good = a_good(self._data["good"])
        shipper = a_die(self._data["shipper"])
        world = self._name("world")
        return self._say(text, good=good, world=world, shipper=shipper, amount=self._pay())

    def bought(self) -> str:
        return self._say(_("{player} buys a chip for $1."))

    def recruited(self) -> str:
        return self._recruited(self._data["dice"])

    def _recruited(self, dice: Collection[str]) -> str:
        text = _("{player} recruits {dice}, for {amount}.")
        return self._say(text, dice=some_dice(dice), amount=amount(len(dice)))

    def awarded(self) -> str:
        return self._say(_("{player} has no chips left to return."))

    def credits_limited(self) -> str:
        if not self._data["credits"]:
            return self._say(_("{player} has no credits left to lose."))
        return self._say(_("{player} can hold no more than {amount}."), amount=self._pay())

    def dice_limited(self) -> str:
        text = _("The die is lost, since {player} already owns {count}.")
        return self._say(text, count=self._data["count"])

    def stipend(self) -> str:
        return self._say(_("{player} has no credits left, and so gets $1."))


def _columns(workers: Mapping[str, Collection[str]]) -> str:
    """`Explore (2 home) and Ship (1 rare, 1 alien)`."""
    columns = [column for column in COLUMNS if column in workers]
    return all_of(f"{phase_name(column)} ({tally(workers[column])})" for column in columns)
