"""A version that threads count up, and that requests wait on without holding a thread."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress

LONGEST_WAIT = 25  # seconds; a tunnel drops a request that is silent for much longer


class Bulletin:
    def __init__(self) -> None:
        self.run = secrets.token_hex(4)  # an open page may be from an earlier run
        self._count, self.closed = 0, False
        self._lock = threading.Lock()
        self._waiting: set[Callable[[], object]] = set()

    @property
    def version(self) -> str:
        return f"{self.run}.{self._count}"

    def announce(self) -> None:
        with self._lock:
            self._count += 1
            for wake in self._waiting:
                with suppress(RuntimeError):  # the server has stopped
                    wake()

    def close(self) -> None:
        self.closed = True
        self.announce()

    async def wait(self, version: str, seconds: float = LONGEST_WAIT) -> None:
        """Returns once there is news since that version, or after a while."""
        loop, news = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            loop.call_soon_threadsafe(news.set)

        with self._lock:
            if version != self.version or self.closed:
                return
            self._waiting.add(wake)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), seconds)
        finally:
            with self._lock:
                self._waiting.discard(wake)
