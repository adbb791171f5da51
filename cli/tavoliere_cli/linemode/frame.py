"""One screenful: what has happened, the position, the question and the moves."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from tavoliere import Event
from tavoliere.display import Preview, Scene, Screen, Words
from tavoliere.display.scores import score_rows, verdict
from tavoliere.display.stages import PartialMove
from tavoliere.display.story import chapters
from tavoliere.lists import all_of
from tavoliere.session import Request
from tavoliere.session.outlook import Outlook
from tavoliere.session.referee import how_to_answer
from tavoliere.text import plain

from ..language import _
from ..views.headlines import packed
from ..views.pictures import picture
from ..views.scores import score_table
from ..views.spans import Row
from .menu import full_list, menu
from .paper import Paper
from .stages import choices, openings

# The rows that the news and a short menu may take from the picture.
_ROWS_OF_NEWS = 3
_ROWS_OF_HEADLINES = 4
_ROWS_OF_MOVES = 7
_USUAL_PICTURE_ROWS = 17
_MOST_PICTURE_ROWS = 25


def story(events: Sequence[Event], names: Sequence[str], words: Words) -> list[str]:
    """What happened, as a paragraph for each phase. The end of the game is told elsewhere."""
    phases = chapters(words, [event for event in events if event.kind != "end"], names)
    return [
        plain(" ".join(_with_full_stop(sentence.text) for sentence in phase.sentences))
        for phase in phases
    ]


def _with_full_stop(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", ":")) else sentence + "."


def heading(scene: Scene, words: Words) -> str:
    """Where the game stands."""
    message = _("Round {round}, {phase}.")
    return message.format(round=scene.round, phase=plain(words.phase(scene.phase)))


def show_choice(
    paper: Paper,
    scene: Scene,
    words: Words,
    asked: str,
    *,
    news: Sequence[str] = (),
    kinds: Sequence[PartialMove] = (),
    headlines: Sequence[str] = (),
    tips: Sequence[str] = (),
) -> None:
    """Show what a person needs in order to answer, and leave a row for the prompt.

    Any `kinds` of move that are asked in stages stand for the moves. The `headlines` stand for news
    that scrolls out of view, and like the `tips` they are next to the question, where they cannot.
    """
    question = Text.assemble((heading(scene, words), "dim"), " ", (asked, "bold"))
    news_height = len(paper.rows(Text("\n".join(news)))) if news else 0
    advice = paper.rows(Text(plain(" ".join(tips)), "italic")) if tips else []
    room = paper.height - 1 - len(paper.rows(question)) - len(advice)
    leading = packed(headlines, paper.width, _ROWS_OF_HEADLINES) if paper.has_person else []

    def moves(wanted: int) -> list[Row]:
        if kinds:
            return paper.rows(Group(*openings(scene, kinds, words)))
        rows = menu(scene, words, paper.width, max(wanted, 1), room) if scene.moves else []
        return paper.rows(Group(*rows))

    # The picture and the moves share what the news leaves.
    shared = room - (len(leading) or min(news_height, _ROWS_OF_NEWS))
    listed = moves(min(_ROWS_OF_MOVES, room // 3))
    height = min(_usual_height(paper), max(shared - len(listed), room // 3))
    drawn = paper.rows(_picture(words, scene, paper.width, height))
    if len(drawn) + len(listed) > shared:  # the picture cannot shrink, so the moves close up
        listed = moves(shared - len(drawn))

    free_rows = room - len(drawn) - len(listed)
    if paper.has_person and news_height and news_height > free_rows:  # it scrolls out of view
        spare_rows = Screen.of(words.game, words.options).spare_rows
        headline_rows = min(max(free_rows, spare_rows), len(leading))
        if headline_rows:
            drawn += paper.rows(Group(*packed(headlines, paper.width, headline_rows)))
        note = _("(↑ more above: type news)")
        noted = Text.assemble(question, " ", (note, "dim"))
        if len(paper.rows(noted)) == len(paper.rows(question)):
            question = noted
    paper.say()
    for paragraph in news:
        paper.say(paragraph)
    paper.show_rows([*drawn, *advice, *paper.rows(question), *listed])


def show_stage(paper: Paper, scene: Scene, words: Words, move: PartialMove) -> None:
    """Ask for the next gap of a move, with the picture if there are spots to show."""
    paper.say()
    preview = move.preview(words, scene)
    if preview.lit:
        paper.show(_picture(words, preview, paper.width, _usual_height(paper)))
    paper.say(move.question(words, scene.names), "bold")
    paper.show(Group(*choices(move, words, paper.width)))


def show_guided(
    paper: Paper,
    shown: Scene | Preview,
    words: Words,
    news: Sequence[str],
    guidance: Sequence[Text],
) -> None:
    """Show the news and the picture, with a lesson's words next to the prompt."""
    paper.say()
    for paragraph in news:
        paper.say(paragraph)
    paper.show(_picture(words, shown, paper.width, _usual_height(paper)))
    paper.show(Group(*guidance))


def show_position(paper: Paper, seat: Outlook, words: Words, events: Sequence[Event]) -> None:
    """Show some events, and the position, to somebody who is not being asked for a move."""
    scene = seat.scene._replace(seat=None) if seat.scene.result else seat.scene
    for paragraph in story(events, scene.names, words):
        paper.say(paragraph)
    paper.show(_picture(words, scene, paper.width, _usual_height(paper)))
    if scene.result:
        paper.say()
        show_result(paper, seat, words)
    else:
        paper.say(f"{heading(scene, words)} {waiting(seat, scene)}")


def show_result(paper: Paper, seat: Outlook, words: Words) -> None:
    """Show a finished game's scores, and who has won."""
    scene = seat.scene
    assert scene.result is not None
    sheet = seat.score_sheet()
    paper.show(score_table(score_rows(sheet, words.game), scene.names))
    paper.say(verdict(scene.result, sheet, scene.names, words), "bold")


def asking(request: Request, words: Words) -> str:
    """The question, and for a referee how to answer it."""
    advice = request.luck and how_to_answer(request.luck, words, request.question)
    return f"{request.question} {advice}" if advice else request.question


def show_moves(paper: Paper, scene: Scene, words: Words) -> None:
    """Show a seat's question, and its moves in the notation that `move` takes."""
    if scene.prompt and scene.seat is not None:
        paper.say(f"{scene.names[scene.seat]}: {words.question(scene.prompt, scene)}", "bold")
        paper.show(Group(*full_list(scene, words, paper.width, numbered=False)))


def _usual_height(paper: Paper) -> int:
    """A picture is never taller than this, so that it does not change shape at every move."""
    spare = paper.height - _ROWS_OF_NEWS - _ROWS_OF_MOVES - 2  # the question and the prompt
    return min(max(spare, _USUAL_PICTURE_ROWS), _MOST_PICTURE_ROWS)


def _picture(words: Words, shown: Scene | Preview, width: int, height: int) -> RenderableType:
    return picture(Screen.of(words.game, words.options), shown, width, height)


def waiting(seat: Outlook, scene: Scene) -> str:
    if names := all_of(scene.names[other] for other in scene.to_move):
        return _("Waiting for {names}.").format(names=names)
    return _("Waiting for a roll or a draw.") if seat.request else _("The game is halted.")
