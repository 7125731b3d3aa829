"""`skid new`: a small game, to be made into your own."""

import json
import os
import re
import runpy
import sys
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

from game.config.layers import USER_FILE, presets, reference
from game.errors import SkidError, printable
from game.files import LEVELS, bundled
from game.loading.game_file import GAME_FILE, MAX_TITLE
from game.loading.look_folder import BUNDLED, looks_in
from game.loading.table import choices
from game.program import MAIN
from game.sim.entities import KINDS
from game.tools.own_project import for_small_tiles, own_kinds, own_templates, with_own_kinds
from game.tools.project import project_files

STARTER, TILESETS = LEVELS / "starter", LEVELS / "tilesets"
WHOLE_GAMES = ("lantern",)  # folders in levels/, for --from
STARTER_FILES = "level.tmx", "level-2.tmx", MAIN, "sprites/balloon.png"
STARTER_TILESETS = "sketch", "things"  # which its maps and the templates use
EMPTY_FOLDERS = "sounds", "routes"
GAME = """\
title = {title}
credits = "Made with Skid"
id = "{id}"  # names the game's saves, so that a new title keeps them

[[world]]
title = "First steps"
levels = ["level.tmx", "level-2.tmx"]

# This game's own default keys. To use a line, take the # from its start.
[actions]
# jump = ["Z", "Space", "pad a"]
# restart = ["Tab", "pad back"]
"""
HEADER = """\
# Constants for the maps in this folder. To change one, take the # from the start of its line.
# There are 60 steps in a second. Lengths and speeds are for 32 px tiles.

preset = "acrobat"         # choice: {presets}

"""


def make_folder(folder: Path, art: Iterable[str] = (), game: str | None = None) -> None:
    """The starter or a copy of `game`, never over a file. `art` names looks or tilesets to add."""
    files = _contents(folder.resolve().name) if game is None else _copy_of(game)
    files |= _art((*STARTER_TILESETS, *art))
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise SkidError(
            f"{folder / taken[0]}: is already there, so nothing was written. Name a new folder."
        )
    _write(folder, files, EMPTY_FOLDERS)


def add_art(folder: Path, art: Iterable[str]) -> list[str]:
    """To a game that exists. Gives the files that it lacked; the others stay as they are."""
    files = {name: data for name, data in _art(art).items() if not os.path.lexists(folder / name)}
    _write(folder, files)
    return list(files)


def _art(names: Iterable[str]) -> dict[str, bytes]:
    """A look's own pictures, to repaint, and the tilesets of its name, to place by hand."""
    looks, tilesets = looks_in(BUNDLED), sorted(TILESETS.glob("*.tsx"))
    known = sorted({*looks, *(path.stem.removesuffix("-decor") for path in tilesets)})
    paths: list[Path] = []
    for typed in names:
        if (name := typed.strip().lower()) not in known:
            raise SkidError(
                f"--add: there is no look or tileset {typed[:60]}. {choices(name, known)}"
            )
        paths += looks[name].iterdir() if name in looks else ()
        for tileset in (path for path in tilesets if path.stem in (name, f"{name}-decor")):
            with bundled(tileset):
                pictures = re.findall(r'source="(.+?)"', tileset.read_text(encoding="utf-8"))
            paths += tileset, *(TILESETS / each for each in pictures)
    return {path.relative_to(LEVELS).as_posix(): _read(path) for path in paths}


def _write(folder: Path, files: Mapping[str, bytes], empty_folders: Iterable[str] = ()) -> None:
    """All of it or nothing."""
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
            for name in empty_folders:
                (folder / name).mkdir(exist_ok=True)
            undo.pop_all()
    except OSError as error:
        raise SkidError(
            f"{error.filename or folder}: cannot be made: {error.strerror}. Name another folder."
        ) from None


def _contents(title: str) -> dict[str, bytes]:
    starter = {name: _read(STARTER / name) for name in STARTER_FILES}
    quoted = json.dumps(printable(title[:MAX_TITLE]), ensure_ascii=False)
    return {
        GAME_FILE: GAME.format(title=quoted, id=uuid4().hex[:12]).encode(),
        **{name: data.replace(b'source="../', b'source="') for name, data in starter.items()},
        USER_FILE: _commented_config().encode(),
        **_project(with_starters_kind=True),
    }


def _copy_of(typed: str) -> dict[str, bytes]:
    """With saves of its own. The first run of its main.py adds its kinds to the Tiled project."""
    if (name := typed.strip().lower()) not in WHOLE_GAMES:
        raise SkidError(f"--from: there is no game {typed[:60]}. {choices(name, WHOLE_GAMES)}")
    game = LEVELS / name
    paths = (path for path in game.rglob("*") if path.is_file() and path.suffix != ".pyc")
    files = {path.relative_to(game).as_posix(): _read(path) for path in sorted(paths)}
    own_id = f'id = "{uuid4().hex[:12]}"'.encode()
    files[GAME_FILE] = _read(game / GAME_FILE).replace(f'id = "{name}"'.encode(), own_id)
    return files | _project(with_starters_kind=False)


def _read(path: Path) -> bytes:
    with bundled(path):
        return path.read_bytes()


def _project(with_starters_kind: bool) -> dict[str, bytes]:
    """The starter's main.py is Skid's own file. It is run here only to declare its class."""
    before = dict(KINDS)
    try:
        for kind in own_kinds():
            del KINDS[kind]
        with bundled(TILESETS / "things.tsx"):
            files = project_files([sys.executable])
        if with_starters_kind:
            runpy.run_path(str(STARTER / MAIN))
        return files | for_small_tiles(files) | with_own_kinds(files, MAIN) | own_templates(STARTER)
    finally:
        KINDS.clear()
        KINDS.update(before)


def _commented_config() -> str:
    text = reference()
    header = HEADER.format(presets=", ".join(presets()))
    return header + re.sub(r"(?m)^(?=\w)", "# ", text[text.index("\n[") + 1 :])
