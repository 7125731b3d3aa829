"""The list of baked sounds, against which the game checks its install."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "sounds"


def write_index() -> None:
    names = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.glob("*/*"))
    (FOLDER / "sounds.json").write_bytes(json.dumps(names, indent=1).encode() + b"\n")


if __name__ == "__main__":
    write_index()
