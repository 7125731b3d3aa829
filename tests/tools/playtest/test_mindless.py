import math

from game.sim.keys import Input
from game.sim.world import World
from game.tools.playtest.mindless import hold_forward
from game.tools.playtest.route import Route
from tests.tools.playtest.planted import route_on
from tests.tools.sketching import Sketch


def test_forward_is_left_on_a_level_that_goes_left():
    route = route_on(["", "", "G" + " " * 16 + "S", "#" * 18], "200 left")
    assert hold_forward(route).times == [len(route.keys)]


def test_forward_stays_the_same_round_a_loop():
    turns = (math.tau * part / 24 for part in range(25))
    circle = [(round(70 + 5 * math.sin(a), 3), round(6 - 5 * math.cos(a), 3)) for a in turns]
    sketch = Sketch(190, 20).fill(0, 0, 190).start(10, 1).goal(188, 1)
    sketch.put("track", 62, 1, 16, 10, [(62, 1), *circle, (78, 1)])
    route = Route([World(sketch.stage())], [Input(right=True)] * 600)
    assert min(world.player.vx for world in route.worlds) < -10
    assert hold_forward(route).times == [len(route.keys)]


def test_a_wall_halfway_stops_someone_who_holds_forward_about_there():
    holding = hold_forward(route_on([*[""] * 4, "S" + " " * 19 + "#" + " " * 19 + "G", "#" * 41]))
    assert holding.times == []
    assert 18 * 32 <= holding.x <= 20 * 32
    assert 0.4 < holding.share < 0.8
