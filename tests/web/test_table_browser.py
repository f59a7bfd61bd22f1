"""Whole games, by clicking what a person would."""

import json
import shutil
from random import Random

from playwright.sync_api import expect

from tests.support import ROOT, kitgen
from tests.web.seats import TUNNEL, table


def hurry(page):
    page.click("#show-menu")
    page.select_option("#pace", "none")
    page.keyboard.press("Escape")


def is_over(page):
    return page.locator("body").get_attribute("data-phase") == "over"


def move(page, rng):
    """A glowing card and then where it may go, or else a button of the tray."""
    cards = page.locator("#game .playable")
    if count := cards.count():
        cards.nth(rng.randrange(count)).click(position={"x": 6, "y": 12})  # a hand's cards may overlap
    targets = page.locator("#game .target .tag")
    with page.expect_response("**/do?*") as answer:
        (targets if targets.count() and rng.random() < 0.7 else page.locator("#tray .move")).first.click()
    assert answer.value.ok
    page.wait_for_function("() => document.body.ariaBusy !== 'true'")


def play(pages, rng, moves=5000):
    while moves and not all(map(is_over, pages)):
        if asked := [page for page in pages if page.locator("#tray.asked").count()]:
            move(asked[0], rng)
            moves -= 1
        else:
            pages[0].wait_for_timeout(10)


def fits(page):
    return page.evaluate("[document.documentElement, board].every((one) => one.scrollWidth <= one.clientWidth)")


def painted(page):
    page.wait_for_function("() => [...document.querySelectorAll('#game img')].every((one) => one.naturalWidth)")
    return page.locator("#game img").count()


def test_two_people_play_joseon_to_the_end_through_a_restart(tmp_path, visitor):
    host, guest = visitor(1440, 860, reduced_motion="reduce"), visitor(375, 720, reduced_motion="reduce")
    rng, args = Random(0), ("joseon", "--seed", 1, *TUNNEL)
    with table(tmp_path, *args) as running:
        host.goto(running.url)
        expect(host.locator("#lobby .invitation img")).to_be_visible()
        assert "seat=" not in host.url
        guest.goto(running.link)
        guest.fill("#name", "<img src=x>민지")
        guest.keyboard.press("Enter")
        expect(host.locator("#lobby .chairs")).to_contain_text("<img src=x>민지")
        host.click("#deal")
        hurry(host)
        play([host, guest], rng, moves=12)
        guest.reload()
        assert painted(guest) > 5 and fits(guest) and host.locator("img[src=x]").count() == 0
        port, log = running.client.port, host.locator("#log").inner_text()
    expect(guest.locator("#trouble")).to_be_visible()
    with table(tmp_path, *args, port=port):
        for page in (host, guest):
            expect(page.locator("#trouble")).to_be_hidden()
        assert host.locator("#log").inner_text().startswith(log)
        hurry(host)
        play([host, guest], rng)
        guest.fill("#ending [name=most_fun]", "자객이 통쾌했어요")
        guest.click("#ending .primary")
        expect(guest.locator(".sending")).to_contain_text("Thank you")
    assert "자객이 통쾌했어요 (<img src=x>민지)" in kitgen(tmp_path, "feedback", "joseon").out


def test_flinch_is_played_to_the_end_on_a_phone(tmp_path, visitor):
    page = visitor(375, 720, reduced_motion="reduce")
    with table(tmp_path, "flinch", "--seed", 3) as running:
        page.goto(running.url)
        hurry(page)
        assert painted(page) > 5 and fits(page)
        page.click("#show-log")
        expect(page.locator("#log")).to_contain_text("Who has a 1?")
        assert page.locator("#log").bounding_box()["width"] == 375
        page.click("#show-log")
        play([page], Random(0))
        expect(page.locator("#ending .winner")).to_have_count(1)
        expect(page.locator("#ending strong")).to_have_count(0)  # it has no points


def test_a_starter_is_played_to_the_end_and_dealt_again(tmp_path, visitor):
    page = visitor(reduced_motion="no-preference")
    kitgen(tmp_path, "new", "mine", "--from", "goofspiel")
    with table(tmp_path, "mine", "--seed", 1) as running:
        page.goto(running.url)
        hurry(page)
        assert painted(page) > 13 and fits(page)
        play([page], Random(0), moves=1)
        expect(page.locator("#game .swept")).to_have_count(3)  # the bids
        expect(page.locator("#log")).not_to_contain_text("bid-")
        play([page], Random(0))
        expect(page.locator("#ending strong")).to_have_count(3)
        page.click("#ending .again")
        expect(page.locator("#hand .card")).to_have_count(13)
        expect(page.locator("#ending")).to_be_hidden()


def test_a_hand_is_sorted_unless_its_owner_says_not(tmp_path, page):
    kitgen(tmp_path, "new", "mine", "--from", "hearts")
    order = [f"cards/{card['id']}" for card in json.loads(kitgen(tmp_path, "cards", "mine", "--json").out)["cards"]]
    held = "[...document.querySelectorAll('#hand .card')].map((card) => card.dataset.card)"
    with table(tmp_path, "mine", "--seed", 1) as running:
        page.goto(running.url)
        page.wait_for_selector("#tray.asked")
        hand = page.evaluate(held)
        assert len(hand) > 11 and hand == sorted(hand, key=order.index)
        page.click("#show-menu")
        page.uncheck("#sort")
        page.wait_for_function(f"(hand) => String({held}) !== String(hand)", arg=hand)


def test_a_designers_python_is_played_by_keyboard_with_hint_undo_rulebook_and_both_languages(tmp_path, page):
    shutil.copytree(
        ROOT / "examples/low-tide-python", tmp_path / "low-tide", ignore=shutil.ignore_patterns("playtests")
    )
    with table(tmp_path, "low-tide", "--allow-code", "--seed", 3) as running:
        page.goto(running.url)
        hurry(page)
        hand = page.locator("#hand .card")
        expect(hand).to_have_count(7)
        for key in ("ArrowRight", "z"):
            page.keyboard.press(key)
        expect(page.locator("#zoom img")).to_be_visible()
        for key in ("Escape", "h"):
            page.keyboard.press(key)
        expect(page.locator("#hand .chosen")).to_have_count(1)
        expect(page.locator("#mine .target")).to_contain_text("Step face down")
        page.click("#mine .target")
        expect(hand).to_have_count(6)
        page.keyboard.press("u")
        expect(hand).to_have_count(7)
        english = page.locator("#hand img").first.get_attribute("src")
        page.click("#language")
        expect(page.locator("#hand img").first).not_to_have_attribute("src", english)
        page.get_by_role("button", name="규칙서").click()
        page.wait_for_function("() => document.querySelector('#rules img')?.naturalWidth")
        while page.wait_for_selector("#tray.asked, body[data-phase=over]") and not is_over(page):
            with page.expect_response("**/do?*"):
                for key in ("ArrowRight", "Enter", "Enter"):
                    page.keyboard.press(key)
            page.wait_for_function("() => document.body.ariaBusy !== 'true'")
        expect(page.locator("#ending")).to_contain_text("어떠셨나요")
    assert json.loads((tmp_path / "low-tide/playtests/low-tide/table-0001.json").read_bytes())["helped"]
