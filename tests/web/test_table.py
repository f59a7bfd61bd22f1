import json
import threading
from pathlib import Path

import pytest

from kitgen.model import UsageError
from kitgen.web import gate, reach
from kitgen.web.routes import page_routes
from kitgen.web.server import Server
from tests.plugin.games import READY, make
from tests.support import editing, kitgen, write
from tests.web.seats import TUNNEL, Seat, table
from tests.web.serving import Client

DUEL = ("duel", "--allow-code", "--seed", 1)


@pytest.fixture
def duel(tmp_path):
    make(tmp_path, READY)
    return tmp_path


def lasting(view):
    return {key: value for key, value in view.items() if key not in ("position", "version", "pace")}


def saved(folder, number=1):
    return folder / f"playtests/duel/table-{number:04}.json"


def test_a_move_that_is_stale_doubled_or_out_of_turn_changes_nothing_and_says_why(duel):
    with table(duel, *DUEL, "--players", 2, *TUNNEL) as running:
        host, guest = running.host, running.join("민지")
        assert guest.do("deal")["refused"] == "host-only"
        first = host.do("deal")["position"]
        before = [host.view(), guest.view()]
        for seat, message, refused in (
            (guest, {"position": first, "move": 0}, "out-of-turn"),
            (host, {"position": "earlier", "move": 0}, "stale"),
            (host, {"position": first, "move": 99}, "no-such-move"),
            (host, {"position": first, "move": -1}, "no-such-move"),
            (host, {"position": first, "move": True}, "unclear"),
            (Seat(running.client, running.invitation), {"position": first, "move": 0}, "no-seat"),
        ):
            answer = seat.do("move", **message)
            assert answer["refused"] == refused and answer["why"]
        assert [host.do(deed, position=first)["refused"] for deed in ("undo", "hint")] == ["alone-only"] * 2
        assert [host.view(), guest.view()] == before
        after = host.do("move", position=first, move=0)
        assert host.do("move", position=first, move=0)["refused"] == "doubled" and host.view() == after


def test_seats_are_taken_by_invitation_and_a_bot_plays_a_freed_one_until_it_is_taken_again(duel):
    with table(duel, *DUEL, *TUNNEL) as running:
        host = running.host
        assert host.view()["invitations"][0]["link"] == f"https://table.example/#join={running.invitation}"
        assert Seat(running.client, "").ask("/door")["refused"] == "no-seat"
        assert Seat(running.client, "guess").ask("/join", {"name": "x"})["refused"] == "no-seat"
        guest = running.join(" <b>{name}\u202e\ufdd0\x1b ")
        assert running.join("<b>{name}")["refused"] == "name-taken" and guest.view()["invitations"] == []
        assert [(one["name"], one["bot"]) for one in host.do("deal")["seats"]][1:] == [
            ("<b>{name}", ""),
            ("Bot 3", "random"),
        ]
        assert running.join("late")["refused"] == "full"
        host.do("free", seat=1)
        assert guest.view()["refused"] == "no-seat" and host.play(1)["turn"] == 4
        assert running.join("back").view()["you"] == 1
        assert host.secret not in json.dumps(guest.heard) and guest.secret not in json.dumps(host.heard)


def test_host_origin_size_and_rate_are_checked(duel):
    with table(duel, *DUEL, *TUNNEL) as running:
        client, host = running.client, running.host
        assert client.get("/", Host="table.example").status == 200
        assert client.get("/", Host="other.example").status == 403
        assert host.ask("/do", {"do": "name", "name": "A"}, Origin="https://table.example")["name"] == "A"
        for origin in ("https://other.example", "http://table.example", "null"):
            assert client.get("/do", "POST", "{}", Origin=origin).status == 403
        assert host.ask("/do", {"do": "deal"}, **{"Content-Type": "text/plain"})["refused"] == "unclear"
        assert [host.ask("/do", message)["refused"] for message in ([], {"do": 1}, {"do": "name"})] == ["unclear"] * 3
        assert client.get("/do", "POST", " " * (gate.MOST_BYTES + 1)).status == 413
        assert any(host.do("nothing")["refused"] == "too-fast" for _ in range(5000))


