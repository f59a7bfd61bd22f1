"""One step's line, taken apart into its verb, its subject and its marked parts. Korean marks them from behind."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from kitgen.expr.tokens import Token, plain
from kitgen.expr.values import Unclear
from kitgen.model.spelling import closest
from kitgen.rulefile.reading.coercion import word_named
from kitgen.rulefile.reading.for_each import multiplied
from kitgen.rulefile.reading.korean import FLAGS, outside_brackets, sorted_out
from kitgen.rulefile.reading.masking import may_match, pattern
from kitgen.rulefile.reading.scope import NOUNS, Scope
from kitgen.rulefile.steps import (
    block,
    change,
    choose,
    each,
    either,
    ending,
    gain,
    hint,
    look,
    move,
    piles,
    play,
    repeat,
    turns,
)
from kitgen.rulefile.steps.step import Word
from kitgen.words import english, korean

# Of two that could read a line, the earlier does.
WORDS: Final = tuple(
    module.WORD
    for module in (either, repeat, each, block, hint, turns, ending, move, play, gain, choose, piles, look, change)
)
_ENGLISH: Final = {
    form: (word, verb) for word in WORDS for verb in word.verbs for form in (english.third_person(verb), verb)
}
VERBS: Final = tuple(_ENGLISH)
_KOREAN: Final = {
    stem + "기": (word, verb)
    for word in WORDS
    for verb, stems in word.verbs.items()
    for stem in stems.split("|")
    if stem
}
_IN_PATTERNS = "끝내|끝나|마치|종료하|진행하|반복하|복귀하|못하|하|빼|제거하"
STEMS: Final = (*(form[:-1] for form in _KOREAN), *_IN_PATTERNS.split("|"))
_NOUN_FORMS: Final = {form: stem + "기" for stem in STEMS for form in korean.endings(stem)}
_MUST_FORMS: Final = {korean.infinitive(stem) + "야": stem + "기" for stem in STEMS}
_IF_DONE: Final = re.compile(rf"(?<![^ ])(?:{'|'.join(STEMS)})(?:으?면|지 않으면) .")
# Ways to say a step that no particle marks.
_IDIOMS: Final = [
    (re.compile(typed), meant)
    for typed, meant in {
        r"(?:게임에서 (?:빼|제거하)|제거하)기$": "상자에 놓기",
        r"(?<![^ ])(?:(?:뽑아|꺼내|가져와|뒤집어)서?|더|추가로|원하는(?! 만큼)) ": "",
        r"(?<![^ ])(?:깔기|깝니다|깐다)$": "펼치기",
        r"게임에서 (?=승리|탈락|패배|이기)": "",
        r"^모두 (?=\S+ \S)": "모두가 ",
        r"에게(?= (?:(?!게 ).)*(?:받|빼앗|뺏)기$)": "에게서",
        r"(장씩?을?) (?:받|얻)기$": r"\1 뽑기",
        r"^(.+?)에게 (.+)게 하기$": r"\1이 \2기",
        r"^(\S+) ?\+ ?(\d+)$": r"\1 \2 얻기",
        r"^(\S+) - ?(\d+)$": r"\1 \2 잃기",
        r"(?:(?:내 )?손패가 )?(\S+?)장?[이가] 될 때까지 버리기$": r"(손패의 장수 - \1)만큼 버리기",
        r"[이가] (\S+(?: 장| 한도)?)[이가] (?:될 때까지|되도록) (?:채우|뽑|보충하)기$": r"를 \1까지 채우기",
        r"아무도 (?:이기지|승리하지) 못하기$": "아무도가 이기기",
        r"(\d+)면체? 주사위를? (?=굴리|던지)": r"\1 ",
        r"(?<![^ ])(?<!\d )주사위를? (?=굴리|던지)": "6 ",
        r"(\d+)점을? (?=(?:얻|잃|받|획득하)기$)": r"점수 \1 ",
    }.items()
]

_NOT_COMPARED = "(?<![와과] )<<"
_LEAST = r"(?P<least>\d{1,3}|두|세|네|다섯)"
_NOT_HAD = "(?<=[^(] )(?<!has )(?<!have )(?<!holds )(?<!with )(?<!are )(?<!contains )"
_A_KIND = r"(?:an?|one|\d+) <word>"
_TWO_KINDS = (
    rf"{_NOT_HAD}(?<!is |[^ ], )(?<!and ){_A_KIND}(?:,|,? and) {_A_KIND}>>"
    r"|<word> \S+ ?장[과,] <word> \S+ ?장[을씩]"
)
_MANNERS: Final = {
    ",? (?:even when out|including those who are out)$|<<탈락(?:했어도|했더라도|한 사람도) ": ("even out", ""),
    " (?:of|with) the same (?P<field><field>)>>(?! as )": ("same", ""),
    "(?<=cards|.{4}(?:<word>|\\d)) (?:of|with) different (?P<field><field>)>>": ("different", ""),
    " (?:in a run of|(?:of|with) consecutive) (?P<field><field>)>>": ("run", ""),
    r"(?<=[a-z] )(?:1 or more|one or more|at least (?:1|one))>>": ("some", "any"),
    rf"{_NOT_HAD}{_LEAST} or more(?= cards| <word>)": ("some", "any"),
    rf"{_NOT_HAD}at least {_LEAST}(?= cards| <word>)": ("some", "any"),
    r"(?<=[a-z] )1 to (?=\S+ (?:cards|<word>))": ("some", "up to "),
    f"{_NOT_COMPARED}(?P<field><field>)[이가] (?:모두 |서로 )?같은 (?=카드|<word>)": ("same", ""),
    f"{_NOT_COMPARED}같은 (?P<field><field>)(?:의? (?=카드|<word>))": ("same", ""),
    f"{_NOT_COMPARED}같은 (?P<field><field>)(?=[을를]? )": ("same", "카드"),
    "<<(?P<field><field>)[이가] (?:모두|서로) 다른 (?=카드|<word>)": ("different", ""),
    "<<서로 다른 (?P<field><field>)의? (?=카드|<word>)": ("different", ""),
    "<<(?P<field><field>)[이가] (?:연속(?:인|된|되는|하는)|이어지는) (?=카드|<word>)": ("run", ""),
    "<<연속(?:인|된|되는|하는) (?P<field><field>)의? (?=카드|<word>)": ("run", ""),
    "<<(?:1|한 )장 이상을? (?:원하는 만큼 )?": ("some", "원하는 만큼 "),
    f"<<{_LEAST} ?장 이상을? (?![있없])(?:원하는 만큼 )?": ("some", "원하는 만큼 "),
    r"<<1 ?~ ?(\d+장)[을를]?": ("some", r"\1까지"),
}

# Verbs of other games' rulebooks, each with the message that says what to write.
_SAID_OTHERWISE: Final = {
    form: mend
    for mend, verbs in {"say-box": "remove destroy trash exile banish", "say-gain": "add subtract"}.items()
    for verb in verbs.split()
    for form in (verb, english.third_person(verb))
}


class Line(NamedTuple):
    word: Word
    verb: str
    main: list[Token]
    marked: dict[str, list[Token]]
    subject: list[Token] = []  # noqa: RUF012


@lru_cache(maxsize=4096)
def _noun_form(typed: str) -> str:
    """However a Korean verb ends: 뽑습니다, 뽑는다, 뽑음 and 뽑으세요 are all 뽑기."""
    rest, space, last = " ".join(typed.split()).rstrip(".").rpartition(" ")
    if last in ("합니다", "한다", "함", "하기", "됩니다") and (must := rest.rpartition(" "))[2] in _MUST_FORMS:
        return must[0] + must[1] + _MUST_FORMS[must[2]]
    return rest + space + _NOUN_FORMS.get(last, last)


def head_of(typed: str, scope: Scope, *, under: bool) -> Line | None:
    """A line that a word's own pattern covers whole; `under` says that steps stand under it."""
    text = " ".join(typed.split()).rstrip(".")
    texts = dict.fromkeys((text, _noun_form(text)))
    for word in WORDS:
        for (verb, form), text in product((word.heads if under else word.lines).items(), texts):
            if found := re.fullmatch(form, text, re.IGNORECASE):
                groups = {
                    name.removesuffix("_ko"): scope.tokens(part) for name, part in found.groupdict().items() if part
                }
                main, marked = groups.pop("main", None) or groups.pop("ko", []), groups
                if word.markers and under:
                    main, more = _split(main, word.markers)
                    marked |= more
                return Line(word, verb, main, marked)
    return None


