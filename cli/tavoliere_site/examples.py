"""A worked example as HTML: its pictures, its story, its steps and its refused moves."""

from markupsafe import Markup

from tavoliere import Event, IllegalMove, Match
from tavoliere.display import Drawing, Scene, Words
from tavoliere.errors import MalformedMove
from tavoliere.rules.moves import parse_move

from .book import Book
from .evidence import Example, Step
from .language import _
from .markup import joined, tag
from .options import settings
from .play.pages import try_it_button
from .replay import controls
from .story import final_score, story


def worked_example(book: Book, example: Example, *, opened: bool) -> Markup:
    """The whole example, folded away unless it is `opened`."""
    scenario, match = example.scenario, example.match
    parts: list[object] = [tag("summary", example.title)]
    if scenario.description:
        parts.append(tag("p", scenario.game.gettext(scenario.description)))
    changed_options = settings(match.game, match.options, book.game)
    if changed_options:
        played_with = joined(changed_options, " · ")
        parts.append(tag("p.played", _("In this example only."), " ", played_with))
    parts.append(try_it_button(book, example))
    steps = _step_by_step(book, example)
    all_at_once = [_before_and_after(book, example), story(match, example.events, book.cite)]
    if steps:
        # Paper, and a browser without scripts, still get the example all at once.
        parts += [steps, tag("div.unstepped", all_at_once)]
    else:
        parts += all_at_once
    parts += [_refusals(book, example), final_score(match, book.cite)]
    return tag(
        "details.example",
        parts,
        id=f"example-{example.name}",
        open=opened,
        data_search_exclude=True,
    )


def pictures(book: Book, example: Example, only: str = "") -> Markup:
    """An example in a page's prose. One with several moves can be unfolded, step by step."""
    html = _before_and_after(book, example, only)
    if only != "before":
        html += try_it_button(book, example)
    if not only and len(example.scenario.moves) > 1:
        summary = tag("summary", _("Step by step"))
        steps = _step_by_step(book, example)
        html += tag("details.example", summary, steps, data_search_exclude=True)
    return html


def _before_and_after(book: Book, example: Example, only: str = "") -> Markup:
    """The position before, with arrows, and after; or `only` one of the two."""
    frames: list[tuple[Scene, list[Event]]] = []
    start = example.before
    if start:
        frames.append((start, example.events))
    frames.append((Scene.of(example.match), []))
    svgs = book.store.storyboard(example, frames, stepped=False)
    before, after = svgs[0], svgs[-1]
    if start and not only and example.refused and not example.scenario.moves:
        # An example of refused moves needs only one picture, unless there are arrows.
        drawing = Drawing.of(example.match.game, example.match.options)
        if drawing.svg(start, example.events) == drawing.svg(start):
            only = "after"
    if only or before == after:
        shown = before if only == "before" else after
        return tag("div.pictures", book.image(shown, example.title))
    figures = [
        tag("figure", tag("figcaption", when), book.image(svg, f"{when}: {example.title}"))
        for when, svg in ((_("Before"), before), (_("After"), after))
    ]
    return tag("div.pictures.pair", figures)


def _step_by_step(book: Book, example: Example) -> Markup:
    """A picture and a text for each step, and for the end. Nothing, if nothing can be seen to move.

    Each picture is a file of its own, which is fetched only when the example comes into view.
    """
    match = example.match
    frames: list[tuple[Scene, list[Event]]] = []
    texts = []
    for step in example.steps:
        text = story(match, step.events, book.cite) or _untold_move(step)
        if text:
            frames.append((Scene.of(step.position), step.events))
            texts.append(text)
    if not frames:
        return Markup()
    frames.append((Scene.of(match), []))
    texts.append(tag("p", _("This is the position afterwards.")))
    drawing = Drawing.of(match.game, match.options)
    if not example.scenario.moves and drawing.svg(*frames[0]) == drawing.svg(*frames[-1]):
        return Markup()
    caption = _("{title}, step {number}")
    images = [
        book.image(svg, caption.format(title=example.title, number=number))
        for number, svg in enumerate(book.store.storyboard(example, frames, stepped=True), 1)
    ]
    return tag(
        "div.steps",
        controls(len(frames), brief=True),
        tag("ol.steps-text", [tag("li", text) for text in texts]),
        tag("div.steps-pictures", images),
    )


def _untold_move(step: Step) -> Markup:
    """A move that the game's story passes over, in the words of its menu."""
    if step.move is None:
        return Markup()
    seat, move = step.move
    match = step.position
    label = Words.of(match.game, match.options).move(move, Scene.of(match, seat))
    return tag("p", f"{match.names[seat]}: {label}")


def _refusals(book: Book, example: Example) -> Markup:
    match = example.match
    seat = match.to_move[0] if match.to_move else 0
    lines = []
    for move in example.refused:
        try:
            match.copy().play(seat, move)
        except IllegalMove as refusal:
            citation = book.cite(refusal.rule)
            lines.append(tag("li", _attempt(match, move), " ", refusal.reason, " ", citation))
    if not lines:
        return Markup()
    return tag("p.moment", _("Not allowed now")) + tag("ul.story.refused", lines)


def _attempt(match: Match, notation: str) -> Markup:
    """A refused move in words. What is no move at all stays as it was typed."""
    try:
        move = parse_move(notation, match.game.table.moves)
    except MalformedMove:
        return tag("code", notation)
    words = Words.of(match.game, match.options)
    return tag("strong", words.attempt(move, match.names).removesuffix("."), ".")
