import io

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from tests.support import findings, kitgen, page_image, page_texts, pdf_text, places, squeeze, write

GAME = {
    "data/g/game.yaml": "title: 놀이\nversion: 3\nrules: {goal: 7}\ndecks: {deck: }\n",
    "data/g/deck.yaml": "- {id: a, name: 검객, count: 2, text: '| # <b> & {{ 7*7 }} \\'}\n- {id: b, name: '# 궁사'}\n",
}


def rulebook(folder, source):
    kitgen(write(folder, GAME | {"templates/g/rules.ko.md": source}), "build")
    return folder / "output" / "g" / "g-ko-rules.pdf"


def test_values_come_from_the_data_with_their_particles(tmp_path):
    text = pdf_text(
        rulebook(tmp_path, "**{{ card('a') }}**가 {{ rules.goal }}으로 이긴다. 모두 {{ decks.deck.total }}장.")
    )
    assert "검객이7로이긴다.모두3장." in squeeze(text)


@pytest.mark.parametrize(
    "source",
    [
        "{{ card('b') }}\n\n| 글 | 끝 |\n|-|-|\n| {{ card('a').text }} | 마지막 |",
        "{% macro row(c) %}| {{ c.text }} | 마지막 |{% endmacro %}"
        "{{ card('b') }}\n\n| 글 | 끝 |\n|-|-|\n{{ row(card('a')) }}",
    ],
)
def test_a_cards_text_never_becomes_markdown_or_jinja(tmp_path, source):
    text = squeeze(pdf_text(rulebook(tmp_path, source)))
    assert "#궁사" in text and squeeze("| # <b> & {{ 7*7 }} \\ 마지막") in text


def test_a_long_table_loses_no_row_and_repeats_its_header(tmp_path):
    pages = page_texts(rulebook(tmp_path, "| 머리 |\n|-|\n{% for n in range(90) %}\n| 줄{{ n }}번 |\n{% endfor %}"))
    assert len(pages) == 3
    assert all("머리" in page and f"{number} / 3" in page for number, page in enumerate(pages, 1))
    assert all("".join(pages).count(f"줄{n}번") == 1 for n in range(90))


def test_headings_are_bookmarks_and_never_end_a_page(tmp_path):
    path = rulebook(tmp_path, "{% for n in range(40) %}\n## 제목{{ n }}번\n\n본문{{ n }}번\n\n{% endfor %}")
    assert [mark.get_title() for mark in pdfium.PdfDocument(path).get_toc()] == [f"제목{n}번" for n in range(40)]
    assert all((f"제목{n}번" in page) == (f"본문{n}번" in page) for page in page_texts(path) for n in range(40))


@pytest.mark.parametrize("start", ["1. ", "| 머리 |\n|-|\n| "])
@pytest.mark.parametrize(("rows", "first_page"), [(5, {0, 5}), (30, {0, *range(2, 29)})])
def test_a_short_list_or_table_is_never_split_and_a_long_one_leaves_no_row_alone(tmp_path, start, rows, first_page):
    body = start + f"\n{start.splitlines()[-1]}".join(f"줄{row}번" for row in range(rows))
    for gap in (215, 230, 245):
        source = f"첫 줄\n\n{{{{ space({gap - 100}) }}}}\n\n{{{{ space(100) }}}}\n\n{body}"
        pages = page_texts(rulebook(tmp_path, source))
        assert pages[0].count("번") in first_page and "".join(pages).count("번") == rows


def test_a_crowded_table_keeps_its_short_cells_whole(tmp_path):
    row = "| 126 | 판의금부사 |" + " {{ cards('a', width=40) }} |" * 6
    lines = pdf_text(rulebook(tmp_path, f"{'| 머리 ' * 8}|\n{'|-' * 8}|\n{row}"))
    assert "126" in lines and "판의금부사" in lines


