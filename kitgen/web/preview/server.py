"""The preview over HTTP, for this computer alone. No request ever names a file: all that is served is in memory."""

import json
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from kitgen.files.workspace import BUNDLED
from kitgen.model import GameError, Message, UsageError
from kitgen.render.type.fonts import BODY
from kitgen.web.preview.session import Preview
from kitgen.words import catalogue

LOOPBACK = "127.0.0.1"
_PORTS_TRIED, _LAST_PORT = 20, 65535
_PAGE = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    **{f"/{name}.js": (f"{name}.js", "text/javascript") for name in ("page", "cards", "panels", "dom")},
}
_DOCUMENT = re.compile(r"/document/([0-9a-f]+)(?:\.pdf|/([1-9][0-9]{0,5})\.png)")
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Answer(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK
    lasting: bool = False  # its address is made from its content


def _refusal(status: HTTPStatus) -> Answer:
    return Answer(status.phrase.encode(), "text/plain", status)


def _json(value: object) -> Answer:
    return Answer(json.dumps(value).encode(), "application/json")


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would take a port that is in use

    def __init__(self, session: Preview, port: int) -> None:
        self.session = session
        folder = files("kitgen.web.preview") / "page"
        self.page = {
            path: Answer((folder / name).read_bytes(), f"{kind}; charset=utf-8") for path, (name, kind) in _PAGE.items()
        }
        # For a computer that has no Korean font.
        self.page["/font.ttf"] = Answer((BUNDLED / "fonts" / f"{BODY}.ttf").read_bytes(), "font/ttf")
        entries = catalogue.entries("page").items()
        self.page["/words"] = _json({"lang": session.lang, **{key: entry[session.lang] for key, entry in entries}})
        super().__init__((LOOPBACK, port), _Handler)
        self.port: int = self.socket.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"
        ports = (f":{self.port}", "") if self.port == 80 else (f":{self.port}",)
        self.hosts = {name + port for name in (LOOPBACK, "localhost") for port in ports}

    @classmethod
    def near(cls, session: Preview, port: int) -> "Server":
        """On `port`, or else on the next that is free."""
        reason = None
        for tried in (*range(port, min(port + _PORTS_TRIED, _LAST_PORT + 1)), 0):
            try:
                return cls(session, tried)
            except OSError as fault:
                reason = fault.strerror
        raise UsageError(Message.of("preview.no-port", reason=reason))

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser hangs up whenever it likes
            super().handle_error(request, client_address)

    def answer(self, path: str, query: list[tuple[str, str]]) -> Answer:
        session, asked = self.session, dict(query)
        if path in self.page:
            return self.page[path]
        if path == "/state":
            session.wait(asked.get("after", ""))
            return _json(session.state(asked))
        if path == "/pictures":
            return _json(session.pictures(asked, [key for name, key in query if name == "card"]))
        if (match := _DOCUMENT.fullmatch(path)) and (document := session.document(match[1])):
            if match[2] is None:
                return Answer(document.pdf, "application/pdf", lasting=True)
            if int(match[2]) <= len(document.pages):
                return Answer(document.png(int(match[2]) - 1), "image/png", lasting=True)
        try:
            png = session.gallery.png(path)
        except GameError:  # printing the sheets reports it
            return _refusal(HTTPStatus.UNPROCESSABLE_ENTITY)
        return Answer(png, "image/png", lasting=True) if png else _refusal(HTTPStatus.NOT_FOUND)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    server_version, sys_version = "kitgen", ""
    disable_nagle_algorithm = True  # which would add 40 ms to each answer

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        hosts = self.headers.get_all("Host", [])
        # A web site can point a name of its own at this computer, and so get past the browser's same-origin rule.
        ours = len(hosts) == 1 and hosts[0].lower() in self.server.hosts
        answer = self.server.answer(path, parse_qsl(query)) if ours else _refusal(HTTPStatus.FORBIDDEN)
        self.send_response(answer.status)
        self.send_header("Content-Type", answer.kind)
        self.send_header("Content-Length", str(len(answer.body)))
        self.send_header("Cache-Control", "private, max-age=86400, immutable" if answer.lasting else "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if answer.kind != "application/pdf":  # the policy would shut out the browser's own PDF viewer
            self.send_header("Content-Security-Policy", _POLICY)
        self.end_headers()
        self.wfile.write(answer.body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is the designer's."""
