"""Rules in one language: who is spoken to, what has been mentioned, and how clauses are made sentences."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from kitgen.model import Text
from kitgen.words import english, korean
from kitgen.words.agreement import agree, inserted

if TYPE_CHECKING:
    from kitgen.rulefile.terms.term import Term, Var

# How a Korean predicate ends: …이면, …이고, …이거나, …인, …일 때까지.
Ending: TypeAlias = Literal["if", "and", "or", "that", "until"]
_ENDINGS: dict[str, tuple[str, ...]] = {
    "이": ("이면", "이고", "이거나", "인", "이 될 때까지"),
    "아니": ("아니면", "아니고", "아니거나", "아닌", "아닐 때까지"),
    "있": ("있으면", "있고", "있거나", "있는", "있을 때까지"),
    "없": ("없으면", "없고", "없거나", "없는", "없어질 때까지"),
    "않": ("않으면", "않고", "않거나", "않은", "않을 때까지"),
    "같": ("같으면", "같고", "같거나", "같은", "같아질 때까지"),
    "다르": ("다르면", "다르고", "다르거나", "다른", "달라질 때까지"),
    "많": ("많으면", "많고", "많거나", "많은", "많아질 때까지"),
    "적": ("적으면", "적고", "적거나", "적은", "적어질 때까지"),
    "크": ("크면", "크고", "크거나", "큰", "커질 때까지"),
    "작": ("작으면", "작고", "작거나", "작은", "작아질 때까지"),
}
_ORDER: tuple[Ending, ...] = ("if", "and", "or", "that", "until")
_JOINED_LETTERS = {"ko": 60, "en": 75}
_STATIVE = ("are", "become", "have", "win")  # no order can be given with these
_DONE = re.compile(
    "(?:먹은|딴|얻은|모은|낸|잡은|받은|가져온|(?:처리|획득|완료|완성|달성|사용|구매|예약|해결|건설|고용|처치|수집)한) "
)
_AND = re.compile("[가-힣]고 ")


def predicate(stem: str, ending: Ending) -> str:
    return _ENDINGS[stem][_ORDER.index(ending)]


def spaced(*words: str) -> str:
    return " ".join(" ".join(words).split())


def owning(owner: str, name: str) -> str:
    """`내 손패`, but `내가 먹은 패`: a name that starts with a verb takes its owner as the subject."""
    if " " in name and _DONE.match(agree(name, "ko")) and "더미" not in name:
        return f"{ {'나': '내가', '자기': '자기가'}.get(owner, f'{owner}이') } {name}"
    return f"{ {'나': '내', '자기': '자기'}.get(owner, f'{owner}의') } {name}"


def for_each(things: str) -> str:
    return f"for {'every' if things[:1].isdigit() else 'each'} {things}"


class Clause(NamedTuple):
    """In Korean the words come before the verb's stem; in English after the verb."""

    verb: str
    words: str = ""
    subject: str = ""  # in Korean with its particle. Empty: the reader.
    condition: str = ""  # ready to stand in front
    may: bool = False
    cost: bool = False
    note: str = ""  # a sentence that follows this one
    of_thing: bool = False  # the subject is no player
    things: tuple[str, ...] = ()  # its whole object, where the next clause's could be listed with it


@dataclass
class Line:
    """A sentence; or a heading, with the lines under it. Its capital letter comes last."""

    text: str = ""
    under: list[Line] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)  # in place of the text, while it can still be joined
    options: bool = False  # the lines under it are alternatives


class Stranger(NamedTuple):
    """What a player or card is called the first time."""

    words: str
    subject: str = ""


