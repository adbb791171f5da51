"""A whole game to step through in a browser."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from markupsafe import Markup

from tavoliere import Event, Match
from tavoliere.display import Drawing, Scene, Words
from tavoliere.display.story import heading
from tavoliere.language import current_language
from tavoliere.rules.events import Onlooker

from .language import _
from .markup import THEME, script_data, tag
from .story import Cite, final_score, story, unlinked


class _Step(NamedTuple):
    """A position, and what happens from it."""

    scene: Scene
    events: list[Event]


def replay_page(match: Match, onlooker: Onlooker = None) -> str:
    """The match as one HTML page that needs no other file, and shows what the onlooker may know."""
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", match.game.name),
        tag("style", _asset("replay.css"), _asset("stepper.css")),
    ]
    body = [
        tag("h1", match.game.name),
        tag("p", ", ".join(match.names)),
        stepper(match, onlooker),
        tag("script", _asset("stepper.js")),
    ]
    page = tag("html", tag("head", head), tag("body", body), lang=current_language())
    return f"<!doctype html>\n{page}\n"


def _asset(name: str) -> Markup:
    return Markup((THEME / "assets" / name).read_text("utf-8"))


def stepper(match: Match, onlooker: Onlooker = None, cite: Cite = unlinked) -> Markup:
    """The buttons and the data for stepper.js."""
    words = Words.of(match.game, match.options)
    drawing = Drawing.of(match.game, match.options)
    # One picture is much like the next, so each of their lines is stored only once.
    lines: dict[str, int] = {}
    frames = []
    setup, *steps = _steps(match, onlooker)
    pending = setup.events
    for (scene, events), svg in zip(steps, _pictures(drawing, steps), strict=True):
        told, pending = _split_at_new_turn([*pending, *events], len(pending))
        text = story(match, told, cite, headed=True)
        if not events:
            text += story(match, pending, cite) + final_score(match, cite)
        elif not text:  # such as a pass, which the game's story leaves out
            continue
        picture = svg.split("\n")
        numbers = [lines.setdefault(line, len(lines)) for line in picture]
        title = heading(words, scene.round, scene.phase)
        frames.append({"title": title, "text": text, "picture": _runs(numbers)})
    return tag(
        "div.stepper",
        controls(len(frames)),
        tag("div.stepper-text", aria_live="polite", tabindex=0),
        tag("img.stepper-picture", alt=""),
        tag("noscript", _("Stepping through the game needs JavaScript.")),
        script_data({"lines": list(lines), "frames": frames}),
    )


def controls(count: int, *, brief: bool = False) -> Markup:
    """The buttons that step through `count` pictures. If `brief`, only back and next."""
    back = _button("back", "‹", _("Previous step"))
    forward = _button("next", "›", _("Next step"))
    if brief:
        return tag("div.stepper-controls", back, forward, tag("output"))
    first = _button("first", "«", _("First step"))
    last = _button("last", "»", _("Last step"))
    slider = tag("input", type="range", min=1, max=count, value=1, aria_label=_("Step"))
    return tag("div.stepper-controls", first, back, forward, last, slider, tag("output"))


def _button(destination: str, sign: str, label: str) -> Markup:
    return tag("button", sign, type="button", data_go=destination, title=label, aria_label=label)


def _pictures(drawing: Drawing, steps: list[_Step]) -> Iterator[str]:
    """Each round is a storyboard, which starts a step early so as to mark its first changes."""
    before: list[_Step] = []
    for _round, group in groupby(steps, lambda step: step.scene.round):
        frames = [*before, *group]
        yield from drawing.storyboard(frames, zoom=False)[len(before) :]
        before = [_Step(frames[-1].scene, [])]


def _steps(match: Match, onlooker: Onlooker) -> Iterator[_Step]:
    """Each position, with the events of one player's moves from it in one phase.

    The first has the events of set-up instead, and the last has none.
    """
    replay = match.restarted()
    scene = Scene.of(replay, onlooker)
    told_until = replay.length
    yield _Step(scene, replay.events(onlooker))
    given = [entry for entry in match.history if entry.given]
    for entry, following in zip_longest(given, given[1:]):
        replay.apply(entry)
        same_phase = (replay.round, replay.phase) == (scene.round, scene.phase)
        if following and following.seat == entry.seat and same_phase:
            continue
        events = replay.events(onlooker, since=told_until)
        if events:
            yield _Step(scene, events)
        scene = Scene.of(replay, onlooker)
        told_until = replay.length
    yield _Step(scene, [])


def _split_at_new_turn(events: list[Event], start: int) -> tuple[list[Event], list[Event]]:
    """Hold back the opening of the next turn, such as its roll, to tell it with that turn."""
    for index in reversed(range(start, len(events))):
        if events[index].kind in ("move", "phase", "end"):
            break
        if events[index].kind == "turn":
            return events[:index], events[index:]
    return events, []


def _runs(numbers: list[int]) -> list[int | list[int]]:
    """The same numbers, with `[first, last]` for each run of consecutive ones."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return [run[0] if len(run) == 1 else [run[0], run[-1]] for run in runs]
