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
NEEDS = {  # without which an object of that class is scenery
    "item": {"variable": "gems"},
    "powerup": {"jump.air_jumps": 1},
    "door": {"to": 1},
    "npc": {"text": "Hello"},
    "rival": {"machine": "balloon"},
}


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


def plain_ground(folder, objects, head=""):
    """With a solid layer and a goal, so that no class is guessed at."""
    goal = '<object id="91" type="goal" x="31000" y="2000"><point/></object>'
    ground = f'<objectgroup name="solid">{FLOOR}</objectgroup>'
    return open_ground(folder, goal + objects, head=head + ground)


def ground_with(folder, kind, place):
    """One object, with what its class needs. `place` is the rest of its tag, and any shape."""
    given = "".join(f'<property name="{k}" value="{v}"/>' for k, v in NEEDS.get(kind, {}).items())
    thing = f'<object id="1" type="{kind}" {place}<properties>{given}</properties></object>'
    hearts = '<properties><property name="hurt.hearts" value="3"/></properties>'
    return plain_ground(folder, thing, head=hearts * (kind == "heart"))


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
