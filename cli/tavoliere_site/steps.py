"""A worked example, one move at a time."""

from markupsafe import Markup

from tavoliere import Event
from tavoliere.display import Drawing, Scene, Words

from .book import Book
from .evidence import Example, Step
from .language import _
from .markup import tag
from .replay import controls
from .story import story


def stepped(book: Book, example: Example, title: str) -> Markup:
    """A picture and a text for each step, and for the end. Nothing, if nothing can be seen to move.

    Each picture is a file of its own, which is fetched only when the example comes into view.
    """
    match = example.match
    drawing = Drawing.of(match.game, match.options)
    frames: list[tuple[Scene, list[Event]]] = []
    texts = []
    for step in example.steps:
        if text := story(match, step.events, book.cite) or _untold(step):
            frames.append((Scene.of(step.position), step.events))
            texts.append(text)
    frames.append((Scene.of(match), []))
    texts.append(tag("p", _("This is the position afterwards.")))
    if len(frames) == 1:
        return Markup()
    if not example.scenario.moves and drawing.svg(*frames[0]) == drawing.svg(*frames[-1]):
        return Markup()
    caption = _("{title}, step {number}")
    pictures = [
        book.image(svg, caption.format(title=title, number=number))
        for number, svg in enumerate(book.store.storyboard(example, frames, stepped=True), 1)
    ]
    return tag(
        "div.steps",
        controls(len(frames), brief=True),
        tag("ol.steps-text", [tag("li", text) for text in texts]),
        tag("div.steps-pictures", pictures),
    )


def _untold(step: Step) -> Markup:
    """A move that the game's story passes over, in the words of its menu."""
    if step.move is None:
        return Markup()
    (seat, move), match = step.move, step.position
    offered = Words.of(match.game, match.options).move(move, Scene.of(match, seat))
    return tag("p", f"{match.names[seat]}: {offered}")