def is_verb(typed: str) -> bool:
    return plain(typed) in _ENGLISH or _noun_form(typed).replace(" ", "") in _KOREAN


def line_of(typed: str, scope: Scope) -> Line:
    text = " ".join(typed.split()).rstrip(".")
    if line := head_of(text, scope, under=False):
        return line
    text, _, alias = (part.strip() for part in re.sub("→", "->", text).partition("->"))
    named = {"as": [Token("name", plain(alias), alias)]} if alias else {}
    text = _without_manner(text, named, scope)
    said = _noun_form(text)
    for idiom, meant in () if said.isascii() else _IDIOMS:
        said = idiom.sub(meant, said) if "점수" not in meant or _only_points(said, scope) else said
    words = said.split(" ")
    for tail in (2, 1):
        if found := _KOREAN.get("".join(words[-tail:])) if len(words) >= tail else None:
            if _IF_DONE.search(said):
                raise Unclear("korean.if-done")
            return _korean(found[1], scope.tokens(" ".join(words[:-tail])), named, scope)
    text = multiplied(text)
    words = text.split(" ")
    subject: list[Token] = []
    if _is_misspelt(words, scope):
        raise _no_verb(words[1:], scope)
    if found := _ENGLISH.get(words[0].lower()) if not _is_subject(words) else None:
        tokens = scope.tokens(" ".join(words[1:]))
    else:
        tokens = scope.tokens(text)
        verbs = [at for at, token in outside_brackets(tokens) if at and token.value in _ENGLISH]
        conjugated = [at for at in verbs if tokens[at].value.endswith("s") and tokens[at - 1].kind != "sign"]
        if not verbs:
            raise _no_verb(words, scope)
        at = (conjugated or verbs)[0]
        found, subject, tokens = _ENGLISH[tokens[at].value], tokens[:at], tokens[at + 1 :]
    signs = {token.value: at for at, token in outside_brackets(tokens) if token.kind == "sign"}
    if found[1] == "put" and "in" in signs and not signs.keys() & {"to", "where", "if"}:  # put it in the deck
        tokens[signs["in"]] = tokens[signs["in"]]._replace(value="to")
    main, marked = _split(tokens, (*found[0].markers, "if"))
    return Line(*found, main, marked | named, subject)


