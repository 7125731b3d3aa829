"""Running along a track, at any angle. The body stays upright, and terrain still stops it."""

from game.sim.drawing import Effects, Frame, Pose
from game.sim.physics.collision import move_straight
from game.sim.physics.exact import length_of, quantize, sign
from game.sim.physics.geometry import Point, distance
from game.sim.physics.hull import WALKABLE, Hull
from game.sim.physics.motion import point_direction
from game.sim.physics.polyline import Polyline
from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.player.movement import find_ground
from game.sim.player.run import run
from game.sim.player.state import Player
from game.sim.player.track_geometry import SHEER, STEEP, Joining, TrackSpot, entrances, landings
from game.sim.walls import Walls

MAX_SUBSTEPS = 64  # of one step's move


@ability
class RideTrack(Ability):
    """Its state is the player's `TrackSpot`; after a fall, the steps until they may steer.

    vx and vy are the true velocity, so a booster works on a track as it does anywhere.
    """

    events = ("track",)
    poses = ("track",)
    needs = "ride"
    order = -40

    def run(self, world: MoveAccess) -> bool:
        player, rules = world.player, self.rules
        if (spot := self._spot(player)) is None:
            return self._is_steering_locked(player)
        dx, dy = spot.rightward(world.rules.body)
        speed = quantize(player.vx * dx + player.vy * dy)
        # The plain run, turned to the track. Feet grip less on a steep part, and not overhead.
        player.vx, player.slope = speed, 0.0
        run(player, world.keys, rules, world.events)
        new_speed = speed + (player.vx - speed) * max(dx, 0.0)
        limit = max(abs(new_speed), rules.slide.top_speed)
        new_speed = min(max(new_speed + rules.track.gravity * dy, -limit), limit)
        player.vx, player.vy, player.skid_from = (
            quantize(new_speed * dx),
            quantize(new_speed * dy),
            0.0,
        )
        if self._is_too_slow(spot, new_speed, world):
            self._fall_off(world, overhead=dx < 0)
        return True

    def jump(self, world: MoveAccess) -> bool:
        player, rules = world.player, self.rules
        if (spot := self._spot(player)) is None:
            return False
        nx, ny = spot.normal(world.rules.body)
        if not world.wants_jump():
            player.coyote_steps_left = rules.jump.coyote_steps if ny < WALKABLE else 0
            return True
        player.buffer_steps_left = 0
        lift = min(-player.vy, rules.track.max_launch_speed)
        player.take_off(quantize(ny * rules.jump.speed - lift))
        player.vx = quantize(player.vx + nx * rules.jump.speed)
        player.jumping, player.lift = ny < WALKABLE, max(lift, 0.0)
        world.emit("jump")
        return True

    def move(self, world: MoveAccess) -> bool:
        player, body = world.player, world.rules.body
        spot, share = self._spot(player), 0.0
        if spot is None and (joining := self._join(world)):
            share, spot = joining
        if spot is None:
            return False
        dx, dy = spot.rightward(body)
        speed = quantize(player.vx * dx + player.vy * dy)
        world.impact_velocity = player.vx, player.vy
        world.impact_speed, world.fall_speed = abs(speed), 0.0
        walls = world.begin_move(
            abs(speed) + length_of(player.vx, player.vy) + body.width + body.height
        )
        spot, stopped = self._follow(world, walls, spot, speed * (1 - share))
        if stopped and abs(speed) > self.rules.run.walk_speed:
            world.collisions.append("bump")
        player.against_wall, speed = stopped, 0.0 if stopped else speed
        dx, dy = spot.rightward(body)
        player.vx, player.vy = quantize(speed * dx), quantize(speed * dy)
        player.angle = point_direction(0, 0, dx, dy)
        player.set_state(self, spot)
        if spot.is_past_an_end:
            self._leave_end(world, speed)
        return True

    def fall(self, world: MoveAccess) -> bool:
        return world.player.pose == "track"

    def _fall_off(self, world: MoveAccess, overhead: bool) -> None:
        """Nearly straight down, so as to stay inside a loop."""
        player = world.player
        player.take_off(quantize(max(player.vy, player.vy / 4)))
        player.vx = quantize(player.vx / 2) if overhead else 0.0
        player.set_state(self, self.rules.track.lock_steps or None)

    def _is_steering_locked(self, player: Player) -> bool:
        steps_left = player.state(self)
        if not isinstance(steps_left, int):
            return False
        player.set_state(self, steps_left - 1 if steps_left > 1 and player.in_air else None)
        return player.in_air

    def _spot(self, player: Player) -> TrackSpot | None:
        spot: TrackSpot | None = player.state(self) if player.pose == "track" else None
        return spot

    def _is_too_slow(self, spot: TrackSpot, speed: float, world: MoveAccess) -> bool:
        return spot.normal(world.rules.body)[1] > SHEER and abs(speed) < self.rules.track.min_speed

    def _join(self, world: MoveAccess) -> Joining | None:
        """At the first place in this step's move where the player meets a track."""
        player, body, reach = world.player, world.rules.body, self.rules.track.reach
        feet, vx = (player.x, player.y), player.vx + player.platform_vx
        vy = player.slope * vx if player.on_ground else player.vy
        found: list[Joining] = []
        for track in world.places(self.needs, abs(vx) + abs(vy) + body.height):
            line = world.stage.cached(track, lambda _: Polyline(track.path))  # noqa: B023
            if line.length and not player.holding_on:
                found += (
                    *landings(line, feet, (vx, vy)),
                    *entrances(line, feet, (vx, vy), body, reach),
                )
        for joining in sorted(
            found, key=lambda each: (each.share, each.spot.normal(body)[1], each.spot.along)
        ):
            speed = self._speed_on(joining.spot.rightward(body), vx, vy)
            hulls = world.walls(abs(vx) + abs(vy) + body.width + body.height).hulls
            end, _ = _approach(hulls, feet, joining.spot.feet(body), [])
            reached = distance(end, joining.spot.feet(body)) <= self._slack(world)
            if reached and not self._is_too_slow(joining.spot, speed, world):
                dx, dy = joining.spot.rightward(body)
                player.take_off(quantize(speed * dy))
                player.vx, player.platform_vx, player.platform = quantize(speed * dx), 0.0, None
                player.on_ground, player.slope, player.ramp = True, 0.0, 0.0
                player.start_pose("track", holding_on=True)
                world.emit("track")
                return joining
        return None

    def _speed_on(self, rightward: Point, vx: float, vy: float) -> float:
        """The run's speed is kept, as on a slope. A fall or a rise that goes its way adds to it."""
        along = vx * rightward[0] + vy * rightward[1]
        if along * vx < 0 and rightward[0] > -STEEP:
            return vx
        return sign(along) * max(min(abs(along), self.rules.slide.top_speed), abs(vx))

    def _slack(self, world: MoveAccess) -> float:
        """How far terrain may hold the body off the track before it counts as a wall."""
        return world.rules.body.width / 2

    def _follow(
        self, world: MoveAccess, walls: Walls, spot: TrackSpot, rightwards: float
    ) -> tuple[TrackSpot, bool]:
        """Move in substeps. Returns the spot that is reached, and whether a wall stopped it."""
        player, body = world.player, world.rules.body
        substeps = min(int(abs(rightwards) / body.width * 2) + 1, MAX_SUBSTEPS)
        for _ in range(substeps):
            ahead = spot.moved(rightwards / substeps)
            wanted, corners = ahead.feet(body), len(world.path)
            end, wall = _approach(walls.hulls, (player.x, player.y), wanted, world.path)
            while wall and walls.gives_way(wall, world.impact_speed):
                end, wall = _approach(walls.hulls, end, wanted, world.path)
            if distance(end, wanted) > self._slack(world) and not ahead.is_past_an_end:
                del world.path[corners:]
                return spot, True
            (player.x, player.y), spot = end, ahead
        return spot, False

    def _leave_end(self, world: MoveAccess, speed: float) -> None:
        """Into the air, or onto the ground with the whole of the speed."""
        player, coyote = world.player, world.player.coyote_steps_left
        player.take_off(max(player.vy, -self.rules.track.max_launch_speed))
        player.coyote_steps_left = coyote
        player.set_state(self, None)
        find_ground(world)
        if player.on_ground:
            player.vx, player.vy = speed if abs(player.vx) > abs(player.vy) else player.vx, 0.0

    def animate(self, world: MoveAccess, pose: Pose) -> Frame | None:
        return None  # he runs as on the ground, but turned

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        vx, vy = pose.velocity
        if world.player.pose == "track" and vx * vx + vy * vy > 64:
            count = 1 if pose.age else 6
            effects.add("spark", pose.feet, 14, (vx * 0.25, vy * 0.25), spread=2, count=count)

    def fastest(self) -> float:
        return self.rules.slide.top_speed


def _approach(
    hulls: list[Hull], start: Point, end: Point, path: list[Point]
) -> tuple[Point, Hull | None]:
    """Up before across, and across before down, so that a flush floor is never in the way."""
    (x, y), dy = start, end[1] - start[1]
    x, y, ceiling = move_straight(hulls, x, y, 0, min(dy, 0.0), path)
    x, y, wall = move_straight(hulls, x, y, end[0] - x, 0, path)
    solid = [hull for hull in hulls if not hull.one_way]  # a track may lead down through a plank
    x, y, floor = move_straight(solid, x, y, 0, max(dy, 0.0), path)
    return (x, y), ceiling or wall or floor
