"""The one HTTP server, behind both `preview` and `table`."""

import os
import socket
import sys
import threading
from collections.abc import Sequence
from typing import Self

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute

from kitgen.model import Message, UsageError
from kitgen.web.gate import Gate
from kitgen.web.reach import LOOPBACK, Reach

_PORTS_TRIED, _LAST_PORT = 20, 65535
_MOST_CONNECTIONS = 400
_SECONDS_TO_STOP = 2


class Server:
    """Serves from a thread of its own while its `with` block lasts, so that Ctrl-C stays the command's."""

    def __init__(self, routes: Sequence[BaseRoute], port: int, reach: Reach | None = None) -> None:
        """On `port`, or else on the next that is free. With no `reach`, for this computer alone."""
        self.reach = reach or Reach()
        self._socket = _listening(self.reach.address, port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"
        methods = {method for route in routes for method in getattr(route, "methods", ())}
        config = uvicorn.Config(
            Gate(Starlette(routes=routes), self.reach, self.port, methods),
            log_config=None,
            log_level="warning" if os.environ.get("KITGEN_DEBUG") else "critical",  # the terminal is the designer's
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_keep_alive=60,
            timeout_graceful_shutdown=_SECONDS_TO_STOP,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([self._socket],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *fault: object) -> None:
        self._uvicorn.should_exit = True
        self._thread.join(2 * _SECONDS_TO_STOP)
        self._socket.close()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(0.2)  # on Windows, a wait without end can't be interrupted


def _listening(address: str, port: int) -> socket.socket:
    reason = None
    for tried in (*range(port, min(port + _PORTS_TRIED, _LAST_PORT + 1)), 0):
        # Only where the protocol is named does asyncio switch off Nagle's algorithm, which adds 40 ms to an answer.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if sys.platform != "win32":  # there it would take a port that is in use
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if address != LOOPBACK:
                _require_free(tried)
            listener.bind((address, tried))
            listener.listen(128)
        except OSError as fault:
            listener.close()
            reason = fault.strerror
        else:
            return listener
    raise UsageError(Message.of("preview.no-port", reason=reason))


def _require_free(port: int) -> None:
    """Windows and macOS let a wide listener share its port with one on loopback, which would then get our visitors."""
    socket.create_server((LOOPBACK, port)).close()
