"""What the designer has changed since a release."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kitgen.model import Card, Deck, Finding, Game, Place, Text, warning
from kitgen.playtest.releases.pairs import paired
from kitgen.playtest.releases.release import Release
from kitgen.playtest.releases.value_diff import Edit, edits
from kitgen.words.prose import Scope

RULE_NAMES = "rule-names."
_OFF_THE_TABLE = (RULE_NAMES, "form.")  # words on no card and in no rulebook

_NAME_IN_TEMPLATE = re.compile(r"\{\{\s*([\w.]+)\s*\}\}")


class CardChange(NamedTuple):
    old: Card | None
    new: Card | None
    edits: list[Edit]

    @property
    def card(self) -> Card:
        card = self.new or self.old
        assert card is not None
        return card


class DeckChange(NamedTuple):
    old: Deck | None
    new: Deck | None
    edits: list[Edit]  # of its entry in game.yaml
    cards: list[CardChange]

    @property
    def deck(self) -> Deck:
        deck = self.new or self.old
        assert deck is not None
        return deck


class Rewording(NamedTuple):
    """A sentence that rules.yaml made, makes now, or both."""

    part: str  # of the rules; or a card's name
    behind: str  # the sentence before one that is new or gone
    old: str
    new: str
    of_card: bool = False


class Changes(NamedTuple):
    rules: list[Edit]  # with the size of the table
    about: list[Edit]  # the rest of game.yaml
    decks: list[DeckChange]
    words: list[Edit]
    rulebooks: dict[str, list[str]]  # the headings of the reworded sections, for each language that has any change
    rulefile: list[Edit]  # line by line


def changes(old: Game, new: Game, sent: Release, today: Release) -> Changes:
    languages = [lang for lang in new.languages if lang in old.languages] or new.languages
    decks = (_deck_change(old.decks.get(name), new.decks.get(name), languages) for name in {**new.decks, **old.decks})
    was = {key: Text(text) for key, text in sent.words.items() if not key.startswith(_OFF_THE_TABLE)}
    return Changes(
        edits(_rules(old), _rules(new), languages),
        edits(_about(old), _about(new), languages),
        [deck for deck in decks if deck.edits or deck.cards],
        edits(was, {key: new.words[key] for key in today.words if not key.startswith(_OFF_THE_TABLE)}, languages),
        dict(_rulebooks(new, sent, today)),
        edits(sent.rulefile, today.rulefile, languages) if sent.rulefile is not None else [],
    )


def _rules(game: Game) -> dict[str, object]:
    return {"players": f"{game.players[0]}–{game.players[-1]}" if game.players else "", **game.rules}


def _about(game: Game) -> dict[str, object]:
    told = {key: value for key, value in game.about.items() if key not in ("format", "checks")}
    return {"title": game.title, "languages": ", ".join(sorted(game.languages)), "engine": game.engine, **told}


def _settings(deck: Deck) -> dict[str, object]:
    keys = ("name", "size", "round", "layout", "back", "theme", "slots", "two_sided", "optional")
    return {key: getattr(deck, key) for key in keys}


def _deck_change(old: Deck | None, new: Deck | None, languages: Sequence[str]) -> DeckChange:
    cards = []
    for was, now in paired(old.cards if old else (), new.cards if new else (), languages):
        if was is None or now is None:
            cards.append(CardChange(was, now, []))
            continue
        edited = edits(was.fields, now.fields, languages)
        if was.id != now.id and was.source.has("id") and now.source.has("id"):
            edited.insert(0, Edit("id", was.id, now.id))
        if edited or was.count != now.count:
            cards.append(CardChange(was, now, edited))
    return DeckChange(old, new, edits(_settings(old), _settings(new), languages) if old and new else [], cards)


def _rulebooks(game: Game, sent: Release, today: Release) -> Iterator[tuple[str, list[str]]]:
    for lang, sections in today.rulebooks.items():
        before = sent.rulebooks.get(lang, sections)
        if before != sections:
            scope = Scope.of(game, lang)
            reworded = (heading for heading in {**sections, **before} if sections.get(heading) != before.get(heading))
            headings = (scope.fill(_NAME_IN_TEMPLATE.sub(r"{\1}", heading)) for heading in reworded)
            yield lang, [heading for heading in headings if heading and "{" not in heading]


def lopsided(changed: Changes, game: Game, rulebook_at: Callable[[str], Place | None]) -> Iterator[Finding]:
    """A warning for each text that changed in one language only."""
    owned: list[tuple[str, Edit]] = [("", edit) for edit in (*changed.rules, *changed.about, *changed.words)]
    for deck in changed.decks:
        owned += [(f"{deck.deck.id}.", edit) for edit in deck.edits]
        owned += [(f"{card.card.id}.", edit) for card in deck.cards for edit in card.edits]
    for owner, edit in owned:
        if edit.untouched:
            place = edit.place or game.place()
            yield warning(
                "one-language-changed", place, what=owner + edit.path, changed=edit.lang, unchanged=edit.untouched
            )
    untouched = [lang for lang in game.languages if lang not in changed.rulebooks and rulebook_at(lang)]
    for lang in changed.rulebooks:
        if untouched and (file := rulebook_at(lang)):
            yield warning("one-language-changed", file, what=f"rules.{lang}.md", changed=lang, unchanged=untouched)
