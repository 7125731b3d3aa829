"""How moving blocks carry, push and crush the player."""

from game.config.schema import Body
from game.sim.physics import collision
from game.sim.physics.exact import EPSILON, quantize
from game.sim.physics.geometry import Point
from game.sim.physics.hull import SKIN, WALKABLE, Hull, cast
from game.sim.player.state import Player
from game.sim.walls import Mover, Walls


def ride(player: Player, walls: Walls, body: Body, path: list[Point]) -> bool:
    """Moving blocks carry their rider, then push the player. False if the player is crushed."""
    x0, y0, movers, seam = player.x, player.y, walls.movers, body.seam_height

    def all_but(mover: Mover) -> list[Hull]:
        return walls.fixed + [other.hull for other in movers if other is not mover]

    for mover in movers:
        if mover.hull.owner == player.platform and player.on_ground:
            _carry(player, all_but(mover), mover.dx + mover.belt, mover.dy, seam, path)
            _step_down(player, walls.hulls, seam, path)
            player.carried = quantize(player.x - x0), quantize(player.y - y0)
            if not mover.dy:
                player.carried = player.carried[0], 0.0  # a seam adds nothing to a jump
    for mover in movers:
        # Seen from the block, the player came along this line.
        x, y = x0 + mover.dx, y0 + mover.dy
        hit = cast([mover.hull], x, y, player.x - x, player.y - y, 1)
        if hit is None:
            continue
        nx, ny, offset = hit.face.nx, hit.face.ny, hit.face.offset
        depth = offset - nx * player.x - ny * player.y
        if depth > EPSILON:
            dx, dy = (0.0, depth / ny) if abs(ny) >= -WALKABLE else (depth / nx, 0.0)
            _carry(player, all_but(mover), dx, dy, seam, path)
            if offset - nx * player.x - ny * player.y > SKIN and not mover.hull.one_way:
                return False
    return not any(not m.hull.one_way and m.hull.contains(player.x, player.y) for m in movers)


def _carry(
    player: Player, hulls: list[Hull], dx: float, dy: float, seam: float, path: list[Point]
) -> None:
    """Up before across, and across before down, so that a flush neighbour is never in the way."""
    x, y = player.x, player.y
    if dy < 0:
        x, y, _ = collision.move_straight(hulls, x, y, 0, dy, path)
    if dx:
        on_still_ground = player.on_ground and player.platform is None
        x, y, *_ = collision.sweep_x(
            hulls, x, y, dx, path, on_ground=on_still_ground, step_up=seam, step_down=seam
        )
    if dy > 0:
        x, y, _ = collision.move_straight(hulls, x, y, 0, dy, path)
    player.x, player.y = x, y


def _step_down(player: Player, hulls: list[Hull], seam: float, path: list[Point]) -> None:
    """A rider who was carried up onto a seam comes down again on being carried off it."""
    below = cast(hulls, player.x, player.y, 0, 1, seam + EPSILON)
    if below and below.after > SKIN:
        player.y = quantize(player.y + below.after)
        path.append((player.x, player.y))


def note_platform(player: Player, walls: Walls, body: Body) -> None:
    """After the move: which block is ridden now, and what becomes of the last one's speed."""
    x, y = player.x, player.y

    def is_underfoot(mover: Mover) -> bool:
        # A block that moves level keeps its rider even while a seam lifts them slightly off it.
        is_level_ride = mover.hull.owner == player.platform and not mover.dy
        return bool(
            cast([mover.hull], x, y, 0, 1, SKIN + (body.seam_height if is_level_ride else 0))
        )

    def footing(mover: Mover) -> tuple[float, float]:
        return quantize(min(x - mover.hull.left, mover.hull.right - x)), -mover.dy

    best = None
    if player.on_ground:
        best = max(filter(is_underfoot, walls.movers), key=footing, default=None)
    # With one foot on fixed ground, the block is ridden only if it is under the body's middle.
    if best and footing(best)[0] < body.width / 2 and cast(walls.fixed, x, y, 0, 1, SKIN):
        best = None
    if not player.on_ground:
        if player.platform is not None:
            player.platform_vx = 0.0 if player.against_wall else player.carried[0]
    elif player.platform_vx:
        player.vx = player.vx if best else quantize(player.vx + player.platform_vx)
        player.platform_vx = 0.0
    player.platform = best.hull.owner if best else None
    player.carried = 0.0, 0.0
