"""Check games and print them, with languages and table sizes side by side."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from kitgen.checks.playability import Trial, judge, try_table
from kitgen.engine.workers import cores, workers
from kitgen.files.output import replace_files
from kitgen.files.workspace import Source
from kitgen.model import Finding, GameError, Message, UsageError, has_errors
from kitgen.pipeline.print_job import Options, Printed, print_edition
from kitgen.pipeline.selection import check_names, select
from kitgen.pipeline.trial_cache import TrialCache
from kitgen.plugin.faults import each_fault_once
from kitgen.project.project import Project, open_project
from kitgen.render.missing import with_one_for_missing

MANIFEST, MANIFEST_FORMAT = "manifest.json", 1
_MOST_WORKERS = 4  # each holds the fonts, and more would save little time

Progress = Callable[[int, int], None]
Outcome = Printed | Trial | list[Finding]


@dataclass
class Build:
    source: Source
    project: Project | None
    findings: list[Finding]
    printed: list[Printed] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)

    def add(self, outcome: Outcome) -> None:
        if isinstance(outcome, Printed):
            self.printed.append(outcome)
            self.findings += outcome.findings
        elif isinstance(outcome, list):
            self.findings += outcome
        else:
            self.trials.append(outcome)

    def file_name(self, lang: str, part: str) -> str:
        return f"{self.source.id}-{lang}-{part}.pdf"


def run(
    sources: Sequence[Source],
    options: Options,
    *,
    lang: str | None = None,
    play: bool = True,
    paint: bool = True,
    progress: Progress = lambda done, total: None,
) -> list[Build]:
    """Every finding of every game and, with `paint`, the PDFs. No output is written."""
    results = [_opened(source) for source in sources]
    projects = [result.project for result in results if result.project]
    if not any(has_errors(result.findings, force=True) for result in results):
        check_names([project.game for project in projects], options.only, options.extras)
        results = [result for result in results if not options.only or select(result.project.game, options.only)]  # type: ignore[union-attr]
    tasks: list[tuple[Build, Callable[[], Outcome]]] = []
    # A further language goes after the bots, when the first has left its icons and pictures in the cache.
    later: list[tuple[Build, Callable[[], Outcome]]] = []
    for result in results:
        if result.project and result.project.shown:
            printer, languages = _printer(result.project, options), _languages(result.project, lang)
            tasks += [(result, partial(printer, one, options, paint=paint)) for one in languages[:1]]
            later += [
                (result, partial(printer, one, replace(options, meter=None), paint=paint)) for one in languages[1:]
            ]
    unplayed: list[tuple[Build, TrialCache]] = []
    for result in results:
        if play and (project := result.project) and project.playable:
            cache = TrialCache(project)
            result.trials = cache.recall()
            if not result.trials:
                unplayed.append((result, cache))
                tasks += [(result, task) for task in _bot_games(project)]
    tasks += later
    with workers(min(cores(), _MOST_WORKERS, len(tasks))) as executor:
        futures = [executor.submit(task) for _, task in tasks]
        for done, _ in enumerate(as_completed(futures), 1):
            progress(done, len(futures))
    for (result, _), future in zip(tasks, futures, strict=True):
        try:
            result.add(future.result())
        except GameError as fault:
            result.findings += fault.findings
    for result, cache in unplayed:
        cache.keep(result.trials)
    for result in results:
        verdicts = judge(result.project.game, result.trials) if result.project else ()
        result.findings = in_order(each_fault_once([*result.findings, *verdicts]))
    return results


def _bot_games(project: Project) -> Iterator[Callable[[], Outcome]]:
    assert project.rules is not None
    yield from (partial(try_table, project.game, project.rules, players) for players in project.game.players)
    if project.rules.untrusted:
        from kitgen.plugin.audit import GuardedAudit

        yield GuardedAudit(project.game, project.rules).findings


def _opened(source: Source) -> Build:
    try:
        project = open_project(source)
    except GameError as fault:
        return Build(source, None, list(fault.findings))
    return Build(source, project, list(project.findings))


def _printer(project: Project, options: Options) -> Callable[..., Printed]:
    if options.since is None:
        return partial(print_edition, project)
    from kitgen.pipeline.patch_kit import print_patch
    from kitgen.playtest.releases.shelf import read_release

    return partial(print_patch, project, read_release(project.source, options.since))


def _languages(project: Project, asked: str | None) -> Sequence[str]:
    """A game that names no language is in plain text, which prints under the labels of any."""
    game = project.game
    if asked is None:
        return game.languages
    if asked not in game.languages and (asked not in ("ko", "en") or game.source.has("languages")):
        raise UsageError(Message.of("usage.no-such-language", game=game.id, lang=asked, languages=game.languages))
    return [asked]


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """By file and line, each once, though several languages or cards ran into it."""
    distinct = {(found.place, found.code, repr(found.values)): found for found in with_one_for_missing(findings)}
    return sorted(distinct.values(), key=lambda found: found.place)


def write(result: Build, folder: Path, since: str | None = None) -> list[str]:
    """Replaces the game's output, and returns the names written. Raises `GameError`, leaving the old output whole."""
    files = {result.file_name(one.lang, part): pdf for one in result.printed for part, pdf in one.files.items()}
    sheets = [
        {"file": result.file_name(one.lang, "cards"), "lang": one.lang, "faces": one.faces}
        for one in result.printed
        if "cards" in one.files
    ]
    manifest = {"format": MANIFEST_FORMAT, "game": result.source.id, "sheets": sheets}
    if since is not None:
        manifest |= {"since": since, "take_out": [card for one in result.printed for card in one.taken_out]}
    files[MANIFEST] = json.dumps(manifest, ensure_ascii=False).replace('{"deck"', '\n {"deck"').encode() + b"\n"
    replace_files(folder, files)
    return list(files)
