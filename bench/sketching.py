"""`coast` as a sketch with a look, beside the real one: the same terrain, objects and route."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from shutil import copytree
from xml.etree import ElementTree

from bench.figures import Row, at_most, in_new_process, noted, seconds_for
from bench.frames import FRAME
from bench.playing import has_screen, play_frame, playing
from bench.reloading import waits_after_saves
from game.app.scenes.play import Play
from game.files import LEVELS
from game.loading.catalogue import route_path
from game.maps.reader import read_map
from game.replay import read_inputs
from game.sim.keys import NO_KEYS, Input

LEVEL = "coast"
RUNS = 5
SAVES = 9
TOP_SPEED = 28  # px/step and above
FIRST_GID = 5001  # of the sketch tileset, clear of the level's own
SKETCH_TILES = 30  # all but the icy slopes


def rows(folder: Path) -> Iterator[Row]:
    levels = copytree(LEVELS, folder / "levels")
    original = levels / f"{LEVEL}.tmx"
    sketch = write_sketch(original, levels / "sketched.tmx", LEVEL)
    # They take turns, and a frame's time is its median over the runs, which all do the same work.
    runs = [[in_new_process(_frames, path) for path in (original, sketch)] for _ in range(RUNS)]
    fast = runs[0][0][1]
    tiled, sketched = (
        [statistics.median(frame) for frame in zip(*(times for times, _ in part), strict=True)]
        for part in zip(*runs, strict=True)
    )
    before, after = (statistics.mean(times[i] for i in fast) for times in (tiled, sketched))
    yield at_most(f"a sketch's mean frame at top speed, over {LEVEL}'s", after / before, 1.25)
    yield noted("  that frame", after, "ms")
    yield at_most("  the worst frame, with a restart from the goal", max(sketched), FRAME, "ms")
    window = in_new_process(has_screen)
    waits = in_new_process(waits_after_saves, sketch, route_path(LEVEL), window, [sketch] * SAVES)
    yield at_most("a save on the sketch to the screen, median", statistics.median(waits), 0.3, "s")


def _frames(level: Path) -> tuple[list[float], list[int]]:
    """Each frame's time in ms, and the numbers of those at top speed."""
    inputs = read_inputs(route_path(LEVEL))
    inputs.holds += [(1, Input(restart=True)), (30, NO_KEYS)]  # the farthest that the camera jumps
    times, fast = [], []
    with playing(str(level), inputs) as app:
        for number, _ in enumerate(inputs):
            times.append(seconds_for(lambda: play_frame(app)) * 1000)
            if isinstance(app.scene, Play) and abs(app.scene.attempt.world.player.vx) >= TOP_SPEED:
                fast.append(number)
    return times, fast


def write_sketch(original: Path, path: Path, look: str) -> Path:
    """Keep only a bundled level's `solid` and `things`, with each tile as its sketch tile."""
    tree = ElementTree.parse(original)
    root, tiles = tree.getroot(), read_map(original).tiles
    for layer in list(root):
        if layer.get("name") not in (None, "solid", "things"):
            root.remove(layer)
    root.insert(
        4, ElementTree.Element("tileset", firstgid=str(FIRST_GID), source="tilesets/sketch.tsx")
    )
    ElementTree.SubElement(root[0], "property", name="look", value=look)
    (data,) = root.findall("layer/data")
    gids = (data.text or "").split(",")

    # Skid's reader tells the shapes of the sketch tiles, once a map holds them all.
    data.text = ",".join(str(FIRST_GID + at % SKETCH_TILES) for at in range(len(gids)))
    tree.write(path)
    blocks = {
        (tile.class_name, *map(frozenset, tile.collision)): FIRST_GID + tile.id
        for tile in read_map(path).tiles.values()
        if tile.tileset == "sketch" and not tile.properties
    }
    swaps = {
        tile.id + 1: blocks.get((tile.class_name, *map(frozenset, tile.collision)), 0)
        for tile in tiles.values()
        if tile.tileset == original.stem and tile.properties.get("solid") is not False
    }
    data.text = ",".join(str(swaps.get(int(gid), 0)) for gid in gids)
    tree.write(path)
    return path
