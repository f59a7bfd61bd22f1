"""Rules in one language: who is spoken to, what has been mentioned, and how a clause is made a sentence."""

from __future__ import annotations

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
    "같": ("같으면", "같고", "같거나", "같은", "같아질 때까지"),
    "다르": ("다르면", "다르고", "다르거나", "다른", "달라질 때까지"),
    "크": ("크면", "크고", "크거나", "큰", "커질 때까지"),
    "작": ("작으면", "작고", "작거나", "작은", "작아질 때까지"),
}
_ORDER: tuple[Ending, ...] = ("if", "and", "or", "that", "until")


def predicate(stem: str, ending: Ending) -> str:
    return _ENDINGS[stem][_ORDER.index(ending)]


class Clause(NamedTuple):
    """In Korean the words come before the verb's stem; in English after the verb."""

    verb: str
    words: str = ""
    subject: str = ""  # empty: the reader
    condition: str = ""  # ready to stand in front
    may: bool = False


@dataclass
class Line:
    """A sentence; or a heading, with the lines under it."""

    text: str = ""
    under: list[Line] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)  # in place of the text, while it can still be joined
    options: bool = False  # the lines under it are alternatives


@dataclass(frozen=True)
class Voice:
    lang: str
    you: Term | None = None
    they: Term | None = None  # whoever acts, where that isn't the reader
    subject: str = ""
    candidate: Var | None = None
    strangers: dict[Var, str] = field(default_factory=dict)  # how each is called when it is first mentioned

    @property
    def korean(self) -> bool:
        return self.lang == "ko"

    def __call__(self, ko: str, en: str) -> str:
        return ko if self.korean else en

    def of(self, term: Term) -> str:
        known = term.known({}) if term.type == "number" else None
        said = term.say(self) if known is None else f"{known:g}".replace("-", "−")
        return self.marked(said)

    def marked(self, words: str) -> str:
        """So that the particle after them agrees."""
        return inserted(words) if self.korean else words

    def name(self, text: Text, count: float = 1) -> str:
        name = text.get(self.lang)
        return self.marked(name if self.korean or count == 1 else english.plural(name))

    def owner(self, seat: Term) -> str:
        if seat is self.candidate:
            return self("자기", "their")
        if seat is self.they:
            return self("자기", "their")
        return (
            self("내", "your")
            if seat is self.you
            else self(*(f"{said}{end}" for said in [self.of(seat)] for end in ("의", "'s")))
        )

    def about(self, candidate: Var) -> Voice:
        return replace(self, candidate=candidate)

    def acting(self, actor: Term, subject: str) -> Voice:
        return replace(self, they=actor, subject=subject)

    def clause(self, ko: tuple[str, str], en: tuple[str, str]) -> list[Line]:
        """Each as it is spoken: the Korean words and stem, the English verb and words."""
        verb, words = ko[::-1] if self.korean else en
        return [Line(clauses=[Clause(verb, " ".join(words.split()), self.subject)])]

    def listed(self, items: Sequence[str], *, either: bool = False) -> str:
        if len(items) < 2:
            return "".join(items)
        if self.korean:
            return (
                f"{items[0]}{'이나' if either else '과'} {items[1]}"
                if len(items) == 2
                else ", ".join(items) + " 중 하나" * either
            )
        return f"{', '.join(items[:-1])} {'or' if either else 'and'} {items[-1]}"

    def sentence(self, clauses: Sequence[Clause], *, label: bool = False) -> str:
        """`label`: as a button says it."""
        parts, subject = [], ""
        for number, clause in enumerate(clauses, 1):
            who, last = clause.subject if clause.subject != subject else "", number == len(clauses)
            if self.korean:
                form: korean.Form = "and" if not last else "noun" if label else "may" if clause.may else "polite"
                who = who if not who or who.endswith(("각자", "동시에")) else f"{who}은"
                words = [clause.condition, who, clause.words, korean.conjugated(clause.verb, form)]
            else:
                verb = f"may {clause.verb}" if clause.may else clause.verb
                if clause.subject and not clause.may:
                    verb = english.third_person(verb)
                you = "you" if not clause.subject and (clause.may or subject) and not label else ""
                words = ["then" * (last and number > 1), clause.condition, who or you, verb, clause.words]
            subject = clause.subject
            parts.append(" ".join(filter(None, words)))
        return self.finished((" " if self.korean and len(parts) < 3 else ", ").join(parts) + "." * (not label))

    def finished(self, words: str) -> str:
        words = agree(words, self.lang)
        return words[:1].upper() + words[1:]

    def text(self, line: Line) -> str:
        return self.sentence(line.clauses) if line.clauses else self.finished(line.text)

    def paragraph(self, lines: Sequence[Line]) -> str:
        """All of it run together, as a card has it."""
        parts = []
        for line in self.joined(lines):
            under = [self.paragraph([inner]) for inner in line.under] if line.options else [self.paragraph(line.under)]
            if line.options:
                under = [f"\n• {option}" for option in under] + ["\n"]
            parts += [self.text(line), *under]
        return " ".join(filter(None, parts)).replace(" \n", "\n").replace("\n ", "\n").strip()

    def joined(self, lines: Sequence[Line]) -> list[Line]:
        """Two plain clauses in a row make one sentence."""
        joined: list[Line] = []
        for line in lines:
            before = joined[-1].clauses if joined else []
            pair = [*before, *line.clauses]
            plain = len(before) == len(line.clauses) == 1 and not any(one.condition or one.may for one in pair)
            if plain and pair[0].subject == pair[1].subject and len(pair[0].words + pair[1].words) < 70:
                joined[-1] = Line(clauses=pair)
            else:
                joined.append(line)
        return joined


def simple(lines: Sequence[Line], most: int = 3) -> list[Clause]:
    """The clauses, if the lines are few and plain enough to be one sentence."""
    clauses = [clause for line in lines for clause in line.clauses]
    plain = all(line.clauses for line in lines) and not any(clause.condition for clause in clauses)
    return clauses if plain and len(clauses) <= most and not any(clause.may for clause in clauses[:-1]) else []
