import io
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops

from tests.support import ROOT, editing, findings, kitgen, write
from tests.web.serving import DECK, Client, serving

ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="{}"/></svg>'
LAYOUT = "extends: card\nelements:\n  - {{name: title, size: {}}}\n"
GAME = {
    "game/game.yaml": "title: Inn\nrules: {draw: 1}\n",
    "game/deck.yaml": "- {id: cook, name: Cook, text: 'Draw {draw} :pot:', picture: art/cook.png}\n",
    "game/icons/pot.svg": ICON.format(9),
    "game/templates/layouts/card.yaml": LAYOUT.format(14),
    "game/fonts/Pretendard-Regular.ttf": (ROOT / "fonts/Pretendard-Regular.ttf").read_bytes(),
}


def png(colour):
    saved = io.BytesIO()
    Image.new("RGB", (600, 600), colour).save(saved, "PNG")
    return saved.getvalue()


def codes(state):
    return [(found["code"], found["place"]) for found in state["findings"]]


@pytest.fixture
def preview(tmp_path):
    with serving(write(tmp_path, {"deck.yaml": DECK}), "deck.yaml") as client:
        yield client


def test_an_edit_gives_that_card_alone_a_new_picture(tmp_path, preview):
    guard, cook = preview.card("deck/guard"), preview.card("deck/cook")
    state = preview.save(tmp_path / "deck.yaml", "# moved down a line\n" + DECK.replace("a card", "two cards"))
    assert list(state["edited"]) == ["deck/cook"] and state["edited"]["deck/cook"] == preview.card("deck/cook")
    assert preview.card("deck/guard") == guard and preview.card("deck/cook")["back"] == cook["back"]
    assert preview.image(state["edited"]["deck/cook"]["front"]).tobytes() != preview.image(cook["front"]).tobytes()
    assert "immutable" in preview.get(guard["front"]).getheader("Cache-Control")


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("game.yaml", "title: Inn\nrules: {draw: 2}\n"),
        ("icons/pot.svg", ICON.format(4)),
        ("art/cook.png", png("blue")),
        ("templates/layouts/card.yaml", LAYOUT.format(18)),
        ("fonts/Pretendard-Regular.ttf", (ROOT / "fonts/Pretendard-Bold.ttf").read_bytes()),
    ],
    ids=["rule", "icon", "picture", "layout", "font"],
)
def test_whatever_a_card_is_made_from_changes_its_picture_to_that_of_a_fresh_run(tmp_path, file, content):
    with serving(write(tmp_path, {**GAME, "game/art/cook.png": png("red")}), "game") as preview:
        before = preview.card("deck/cook")["front"]
        old = preview.image(before)
        preview.save(tmp_path / "game" / file, content)
        after = preview.card("deck/cook")["front"]
        new = preview.image(after)
    kitgen(tmp_path, "export", "game", "--to", "png", "--dpi", 200)
    fresh = Image.open(tmp_path / "output/game/png-en/deck-cook-front.png")
    assert after != before and ImageChops.difference(new, old).getbbox()
    assert not ImageChops.difference(new, fresh).getbbox()


def test_a_broken_save_keeps_the_last_good_cards(tmp_path, preview):
    good = preview.card("deck/cook")
    state = preview.save(tmp_path / "deck.yaml", DECK + "- {name: Maid, count: many}\n")
    assert state["broken"] and state["errors"] == 1 and codes(state)[0][1] == "deck.yaml:3"
    assert [card[0] for card in state["decks"][0]["cards"]] == ["guard", "cook"] and preview.card("deck/cook") == good
    state = preview.save(tmp_path / "deck.yaml", DECK + "- {name: Maid}\n")
    assert not state["broken"] and not state["findings"] and list(state["edited"]) == ["deck/maid"]


def test_a_card_that_overflows_keeps_its_picture_and_is_marked(tmp_path, preview):
    good = preview.card("deck/cook")
    state = preview.save(tmp_path / "deck.yaml", DECK.replace("Draw a card.", "Draw a card. " * 200))
    assert codes(state) == [("text-overflow", "deck.yaml:2")]
    assert preview.card("deck/cook") == {**good, "faulty": ["front"]}
    assert preview.until(lambda state: state["printing"] != "working")["printing"] == "failed"


def test_a_game_that_starts_broken_appears_once_mended(tmp_path):
    with serving(write(tmp_path, {"deck.yaml": "- {name: [\n"}), "deck.yaml") as preview:
        assert preview.state()["errors"] and preview.state()["decks"] == []
        assert len(preview.save(tmp_path / "deck.yaml", DECK)["decks"][0]["cards"]) == 2


