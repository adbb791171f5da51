"""A walk as a draft: it is built a step at a time, and nothing is played until it is confirmed."""

from collections.abc import Iterator
from functools import partial

from tavoliere import Match, Move, Refusal
from tavoliere.display import Controls, Gesture, Offer, Preview, Scene, Way

from ..notation import JUMP, RESCUE, REVERSE, ROLLED, STEPS, _, ngettext
from ..words.legend import die_sign, threatened
from .objections import is_closed, objection, on_going_back, on_going_round
from .walks import Walk
from .ways import shortest_way


class WalkGestures:
    """A jump takes two choices: the citizen, and then the cell on which to land."""

    def __init__(self, controls: Controls, scene: Scene, imagined: Match) -> None:
        assert scene.seat is not None
        self.controls = controls
        self.scene = scene
        self.imagined = imagined
        self.start = Walk.start(imagined, scene.seat)

    def first(self) -> Gesture:
        return self._next_steps(self.start, self.scene)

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
        opening = _("Go to {cell}") if len(walk.path) > 1 else _("Stay on {cell}")
        picture = Preview(self.scene, path=_spots(walk.path), picked=_gathered(walk))
        label = self._label(opening, walk)
        return Offer(label, walk.moves, spot=str(walk.head), note=reasons[0], picture=picture)

    # The gestures

    def _after(self, walk: Walk, scene: Scene, move: Move) -> Gesture:
        walk = walk.after(move)
        scene = self._scene_after(walk, scene)
        if walk.match is not None:
            return self._next_steps(walk, scene)
        question = _("Confirm your walk, or go back.")
        if walk.is_stuck:
            question = _("This is a dead end. Confirm, or go back.")
        head = str(walk.head)
        confirmation = self._confirmation(walk)._replace(spot=head, key=head)
        return self._gesture(walk, scene, [confirmation], question)

    def _next_steps(self, walk: Walk, scene: Scene) -> Gesture:
        offers: dict[str, Offer] = {}
        for move in walk.steps():
            if move.kind is JUMP:
                offer = self._choosing_citizen(walk, scene, move.args[0])
            else:
                offer = self._step(walk, scene, move)
            offers[offer.step] = offer
        listed = [*self._card_first(walk), *offers.values(), *self._others(walk, scene)]
        return self._gesture(walk, scene, listed, self._steps_left(walk))

    def _landings(self, walk: Walk, scene: Scene, citizen: int) -> Gesture:
        offers = [self._step(walk, scene, move) for move in _jumps(walk, citizen)]
        question = _("Jump the citizen on {citizen}. Where do you land?").format(citizen=citizen)
        return self._gesture(walk, scene, offers, question, citizen)

    def _gesture(
        self,
        walk: Walk,
        scene: Scene,
        offers: list[Offer],
        question: str,
        citizen: int | None = None,
    ) -> Gesture:
        chosen = () if citizen is None else (str(citizen),)
        lit = tuple(offer.spot for offer in offers if offer.spot) if scene.aids else ()
        return Gesture(
            offers,
            question,
            Preview(scene, lit, _spots(walk.path), picked=_gathered(walk) + chosen),
            partial(self._refusal, walk, citizen),
            trail=_spots(walk.way_back) + chosen,
            way_to=partial(_way_to, walk, citizen),
        )

    # The offers

    def _step(self, walk: Walk, scene: Scene, move: Move) -> Offer:
        label = self.controls.offer(move, scene).label
        then = partial(self._after, walk, scene, move)
        cell = walk.column[-1] if move.kind is REVERSE else move.args[-1]
        if move.kind is REVERSE and RESCUE[cell] in walk.steps():  # the tail stands for its rescue
            return Offer(label, then=then, step=move)
        return Offer(label, then=then, spot=str(cell), key=str(cell), step=move)

    def _choosing_citizen(self, walk: Walk, scene: Scene, citizen: int) -> Offer:
        label = _("Jump the citizen on {citizen}…").format(citizen=citizen)
        then = partial(self._landings, walk, scene, citizen)
        return Offer(label, then=then, spot=str(citizen), key=str(citizen), step=_over(citizen))

    def _confirmation(self, walk: Walk) -> Offer:
        opening = _("Confirm: go to {cell}") if len(walk.path) > 1 else _("Confirm: stay on {cell}")
        return Offer(self._label(opening, walk), walk.moves)

    def _card_first(self, walk: Walk) -> list[Offer]:
        """After a rescue, a player may want to see its card before they go on."""
        has_cards = self.scene.view["deck_size"] and not self.controls.options.draws_from_bag
        if not (has_cards and walk.moves and walk.moves[-1].kind is RESCUE):
            return []
        return [Offer(_("Confirm so far, and draw"), walk.moves)]

    def _others(self, walk: Walk, scene: Scene) -> list[Offer]:
        """The moves that a variant has added to a walk."""
        assert walk.match is not None
        return [
            self.controls.offer(move, scene)._replace(moves=(*walk.moves, move))
            for move in walk.match.moves(walk.seat)
            if move.kind not in STEPS
        ]

    # The words and the picture

    def _steps_left(self, walk: Walk) -> str:
        steps = walk.steps_left
        left = ngettext("{steps} step is left.", "{steps} steps are left.", steps)
        left = left.format(steps=steps)
        rolls = [event for event in self.scene.recent if event.kind == ROLLED.name]
        if not rolls:
            return left
        roll = " ".join(map(die_sign, rolls[-1].data["faces"]))
        return _("You rolled {roll}.").format(roll=roll) + " " + left

    def _label(self, opening: str, walk: Walk) -> str:
        parts = [opening.format(cell=walk.head)]
        if count := len(walk.rescued):
            parts.append(ngettext("rescue {count}", "rescue {count}", count).format(count=count))
        if count := len(walk.jumped):
            parts.append(ngettext("collect {count}", "collect {count}", count).format(count=count))
        count = walk.steps_left
        if walk.is_stuck:
            text = ngettext("lose {count} step", "lose {count} steps", count)
            parts.append(text.format(count=count))
        if walk.is_interrupted:
            text = ngettext("then {count} more step", "then {count} more steps", count)
            parts.append(text.format(count=count))
        elif set(walk.column).intersection(threatened(self.scene)):
            parts.append(_("in danger!"))
        return ", ".join(parts)

    def _scene_after(self, walk: Walk, before: Scene) -> Scene:
        """The real scene with the draft's pieces moved. An imagined card must not be shown."""
        real = self.scene.view
        if walk.match is None:  # what the imagined match went on to is not the walk's doing
            citizens = [cell for cell in before.view["citizens"] if cell not in walk.jumped]
            touched = sorted({*before.view["touched"], *walk.trail[1:]})
            moved = {"citizens": citizens, "touched": touched, "steps": walk.steps_left}
            view = before.view | moved
        else:
            decks = {key: value for key, value in real.items() if key == "decks"}
            view = walk.match.view(walk.seat) | decks
        players = list(real["players"])
        players[walk.seat] = players[walk.seat] | {
            "column": list(walk.column),
            "character": walk.character,
            "saved": players[walk.seat]["saved"] + len(walk.rescued),
        }
        return self.scene._replace(view=view | {"players": players})

    def _refusal(self, walk: Walk, citizen: int | None, spot: str) -> Refusal | None:
        if spot.isdecimal():
            return objection(walk, int(spot), citizen)
        return self.controls.refusal(spot, self.scene, self.imagined)


