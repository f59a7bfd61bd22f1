from playwright.sync_api import expect

from tests.support import write
from tests.web.serving import DECK, serving


def picture(page, card, side="front"):
    return page.locator(f'figure[data-card="{card}"][data-side="{side}"] img')


def shown(image):
    """Its address, once it has loaded."""
    expect(image).to_be_visible()
    expect(image).to_have_js_property("complete", True)
    assert image.evaluate("image => image.naturalWidth") > 0
    return image.get_attribute("src")


def test_the_page_follows_a_good_save_a_broken_one_and_the_mend(tmp_path, page):
    deck = write(tmp_path, {"deck.yaml": DECK}) / "deck.yaml"
    with serving(tmp_path, "deck.yaml") as preview:
        page.goto(preview.url)
        guard, cook = picture(page, "deck/guard"), picture(page, "deck/cook")
        guard_was, cook_was = shown(guard), shown(cook)
        shown(picture(page, "deck/guard", "back"))

        deck.write_text(DECK.replace("a card", "two cards"))
        expect(cook).not_to_have_attribute("src", cook_was)
        edited = shown(cook)
        assert shown(guard) == guard_was

        deck.write_text(DECK + "- {name: Maid, count: '<img src=x>'}\n")
        expect(page.locator("#errors")).to_contain_text("deck.yaml:3")
        expect(page.locator("#errors")).to_contain_text("<img src=x>")
        assert shown(cook) == edited and page.locator("#errors img").count() == 0

        deck.write_text(DECK + "- {id: maid, name: '<kbd>Maid</kbd> & co'}\n")
        expect(page.locator("#errors")).to_be_hidden()
        expect(page.locator('figure[data-card="deck/maid"] figcaption')).to_contain_text("<kbd>Maid</kbd> & co")
        expect(cook).to_have_attribute("src", cook_was)


def test_a_card_out_of_sight_never_comes_back_with_its_old_picture(tmp_path, page):
    cards = "".join(f"- {{id: c{n}, name: Card {n}, text: 'Draw {{draw}}.'}}\n" for n in range(80))
    write(tmp_path, {"game/game.yaml": "rules: {draw: 1}\n", "game/deck.yaml": cards})
    with serving(tmp_path, "game") as preview:
        page.goto(preview.url)
        first, last = picture(page, "deck/c0"), picture(page, "deck/c79")
        first_was = shown(first)
        assert last.get_attribute("src") is None
        page.keyboard.press("End")
        last_was = shown(last)
        write(tmp_path, {"game/game.yaml": "rules: {draw: 2}\n"})
        expect(last).not_to_have_attribute("src", last_was)
        assert first.get_attribute("src") != first_was
        page.fill("#search", "card 0")
        assert shown(first) != first_was
        expect(page.locator("figure:visible")).to_have_count(1)


def test_the_theme_menu_redraws_the_cards_and_the_sheets(tmp_path, page):
    with serving(write(tmp_path, {"deck.yaml": "- {id: a, name: Lamp, cost: 2}\n"}), "deck.yaml") as preview:
        page.goto(preview.url)
        before = shown(lamp := picture(page, "deck/a"))
        page.get_by_label("Theme").select_option("joseon")
        expect(lamp).not_to_have_attribute("src", before)
        page.get_by_role("button", name="Sheets").click()
        expect(page.locator("#sheets")).to_have_attribute("data-printing", "done")
        assert any("--theme joseon" in note for note in preview.state(theme="joseon")["notes"])


def test_game_language_and_style_switch_and_the_documents_show_in_korean(tmp_path, page):
    with serving(tmp_path, lang="ko") as preview:
        page.goto(preview.url)
        page.get_by_label("게임").select_option("joseon")
        archer = picture(page, "talents/archer")
        seen = [shown(archer)]
        for menu, choice in (("언어", "en"), ("색", "color")):
            page.get_by_label(menu, exact=True).select_option(choice)
            expect(archer).not_to_have_attribute("src", seen[-1])
            seen.append(shown(archer))
        assert len(set(seen)) == 3 and picture(page, "crown/crown", "back").count() == 1
        for tab, panel in (("인쇄용지", "sheets"), ("규칙서", "rules")):
            page.get_by_role("button", name=tab).click()
            expect(page.locator(f"#{panel}")).to_have_attribute("data-printing", "done")
            page.wait_for_function(f"() => document.querySelector('#{panel} img').naturalWidth > 0")
        page.reload()
        expect(page.locator("#lang")).to_have_value("en")
        expect(page.locator("#rules")).to_be_visible()


def test_a_mend_keeps_its_spaces_and_no_cards_are_promised_before_there_are_any(tmp_path, page):
    write(tmp_path, {"deck.yaml": "- name: Guard\n   count: 3\n"})
    with serving(tmp_path, "deck.yaml") as preview:
        page.goto(preview.url)
        typed, mended = page.locator("#errors pre").inner_text().splitlines()
        assert typed.index("count") == mended.index("count") + 1
        expect(page.locator("#errors h2")).not_to_contain_text("last good")
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("#style")).to_be_disabled()


def test_an_enlarged_card_follows_a_new_id_and_closes_when_it_is_gone(tmp_path, page):
    deck = write(tmp_path, {"deck.yaml": DECK}) / "deck.yaml"
    with serving(tmp_path, "deck.yaml") as preview:
        page.goto(preview.url)
        shown(picture(page, "deck/guard"))
        picture(page, "deck/guard").click()
        deck.write_text(DECK.replace("id: guard", "id: watch"))
        expect(page.locator("#zoom img")).to_have_attribute("src", shown(picture(page, "deck/watch")))
        deck.write_text(DECK.splitlines()[1])
        expect(page.locator("#zoom")).to_be_hidden()


def test_each_tab_keeps_its_place_and_the_pdf_has_its_name_unless_build_would_refuse(tmp_path, page):
    cards = "".join(f"- {{id: c{n}, name: Card {n}}}\n" for n in range(40))
    write(tmp_path, {"game/game.yaml": "title: Inn\n", "game/deck.yaml": cards})
    with serving(tmp_path, "game") as preview:
        page.goto(preview.url)
        shown(picture(page, "deck/c0"))
        page.evaluate("scrollTo(0, 700)")
        page.locator("nav [data-tab=sheets]").dispatch_event("click")
        address = page.locator("#sheets a").get_attribute("href")
        assert address.endswith("/game-en-cards.pdf") and preview.get(address).body.startswith(b"%PDF")
        assert page.evaluate("scrollY") == 0
        page.locator("nav [data-tab=cards]").dispatch_event("click")
        assert page.evaluate("scrollY") == 700
        write(tmp_path, {"game/game.yaml": "title: Inn\nchecks:\n  - {deck: deck, count: 3, level: error}\n"})
        expect(page.locator("#errors")).to_be_visible()
        expect(page.locator("#sheets a")).to_have_count(0)
