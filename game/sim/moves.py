"""The player's move along x and then along y, and what meeting the terrain does to speed."""

from game.config.schema import Config
from game.sim.keys import Input
from game.sim.physics import collision
from game.sim.physics.exact import EPSILON, quantize, sign
from game.sim.physics.geometry import Point
from game.sim.physics.hull import SKIN, Hull, cast
from game.sim.player.state import Player
from game.sim.walls import Walls

DROP = 0.01  # px: once the feet are below a one-way floor at all, it lets them through


def move_freely(player: Player, hulls: list[Hull], path: list[Point]) -> bool:
    """A short cut for most steps: both moves at once, through open air or along a box's top.

    False, with nothing changed, if anything else is near the way.
    """
    x0, y0, dx, dy = player.x, player.y, player.vx + player.platform_vx, player.vy
    x1, y1 = x0 + dx, y0 + dy
    left, right = (x0 - SKIN, x1 + SKIN) if dx > 0.0 else (x1 - SKIN, x0 + SKIN)
    top, bottom = (y0 - SKIN, y1 + SKIN) if dy > 0.0 else (y1 - SKIN, y0 + SKIN)
    held_up = False
    for hull in hulls:
        if hull.top < bottom and hull.left < right and hull.right > left and hull.bottom > top:
            held_up = hull.is_box and y0 == hull.top == y1 and hull.left < left < right < hull.right
            if not held_up:
                return False
    if held_up != player.on_ground or not dx:
        return False
    player.x, player.y = quantize(x1), quantize(y1)
    player.slope = player.ramp = 0.0
    player.against_wall = False
    path += (player.x, y0), (player.x, player.y)
    return True


def move_x(
    player: Player,
    walls: Walls,
    config: Config,
    path: list[Point],
    events: list[str],
) -> float:
    """Returns how much of the step's rise a slope has already provided."""
    dx, body, was_against = player.vx + player.platform_vx, config.body, player.against_wall
    player.against_wall = False
    if not dx:
        return 0.0
    corners = len(path)
    while True:
        x, y, wall, floor, ramp = collision.move_x(
            walls.hulls,
            player.x,
            player.y,
            dx,
            path,
            on_ground=player.on_ground,
            step_up=max(body.corner_correction, body.seam_height),
            step_down=body.seam_height,
        )
        if wall is None or not walls.gives_way(wall, abs(dx), config.run.fast_threshold):
            break
        del path[corners:]
    climbed = 0.0 if player.on_ground else max(player.y - y, 0.0)
    player.x, player.y = x, y
    if wall:
        player.vx = player.platform_vx = 0.0
        player.against_wall = True
        if not was_against:
            events.append("bump")
    player.slope, player.ramp = (floor.slope, floor.ramp) if floor else (0.0, 0.0)
    if floor:
        # A rise that the slope has caught up with is over, unless the jump began just now.
        if floor.slope * dx < 0.0 and climbed >= -player.vy and "jump" not in events:
            player.vy = 0.0
    elif ramp and not wall:
        launch = quantize(min(ramp * abs(dx), config.air.max_launch_speed))
        if launch > -player.vy:
            player.vy, player.on_ground, player.jumping = -launch, False, False
            return launch  # this step's rise was on the ramp
    return climbed if floor or ramp else 0.0


def move_y(
    player: Player,
    walls: Walls,
    config: Config,
    risen: float,
    path: list[Point],
    events: list[str],
) -> None:
    x, y, vy = player.x, player.y, player.vy
    if vy < 0.0:
        dy, nudge = min(vy + risen, 0.0), config.body.corner_correction
        player.x, player.y, ceiling = collision.move_up(walls.hulls, x, y, dy, path, nudge)
        if ceiling and not walls.gives_way(ceiling, -vy, config.run.fast_threshold):
            player.vy = 0.0
            events.append("bump")
        player.on_ground = False
        return
    player.x, player.y, ground = collision.move_down(walls.hulls, x, y, vy, path)
    if ground and not player.on_ground:
        events.append("land")
        feel_ground(player, walls)
    player.on_ground = ground is not None
    if ground:
        player.vy = 0.0


def feel_ground(player: Player, walls: Walls) -> None:
    """Take the slope of the floor ahead. At rest on a corner, neither side's counts."""
    ways = [sign(player.vx)] if player.vx else [-1, 1]
    floors = [collision.floor_ahead(walls.hulls, player.x, player.y, way) for way in ways]
    slopes = {(quantize(floor.slope), quantize(floor.ramp)) for floor in floors if floor}
    player.slope, player.ramp = slopes.pop() if len(slopes) == 1 else (0.0, 0.0)


def move_from_above(
    player: Player, walls: Walls, config: Config, path: list[Point], events: list[str]
) -> None:
    """Both moves, where there is no up: every face is a wall."""
    was_against, player.against_wall = player.against_wall, False
    for dx, dy in ((player.vx, 0.0), (0.0, player.vy)):
        while True:
            x, y, wall = collision.move_straight(walls.hulls, player.x, player.y, dx, dy, path)
            if wall is None or not walls.gives_way(wall, abs(dx + dy), config.run.fast_threshold):
                break
        player.x, player.y = x, y
        if wall:
            player.vx, player.vy = (0.0, player.vy) if dx else (player.vx, 0.0)
            player.against_wall = True
    if player.against_wall and not was_against:
        events.append("bump")
    player.on_ground = True


def drop_through(player: Player, keys: Input, walls: Walls, events: list[str]) -> bool:
    """On a press of jump, slip below the floor, unless something solid is underfoot."""
    pressed = keys.jump and not player.held.jump
    solid = (hull for hull in walls.hulls if not hull.one_way)
    if not (pressed and player.on_ground) or cast(solid, player.x, player.y, 0, 1, DROP + EPSILON):
        return False
    player.y = quantize(player.y + DROP)
    player.take_off(0.0)
    events.append("drop")
    return True