def _way_to(walk: Walk, citizen: int | None, spot: str) -> Way | None:
    if walk.match is None or not spot.isdecimal() or int(spot) == citizen:
        return None
    town = walk.match.state
    cell = int(spot)
    if cell in walk.way_back:
        if cell != walk.head:
            return Way(reminder=on_going_back(walk, cell))
        return None
    if cell not in town.citizens and is_closed(town, cell):
        return None
    if citizen is None:
        moves = shortest_way(walk, cell, walk.steps())
        return Way(_offered_steps(moves, cell), on_going_round(walk, moves)) if moves else None
    near = town.options.board.neighbours
    if cell in near[citizen] or cell in near[walk.head]:  # it was meant as the landing
        return None
    moves = shortest_way(walk, cell, _jumps(walk, citizen))
    return Way(_offered_steps(moves, cell)[1:]) if moves else None


def _offered_steps(moves: tuple[Move, ...], goal: int) -> list[str]:
    """Where to land beyond a citizen who is the `goal` is left to the player."""
    steps = []
    for move in moves:
        if move.kind is JUMP:
            steps.append(_over(move.args[0]))
        if move.kind is not JUMP or move.args[0] != goal:
            steps.append(move)
    return steps


def _jumps(walk: Walk, citizen: int) -> list[Move]:
    return [move for move in walk.steps() if move.kind is JUMP and move.args[0] == citizen]


def _over(citizen: int) -> str:
    return f"jump {citizen}"


def _gathered(walk: Walk) -> tuple[str, ...]:
    return _spots(walk.jumped + walk.rescued)


def _spots(cells: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(map(str, cells))
