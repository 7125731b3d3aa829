"""How soon the camera shows where each jump of the released routes comes down."""

from functools import cache

from game.loading.loader import load
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.camera import Camera
from tests.levels.bundled import route

SIDE_ON = ("coast", "canyon", "forest", "glacier", "cavern", "playground")


@cache
def jumps():
    """For each: its length in px, its steps, and for how many of the last its end was in view."""
    found = []
    for name in SIDE_ON:
        world = World(load(name).stage)
        camera, views, start = Camera(world), None, 0
        for keys in route(name):
            events, player = world.step(keys), world.player
            camera.follow(world)
            if "jump" in events:
                views, start = [], player.x
            if views is None:
                continue
            views.append(camera.area())
            if player.on_ground or "spring" in events or "stomp" in events:
                feet = Box.standing(player.x, player.y, 0, 0)
                seen = [view.contains(feet) for view in reversed(views)]
                found.append((abs(player.x - start), len(views), [*seen, False].index(False)))
                views = None
    return found


def test_every_jump_of_up_to_30_tiles_lands_where_the_view_showed_at_take_off():
    short = [(steps, seen) for length, steps, seen in jumps() if length <= 30 * 32]
    assert len(short) > 40
    assert all(seen == steps for steps, seen in short)


def test_all_but_two_landings_are_in_view_for_the_whole_second_half_of_the_jump():
    """The two are long flights, off a ramp in the glacier and down a drop in the cavern."""
    assert sum(seen < steps / 2 for _, steps, seen in jumps()) <= 2


def test_every_landing_is_in_view_for_longer_than_it_takes_to_react():
    assert min(seen for _, _, seen in jumps()) > 20
