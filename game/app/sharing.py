"""A run for a friend to race, as a link or a file. It holds only keys: replaying gives its time."""

import os
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode

from platformdirs import user_documents_path

from game.app.ghost import MAX_STEPS, ProvenRun, proven
from game.config.layers import MENU_PRESETS, ConfigLayer, resolve
from game.config.schema import STEPS_PER_SECOND
from game.config.values import unquoted
from game.errors import SkidError
from game.files import MEGABYTE, write_whole
from game.loading.game_folder import Game, whole_path
from game.loading.loader import LoadedLevel, Options, load
from game.replay import Inputs, parse_inputs
from game.sim.fingerprint import level_hash

MAX_LINK = 32_000  # characters of a run. A minute of play takes about a thousand.
MAX_MINUTES = MAX_STEPS // STEPS_PER_SECOND // 60


def shared_name(loaded: LoadedLevel) -> str:
    """What a shared run calls its level. It has none of the player's own folders."""
    game, path = loaded.game, loaded.map.path
    if not (game and game.listed(path)):
        return path.name
    return path.stem if game.bundled else _within(game, path)


def level_named(game: Game, name: str) -> Path | None:
    """By its file's name, with or without its folders and its suffix."""
    return game.level_recorded_as(f"{name}.tmx") or game.level_recorded_as(name)


def _within(game: Game, level: Path) -> str:
    return whole_path(level).relative_to(game.folder.resolve()).as_posix()


def write_run(run: Inputs, steps: int) -> str:
    """Among the player's documents. Returns what to tell them."""
    home = os.environ.get("SKID_HOME")
    folder = (Path(home) if home else user_documents_path()) / "Skid runs"
    path = folder / f"{Path(run.map_name or 'run').stem} {steps / STEPS_PER_SECOND:.2f}s.inputs"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SkidError(f"{folder}: cannot be made: {error.strerror}. Set SKID_HOME.") from None
    write_whole(path, run.encoded())
    return f"Wrote {path}. A friend drops it on their game's window to race you."


def link_to(run: Inputs) -> str:
    """What follows the # of the page's address. Constants at their defaults are left out."""
    changed = dict(sorted(run.constants.items() - _default_constants().items()))
    packed = zlib.compress(replace(run, map_name=None, constants=changed).encoded(), 9)
    if len(code := urlsafe_b64encode(packed).decode().rstrip("=")) > MAX_LINK:
        raise SkidError("This run has too many key presses to fit in a link.")
    return urlencode({"level": run.map_name, "run": code}, safe="/")


def run_in_link(code: str) -> Inputs:
    if len(code) > MAX_LINK:
        raise SkidError("This link is too long to be a run. Ask for it again.")
    unpacker = zlib.decompressobj()
    try:
        # A chat program may take the full stop or bracket after a link for part of it.
        packed = urlsafe_b64decode(re.sub(r"[^\w-]+$", "", code) + "===")
        run = parse_inputs(unpacker.decompress(packed, MEGABYTE).decode(), "the link")
    except (ValueError, zlib.error):
        run = None
    if not (run and unpacker.eof):  # only at its end has its checksum been compared
        raise SkidError("This link is damaged or cut short. Copy the whole of it, and try again.")
    return replace(run, constants=_default_constants() | run.constants)


def _default_constants() -> dict[str, str]:
    return {key: unquoted(value) for key, value in resolve().rules().items()}


def load_race(name: str, options: Options, run: Inputs, what: str) -> tuple[LoadedLevel, ProvenRun]:
    """The level with the movement that the run was made with, whatever the options menu says.

    `what` is how messages name the run.
    """
    loaded = own = load(name, options)
    if run.level and run.level != level_hash(loaded.stage.level):
        raise SkidError(f"{what} is for another level, or another version of {loaded.title}.")
    menus = (ConfigLayer({}, preset) for preset in MENU_PRESETS)
    while run.changed_constants(loaded.stage):
        if (menu := next(menus, None)) is None:
            changes = ", ".join(run.changed_constants(own.stage)[:3])
            raise SkidError(f"{what} is for {own.title} with other rules: {changes}.")
        loaded = load(name, replace(options, menu=menu))
    run.check_actions(loaded.stage)
    if rival := proven(loaded.stage, run):
        return loaded, rival
    raise SkidError(f"{what} does not reach the goal of {loaded.title} in {MAX_MINUTES} minutes.")
