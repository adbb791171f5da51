"""The game's documents: its rule page has every rule that is cited, and its scenarios pass."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from random import Random

from ...errors import TavoliereError
from ...files.lessons import lesson_path
from ...files.reading import read_toml
from ...files.scenarios import read_scenario
from ...language import LANGUAGES, _, speaking
from ...match import Match
from ...plugins.combining.combination import Combination
from ...rules.game import Game
from ...rules.rulebook import rulebook
from ...session.guide.proof import proven_lesson
from .faults import Fault, crashed
from .pauses import refusals


@lru_cache(maxsize=1)
def _numbers(game: Game) -> frozenset[str]:
    """The rules that the game's page has, in every language."""
    books = []
    for language in LANGUAGES:
        with speaking(language):
            books.append(frozenset(rulebook(game).rules))
    return frozenset.intersection(*books)


def _require(game: Game, cited: Iterable[tuple[str, str | None]]) -> None:
    for by, rule in cited:
        if rule is not None and rule.upper() not in _numbers(game):
            message = _("{by} cites the rule {rule}, but rules.md has no heading ### {rule}.")
            raise Fault(message.format(by=by, rule=rule))


def declared_rules_exist(game: Game) -> None:
    table = game.table
    _numbers(game)  # a page that cannot be rendered is a fault, even if nothing cites it
    _require(game, ((name, rule.step.rule) for name, rule in table.steps.items()))
    _require(game, ((kind.usage, kind.rule) for kind in table.moves))
    _require(game, ((name, kind.rule) for name, kind in table.events.items()))


def rules_cited_in_play_exist(match: Match, random: Random) -> None:
    sheet = match.score_sheet()
    _require(match.game, ((line.label, line.rule) for line in (*sheet.lines, *sheet.tie_breaks)))
    refused = refusals(match.copy(), random)
    _require(match.game, (("refusal()", refusal.rule) for refusal in refused))


def failing_scenarios(game: Game) -> Iterator[tuple[Path, str]]:
    """Each of the game's own scenarios that fails, and why. A variant file has none."""
    if lesson := lesson_path(game):
        yield from _failure(lesson, partial(proven_lesson, game))
    if isinstance(game, Combination):
        yield from (failure for member in game.members for failure in failing_scenarios(member))
    if game.beneath and (game.rules is game.beneath.rules or isinstance(game, Combination)):
        return
    for path in sorted(game.rules.folder.glob("scenarios/**/*.toml")):
        yield from _failure(path, partial(_run, path, game))


def _failure(path: Path, test: Callable[[], object]) -> Iterator[tuple[Path, str]]:
    try:
        test()
    except Fault as fault:
        yield path, f"{path}: {fault.message}"
    except TavoliereError as error:
        yield path, str(error)
    except Exception as error:
        yield path, f"{path}: {crashed(error)}"


def _run(path: Path, game: Game) -> None:
    scenario = read_scenario(path, game if read_toml(path).get("game") == game.id else None)
    if failures := scenario.run().failures:
        raise Fault(" ".join(failures))
    _require(scenario.game, (("rules", rule) for rule in scenario.rules))
