"""Runs by itself: a job as JSON on standard input, resvg's log on standard output, the PNG on standard error."""

import json
import sys

MOST_MEMORY = 2 << 30
NOT_LOADED = 3


def main() -> None:
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        sys.exit(NOT_LOADED)

    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    job = json.load(sys.stdin.buffer)
    if job["font_files"]:  # resvg says that a font is absent only when it has none to put in its place
        svg_to_bytes(**job | {"serif_family": "\0", "width": 8})
    png = svg_to_bytes(**job)
    sys.stderr.buffer.write(png)


if __name__ == "__main__":
    main()
