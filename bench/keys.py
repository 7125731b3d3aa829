"""How often the move that was meant comes out, when each press and release is mistimed."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.figures import Row
from game.config.layers import read_flags, resolve
from game.sim.keys import Input
from game.sim.level import EntityDef, Level
from game.sim.physics.geometry import Box
from game.sim.physics.shapes import Shape
from game.sim.stage import Stage
from game.sim.world import World

NOISE = 3  # steps, or 50 ms: the standard deviation of each press and each release
TRIES = 1000
MOVES = {"flip", "turn", "rev", "kick", "slide", "dive", "drop", "climb"}
UP = "up jump"  # one key, as Up and W are

Hold = tuple[str, int, int]  # a key's actions, and the steps at which it should go down and up


class Intent(NamedTuple):
    event: str  # "jump" is a plain jump, after which no move may start
    holds: Sequence[Hold]
    shapes: Sequence[Shape] = ()
    ladder: Box | None = None


def _wall(left: float, right: float, bottom: float = 0) -> Shape:
    return Shape(Box(left, -900, right, bottom).corners())


PLANK = Shape(Box(-100, -64, 4000, -56).corners(), "one_way")
RUN: Hold = ("right", -20, 120)  # it reaches 14 px/step, at x = 750
RUN_ON: Hold = ("right", -20, 220)
INTENTS = {
    "flip: back, and jump 100 ms later": Intent(
        "flip", [RUN, ("left", 120, 160), ("jump", 126, 160)]
    ),
    "flip: with forward held 200 ms too long": Intent(
        "flip", [("right", -20, 132), ("left", 120, 160), ("jump", 126, 160)]
    ),
    "flip: a tap of back, and jump 100 ms after it": Intent(
        "flip", [RUN, ("left", 120, 126), ("jump", 132, 160)]
    ),
    "turn": Intent("turn", [RUN, ("left", 120, 200)]),
    "rev: down for half a second, then forward": Intent(
        "rev", [("down", 10, 40), ("right", 40, 90)]
    ),
    "slide: down 100 ms before a low roof": Intent(
        "slide", [RUN_ON, ("down", 114, 160)], [_wall(762, 900, -32)]
    ),
    "wall kick: jump on meeting the wall": Intent(
        "kick", [("right", -20, 126), ("jump", 90, 108), ("jump", 120, 140)], [_wall(762, 900)]
    ),
    "dive: down 300 ms after a jump": Intent(
        "dive", [RUN_ON, ("jump", 100, 130), ("down", 118, 140)]
    ),
    "drop: down and jump together": Intent("drop", [("down", 20, 40), ("jump", 20, 32)], [PLANK]),
    "climb: Up at a ladder": Intent("climb", [(UP, 20, 80)], ladder=Box(-16, -300, 16, 0)),
    "jump: at speed": Intent("jump", [RUN_ON, ("jump", 120, 150)]),
    "jump: as forward is let go": Intent("jump", [RUN, ("jump", 120, 150)]),
    "jump: with a brake 400 ms into it": Intent(
        "jump", [("right", -20, 144), ("jump", 120, 150), ("left", 144, 156)]
    ),
    "jump: out of a slide on a plank": Intent(
        "jump", [RUN_ON, ("down", 90, 120), ("jump", 120, 150)], [PLANK]
    ),
    "jump: with Up, at a ladder": Intent(
        "jump", [RUN_ON, (UP, 120, 190)], ladder=Box(740, -300, 772, 0)
    ),
    "jump: with Up, through a ladder": Intent(
        "jump", [RUN_ON, (UP, 120, 190)], ladder=Box(1400, -300, 1432, 0)
    ),
}


def successes(intent: Intent, preset: str, tries: int) -> int:
    ladders = [EntityDef(1, "ladder", intent.ladder.corners())] if intent.ladder else []
    shapes = Shape(Box(-4000, 0, 4000, 32).corners()), *intent.shapes
    start = 0, -64 if PLANK in shapes else 0
    level = Level(Box(-4000, -999, 4000, 32), start, (), shapes, tuple(ladders))
    stage, rng = Stage(level, resolve(read_flags(preset, {}))), Random(0)
    return sum(_comes_out(intent, stage, lambda: rng.gauss(0, NOISE)) for _ in range(tries))


def _comes_out(intent: Intent, stage: Stage, error: Callable[[], float]) -> bool:
    holds = []
    for key, down, up in intent.holds:
        first = round(down + error())
        holds.append((key.split(), range(first, max(round(up + error()), first + 1))))
    world, events = World(stage), list[str]()
    for step in range(max(up for _, _, up in intent.holds)):
        events += world.step(Input.of(a for key, steps in holds if step in steps for a in key))
    if intent.event == "jump":
        return "jump" in events and MOVES.isdisjoint(events[events.index("jump") :])
    return intent.event in events


def rows(folder: Path) -> Iterator[Row]:
    for name, intent in INTENTS.items():
        stunts, acrobat = (successes(intent, each, TRIES) / TRIES for each in ("stunts", "acrobat"))
        least = 1 if intent.event == "jump" else 0.95
        what = f"{name} (stunts: {stunts:.1%})"
        yield Row(what, f"{acrobat:.1%}", f"at least {least:.0%}", acrobat >= least)
