"""`Controls`: what a seat can do, and what each part of a picture means, in no medium."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple, Self, cast

from ..errors import IllegalMove
from ..language import _
from ..match import Match
from ..rules.game import Game
from ..rules.moves import Move, Refusal
from ..rules.state import Prompt
from .scene import Presenter, Preview, Scene
from .stages import PartialMove, Stage, by_kind, menu_stage, needs_stages
from .words import Words

# Draws a picture for a terminal, in a width and a height.
Painter = Callable[[int, int], Any]


class Offer(NamedTuple):
    """One line of a menu. It plays `moves`, leads on to `then`, or gives an `answer`.

    Attributes:
        label: A few plain words.
        moves: Played in order, for as long as each is legal. Leave out forced moves.
        then: Makes the next gesture. Nothing is played, and the person can come back.
        spot: The part of the picture that stands for it.
        key: The digits that choose it, if not its place in the menu.
        note: What to say while it is highlighted.
        picture: What to draw while it is highlighted, if not the gesture's picture.
        answer: What it stands for if it is no move, such as a referee's roll.
        so_far: The move as far as it is known, if the offer is one of its stages.
    """

    label: str
    moves: tuple[Move, ...] = ()
    then: "Callable[[], Gesture] | None" = None
    spot: str | None = None
    key: str = ""
    note: str = ""
    picture: Preview | Painter | None = None
    answer: Any = None
    so_far: PartialMove | None = None

    @property
    def is_final(self) -> bool:
        """Does it play or answer, and not only lead on?"""
        return bool(self.moves) or self.answer is not None


class Gesture(NamedTuple):
    """What a seat can do next. The first offer starts highlighted.

    Attributes:
        offers: At least one.
        question: What to ask, if not the question of the seat's prompt.
        picture: What to draw, if not the position. Any medium can draw a `Preview`, and only a
            terminal a function of a width and a height.
        refusal: Says why no offer has a spot, if a draft makes `Controls.refusal` wrong.
    """

    offers: list[Offer]
    question: str = ""
    picture: Preview | Painter | None = None
    refusal: Callable[[str], Refusal | None] | None = None


class Controls(Presenter):
    """By default each move is an offer of its own, with no spot. Every method is optional."""

    @classmethod
    def of(cls, game: Game, options: Any = None) -> Self:
        """The game's own controls, or else those that go with its screen, or else plain ones."""
        if game.controls is None and game.screen is not None:
            screen = game.load("screen")(game, options or game.configure())
            return cast(Self, screen.default_controls())
        return super().of(game, options)

    @cached_property
    def words(self) -> Words:
        """The game's sentences."""
        return Words.of(self.game, self.options)

    def offer(self, move: Move, scene: Scene) -> Offer:
        """A single move as the menu offers it. Override this to give it a spot."""
        return Offer(self.words.move(move, scene), (move,))

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        """What the scene's seat can do: by default, each of its moves, whole or in `stages`.

        Override this to join small moves. `imagined` comes from `Match.imagine`, so moves can be
        tried on it and it gives no secret away.
        """
        staged = self.staged(scene)
        if staged is None:
            return Gesture([self.offer(move, scene) for move in scene.moves])
        if len(staged.offers) > 1 or staged.offers[0].then is None:
            return staged
        first = staged.offers[0].then()
        if scene.prompt and scene.prompt.text:  # no menu of kinds comes before, to ask it
            asked = self.words.question(scene.prompt, scene)
            return first._replace(question=f"{asked} {first.question}")
        return first

    def staged(self, scene: Scene) -> Gesture | None:
        """An offer for each kind of move, leading to its `stages`; or `None` if none needs them."""
        if not self._has_stages or all(len(move.args) < 2 for move in scene.moves):
            return None
        kinds = [PartialMove(moves, self.stages(moves)) for moves in by_kind(scene.moves)]
        if not needs_stages(kinds):
            return None
        return Gesture([self._opening(kind, scene) for kind in kinds])

    def stages(self, moves: Sequence[Move]) -> list[Stage]:
        """How to ask for one of many moves of a kind: a stage for each gap, in any order.

        Controls that override `offer` or `gesture` have stages only if they override this too.
        """
        kind = moves[0].kind
        return [menu_stage(kind, gap, self.words) for gap in kind.gaps]

    def explain(self, name: str, scene: Scene) -> str | None:
        """A sentence or two about the spot with this name."""
        return None

    def gaps(self, name: str, scene: Scene) -> Mapping[str, Any]:
        """What the spot with this name would fill in a move's gaps, such as `{"cell": 18}`."""
        return {}

    def refusal(self, name: str, scene: Scene, imagined: Match) -> Refusal | None:
        """Why no offer has this spot, or `None` if there is nothing to say.

        By default its `gaps` are put into the legal moves, and the rules say what is wrong.
        """
        gaps = self.gaps(name, scene)
        attempts = []
        for move in scene.moves:
            if gaps.keys() & move.kind.gaps.keys():
                fields = {gap: gaps.get(gap, value) for gap, value in move.fields.items()}
                attempts.append(move.kind.notation.format_map(fields))
        return self.refused(attempts, scene, imagined)

    def refused(self, moves: Iterable[str], scene: Scene, imagined: Match) -> Refusal:
        """The rules' refusal of the first of these moves, unless one of them is legal."""
        assert scene.seat is not None
        moves = list(moves)
        if not moves:
            return _not_offered(scene)
        if set(moves).isdisjoint(imagined.moves(scene.seat)):
            try:
                imagined.copy().play(scene.seat, moves[0])
            except IllegalMove as error:
                return Refusal(error.rule, error.reason)
        return _not_offered(scene)._replace(reason=_("Make this choice from the menu."))

    def hint(self, advice: Iterator[tuple[Move, str]], scene: Scene, imagined: Match) -> Offer:
        """A hint, with its reason as the `note`: by default, the first move of the advice.

        `advice` gives the seat's moves one after another, each with its reason, as they would be
        played on `imagined`. Take as many as `gesture` would join.
        """
        move, reason = next(advice)
        return self.offer(move, scene)._replace(note=reason)

    def mutable(self) -> Mapping[str, str]:
        """A label for each prompt that a person may turn off, by its name. See `unasked`."""
        return {}

    def unasked(self, scene: Scene) -> Move | None:
        """The move to play at a prompt that is turned off, or `None` if it must be asked."""
        return None

    def needs_secrets(self, prompt: Prompt | None) -> bool:
        """Must a person see their secrets at this prompt, or while they wait?

        If not, a shared screen shows the public's view until they ask for more.
        """
        return True

    @cached_property
    def _has_stages(self) -> bool:
        """Whoever writes their own offers counts on getting one for each move."""
        for kind in type(self).__mro__:
            if "stages" in vars(kind):
                return True
            if "offer" in vars(kind) or "gesture" in vars(kind):
                break
        return False

    def _opening(self, kind: PartialMove, scene: Scene) -> Offer:
        if kind.is_whole:
            offer = self.offer(kind.moves[0], scene)._replace(key="")
        else:
            offer = self._leading_to(kind, scene)._replace(picture=kind.skipping().preview(scene))
        return offer._replace(so_far=kind)

    def _asking(self, so_far: PartialMove, scene: Scene) -> Gesture:
        assert so_far.stage is not None
        offers = [
            self._leading_to(left, scene)._replace(
                spot=str(answer) if so_far.stage.pointed else None,
                key=str(answer) if isinstance(answer, int) else "",
                so_far=left,
            )
            for answer, left in so_far.answers().items()
        ]
        question, picture = so_far.question(self.words), so_far.preview(scene)
        return Gesture(offers, question, picture, lambda _spot: _not_offered(scene))

    def _leading_to(self, so_far: PartialMove, scene: Scene) -> Offer:
        so_far = so_far.skipping()
        if so_far.stage is None:
            return self.offer(so_far.moves[0], scene)
        return Offer(so_far.label(self.words), then=partial(self._asking, so_far, scene))


def _not_offered(scene: Scene) -> Refusal:
    rule = scene.prompt.rule if scene.prompt else None
    return Refusal(rule, _("That is not among your choices now."))
