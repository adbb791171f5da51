"""Events and scores as HTML."""

from collections.abc import Callable, Sequence
from itertools import groupby

from markupsafe import Markup

from tavoliere import Event, Match
from tavoliere.display import Words

from ..language import _
from ..views.scores import verdict
from .markup import joined, table, tag

# Turns the number of a rule into a reference to it.
Cite = Callable[[str | None], Markup]


def unlinked(rule: str | None) -> Markup:
    return tag("span.cite", rule) if rule else Markup()


def moment(words: Words, round: int, phase: str) -> str:
    return _("Round {round}: {phase}").format(round=round, phase=words.phase(phase))


def story(match: Match, events: Sequence[Event], cite: Cite, *, headed: bool = False) -> Markup:
    """What happened, under a heading for each phase if there are several."""
    words = Words.of(match.game, match.options)
    told = words.story(events, match.names)
    phases = [
        (at, list(it)) for at, it in groupby(told, lambda it: (it.event.round, it.event.phase))
    ]
    parts = []
    for at, sentences in phases:
        if headed or len(phases) > 1:
            parts.append(tag("p.moment", moment(words, *at)))
        lines = [tag("li", it.text, " ", cite(it.event.rule)) for it in sentences]
        parts.append(tag("ul.story", lines))
    return joined(parts)


def final_score(match: Match, cite: Cite) -> Markup:
    """Who has won a finished game, and the score line by line."""
    if match.result is None:
        return Markup()
    sheet, game = match.score_sheet(), match.game
    rows: list[list[object]] = [
        [[game.gettext(line.label), " ", cite(line.rule)], *line.values] for line in sheet.lines
    ]
    if len(rows) != 1:
        rows.append([tag("strong", it) for it in (_("Total"), *sheet.scores)])
    if sheet.scores.count(max(sheet.scores)) > 1:
        for line in sheet.tie_breaks:
            label = _("Tie-break: {label}").format(label=game.gettext(line.label))
            rows.append([[label, " ", cite(line.rule)], *line.values])
    outcome = tag("p", tag("strong", verdict(match, Words.of(game, match.options))))
    return outcome + table(["", *match.names], rows)
