"""The game loop that every front end shares. It neither prints nor reads a terminal.

A front end goes round like this:

    while turn := session.turn:
        if turn.kind == "bot":
            session.play_bot(*session.think())
            continue
        session.save()
        if session.must_pass(turn.reader):
            ...  # hide the screen, and wait for the next person
        session.hand_over(turn.reader)
        ...  # show `scene` and `news`; then call `play`, `supply` or `undo`
    session.save()
"""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

import tavoliere
from tavoliere import PUBLIC, BadFile, Event, Game, Match, Move, TavoliereError
from tavoliere.bots import find_bot
from tavoliere.display import Scene, Words
from tavoliere.errors import ImpossibleLuck, blaming, warn
from tavoliere.rules.events import Onlooker

from ..language import _
from ..saves.file import SaveFile
from ..saves.folder import fresh_path, refuse_to_overwrite
from .gestures import play_whole
from .knowledge import has_secret, last_choice

if TYPE_CHECKING:
    from tavoliere.bots import Advice

Reader = int | Literal["public"]


class Turn(NamedTuple):
    """What the game waits for: a seat's move, or a referee's roll or draw.

    `reader` is the person who should be looking at the screen, or `PUBLIC` if anybody may.
    """

    kind: Literal["person", "bot", "luck"]
    seat: int | None
    reader: Reader


class Overtaken(TavoliereError):
    """Another program moved in the same file first. The session now holds that newer game."""


