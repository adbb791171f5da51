"""Choosing a move by one action or several."""

from collections.abc import Sequence
from itertools import pairwise

from ..rules.moves import Move
from .encoding import Encoding

Spelling = tuple[int, ...]

_END = "end of notation"
_LETTERS = (*(f"letter {chr(byte)!a}" for byte in range(256)), _END)


class Actions:
    """A game's actions, by number.

    A variant with rules of its own may have moves that its parent's encoding has never heard of.
    So it also gets an action for each letter, and such a move is spelt as its notation is.
    """

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        letters = _LETTERS if len(encoding.game.layers) > 1 else ()
        self.names = tuple(dict.fromkeys(map(str, (*encoding.actions(), *letters))))
        self._numbers = encoding.places(self.names)

    def spell(self, move: Move) -> Spelling:
        names = self._encoding.spell(move)
        if not all(name in self._numbers for name in names):
            if _END not in self._numbers:
                raise ValueError(f"{type(self._encoding).__name__} has no actions for {move!r}")
            names = [*(_LETTERS[byte] for byte in move.encode()), _END]
        return tuple(self._numbers[name] for name in names)


class Draft:
    """A move in the making. As in the engine, what leaves no choice is filled in unasked."""

    def __init__(self, actions: Actions, moves: Sequence[Move]) -> None:
        self.left = {move: actions.spell(move) for move in moves}
        self.taken: Spelling = ()
        for one, other in pairwise(sorted(self.left.values())):
            if other[: len(one)] == one:
                names = [actions.names[action] for action in one]
                raise ValueError(f"the actions {names} make one move, and start another")
        self._fill_in()

    @property
    def legal(self) -> set[int]:
        """The actions that may come next."""
        return {spelling[len(self.taken)] for spelling in self.left.values()}

    def take(self, action: int) -> Move | None:
        """Take a legal action, and return the move if only one is left."""
        at = len(self.taken)
        self.left = {move: actions for move, actions in self.left.items() if actions[at] == action}
        self.taken += (action,)
        self._fill_in()
        return next(iter(self.left)) if len(self.left) == 1 else None

    def _fill_in(self) -> None:
        while len(self.left) > 1 and len(self.legal) == 1:
            self.taken += tuple(self.legal)
