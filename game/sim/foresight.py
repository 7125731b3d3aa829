"""What would happen from here, found by playing a copy of the world ahead."""

from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Point
from game.sim.world import World

FARTHEST_STEPS = 240


def skid_ahead(world: World) -> list[Point]:
    """The way of the feet with backward held, up to the stop."""
    twin, vx, way = world.copy(), world.player.vx, list[Point]()
    keys = Input(left=vx > 0, right=vx < 0)
    while twin.player.vx * vx > 0 and len(way) < FARTHEST_STEPS:
        twin.step(keys)
        way.append((twin.player.x, twin.player.y))
    return way


def jump_ahead(world: World) -> list[Point]:
    """The way of a full jump, or of the flight in progress, with the keys held as they are."""
    twin = world.copy()
    player = twin.player
    keys = player.held._replace(restart=False)
    if player.on_ground:
        player.held, keys = keys._replace(jump=False), keys._replace(jump=True, down=False)
    return _flight(twin, keys)


def move_ahead(world: World) -> tuple[str, list[Point]]:
    """The move that jump would start, and its way; or no name and no way.

    On the ground, jump is tried in a skid, and then forward is held. In the air it is tried at the
    next wall, and then away is held.
    """
    twin = world.copy()
    player, way = twin.player, twin.player.facing
    if player.on_ground:
        way = sign(player.skid_from or player.vx)
        twin.step(_towards(-way))
        pressed = _towards(-way)._replace(jump=True)
    else:
        for _ in range(FARTHEST_STEPS):
            if player.against_wall or player.on_ground or player.dead:
                break
            way = sign(player.vx) or way
            twin.step(player.held._replace(restart=False))
        if not player.against_wall:
            return "", []
        pressed, way = _towards(way)._replace(jump=True), -way
    player.held, start = player.held._replace(jump=False), (player.x, player.y)
    events = twin.step(pressed)
    if player.pose is None or player.pose not in events:  # a move's event is named as its pose is
        return "", []
    return player.pose, [
        start,
        (player.x, player.y),
        *_flight(twin, _towards(way)._replace(jump=True)),
    ]


def _towards(way: int) -> Input:
    return Input(left=way < 0, right=way > 0)


def _flight(twin: World, keys: Input) -> list[Point]:
    player, way = twin.player, list[Point]()
    while len(way) < FARTHEST_STEPS and not (player.dead or twin.rules.world.top_down):
        twin.step(keys)
        way.append((player.x, player.y))
        if player.on_ground:
            break
    return way
