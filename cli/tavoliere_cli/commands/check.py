"""`tavoliere check`: the conformance suite."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tavoliere import TavoliereError
from tavoliere.data.folders import data_folder
from tavoliere.files.reading import read_toml
from tavoliere.language import _ as engine_text
from tavoliere.plugins.combining.clashes import overridden_by_several
from tavoliere.text import cause_of

from .. import completion
from ..arguments import JsonOption, SetOption, WithOption, read_game, read_settings
from ..language import N_, _, ngettext
from ..output import complain, say, say_json

if TYPE_CHECKING:
    from tavoliere.lab.check import Failure, Verdict

_GAME_HELP = N_("A game's id, a variant file, or a scenario that an earlier check wrote.")
_GAMES_HELP = N_("The games that get every test, at each player count. By default, 1 to 5.")
_OUT_HELP = N_("Where to write a scenario for each failure. By default, the current folder.")


def check(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=_GAME_HELP, autocompletion=completion.games)
    ],
    games: Annotated[
        int | None, typer.Option("--games", metavar="N", min=1, max=10_000, help=_GAMES_HELP)
    ] = None,
    players: Annotated[
        int | None, typer.Option("--players", metavar="N", help=N_("Test only this player count."))
    ] = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help=N_("The first seed."))] = 0,
    settings: SetOption = None,
    extras: WithOption = None,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help=_OUT_HELP)] = Path(),
    as_json: JsonOption = False,
) -> None:
    from tavoliere.lab import check as suite

    if _is_scenario(game):
        if settings or extras or players is not None:
            raise TavoliereError(_("A scenario has its own players and options."))
        verdict = suite.check_scenario(game)
        shared = {}
        verdict.failures[:] = [failure._replace(path=Path(game)) for failure in verdict.failures]
    else:
        found = read_game(game, extras, settings)
        options = read_settings(settings)
        verdict = suite.check(found, games=games, seed=seed, players=players, options=options)
        verdict.failures[:] = [
            _write_scenario(failure, out, found.id) for failure in verdict.failures
        ]
        shared = overridden_by_several(found)
        if extras:
            game = found.id
    if as_json:
        failures = [
            failure._asdict() | {"path": failure.path and str(failure.path)}
            for failure in verdict.failures
        ]
        say_json(
            {
                "passed": not failures,
                **verdict._asdict(),
                "failures": failures,
                "overridden": shared,
            }
        )
    else:
        _say_overrides(shared)
        _say_verdict(game, verdict)
    if verdict.failures:
        raise typer.Exit(1)


def _is_scenario(name: str) -> bool:
    if not name.lower().endswith(".toml"):
        return False
    data = read_toml(Path(name))
    return "game" in data and "extends" not in data


def _write_scenario(failure: "Failure", folder: Path, game: str) -> "Failure":
    """Write a failure's scenario under a name that is free, or that holds just the same text."""
    if failure.scenario is None:
        return failure
    if folder.resolve() in (data_folder().resolve(), (data_folder() / "variants").resolve()):
        folder /= "failures"  # or it would be taken for a variant
    text = failure.scenario.encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{game}-{failure.property}.toml"
        number = 1
        while path.exists() and path.read_bytes() != text:
            number += 1
            path = folder / f"{game}-{failure.property}-{number}.toml"
        path.write_bytes(text)
    except OSError as error:
        message = _("Warning: no scenario could be written in {folder}: {cause}.")
        complain(message.format(folder=folder, cause=cause_of(error)))
        return failure
    return failure._replace(path=path)


def _say_overrides(shared: dict[str, list[str]]) -> None:
    if shared:
        say(_("Several extensions override these rules. A later one has the last word:"))
        for name, extensions in shared.items():
            say(f"  {name}: {', '.join(extensions)}")
        say()


def _say_verdict(game: str, verdict: "Verdict") -> None:
    from tavoliere.lab.check import PROPERTIES

    marks = dict.fromkeys(verdict.held, _("ok")) | dict.fromkeys(verdict.untested, _("not tested"))
    marks |= {failure.property: _("FAILED") for failure in verdict.failures}
    width = max(map(len, marks.values()))
    for name, meaning in PROPERTIES.items():
        if name in marks:
            say(f"{marks[name]:{width}}  {name:9}  {engine_text(meaning)}")
    for name, reason in verdict.untested.items():
        say(f"\n{name}: {reason}")
    if verdict.never_fired:
        say("\n" + _("These rules never fired. Can their conditions hold, even in random play?"))
        for name in verdict.never_fired:
            say(f"  {name}")
    for failure in verdict.failures:
        say(f"\n{failure.property}: {failure.message}")
        if failure.scenario and failure.path:
            say(_("To reproduce it: tavoliere check {path}").format(path=failure.path))
        elif failure.scenario:
            say(failure.scenario)
    if verdict.failures:
        summary = ngettext(
            "{game} fails the check, after {count} game.",
            "{game} fails the check, after {count} games.",
            verdict.games,
        )
    else:
        summary = ngettext(
            "{game} passes the check, in {count} game.",
            "{game} passes the check, in {count} games.",
            verdict.games,
        )
    say("\n" + summary.format(game=game, count=verdict.games))
