"""A run for a friend to race, as a link or a file. It holds only keys: replaying gives its time."""

import os
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from platformdirs import user_documents_path

from game.app.ghost import MAX_STEPS, StoredRun
from game.config.layers import ConfigLayer, presets, resolve
from game.config.schema import STEPS_PER_SECOND
from game.config.values import unquoted
from game.errors import SkidError
from game.files import MEGABYTE, write_whole
from game.loading.game_folder import Game, whole_path
from game.loading.loader import LoadedLevel, load, retuned
from game.replay import Inputs, parse_inputs
from game.sim.fingerprint import level_hash
from game.sim.stage import Stage

MAX_LINK = 32_000  # characters of a run. A minute of play takes about a thousand.
MAX_MINUTES = MAX_STEPS // STEPS_PER_SECOND // 60


class SharedRun(NamedTuple):
    inputs: Inputs
    name: str  # in messages


class Race(NamedTuple):
    loaded: LoadedLevel
    rival: StoredRun


def shared_name(loaded: LoadedLevel) -> str:
    """What a shared run calls its level. It has none of the player's own folders."""
    game, path = loaded.game, loaded.map.path
    if not (game and game.listed(path)):
        return path.name
    inside = whole_path(path).relative_to(game.folder.resolve())
    return path.stem if game.bundled else inside.as_posix()


def level_named(game: Game, name: str) -> Path | None:
    """By its file's name, with or without its folders and its suffix."""
    return game.level_recorded_as(name) or game.level_recorded_as(f"{name}.tmx")


def write_run(run: Inputs, steps: int) -> Path:
    """Among the player's documents."""
    home = os.environ.get("SKID_HOME")
    folder = (Path(home) if home else user_documents_path()) / "Skid runs"
    path = folder / f"{Path(run.map_name or 'run').stem} {steps / STEPS_PER_SECOND:.2f}s.inputs"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SkidError(f"{folder}: cannot be made: {error.strerror}. Set SKID_HOME.") from None
    write_whole(path, run.encoded())
    return path


def link_to(run: Inputs) -> str:
    """What follows the # of the page's address. Constants at their defaults are left out."""
    changed = dict(sorted(run.constants.items() - _default_constants().items()))
    packed = zlib.compress(replace(run, map_name=None, constants=changed).encoded(), 9)
    if len(code := urlsafe_b64encode(packed).decode().rstrip("=")) > MAX_LINK:
        raise SkidError("This run has too many key presses to fit in a link.")
    return urlencode({"level": run.map_name, "run": code}, safe="/")


def run_in_link(code: str) -> SharedRun:
    if len(code) > MAX_LINK:
        raise SkidError("This link is too long to be a run. Ask for it again.")
    unpacker = zlib.decompressobj()
    try:
        # A chat program may take the full stop or bracket after a link for part of it.
        packed = urlsafe_b64decode(re.sub(r"[^\w-]+$", "", code) + "===")
        run = parse_inputs(unpacker.decompress(packed, MEGABYTE).decode(), "the link")
    except (ValueError, zlib.error, SkidError):
        run = None
    if not (run and unpacker.eof):  # only at its end has its checksum been compared
        raise SkidError("This link is damaged or cut short. Copy the whole of it, and try again.")
    run.constants = _default_constants() | run.constants
    return SharedRun(run, "This link's run")


def _default_constants() -> dict[str, str]:
    return {key: unquoted(value) for key, value in resolve().rules().items()}


def is_made_on(run: Inputs, loaded: LoadedLevel) -> bool:
    """One that was written by hand may not say, and is given the benefit of the doubt."""
    return run.level in (None, level_hash(loaded.stage.level))


def race_of(run: SharedRun, loaded: LoadedLevel) -> Race:
    """With the movement that the run was made with, whatever the options menu says."""
    inputs, title = run.inputs, loaded.title[:80]
    if not is_made_on(inputs, loaded):
        raise SkidError(f"{run.name} is for another level, or for another version of {title}.")
    if changes := _changed_constants(inputs, loaded.stage):
        for menu in (ConfigLayer({}, preset) for preset in presets()):
            layers = loaded.layers._replace(menu=menu)
            if not _changed_constants(inputs, retuned(loaded, *layers).stage):
                loaded = load(loaded.name, replace(loaded.options, menu=menu))
                break
        else:
            names = ", ".join(changes[:3])
            raise SkidError(f"{run.name} was made under other rules than {title} has ({names}).")
    inputs.check_actions(loaded.stage)
    if (rival := StoredRun(loaded.stage, inputs)).steps:
        return Race(loaded, rival)
    raise SkidError(f"{run.name} does not reach the goal of {title} in {MAX_MINUTES} minutes.")


def _changed_constants(run: Inputs, stage: Stage) -> list[str]:
    now = Inputs.on("", stage).constants
    return [key for key, then in run.constants.items() if now.get(key, then) != then]