def _without_manner(typed: str, marked: dict[str, list[Token]], scope: Scope) -> str:
    """Takes out of the line, and marks, what says that its cards are alike, or how many at least."""
    whole = scope.masked(typed)
    step, joint, condition = whole.text.partition(" if ")
    said = whole._replace(text=step)
    for form, (marker, left) in _MANNERS.items():
        if may_match(form, said.text) and (found := pattern(form).search(said.text)):
            field, least = (said.shown(found.groupdict().get(part) or "") for part in ("field", "least"))
            marked[marker] = scope.tokens(f"{least}장") if least else [Token("name", plain(field), field)] * bool(field)
            said = said._replace(text=pattern(form).sub(left, said.text, count=1))
    if pattern(r"<<\d+ ?~ ?\d|<<\d+ to \d+ cards").search(said.text):
        raise Unclear("rulecheck.between-counts")
    if pattern(_TWO_KINDS).search(said.text):
        raise Unclear("rulecheck.two-kinds")
    return said.shown(said.text + joint + condition)


def _only_points(typed: str, scope: Scope) -> bool:
    """`2점 얻기`, where no counter is named."""
    return not any(token.value in scope.glossary.counters for token in scope.tokens(typed))


def _is_subject(words: list[str]) -> bool:
    """`target loses 1 life`, where `target opponent` is a step of its own."""
    return words[0].lower() == "target" and len(words) > 1 and (words[1].lower() in _ENGLISH or words[1] == "may")


