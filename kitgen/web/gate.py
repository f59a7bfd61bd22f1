"""What every request must pass, and what every answer carries."""

import asyncio
import time
from collections.abc import Collection
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kitgen.web.reach import Reach

MOST_BYTES = 200_000  # of one request's body
BURST, A_SECOND = 600, 100  # requests from one address
_SECONDS_TO_SEND = 15
_MOST_ADDRESSES = 1000
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Allowance:
    """A bucket of tokens for each key."""

    def __init__(self, burst: int, a_second: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._buckets: dict[object, tuple[float, float]] = {}

    def spend(self, key: object) -> bool:
        now = time.monotonic()
        tokens, then = self._buckets.pop(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._a_second)
        self._buckets[key] = (tokens - (tokens >= 1), now)
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        return tokens >= 1


class Gate:
    def __init__(self, app: ASGIApp, reach: Reach, port: int, methods: Collection[str]) -> None:
        self._app, self._methods = app, methods
        self._origins = reach.origins(port)
        self._hosts = {origin.partition("//")[2] for origin in self._origins}
        self._allowance = Allowance(BURST, A_SECOND) if reach.shared else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                _protect(MutableHeaders(scope=message))
            await send(message)

        body = self._refusal(scope) or await _body(receive)
        if isinstance(body, HTTPStatus):
            await PlainTextResponse(body.phrase, body, {"Connection": "close"})(scope, receive, send_guarded)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_guarded)

    def _refusal(self, scope: Scope) -> HTTPStatus | None:
        headers = Headers(scope=scope)
        hosts = headers.getlist("host")
        # A web site can point a name of its own at this computer, and so get past the browser's same-origin rule.
        if len(hosts) != 1 or hosts[0].lower() not in self._hosts:
            return HTTPStatus.FORBIDDEN
        if not self._origins.issuperset(origin.lower() for origin in headers.getlist("origin")):
            return HTTPStatus.FORBIDDEN
        if scope["method"] not in self._methods:
            return HTTPStatus.NOT_IMPLEMENTED
        if self._allowance and not self._allowance.spend((scope.get("client") or [""])[0]):
            return HTTPStatus.TOO_MANY_REQUESTS
        return None


async def _body(receive: Receive) -> bytes | HTTPStatus:
    body, more = b"", True
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            while more:
                message = await receive()
                body, more = body + message.get("body", b""), message.get("more_body", False)
                if len(body) > MOST_BYTES:
                    return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    except TimeoutError:
        return HTTPStatus.REQUEST_TIMEOUT
    return body


def _protect(headers: MutableHeaders) -> None:
    headers.setdefault("Cache-Control", "no-store")
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Cross-Origin-Resource-Policy"] = "same-origin"
    if headers.get("Content-Type") != "application/pdf":  # the policy would shut out the browser's own PDF viewer
        headers["Content-Security-Policy"] = _POLICY
