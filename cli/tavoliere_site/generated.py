"""The pages that come from a game's code: its flow, options and moves, and a whole game."""

from markupsafe import Markup

from tavoliere.flow import Phase
from tavoliere.rules.rulebook import RuleText

from .book import Book, Document, with_gaps, with_placeholders
from .language import _
from .markup import table, tag
from .options import all_options
from .play.pages import workshop_button
from .replay import stepper


def reference_page(book: Book) -> Document:
    block = book.store.block
    parts = [
        "## " + _("The flow of the game") + " { #flow }",
        _("Each phase lists the rules that it mainly calls on."),
        block(flow(book)),
        "## " + _("Move notation") + " { #moves }",
        _("Moves are typed alike in every language. Capitals stand for what you fill in."),
        block(_moves(book)),
        "## " + _("Options") + " { #options }",
        _("Change one with `--set KEY=VALUE`, or under `[options]` in a variant file."),
    ]
    workshop = workshop_button(book)
    if workshop:
        parts.append(block(tag("p.invitation", workshop)))
    parts.append(block(all_options(book.game)))
    return book.titled(_("Flow, moves and options"), parts)


def _moves(book: Book) -> Markup:
    rows = []
    for kind in book.game.table.moves:
        notation = tag("code", with_gaps(book.game, kind.notation))
        meaning = [with_placeholders(book.game, kind.text), " ", book.cite(kind.rule)]
        rows.append([notation, meaning])
    return table([_("Notation"), _("Meaning")], rows)


def whole_game_page(book: Book) -> Document:
    match = book.evidence.whole_game
    parts = [
        _("Bots play, with every secret in view."),
        _("Each picture shows the position before the moves that are told with it."),
    ]
    if match.result is None:
        parts.append(_("This game is too long to show whole, so it stops before its end."))
    game = book.store.unsearched(book.store.block(stepper(match, cite=book.cite)))
    page = book.titled(_("A whole game"), [" ".join(parts), game])
    return page._replace(has_contents=False)


def flow(book: Book, *, brief: bool = False) -> Markup:
    """The diagram: set-up, the phases of a round in a loop, and the ways that the game ends."""
    game = book.game
    endings = [
        tag("li", book.words.ending(step.name), " ", book.cite(step.rule))
        for step in game.table.endings
    ]
    phases = tag("ol", [tag("li", _phase(book, phase, brief=brief)) for phase in game.flow.phases])
    loop = tag("div.round", tag("p.moment", "↻ ", _("Every round")), phases)
    if brief:
        return tag("div.flow.brief", loop)
    setup = _phase(book, game.flow.setup, brief=False) if game.flow.setup else None
    end = tag("div.phase", tag("strong", _("The end")), tag("ul", endings)) if endings else None
    return tag("div.flow", setup, loop, end)


def _phase(book: Book, phase: Phase, *, brief: bool) -> Markup:
    rules = [] if brief else _rules_of(book, phase)
    items = [tag("li", book.cite(rule.number), " ", rule.title) for rule in rules]
    return tag(
        "div.phase.optional" if phase.when else "div.phase",
        tag("strong", book.words.phase(phase.name)),
        tag("small", ", ".join(_how_it_is_played(phase))),
        tag("ul", items) if items else None,
    )


def _how_it_is_played(phase: Phase) -> list[str]:
    orders = {"in_turn": _("in turn"), "together": _("all at once")}
    blocks = phase.blocks
    notes = list(dict.fromkeys(orders[block.who] for block in blocks if block.who in orders))
    if any(block.order for block in blocks):
        notes.append(_("in an order of its own"))
    if any(block.until for block in blocks):
        notes.append(_("round and round"))
    if any(block.who == "together" and block.skip for block in blocks):
        notes.append(_("not always everybody"))
    if any(block.secret for block in blocks):
        notes.append(_("in secret"))
    if phase.when:
        notes.append(_("may be skipped"))
    if phase.repeat:
        notes.append(_("may be repeated"))
    return notes


def _rules_of(book: Book, phase: Phase) -> list[RuleText]:
    """The rules that a phase's steps declare, and those that play was seen to call on in it."""
    table = book.game.table
    step_names = {name for block in phase.blocks for name, _args in block.calls} - table.dropped
    declared = {table.steps[name].step.rule for name in step_names}
    numbers = declared | book.evidence.rules_by_phase[phase.name]
    return [rule for rule in book.rulebook.rules.values() if rule.number in numbers]
