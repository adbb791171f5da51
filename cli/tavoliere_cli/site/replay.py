"""A whole game to step through in a browser."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from tavoliere import Event, Match
from tavoliere.display import Drawing, Scene, Words
from tavoliere.display.story import heading
from tavoliere.language import current_language
from tavoliere.rules.events import Onlooker

from ..language import _
from .markup import THEME, tag
from .story import Cite, final_score, story, unlinked

__all__ = ["replay_page"]


class Stretch(NamedTuple):
    """A position, and what one player's moves in one phase then brought about."""

    scene: Scene
    events: list[Event]


def replay_page(match: Match, onlooker: Onlooker = None) -> str:
    """The match as one HTML page that needs no other file, and shows what the onlooker may know."""
    style, script = (
        Markup("".join((THEME / "assets" / name).read_text("utf-8") for name in names))
        for names in (("replay.css", "stepper.css"), ("stepper.js",))
    )
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", match.game.name),
        tag("style", style),
    ]
    body = [
        tag("h1", match.game.name),
        tag("p", ", ".join(match.names)),
        stepper(match, onlooker),
        tag("script", script),
    ]
    page = tag("html", tag("head", head), tag("body", body), lang=current_language())
    return f"<!doctype html>\n{page}\n"


def stepper(match: Match, onlooker: Onlooker = None, cite: Cite = unlinked) -> Markup:
    """The buttons and the data that stepper.js brings to life."""
    words, drawing = Words.of(match.game, match.options), Drawing.of(match.game, match.options)
    # One picture is much like the next, so each of their lines is stored only once.
    lines: dict[str, int] = {}
    frames = []
    opening, *stretches = _stretches(match, onlooker)
    pending = opening.events
    for scene, events in stretches:
        told, pending = _split_at_new_turn([*pending, *events], len(pending))
        text = story(match, told, cite, headed=True)
        if not events:
            text += story(match, pending, cite) + final_score(match, cite)
        picture = drawing.svg(scene, events).split("\n")
        numbers = [lines.setdefault(line, len(lines)) for line in picture]
        title = heading(words, scene.round, scene.phase)
        frames.append({"title": title, "text": text, "picture": _runs(numbers)})
    data = json.dumps({"lines": list(lines), "frames": frames}, separators=(",", ":"))
    buttons = [
        tag("button", sign, type="button", data_go=name, title=label, aria_label=label)
        for name, sign, label in (
            ("first", "«", _("First step")),
            ("back", "‹", _("Previous step")),
            ("next", "›", _("Next step")),
            ("last", "»", _("Last step")),
        )
    ]
    slider = tag("input", type="range", min=1, max=len(frames), value=1, aria_label=_("Step"))
    return tag(
        "div.stepper",
        tag("div.stepper-controls", buttons, slider, tag("output")),
        tag("img.stepper-picture", alt=""),
        tag("div.stepper-text", aria_live="polite"),
        tag("noscript", _("Stepping through the game needs JavaScript.")),
        tag("script", Markup(data.replace("<", "\\u003c")), type="application/json"),
    )


def _stretches(match: Match, onlooker: Onlooker) -> Iterator[Stretch]:
    """First what led to the opening position, then the game, and last its closing position."""
    walker = match.restarted()
    scene, told = Scene.of(walker, onlooker), walker.length
    yield Stretch(scene, walker.events(onlooker))
    given = [entry for entry in match.history if entry.given]
    for entry, following in zip(given, [*given[1:], None], strict=False):
        walker.apply(entry)
        same_phase = (walker.round, walker.phase) == (scene.round, scene.phase)
        if not (following and following.seat == entry.seat and same_phase):
            if news := walker.events(onlooker, since=told):
                yield Stretch(scene, news)
            scene, told = Scene.of(walker, onlooker), walker.length
    yield Stretch(scene, [])


def _split_at_new_turn(events: list[Event], start: int) -> tuple[list[Event], list[Event]]:
    """Hold back the opening of the next turn, such as its roll, to tell it with that turn."""
    for at in range(len(events) - 1, start - 1, -1):
        if events[at].kind in ("move", "phase", "end"):
            break
        if events[at].kind == "turn":
            return events[:at], events[at:]
    return events, []


def _runs(numbers: list[int]) -> list[int | list[int]]:
    """The same numbers, with `[first, last]` for each run of consecutive ones."""
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    runs = ([number for _at, number in run] for _offset, run in groups)
    return [run[0] if len(run) == 1 else [run[0], run[-1]] for run in runs]
