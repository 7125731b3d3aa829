"""The files that a command writes. None may replace an input, or one of a game's own files."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from game.config.layers import USER_FILE
from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.loading.catalogue import stored_name
from game.loading.game_file import GAME_FILE
from game.loading.game_folder import MAP_SUFFIXES, game_folder_of, whole_path
from game.loading.loader import LoadedLevel
from game.loading.look_folder import LOOK_FILE, LOOKS_FOLDER
from game.program import MAIN
from game.replay import read_inputs

TILED_SUFFIXES = *MAP_SUFFIXES, ".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project"
# No command writes these, wherever they lie.
SOURCE_SUFFIXES = *TILED_SUFFIXES, ".json", ".xml", ".py", ".ogg", ".wav", ".mp3", ".ttf", ".otf"
SOURCE_NAMES = GAME_FILE, USER_FILE, LOOK_FILE
ART_FOLDERS = "sprites", "sounds", "previews", "tilesets", LOOKS_FOLDER
CONSTANTS_HEADER = "# Checked by simulation:"
OUTPUT_STARTS = b"\x89PNG", b"PK", CONSTANTS_HEADER.encode()
MAX_BYTES = 256 * MEGABYTE


def one_each(path: Path | None, maps: list[LoadedLevel], suffix: str) -> list[Path | None]:
    if path and path.is_dir():
        files = [stored_name(path, each.game, each.map.path, suffix) for each in maps]
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
        return [*files]
    if path and len(maps) > 1:
        raise SkidError(f"{path}: several maps need a file each. Name a folder that exists.")
    return [path] * len(maps)


def check_outputs(
    outputs: Iterable[Path | None],
    inputs: Iterable[Path | None],
    routes: Iterable[Path | None] = (),
) -> None:
    """Before any work is done. `routes` are the outputs that are inputs files."""
    read = {path for path in inputs if path}
    others = [path for path in outputs if path]
    written = [*others, *(path for path in routes if path)]
    for path in written:
        _check_output(path, read, is_route=path not in others)
    if len({path.resolve() for path in written}) < len(written):
        raise SkidError(f"{written[-1]}: two outputs have this name. Give each its own.")


def _check_output(path: Path, inputs: set[Path], is_route: bool) -> None:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise SkidError(f"{path}: is a folder. Name a file to write.")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise SkidError(f"{path}: the folder {path.parent} does not exist. Make it first.")
    if not os.path.isfile(path):  # noqa: PTH113
        return
    if any(each.exists() and path.samefile(each) for each in inputs):
        raise SkidError(f"{path}: this command reads that file. Write to another name.")
    nearby = {whole_path(each).parent for each in inputs}
    for each in {whole_path(path), path.resolve()}:  # a link is written through
        if _is_own_file(each, nearby, is_route):
            raise SkidError(
                f"{path}: is one of a game's own files, so it is not written over. Write to "
                "another name, or delete it first."
            )


def _is_own_file(path: Path, nearby: set[Path], is_route: bool) -> bool:
    if _holds_keys(path) and (is_route or path.suffix == ".inputs"):
        return not is_route  # of two routes, the better one is kept
    if path.suffix.lower() in SOURCE_SUFFIXES or path.name.lower() in SOURCE_NAMES:
        return True
    game = game_folder_of(path)
    for folder in path.parents[:3]:  # as in tilesets/coast/decor/
        if folder.name.lower() in ART_FOLDERS and _is_game(folder.parent):
            return True
    with path.open("rb") as file:
        start = file.read(100)
    if game and start and not start.startswith(OUTPUT_STARTS):
        return True
    folders = {path.parent, path.parent.parent, *nearby}
    files = [each for folder in folders for each in folder.glob("*")]
    return _is_linked(path, [*files, *(game.rglob("*") if game else ())])


def _holds_keys(path: Path) -> bool:
    try:
        inputs = read_inputs(path)
    except SkidError:
        return False
    return bool(inputs.level or (inputs.holds and not inputs.own_actions))  # not "1 buy milk"


def _is_game(folder: Path) -> bool:
    files = folder.glob("*")
    return any(each.name == GAME_FILE or each.suffix.lower() in MAP_SUFFIXES for each in files)


def _is_linked(path: Path, files: Iterable[Path]) -> bool:
    """Searching their text is quicker than loading each level, and works on a broken one too."""
    link = re.compile(rb"""["'/\\]%b["']""" % re.escape(os.fsencode(path.name)), re.IGNORECASE)
    return any(
        link.search(read_bytes(each, min(each.stat().st_size, MAX_BYTES)))
        for each in set(files)
        if each.suffix.lower() in TILED_SUFFIXES or each.name in (GAME_FILE, MAIN)
        if each.is_file() and os.access(each, os.R_OK)
    )
