"""`Controls`: what a seat can do, and what each part of a picture means, in no medium."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, Self, cast

from ..components.kinds import Cells
from ..errors import IllegalMove
from ..language import _
from ..match import Match
from ..rules.game import Game
from ..rules.moves import Move, Refusal
from ..rules.state import Prompt
from .chains import Chains, hop_of
from .marks import things_on
from .offers import Gesture, Offer
from .picking import Picking
from .prospects import prospects
from .scene import Presenter, Preview, Scene
from .stages import PartialMove, Stage, by_kind, default_stage, needs_stages, within_sight
from .tabletop.facts import capitalised
from .tabletop.spots import value_at
from .words import Words


class Controls(Presenter):
    """By default each move is an offer, and its gaps' types give its spots. All is optional."""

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
        if self._has_stages and any(move.kind.components for move in scene.moves):
            pointing = self._pointing(scene, imagined)
            if any(map(hop_of, scene.moves)):
                return Chains(self.offer, scene, imagined).joined(pointing)
            return pointing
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
        if not self._has_stages:
            return None
        kinds = [self._unanswered(moves, scene) for moves in by_kind(scene.moves)]
        if not needs_stages(kinds):
            return None
        return Gesture([self._opening(kind, scene) for kind in kinds])

    def stages(self, moves: Sequence[Move]) -> list[Stage]:
        """How to ask for one of many moves of a kind: a stage for each gap, in any order.

        Controls that override `offer` or `gesture` have stages only if they override this too.
        """
        kind = moves[0].kind
        return [default_stage(kind, gap, self.words) for gap in kind.gaps]

    def explain(self, name: str, scene: Scene) -> str | None:
        """A sentence or two about the spot with this name. By default, what is there."""
        for component in self.game.table.schema.components:
            value = value_at(name, component, self.game, scene, self.options)
            if value is None:
                continue
            if not isinstance(component, Cells):
                return capitalised(self.words.value_name(component, value, scene.names)) + "."
            if things := things_on(value, self.game, scene):
                return _("Cell {cell}: {things}.").format(cell=name, things=", ".join(things))
        return None

    def gaps(self, name: str, scene: Scene) -> Mapping[str, Any]:
        """What the spot with this name would fill in a move's gaps, such as `{"cell": 18}`."""
        gaps = {}
        for kind in dict.fromkeys(move.kind for move in scene.moves):
            for gap, component in kind.components.items():
                value = value_at(name, component, self.game, scene, self.options)
                if value is not None:
                    gaps[gap] = value
                    break  # a piece is pointed at before its destination
        return gaps

    def refusal(self, name: str, scene: Scene, imagined: Match) -> Refusal | None:
        """Why no offer has this spot, or `None` if there is nothing to say.

        By default its `gaps` are put into the legal moves, and the rules say what is wrong.
        """
        gaps = self.gaps(name, scene)
        attempts = []
        for move in scene.moves:
            if gaps.keys() & move.kind.gaps.keys():
                fields = {gap: gaps.get(gap, value) for gap, value in move.fields.items()}
                attempts.append(str(move.kind.spell(tuple(fields.values()))))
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
        offer = self.offer(move, scene)._replace(note=reason)
        if move.kind.components and offer.picture is None:
            alike = [other for other in scene.moves if other.kind is move.kind]
            stages = self._unanswered(alike or [move], scene).stages
            whole = PartialMove([move], stages, answered=len(stages))
            return offer._replace(picture=whole.preview(self.words, scene))
        return offer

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

    def _unanswered(self, moves: Sequence[Move], scene: Scene) -> PartialMove:
        stages = [within_sight(stage, moves, self.game, scene) for stage in self.stages(moves)]
        return PartialMove(moves, stages)

    def _pointing(self, scene: Scene, imagined: Match) -> Gesture:
        """Whatever starts a move can be pointed at straight away, with no menu of kinds first."""
        offers = []
        for moves in by_kind(scene.moves):
            kind = self._unanswered(moves, scene)
            if kind.stage and kind.stage.pointed:
                start = partial(self._pointing, scene, imagined)
                offers += self._asking(kind, scene, picks=True, start=start).offers
            elif len(kind.stages) == 1:
                offers += [self.offer(move, scene) for move in moves]
            else:
                offers.append(self._opening(kind, scene, picks=True))
        lit = tuple(offer.spot for offer in offers if offer.spot)
        points = prospects(offers, scene, imagined) if scene.aids else {}
        offers = [_with_prospects(offer, points) for offer in offers]
        return Gesture(offers, picture=Preview(scene, lit, prospects=points))

    # With `picks`, a gap for a list is filled one thing at a time. Without, it is a menu of lists.

    def _opening(self, kind: PartialMove, scene: Scene, picks: bool = False) -> Offer:
        if kind.is_whole:
            offer = self.offer(kind.moves[0], scene)._replace(key="")
        else:
            picture = kind.skipping().preview(self.words, scene)
            offer = self._leading_to(kind, scene, picks)._replace(picture=picture)
        return offer._replace(so_far=kind)

    def _asking(
        self,
        so_far: PartialMove,
        scene: Scene,
        picks: bool,
        start: Callable[[], Gesture] | None = None,
    ) -> Gesture:
        stage, kind = so_far.stage, so_far.moves[0].kind
        assert stage is not None
        if picks and stage.pointed and stage.gap in kind.item_types.keys() & kind.components:
            leading_to = partial(self._leading_to, scene=scene, picks=True)
            start = start or partial(self._asking, so_far, scene, picks)
            return Picking(so_far, self.words, scene, leading_to, start).gesture()
        offers = [
            self._leading_to(left, scene, picks)._replace(
                spot=so_far.spot(stage, answer, self.words, scene),
                key=str(answer) if isinstance(answer, int) else "",
                so_far=left,
            )
            for answer, left in so_far.answers().items()
        ]
        question = so_far.question(self.words, scene.names)
        picture = so_far.preview(self.words, scene)
        if picks:  # the other answers stay lit while one is looked at
            offers = [_drawn_with(offer, lit=picture.lit) for offer in offers]
        return Gesture(offers, question, picture, lambda _spot: _not_offered(scene))

    def _leading_to(self, so_far: PartialMove, scene: Scene, picks: bool) -> Offer:
        so_far = so_far.skipping()
        if so_far.stage is not None:
            label = so_far.label(self.words, scene.names)
            return Offer(label, then=partial(self._asking, so_far, scene, picks))
        offer = self.offer(so_far.moves[0], scene)
        if picks and offer.picture is None:
            return offer._replace(picture=so_far.preview(self.words, scene))
        return offer


def _drawn_with(offer: Offer, **changes: Any) -> Offer:
    if not isinstance(offer.picture, Preview):
        return offer
    return offer._replace(picture=offer.picture._replace(**changes))


def _with_prospects(offer: Offer, points: Mapping[str, int]) -> Offer:
    offer = _drawn_with(offer, prospects=points)
    if offer.spot and offer.spot in points:
        return offer._replace(label=f"{offer.label} ({points[offer.spot]})")
    return offer


def _not_offered(scene: Scene) -> Refusal:
    rule = scene.prompt.rule if scene.prompt else None
    return Refusal(rule, _("That is not among your choices now."))
