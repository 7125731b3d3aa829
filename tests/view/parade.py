"""A map with every class of object on it, and a way to play it with a view."""

from pathlib import Path

from pygame import Surface, image

from game.config.layers import read_flags
from game.loading.loader import Options, load
from game.sim.keys import Input
from game.sim.world import World
from game.view.world_view import WorldView

PARADE = Path(__file__).with_name("parade.tmx")
FLOOR = '<object id="90" type="solid" x="0" y="2000" width="32000" height="64"/>'


def open_ground(folder, objects=FLOOR, spawn=(16000, 2000), tiles=(1000, 125), head=""):
    """A map that holds only these objects, on 32 px tiles."""
    path = folder / "ground.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="{tiles[0]}" height="{tiles[1]}" tilewidth="32" '
        f'tileheight="32">{head}<objectgroup name="things"><object id="99" type="spawn" '
        f'x="{spawn[0]}" y="{spawn[1]}"><point/></object>{objects}</objectgroup></map>',
        encoding="utf-8",
    )
    return path


class Show:
    def __init__(self, path=PARADE, preset=None, settings=None, **view_options):
        self.loaded = load(str(path), Options(flags=read_flags(preset, settings or {})))
        self.world = World(self.loaded.stage)
        self.view = WorldView(self.loaded, **view_options)
        self.camera = self.view.camera

    def steps(self, count, keys=""):
        """Play, yielding each step's events."""
        for _ in range(count):
            events = self.world.step(Input(**dict.fromkeys(keys.split(), True)))
            self.view.update(self.world, events)
            yield events

    def play(self, count, keys=""):
        return [event for events in self.steps(count, keys) for event in events]

    def frame(self, **options):
        onto = Surface((1280, 720), depth=32)
        self.view.draw(onto, self.world, **options)
        return onto

    @property
    def feet(self):
        return self.camera.to_screen(self.world.player.x, self.world.player.y)


def pixels(picture):
    return image.tobytes(picture, "RGBA")
