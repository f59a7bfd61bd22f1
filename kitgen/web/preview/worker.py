"""A process of low priority for the slow work, so that it never holds up a card."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, NamedTuple

_LOOK_UP_EVERY = 0.05
_BELOW_NORMAL = 0x4000  # a priority class of Windows


class _Job(NamedTuple):
    task: Callable[[], Any]
    done: Callable[[Any], None]
    due: float


class Worker:
    """Runs one task at a time. `done` gets its result, or an exception if the process ended without one."""

    def __init__(self, delay: float, patience: float) -> None:
        """A task starts after `delay`. One that is no longer wanted may run for `patience`, which saves a restart."""
        self._delay, self._patience = delay, patience
        self._jobs: dict[Hashable, _Job] = {}
        self._news = threading.Condition()
        self._closed = False
        self._process: Any = None
        self._pipe: Any = None
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def want(self, key: Hashable, task: Callable[[], Any], done: Callable[[Any], None]) -> None:
        with self._news:
            self._jobs.setdefault(key, _Job(task, done, time.monotonic() + self._delay))
            self._news.notify()

    def forget(self) -> None:
        with self._news:
            self._jobs.clear()

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()
        self._thread.join()

    def _work(self) -> None:
        while wanted := self._next():
            key, job = wanted
            try:
                outcome = self._run(key, job)
            except Exception as fault:
                self._end_process()
                outcome = fault
            if self._wants(key, job):
                job.done(outcome)
                with self._news:
                    if self._wants(key, job):
                        del self._jobs[key]
        self._end_process()

    def _next(self) -> tuple[Hashable, _Job] | None:
        with self._news:
            while not self._closed:
                first = next(iter(self._jobs.items()), None)
                if first and first[1].due <= time.monotonic():
                    return first
                self._news.wait(first and first[1].due - time.monotonic())
        return None

    def _wants(self, key: Hashable, job: _Job) -> bool:
        return self._jobs.get(key) is job and not self._closed

    def _run(self, key: Hashable, job: _Job) -> Any:
        if self._process is None:
            context = multiprocessing.get_context("spawn")  # a fork would inherit locks that other threads hold
            self._pipe, other_end = context.Pipe()
            process = context.Process(target=_serve, args=(other_end,))
            with other_end:
                process.start()
            self._process = process
        self._pipe.send(job.task)
        started = time.monotonic()
        while not self._pipe.poll(_LOOK_UP_EVERY):
            if self._closed or (not self._wants(key, job) and time.monotonic() - started > self._patience):
                raise InterruptedError
        return self._pipe.recv()

    def _end_process(self) -> None:
        if process := self._process:
            self._process = None
            self._pipe.close()
            process.terminate()
            process.join(2)
            process.kill()
            process.join()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the preview's to handle
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # lets a task end the workers of its own
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if not os.environ.get("KITGEN_DEBUG"):  # those workers complain when they are ended while starting
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    _step_back()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv()())


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _step_back() -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL)  # -1 is this process
    else:
        with suppress(OSError):
            os.nice(5)
