import os
import sys

# `python -m` looks in the current folder first, where a stranger's yaml.py would run in place of the real one.
# Only `os` and `sys` are sure to be loaded already, so pathlib can't be used yet.
if __name__ == "__main__":
    home = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
    if not sys.flags.safe_path and sys.path[0] == os.getcwd() != home:  # noqa: PTH109
        del sys.path[0]

    from kitgen.cli import main

    main()
