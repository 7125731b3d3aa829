import math

from game.sim.keys import Input
from game.sim.world import World
from game.tools.playtest.mindless import mindless_steps
from game.tools.playtest.route import Route
from game.tools.playtest.session import Session
from game.tools.solve import Budget
from tests.tools.playtest.planted import route_on
from tests.tools.sketching import Sketch


def test_forward_is_left_on_a_level_that_goes_left():
    route = route_on(["", "", "G" + " " * 16 + "S", "#" * 18], "200 left")
    assert mindless_steps(route, Session(Budget())) <= len(route.keys)


def test_forward_stays_the_same_round_a_loop():
    turns = (math.tau * part / 24 for part in range(25))
    circle = [(round(70 + 5 * math.sin(a), 3), round(6 - 5 * math.cos(a), 3)) for a in turns]
    sketch = Sketch(190, 20).fill(0, 0, 190).start(10, 1).goal(188, 1)
    sketch.put("track", 62, 1, 16, 10, [(62, 1), *circle, (78, 1)])
    route = Route([World(sketch.stage())], [Input(right=True)] * 600)
    assert min(world.player.vx for world in route.worlds) < -10
    assert mindless_steps(route, Session(Budget())) <= len(route.keys)


def test_mindless_play_does_not_finish_a_level_that_turns_back():
    picture = [*[""] * 4, "G", "####", "", "     ####", "", "", "S        ###", "#" * 12]
    assert mindless_steps(route_on(picture), Session(Budget())) is None
