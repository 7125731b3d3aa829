"""`skid new`: a small game, to be made into your own."""

import json
import os
import re
import runpy
import sys
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

from game.config.layers import USER_FILE, presets, reference
from game.errors import SkidError, printable
from game.files import LEVELS, bundled
from game.loading.game_file import GAME_FILE, MAX_TITLE
from game.program import MAIN
from game.sim.entities import KINDS
from game.tools.own_project import for_small_tiles, own_kinds, own_templates, with_own_kinds
from game.tools.project import project_files

STARTER = LEVELS / "starter"
STARTER_FILES = "level.tmx", "level-2.tmx", MAIN, "sprites/balloon.png"
EMPTY_FOLDERS = "sounds", "routes"
GAME = """\
title = {title}
credits = "Made with Skid"
id = "{id}"  # names the game's saves, so that a new title keeps them

[[world]]
title = "First steps"
levels = ["level.tmx", "level-2.tmx"]
"""
HEADER = """\
# Constants for the maps in this folder. To change one, take the # from the start of its line.
# There are 60 steps in a second. Lengths and speeds are for 32 px tiles.

# preset = "default"       # choice: {presets}

"""


def make_folder(folder: Path) -> None:
    """All of it or nothing, and never over a file that is there."""
    files = _contents(folder.resolve().name)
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
            for name in EMPTY_FOLDERS:
                (folder / name).mkdir(exist_ok=True)
            undo.pop_all()
    except OSError as error:
        raise SkidError(
            f"{error.filename or folder}: cannot be made: {error.strerror}. Name another folder."
        ) from None


def _contents(title: str) -> dict[str, bytes]:
    starter = {name: _read(STARTER / name) for name in STARTER_FILES}
    art = (path for path in sorted((LEVELS / "tilesets").rglob("*")) if path.is_file())
    quoted = json.dumps(printable(title[:MAX_TITLE]), ensure_ascii=False)
    return {
        GAME_FILE: GAME.format(title=quoted, id=uuid4().hex[:12]).encode(),
        **{name: data.replace(b'source="../', b'source="') for name, data in starter.items()},
        USER_FILE: _commented_config().encode(),
        **_project_with_the_starters_kind(),
        **{path.relative_to(LEVELS).as_posix(): path.read_bytes() for path in art},
    }


def _read(path: Path) -> bytes:
    with bundled(path):
        return path.read_bytes()


def _project_with_the_starters_kind() -> dict[str, bytes]:
    """The starter's main.py is Skid's own file. It is run here only to declare its class."""
    before = dict(KINDS)
    try:
        for kind in own_kinds():
            del KINDS[kind]
        with bundled(LEVELS / "tilesets" / "things.tsx"):
            files = project_files([sys.executable])
        runpy.run_path(str(STARTER / MAIN))
        return files | for_small_tiles(files) | with_own_kinds(files, MAIN) | own_templates(STARTER)
    finally:
        KINDS.clear()
        KINDS.update(before)


def _commented_config() -> str:
    text = reference()
    header = HEADER.format(presets=", ".join(presets()))
    return header + re.sub(r"(?m)^(?=\w)", "# ", text[text.index("\n[") + 1 :])
