"""The table over HTTP. A request names its seat by that seat's secret."""

import json
import time
from collections.abc import Awaitable, Callable
from functools import cache
from http import HTTPStatus

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kitgen.table.room import RefusedError, Sent
from kitgen.table.view import Json
from kitgen.web.bulletin import LONGEST_WAIT
from kitgen.web.gallery import digest_of
from kitgen.web.gate import Allowance
from kitgen.web.routes import as_json, page_routes, picture_routes
from kitgen.web.table.host import Host
from kitgen.words import say

MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 100, 30  # from one seat
_STATUS = {
    "unclear": HTTPStatus.BAD_REQUEST,
    "no-seat": HTTPStatus.UNAUTHORIZED,
    "host-only": HTTPStatus.FORBIDDEN,
    "too-fast": HTTPStatus.TOO_MANY_REQUESTS,
}

Answerer = Callable[[Request, str, str], Awaitable[Json]]


class Doors:
    def __init__(self, host: Host, *, private: bool) -> None:
        """At a `private` table, which nobody else can reach, whoever opens the page is its one player."""
        self._host, self._private = host, private
        self._allowance = Allowance(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        self.origins: list[str] = []  # under which guests reach the server

    def invitations(self) -> list[str]:
        """The secret stands after #, which a browser sends to no server and so to no tunnel's log."""
        return [f"{origin}/#join={self._host.room.record.invitation}" for origin in self.origins if not self._private]

    def routes(self) -> list[Route]:
        return [
            self._route("GET", "/view", self._view),
            self._route("POST", "/do", self._do),
            self._route("GET", "/door", self._door),
            self._route("POST", "/join", self._join),
            self._route("GET", "/rulebook", self._rulebook),
            *picture_routes(self._host.gallery, self._host.document),
            *page_routes("kitgen.web.table", "felt", self._host.lang),
        ]

    def _route(self, method: str, path: str, answerer: Answerer) -> Route:
        async def endpoint(request: Request) -> Response:
            secret = request.headers.get("Authorization", "").removeprefix("Bearer").strip()
            lang = self._host.spoken(request.query_params.get("lang", ""))
            try:
                return as_json(await answerer(request, secret, lang))
            except RefusedError as refusal:
                told = {"refused": refusal.reason, "why": say(refusal.message, lang)}
                return as_json(told, _STATUS.get(refusal.reason, HTTPStatus.CONFLICT))

        return Route(path, endpoint, methods=[method])

    async def _view(self, request: Request, secret: str, lang: str) -> Json:
        """Waits until this seat's own view differs, so that not even the moment of a hidden move is told."""
        bulletin, deadline = self._host.bulletin, time.monotonic() + LONGEST_WAIT
        while True:
            news, view = bulletin.version, await run_in_threadpool(self._seen, secret, lang)
            left = deadline - time.monotonic()
            if view["version"] != request.query_params.get("after") or left <= 0 or bulletin.closed:
                return view
            await bulletin.wait(news, left)
            if await request.is_disconnected():
                return {}

    async def _do(self, request: Request, secret: str, lang: str) -> Json:
        if not self._allowance.spend(self._host.seat_of(secret)) and not self._private:
            raise RefusedError("too-fast")
        await run_in_threadpool(self._host.take, secret, await _message(request), lang)
        return await run_in_threadpool(self._seen, secret, lang)

    async def _door(self, request: Request, invitation: str, lang: str) -> Json:
        if self._private:
            return {"secret": self._host.own_secret}
        return await run_in_threadpool(self._host.door, invitation, lang)

    async def _join(self, request: Request, invitation: str, lang: str) -> Json:
        return {"secret": await run_in_threadpool(self._host.join, invitation, await _message(request))}

    async def _rulebook(self, request: Request, secret: str, lang: str) -> Json:
        self._host.seat_of(secret)
        book = await run_in_threadpool(self._host.rulebook, lang)
        return book.described() if book else {"pages": []}

    def _seen(self, secret: str, lang: str) -> Json:
        view = self._host.view(secret, lang)
        links = self.invitations() if view["you"] == view["host"] else []
        view["invitations"] = [{"link": link, "code": _qr_code(link)} for link in links]
        return view | {"version": digest_of(json.dumps(view).encode())}


async def _message(request: Request) -> Sent:
    """A form on another site can't send JSON."""
    try:
        message = json.loads(await request.body())
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or not request.headers.get("Content-Type", "").startswith("application/json"):
        raise RefusedError("unclear")
    return message


@cache
def _qr_code(link: str) -> str:
    import segno

    return segno.make(link, error="m", micro=False).png_data_uri(scale=8, border=3)
