"""kitgen table"""

from contextlib import closing
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, Theme, listed
from kitgen.cli.console import words
from kitgen.cli.seats import Bots, Players, Seed, project_to_play, seats_asked
from kitgen.cli.serving import NoBrowser, Port, note_port, open_browser
from kitgen.model import Finding, Message

HELP = words("table.help")


def command(
    game: GameName,
    players: Players = None,
    bots: Bots = None,
    seed: Seed = None,
    port: Port = 8800,
    no_browser: NoBrowser = False,
    share: Annotated[bool, typer.Option("--share", help=words("table.share"))] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help=words("table.public-url"))] = None,
    new: Annotated[bool, typer.Option("--new", help=words("table.new"))] = False,
    resume: Annotated[int | None, typer.Option(min=1, metavar="N", help=words("table.resume"))] = None,
    theme: Theme = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.web.reach import Reach
    from kitgen.web.server import Server
    from kitgen.web.table.host import Host
    from kitgen.web.table.opening import Wishes, open_table
    from kitgen.web.table.routes import Doors

    reach, project = Reach.asked(share, public_url), project_to_play(game, allow_code, theme)
    seats = seats_asked(project, players, None, listed(bots))
    lobby = reach.shared or seats.count(None) > 1
    most = len(seats) if players or len(listed(bots)) > 1 else project.game.players[-1]
    options = {"players": players, "bots": ",".join(listed(bots)) or None, "seed": seed}
    asked = " ".join(f"--{name} {value}" for name, value in options.items() if value is not None)
    wishes = Wishes(seats, most, seed, asked, lobby, new and resume is None, resume)
    opened = open_table(project, wishes, _tell)
    private = not lobby and opened.room.alone
    host = Host(opened, wishes, console.language(), _tell)
    doors = Doors(host, private=private)
    with Server(doors.routes(), port, reach) as server, closing(host):
        doors.origins = reach.for_guests(server.port)
        url = server.url + ("" if private else f"#seat={host.own_secret}")
        note_port(port, server.port)
        console.result(words("table.serving", url=url))
        for link in doors.invitations():
            console.result(words("table.invitation", url=link))
        if share and not reach.nearby:
            console.note(words("table.no-network"))
        console.note(words("table.alone" if private else "table.shared"))
        if not no_browser:
            open_browser(url)
        server.wait()


def _tell(said: Message | Finding) -> None:
    console.show_findings([said]) if isinstance(said, Finding) else console.note(said)
