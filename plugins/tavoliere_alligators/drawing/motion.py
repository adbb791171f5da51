"""Acting out the latest events: the walks, and then each alligator in turn."""

from collections.abc import Sequence
from itertools import groupby

from tavoliere import Event
from tavoliere.display import Scene
from tavoliere_damabianca import CENTRE, mark
from tavoliere_damabianca.svg import BoardPicture, PieceShape, seat_colour

from ..notation import ARRIVED, EATEN, PROWLED, RESCUED, STEPPED, WOUNDED, _

# The kinds of event that are acted out, each with the action that it is part of.
_ACTIONS = {
    STEPPED.name: "walk",
    RESCUED.name: "walk",
    PROWLED.name: "hunt",
    EATEN.name: "hunt",
    WOUNDED.name: "hunt",
    ARRIVED.name: "arrival",
}


def act_out(picture: BoardPicture, scene: Scene, events: Sequence[Event]) -> None:
    """Only the latest hunt is shown, and what has happened since the one before it."""
    shown = [event for event in events if event.kind in _ACTIONS]
    hunt_rounds = sorted({event.round for event in shown if event.kind == PROWLED.name})
    if len(hunt_rounds) > 1:
        shown = [event for event in shown if event.round > hunt_rounds[-2]]
    time = 0.0  # in steps
    for (action, seat), run in groupby(shown, _action_and_seat):
        if action == "walk":
            time = _walk(picture, scene, seat or 0, list(run), time)
        elif action == "hunt":
            time = _hunt(picture, scene, list(run), time + 1)
        else:
            for cell in {event.data["cell"] for event in run} & set(scene.view["citizens"]):
                picture.motion.appear(cell, time)


def _action_and_seat(event: Event) -> tuple[str, int | None]:
    action = _ACTIONS[event.kind]
    return action, (event.seat if action == "walk" else None)


def _walk(
    picture: BoardPicture, scene: Scene, seat: int, events: list[Event], time: float
) -> float:
    """Act out a player's steps and rescues from this time on, and return when they end."""
    motion = picture.motion
    colour = seat_colour(seat)
    column = scene.view["players"][seat]["column"]
    steps = [event.data for event in events if event.kind == STEPPED.name]
    for count, step in enumerate(steps, 1):
        if step["over"]:
            motion.vanish([step["over"]], time, time + count, "white", "pawn")
        for cell in {step["over"], step["cell"]} & set(column):
            motion.appear(cell, time + count)
    if steps:
        path = [steps[0]["start"], *(step["cell"] for step in steps)]
        if path[-1] in column:
            motion.arrive(path, time)
        else:
            motion.vanish(path, time, time + len(path), colour, "character")
    time += len(steps)
    for event in events:
        if event.kind == RESCUED.name:
            motion.vanish([event.data["cell"], CENTRE], time, time + 3, colour, "pawn")
            time += 1
    return time


def _hunt(picture: BoardPicture, scene: Scene, events: list[Event], time: float) -> float:
    """Act out the alligators' moves and bites from this time on, and return when they end."""
    prowls = [event for event in events if event.kind == PROWLED.name]
    bites = [event for event in events if event.kind != PROWLED.name]
    bodies = {body[0]: body for body in scene.view["alligators"]}
    start = time
    reached_at: dict[int, float] = {}
    for prowl in prowls:
        path = [prowl.data["start"], *prowl.data["path"]]
        reached_at = {cell: time + count for count, cell in enumerate(path)} | reached_at
        if path[-1] in bodies:
            _crawl(picture, bodies[path[-1]], path, time)
        time += len(path) - 1
    for bite in bites:
        cell = bite.data["cell"]
        colour = "white" if bite.seat is None else seat_colour(bite.seat)
        shape: PieceShape = "pawn" if bite.kind == EATEN.name else "character"
        bitten_at = reached_at.get(cell, start)
        picture.motion.vanish([cell], start, bitten_at, colour, shape)
        picture.motion.burst(cell, bitten_at - 0.3, "red")
        picture.marks([mark(cell, "×", _("bitten"), "red")])
    return time


def _crawl(picture: BoardPicture, body: list[int], path: list[int], time: float) -> None:
    """Move an alligator's head along a path, and its body after it."""
    board, motion = picture.board, picture.motion
    motion.arrive(path, time)
    # Its body is taken to have lain straight behind it, since no event says.
    turn = -1 if path[1] == board.along(path[0], -1) else 1
    trail = [board.along(path[0], -turn * behind) for behind in reversed(range(1, len(body)))]
    for behind, cell in enumerate(body[1:], 1):
        way = [*trail, *path][len(trail) - behind : -behind]
        motion.appear(cell, time + len(path) - 1)
        motion.vanish(way, time, time + len(path), "green")
