"""A walk as a gesture: whole, by its last cell, or one step at a time."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from tavoliere import Match
from tavoliere.display import Gesture, Offer, Scene
from tavoliere_damabianca.screen import BoardScreen, Token

from ..notation import _, ngettext
from .looks import LIT, PATH
from .reach import reach
from .walks import STEPS, Walk

_ORDER = "¹²³⁴⁵⁶⁷⁸⁹"


class Walking:
    """Nothing is played until the last step is chosen, so every earlier one can be taken back."""

    def __init__(self, screen: BoardScreen, scene: Scene, imagined: Match) -> None:
        assert scene.seat is not None
        self.screen = screen
        self.scene = scene
        self.start = Walk.start(imagined, scene.seat)
        self.threatened = set(scene.view["threatened"])

    def whole(self) -> Gesture:
        steps = self.scene.view["steps"]
        walks, sure = reach(self.start, self.threatened)
        if all(len(walk.moves) == 1 for walk in walks):
            return self.stepwise(self.start)
        lit = [walk.head for walk in walks]
        offers = [Offer(_("One step at a time…"), then=partial(self.stepwise, self.start), key="0")]
        for walk in walks:
            cell, picture = str(walk.head), partial(self._draw, self.start, lit, walk)
            label = self._label(_("Go to {cell}").format(cell=cell), walk)
            offers.append(Offer(label, walk.moves, spot=cell, key=cell, picture=picture))
        question = ngettext(
            "You have {steps} step. Choose a lit cell.",
            "You have {steps} steps. Choose a lit cell.",
            steps,
        )
        if not sure:
            question += " " + _("Single steps may reach others.")
        picture = partial(self._draw, self.start, lit, None)
        return Gesture(offers + self._others(self.start), question.format(steps=steps), picture)

    def stepwise(self, walk: Walk) -> Gesture:
        assert walk.match is not None
        scene, onward = self._scene_after(walk), list(walk.onward())
        lit = [after.moves[-1].args[-1] for after in onward if after.moves[-1].args]
        offers = []
        for after in onward:
            move = after.moves[-1]
            cell = str(move.args[-1] if move.args else walk.column[-1])
            offer = self.screen.offer(move, scene)._replace(spot=cell, key=cell)
            offer = offer._replace(picture=partial(self._draw, walk, lit, after))
            if after.match is None:
                offers.append(offer._replace(moves=after.moves))
            else:
                offers.append(offer._replace(moves=(), then=partial(self.stepwise, after)))
        steps = scene.view["steps"]
        question = ngettext("Take your last step.", "Take a step: {steps} are left.", steps)
        picture = partial(self._draw, walk, lit, None)
        return Gesture(offers + self._others(walk), question.format(steps=steps), picture)

    def _others(self, walk: Walk) -> list[Offer]:
        """The moves that a variant has added to a walk."""
        assert walk.match is not None
        return [
            self.screen.offer(move, self.scene)._replace(moves=(*walk.moves, move))
            for move in walk.match.moves(walk.seat)
            if move.kind not in STEPS
        ]

    def _label(self, going: str, walk: Walk) -> Text:
        label = Text(going)
        if count := len(walk.rescued):
            text = ngettext("rescue {count}", "rescue {count}", count)
            label.append(", ").append(text.format(count=count), "bold")
        if count := len(walk.jumped):
            text = ngettext("collect {count}", "collect {count}", count)
            label.append(", ").append(text.format(count=count))
        if any(walk.danger(self.threatened)):
            label.append(", ").append(_("in danger!"), "italic")
        return label

    def _scene_after(self, walk: Walk) -> Scene:
        """The real scene with the draft's pieces moved. An imagined card must not be shown."""
        assert walk.match is not None
        view, players = walk.match.view(walk.seat), list(self.scene.view["players"])
        moved = {key: view["players"][walk.seat][key] for key in ("column", "character", "saved")}
        players[walk.seat] = players[walk.seat] | moved
        return self.scene._replace(view=view | {"players": players})

    def _draw(
        self, done: Walk, lit: Sequence[int], shown: Walk | None, width: int, height: int
    ) -> Text:
        scene = self._scene_after(done)
        pieces, marks = self.screen.pieces(scene), self.screen.marks(scene)
        pieces = {cell: Token("·", "", _("touched")) for cell in scene.view["touched"]} | pieces
        # A piece keeps its colour, or a convoy would be lost among the cells that it can reach.
        pieces = dict.fromkeys(lit, Token("○", LIT)) | pieces
        if shown:
            for cell in (*shown.jumped[len(done.jumped) :], *shown.rescued[len(done.rescued) :]):
                pieces[cell] = Token("☺", PATH)
            for number, cell in enumerate(shown.path[len(done.path) :]):
                pieces[cell] = Token(_ORDER[number : number + 1] or "•", PATH)
        return self.screen.draw(scene, width, height, pieces, marks)
