"""Choosing where the games of a run are played."""

from collections.abc import Sequence

from ..errors import BadData, TavoliereError
from ..language import _
from .batches import Workers
from .cluster import Cluster
from .setups import Setup

MOST_GAMES = 10**9
_MOST_JOBS = 1024


def workers_for(
    setups: Sequence[Setup], games: int, jobs: int | None, cluster: str | None
) -> Workers:
    if jobs is not None:
        check_range("jobs", jobs, 1, _MOST_JOBS)
    if uninstalled := [setup.game.id for setup in setups if not setup.installed]:
        if cluster is None and jobs in (None, 1):
            return Workers()
        message = _("Other processes cannot play {game} until it is installed as a plugin.")
        raise TavoliereError(message.format(game=uninstalled[0]))
    if cluster is not None:
        return Cluster(cluster, setups)
    if jobs == 1:
        return Workers()
    from .processes import Processes, cores  # Pyodide cannot import it

    jobs = min(jobs or cores(), games)
    return Processes(jobs) if jobs > 1 else Workers()


def check_range(field: str, value: int, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise BadData.out_of_range(field, value, low, high)
