"""Every view of whole games: none may differ from what the seat would be sent if the hidden cards lay otherwise."""

import json
import re
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from kitgen.engine.state import known_to
from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from kitgen.web.gallery import Gallery
from kitgen.web.table import host as hosting
from kitgen.web.table.opening import Wishes, open_table
from kitgen.web.table.prints import Prints
from tests.support import ROOT, kitgen

SEED = 987654321
STARTERS = ("deduction", "draft", "goofspiel")


@pytest.mark.parametrize("game", ["joseon", "flinch", "examples/low-tide", "examples/low-tide-python", *STARTERS])
def test_a_seat_is_sent_only_what_it_may_see(tmp_path, game, monkeypatch):
    monkeypatch.setitem(hosting.PACES, "usual", 10**6)  # so that the bots move only when the test says
    monkeypatch.setattr(hosting.tables, "folder_of", lambda source: tmp_path)
    if game in STARTERS:
        kitgen(tmp_path, "new", "mine", "--from", game)
    source = find_source("mine", tmp_path) if game in STARTERS else find_source(game, ROOT)
    project = open_project(replace(source, allow_code=True))
    wishes, rng, differed = Wishes([None, None, "greedy"], 3, SEED, "", lobby=True), Random(0), 0
    with closing(hosting.Host(open_table(project, wishes, pytest.fail), wishes, "ko", pytest.fail)) as host:
        secrets = [host.own_secret, host.join(host.room.record.invitation, {"name": "민지"})]
        host.take(secrets[0], {"do": "deal"}, "ko")
        session, prints = host.room.session, Prints(project, "ko", Gallery())
        everything = prints.cards(card.key for card in project.game.cards())
        backs = {back["front"] for back in prints.backs(project.game.decks).values()}
        while not host.room.record.ending:
            state = session._state
            for seat, secret in enumerate(secrets):
                view = host.view(secret, "ko")
                session._state = state.resample(seat, rng)
                differed += session._state.piles() != state.piles()
                assert host.view(secret, "ko") == view
                session._state = state
                known, sent = {key for pile in known_to(state, seat) for key in pile if key}, json.dumps(view)
                known |= {move["card"] for move in view["moves"] if move["card"]}
                known |= {key for pile in view["piles"] for key in pile["swept"]}  # they lay face up a moment ago
                allowed = backs | {everything[key][side] for key in known for side in ("front", "back")}
                assert set(re.findall(r"/card/\w+\.png", sent)) <= allowed and set(view["cards"]) <= known
                assert not any(word in sent for word in (str(SEED), secrets[1 - seat], host.room.record.invitation))
                assert ("position" in view) == bool(view["moves"]) <= (seat == state.to_move)
            if question := session.question():
                choice = list(question.moves).index(project.rules.bots["greedy"](state, rng))
                host.room.take(question.seat, {"do": "move", "position": host.room.position, "move": choice})
            else:
                host.room.step()
        assert differed > 10 and host.room.record.ending.winners
        if game == "flinch":
            drawn = [(news.mover, news.words.key) for news in session.news[0] if "draws" in news.words.key]
            assert set(drawn) == {(0, "flinch.draws-these"), (1, "flinch.draws"), (2, "flinch.draws")}
