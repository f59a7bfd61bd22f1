"""Arguments in, messages out."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        from kitgen.cli.app import run  # here, since Ctrl-C may come while the libraries load

        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
