"""`--plot`: speed curves and jump arcs."""

import math
from collections.abc import Mapping, Sequence

from pygame import Rect, Surface, draw

from game.art.colours import INK, RAMPS
from game.art.text import text
from game.config.schema import STEPS_PER_SECOND, TILE, Config
from game.sim.physics.geometry import Point
from game.tools.measure.figures import coast, skid
from game.tools.measure.trials import Trial, Trials

SIZE = 1280, 960
COLOURS = "gold", "blue", "red", "green"
MAX_TICKS = 8


def plot(config: Config) -> Surface:
    trials, out = Trials(config), Surface(SIZE)
    run = trials.config.run
    out.fill(INK)

    def speeds(start: float, trial: Trial) -> list[Point]:
        points = [(step / STEPS_PER_SECOND, max(p.vx, 0)) for step, p in enumerate(trial, 1)]
        return [(0, start), *points]

    def arc(trial: Trial) -> list[Point]:
        return [(0, 0), *((player.x / TILE, -player.y / TILE) for player in trial)]

    curves = {
        "run": speeds(0, trials.run_to(run.top_speed)),
        "coast": speeds(run.top_speed, coast(trials)),
        "skid": speeds(run.top_speed, skid(trials)),
    }
    _chart(out, Rect(100, 70, 1130, 340), "Speed in px/step, over seconds", curves)
    arcs = {
        "top speed": arc(trials.jump(run.top_speed)),
        "threshold": arc(trials.jump(run.fast_threshold)),
        "standing": arc(trials.jump(0)),
        "tapped": arc(trials.jump(min(run.fast_threshold, run.top_speed), held=False)),
    }
    _chart(out, Rect(100, 550, 1130, 340), "Jumps, in tiles", arcs)
    return out


def _chart(onto: Surface, box: Rect, title: str, curves: Mapping[str, Sequence[Point]]) -> None:
    points = [point for curve in curves.values() for point in curve]
    across, up = (_ticks(max(point[axis] for point in points)) for axis in (0, 1))

    def place(x: float, y: float) -> Point:
        return box.x + box.w * x / across[-1], box.bottom - box.h * y / up[-1]

    for x in across:
        draw.line(onto, RAMPS["slate"][1], place(x, 0), place(x, up[-1]))
        label = text(f"{x:g}", 1, "grey")
        onto.blit(label, label.get_rect(midtop=(place(x, 0)[0], box.bottom + 6)))
    for y in up:
        draw.line(onto, RAMPS["slate"][1], place(0, y), place(across[-1], y))
        label = text(f"{y:g}", 1, "grey")
        onto.blit(label, label.get_rect(midright=(box.x - 10, place(0, y)[1])))
    onto.blit(text(title), (box.x, box.y - 46))
    right = box.right
    for colour, (name, curve) in reversed(list(zip(COLOURS, curves.items(), strict=False))):
        if len(curve) > 1:
            draw.lines(onto, RAMPS[colour][1], False, [place(*point) for point in curve], 4)
            label = text(name, 1, colour)
            right = onto.blit(label, (right - label.width, box.y - 46)).left - 24


def _ticks(largest: float) -> list[float]:
    """Round numbers from 0 to just beyond `largest`."""
    largest = max(largest, 0.1)
    unit = 10.0 ** math.floor(math.log10(largest / MAX_TICKS))
    gap = next(unit * times for times in (1, 2, 5, 10, 20) if unit * times * MAX_TICKS >= largest)
    return [gap * number for number in range(math.ceil(largest / gap) + 1)]
