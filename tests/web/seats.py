"""`kitgen table` as a process of its own, and a client that sends what the page sends."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from tests.web.serving import Client

TUNNEL = ("--public-url", "https://table.example")  # opens the lobby, and still listens on loopback alone


class Seat:
    """`heard` has every answer that it was given."""

    def __init__(self, client, secret, lang="en"):
        self.client, self.secret, self.lang, self.heard = client, secret, lang, []

    def ask(self, path, message=None, after="", **headers):
        headers = {"Authorization": f"Bearer {self.secret}", "Content-Type": "application/json", **headers}
        method, body = ("GET", None) if message is None else ("POST", json.dumps(message))
        self.heard.append(
            json.loads(self.client.get(f"{path}?lang={self.lang}&after={after}", method, body, **headers).body)
        )
        return self.heard[-1]

    def view(self):
        return self.ask("/view")

    def do(self, deed, **details):
        return self.ask("/do", {"do": deed, **details})

    def asked(self):
        """The view at its next decision, or at the end."""
        view = self.view()
        while not view["moves"] and view["phase"] != "over" and not view["trouble"]:
            view = self.ask("/view", after=view["version"])
        return view

    def play(self, moves=10**6):
        self.do("pace", pace="none")
        while (view := self.asked())["moves"] and moves:
            self.do("move", position=view["position"], move=0)
            moves -= 1
        return view


@dataclass
class Running:
    client: Client
    url: str
    host: Seat
    invitation: str
    said: str = ""  # on standard error, once it has stopped

    @property
    def link(self):
        return f"{self.client.url}#join={self.invitation}"

    def join(self, name):
        answer = Seat(self.client, self.invitation).ask("/join", {"name": name})
        return Seat(self.client, answer["secret"]) if "secret" in answer else answer


@contextmanager
def table(folder, *args, port=0):
    """It ends as in a power cut, with no chance to tidy up."""
    command = [sys.executable, "-m", "kitgen", "table", *map(str, args), "--no-browser", "--port", str(port)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder, **pipes) as run:
        try:
            first = run.stdout.readline()
            assert first, run.stderr.read()
            url = re.search(r"http://\S+", first)[0]
            client, secret = Client(urlsplit(url).port), url.partition("#seat=")[2]
            invitation = run.stdout.readline().strip().partition("#join=")[2] if secret else ""
            running = Running(client, url, Seat(client, secret or Seat(client, "").ask("/door")["secret"]), invitation)
            yield running
        finally:
            run.kill()
        running.said = run.stderr.read()
