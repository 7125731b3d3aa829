"""`python -m bench [NAME...]`: prints each figure beside its target. Exits 1 if one is missed."""

import sys
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

NAMES = (
    "stepping",
    "spawning",
    "keys",
    "drawing",
    "frames",
    "growth",
    "rooms",
    "memory",
    "window",
    "solving",
    "reloading",
    "sketching",
    "campaign",
)


def main() -> int:
    parser = ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := set(names).difference(NAMES):
        parser.error(f"there is no {unknown.pop()}. Choose from {', '.join(NAMES)}.")
    held = True
    for name in names:
        try:
            benchmark = import_module(f"bench.{name}")
        except ModuleNotFoundError as error:
            parser.error(f"{name} needs {error.name}. Run `pip install -e '.[bench]'`.")
        with tempfile.TemporaryDirectory() as folder:
            for row in benchmark.rows(Path(folder)):
                print(row, flush=True)
                held &= row.held
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
