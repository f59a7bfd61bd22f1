"""Every way in which the game can end, for the goal, the end, the summary and the reference card."""

from collections.abc import Iterator

from kitgen.games.extras import Way
from kitgen.games.joseon.marks import MARKS
from kitgen.games.joseon.parts import Parts, mark, played
from kitgen.rules import Game, Text

_LANGUAGES = ("ko", "en")


def _told_by_hand(way: Way, parts: Parts) -> bool:
    """The win by fame, and the end of a game in which nobody can act."""
    if way.section != "effects":
        return False
    if way.key == "settle":
        return "settle.win" in parts.usual and mark(played(way.typed)) in MARKS["settle.win"]
    return way.key == "new-quests" and parts.usual >= {"effects.new-quests", "steps.jam", "steps.idle"}


def _item(way: Way, game: Game, lang: str) -> Iterator[str]:
    """Under the name of the place where it stands."""
    name, rows = way.name or game.words.get(f"ends.{way.section}"), way.told.get(lang).split("\n")
    if name is None:
        yield from rows
    elif rows[0].startswith("- "):
        yield from (f"- **{name.get(lang)}:** {rows[0][2:]}", *rows[1:])
    else:
        yield from (f"- **{name.get(lang)}:**", *(f"    {row}" for row in rows))


def other_ends(game: Game, parts: Parts) -> Text:
    """As a Markdown list, which is empty while fame alone wins."""
    ways = [way for way in parts.rules.ways_to_end("win_fame") if not _told_by_hand(way, parts)]
    closing = parts.rules.closing()
    items = {lang: ["\n".join(_item(way, game, lang)) for way in ways] + [closing.get(lang)] for lang in _LANGUAGES}
    return Text({lang: "\n".join(filter(None, dict.fromkeys(its))) for lang, its in items.items()})


def all_ends(game: Game, parts: Parts, others: Text) -> Text:
    if "settle.win" not in parts.usual:
        return others or game.words["passages.end"]
    return Text({lang: f"- {game.words['ends.fame'].get(lang)}\n{others.get(lang)}" for lang in _LANGUAGES})
