"""The process that serves one version of a game. Each edit ends it, and starts another."""

import logging
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Collection, Mapping
from multiprocessing.connection import wait
from pathlib import Path
from typing import NamedTuple

from tavoliere.language import set_language
from tavoliere.match import Match
from tavoliere.session import Session

from ..server.addresses import Site
from ..server.clients import Seater
from ..server.room import Room
from ..server.runner import run
from .faults import Faults
from .journal import Journal
from .lobby import DevLobby


class Job(NamedTuple):
    """What the process is given.

    Attributes:
        new_match: Starts the game afresh, with the seed of the game so far, if it has one.
        announce: Shows the links, given the people's seats and names.
        folders: Where the author's files are.
    """

    site: Site
    secret: bytes
    journal: Path
    language: str
    new_match: Callable[[int | None], Match]
    announce: Callable[[dict[int, str]], None] | None
    folders: Collection[Path]
    clients: Mapping[str, Seater]


def serve(job: Job) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.dont_write_bytecode = True  # it would hide a second edit within the same second
    set_language(job.language)
    faults = Faults(job.folders)
    logging.getLogger("tavoliere").addHandler(faults)
    session = _session(job, faults)

    def ready(room: Room | None) -> None:
        if job.announce:
            job.announce({seat: session.names[seat] for seat in session.people} if session else {})

    run(DevLobby(job.site, job.secret, faults, job.clients), session, ready)


def _session(job: Job, faults: Faults) -> Session | None:
    """The game so far, as far as the rules now allow it."""
    journal = Journal(job.journal)
    try:
        match = job.new_match(journal.seed)
        try:
            journal.play_again(match)
        except Exception as error:  # the match stands just before the move that crashed
            faults.note(error)
        if journal.seed is None:
            journal.write(match)
        return Session(match, journal, saved=True)
    except Exception as error:
        faults.note(error)
        return None


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    os._exit(1)
