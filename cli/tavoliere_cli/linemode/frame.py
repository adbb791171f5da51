"""One screenful: what has happened, the position, the question and the moves."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from tavoliere import Event
from tavoliere.display import Preview, Scene, Screen, Words
from tavoliere.display.scores import verdict
from tavoliere.display.stages import Draft
from tavoliere.display.story import chapters
from tavoliere.lists import all_of
from tavoliere.session import Request
from tavoliere.session.referee import how_to_answer
from tavoliere.text import plain

from ..language import _
from ..seating import Outlook
from ..views.headlines import packed
from ..views.pictures import picture
from ..views.scores import score_table
from .menu import full_list, menu
from .stages import choices, openings
from .terminal import Row, Terminal

# The rows that the news and a short menu may take from the picture.
_ROWS_OF_NEWS, _ROWS_OF_HEADLINES, _ROWS_OF_MOVES = 3, 4, 7
_USUAL_PICTURE, _TALLEST_PICTURE = 17, 25


def story(events: Sequence[Event], names: Sequence[str], words: Words) -> list[str]:
    """What happened, as a paragraph for each phase. The end of the game is told elsewhere."""
    phases = chapters(words, [event for event in events if event.kind != "end"], names)
    return [plain(" ".join(_stopped(it.text) for it in phase.sentences)) for phase in phases]


def _stopped(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", ":")) else sentence + "."


def heading(scene: Scene, words: Words) -> str:
    """Where the game stands."""
    message = _("Round {round}, {phase}.")
    return message.format(round=scene.round, phase=plain(words.phase(scene.phase)))


def show_choice(
    terminal: Terminal,
    scene: Scene,
    words: Words,
    news: Sequence[str],
    asked: str,
    drafts: Sequence[Draft] = (),
    headlines: Sequence[str] = (),
    tips: Sequence[str] = (),
) -> None:
    """Show what a person needs in order to answer, and leave a row for the prompt.

    If there are `drafts`, they stand for the moves. The `headlines` stand for news that scrolls
    out of view, and like the `tips` they are next to the question, where they cannot.
    """
    question = Text.assemble((heading(scene, words), "dim"), " ", (asked, "bold"))
    told = len(terminal.rows(Text("\n".join(news)))) if news else 0
    advice = terminal.rows(Text(plain(" ".join(tips)), "italic")) if tips else []
    room = terminal.height - 1 - len(terminal.rows(question)) - len(advice)
    leading = packed(headlines, terminal.width, _ROWS_OF_HEADLINES) if terminal.has_person else []

    def moves(wanted: int) -> list[Row]:
        if drafts:
            return terminal.rows(Group(*openings(scene, drafts, words)))
        rows = menu(scene, words, terminal.width, max(wanted, 1), room) if scene.moves else []
        return terminal.rows(Group(*rows))

    shared = room - (len(leading) or min(told, _ROWS_OF_NEWS))
    listed = moves(min(_ROWS_OF_MOVES, room // 3))
    height = min(_usual_height(terminal), max(shared - len(listed), room // 3))
    drawn = terminal.rows(_picture(words, scene, terminal.width, height))
    if len(drawn) + len(listed) > shared:  # the picture cannot shrink, so the moves close up
        listed = moves(shared - len(drawn))

    if terminal.has_person and told and told + len(drawn) + len(listed) > room:
        spare = Screen.of(words.game, words.options).spare_rows
        if rows := min(max(room - len(drawn) - len(listed), spare), len(leading)):
            drawn += terminal.rows(Group(*packed(headlines, terminal.width, rows)))
        note = _("(↑ more above: type news)")
        noted = Text.assemble(question, " ", (note, "dim"))
        if len(terminal.rows(noted)) == len(terminal.rows(question)):
            question = noted
    terminal.say()
    for paragraph in news:
        terminal.say(paragraph)
    terminal.show([*drawn, *advice, *terminal.rows(question), *listed])


def show_stage(terminal: Terminal, scene: Scene, words: Words, draft: Draft) -> None:
    """Ask for the next gap of a move, with the picture if there are spots to show."""
    terminal.say()
    if (preview := draft.preview(scene)).lit:
        terminal.show(_picture(words, preview, terminal.width, _usual_height(terminal)))
    terminal.say(draft.question(words), "bold")
    terminal.show(Group(*choices(draft, words, terminal.width)))


def show_guided(
    terminal: Terminal,
    shown: Scene | Preview,
    words: Words,
    news: Sequence[str],
    guidance: Sequence[Text],
) -> None:
    """Show the news and the picture, with a lesson's words next to the prompt."""
    terminal.say()
    for paragraph in news:
        terminal.say(paragraph)
    terminal.show(_picture(words, shown, terminal.width, _usual_height(terminal)))
    terminal.show(Group(*guidance))


def show_position(terminal: Terminal, seat: Outlook, words: Words, events: Sequence[Event]) -> None:
    """Show some events, and the position, to somebody who is not being asked for a move."""
    scene = seat.scene._replace(seat=None) if seat.scene.result else seat.scene
    for paragraph in story(events, scene.names, words):
        terminal.say(paragraph)
    terminal.show(_picture(words, scene, terminal.width, _usual_height(terminal)))
    if scene.result:
        terminal.say()
        show_result(terminal, seat, words)
    else:
        terminal.say(f"{heading(scene, words)} {waiting(seat, scene)}")


def show_result(terminal: Terminal, seat: Outlook, words: Words) -> None:
    """Show a finished game's scores, and who has won."""
    scene = seat.scene
    assert scene.result is not None
    sheet = seat.score_sheet()
    terminal.show(score_table(sheet, words.game, scene.names))
    terminal.say(verdict(scene.result, sheet, scene.names, words), "bold")


def asking(request: Request, words: Words) -> str:
    """The question, and for a referee how to answer it."""
    advice = request.luck and how_to_answer(request.luck, words, request.question)
    return f"{request.question} {advice}" if advice else request.question


def show_moves(terminal: Terminal, scene: Scene, words: Words) -> None:
    """Show a seat's question, and its moves in the notation that `move` takes."""
    if scene.prompt and scene.seat is not None:
        terminal.say(f"{scene.names[scene.seat]}: {words.question(scene.prompt, scene)}", "bold")
        terminal.show(Group(*full_list(scene, words, terminal.width, numbered=False)))


def _usual_height(terminal: Terminal) -> int:
    """A picture is never taller than this, so that it does not change shape at every move."""
    spare = terminal.height - _ROWS_OF_NEWS - _ROWS_OF_MOVES - 2  # the question and the prompt
    return min(max(spare, _USUAL_PICTURE), _TALLEST_PICTURE)


def _picture(words: Words, shown: Scene | Preview, width: int, height: int) -> RenderableType:
    return picture(Screen.of(words.game, words.options), shown, width, height)


def waiting(seat: Outlook, scene: Scene) -> str:
    if names := all_of(scene.names[other] for other in scene.to_move):
        return _("Waiting for {names}.").format(names=names)
    return _("Waiting for a roll or a draw.") if seat.request else _("The game is halted.")