def test_card_pictures_are_the_real_cards(tmp_path):
    assert "검객" in pdf_text(rulebook(tmp_path, "{{ cards('a', sign('→'), back('a'), captions=['앞']) }}"))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("{{ rules.gaol }}", "unknown-in-template"),
        ("{{ rulse.goal }}", "unknown-in-template"),
        ("{% if %}", "bad-template"),
        ("{{ game.__class__.__mro__ }}", "bad-template"),
        ("{{ cards('nobody') }}", "unknown-card"),
        ("{{ figure('nothing', 9, 9) }}", "unknown-layout"),
        ("용 𓀀", "no-glyph"),
    ],
)
def test_a_mistake_in_a_rulebook_has_its_line(tmp_path, line, code):
    write(tmp_path, GAME | {"templates/g/rules.ko.md": f"# 제목\n\n{line}\n"})
    assert places(findings(tmp_path, "g")) == [(code, "rules.ko.md", 3)]


def png(size):
    file = io.BytesIO()
    Image.new("RGB", size, "red").save(file, "PNG")
    return file.getvalue()


def red_mm(path):
    red = ImageChops.subtract(*page_image(path, 1).split()[:2]).point(lambda level: 255 * (level > 200))
    left, top, right, bottom = red.getbbox()
    return (right - left) / 4, (bottom - top) / 4


@pytest.mark.parametrize(
    ("source", "pixels", "mm"),
    [
        ('![판](<내 판.png> "설명")', (300, 150), (50.8, 25.4)),
        ('![](내%20판.png "설명")', (3000, 1500), (172, 86)),
        ("{{ picture('내 판.png', width=20, caption='설명') }}", (300, 150), (20, 10)),
    ],
)
def test_a_picture_has_its_size_and_caption(tmp_path, source, pixels, mm):
    path = rulebook(write(tmp_path, {"data/g/내 판.png": png(pixels)}), f"앞 {source} 뒤")
    assert red_mm(path) == pytest.approx(mm, abs=0.6)
    assert squeeze(pdf_text(path)).startswith("앞설명뒤")


def links(path):
    reader = PdfReader(path)
    every = [one.get_object() for page in reader.pages for one in page.get("/Annots", ())]
    return [
        one["/A"]["/URI"] if "/A" in one else reader.get_page_number(one["/Dest"][0].get_object()) + 1
        for one in every
        if one["/Subtype"] == "/Link"
    ]


def test_links_lead_to_their_addresses_and_headings_in_the_kit_too(tmp_path):
    source = "[집](https://a.example/(1)?q=*한*), <mailto:b@a.example>, [{{ card('a') }}](#점수-계산)를\n"
    path = rulebook(tmp_path, source + "{{ page_break() }}\n## 점수 계산")
    assert squeeze(pdf_text(path)).startswith("집,b@a.example,검객을")
    assert links(path) == ["https://a.example/(1)?q=*%ED%95%9C*", "mailto:b@a.example", 2]
    assert links(path.with_name("g-ko-kit.pdf"))[2] == 3


def test_italics_lose_their_marks_and_other_marks_stay(tmp_path):
    text = pdf_text(rulebook(tmp_path, "*하나*를 _둘_ a_b_c ____ 2*3*4 [공격](2)"))
    assert text.startswith("하나를 둘 a_b_c ____ 2*3*4 [공격](2)")


def test_a_value_is_never_a_link_or_a_picture(tmp_path):
    typed = "[a](https://a.example) ![b](x.png) <https://a.example> _c_"
    path = rulebook(write(tmp_path, {"data/g/x.png": png((9, 9))}), f"{{{{ '{typed}' }}}}")
    assert squeeze(typed) in squeeze(pdf_text(path)) and links(path) == []


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("![판](none.png)", "missing-picture"),
        ("{{ picture('none.png') }}", "missing-picture"),
        ("[여기](other.md)", "bad-link"),
        ("[여기](javascript:alert)", "bad-link"),
        ("[여기](#없는-제목)", "bad-link"),
    ],
)
def test_what_leads_nowhere_is_a_warning_on_its_line(tmp_path, line, code):
    assert links(rulebook(tmp_path, f"# 제목\n\n{line}\n")) == []
    assert places(findings(tmp_path, "g")) == [(code, "rules.ko.md", 3)]


@pytest.mark.parametrize(("letters", "found"), [(420_000, []), (500_100, [("document-too-long", "rules.ko.md", 2001)])])
def test_a_long_rulebook_is_set_up_to_the_stated_limit(tmp_path, letters, found):
    source = ("카드를뽑는다 " * 71 + "끝\n\n") * 1001
    write(tmp_path, GAME | {"templates/g/rules.ko.md": source[:letters]})
    assert places(findings(tmp_path, "g")) == found
