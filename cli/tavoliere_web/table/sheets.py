"""What a page can ask to read: the rules, the scores and the log."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from markdown_it import MarkdownIt

from tavoliere import Event, IllegalMove, TavoliereError
from tavoliere.display.scores import score_rows
from tavoliere.display.story import chapters
from tavoliere.display.words import Told
from tavoliere.rules.rulebook import rulebook
from tavoliere.session import Seat, Session

from .messages import Json


def refusal(error: TavoliereError) -> Json:
    """Why a message did nothing, with the rule if there is one."""
    rule = error.rule if isinstance(error, IllegalMove) else None
    text = str(error).removesuffix(f" ({rule})")
    return {"kind": "refusal", "text": text, "rule": rule, "error": type(error).__name__}


def rule(session: Session, number: str | None) -> Json:
    book = rulebook(session.game, session.options)
    if number is None:
        rules = [
            {"number": it.number, "title": it.title, "section": it.section}
            for it in book.rules.values()
        ]
        return {"kind": "rules", "html": _html(book.introduction, book.rules), "rules": rules}
    found = book.find(number)
    quotes = (re.sub(r"(?m)^", "> ", ruling) for ruling in found.rulings)
    html = _html("\n\n".join([found.text, *quotes]), book.rules)
    return {"kind": "rule", "number": found.number, "title": found.title, "html": html}


def _html(markdown: str, numbers: Iterable[str]) -> str:
    """A rule's number becomes a link. The site's own pictures and links have no place here."""
    known = {*numbers}
    text = re.sub(r"!\[[^]]*\]\([^)]*\)", "", markdown)
    text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)
    text = re.sub(r"\w+", lambda it: f"[{it[0]}](#{it[0]})" if it[0] in known else it[0], text)
    return str(_markdown().render(text))


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def scores(session: Session, seat: Seat) -> Json:
    rows = [row._asdict() for row in score_rows(seat.score_sheet(), session.game)]
    return {"kind": "scores", "names": session.names, "rows": rows}


def whole_log(session: Session, seat: Seat) -> Json:
    return {"kind": "log", "log": log(session, *seat.log())}


def log(session: Session, told: Sequence[Event], news: Sequence[Event]) -> list[Json]:
    """Chapters, oldest first. A phase that the news began in is still one chapter."""
    found: list[Json] = []
    for events in (told, news):
        for heading, sentences in chapters(session.words, events, session.names):
            if not found or found[-1]["heading"] != heading:
                found.append({"heading": heading, "lines": []})
            found[-1]["lines"] += [line(it) | {"new": events is news} for it in sentences]
    return found


def line(told: Told) -> Json:
    return {"text": told.text, "rule": told.event.rule}
