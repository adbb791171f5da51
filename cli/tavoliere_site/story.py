"""Events and scores as HTML."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from tavoliere import Event, Match
from tavoliere.display import Words
from tavoliere.display.scores import score_rows, verdict
from tavoliere.display.story import chapters

from .markup import joined, table, tag

# Turns the number of a rule into a reference to it.
Cite = Callable[[str | None], Markup]


def unlinked(rule: str | None) -> Markup:
    return tag("span.cite", rule) if rule else Markup()


def story(match: Match, events: Sequence[Event], cite: Cite, *, headed: bool = False) -> Markup:
    """What happened, under a heading for each phase if there are several."""
    words = Words.of(match.game, match.options)
    phases, parts = chapters(words, events, match.names), []
    for heading, sentences in phases:
        if headed or len(phases) > 1:
            parts.append(tag("p.moment", heading))
        lines = [tag("li", it.text, " ", cite(it.event.rule)) for it in sentences]
        parts.append(tag("ul.story", lines))
    return joined(parts)


def final_score(match: Match, cite: Cite) -> Markup:
    """Who has won a finished game, and the score line by line."""
    if match.result is None:
        return Markup()
    sheet, words = match.score_sheet(), Words.of(match.game, match.options)
    rows: list[list[object]] = []
    lines = score_rows(sheet, match.game)
    total = lines[len(sheet.lines)].label  # which would only repeat a single line
    for label, values, rule, is_total in lines:
        if not is_total:
            rows.append([[label, " ", cite(rule)], *values])
        elif len(sheet.lines) != 1 or label != total:
            rows.append([None if it is None else tag("strong", it) for it in (label, *values)])
    outcome = tag("p", tag("strong", verdict(match.result, sheet, match.names, words)))
    return outcome + table(["", *match.names], rows)