def test_the_sheets_rulebook_and_bot_findings_follow_from_the_background(workspace):
    with editing(workspace / "data/joseon/game.yaml") as game:
        game.update(rounds={"min": 1, "max": 2}, players={"min": 2, "max": 2})
    with serving(workspace, "joseon", play=True) as preview:
        state = preview.until(lambda state: state["printing"] == "done" and not state["checking"], lang="ko")
        sheets, rules = (state["documents"][part] for part in ("cards", "rules"))
        assert preview.get(rules["address"] + ".pdf").body.startswith(b"%PDF")
        assert preview.image(f"{sheets['address']}/{len(sheets['pages'])}.png").size == (1202, 1700)
        assert preview.get(f"{sheets['address']}/{len(sheets['pages']) + 1}.png").status == 404
    checked = [(one["code"], f"{one['file']}:{one['line']}") for one in findings(workspace, "joseon")]
    assert codes(state) == checked and "long-games" in dict(checked) and "Bots finished" in state["played"]


def test_a_game_with_rules_of_its_own_is_played_and_its_rules_file_is_followed(tmp_path):
    kitgen(tmp_path, "new", "mine", "--from", "python")
    (rules,) = tmp_path.glob("data/mine/*.py")
    with editing(tmp_path / "data/mine/game.yaml") as game:
        game["engine"] = rules.name
    with serving(tmp_path, "mine", play=True, allow_code=True) as preview:
        state = preview.until(lambda state: not state["checking"])
        assert not state["findings"] and "Bots finished" in state["played"]
        state = preview.save(rules, "\n\n1 / 0\n")
        assert [place for _, place in codes(state)] == [f"data/mine/{rules.name}:3"]


def test_many_pictures_at_once_are_each_their_own(tmp_path):
    write(tmp_path, {"deck.yaml": "".join(f"- {{id: c{n}, name: 카드 {n}}}\n" for n in range(24))})
    kitgen(tmp_path, "export", "deck.yaml", "--to", "png", "--dpi", 200)
    with serving(tmp_path, "deck.yaml") as preview, ThreadPoolExecutor(8) as pool:
        served = list(pool.map(lambda n: preview.image(preview.card(f"deck/c{n}")["front"]), range(24)))
    for n, picture in enumerate(served):
        assert picture.tobytes() == Image.open(tmp_path / f"output/deck/png-ko/deck-c{n}-front.png").tobytes()


def test_only_the_preview_is_served_and_only_under_its_own_name(preview):
    assert preview.get("/", Host=f"localhost:{preview.port}").status == 200
    for host in ("example.com", f"example.com:{preview.port}", f"localhost.example.com:{preview.port}", ""):
        assert preview.get("/state", Host=host).status == 403
    for path in ("/deck.yaml", "/../deck.yaml", "/card/../deck.yaml", "/%2e%2e/server.py", "/document/00.pdf"):
        assert preview.get(path).status == 404
    assert preview.get("/", "POST").status == 501
    assert preview.state(game="../other", lang="../xx", style="?")["game"] == "deck"


def test_the_command_steps_past_a_busy_port_and_writes_nothing(tmp_path):
    write(tmp_path, {"deck.yaml": DECK})
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [sys.executable, "-m", "kitgen", "preview", "deck.yaml", "--no-browser", "--port", str(port)]
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
            try:
                taken = int(re.search(r"http://127\.0\.0\.1:(\d+)/", run.stdout.readline())[1])
                assert taken != port and f"Port {port} is not free" in run.stderr.readline()
                assert Client(taken).until(lambda state: state["printing"] == "done")["documents"]["cards"]
            finally:
                run.terminate()
            run.communicate(timeout=30)  # the pipes close only when the background has ended too
    assert [path.name for path in tmp_path.iterdir()] == ["deck.yaml"]


def test_a_game_made_meanwhile_is_offered_and_followed(tmp_path):
    with serving(write(tmp_path, {"data/a/game.yaml": "title: A\n", "data/a/deck.yaml": DECK})) as preview:
        write(tmp_path, {"data/b/deck.yaml": DECK, "data/b/game.yaml": "title: B\n"})
        assert preview.until(lambda state: len(state["games"]) == 2)["games"] == [["a", "A"], ["b", "B"]]
        state = preview.save(tmp_path / "data/b/deck.yaml", DECK.replace("Cook", "Chef"), game="b")
        assert list(state["edited"]) == ["deck/cook"]


def test_the_edited_card_comes_before_the_errors_that_it_causes_elsewhere(workspace):
    talents = workspace / "data/joseon/talents.yaml"
    with serving(workspace, "joseon") as preview:
        long_name = talents.read_text("utf-8").replace("ko: 궁사", "ko: " + "궁사" * 400, 1)
        preview.save(talents, long_name, lang="ko")
        state = preview.until(lambda state: state["printing"] == "failed", lang="ko")
    files = [place.split(":")[0] for _, place in codes(state)]
    assert files[0] == "data/joseon/talents.yaml" and "data/joseon/quests.yaml" in files
