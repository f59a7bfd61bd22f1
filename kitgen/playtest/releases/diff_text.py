"""The changes since a release, as lines for the designer."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kitgen.model import Card, Game, Message
from kitgen.playtest.releases.diff import CardChange, Changes, DeckChange, Rewording
from kitgen.playtest.releases.release import Release
from kitgen.playtest.releases.swap import swap, total
from kitgen.playtest.releases.value_diff import Edit
from kitgen.render.type.markup import plain
from kitgen.words import say

_LONGEST_INLINE = 50  # letters of both values together; longer ones are easier to compare one above the other
_UNSAID = ("bots.", "봇.", "levers.", "조절.")


class Telling:
    def __init__(self, game: Game, sent: Release, today: Release, lang: str) -> None:
        self.game, self.sent, self.today, self.lang = game, sent, today, lang

    def changes(self, changed: Changes, reworded: Sequence[Rewording] = ()) -> Iterator[str]:
        yield from self._part(Message.of("diff.rules"), self._edits(changed.rules))
        yield from self._part("rules.yaml", self._rulefile(changed.rulefile, reworded))
        yield from self._part("game.yaml", self._edits(changed.about))
        for deck in changed.decks:
            yield from self._part(self._named(deck.deck.name.get(self.lang), deck.deck.id), self._deck(deck))
        yield from self._part("words.yaml", self._edits(changed.words))
        yield from self._part(Message.of("diff.rulebook"), self._rulebooks(changed))
        yield from self._part(Message.of("diff.indirect"), self._indirect(changed))
        yield from self._part(Message.of("diff.backs"), self._backs())

    def reprints(self) -> Iterator[str]:
        for lang in self.game.languages:
            take_out, put_in = swap(self.sent, self.today, lang)
            key = "diff.swap" if take_out or put_in else "diff.no-swap"
            yield self._say(key, lang=lang, taken=total(take_out), put=total(put_in))

    def _say(self, key: str, **values: object) -> str:
        return say(Message(key, values), self.lang)

    def _part(self, heading: object, lines: Iterator[str]) -> Iterator[str]:
        if body := list(lines):
            yield from ("", say(heading, self.lang), *_indented(body))

    def _named(self, name: str, its_id: str) -> str:
        return its_id if name == its_id else f"{_one_line(name)} ({its_id})"

    def _card_name(self, card: Card) -> str:
        return self._named(card.name.get(self.lang), card.id)

    def _deck(self, change: DeckChange) -> Iterator[str]:
        if change.old is None or change.new is None:
            yield self._say("diff.deck-added" if change.new else "diff.deck-removed")
        yield from self._edits(change.edits)
        for card in change.cards:
            yield from self._card(card)

    def _card(self, change: CardChange) -> Iterator[str]:
        name = self._card_name(change.card)
        if change.old is None or change.new is None:
            yield self._say("diff.added" if change.new else "diff.removed", card=name, count=change.card.count)
            return
        old, new = change.old.count, change.new.count
        yield self._say("diff.recounted", card=name, old=old, new=new) if old != new else name
        yield from _indented(list(self._edits(change.edits)))

    def _edits(self, edits: Sequence[Edit]) -> Iterator[str]:
        for edit in edits:
            label = f"{edit.path} ({edit.lang})" if edit.lang else edit.path
            old, new = (_one_line(value) or self._say("diff.none") for value in (edit.old, edit.new))
            if len(old) + len(new) <= _LONGEST_INLINE:
                yield f"{label}: {old} → {new}"
            else:
                yield from (f"{label}:", f"    {old}", f"  → {new}")

    def _rulefile(self, edits: Sequence[Edit], reworded: Sequence[Rewording]) -> Iterator[str]:
        """In sentences; and as typed where those show nothing, as of what only bots read."""
        for part, its in groupby(reworded, lambda one: one.part):
            yield part
            for one in its:
                old, new = (_one_line(plain(text)) for text in (one.old, one.new))
                yield from (f"    {old}", f"  → {new}") if old and new else (f"  + {new}" if new else f"  - {old}",)
        yield from self._edits([edit for edit in edits if not reworded or edit.path.startswith(_UNSAID)])

    def _rulebooks(self, changed: Changes) -> Iterator[str]:
        for lang, headings in changed.rulebooks.items():
            yield f"rules.{lang}.md" + (f": {', '.join(headings)}" if headings else "")

    def _indirect(self, changed: Changes) -> Iterator[str]:
        """Cards that were not edited themselves, and yet no old copy will do."""
        edited = {
            card.new.key
            for deck in changed.decks
            for card in deck.cards
            if card.new and (card.edits or not card.old or not card.old.count)
        }
        languages: dict[str, list[str]] = {}
        both = [lang for lang in self.game.languages if lang in self.sent.rulebooks]
        for lang in both:
            for pile in swap(self.sent, self.today, lang, self.game.decks).put_in:
                if not pile.kept and pile.card.key not in edited:
                    languages.setdefault(pile.card.key, []).append(lang)
        for card in self.game.cards():
            if differing := languages.get(card.key):
                yield self._card_name(card) + (f": {', '.join(differing)}" if differing != both else "")

    def _backs(self) -> Iterator[str]:
        for name, deck in self.today.decks.items():
            before = self.sent.decks[name].backs if name in self.sent.decks else {}
            if any(back and before.get(lang) not in (None, "", back) for lang, back in deck.backs.items()):
                yield self._named(self.game.decks[name].name.get(self.lang), name)


def _one_line(text: str) -> str:
    return text.replace("\n", "\\n")


def _indented(lines: Sequence[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)
