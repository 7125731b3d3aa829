"""Times whichever Skid is on the path, through the public API alone. release.py starts it.

For each line such as "step coast", it prints the processor seconds that one takes along the route.
"""

import sys
import time
from functools import cache
from pathlib import Path

from game.api import Input, World, load_world


@cache
def _route(level: str) -> tuple[list[Input], list[World]]:
    """Its keys, and the world before each."""
    text = Path(sys.argv[1], f"{level}.inputs").read_text(encoding="utf-8")
    lines = (line.partition("#")[0].split() for line in text.splitlines())
    keys = [
        Input(**dict.fromkeys(words[1:], True))
        for words in lines
        if words
        for _ in range(int(words[0]))
    ]
    world, worlds = load_world(level), []
    for each in keys:
        worlds.append(world.copy())
        world.step(each)
    return keys, worlds


def _seconds(what: str, level: str) -> float:
    keys, worlds = _route(level)
    world, started = worlds[0].copy(), time.process_time()
    if what == "step":
        for each in keys:
            world.step(each)
    else:
        for world in worlds:
            world.copy()
    return (time.process_time() - started) / len(keys)


if __name__ == "__main__":
    for line in sys.stdin:
        print(_seconds(*line.split()), flush=True)
