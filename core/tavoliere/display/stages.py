"""A long list of moves, narrowed down to one by asking for a gap at a time."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from ..components.cards import Pack
from ..components.kinds import AnyDice, Boxes, Cells, Seats
from ..language import _
from ..rules.game import Game
from ..rules.moves import Move, MoveKind
from .scene import Preview, Scene
from .tabletop.spots import spot_of, spots_of
from .words import Words

_BLANK = "…"
_SHORT_MENU = 12
_MOST_LISTED_CELLS = 24
_COUNTS = frozenset({"amount", "count", "dice", "many", "much", "n", "number", "quantity"})
# The names of gaps that say where a move starts, and where it ends.
START_NAMES = frozenset({"from", "origin", "source", "src", "start"})
END_NAMES = frozenset({"dest", "destination", "dst", "end", "target", "to"})


class Stage(NamedTuple):
    """The question that fills one gap of a move. If it is `pointed`, each answer names a spot."""

    gap: str
    question: str
    pointed: bool = False


def is_count(gap: str) -> bool:
    """Is a gap for a number named as a quantity is? Plurals are, such as `armies`."""
    return gap.endswith("s") or gap.rpartition("_")[2] in _COUNTS


def default_stage(kind: MoveKind, gap: str, words: Words) -> Stage:
    """A gap with a component's type is pointed at. Any other is filled from a menu."""
    component = kind.components.get(gap)
    is_list = kind.gaps[gap] is list
    if isinstance(component, Cells):
        cell_gaps = [name for name, other in kind.components.items() if isinstance(other, Cells)]
        return Stage(gap, cell_question(gap, cell_gaps), pointed=True)
    if isinstance(component, Pack):
        return Stage(gap, _("Which cards?") if is_list else _("Which card?"), pointed=True)
    if isinstance(component, AnyDice):
        return Stage(gap, _("Which dice?") if is_list else _("Which die?"), pointed=True)
    if isinstance(component, Boxes):
        return Stage(gap, _("Which box?"), pointed=True)
    if isinstance(component, Seats):
        return Stage(gap, _("Which player?"))
    if kind.gaps[gap] is int and is_count(gap):
        return Stage(gap, _("How many?"))
    return Stage(gap, _("Which {thing}?").format(thing=words.term(gap.replace("_", " "))))


def within_sight(stage: Stage, moves: Sequence[Move], game: Game, scene: Scene) -> Stage:
    """A call or a bid names cards or faces that are not in the picture, so it needs a menu."""
    kind = moves[0].kind
    component = kind.components.get(stage.gap)
    if not isinstance(component, Pack | AnyDice) or stage.gap in kind.item_types:
        return stage
    in_sight = {thing.value for thing in spots_of(component, game, scene)}
    if all(move.fields[stage.gap] in in_sight for move in moves):
        return stage
    question = _("Which face?") if isinstance(component, AnyDice) else stage.question
    return Stage(stage.gap, question)


def cell_question(gap: str, cell_gaps: Sequence[str]) -> str:
    """The question for one of a move's cells, by its name or else by its place among them."""
    words = set(gap.split("_"))
    if words & START_NAMES:
        return _("From where?")
    if words & END_NAMES:
        return _("To where?")
    if len(cell_gaps) > 1 and gap == cell_gaps[0]:
        return _("From where?")
    if len(cell_gaps) > 1 and gap == cell_gaps[-1]:
        return _("To where?")
    return _("Where?")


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

    def label(self, words: Words, names: Sequence[str] = ()) -> str:
        """The move as far as it is known: `Attack from 13 to … with …`."""
        move = self.moves[0]
        blanks = {stage.gap: _BLANK for stage in self.stages[self.answered :]}
        texts = words.gap_values(move, names) | blanks
        return words.fill(move.kind.text or move.kind.notation, move.fields, **texts)

    def question(self, words: Words, names: Sequence[str] = ()) -> str:
        """What is known, and then what is asked: `Attack from 13. To where?`"""
        question = self.stages[self.answered].question
        move = self.moves[0]
        template = words.game.gettext(move.kind.text or move.kind.notation)
        gaps = [f"{{{stage.gap}}}" for stage in self.stages[: self.answered]]
        ends = [template.rindex(gap) + len(gap) for gap in gaps if gap in template]
        if not ends:
            return question
        blanks = {stage.gap: _BLANK for stage in self.stages[self.answered :]}
        texts = words.gap_values(move, names) | blanks
        return f"{words.fill(template[: max(ends)], move.fields, **texts)}. {question}"

    def spot(self, stage: Stage, value: Any, words: Words, scene: Scene) -> str | None:
        """The spot that stands for one value at a stage."""
        component = self.moves[0].kind.components.get(stage.gap)
        return spot_of(component, value, words.game, scene) if stage.pointed else None

    def picked(self, words: Words, scene: Scene) -> tuple[str, ...]:
        """The spots of the stages that have been answered."""
        fields = self.moves[0].fields
        spots = []
        for stage in self.stages[: self.answered]:
            value = fields[stage.gap]
            for item in value if isinstance(value, tuple) else [value]:
                spots.append(self.spot(stage, item, words, scene))
        return tuple(filter(None, spots))

    def preview(self, words: Words, scene: Scene) -> Preview:
        """The spots that have been picked, and those that can be."""
        stage = self.stage
        lit = [self.spot(stage, value, words, scene) for value in self.answers()] if stage else []
        return Preview(scene, lit=tuple(filter(None, lit)), picked=self.picked(words, scene))


def needs_stages(partials: Sequence[PartialMove]) -> bool:
    """Is this a long list, with a choice among moves that have several gaps?

    Moves that are pointed out need stages however few they are, or their controls would change
    from one turn to the next.
    """
    if any(partial.is_pointed for partial in partials):
        return True
    if any(map(_is_most_of_a_board, partials)):
        return True
    is_long = sum(len(partial.moves) for partial in partials) > _SHORT_MENU
    has_choice = any(len(partial.moves) > 1 and len(partial.stages) > 1 for partial in partials)
    return is_long and has_choice


def _is_most_of_a_board(partial: PartialMove) -> bool:
    """The picture says which cells are free better than a list would."""
    names_cells = any(isinstance(kind, Cells) for kind in partial.moves[0].kind.components.values())
    return names_cells and len(partial.moves) > _MOST_LISTED_CELLS
