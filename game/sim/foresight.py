"""What would happen from here, found by playing a copy of the world ahead."""

from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Point
from game.sim.world import World

MAX_STEPS = 240


def skid_ahead(world: World) -> list[Point]:
    """The path of the feet with backward held, up to the stop."""
    clone, vx, path = world.copy(), world.player.vx, list[Point]()
    keys = Input(left=vx > 0, right=vx < 0)
    while clone.player.vx * vx > 0 and len(path) < MAX_STEPS:
        clone.step(keys)
        path.append((clone.player.x, clone.player.y))
    return path


def jump_ahead(world: World) -> list[Point]:
    """The path of a full jump, or of the flight in progress, with the keys held as they are."""
    clone = world.copy()
    player = clone.player
    keys = player.held.changed(restart=False)
    if player.on_ground:
        player.held, keys = keys.changed(jump=False), keys.changed(jump=True, down=False)
    return _flight(clone, keys)


def move_ahead(world: World) -> tuple[str, list[Point]]:
    """The move that jump would start, and its path; or no name and no path.

    On the ground, jump is tried in a skid, and then forward is held. In the air it is tried at the
    next wall, and then away is held.
    """
    clone = world.copy()
    player, way = clone.player, clone.player.facing
    if player.on_ground:
        way = sign(player.skid_from or player.vx)
        clone.step(_towards(-way))
        pressed = _towards(-way).changed(jump=True)
    else:
        for _ in range(MAX_STEPS):
            if player.against_wall or player.on_ground or player.dead:
                break
            way = sign(player.vx) or way
            clone.step(player.held.changed(restart=False))
        if not player.against_wall:
            return "", []
        pressed, way = _towards(way).changed(jump=True), -way
    player.held, start = player.held.changed(jump=False), (player.x, player.y)
    events = clone.step(pressed)
    if player.pose is None or player.pose not in events:  # a move's event is named as its pose is
        return "", []
    name, path = player.pose, [start, (player.x, player.y)]
    return name, path + _flight(clone, _towards(way).changed(jump=True))


def _towards(way: int) -> Input:
    return Input(left=way < 0, right=way > 0)


def _flight(clone: World, keys: Input) -> list[Point]:
    player, path = clone.player, list[Point]()
    while len(path) < MAX_STEPS and not (player.dead or clone.rules.world.top_down):
        clone.step(keys)
        path.append((player.x, player.y))
        if player.on_ground:
            break
    return path
