"""The cards of a file's documents, and what the designer is told of how they were found."""

from collections import Counter
from collections.abc import Container, Sequence

from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.load.shape import keys
from kitgen.load.shape.reader import ShapeReader
from kitgen.load.shape.taken import Found, Taken
from kitgen.load.shape.values import roles_in
from kitgen.load.yaml.mends import Mend, retyped
from kitgen.model import Finding, GameError, Message, Node, Place, error
from kitgen.schema.kinds import Reading

_MOST_LISTED = 12


def cards_in(
    documents: Sequence[Node], file: str, declared: Container[str], reading: Reading, *, guess: bool
) -> dict[str, list[Found]]:
    """By the name of their group, which is empty where the file has only one."""
    taken = ShapeReader(declared, guess=guess).documents(documents)
    if len(taken.cards) > limits.MOST_ROWS:
        raise past_limit("rows", limits.MOST_ROWS, taken.cards[limits.MOST_ROWS].place)
    if not taken.cards and not any(document.value == [] for document in documents):
        raise GameError(error("no-cards", documents[0].place if documents else Place(file)))
    told = {found.place for found in reading.findings if found.level == "error"}
    groups: dict[tuple[str, ...], list[Found]] = {}
    for card in taken.cards:
        if card.form != "words" or card.place not in told:
            groups.setdefault(card.groups, []).append(card)
    for cards in groups.values():
        reading.findings += _strays(cards)
    named = dict(zip(_names(list(groups)), groups.values(), strict=True))
    _tell(taken, named, file, reading, is_plain=isinstance(documents[0].value, list))
    is_id = Counter(str(card.key.value) for card in taken.cards if card.key)
    return {name: [_with_key(card, is_id) for card in cards] for name, cards in named.items()}


def _names(paths: Sequence[tuple[str, ...]]) -> list[str]:
    """Without the steps that all of them share."""
    shared = 0
    while paths and all(len(path) > shared and path[shared] == paths[0][shared] for path in paths):
        shared += 1
    return [" · ".join(path[shared:]) for path in paths]


def _with_key(card: Found, times: Counter[str]) -> Found:
    """A key beside a name is the id, unless the card has one or the key is used again."""
    if card.key is None or "id" in roles_in(card.fields) or times[str(card.key.value)] > 1:
        return card
    return card._replace(fields={"id": card.key, **card.fields})


def _strays(cards: Sequence[Found]) -> list[Finding]:
    """Among cards that list their fields, bare words are often a mistyped field."""
    if not any(card.form == "listed" for card in cards):
        return []
    lines = {card.place: f"- {card.fields['name'].value}".split("\n")[0] for card in cards if card.form == "words"}
    return [
        (mend or Mend("bare-card", f"- name: {line[2:]}")).finding(place, line, sure=bool(mend) or _has_field(line))
        for place, line in lines.items()
        for mend in [retyped(line)]
    ]


def _has_field(line: str) -> bool:
    return bool(keys.role([*line[2:].replace("=", " ").split(), ""][0]))


def _tell(taken: Taken, groups: dict[str, list[Found]], file: str, reading: Reading, *, is_plain: bool) -> None:
    forms = {card.form: card for card in reversed(taken.cards)}
    if amount := forms.get("amount"):
        taken.doubting("amount", str(amount.fields["name"].value), amount.place)
    first: dict[tuple[str, object], Finding] = {}
    for doubt in taken.doubts:  # one of a kind is enough, but for each key that was left out
        readings = doubt.values["readings"]
        assert isinstance(readings, Message)
        first.setdefault((readings.key, readings.values["key"] if readings.key == "shape.left-out" else ""), doubt)
    reading.findings += first.values()
    if len(groups) > 1:
        listed = [Message.of("shape.group", name=name or "…", count=len(cards)) for name, cards in groups.items()]
        reading.notes.append(Message.of("shape.groups", file=file, groups=_some(listed)))
    elif not is_plain and set(forms) == {"listed"}:
        reading.notes.append(
            Message.of("shape.listed", file=file, count=len(taken.cards), line=forms["listed"].place.line)
        )
    for form in sorted(set(forms) - {"listed", "amount"}):
        card = forms[form]
        example = str((card.key or card.fields["name"]).value)[:30]
        reading.notes.append(Message.of(f"shape.{'by-id' if card.key else form}", file=file, example=example))
    if taken.left:
        reading.notes.append(Message.of("shape.left", file=file, keys=_some(list(dict.fromkeys(taken.left)))))


def _some(listed: Sequence[object]) -> list[object]:
    return [*listed[:_MOST_LISTED], *["…"] * (len(listed) > _MOST_LISTED)]