def _is_misspelt(words: list[str], scope: Scope) -> bool:
    """`target gather 1 coin` aims at nothing: it has a subject, and a verb that isn't known."""
    if words[0].lower() != "target" or len(words) < 3 or _is_subject(words) or words[1] in ("a", "an", "one", "the"):
        return False
    first, glossary = scope.tokens(" ".join(words[1:]))[0], scope.glossary
    known = (NOUNS, scope.names, scope.values, glossary.zones, glossary.counters, glossary.terms, glossary.fields)
    if first.kind != "name" or any(first.value in names for names in known) or word_named(first.typed, scope):
        return False
    return words[2].isdigit() or bool(closest(first.typed, _ENGLISH))


def _no_verb(words: list[str], scope: Scope) -> Unclear:
    typed = words[0] if words[-1].isascii() else words[-1]
    meant = closest(typed, [*_ENGLISH, *_KOREAN, *scope.glossary.effects]) or closest(
        " ".join(words), scope.glossary.effects
    )
    if head_of(" ".join(words), scope, under=True):
        return Unclear("rulecheck.no-steps")
    if mend := next((_SAID_OTHERWISE[word] for word in map(str.lower, words) if word in _SAID_OTHERWISE), None):
        return Unclear(f"rulecheck.{mend}")
    if meant:
        return Unclear("rulecheck.unknown-verb-near", typed=typed, meant=meant)
    verbs = (
        [verb for word in WORDS for verb in word.verbs]
        if typed.isascii()
        else [
            korean.conjugated(stems.split("|")[0], "noun")
            for word in WORDS
            for verb, stems in word.verbs.items()
            if stems and verb not in ("stop", "out")
        ]
    )
    return Unclear("rulecheck.unknown-verb", typed=" ".join(words)[:60], verbs=verbs)


def _split(tokens: list[Token], markers: tuple[str, ...]) -> tuple[list[Token], dict[str, list[Token]]]:
    main: list[Token] = []
    marked: dict[str, list[Token]] = {}
    now, outside = main, dict(outside_brackets(tokens))
    for at, token in enumerate(tokens):
        marker = token.value if at in outside and token.kind == "sign" and token.value in markers else ""
        if marker == "up to" and main and "to" in markers:  # fill my hand up to 5
            marker = "to"
        if not marker or (marker == "where" and now is marked.get("if")):
            now.append(token)
        elif marker == "to" and marker in marked and marked["to"][:1] and marked["to"][0].kind == "number":
            raise Unclear("rulecheck.between-counts")
        elif marker in marked:
            raise Unclear("expr.stray", typed=token.typed)
        else:
            marked[marker] = []
            now = main if marker in (*FLAGS, "up to") else marked[marker]
    return main, marked


def _korean(verb: str, tokens: list[Token], named: dict[str, list[Token]], scope: Scope) -> Line:
    verb, main, marked, subject = sorted_out(verb, tokens, scope)
    word = _ENGLISH[verb][0]
    if stray := next((marker for marker in marked if marker not in word.markers), None):
        typed = marked[stray] or [one for one in tokens if one.value in (stray, "until")]
        raise Unclear("expr.stray", typed=" ".join(token.typed for token in typed))
    if verb in ("discard", "play", "show") and not main and not marked.keys() - {"to"}:
        raise Unclear("korean.which-cards")  # the one that was just spoken of, a reader would think
    return Line(word, verb, main, marked | named, subject)
