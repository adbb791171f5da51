"""`tavoliere play`."""

from functools import partial

from tavoliere.files.folder import unfinished_games
from tavoliere.files.scenarios import Scenario
from tavoliere.session import Session

from ..arguments import (
    ForceOption,
    NoAidsOption,
    OptionalPlayable,
    OptionalPlayers,
    PlainOption,
    RefereeOption,
    ReportOption,
    SaveOption,
    SeedOption,
    SetOption,
    WebOption,
    WithOption,
    read_playable,
    read_players,
    read_settings,
)
from ..exports import refuse_to_overwrite
from ..launch import has_full_screen, launch, refuse_with_web
from ..linemode.setup import ask_game, ask_players
from ..linemode.terminal import Terminal
from ..sessions import new_session


def play(
    game: OptionalPlayable = None,
    players: OptionalPlayers = None,
    seed: SeedOption = None,
    settings: SetOption = None,
    extras: WithOption = None,
    save: SaveOption = None,
    force: ForceOption = False,
    referee: RefereeOption = False,
    plain: PlainOption = False,
    as_json: ReportOption = False,
    no_aids: NoAidsOption = False,
    web: WebOption = False,
) -> None:
    if web:
        refuse_with_web(plain=plain, referee=referee)
    terminal = Terminal(stderr=as_json)
    options = read_settings(settings)
    table = None if players is None else read_players(players)
    if save is not None:
        refuse_to_overwrite(save, force)  # before anybody has answered a question in vain
    start = partial(
        new_session, seed=seed, options=options, referee=referee, save=save, force=force
    )
    session = None
    is_named = game is not None or bool(extras)
    if web:
        # The page's form knows nothing of the command line, as the full screen's does.
        has_form = seed is None and settings is None and save is None
    else:
        has_form = has_full_screen(plain, as_json)
    if is_named or table is not None or not has_form:
        try:
            saves = [] if is_named or table is not None or save else unfinished_games()
            chosen = (
                read_playable(game, extras, settings) if is_named else ask_game(terminal, saves)
            )
            if isinstance(chosen, Session):
                session = chosen
            elif isinstance(chosen, Scenario):
                # A page has no way to enter luck.
                is_refereed = referee or (chosen.contents.referee and not web)
                session = start(chosen, table, referee=is_refereed)
                _introduce(terminal, chosen)
            elif table is None:
                session = ask_players(terminal, chosen, options, partial(start, chosen))
            else:
                session = start(chosen, table)
        except (EOFError, KeyboardInterrupt):
            return
    launch(session, terminal, plain=plain, as_json=as_json, aids=not no_aids, web=web, start=start)


def _introduce(terminal: Terminal, scenario: Scenario) -> None:
    """A puzzle's description says what to aim for."""
    for text, style in ((scenario.title, "bold"), (scenario.description, "")):
        if text.strip():
            terminal.say(scenario.game.gettext(text), style)
