from contextlib import ExitStack, closing
from threading import Event

import pytest

from tavoliere_web.client.link import Link
from tavoliere_web.client.session import RemoteSession


@pytest.fixture
def join():
    """Joins a link, with no screen."""
    with ExitStack() as stack:
        yield lambda link: stack.enter_context(closing(RemoteSession(Link.read(link))))


@pytest.fixture
def until():
    """Has a session catch up until something holds of it."""

    def wait(session, test):
        session.listen((due := Event()).set)
        while session.catch_up() is not None and not test():
            assert due.wait(60)
            due.clear()

    return wait
