"""kitgen explain"""

from kitgen.cli import console
from kitgen.cli.arguments import GameName, Lang, sound_project
from kitgen.cli.console import words
from kitgen.model import Message, UsageError
from kitgen.render.type.markup import plain
from kitgen.words.catalogue import LANGUAGES

HELP = words("explain.help")


def command(game: GameName, lang: Lang = None) -> None:
    from kitgen.project.engines import program_of
    from kitgen.rulefile.prose.explanation import explanation

    if lang not in (None, *LANGUAGES):
        raise UsageError(Message.of("simulate.bad-lang", typed=lang, known=LANGUAGES))
    project = sound_project(game, allow_code=False)
    program = program_of(project.game)
    if program is None:
        raise UsageError(Message.of("explain.not-data", game=project.game.id))
    for line in explanation(program, lang or console.language()):
        console.result(plain(line))
