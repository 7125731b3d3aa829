"""Which files are a game's own, so that no output may replace them."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from game.config.layers import USER_FILE
from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.loading.game_file import GAME_FILE
from game.loading.game_folder import MAP_SUFFIXES, game_folder_of, whole_path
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


def refuse_own_file(path: Path, inputs: Iterable[Path], is_route: bool) -> None:
    if not path.is_file():
        return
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
    return bool(inputs.holds or inputs.level)


def _is_game(folder: Path) -> bool:
    files = folder.glob("*")
    return any(each.name == GAME_FILE or each.suffix.lower() in MAP_SUFFIXES for each in files)


def _is_linked(path: Path, files: Iterable[Path]) -> bool:
    """Searching their text is quicker than loading each level, and works on a broken one too."""
    link = re.compile(rb"""["'/\\]%b["']""" % re.escape(os.fsencode(path.name)), re.IGNORECASE)
    return any(
        link.search(read_bytes(each, MAX_BYTES))
        for each in set(files)
        if each.suffix.lower() in TILED_SUFFIXES or each.name in (GAME_FILE, MAIN)
        if each.is_file() and os.access(each, os.R_OK)
    )
