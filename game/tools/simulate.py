"""`skid simulate`: play inputs with no window."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from game.sim.keys import Input
from game.sim.stage import Stage
from game.sim.world import World

COLUMNS = "step,x,y,vx,vy,facing,on_ground,rings,events,hearts,vars"


def trace(stage: Stage, inputs: Iterable[Input]) -> Iterator[str]:
    """The lines of the CSV trace. It ends with the inputs, or at the goal."""
    yield COLUMNS
    world = World(stage)
    for step, keys in enumerate(inputs, 1):
        events, player = world.step(keys), world.player
        motion = ",".join(
            map(_plain, (player.x, player.y, player.vx + player.platform_vx, player.vy))
        )
        state = f"{player.facing},{player.on_ground:d},{world.rings}"
        variables = " ".join(f"{_one_word(k)}={value}" for k, value in world.variables.items())
        yield f"{step},{motion},{state},{' '.join(events)},{world.hearts},{variables}"
        if world.finished:
            return


def play_out(stage: Stage, inputs: Iterable[Input]) -> World:
    """The world at the goal, or else after the last of the inputs."""
    world = World(stage)
    for keys in inputs:
        world.step(keys)
        if world.finished:
            break
    return world


def _one_word(name: str) -> str:
    """A signal may have any name, which must neither split a cell nor start a formula."""
    return re.sub(r"^-|[^\w.-]", lambda found: quote(found[0], "").replace("-", "%2D"), name)


def _plain(number: float) -> str:
    return f"{number + 0.0:.9f}".rstrip("0").removesuffix(".")
