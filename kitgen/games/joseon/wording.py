"""Words written by hand that a change of the rules has left behind, and that nothing can replace from the data."""

from collections.abc import Iterator

from kitgen.games.joseon.marks import MARKS
from kitgen.games.joseon.parts import Parts, mark, played, worded
from kitgen.rules import Finding, Game, warning


def words_keep_up(game: Game, parts: Parts) -> Iterator[Finding]:
    rules = parts.rules
    for name in parts.changed("effects"):
        typed = parts.entries("effects")[name]
        text = typed.get("text") if isinstance(typed, dict) else None
        if f"effects.{name}" in MARKS and (own := game.words.get(f"effects.{name}")):
            yield warning("sentence-behind", own.place or rules.place("effects", name), effect=name)
        elif text and mark(text) in MARKS.get(f"texts.{name}", ""):
            yield warning("sentence-behind", rules.place("effects", name, "text"), effect=name)
    for path, step in worded(rules.typed("turn")):
        if mark(step["text"]) in MARKS["open-more.text"] and mark(played(step)) not in MARKS["open-more.step"]:
            yield warning("sentence-behind", rules.place("turn", *path, "text"), effect="turn")
    if game.decks["boards"].total and "hand_limit" in parts.changed("terms"):
        yield warning("boards-behind", rules.place("terms", "hand_limit"))
    if game.decks["boards"].total and "settle.win" not in parts.usual:
        last = game.rules["win_fame"]
        beyond = [one for one in rules.thresholds("fame") if one[0] > last]
        if beyond:
            needed, place = max(beyond, key=lambda one: one[0])
            yield warning("track-behind", place, needed=needed, last=last)
    fame, label = rules.name("counters", "fame"), game.words["labels.fame"]
    if fame and any(
        fame.get(lang).lower() != label.get(lang).lower() for lang in game.languages if lang in ("ko", "en")
    ):
        yield warning("name-behind", rules.place("counters", "fame"), name=fame, printed=label)
