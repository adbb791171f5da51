"""`tavoliere scenario`."""

from typing import Annotated

import typer

from tavoliere import TavoliereError
from tavoliere.files.scenarios import run_scenario

from ..arguments import JsonOption
from ..language import N_, _
from ..output import complain, say, say_json

PASSED = 0
FAILED = 1
FAULTY = 2


def scenario(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help=N_("A scenario file."))],
    as_json: JsonOption = False,
) -> None:
    statuses = [_run(file, as_json) for file in files]
    if not as_json and len(files) > 1:
        summary = _("Passed: {passed} of {count}.")
        say(summary.format(passed=statuses.count(PASSED), count=len(files)))
    raise typer.Exit(max(statuses))


def _run(file: str, as_json: bool) -> int:
    try:
        outcome = run_scenario(file)
    except TavoliereError as error:
        complain(str(error))
        if as_json:
            say_json({"file": file, "passed": False, "error": str(error)})
        return FAULTY
    if as_json:
        verdict = {"file": file, "passed": outcome.passed, "failures": outcome.failures}
        say_json(verdict | outcome.report)
    else:
        say((_("passed  {file}") if outcome.passed else _("FAILED  {file}")).format(file=file))
        for failure in outcome.failures:
            say(f"  {failure}")
    return PASSED if outcome.passed else FAILED
