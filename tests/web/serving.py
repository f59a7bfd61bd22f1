"""A preview of a folder that a test has set up, and a client that asks what the page asks."""

import http.client
import io
import json
import time
from contextlib import chdir, closing, contextmanager
from functools import partial
from urllib.parse import urlencode

from PIL import Image

from kitgen.cli.arguments import sources_named
from kitgen.cli.views.outcome import play_summary
from kitgen.web.preview.preview import Preview
from kitgen.web.preview.routes import routes_of
from kitgen.web.reach import LOOPBACK
from kitgen.web.server import Server

PATIENCE = 90
DECK = "- {id: guard, name: Guard, count: 3, text: Blocks a thief.}\n- {id: cook, name: Cook, text: Draw a card.}\n"


class Client:
    def __init__(self, port):
        self.port, self.url = port, f"http://{LOOPBACK}:{port}/"

    def get(self, path, method="GET", body=None, **headers):
        with closing(http.client.HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)) as link:
            link.request(method, path, body, headers=headers)
            response = link.getresponse()
            response.body = response.read()
        return response

    def state(self, **asked):
        return json.loads(self.get(f"/state?{urlencode(asked)}").body)

    def until(self, holds, **asked):
        state, deadline = self.state(**asked), time.monotonic() + PATIENCE
        while not holds(state):
            assert time.monotonic() < deadline, state
            state = self.state(after=state["version"], **asked)
        return state

    def save(self, path, content, **asked):
        """The first state after the save."""
        before = self.state(**asked)["revision"]
        path.parent.mkdir(parents=True, exist_ok=True)
        aside = path.with_name(".saving")
        aside.write_bytes(content if isinstance(content, bytes) else content.encode())
        aside.replace(path)
        return self.until(lambda state: state["revision"] != before, **asked)

    def card(self, key, **asked):
        return json.loads(self.get(f"/pictures?{urlencode({'card': key, **asked})}").body)["pictures"][key]

    def image(self, address):
        return Image.open(io.BytesIO(self.get(address).body))


@contextmanager
def serving(folder, *games, lang="en", play=False, allow_code=False):
    with chdir(folder):
        preview = Preview(partial(sources_named, games, allow_code), lang, play_summary, play=play)
        with Server(routes_of(preview), 0) as server, closing(preview):
            yield Client(server.port)
