"""The pages that come from a game's code: its flow, options and moves, and a whole game."""

from markupsafe import Markup

from tavoliere.flow import Phase

from .book import Book, Document, with_gaps, with_placeholders
from .language import _
from .markup import literal, table, tag
from .options import all_options
from .play.pages import workshop
from .replay import stepper


def reference_page(book: Book) -> Document:
    label, block, game = _("Flow, moves and options"), book.store.block, book.game
    moves = [
        [
            tag("code", with_gaps(game, kind.notation)),
            [with_placeholders(game, kind.text), " ", book.cite(kind.rule)],
        ]
        for kind in game.table.moves
    ]
    parts = [
        "## " + _("The flow of the game") + " { #flow }",
        _("Each phase lists the rules that it mainly calls on."),
        block(flow(book)),
        "## " + _("Move notation") + " { #moves }",
        _("Moves are typed alike in every language. Capitals stand for what you fill in."),
        block(table([_("Notation"), _("Meaning")], moves)),
        "## " + _("Options") + " { #options }",
        _("Change one with `--set KEY=VALUE`, or under `[options]` in a variant file."),
        *([block(tag("p.invitation", link))] if (link := workshop(book)) else ()),
        block(all_options(game)),
    ]
    return titled(book, label, parts)


def whole_game_page(book: Book) -> Document:
    match = book.evidence.whole_game
    parts = [
        _("Bots play, with every secret in view."),
        _("Each picture shows the position before the moves that are told with it."),
    ]
    if match.result is None:
        parts.append(_("This game is too long to show whole, so it stops before its end."))
    game = book.store.block(stepper(match, cite=book.cite))
    page = titled(book, _("A whole game"), [" ".join(parts), game])
    return page._replace(has_contents=False)


def flow(book: Book, *, brief: bool = False) -> Markup:
    """The diagram: set-up, the phases of a round in a loop, and the ways that the game ends."""
    game = book.game
    endings = [
        tag("li", book.words.ending(step.name), " ", book.cite(step.rule))
        for step in game.table.endings
    ]
    phases = tag("ol", [tag("li", _phase(book, it, brief)) for it in game.flow.phases])
    loop = tag("div.round", tag("p.moment", "↻ ", _("Every round")), phases)
    if brief:
        return tag("div.flow.brief", loop)
    setup = game.flow.setup and _phase(book, game.flow.setup, brief)
    end = tag("div.phase", tag("strong", _("The end")), tag("ul", endings)) if endings else None
    return tag("div.flow", setup, loop, end)


def _phase(book: Book, phase: Phase, brief: bool) -> Markup:
    orders = {"in_turn": _("in turn"), "together": _("all at once")}
    notes = [orders[it.who] for it in phase.blocks if it.who in orders]
    notes += [_("in an order of its own") for it in phase.blocks if it.order]
    notes += [_("round and round") for it in phase.blocks if it.until]
    notes += [_("not always everybody") for it in phase.blocks if it.who == "together" and it.skip]
    notes += [_("in secret") for it in phase.blocks if it.secret]
    notes += [_("may be skipped")] if phase.when else []
    notes += [_("may be repeated")] if phase.repeat else []
    table = book.game.table
    names = {name for it in phase.blocks for name, _args in it.calls} - table.dropped
    declared = (table.steps[name].step for name in names)
    numbers = {*book.evidence.rules_by_phase[phase.name], *(step.rule for step in declared)}
    rules = [
        tag("li", book.cite(rule.number), " ", rule.title)
        for rule in book.rulebook.rules.values()
        if rule.number in numbers
    ]
    return tag(
        "div.phase.optional" if phase.when else "div.phase",
        tag("strong", book.words.phase(phase.name)),
        tag("small", ", ".join(dict.fromkeys(notes))),
        tag("ul", rules) if rules and not brief else None,
    )


def titled(book: Book, label: str, parts: list[str]) -> Document:
    title = _("{game}: {page}").format(game=book.title, page=label[:1].lower() + label[1:])
    return Document(title, label, "\n\n".join([f"# {literal(title)}", *parts]))
