"""`skid new`: a folder to design levels in."""

import os
import re
import sys
from contextlib import ExitStack
from pathlib import Path

from game.config.layers import DEFAULTS_FILE, USER_FILE
from game.errors import SkidError
from game.files import LEVELS
from game.tools.project import project_files

STARTER = "level.tmx"
HEADER = """\
# Constants for the maps in this folder. To change one, take the # from the start of its line.
# There are 60 steps in a second. Lengths and speeds are for 32 px tiles.

# preset = "default"       # choice: default, classic, precise or topdown

"""


def make_folder(folder: Path) -> None:
    """All of it or nothing, and never over a file that is there."""
    files = _contents()
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise SkidError(
            f"{folder / taken[0]}: is already there, so nothing was written. Name a new folder."
        )
    try:
        with ExitStack() as undo:
            for name, data in files.items():
                path = folder / name
                for parent in (each for each in reversed(path.parents) if not each.is_dir()):
                    parent.mkdir()
                    undo.callback(parent.rmdir)
                with path.open("xb") as file:
                    undo.callback(path.unlink)
                    file.write(data)
            undo.pop_all()
    except OSError as error:
        raise SkidError(
            f"{error.filename or folder}: cannot be made: {error.strerror}. Name another folder."
        ) from None


def _contents() -> dict[str, bytes]:
    starter = (LEVELS / "starter" / STARTER).read_bytes().replace(b'source="../', b'source="')
    art = (path for path in sorted((LEVELS / "tilesets").rglob("*")) if path.is_file())
    return {
        STARTER: starter,
        USER_FILE: _commented_config().encode(),
        **project_files([sys.executable]),
        **{path.relative_to(LEVELS).as_posix(): path.read_bytes() for path in art},
    }


def _commented_config() -> str:
    text = DEFAULTS_FILE.read_text(encoding="utf-8")
    return HEADER + re.sub(r"(?m)^(?=\w)", "# ", text[text.index("\n[") + 1 :])
