"""`Lab`: a worker that plays a variant's games. The page runs several, and may end them.

All are asked the same question. The first also hands out the games and collects what comes of them.
"""

import pickle
from base64 import b64decode, b64encode
from typing import Any

import attrs

from tavoliere.lab.batches import play_batch
from tavoliere.lab.totals import Totals

from ...table.messages import Json
from ..worker import Worker
from .questions import Measure, Question, question_for
from .variant import Variant, known_games


@attrs.frozen
class Job:
    """The games with the numbers from `start` up to `stop`, in these rows."""

    rows: list[int]
    start: int
    stop: int


@attrs.frozen
class Play:
    job: Job


@attrs.frozen
class Collect:
    """Take the totals of the job that began at `start`, if there was one, and give another."""

    start: int = 0
    totals: str = ""


class Lab(Worker):
    MESSAGES = (Measure, Play, Collect)

    _question: Question

    def answer(self, message: Any) -> Json | None:
        match message:
            case Measure(draft=draft):
                self._question = question_for(message, Variant(draft, known_games(self.shelf)))
                self._begin_stage()
                return None
            case Play(job=job):
                batch = self._question.batch(job.rows, range(job.start, job.stop))
                totals = b64encode(pickle.dumps(play_batch(batch).totals)).decode()
                return {"kind": "played", "start": job.start, "totals": totals}
            case _:
                has_news = bool(message.totals) and self._collect(message)
                is_over = not self._awaited
                following = None if is_over else self._next_job()
                verdict = self._question.verdict() if has_news else None
                return {"kind": "job", "job": following, "verdict": verdict, "is_over": is_over}

    def _begin_stage(self) -> None:
        self._rows, self._awaited = self._question.next_stage()
        self._unassigned = self._awaited
        self._early: dict[int, Totals] = {}

    def _next_job(self) -> Json | None:
        """There is none while the last games of a stage are being played."""
        numbers = self._unassigned[: self._question.seeds_per_job]
        self._unassigned = self._unassigned[len(numbers) :]
        return attrs.asdict(Job(self._rows, numbers.start, numbers.stop)) if numbers else None

    def _collect(self, message: Collect) -> bool:
        """Games count in their order, so the verdict is the same with any number of workers."""
        self._early[message.start] = pickle.loads(b64decode(message.totals))
        has_news = False
        while self._awaited and (totals := self._early.pop(self._awaited.start, None)):
            self._question.add(totals)
            self._awaited = self._awaited[totals.games :]
            has_news = True
            if self._question.is_sure:
                self._awaited = range(0)
            elif not self._awaited:
                self._begin_stage()
        return has_news
