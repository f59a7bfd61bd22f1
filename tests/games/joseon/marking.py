"""The marks of the bundled rules. `python -m tests.games.joseon.marking` prints them, for games/joseon/marks.py."""

from kitgen.games.joseon import EXTRAS
from kitgen.games.joseon.parts import SECTIONS, Parts, choice_in, mark, played, step_mark, worded
from kitgen.rulefile.prose.outline import ProgramOutline
from kitgen.rulefile.ruleset import RuleFile
from tests.games.joseon.table import bundled


def bundled_marks():
    game = bundled().game
    rules = ProgramOutline(RuleFile(game.rulefile, EXTRAS).program(game))
    parts = Parts(rules)
    count, idle, loop, draw, jam = rules.steps("turn")
    treasures, action, settle = loop.inner
    steps = dict(count=count, idle=idle, treasures=treasures, action=action, settle=settle, draw=draw, jam=jam)
    actions = zip(("open", "quest", "ability", "official", "official-spent"), choice_in(action).inner, strict=True)
    texts = {name: one["text"] for name, one in parts.entries("effects").items() if "text" in one}
    ((_, more),) = worded(rules.typed("turn"))
    return {
        "setup": mark(played(rules.typed("setup"))),
        **{f"steps.{name}": step_mark(step) for name, step in steps.items()},
        **{f"actions.{name}": step_mark(step) for name, step in actions},
        **{f"settle.{name}": mark(step) for name, step in zip(("win", "crown"), parts.settling, strict=True)},
        **{f"{kind}.{name}": mark(played(one)) for kind in SECTIONS for name, one in parts.entries(kind).items()},
        **{f"texts.{name}": mark(text) for name, text in texts.items()},
        "open-more.step": mark(played(more)),
        "open-more.text": mark(more["text"]),
    }


if __name__ == "__main__":
    print(*(f'    "{name}": "{its}",' for name, its in bundled_marks().items()), sep="\n")
