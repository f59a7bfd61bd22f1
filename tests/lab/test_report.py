import json
from dataclasses import replace

import pytest

from kitgen.files.workspace import find_source
from kitgen.pipeline.report import write_report
from kitgen.project.project import open_project
from tests.lab.toy import Bare, studied, toy
from tests.support import kitgen, page_image, page_texts, pdf_text, squeeze, write

WORDS = {
    "en": ("Worth acting on", "not playtests", "correlation", "Traitor", "Rout the Bandits"),
    "ko": ("손볼 만한 곳", "플레이테스트가 아닙니다", "상관관계", "간신", "산적 토벌"),
}


@pytest.mark.parametrize("lang", WORDS)
def test_the_report_starts_with_advice_and_holds_the_figures(workspace, lang):
    args = ("--games", 40, "--set", "rules.win_fame=9", "--report", "--lang", lang, "--jobs", 1, "--json")
    result = json.loads(kitgen(workspace, "simulate", "joseon", *args).out)
    assert result["report"] == f"output/joseon/joseon-{lang}-report.pdf"
    pages = [squeeze(page) for page in page_texts(workspace / result["report"])]
    short = next(one for one in result["advice"] if one["code"] == "short")
    assert "win_fame" in (workspace / short["file"]).read_text("utf-8").splitlines()[short["line"] - 1]
    assert f"data/joseon/game.yaml:{short['line']}" in pages[0] and "rules.win_fame=9" in pages[0]
    assert squeeze(WORDS[lang][0]) in pages[0] and all(squeeze(words) in "".join(pages) for words in WORDS[lang])
    assert all(f"{seat['value']:.1%}" in pages[0] for seat in result["seats"])
    bars = dict(map(reversed, page_image(workspace / result["report"], 1).getcolors(10**6)))[0x9D, 0xB7, 0xC6]
    assert bars > 5000


@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize(("players", "games"), [(1, 1), (3, 40)])
def test_a_game_with_state_alone_and_one_language_gets_a_report(tmp_path, lang, players, games):
    write(tmp_path, {"toy/game.yaml": "title: 장난감 <b>|#\n", "toy/cards.yaml": "- name: 하나\n"})
    project = open_project(find_source("toy", tmp_path))
    study = studied(toy(Bare, players=players), games)
    text = pdf_text(write_report(project, study, (), lang, tmp_path, partial=False))
    assert "장난감 <b>|#" in text and "100.0%" in text and WORDS[lang][2] not in text


def test_a_game_that_never_ends_gets_a_report(tmp_path):
    class Endless(Bare):
        def winners(self):
            return ()

    project = open_project(find_source("flinch", tmp_path))
    path = write_report(project, studied(replace(toy(Endless), seed=1), 40), (), "en", tmp_path, partial=True)
    assert path.name == "flinch-en-report-partial.pdf"
    assert all(squeeze(words) in squeeze(pdf_text(path)) for words in ("--replay 1", "No game had a winner"))