class Session:
    """A match, the people at the keyboard, the bots and the save file.

    `match` is replaced when another program moves in the file, so do not keep it. A save that
    fails is reported to `on_warning`, and play goes on.
    """

    def __init__(self, match: Match, file: SaveFile | None = None) -> None:
        self.match = match
        self.file = file
        self.on_warning: Callable[[str], None] = warn
        self.holder: Reader = PUBLIC  # who has the keyboard
        self.saved = False  # does the file hold the game as it stands?
        self._failing = False
        self._told: dict[Onlooker, int] = {}
        self._exposed = False  # has the holder been shown a secret?

    @classmethod
    def new(
        cls,
        game: str | Game,
        players: int | Sequence[str] | None = None,
        *,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        referee: bool = False,
        save: Path | None = None,
        force: bool = False,
    ) -> Self:
        """A new game. With a person in it and no `save`, it goes in the user data folder."""
        seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        match = tavoliere.start(game, players=players, seed=seed, options=options, referee=referee)
        session = cls(match)
        session._find_bots()
        if save is not None:
            refuse_to_overwrite(save, force)
        elif session.people or referee:
            save = fresh_path(match.game.id)
        session.file = SaveFile(save) if save else None
        return session

    @classmethod
    def open(cls, path: Path) -> Self:
        """A saved game."""
        file = SaveFile(path)
        session = cls(file.read(), file)
        with blaming(path):
            session._find_bots()
        session.saved = True
        return session

    def _find_bots(self) -> None:
        for player in self.match.players:
            if player.bot is not None:
                find_bot(player.bot)

    @cached_property
    def words(self) -> Words:
        """The game's sentences."""
        return Words.of(self.match.game, self.match.options)

    @property
    def path(self) -> Path | None:
        """The save file, if there is one."""
        return self.file.path if self.file else None

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [seat for seat, player in enumerate(self.match.players) if player.bot is None]

    @property
    def anybody(self) -> Reader:
        """Who is looking when it is no person's turn: the only person, or else the public."""
        people = self.people
        return people[0] if len(people) == 1 else PUBLIC

    @property
    def turn(self) -> Turn | None:
        """What comes next, or `None` at the end. Bots go first, then the lowest waiting seat."""
        people, waiting = self.people, self.match.to_move
        if luck := self.match.luck:
            if luck.seat is not None and luck.seat in people:
                return Turn("luck", luck.seat, luck.seat)
            return Turn("luck", luck.seat, self.anybody)
        if bots := [seat for seat in waiting if seat not in people]:
            return Turn("bot", bots[0], self.anybody)
        return Turn("person", waiting[0], waiting[0]) if waiting else None

    # What people see

    def scene(self, reader: Onlooker) -> Scene:
        """The position as a reader may know it. A finished game shows everything."""
        return Scene.of(self.match, None if self.match.result else reader)

    def news(self, reader: Onlooker) -> list[Event]:
        """What a reader has not been told yet. At first, that is all since they last moved."""
        untold = self._untold(reader)
        self._told[reader] = len(self.match.events(reader))
        return untold

    def _untold(self, reader: Onlooker) -> list[Event]:
        events = self.match.events(reader)
        return events[self._told.get(reader, last_choice(events, reader)) :]

    def must_pass(self, reader: Reader) -> bool:
        """Must the screen be hidden, and the keyboard passed on, before this reader looks?"""
        if len(self.people) < 2 or reader == self.holder:
            return False
        return self._exposed or self._has_secret(reader)

    def hand_over(self, reader: Reader) -> None:
        """Note that this reader is now looking at the screen."""
        if len(self.people) > 1:
            self._exposed = (self._exposed and reader == self.holder) or self._has_secret(reader)
        self.holder = reader

    def _has_secret(self, reader: Reader) -> bool:
        return isinstance(reader, int) and has_secret(self.match, reader, self._untold(reader))

    def hint(self, seat: int) -> "Advice":
        """The move of `@smart`, with its reason."""
        from tavoliere.bots import advise

        return advise(self.match, seat)

    # Bots

    def think(self) -> tuple[int, Move]:
        """The next bot's seat and move. It changes nothing, so it may run in another thread."""
        match = self.match.copy()
        seat, bot = next((s, bot) for s in match.to_move if (bot := match.players[s].bot))
        # Taken from the game alone, so that a resumed or undone game goes the same way.
        seed = match.seed * 1_000_003 + len(match.history) + 1
        return seat, match.suggest(seat, bot, seed)

    def play_bot(self, seat: int, move: Move) -> None:
        """Play what `think` gave. It needs no save of its own, since the bot would repeat it."""
        self.match.play(seat, move)
        self.saved = False

    def run_bots(self) -> None:
        """Play for the bots until the game waits for a person."""
        while (turn := self.turn) and turn.kind == "bot":
            self.play_bot(*self.think())

    # People. Each of these changes is saved at once, and is whole or not made at all.

    def play(self, seat: int, *moves: str) -> None:
        """Play one move or several, within one turn. Forced ones may be named or left out."""
        with self._changing(lambda match: (match.round, match.prompt(seat), match.moves(seat))):
            play_whole(self.match, seat, moves)

    def play_line(self, seat: int, text: str) -> None:
        """Play the move, or the moves, that a person typed."""
        self.play(seat, *(self.words.sequence(text, self.scene(seat)) or [text]))

    def supply(self, text: str) -> None:
        """Give a referee's game the roll or the draw that a person typed."""
        from .referee import read_luck

        with self._changing(lambda match: match.history):
            if (luck := self.match.luck) is None:
                raise ImpossibleLuck(_("The game is not waiting for a roll or a draw."))
            self.match.supply(read_luck(text, luck, self.words))

    def rename(self, seat: int, persona: str) -> None:
        """Name a person's own piece."""
        if self.words.persona(self.scene(seat), seat) is None:
            raise TavoliereError(_("This game has no character to name."))
        with self._changing(lambda match: None):
            self.match.rename(seat, persona)

    def undo_warning(self, reader: Reader) -> str | None:
        """Why an undo would be unfair, if it would. With nothing to undo, it raises an error."""
        from .undoing import warning

        return warning(self.match, reader, self.people)

    def undo(self, reader: Reader) -> None:
        """Go back to this person's last choice; for a referee, to the last thing typed."""
        from .undoing import take_back

        with self._changing(lambda match: match.history):
            take_back(self.match, reader, self.people)
            # Those who had been told further start again from their own last choice.
            self._told = {reader: len(self.match.events(reader))}

    # The file

    def save(self) -> None:
        """Save the game if it has changed. If another program has moved, take up its game."""
        if self.file is None or (self.saved and not self.file.changed):
            return
        with self.file.held() as newer:
            if newer:
                self._take_up(newer)
            else:
                self._write()

    @contextmanager
    def _changing(self, basis: Callable[[Match], object]) -> Iterator[None]:
        """Change the file's latest game, unless that differs in what the change was based on."""
        with self.file.held() if self.file else nullcontext() as newer:
            if newer:
                before = basis(self.match)
                self._take_up(newer)
                if basis(newer) != before:
                    raise Overtaken(_("Another program has just moved in this game. Look again."))
            yield
            self._write()

    def _take_up(self, newer: Match) -> None:
        self.match, self.saved, self._told = newer, True, {}

    def save_elsewhere(self) -> None:
        """As a last resort when the file cannot be written, save in the user data folder."""
        self.file = SaveFile(fresh_path(self.match.game.id))
        self._write()

    def _write(self) -> None:
        if self.file is None:
            return
        try:
            self.file.write(self.match)
        except BadFile as error:
            if not self._failing:
                message = _("The game goes on, but it is not being saved. {cause}")
                self.on_warning(message.format(cause=error))
            self.saved, self._failing = False, True
        else:
            self.saved, self._failing = True, False
