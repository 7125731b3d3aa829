"""Whether a new route may take the place of the one in a file."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, islice, repeat
from pathlib import Path

from game.config.schema import STEPS_PER_SECOND
from game.errors import SkidError
from game.loading.catalogue import ROUTES, find_route, route_file, stored_name
from game.loading.designed import as_designed
from game.loading.game_code import left_out_of
from game.loading.game_folder import whole_path
from game.loading.loader import LoadedLevel, load
from game.replay import Inputs, read_inputs, stage_carrying
from game.sim.keys import NO_KEYS
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.simulate import play_out

MAX_STEPS = 10 * 60 * STEPS_PER_SECOND  # a file may hold keys for ever


def is_stored_route(path: Path, loaded: LoadedLevel) -> bool:
    """Whether this is where the game, or a playtest, looks for the level's route."""
    return _routes_folder(path, loaded) is not None


def _routes_folder(path: Path, loaded: LoadedLevel) -> Path | None:
    level, path = loaded.map.path, whole_path(path)
    for folder in ((above / ROUTES).resolve() for above in whole_path(level).parents):
        own = stored_name(folder, loaded.game, level, ".inputs")
        if path in (own, find_route(folder, loaded.game, level)):
            return folder
    return None


def refuse_others_route(path: Path, loaded: LoadedLevel) -> None:
    game = loaded.game
    if game and path.is_file() and not is_stored_route(path, loaded):
        for level in game.namesakes(path) or game.namesakes(Path(path.stem)):
            if route_file(game, level).resolve() == path.resolve():
                raise SkidError(f"{path}: is the route of {level}. Write to another name.")


def reason_to_keep(
    path: Path,
    loaded: LoadedLevel,
    new: Inputs,
    reached: Callable[[World], bool] = lambda world: world.finished,
) -> str | None:
    """The file with a better route than the new one, and why. `reached` is what was asked for."""
    folder = _routes_folder(path, loaded)
    path = find_route(folder, loaded.game, loaded.map.path) if folder else path
    if not path.is_file():  # reading a pipe would wait for ever
        return None
    try:
        old = read_inputs(path)
    except SkidError:
        return None
    if not old.holds or (old.changes(loaded.stage) and not folder):
        return None  # it is empty, or was made for something else
    if left_out := left_out_of(loaded):
        return f"{path}, since this run was made without {', '.join(left_out)}"
    trials = [(loaded.stage, reached)]
    if folder:  # it serves the level as its players get it, whatever this command's flags
        with suppress(SkidError):  # another game's map may need its flags
            designed = as_designed(load(str(loaded.map.path)))
            trials.insert(0, (designed.stage, lambda world: world.finished))
    for stage, is_done in trials:
        before, now = _steps(stage, old, is_done), _steps(stage, new, is_done)
        if now:
            slower = f"{path}, which takes {before} steps: the new route takes {now}"
            return slower if before and before < now else None
        if before:
            break
    return f"{path}, since the new route does not finish the level as it was designed"


def _steps(stage: Stage, inputs: Inputs, is_done: Callable[[World], bool]) -> int | None:
    """A run may coast into the goal after its last key."""
    keys = chain(inputs, repeat(NO_KEYS, STEPS_PER_SECOND))
    end = play_out(stage_carrying(stage, inputs.carried), islice(keys, MAX_STEPS))
    return end.clock if is_done(end) else None
