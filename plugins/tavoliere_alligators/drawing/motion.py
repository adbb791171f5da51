"""Acting out the latest events: the walks one after another, and all the alligators at once."""

from collections.abc import Sequence
from itertools import groupby

from tavoliere import Event
from tavoliere.display import Scene
from tavoliere_damabianca import CENTRE, mark
from tavoliere_damabianca.svg import BoardPicture, seat_colour

from ..notation import ARRIVED, EATEN, PROWLED, RESCUED, STEPPED, WOUNDED, _

_WALK, _HUNT = (STEPPED.name, RESCUED.name), (PROWLED.name, EATEN.name, WOUNDED.name)


def act_out(picture: BoardPicture, scene: Scene, events: Sequence[Event]) -> None:
    """Only the latest hunt is shown, and what has happened since the one before it."""
    hunted = sorted({event.round for event in events if event.kind == PROWLED.name})
    recent = [it for it in events if len(hunted) < 2 or it.round > hunted[-2]]
    shown = (it for it in recent if it.kind in (*_WALK, *_HUNT, ARRIVED.name))
    beat = 0.0
    for (kind, seat), run in groupby(shown, _deed):
        if kind == "walk":
            beat = _walk(picture, scene, seat or 0, [*run], beat)
        elif kind == "hunt":
            beat = _hunt(picture, scene, [*run], beat + 1)
        else:
            for cell in {event.data["cell"] for event in run} & {*scene.view["citizens"]}:
                picture.motion.appear(cell, beat)


def _deed(event: Event) -> tuple[str, int | None]:
    return (
        ("walk", event.seat)
        if event.kind in _WALK
        else ("hunt" if event.kind in _HUNT else "", None)
    )


def _walk(
    picture: BoardPicture, scene: Scene, seat: int, events: list[Event], beat: float
) -> float:
    motion, colour = picture.motion, seat_colour(seat)
    column = scene.view["players"][seat]["column"]
    steps = [it.data for it in events if it.kind == STEPPED.name]
    path = [steps[0]["start"], *(step["cell"] for step in steps)] if steps else []
    for count, step in enumerate(steps, 1):
        if step["over"]:
            motion.vanish([step["over"]], beat, beat + count, "white", "pawn")
        for cell in {step["over"], step["cell"]} & {*column}:
            motion.appear(cell, beat + count)
    if path and path[-1] in column:
        motion.arrive(path, beat)
    elif path:
        motion.vanish(path, beat, beat + len(path), colour)
    beat += len(steps)
    for event in events:
        if event.kind == RESCUED.name:
            motion.vanish([event.data["cell"], CENTRE], beat, beat + 3, colour, "pawn")
            beat += 1
    return beat


def _hunt(picture: BoardPicture, scene: Scene, events: list[Event], beat: float) -> float:
    motion, reached = picture.motion, dict[int, float]()
    bodies = {body[0]: body for body in scene.view["alligators"]}
    for event in (it for it in events if it.kind == PROWLED.name):
        path = [event.data["start"], *event.data["path"]]
        reached |= {cell: beat + count for count, cell in enumerate(path)}
        if body := bodies.get(path[-1]):
            turn = -1 if path[1] == picture.board.along(path[0], -1) else 1
            motion.arrive(path, beat)
            # Its body is taken to have lain straight behind it, since no event says.
            trail = [picture.board.along(path[0], -turn * it) for it in range(len(body))][:0:-1]
            for behind, cell in enumerate(body[1:], 1):
                way = [*trail, *path][len(trail) - behind : -behind]
                motion.appear(cell, beat + len(path) - 1)
                motion.vanish(way, beat, beat + len(path), "green")
    for event in (it for it in events if it.kind != PROWLED.name):
        cell, colour = (
            event.data["cell"],
            "white" if event.seat is None else seat_colour(event.seat),
        )
        bitten = reached.get(cell, beat)
        motion.vanish([cell], beat, bitten, colour, "pawn" if event.kind == EATEN.name else "disc")
        motion.burst(cell, bitten - 0.3, "red")
        picture.marks([mark(cell, "×", _("bitten"), "red")])
    return max(reached.values(), default=beat)
