"""Each signal has a badge, a colour with a shape, which its keys, switches and gates all bear."""

import math
import re
from itertools import cycle

from game.sim.entities.signals import Signalling
from game.sim.physics.geometry import Point
from game.sim.stage import Stage
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.per_stage import once_per_stage

BADGES = "gold", "blue", "red", "green", "white", "brown"
LATE_STEPS = 90  # a timer's last, which show in red


@once_per_stage
def _badges(stage: Stage) -> dict[str, str]:
    """A signal that names a colour gets it. The others take the rest, in the map's order."""
    signals = (s for each in stage.entities.values() for s in (*each.raises(), *each.listens()))
    asked = {s: [word for word in re.findall("[a-z]+", s) if word in BADGES] for s in signals}
    taken = {words[0] for words in asked.values() if words}
    spare = cycle([badge for badge in BADGES if badge not in taken] or BADGES)
    return {signal: words[0] if words else next(spare) for signal, words in asked.items()}


def badge_of(entity: Signalling, world: World) -> str:
    return _badges(world.stage)[entity.signals[0]] if entity.signals else BADGES[0]


def draw_dial(brush: Brush, at: Point, steps_left: int, steps: int) -> None:
    """A ring that empties as a signal's time runs out."""
    name = "dial_late" if steps_left <= LATE_STEPS else "dial"
    brush.sprite(name, at, math.ceil(sprites.strips()[name].frames * steps_left / steps) - 1)
