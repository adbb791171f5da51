"""Ending tidily when the system, and not the person, ends the program."""

import os
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Terminated(BaseException):
    """A signal has asked the program to end. Unwinding puts the terminal back as it was."""

    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Raise `Terminated` inside, and afterwards die of the signal, as the sender expects."""
    ours = os.getpid()

    def unwind(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        if os.getpid() != ours:  # a forked worker has nothing to tidy
            signal.raise_signal(number)
        raise Terminated(number)

    for number in ENDING:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, unwind)
    try:
        yield
    except Terminated as ending:
        signal.signal(ending.number, signal.SIG_DFL)
        signal.raise_signal(ending.number)


@contextmanager
def waking_each_second() -> Iterator[None]:
    """Readline misses a signal that comes just before it waits, until another one wakes it."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGALRM, lambda number, frame: None)
    timer = signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def interruptible() -> Iterator[Callable[[], None]]:
    """Give other threads a way to do as Ctrl-C does, even in a program that ignores it."""

    def interrupt() -> None:
        if hasattr(signal, "pthread_kill"):
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
        else:
            signal.raise_signal(signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield interrupt
    finally:
        signal.signal(signal.SIGINT, handler)


def exit_with_the_terminal() -> None:
    """End the program if its terminal goes away with no SIGHUP, when Textual would spin for ever.

    Every move has been saved already, and there is no terminal left to put back.
    """

    def watch(descriptor: int) -> None:
        (hangups := select.poll()).register(descriptor, select.POLLHUP)
        if any(event & select.POLLHUP for _descriptor, event in hangups.poll()):
            os._exit(128 + signal.SIGHUP)

    if hasattr(select, "poll"):
        threading.Thread(target=watch, args=[sys.stdin.fileno()], daemon=True).start()