def test_share_listens_widely_under_the_computers_own_addresses_and_bounds_the_rate(monkeypatch):
    assert reach.Reach.asked(False, None).address == reach.Reach.asked(False, "t.example").address == "127.0.0.1"
    monkeypatch.setattr(reach, "own_addresses", lambda: ("192.168.0.7",))
    assert reach.Reach.asked(True, None).address == "0.0.0.0"
    monkeypatch.setattr(reach, "EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr(gate, "BURST", 3)
    monkeypatch.setattr(gate, "A_SECOND", 0)
    with Server(page_routes("kitgen.web.table", "felt", "en"), 0, reach.Reach.asked(True, None)) as server:
        assert server.reach.for_guests(server.port) == [f"http://192.168.0.7:{server.port}"]
        hosts = [f"192.168.0.{last}:{server.port}" for last in (8, 7, 7, 7, 7)]
        assert [Client(server.port).get("/", Host=host).status for host in hosts] == [403, 200, 200, 200, 429]


def test_the_home_network_comes_before_virtual_adapters(monkeypatch):
    import ifaddr

    named = {"vEthernet (WSL)": "172.20.0.1", "VirtualBox": "192.168.56.1", "lo": "127.0.0.1", "Wi-Fi": "10.0.0.5"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert reach.own_addresses() == ("10.0.0.5", "192.168.56.1", "172.20.0.1")


@pytest.mark.parametrize("typed", ["", "ftp://a.example", "https://a.example/table", "https://a.example:x", "a b"])
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(UsageError):
        reach.Reach.asked(False, typed)


def test_a_waiting_page_is_answered_when_its_own_view_changes(duel):
    with table(duel, *DUEL, *TUNNEL) as running:
        version, answers = running.host.view()["version"], []
        waiting = threading.Thread(target=lambda: answers.append(running.host.ask("/view", after=version)))
        waiting.start()
        running.join("민지")
        waiting.join()
        assert answers[0]["seats"][1]["name"] == "민지"


def test_a_restart_goes_on_under_the_data_of_the_deal_and_the_next_game_takes_the_edit(duel):
    with table(duel, *DUEL) as running:
        before = running.host.play(1)
    with editing(duel / "data/duel/game.yaml") as game:
        game["rules"]["hand_size"] = 4
    (duel / "data/duel/cards.yaml").write_text("- {id: new, name: New, count: 30, points: 1}\n")
    with table(duel, *DUEL) as running:
        host = running.host
        assert lasting(host.view()) == lasting(before)
        assert host.do("undo")["turn"] == 1 and host.play()["phase"] == "over"
        (duel / "data/duel/game.yaml").rename(duel / "aside")
        assert host.do("again", game=1)["refused"] == "cannot-deal"
        (duel / "aside").rename(duel / "data/duel/game.yaml")
        assert host.do("again", game=1)["piles"][1]["cards"] == ["cards/new"] * 4
    assert "from turn 4" in running.said and "next game takes your edits" in running.said
    assert json.loads(saved(duel).read_bytes())["ending"] and saved(duel, 2).exists()


def test_a_game_that_other_rules_would_play_otherwise_is_kept_until_they_are_back(duel):
    with table(duel, *DUEL) as running:
        before = running.host.play(1)
    kept = saved(duel).read_bytes()
    make(duel, READY, "self.won = ", "self.deck.reverse(); self.won = ")
    with table(duel, *DUEL) as running:
        assert running.host.view()["game"] == 2
    assert "--resume 1" in running.said and saved(duel).read_bytes() == kept
    make(duel, READY)
    with table(duel, *DUEL, "--resume", 1) as running:
        assert lasting(running.host.view()) == lasting(before)


def test_the_first_format_opens(duel):
    saved(duel).parent.mkdir(parents=True)
    saved(duel).write_bytes((Path(__file__).parent / "table-format-1.json").read_bytes())
    with table(duel, *DUEL) as running:
        assert (running.host.view()["game"], running.host.view()["turn"]) == (1, 4)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"format": 1', '"format": 2', "later kitgen"),
        ('"moves": [', '"moves": ["x", ', "damaged"),
        ("}", "", "damaged"),
    ],
)
def test_a_saved_game_that_cannot_be_read_is_told_and_left_alone(duel, old, new, said):
    text = (Path(__file__).parent / "table-format-1.json").read_text("utf-8").replace(old, new)
    saved(duel).parent.mkdir(parents=True)
    saved(duel).write_text(text, "utf-8")
    assert said in kitgen(duel, "table", *DUEL, "--resume", 1, "--no-browser", status=2).err
    assert saved(duel).read_text("utf-8") == text


