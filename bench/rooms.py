"""What ten times the rooms cost: in starting, in a frame, and from a save to the screen."""

import gc
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from pygame import Surface

from bench.figures import Row, at_most, in_new_process, noted, race, seconds_for
from game.files import LEVELS
from game.loading.loader import load
from game.sim.keys import Input
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH
from game.view.world_view import WorldView

COLUMNS, ROWS, ACROSS = 40, 23, 10  # tiles of a room, and rooms in a row
STEPS, TURN = 480, 10  # the steps cross most of a row
LOOKS = "coast", "cavern"
FRAME = Surface((WIDTH, HEIGHT), depth=32)


def rows(folder: Path) -> Iterator[Row]:
    few, many = (write_world(folder, rooms) for rooms in (20, 200))
    result = race(partial(_start_time, few), partial(_start_time, many), 3)
    yield at_most("starting 200 rooms, over 20", result.ratio, 3)
    yield noted("  20 rooms", result.first, "s")
    result = race(
        partial(_cpu_time, _frames(few)), partial(_cpu_time, _frames(many)), STEPS // TURN
    )
    yield at_most("a frame among 200 rooms, over 20", result.ratio, 1.1)
    times = in_new_process(_frame_times, many)
    yield noted("  the median, through rooms of two looks", statistics.median(times), "ms")
    yield at_most("  the worst", max(times), 16.7, "ms")
    in_play = load(str(many))  # a reload finds its pictures and cells in the level in play
    yield at_most("loading 200 rooms anew", _cpu_time(partial(load, in_play.name), 1), 1, "s")


def write_world(folder: Path, rooms: int) -> Path:
    """Each room has its own ledges and ten rings."""
    maps = []
    for number in range(rooms):
        (folder / f"{number}.tmx").write_text(_room(number), encoding="utf-8")
        row, column = divmod(number, ACROSS)
        maps.append({"fileName": f"{number}.tmx", "x": column * COLUMNS * 32, "y": row * ROWS * 32})
    world = folder / f"{rooms}.world"
    world.write_text(json.dumps({"maps": maps, "type": "world"}), encoding="utf-8")
    return world


def _room(number: int) -> str:
    chance = Random(number)
    cells = [[int(row >= ROWS - 3)] * COLUMNS for row in range(ROWS)]
    for _ in range(6):
        start = chance.randrange(COLUMNS - 6)
        cells[chance.randrange(2, ROWS - 7)][start : start + 6] = [1] * 6
    kinds = ["ring"] * 10 + {0: ["spawn"], 19: ["goal"]}.get(number, ["checkpoint"])
    objects = "".join(
        f'<object id="{n}" type="{kind}" x="{n * 100}" y="{(ROWS - 3) * 32}"><point/></object>'
        for n, kind in enumerate(kinds, 1)
    )
    size, data = f'width="{COLUMNS}" height="{ROWS}"', ",".join(str(n) for r in cells for n in r)
    return f"""<map {size} tilewidth="32" tileheight="32">
 <properties><property name="look" value="{LOOKS[number // 2 % 2]}"/></properties>
 <tileset firstgid="1" source="{LEVELS / "tilesets" / "sketch.tsx"}"/>
 <layer name="solid" {size}><data encoding="csv">{data}</data></layer>
 <objectgroup name="things">{objects}</objectgroup>
</map>"""


def _start_time(world: Path) -> float:
    """From starting Python to the first frame."""
    settings = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "SKID_HOME": str(world.parent),
    }
    command = sys.executable, "-m", "game", "play", str(world), "--steps", "1"
    return seconds_for(partial(subprocess.run, command, env=os.environ | settings, check=True))


def _cpu_time(work: Callable[[], object], times: int = TURN) -> float:
    started = time.process_time()
    for _ in range(times):
        work()
    return time.process_time() - started


def _frames(path: Path) -> Callable[[], None]:
    loaded = load(str(path))
    world, view = World(loaded.stage), WorldView(loaded)
    list(view.preparations(FRAME, world))

    def play_frame() -> None:
        view.update(world, world.step(Input(right=True)))
        view.draw(FRAME, world)

    play_frame()
    return play_frame


def _frame_times(path: Path) -> list[float]:
    play_frame = _frames(path)
    gc.freeze()  # as the game does after loading
    return [_cpu_time(play_frame, 1) * 1000 for _ in range(STEPS)]
