"""What `build` and `check` tell the designer at the end."""

from pathlib import Path

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.files.workspace import shown
from kitgen.model import GameError, Message, has_errors
from kitgen.pipeline.builder import Build, write
from kitgen.pipeline.patch_files import remove_stale
from kitgen.pipeline.print_job import Options, Printed
from kitgen.words import say


def play_summary(result: Build) -> Message:
    if result.project is None or result.project.rules is None:
        return Message.of("build.no-engine")
    if not result.trials:
        return Message.of("build.not-played")
    games = sum(trial.games for trial in result.trials)
    finished = games - sum(trial.unfinished for trial in result.trials)
    tables = [trial.players for trial in result.trials]
    sizes = Message.of("build.sizes", least=min(tables), most=max(tables)) if tables[1:] else tables[0]
    return Message.of("build.played", games=games, finished=finished, tables=sizes)


def show_reading(result: Build) -> None:
    """What was guessed in reading the files, then the findings."""
    for guess in (*result.project.notes, *result.project.theme_notes) if result.project else ():
        console.note(guess)
    console.show_findings(result.findings)


def _patch_summary(printed: Printed, since: str) -> Message:
    if not printed.files:
        return Message.of("build.no-patch", lang=printed.lang, name=since)
    taken = sum(card["count"] for card in printed.taken_out)
    key = "build.patch" if taken or printed.cards else "build.patch-of-rules"
    return Message.of(key, lang=printed.lang, name=since, taken=taken, put=printed.cards)


def deliver(result: Build, folder: Path, options: Options, *, force: bool) -> bool:
    """Shows the findings and, unless they forbid it, writes the PDFs and says what to do with them."""
    show_reading(result)
    if has_errors(result.findings, force=force):
        could_force = not has_errors(result.findings, force=True)
        console.note(words("build.could-force" if could_force else "build.stopped", game=result.source.id))
        return False
    try:
        written = write(result, folder, options.since)
        if options.since is not None:
            remove_stale(result, folder, written)
    except GameError as fault:
        console.show_findings(fault.findings)
        return False
    assert result.project is not None
    game, printing = result.project.game, options.printing
    console.result(" ".join(filter(None, (game.title.get(console.language()), game.version))))
    console.result(f"  {say(play_summary(result), console.language())}")
    if options.since is not None:
        for one in result.printed:
            console.result(f"  {say(_patch_summary(one, options.since), console.language())}")
    rows = []
    for one in result.printed:
        paper = printing.paper.capitalize()
        megabytes = f"{max(0.1, len(one.files.get('kit', b'')) / 1e6):.1f}"
        about = {
            "cards": words(f"build.print-{printing.sides}", cards=one.cards, sheets=one.sheets, paper=paper),
            "rules": words("build.pages", pages=one.rule_pages),
            "kit": words("build.kit-size" if options.since is None else "build.patch-size", megabytes=megabytes),
        }
        for part in one.files:
            rows.append((words(f"build.{part}-file"), shown(folder / result.file_name(one.lang, part)), about[part]))
    console.table(rows)
    for one in (one for one in result.printed if one.kit_dpi):
        console.result("  " + words("pictures.kit-dpi", file=result.file_name(one.lang, "kit"), dpi=one.kit_dpi))
    if (printing.bleed or printing.gap) and result.printed and result.printed[0].per_sheet:
        console.result("  " + words("build.per-sheet", cards=result.printed[0].per_sheet))
    if any(printing.back_offset):
        reversed_pages = printing.sides not in ("fronts", "fold")
        console.result("  " + words("build.offset-applied" if reversed_pages else "build.offset-unused"))
    if older := sorted(path.name for path in folder.glob("*-kit.pdf") if path.name not in written):
        console.result("  " + words("build.older-files", files=older))
    return True


def open_sheets(result: Build, folder: Path) -> None:
    """In the language of the messages, if the game has it."""
    from kitgen.cli.viewer import open_in_viewer

    languages = [one.lang for one in result.printed if "cards" in one.files]
    if languages:
        lang = console.language() if console.language() in languages else languages[0]
        open_in_viewer(folder / result.file_name(lang, "cards"))
