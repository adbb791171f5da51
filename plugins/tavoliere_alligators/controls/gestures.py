"""A walk as a gesture: whole, by its last cell, or one step at a time."""

from collections.abc import Iterator
from functools import partial

from tavoliere import Match, Move, Refusal
from tavoliere.display import Controls, Gesture, Offer, Preview, Scene
from tavoliere_damabianca import CENTRE

from ..notation import JUMP, RESCUE, REVERSE, STEPS, TO, _, ngettext
from ..rules.refusals import closed
from ..rules.turn import is_free
from ..words.legend import threatened
from .reach import reach
from .walks import Walk


class WalkGestures:
    """Nothing is played until the last step is chosen, so every earlier one can be taken back."""

    def __init__(self, controls: Controls, scene: Scene, imagined: Match) -> None:
        assert scene.seat is not None
        self.controls = controls
        self.scene = scene
        self.start = Walk.start(imagined, scene.seat)
        self.threatened = set(threatened(scene))

    def whole(self) -> Gesture:
        steps = self.scene.view["steps"]
        walks, sure = reach(self.start, self.threatened)
        if all(len(walk.moves) == 1 for walk in walks):
            return self.stepwise(self.start)
        preview = Preview(self.scene, tuple(str(walk.head) for walk in walks))
        offers = [Offer(_("One step at a time…"), then=partial(self.stepwise, self.start), key="0")]
        # By cell, and not by worth: choosing the walk is the game.
        for walk in sorted(walks, key=lambda walk: walk.head):
            cell = str(walk.head)
            label = self._label(walk)
            picture = _onward(preview, self.start, walk)
            offers.append(Offer(label, walk.moves, spot=cell, key=cell, picture=picture))
        question = ngettext(
            "You have {steps} step. Choose a lit cell.",
            "You have {steps} steps. Choose a lit cell.",
            steps,
        )
        if not sure:
            question += " " + _("Single steps may reach others.")
        offers += self._others(self.start)
        return Gesture(
            offers, question.format(steps=steps), preview, partial(self._unreached, sure)
        )

    def stepwise(self, walk: Walk) -> Gesture:
        assert walk.match is not None
        scene = self._scene_after(walk)
        onward = list(walk.onward())
        lit = (str(after.moves[-1].args[-1]) for after in onward if after.moves[-1].args)
        preview = Preview(scene, tuple(lit) if scene.aids else ())
        offers = []
        for after in onward:
            move = after.moves[-1]
            cell = str(move.args[-1] if move.args else walk.column[-1])
            offer = self.controls.offer(move, scene)._replace(spot=cell)
            offer = offer._replace(
                key=cell if move.args else "", picture=_onward(preview, walk, after)
            )
            if after.match is None:
                offers.append(offer._replace(moves=after.moves))
            else:
                offers.append(offer._replace(moves=(), then=partial(self.stepwise, after)))
        steps = scene.view["steps"]
        question = ngettext("Take your last step.", "Take a step: {steps} are left.", steps)
        offers += self._others(walk)
        return Gesture(offers, question.format(steps=steps), preview, partial(self._refusal, walk))

    def advised(self, advice: Iterator[tuple[Move, str]]) -> Offer:
        """The walk that some advice leads along, with the reason for its first step."""
        walk = self.start
        reasons = []
        for move, reason in advice:
            if move.kind not in STEPS:  # a variant's own
                if not walk.moves:
                    return self.controls.offer(move, self.scene)._replace(note=reason)
                break
            walk = walk.after(move)
            reasons.append(reason)
            if walk.match is None:
                break
        picture = _onward(Preview(self.scene), self.start, walk)
        return Offer(
            self._label(walk), walk.moves, spot=str(walk.head), note=reasons[0], picture=picture
        )

    def _refusal(self, walk: Walk, spot: str) -> Refusal | None:
        """What the rules have against the step that a spot would stand for."""
        assert walk.match is not None
        if not spot.isdecimal():
            return self.controls.refusal(spot, self.scene, walk.match)
        town = walk.match.state
        cell = int(spot)
        if cell == walk.head:
            reason = _("You are on {cell}, and can neither stay nor come back.")
            return Refusal("A10", reason.format(cell=cell))
        near = town.options.board.neighbours
        between = [over for over in near[walk.head] if over in town.citizens and cell in near[over]]
        if cell in walk.column[1:]:
            steps = [REVERSE[()] if cell == walk.column[-1] else RESCUE[cell]]
        elif between and cell not in near[walk.head]:
            steps = [JUMP[between[0], cell]]
        else:
            steps = [TO[cell]]
        return self.controls.refused(steps, self.scene, walk.match)

    def _unreached(self, sure: bool, spot: str) -> Refusal | None:
        """Why no whole walk ends on a spot."""
        assert self.start.match is not None
        town = self.start.match.state
        if not spot.isdecimal() or int(spot) == self.start.head:
            return self._refusal(self.start, spot)
        cell = int(spot)
        if cell == CENTRE or (cell not in self.start.column and not is_free(town, cell)):
            return closed(town, cell)
        reason = ngettext(
            "You must take exactly {steps} step, and none ends on {cell}.",
            "You must take exactly {steps} steps, and no such walk ends on {cell}.",
            town.steps,
        )
        if not sure:
            reason = _("No walk to {cell} was found. Try one step at a time.")
        return Refusal("A7", reason.format(steps=town.steps, cell=cell))

    def _others(self, walk: Walk) -> list[Offer]:
        """The moves that a variant has added to a walk."""
        assert walk.match is not None
        return [
            self.controls.offer(move, self.scene)._replace(moves=(*walk.moves, move))
            for move in walk.match.moves(walk.seat)
            if move.kind not in STEPS
        ]

    def _label(self, walk: Walk) -> str:
        parts = [_("Go to {cell}").format(cell=walk.head)]
        if count := len(walk.rescued):
            parts.append(ngettext("rescue {count}", "rescue {count}", count).format(count=count))
        if count := len(walk.jumped):
            parts.append(ngettext("collect {count}", "collect {count}", count).format(count=count))
        if count := walk.steps_owed:
            text = ngettext("then {count} more step", "then {count} more steps", count)
            parts.append(text.format(count=count))
        elif any(walk.danger(self.threatened)):
            parts.append(_("in danger!"))
        return ", ".join(parts)

    def _scene_after(self, walk: Walk) -> Scene:
        """The real scene with the draft's pieces moved. An imagined card must not be shown."""
        assert walk.match is not None
        view = walk.match.view(walk.seat)
        players = list(self.scene.view["players"])
        moved = {key: view["players"][walk.seat][key] for key in ("column", "character", "saved")}
        players[walk.seat] = players[walk.seat] | moved
        real = {key: value for key, value in self.scene.view.items() if key == "decks"}
        return self.scene._replace(view=view | real | {"players": players})


def _onward(preview: Preview, done: Walk, shown: Walk) -> Preview:
    """The preview of some steps, with the way from there to the end of a longer walk."""
    path = (done.head, *shown.path[len(done.path) :])
    picked = (*shown.jumped[len(done.jumped) :], *shown.rescued[len(done.rescued) :])
    return preview._replace(path=tuple(map(str, path)), picked=tuple(map(str, picked)))
