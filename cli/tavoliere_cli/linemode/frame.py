"""One screenful: what has happened, the position, the question and the moves."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Group
from rich.text import Text

from tavoliere import Event, Match
from tavoliere.display import Scene, Words
from tavoliere.lists import all_of
from tavoliere.text import plain

from ..language import _
from ..views.pictures import picture
from .menu import full_list, menu
from .terminal import Row, Terminal

# The rows that the news and a short menu may take from the picture.
_ROWS_OF_NEWS, _ROWS_OF_MOVES = 3, 7
_USUAL_PICTURE, _TALLEST_PICTURE = 17, 25


def story(events: Sequence[Event], match: Match, words: Words) -> list[str]:
    """What happened, as a paragraph for each phase. The end of the game is told elsewhere."""
    told = words.story([event for event in events if event.kind != "end"], match.names)
    paragraphs = groupby(told, lambda it: (it.event.round, it.event.phase))
    return [plain(" ".join(_stopped(it.text) for it in part)) for _place, part in paragraphs]


def _stopped(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", ":")) else sentence + "."


def heading(match: Match, words: Words) -> str:
    """Where the game stands."""
    message = _("Round {round}, {phase}.")
    return message.format(round=match.round, phase=plain(words.phase(match.phase)))


def show_choice(
    terminal: Terminal, match: Match, scene: Scene, words: Words, news: Sequence[str], asked: str
) -> None:
    """Show what a person needs in order to answer, and leave a row for the prompt."""
    question = Text.assemble((heading(match, words), "dim"), " ", (asked, "bold"))
    told = len(terminal.rows(Text("\n".join(news)))) if news else 0
    room = terminal.height - 1 - len(terminal.rows(question))

    def moves(wanted: int) -> list[Row]:
        rows = menu(scene, words, terminal.width, max(wanted, 1), room) if scene.moves else []
        return terminal.rows(Group(*rows))

    shared = room - min(told, _ROWS_OF_NEWS)
    listed = moves(min(_ROWS_OF_MOVES, room // 3))
    height = min(_usual_height(terminal), max(shared - len(listed), room // 3))
    drawn = terminal.rows(picture(match, scene, terminal.width, height))
    if len(drawn) + len(listed) > shared:  # the picture cannot shrink, so the moves close up
        listed = moves(shared - len(drawn))

    if terminal.has_person and told and told + len(drawn) + len(listed) > room:
        note = _("(↑ more above: type news)")
        noted = Text.assemble(question, " ", (note, "dim"))
        if len(terminal.rows(noted)) == len(terminal.rows(question)):
            question = noted
    terminal.say()
    for paragraph in news:
        terminal.say(paragraph)
    terminal.show([*drawn, *terminal.rows(question), *listed])


def show_position(
    terminal: Terminal, match: Match, scene: Scene, words: Words, news: Sequence[str]
) -> None:
    """Show a position to somebody who is not being asked for a move."""
    for paragraph in news:
        terminal.say(paragraph)
    terminal.show(picture(match, scene, terminal.width, _usual_height(terminal)))
    if match.result:
        from ..views.scores import score_table, verdict

        terminal.say()
        terminal.show(score_table(match))
        terminal.say(verdict(match, words), "bold")
    else:
        terminal.say(f"{heading(match, words)} {_waiting(match)}")


def show_moves(terminal: Terminal, scene: Scene, words: Words) -> None:
    """Show a seat's question, and its moves in the notation that `move` takes."""
    if scene.prompt and scene.seat is not None:
        terminal.say(f"{scene.names[scene.seat]}: {words.question(scene.prompt, scene)}", "bold")
        terminal.show(Group(*full_list(scene, words, terminal.width, numbered=False)))


def _usual_height(terminal: Terminal) -> int:
    """A picture is never taller than this, so that it does not change shape at every move."""
    spare = terminal.height - _ROWS_OF_NEWS - _ROWS_OF_MOVES - 2  # the question and the prompt
    return min(max(spare, _USUAL_PICTURE), _TALLEST_PICTURE)


def _waiting(match: Match) -> str:
    if match.luck:
        return _("Waiting for a roll or a draw.")
    names = all_of(match.names[seat] for seat in match.to_move)
    return _("Waiting for {names}.").format(names=names) if names else _("The game is halted.")
