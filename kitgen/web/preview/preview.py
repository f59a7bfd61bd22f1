"""What the page is told. A save only counts up the revision: the work is done for whoever asks, cards first."""

import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from kitgen.files.workspace import Source
from kitgen.model import Finding, GameError, Message, UsageError
from kitgen.pipeline.builder import in_order
from kitgen.project.watcher import Watcher
from kitgen.web.bulletin import Bulletin
from kitgen.web.gallery import Document, Gallery
from kitgen.web.preview.cards import Cards, Json, View, findings_of
from kitgen.web.preview.tasks import Report, Summary, check_game, print_view
from kitgen.web.preview.worker import Worker
from kitgen.words import say

_MOST_EDITED = 8  # with more, the page asks for those in sight
_MOST_FINDINGS = 200
_SECONDS_BETWEEN_LOOKS = 1


class Preview:
    def __init__(self, find: Callable[[], Sequence[Source]], lang: str, summary: Summary, *, play: bool = True) -> None:
        """`find` gives the games, and is asked again for any made meanwhile. `lang` is that of the messages."""
        self.lang, self._summary, self._play, self._find = lang, summary, play, find
        self.gallery, self.bulletin, self._stop = Gallery(), Bulletin(), threading.Event()
        self._games: dict[str, Cards] = {}
        self._revision = 0  # counts saves
        self._news, self._laying_out = threading.RLock(), threading.Lock()
        self._printer, self._checker = Worker(delay=0.12, patience=1.5), Worker(delay=1, patience=0)
        self._reports: dict[Hashable, Report] = {}  # of this revision, by game or view
        self._documents: dict[View, Mapping[str, Document]] = {}  # the last that could be printed
        self._add(find())
        for work in (self._look_for_games, self._warm_up):
            threading.Thread(target=work, daemon=True).start()

    def close(self) -> None:
        self._stop.set()
        self.bulletin.close()
        self._printer.close()
        self._checker.close()

    def state(self, asked: Mapping[str, str]) -> Json:
        with self._laying_out:
            version = self.bulletin.version  # taken first, so that news during the work is not missed
            cards, view = self._chosen(asked)
            spread = cards.spread(view)
            edited = spread.pictures(cards.edited) if spread and len(cards.edited) <= _MOST_EDITED else {}
            printed = self._report(cards, view, self._printer, partial(print_view, cards.source, view))
            check = partial(check_game, cards.source, self._play, self._summary)
            checked = self._report(cards, view.game, self._checker, check)
            findings = [*cards.findings, *(spread.findings if spread and not cards.broken else ())]
            findings = in_order(
                [*findings, *(one for report in (printed, checked) if report for one in report.findings)]
            )
            failed = cards.broken or (printed is not None and printed.documents is None)
            notes = [*cards.notes, *[Message.of("theme.keep", theme=view.theme)] * bool(view.theme)]
            titles = {name: one.game.title.get(self.lang) if one.game else name for name, one in self._games.items()}
            return {
                **view._asdict(),
                "version": version,
                "revision": f"{self.bulletin.run}.{cards.revision}",
                "games": list(titles.items()),
                "languages": cards.game.languages if cards.game else [view.lang],
                "themes": cards.themes,
                "broken": cards.broken,
                "listing": spread.listing if spread else "",
                "decks": [] if not spread else None if asked.get("listing") == spread.listing else spread.decks,
                "edited": edited,
                "printing": "failed" if failed else "done" if printed else "working",
                "documents": {part: one.described() for part, one in self._documents.get(view, {}).items()},
                "checking": checked is None,
                "played": say(checked.played, self.lang) if checked and checked.played else "",
                "notes": [say(note, self.lang) for note in notes],
                **self._told(cards, findings),
            }

    def pictures(self, asked: Mapping[str, str], keys: Sequence[str]) -> Json:
        with self._laying_out:
            cards, view = self._chosen(asked)
            spread = cards.spread(view)
            known = len(spread.findings) if spread else 0
            pictures = spread.pictures(keys) if spread else {}
            if spread and len(spread.findings) > known:
                self.bulletin.announce()
            return {"revision": f"{self.bulletin.run}.{cards.revision}", "pictures": pictures}

    def document(self, digest: str) -> Document | None:
        with self._news:
            return next(
                (one for parts in self._documents.values() for one in parts.values() if one.digest == digest), None
            )

    def _chosen(self, asked: Mapping[str, str]) -> tuple[Cards, View]:
        """A game or language that is gone, or was never there, gives way to one that is."""
        name = asked["game"] if asked.get("game") in self._games else next(iter(self._games))
        cards = self._games[name]
        cards.read(self._revision)
        languages = cards.game.languages if cards.game else (self.lang,)
        lang = next(lang for lang in (asked.get("lang", ""), self.lang, *languages) if lang in languages)
        theme = asked["theme"] if asked.get("theme") in cards.themes else ""
        return cards, View(name, lang, "color" if asked.get("style") == "color" else "ink", theme)

    def _report(self, cards: Cards, key: View | str, worker: Worker, task: Callable[[], Report]) -> Report | None:
        """None while the background is at it."""
        revision = cards.revision

        def done(outcome: Report | Exception) -> None:
            report = outcome if isinstance(outcome, Report) else Report(findings_of(outcome, cards.source))
            with self._news:
                if revision == self._revision:
                    self._reports[key] = report
                    if isinstance(key, View) and report.documents is not None:
                        self._documents[key] = report.documents
                    self.bulletin.announce()

        with self._news:
            if revision != self._revision or (cards.broken and isinstance(key, View)):
                return None
            if key not in self._reports:
                worker.want(key, task, done)
            return self._reports.get(key)

    def _told(self, cards: Cards, findings: Sequence[Finding]) -> Json:
        errors = cards.nearest_first([found for found in findings if found.level == "error"])
        warnings = [found for found in findings if found.level != "error"]
        listed = [
            {"level": one.level, "code": one.code, "place": str(one.place), "message": say(one.message, self.lang)}
            for one in [*errors, *warnings][:_MOST_FINDINGS]
        ]
        return {"findings": listed, "errors": len(errors), "warnings": len(warnings)}

    def _warm_up(self) -> None:
        """Loads the fonts and the painter while the browser is still starting."""
        with self._laying_out:
            cards, view = self._chosen({})
            spread = cards.spread(view)
            pictures = (
                spread.pictures(card.key for card in islice(cards.game.cards(), 1)) if spread and cards.game else {}
            )
        for sides in pictures.values():
            with suppress(GameError):
                self.gallery.png(sides["front"])

    def _add(self, sources: Sequence[Source]) -> None:
        threading.Thread(target=self._watch, args=(Watcher(sources),), daemon=True).start()
        with self._laying_out:
            for source in sources:
                name = source.id if source.id not in self._games else f"{source.id} ({len(self._games) + 1})"
                self._games[name] = Cards(source, self.gallery)
                self._games[name].read(self._revision)
        self.bulletin.announce()

    def _look_for_games(self) -> None:
        while not self._stop.wait(_SECONDS_BETWEEN_LOOKS):
            known = {cards.source for cards in self._games.values()}
            with suppress(UsageError, OSError):  # one that was named has gone, which its findings tell
                if new := [source for source in self._find() if source not in known]:
                    self._add(new)

    def _watch(self, watcher: Watcher) -> None:
        while watcher.wait(self._stop):
            with self._news:
                self._revision += 1
                self._reports.clear()
                self._printer.forget()
                self._checker.forget()
                self.bulletin.announce()
