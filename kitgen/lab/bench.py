"""Games dealt out to workers in batches, with only a few in flight, and added up in order."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

Progress: TypeAlias = Callable[[int, int], None]

BATCH_SECONDS = 0.25  # long beside the cost of sending a batch, short beside a person's patience
_POLL_SECONDS = 0.2  # on Windows, Ctrl-C can't break into a wait


class Summable(Protocol):
    @property
    def games(self) -> int: ...

    def __add__(self, later: Self, /) -> Self: ...


Total = TypeVar("Total", bound=Summable)


class WorkersLostError(Exception):
    """The workers are gone. What was added up so far stands."""


@dataclass
class Job(Generic[Total]):
    """`total` always holds games `first`, `first` + 1 and so on with no gap, however the run ends.

    Raise `wanted` and run the job again to go on from there.
    """

    task: Callable[[range], Total]
    total: Total
    wanted: int
    first: int = 1


def _timed(task: Callable[[range], Total], numbers: range) -> tuple[Total, float]:
    started = time.perf_counter()
    return task(numbers), time.perf_counter() - started


@dataclass(frozen=True)
class Bench:
    executor: Executor
    in_flight: int = 1
    losses: tuple[type[BaseException], ...] = (BrokenExecutor,)  # how this executor says that its workers are gone
    deserted: Callable[[], bool] = lambda: False  # for one that would rather wait for new workers for ever

    def run(self, jobs: Sequence[Job[Any]], progress: Progress = lambda done, total: None) -> None:
        waiting = deque((job, range(job.first + job.total.games, job.first + job.wanted)) for job in jobs)
        flying: deque[tuple[Job[Any], Future[tuple[Any, float]]]] = deque()
        total = unsent = sum(len(numbers) for _, numbers in waiting)
        done, size = 0, 1
        try:
            while done < total:
                while unsent and len(flying) < self.in_flight:
                    job, numbers = waiting.popleft()
                    # Batches shrink towards the end, so that the workers finish together.
                    batch = numbers[: min(size, max(1, size // 8, unsent // self.in_flight))]
                    if len(batch) < len(numbers):
                        waiting.appendleft((job, numbers[len(batch) :]))
                    if batch:
                        flying.append((job, self.executor.submit(_timed, job.task, batch)))
                        unsent -= len(batch)
                job, future = flying.popleft()
                part, seconds = self._awaited(future)
                job.total += part  # one assignment, so Ctrl-C finds the total whole
                done += part.games
                size = max(1, min(4 * size, int(BATCH_SECONDS * part.games / max(seconds, 1e-6))))
                progress(done, total)
        except self.losses as fault:
            raise WorkersLostError from fault

    def _awaited(self, future: Future[tuple[Total, float]]) -> tuple[Total, float]:
        while True:
            with suppress(TimeoutError):
                future.exception(_POLL_SECONDS)
            if future.done():
                return future.result()
            if self.deserted():
                raise WorkersLostError
