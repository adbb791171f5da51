"""A long list of moves, narrowed down to one by asking for a gap at a time."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from ..language import _
from ..rules.moves import Move, MoveKind
from .scene import Preview, Scene
from .words import Words

_SHORT_MENU = 12
_COUNTS = frozenset({"amount", "count", "dice", "many", "much", "n", "number", "quantity"})


class Stage(NamedTuple):
    """The question that fills one gap of a move. If it is `pointed`, each answer names a spot."""

    gap: str
    question: str
    pointed: bool = False


def is_count(gap: str) -> bool:
    """Is a gap for a number named as a quantity is? Plurals are, such as `armies`."""
    return gap.endswith("s") or gap.rpartition("_")[2] in _COUNTS


def menu_stage(kind: MoveKind, gap: str, words: Words) -> Stage:
    """The stage for a gap that is filled from a menu."""
    if kind.gaps[gap] is int and is_count(gap):
        return Stage(gap, _("How many?"))
    return Stage(gap, _("Which {thing}?").format(thing=words.term(gap.replace("_", " "))))


def by_kind(moves: Iterable[Move]) -> list[list[Move]]:
    """The moves of each kind, in the order that they come."""
    kinds: dict[MoveKind, list[Move]] = {}
    for move in moves:
        kinds.setdefault(move.kind, []).append(move)
    return [*kinds.values()]


class PartialMove(NamedTuple):
    """The `moves` of one kind that are left, now that so many `stages` are `answered`."""

    moves: Sequence[Move]
    stages: Sequence[Stage]
    answered: int = 0

    @property
    def stage(self) -> Stage | None:
        """What is asked next, or `None` once the move is whole."""
        return self.stages[self.answered] if self.answered < len(self.stages) else None

    @property
    def is_pointed(self) -> bool:
        """Has the move several gaps, of which some are spots?"""
        return len(self.stages) > 1 and any(stage.pointed for stage in self.stages)

    @property
    def is_whole(self) -> bool:
        """Is there just one move, with no need to point it out?"""
        return len(self.moves) == 1 and not self.is_pointed

    def answers(self) -> dict[Any, Self]:
        """Each answer to this stage, and the partial move that it leaves. Numbers count up."""
        gap = self.stages[self.answered].gap
        left: dict[Any, list[Move]] = {}
        for move in self.moves:
            left.setdefault(move.fields[gap], []).append(move)
        order = sorted(left) if self.moves[0].kind.gaps[gap] is int else left
        answered = self.answered + 1
        return {value: self._replace(moves=left[value], answered=answered) for value in order}

    def skipping(self) -> Self:
        """Past the stages that have one answer.

        The last spot is asked for even so, or pointing at a piece could send it off.
        """
        ahead = self.stages[self.answered :]
        if not ahead or (ahead[0].pointed and not any(stage.pointed for stage in ahead[1:])):
            return self
        first, *others = self.answers().values()
        return self if others else first.skipping()

    def label(self, words: Words) -> str:
        """The move as far as it is known: `Attack from 13 to … with …`."""
        move = self.moves[0]
        blanks = {stage.gap: "…" for stage in self.stages[self.answered :]}
        return words.fill(move.kind.text or move.kind.notation, move.fields | blanks)

    def question(self, words: Words) -> str:
        return f"{self.label(words)} — {self.stages[self.answered].question}"

    def preview(self, scene: Scene) -> Preview:
        """The spots that have been picked, and those that can be."""
        fields, stage = self.moves[0].fields, self.stage
        picked = [fields[past.gap] for past in self.stages[: self.answered] if past.pointed]
        lit = self.answers() if stage and stage.pointed else ()
        return Preview(scene, lit=tuple(map(str, lit)), picked=tuple(map(str, picked)))


def needs_stages(partials: Sequence[PartialMove]) -> bool:
    """Is this a long list, with a choice among moves that have several gaps?

    Moves that are pointed out need stages however few they are, or their controls would change
    from one turn to the next.
    """
    if any(partial.is_pointed for partial in partials):
        return True
    is_long = sum(len(partial.moves) for partial in partials) > _SHORT_MENU
    has_choice = any(len(partial.moves) > 1 and len(partial.stages) > 1 for partial in partials)
    return is_long and has_choice
