"""The round that docs/playtest.md walks through, command by command."""

import re
import shlex

from tests.playtest.filled_forms import typed_in
from tests.support import ROOT, faces, kitgen, pdf_text, write

QUICKER = {
    "build": ["--no-sim", "--lang", "ko"],
    "release": ["--no-sim"],
    "compare": ["--games", "20", "--players", "2"],
}


def test_the_walk_through_works(workspace):
    round_ = (ROOT / "docs/playtest.md").read_text("utf-8").split("## One round")[1].split("\n## ")[0]
    output, settings, said = workspace / "output/joseon", workspace / "data/joseon/game.yaml", {}
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", round_, re.DOTALL):
        if kind == "diff":
            for old, new in re.findall(r"-(.*)\n\+(.*)\n", block):
                assert old in settings.read_text("utf-8")
                settings.write_text(settings.read_text("utf-8").replace(old, new), "utf-8")
            continue
        for _, command, *args in map(shlex.split, block.splitlines()):
            if command == "feedback":
                write(workspace, {"replies/a.pdf": typed_in(output / "joseon-ko-kit.pdf", minutes="90", cards="궁사")})
            said[command] = kitgen(workspace, command, *args, *QUICKER.get(command, [])).out
    assert list(said) == ["build", "release", "feedback", "diff", "compare"]
    assert "median 90" in said["feedback"] and "Archer (archer)" in said["feedback"]
    assert "win_fame: 14 → 13" in said["diff"]
    assert all((workspace / path).is_file() for path in re.findall(r"`(output/\S+)`", round_))
    reprinted = {face.deck for face in faces(output / "since-first")}
    assert "boards" in reprinted and reprinted.isdisjoint({"talents", "quests"})
    assert "명성 13" in pdf_text(output / "since-first/joseon-ko-kit.pdf")
    assert "nothing has changed" in kitgen(workspace, "diff", "joseon", "second").out