@dataclass(frozen=True)
class Voice:
    lang: str
    you: Term | None = None
    they: Term | None = None  # whoever acts, where that isn't the reader
    subject: str = ""
    candidate: Var | None = None  # each of the cards or players that are being tested
    brief: bool = False  # for a reference card, which leaves out what is usual
    named_only: bool = False  # briefer still: an option with a name is only that
    candid: bool = False  # a designer's own sentence stands beside the made one, and not in its place
    strangers: dict[Var, Stranger] = field(default_factory=dict)
    recent: set[Term] = field(default_factory=set)  # the players and cards that the clause has named so far

    @property
    def korean(self) -> bool:
        return self.lang == "ko"

    def __call__(self, ko: str, en: str) -> str:
        return ko if self.korean else en

    # Who is meant

    def to(self, you: Term | None) -> Voice:
        """Afresh, to that reader."""
        return replace(self, you=you, they=None, subject="", strangers={}, recent=set())

    def about(self, candidate: Var) -> Voice:
        return replace(self, candidate=candidate)

    def acting(self, actor: Term | None, subject: str) -> Voice:
        return replace(self, they=actor, subject=subject)

    def done_by(self, actor: Term) -> Voice:
        if actor is (self.they or self.you):
            return self
        return self.acting(None, "") if actor is self.you else self.acting(actor, actor.subject(self))

    def just_named(self, one: Term) -> bool:
        """English can then say `they`, or `it`."""
        clear = not self.korean and self.candidate is None and (self.they is None or one.type == "card")
        return clear and {other for other in self.recent if other.type == one.type} == {one}

    # Words

    def of(self, term: Term) -> str:
        known = term.known({}) if term.type == "number" else None
        return self.marked(term.say(self) if known is None else f"{known:g}".replace("-", "−"))

    def marked(self, words: str) -> str:
        """So that the particle after them agrees."""
        return inserted(words) if self.korean and words else words

    def name(self, text: Text, *, several: bool = False) -> str:
        name = text.get(self.lang)
        return self.marked(english.plural(name) if several and not (self.korean or english.is_plural(name)) else name)

    def whose(self, owner: Term | None, name: str) -> str:
        if owner is None:
            return self(name, f"the {name}")
        its = "their" if owner.type == "player" else "its"
        if owner is self.candidate:
            return self(name, f"{its} {name}")
        if owner is self.they or self.just_named(owner):
            return self(owning("자기", name), f"{its} {name}")
        if owner is self.you:
            return self(owning("나", name), f"your {name}")
        said = self.of(owner)
        short = len(said.split()) <= 3 and " of " not in said
        return self(owning(said, name), f"{english.possessive(said)} {name}" if short else f"the {name} of {said}")

    def doing(self, term: Term, ko: str, verb: str, en: str) -> str:
        """A statement with the term as its subject. `verb` is as after `you`."""
        if self.korean:
            return (
                ko
                if term is self.candidate
                else f"{'내가' if term is self.you else self.acting(None, '').of(term) + '이'} {ko}"
            )
        they = term.type == "player" and (term is self.they or term is self.candidate or self.just_named(term))
        said = "they" if they else self.of(term)
        return spaced(said, verb if they or term is self.you else english.third_person(verb), en)

    def cards(self, count: Term, noun: str = "") -> str:
        """`3 cards`, `3장`; for a number that goes by the table's size, with the other sizes."""
        others = count.by_seats()
        first = f"{others[0][1]:g}" if others else self.of(count)
        said = self(spaced(noun, f"{first}장"), f"{first} {noun or ('card' if first == '1' else 'cards')}")
        return self.marked(said + self.for_other_tables(count, "장"))

    def for_other_tables(self, count: Term, unit: str = "") -> str:
        rows = []
        for seats, number in count.by_seats()[1:]:
            least, more = seats.removesuffix("+"), seats.endswith("+")
            korean = f"{least.replace('–', '~')}인{' 이상' * more}이면 {number:g}{unit}"
            rows.append(self(korean, f"{number:g} with {least}{' or more' * more} players"))
        return f"{self('', ' ')}({', '.join(rows)})" if rows else ""

    def listed(self, items: Sequence[str], *, either: bool = False) -> str:
        if len(items) < 2:
            return "".join(items)
        if not self.korean:
            return f"{', '.join(items[:-1])} {'or' if either else 'and'} {items[-1]}"
        if len(items) == 2:
            return f"{self.marked(items[0])}{'이나' if either else '과'} {items[1]}"
        return ", ".join(items[:-1]) + (" 또는 " if either else ", ") + items[-1]

    def quoted(self, name: str) -> str:
        return self.marked(self(f"「{name}」", f"“{name}”"))

    # Sentences

    def clause(self, ko: tuple[str, str], en: tuple[str, str], *, cost: bool = False, note: str = "") -> list[Line]:
        """Each as it is spoken: the Korean words and stem, the English verb and words."""
        verb, words = ko[::-1] if self.korean else en
        self.recent.clear()
        return [Line(clauses=[Clause(verb, spaced(words), self.subject, cost=cost, note=note)])]

    def listing(self, things: Sequence[str]) -> str:
        """As a verb's object."""
        return self.marked(self.listed(things)) + self("을", "")

    def merged(self, one: Line, other: Line) -> Line | None:
        """`Gain 1 coin and 2 wood`, where two lines differ only in their things."""
        pair = [*one.clauses, *other.clauses]
        if len(one.clauses) != 1 or len(pair) != 2:
            return None
        if not all(it.things and it.words == self.listing(it.things) and not (it.condition or it.may) for it in pair):
            return None
        first, second = (it._replace(words="", things=()) for it in pair)
        things = (*pair[0].things, *pair[1].things)
        return Line(clauses=[first._replace(words=self.listing(things), things=things)]) if first == second else None

    def doing_this(self, words: str, stem: str) -> str:
        """A Korean heading, which ends as the sentences around it do."""
        return spaced(words, korean.conjugated(stem, "noun" if self.brief else "polite")) + ":"

    def happening(self, subject: str, ko: tuple[str, str], en: tuple[str, str]) -> list[Line]:
        """A clause about a thing, which nobody does."""
        clause = self.clause(ko, en)[0].clauses[0]
        return [Line(clauses=[clause._replace(subject=self(f"{subject}이", subject), of_thing=True)])]

    def sentence(self, clauses: Sequence[Clause], *, label: bool = False) -> str:
        """`label`: as a button says it."""
        said = (self._in_korean if self.korean else self._in_english)(clauses, label)
        return said if label else spaced(f"{said}.", *(self.finished(one.note) for one in clauses))

    def _in_korean(self, clauses: Sequence[Clause], label: bool) -> str:
        parts, before = list[str](), Clause("")
        for at, clause in enumerate(clauses):
            form: korean.Form = "may" if clause.may and not label else "polite"
            if at < len(clauses) - 1:  # one …고 in a sentence is enough
                form = "after" if _AND.search(" ".join([*parts, clause.words, clauses[at + 1].words, ""])) else "and"
            elif label or (self.brief and not (clause.may or clause.of_thing)):
                form = "noun"
            who = clause.subject or "나는" * bool(before.subject and not before.of_thing and self.you)
            verb = korean.conjugated(clause.verb, form) + "," * (form == "and" and clauses[at + 1].subject != who)
            parts.append(spaced(clause.condition, who * (who != before.subject), clause.words, verb))
            before = clause
        return " ".join(parts)

    def _in_english(self, clauses: Sequence[Clause], label: bool) -> str:
        said, before, may = "", Clause(""), False
        for at, clause in enumerate(clauses):
            same = at > 0 and clause.subject == before.subject
            bought = same and before.cost and not clause.cost and clause.verb not in _STATIVE
            may = clause.may or (may and same)
            verb = clause.verb
            if may or bought:
                verb = "may " * clause.may + ("be" if verb == "are" else verb)
            elif clause.subject not in ("", "they", "you"):
                verb = english.third_person(verb)
            spelt = (clause.may or before.subject or clause.verb in _STATIVE) and not label
            who = (
                ""
                if same and (clause.subject or clause.verb not in _STATIVE)
                else clause.subject or "you" * bool(spelt)
            )
            last = at == len(clauses) - 1
            joint = "" if not at else " to " if bought else ", " if not last else ", and " if who else ", then "
            paid = clause.cost and last and clause.verb != "pay" and not label
            joint = ", then, " if paid and at else joint
            said += joint + spaced(clause.condition, "as a cost," * paid, who, verb, clause.words)
            before = clause
        return said

    def finished(self, words: str) -> str:
        words = agree(words, self.lang)
        return words[:1].upper() + words[1:]

    def unfinished(self, line: Line) -> str:
        return self.sentence(line.clauses) if line.clauses else line.text

    def text(self, line: Line) -> str:
        return self.finished(self.unfinished(line))

    def led(self, lead: str, line: Line) -> Line:
        """With words in front, such as a condition. A designer's own sentence keeps its capital."""
        said = self.unfinished(line)
        lead = lead.removesuffix(",") + ":" if said[:1].isupper() and not self.korean else lead
        return replace(line, text=f"{lead} {said}", clauses=[])

    def paragraph(self, lines: Sequence[Line]) -> str:
        """All of it run together, as a card has it. Brackets show where the steps under a heading end."""
        parts, lines = [], self.joined(lines)
        for line in lines:
            if line.options:
                under = "".join(f"\n• {self.paragraph([inner])}" for inner in line.under) + "\n"
            else:
                under = self.paragraph(line.under)
                under = f"[{under}]" if under and line is not lines[-1] else under
            parts += [self.text(line), under]
        return " ".join(filter(None, parts)).replace(" \n", "\n").replace("\n ", "\n").strip()

    def joined(self, lines: Sequence[Line]) -> list[Line]:
        """Two plain clauses in a row make one sentence."""
        joined: list[Line] = []
        for line in lines:
            before = joined[-1].clauses if joined else []
            pair = [*before, *line.clauses]
            plain = len(before) == len(line.clauses) == 1 and not any(one.condition or one.may for one in pair)
            short = len(agree("".join(one.words for one in pair), self.lang)) < _JOINED_LETTERS.get(self.lang, 75)
            if plain and pair[0].subject == pair[1].subject and not pair[0].note and (short or pair[0].cost):
                joined[-1] = Line(clauses=pair)
            elif self.you and before and line.clauses and _back_to_reader(before[-1], line.clauses[0]):
                mine = (one._replace(subject=one.subject or self("나는", "you")) for one in line.clauses)
                joined.append(Line(clauses=list(mine)))
            else:
                joined.append(line)
        return joined


def _back_to_reader(before: Clause, after: Clause) -> bool:
    """A reader would take the last subject for this one's too."""
    return before.subject not in ("", "나는", "you") and not before.of_thing and not after.subject


def simple(lines: Sequence[Line], most: int = 3) -> list[Clause]:
    """The clauses, if the lines are few and plain enough to be one sentence."""
    clauses = [clause for line in lines for clause in line.clauses]
    plain = all(line.clauses for line in lines) and not any(clause.condition for clause in clauses)
    plain = plain and (len(clauses) < 3 or len({clause.subject for clause in clauses}) == 1)
    return clauses if plain and len(clauses) <= most and not any(one.may or one.note for one in clauses[:-1]) else []
