from game.loading.catalogue import route_path
from game.loading.loader import load
from game.replay import read_inputs
from game.sim.world import World


def test_the_sample_action_levels_route_uses_every_piece():
    world = World(load("action").stage)
    heard = {event for keys in read_inputs(route_path("action")) for event in world.step(keys)}
    pieces = "shoot strike dash hit beaten hurt heart item powerup switch break door talk goal"
    assert set(pieces.split()) - heard == set()
