"""The player's move along x and then along y, and what meeting the terrain does to speed."""

from game.sim.physics import collision
from game.sim.physics.exact import quantize, sign
from game.sim.physics.geometry import Point
from game.sim.physics.hull import MAX_SLOPE, SKIN, Hull
from game.sim.player import riding
from game.sim.player.ability import MoveAccess
from game.sim.player.hill_hop import hill_lift
from game.sim.player.state import Player
from game.sim.walls import Walls


def move(world: MoveAccess) -> None:
    player, body = world.player, world.rules.body
    extra_lift = hill_lift(world) if player.hill_hopping else 0.0
    world.impact_velocity = vx, vy = player.vx + player.platform_vx, player.vy
    world.impact_speed, world.fall_speed = abs(vx), vy if vy > 0.0 else 0.0
    reach = abs(vx) * MAX_SLOPE + abs(vy) + body.corner_correction + body.seam_height
    walls = world.begin_move(reach + extra_lift)
    if extra_lift:
        lifted = player.vy = quantize(vy - extra_lift)
    if not move_freely(player, walls.hulls, world.path):
        risen = move_x(world, walls)
        move_y(world, walls, risen)
    if extra_lift and player.vy == lifted:  # nothing stopped it
        player.vy = vy
    if walls.movers or player.platform_vx or player.platform is not None:
        riding.note_platform(player, walls, body)


def move_freely(player: Player, hulls: list[Hull], path: list[Point]) -> bool:
    """The fast path, for most steps: both moves at once, through open air or along a box's top.

    False, with nothing changed, if anything else is near the way.
    """
    x0, y0, dx, dy = player.x, player.y, player.vx + player.platform_vx, player.vy
    x1, y1 = x0 + dx, y0 + dy
    left, right = (x0 - SKIN, x1 + SKIN) if dx > 0.0 else (x1 - SKIN, x0 + SKIN)
    top, bottom = (y0 - SKIN, y1 + SKIN) if dy > 0.0 else (y1 - SKIN, y0 + SKIN)
    supported = False
    for hull in hulls:
        if hull.top < bottom and hull.left < right and hull.right > left and hull.bottom > top:
            supported = (
                hull.is_box and y0 == hull.top == y1 and hull.left < left < right < hull.right
            )
            if not supported:
                return False
    if supported != player.on_ground or not dx:
        return False
    player.x, player.y = quantize(x1), quantize(y1)
    player.slope = player.ramp = 0.0
    player.against_wall = False
    path += (player.x, y0), (player.x, player.y)
    return True


def move_x(world: MoveAccess, walls: Walls) -> float:
    """Returns how much of the step's rise a slope has already provided."""
    player, rules, path = world.player, world.rules, world.path
    dx, body, was_against = player.vx + player.platform_vx, rules.body, player.against_wall
    player.against_wall = False
    if not dx:
        return 0.0
    corners = len(path)
    while True:
        x, y, wall, floor, ramp = collision.sweep_x(
            walls.hulls,
            player.x,
            player.y,
            dx,
            path,
            on_ground=player.on_ground,
            step_up=max(body.corner_correction, body.seam_height),
            step_down=body.seam_height,
        )
        if wall is None or not walls.gives_way(wall, abs(dx)):
            break
        del path[corners:]  # sweep again, without that wall
    climbed = 0.0 if player.on_ground else max(player.y - y, 0.0)
    player.x, player.y = x, y
    if wall:
        player.vx = player.platform_vx = 0.0
        player.against_wall = True
        if not was_against:
            world.collisions.append("bump")
    player.slope, player.ramp = (floor.slope, floor.ramp) if floor else (0.0, 0.0)
    if floor:
        caught_up = floor.slope * dx < 0.0 and climbed >= -player.vy
        if caught_up and "jump" not in world.events:
            if player.takeoff_steps_left and player.vy < 0.0:
                player.hill_hopping = True
            else:
                player.vy = 0.0  # the slope rose faster than the player, who lands on it
    elif ramp and not wall:
        launch = quantize(min(ramp * abs(dx), rules.air.max_launch_speed))
        if launch > -player.vy:
            player.vy, player.on_ground, player.jumping = -launch, False, False
            return launch  # this step's rise was on the ramp
    return climbed if floor or ramp else 0.0


def move_y(world: MoveAccess, walls: Walls, risen: float) -> None:
    player, path = world.player, world.path
    x, y, vy = player.x, player.y, player.vy
    if vy < 0.0:
        dy, nudge = min(vy + risen, 0.0), world.rules.body.corner_correction
        player.x, player.y, ceiling = collision.move_up(walls.hulls, x, y, dy, path, nudge)
        if ceiling and not walls.gives_way(ceiling, -vy):
            player.vy = 0.0
            world.collisions.append("bump")
        player.on_ground = False
        return
    bottom = y + vy
    x, y, ground = collision.move_down(walls.hulls, x, y, vy, path)
    while ground and not player.on_ground and walls.gives_way(ground, vy):
        x, y, ground = collision.move_down(walls.hulls, x, y, max(bottom - y, 0.0), path)
    player.x, player.y = x, y
    if ground and not player.on_ground:
        world.collisions.append("land")
        player.hill_hopping, player.dropped_through = False, None
        read_slope(player, walls)
    player.on_ground = ground is not None
    if ground:
        player.vy = 0.0


def read_slope(player: Player, walls: Walls) -> None:
    """Take the slope of the floor ahead. At rest on a corner, neither side's counts."""
    ways = [sign(player.vx)] if player.vx else [-1, 1]
    floors = [collision.floor_ahead(walls.hulls, player.x, player.y, way) for way in ways]
    slopes = {(quantize(floor.slope), quantize(floor.ramp)) for floor in floors if floor}
    player.slope, player.ramp = slopes.pop() if len(slopes) == 1 else (0.0, 0.0)


def find_ground(world: MoveAccess) -> None:
    """Find what a body that has just been put down is standing on."""
    player, walls = world.player, world.walls()
    _, _, ground = collision.move_down(walls.hulls, player.x, player.y, 0, [])
    player.on_ground = ground is not None and player.vy >= 0
    read_slope(player, walls)
    riding.note_platform(player, walls, world.rules.body)
