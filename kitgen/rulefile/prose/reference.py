"""The reference card: the round, the turn and the end, as fully as one card holds them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import Final

from kitgen.expr.values import flag_in
from kitgen.model import Card, Deck, Text
from kitgen.render.type.markup import plain
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.passages import PASSAGES, rows
from kitgen.rulefile.prose.sentences import LANGUAGES
from kitgen.rulefile.prose.winning import ending, goal
from kitgen.rulefile.terms.term import both
from kitgen.rulefile.voice import Line, Voice

REFERENCE: Final = "reference"
LAYOUT: Final = "how-to-play"
# What that layout holds at the least size of type: ems in a line, and lines. Each has some to spare.
_ROOM = {"ko": (18.5, 22), "en": (22.5, 27)}
_MOST_CARDS = 2
_INDENT = "\u00a0" * 3


def _width(words: str) -> float:
    """In ems, erring on the wide side."""
    return sum(map(_letter, plain(words)))


def _letter(letter: str) -> float:
    if letter in " \u00a0.,:;'()ijlft":
        return 0.33
    return 1.0 if not letter.isascii() or letter in "mwMW@%" else 0.72 if letter.isupper() else 0.57


def _lines(row: str, width: float) -> int:
    lines, used = 1, 0.0
    for word in row.split(" "):
        wide = _width(word)
        if used and used + wide > width:
            lines, used = lines + 1, 0
        lines += int(wide // width)
        used += wide % width + _letter(" ")
    return lines


def _part(v: Voice, head: str, lines: Sequence[Line], *, numbered: bool) -> list[str]:
    items = rows(v, lines, numbered=numbered)
    marked = [f"{_INDENT * depth}{'•' if mark == '-' else mark} {words}" for depth, mark, words in items]
    return [f"**{head}**", *marked] if lines else []


def _versions(program: Program, lang: str) -> Iterator[list[str]]:
    """From the fullest on."""
    for named_only, with_end in product((False, True), (True, False)):
        v = Voice(lang, brief=True, named_only=named_only)
        heads = {"round": v("라운드", "Each round"), "turn": v("내 차례", "On your turn")}
        steps = [
            row for name, head in heads.items() for row in _part(v, head, PASSAGES[name](program, v), numbered=True)
        ]
        end = _part(v, v("종료와 승리", "The end"), [*ending(program, v), *goal(program, v)], numbered=False)
        yield steps + end * with_end


def _pages(its: Sequence[str], lang: str) -> list[list[str]]:
    width, height = _ROOM[lang]
    pages, used = [list[str]()], 0
    for at, row in enumerate(its):
        lines = _lines(row, width)
        kept = _lines(its[at + 1], width) if row.endswith(("**", ":")) and its[at + 1 :] else 0  # with its heading
        if used and used + lines + kept > height:
            pages, used = [*pages, []], 0
        pages[-1].append(row)
        used += lines
    return pages


def _fits(pages: Sequence[Sequence[str]], lang: str, cards: int) -> bool:
    width, height = _ROOM[lang]
    return len(pages) <= cards and all(sum(_lines(row, width) for row in page) <= height for page in pages)


def _cut(page: Sequence[str], lang: str) -> list[str]:
    """As much as fits, and where to find the rest."""
    width, height = _ROOM[lang]
    rest = Voice(lang)("… 나머지는 규칙서를 보세요.", "… See the rulebook for the rest.")
    used = accumulate(_lines(row, width) for row in page)
    return [*(row for row, lines in zip(page, used, strict=True) if lines < height), rest]


def _texts(versions: Sequence[Sequence[list[str]]], lang: str, cards: int) -> list[str]:
    pages = next((list(pages) for pages in versions if _fits(pages, lang, cards)), None)
    if pages is None:
        kept = versions[-1][:cards]
        pages = [page if page is not kept[-1] and _fits([page], lang, 1) else _cut(page, lang) for page in kept]
    if len(pages) < cards and len(page := pages[0]) > 1:  # another language needs a second card
        heads = [
            at for at, row in enumerate(page) if at and not row.startswith(_INDENT) and not page[at - 1].endswith("**")
        ]
        middle = min(heads, key=lambda at: (not page[at].startswith("**"), abs(2 * at - len(page))), default=len(page))
        pages = [page[:middle], page[middle:]]
    return ["\n".join(pages[at] if at < len(pages) and pages[at] else _cut([], lang)) for at in range(cards)]


def reference_deck(program: Program) -> Deck | None:
    game, said = program.game, program.sections.get("reference")
    if (said and not flag_in(str(said.value))) or REFERENCE in game.decks or not game.players:
        return None
    languages = [lang for lang in LANGUAGES if lang in game.languages] or LANGUAGES
    versions = {lang: [_pages(its, lang) for its in _versions(program, lang)] for lang in LANGUAGES}
    one = all(any(_fits(pages, lang, 1) for pages in versions[lang]) for lang in languages)
    count, source = 1 if one else _MOST_CARDS, game.source.find("engine")
    texts, cards = {lang: _texts(its, lang, count) for lang, its in versions.items()}, []
    for at in range(count):
        suffix = f" {at + 1}" * (count > 1)
        text = Text({lang: its[at] for lang, its in texts.items()})
        fields = {"name": both(f"진행 요약{suffix}", f"How to play{suffix}"), "text": text}
        cards.append(Card(REFERENCE, f"summary{suffix.replace(' ', '-')}", game.players[-1], fields, source))
    return Deck(REFERENCE, both("요약 카드", "Reference cards"), tuple(cards), source, layout=LAYOUT)