def test_a_fault_of_the_rules_stops_play_and_loses_no_move(duel):
    make(duel, READY, "seat = self.to_move", "seat = self.to_move // (self.turns != 4)")
    with table(duel, *DUEL) as running:
        view = running.host.play()
        assert "fault" in view["trouble"] and view["turn"] == 5
        assert running.host.do("undo")["trouble"] == ""
    assert "ZeroDivisionError" in running.said and "rules.py:" in running.said


def test_answers_and_games_reach_feedback_beside_the_bots(duel):
    with table(duel, *DUEL) as running:
        host = running.host
        assert host.do("answer", game=1, answers={}, lang="en", done=True)["refused"]
        host.do("name", name="민지")
        over = host.play()
        assert [one["name"] for one in over["questions"]] == [
            "looked_up",
            "broken",
            "most_fun",
            "least_fun",
            "cards",
            "other",
        ]
        host.do("answer", game=1, answers={"most_fun": "=카드 9", "unasked": "x"}, lang="ko", done=True)
    said = kitgen(duel, "feedback", "duel", "--allow-code").out
    rows = {
        line.split("  ")[1]: line.split()[-7:] for line in said.splitlines() if line.startswith(("  People", "  Bots"))
    }
    assert "=카드 9 (민지)" in said and "unasked" not in said and "no playtest" in said
    assert "1" in rows["People with bots, in the browser"] and "200" in rows["Bots alone, simulated"]
    assert "'=카드 9" in (duel / "output/duel/duel-feedback.csv").read_text("utf-8-sig")


def test_a_card_that_cannot_be_printed_is_played_by_its_name(duel):
    write(duel, {"data/duel/templates/layouts/cards.yaml": "elements: [{picture: gone.png}]\n"})
    with table(duel, *DUEL) as running:
        view = running.host.play()
    assert view["phase"] == "over" and {card["front"] for card in view["cards"].values()} == {""}
    assert all(card["name"].startswith("Card") for card in view["cards"].values()) and "gone.png" in running.said


def test_two_tables_on_one_saved_game_do_not_write_over_each_other(duel):
    with table(duel, *DUEL) as first, table(duel, *DUEL) as second:
        second.host.play(2)
        first.host.play(1)
    assert [json.loads(saved(duel, number).read_bytes())["decisions"] for number in (1, 2)] == [2, 1]


def test_a_game_keeps_the_file_of_rules_that_it_was_dealt_under(workspace):
    with table(workspace, "joseon", "--seed", 1) as running:
        before = running.host.play(8)
    rules = workspace / "data/joseon/rules.yaml"
    rules.write_text(rules.read_text("utf-8").replace("deal start_hand", "deal 1"), "utf-8")
    with table(workspace, "joseon") as running:
        assert lasting(running.host.view()) == lasting(before)
        dealt = running.host.do("again", game=1)
    assert [len(pile["cards"]) for pile in dealt["piles"] if pile["shape"] == "hand"][1:] == [1, 1]
