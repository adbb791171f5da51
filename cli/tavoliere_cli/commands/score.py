"""`tavoliere score`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

import tavoliere
from tavoliere import Game, Match, ScoreSheet, TavoliereError
from tavoliere.display import Words
from tavoliere.display.scores import score_rows, standing, verdict
from tavoliere.errors import blaming
from tavoliere.files.reading import read_text, read_toml
from tavoliere.files.saves import LARGEST
from tavoliere.files.scenarios import read_scenario
from tavoliere.plugins.variants import is_path
from tavoliere.rules.events import Onlooker

from .. import completion
from ..arguments import (
    AllOption,
    AsOption,
    JsonOption,
    OptionalPlayers,
    SetOption,
    WithOption,
    read_game,
    read_players,
    read_settings,
)
from ..language import N_, _
from ..linemode.audience import Audience
from ..linemode.terminal import Terminal
from ..output import say_json
from ..views.scores import score_table


class _Scored(NamedTuple):
    match: Match
    sheet: ScoreSheet
    finished: bool


def score(
    what: Annotated[
        str,
        typer.Argument(
            metavar="FILE|GAME",
            help=N_("A saved game or a scenario; or a game, to be asked about a real table."),
            autocompletion=completion.games,
        ),
    ],
    players: OptionalPlayers = None,
    settings: SetOption = None,
    extras: WithOption = None,
    name: AsOption = None,
    everything: AllOption = False,
    as_json: JsonOption = False,
) -> None:
    terminal = Terminal(stderr=as_json)
    path = Path(what)
    is_game = what in tavoliere.games() or not (path.suffix or is_path(what, Path()))
    is_save = not is_game and (
        path.suffix == ".json" or read_text(path, LARGEST).lstrip().startswith("{")
    )
    if is_game or (not is_save and "extends" in read_toml(path)):
        scored = _asked(
            terminal, read_game(what, extras, settings), players, read_settings(settings)
        )
    elif extras:
        raise TavoliereError(_("A saved game or a scenario has its own rules: leave --with out."))
    elif is_save:
        match = tavoliere.load(path)
        scored = _of_match(match, Audience.of(match, name, everything).onlooker)
    else:
        scored = _of_scenario(path)
    if as_json:
        say_json(_data(scored))
    else:
        _show(terminal, scored)


def _of_match(match: Match, onlooker: Onlooker = None) -> _Scored:
    return _Scored(match, match.score_sheet(onlooker), finished=match.result is not None)


def _of_position(match: Match) -> _Scored:
    """The position at which it started. Play has gone on from there, and may have scored."""
    return _Scored(match, match.opening().score_sheet(), finished=False)


def _of_scenario(path: Path) -> _Scored:
    scenario = read_scenario(path)
    match = scenario.start()
    if scenario.position is not None and not scenario.moves:
        return _of_position(match)
    with blaming(path):
        for _move in scenario.play(match):
            pass
    return _of_match(match)


def _asked(
    terminal: Terminal, game: Game, players: str | None, options: Mapping[str, Any]
) -> _Scored:
    words = Words.of(game, game.configure(options))
    if words.ask_position([""]) is None:
        message = _("{game} has no questions to ask. Give a saved game or a scenario file.")
        raise TavoliereError(message.format(game=game.name))

    def seat(text: str) -> Match:
        return tavoliere.start(game, players=read_players(text), options=options)

    try:
        if players is None:
            terminal.say(_("Who played? Type their names, with commas between, or their number."))
        match = terminal.ask(seat) if players is None else seat(players)
        position = _interview(terminal, words, match.names)
    except EOFError:
        raise TavoliereError(
            _("The answers stopped before there was a position to score.")
        ) from None
    terminal.say()
    return _of_position(
        tavoliere.start(game, players=match.names, options=options, position=position)
    )


def _interview(terminal: Terminal, words: Words, names: list[str]) -> dict[str, Any]:
    interview = words.ask_position(names)
    assert interview is not None
    try:
        question = next(interview)
        while True:
            if question.problem:
                terminal.say(question.problem, "red")
            terminal.say(question.text)
            while not (answer := terminal.read()) and terminal.has_person:
                pass  # a stray Enter would be taken for "none"
            question = interview.send(answer)
    except StopIteration as end:
        position: dict[str, Any] = end.value
        return position


def _show(terminal: Terminal, scored: _Scored) -> None:
    match, sheet, finished = scored
    terminal.show(score_table(score_rows(sheet, match.game), match.names))
    if finished and match.result:
        words = Words.of(match.game, match.options)
        terminal.say(verdict(match.result, sheet, match.names, words), "bold")
    else:
        terminal.say(standing(sheet, match.names), "bold")


def _data(scored: _Scored) -> dict[str, Any]:
    match, sheet, finished = scored
    return {
        "game": match.game.id,
        "players": match.names,
        "scores": sheet.scores,
        "leaders": sheet.leaders,
        "teams": sheet.teams,
        "team_scores": [sum(sheet.scores[seat] for seat in team) for team in sheet.teams],
        "unranked": sorted(sheet.unranked),
        "partial": sheet.is_partial,
        "lines": [line._asdict() for line in sheet.lines],
        "tie_breaks": [line._asdict() for line in sheet.tie_breaks],
        "result": match.result._asdict() if finished and match.result else None,
    }
