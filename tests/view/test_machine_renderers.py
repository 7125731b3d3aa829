"""What is seen and heard of the objects that have state."""

import pygame
import pytest

from game.art import sprites
from game.loading.loader import Options, load_unchecked
from game.sim.world import World
from game.tools.render import render
from game.view.ui import hud
from game.view.ui.speedometer import gauge
from game.view.world_view import WorldView
from tests import drawn
from tests.drawn import entity

ROOM = [*[" " * 200] * 9, "  S".ljust(200), "#" * 200]
FLOOR = 320


class Ear:
    def __init__(self):
        self.heard = []

    def play(self, name, *_):
        self.heard.append(name)


class Scene:
    """A map with these objects, each a class, a box and its properties."""

    def __init__(self, tmp_path, *objects):
        text = ""
        for number, (kind, (x, y, width, height), properties) in enumerate(objects, 10):
            listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
            text += f'<object id="{number}" type="{kind}" x="{x}" y="{y}" width="{width}" '
            text += f'height="{height}"><properties>{listed}</properties></object>'
        loaded = load_unchecked(drawn.write_tmx(tmp_path / "m.tmx", ROOM, text), Options())
        self.world, self.ear = World(loaded.stage), Ear()
        self.view = WorldView(loaded, self.ear, calm=True)

    def wait(self, steps):
        for _ in range(steps):
            self.view.update(self.world, self.world.step())

    def go_to(self, x):
        self.world.put_player(x, FLOOR)
        self.view.snap(self.world)

    def frame(self):
        out = pygame.Surface((1280, 720), depth=32)
        self.view.draw(out, self.world)
        return out

    def pixels(self, colour, rect):
        part = self.frame().subsurface(rect)
        return pygame.mask.from_threshold(part, colour, (1, 1, 1)).count()

    def on_screen(self, x, y, width, height):
        return pygame.Rect(self.view.camera.to_screen(x, y), (width, height))


def test_signals_get_different_badges_and_a_colour_that_is_named():
    signals = "first", "Gold door", "second", "first", "bored"
    keys = [entity(i, "key", 0, 0, 9, 9, signal=signal) for i, signal in enumerate(signals)]
    world = drawn.world(ROOM, entities=keys)
    badges = [each.badge(world.stage) for each in world.stage.entities.values()]
    assert badges == ["blue", "gold", "red", "blue", "green"]


def test_the_hud_shows_each_carrots_place_and_the_keys_that_are_held():
    things = [entity(i, "carrot", x, 280, 32, 40) for i, x in enumerate((900, 64, 20))]
    things += [entity(5, "key", 64, 280, 32, 40, signal="red"), entity(6, "key", 900, 0, 9, 9)]
    world = drawn.world(ROOM, entities=things)
    world.step()
    names = "empty_carrot", "carrot", "empty_carrot", "key_red"
    assert hud.row(world) == [sprites.picture(name) for name in names]


def test_a_level_with_none_of_them_has_nothing_more_in_its_hud():
    assert hud.row(drawn.world(["SoW G", "#####"])) == []


def test_a_timer_runs_out_in_the_hud_and_ticks_far_from_its_switch(tmp_path):
    scene = Scene(tmp_path, ("switch", (64, 264, 56, 56), {"signal": "blue", "steps": 240}))
    scene.wait(1)
    scene.go_to(6000)
    gold, red, row = "#ffcb35", "#f5483f", (290, 12, 700, 48)
    full = scene.pixels(gold, row)
    scene.wait(120)
    assert scene.pixels(gold, row) == full / 2 > 0
    scene.wait(60)
    assert (scene.pixels(gold, row), scene.pixels(red, row)) == (0, full / 4)
    scene.wait(60)
    assert scene.pixels(red, row) == 0
    assert scene.ear.heard == ["switch", *["tick"] * 13, "switch_off"]


def test_a_gate_is_drawn_shut_then_sliding_then_open(tmp_path):
    box = 200, 160, 64, 160
    scene = Scene(
        tmp_path, ("gate", box, {"signal": "a"}), ("key", (120, 280, 9, 9), {"signal": "a"})
    )
    bars = []
    for x, steps in ((80, 1), (124, 6), (124, 20)):
        scene.go_to(x)
        scene.wait(steps)
        bars.append(scene.pixels("#9ca2c4", scene.on_screen(*box)))
    assert bars[0] > bars[1] > bars[2] == 0


@pytest.mark.parametrize("kind", ["gate", "crumble", "conveyor"])
@pytest.mark.parametrize("size", [(8, 8), (20, 70), (50, 12), (333, 45), (100, 200)])
def test_a_block_of_any_size_is_drawn_to_its_edges_and_no_farther(tmp_path, kind, size):
    box = 200, 60, *size
    with_it, without = Scene(tmp_path, (kind, box, {"signal": "a"})), Scene(tmp_path)
    same = pygame.mask.from_threshold(with_it.frame(), 0, (1, 1, 1), without.frame())
    same.invert()
    first, *rest = same.get_bounding_rects()
    painted, wanted = first.unionall(rest), with_it.on_screen(*box)
    badge = pygame.Rect(0, 0, 42, 42).move_to(center=wanted.center)
    assert painted.inflate(6, 10).contains(wanted)
    assert wanted.inflate(8, 10).union(badge).contains(painted)


def test_a_picture_of_the_map_shows_gates_shut_whose_keys_and_switches_are_tiles():
    loaded = load_unchecked("machines", Options())
    gates = [e for e in loaded.stage.entities.values() if e.kind == "gate" and not e.inverted]
    assert len(gates) == 2
    for gate in gates:
        picture = render(loaded, "all", pygame.Rect(*gate.box[:2], 32, 128))
        assert pygame.mask.from_threshold(picture, "#9ca2c4", (1, 1, 1)).count() > 100


def test_a_crumble_cracks_and_then_falls(tmp_path):
    scene = Scene(tmp_path, ("crumble", (32, 318, 96, 32), {}))
    scene.wait(40)
    assert [name for name in scene.ear.heard if name != "land"] == ["crack", "crumble"]
    assert sum(each.sprite == "clod" for each in scene.view.effects.particles) == 3


@pytest.mark.parametrize(("needed", "speed"), [(4, 3), (4, 5), (12, 11), (12, 13), (40, 26)])
def test_a_wall_and_the_speedometer_turn_green_only_if_this_speed_will_do(tmp_path, needed, speed):
    scene = Scene(tmp_path, ("breakable", (600, 224, 32, 96), {"speed": needed}))
    scene.go_to(400)
    scene.world.player.vx = speed
    scene.wait(1)
    places = scene.on_screen(600, 224, 32, 96), (1040, 0, 240, 70)
    assert [scene.pixels("#d6f56b", place) > 0 for place in places] == [speed > needed] * 2
    assert scene.pixels("#f5483f", places[0]) or speed > needed


def test_a_wall_that_needs_more_speed_has_a_longer_gauge():
    run = drawn.world(["S", "#"]).rules.run
    heights = [gauge(needed, 0, run).height for needed in (4, 12, 25)]
    assert heights == sorted(set(heights))
