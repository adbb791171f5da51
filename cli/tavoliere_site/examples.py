"""A worked example as HTML: its pictures, its story and its refused moves."""

from markupsafe import Markup

from tavoliere import IllegalMove
from tavoliere.display import Drawing, Scene

from .book import Book
from .evidence import Example
from .language import _
from .markup import joined, tag
from .options import settings
from .play.pages import try_it
from .steps import stepped
from .story import final_score, story


def title(example: Example) -> str:
    return example.scenario.game.gettext(example.scenario.title) or example.name


def worked_example(book: Book, example: Example, *, opened: bool) -> Markup:
    """The whole example, folded away unless it is `opened`."""
    scenario, match = example.scenario, example.match
    changed = settings(match.game, match.options, book.game)
    played = tag("p.played", _("Played with:"), " ", joined(changed, " ")) if changed else None
    steps = stepped(book, example, title(example))
    whole = [_still(book, example), story(match, example.events, book.cite)]
    return tag(
        "details.example",
        tag("summary", title(example)),
        tag("p", scenario.game.gettext(scenario.description)) if scenario.description else None,
        played,
        try_it(book, example),
        steps,
        # Paper, and a browser without scripts, get the example all at once.
        tag("div.unstepped", whole) if steps else whole,
        _refusals(book, example),
        final_score(match, book.cite),
        id=f"example-{example.name}",
        open=opened,
        data_search_exclude=True,
    )


def pictures(book: Book, example: Example, only: str = "") -> Markup:
    """An example in a page's prose. One with several moves can be unfolded, step by step."""
    still = _still(book, example, only) + ("" if only == "before" else try_it(book, example))
    if only or len(example.scenario.moves) < 2:
        return still
    steps = stepped(book, example, title(example))
    return still + tag(
        "details.example", tag("summary", _("Step by step")), steps, data_search_exclude=True
    )


def _still(book: Book, example: Example, only: str = "") -> Markup:
    """The position before, with arrows, and after; or `only` one of the two."""
    match = example.match
    drawing = Drawing.of(match.game, match.options)
    frames = [(example.before, example.events)] if example.before else []
    svgs = book.store.storyboard(example, [*frames, (Scene.of(match), [])], stepped=False)
    before, after = svgs[0], svgs[-1]
    if example.before and example.refused and not example.scenario.moves:
        # An example of refused moves needs only one picture, unless there are arrows.
        only = only or ("after" if drawing.svg(*frames[0]) == drawing.svg(example.before) else "")
    if only or before == after:
        shown = before if only == "before" else after
        return tag("div.pictures", book.image(shown, title(example)))
    figures = [
        tag("figure", tag("figcaption", when), book.image(svg, f"{when}: {title(example)}"))
        for when, svg in ((_("Before"), before), (_("After"), after))
    ]
    return tag("div.pictures.pair", figures)


def _refusals(book: Book, example: Example) -> Markup:
    lines = []
    for move in example.refused:
        try:
            example.match.copy().play(next(iter(example.match.to_move), 0), move)
        except IllegalMove as refusal:
            rule = book.cite(refusal.rule)
            lines.append(tag("li", tag("code", move), " ", refusal.reason, " ", rule))
    if not lines:
        return Markup()
    return tag("p.moment", _("Not allowed now")) + tag("ul.story.refused", lines)
