import pypdfium2 as pdfium
import pytest

from tests.support import findings, kitgen, page_texts, pdf_text, places, squeeze, write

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
