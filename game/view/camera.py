"""Which part of the map is on the screen."""

from math import copysign, cos, floor, radians, sin, sqrt

from game.config.schema import Config
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.view.scenery.stamps import snap

WIDTH, HEIGHT = 1280, 720
FEET_ROW = 456  # where the feet rest on the screen: there is more to see above than below
HIGHEST_ROW, LOWEST_ROW = 150, 580  # the feet stay between these, however fast they go
MARGIN = 128  # what is nearer to an edge than this is as good as out of view
LOOP_RADIUS = 144  # the view watches a place this far above a turned hero: a loop's middle
STEEP, LOOP_STEPS = 0.5, 60  # a cosine; turned further for longer than this, he is in no loop
LOOK_UP = 6  # px a step by which the view may rise, beyond what the hero's own rise allows
SHAFT = 104  # how far the hero may go from a wall, in the air, before the view goes with him
HEADROOM = 96  # the view leaves the map's open top, to keep this much above the feet


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


class Viewpoint:
    """Turns map pixels into those of a picture, by the one rounding rule that all drawing uses."""

    def __init__(self, zoom: float, left: int = 0, top: int = 0) -> None:
        self.zoom = zoom
        self.left, self.top = left, top  # of the picture, in whole pixels of the zoomed map

    def zoomed(self, length: float) -> int:
        return snap(length * self.zoom)

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        """As `zoomed` rounds, written out because every sprite comes through here."""
        return floor(x * self.zoom + 0.5) - self.left, floor(y * self.zoom + 0.5) - self.top

    def to_map(self, x: float, y: float) -> Point:
        return (x + self.left) / self.zoom, (y + self.top) / self.zoom

    def area(self, width: int = WIDTH, height: int = HEIGHT) -> Box:
        return Box(*self.to_map(0, 0), *self.to_map(width, height))


def jump_length(speed: float, rules: Config) -> float:
    """About how far a held jump would go on the flat. Playing it ahead would cost too much."""
    gravity, fall_gravity = rules.air.gravity, rules.air.gravity * rules.air.fall_multiplier
    if not (gravity and fall_gravity):
        return 0
    steps = rules.jump.speed * (1 / gravity + 1 / sqrt(gravity * fall_gravity))
    gained = rules.run.fast_acceleration * rules.air.control * steps / 2
    return steps * min(speed + gained, max(speed, rules.run.top_speed))


class Lead:
    """Look-ahead: along one axis, the middle of the view runs ahead of the player."""

    def __init__(
        self,
        position: int,
        velocity: float,
        world: World,
        share: float = 1,
        shows_jumps: bool = False,
    ) -> None:
        self.share = share  # of the full lead, for an axis with less room
        self.shows_jumps = shows_jumps  # it leads farther, to show where a jump would land
        self.ahead, self._change = self.wanted(velocity, world), 0.0
        self.position, self.middle = position, position + round(self.ahead)

    def wanted(self, velocity: float, world: World) -> float:
        config, speed = world.stage.config, abs(velocity)
        tuning = config.camera
        lead = min(speed * tuning.lead_steps, tuning.max_lead)
        if lead and speed > config.run.walk_speed and self.shows_jumps:
            out_of_view = jump_length(speed, world.rules) - (WIDTH / 2 - MARGIN) * config.scale
            limit = min(tuning.max_lead * tuning.jump_lead, (WIDTH / 2 - MARGIN) * config.scale)
            lead = max(lead, min(out_of_view, limit))
        return copysign(lead, velocity) * self.share / config.scale

    def follow(self, position: int, velocity: float, world: World) -> None:
        config = world.stage.config
        tuning, skidding = config.camera, world.player.skidding
        gap = (0 if skidding else self.wanted(velocity, world)) - self.ahead
        max_change = usual = tuning.lead_change / config.scale
        # At speed there is no time to lose: the lead must be gone by the end of a skid, and must
        # swing round after a turn. It gathers pace, so that a tap of the brake does not jolt it.
        if skidding or (gap * velocity > 0 and abs(velocity) > config.run.walk_speed):
            max_change = clamp(
                abs(self._change) + usual / 3, usual, usual + abs(velocity) / config.scale
            )
        self._change = clamp(gap * tuning.follow, -max_change, max_change)
        self.ahead += self._change
        middle = position + round(self.ahead)
        # A shrinking lead may slow the view, but never turn it against the way the player goes.
        would_reverse = (middle - self.middle) * velocity < 0
        if would_reverse and (position - self.position) * velocity >= 0:
            middle, self.ahead = self.middle, self.middle - position
        self.position, self.middle = position, middle

    def hold(self, position: int, hero: int) -> None:
        """Stay still, unless the hero would come too near an edge."""
        room = WIDTH // 2 - MARGIN
        self.middle = int(clamp(self.middle, hero - room, hero + room))
        self.position, self.ahead, self._change = position, self.middle - position, 0.0


class SideOnHeight:
    """The vertical axis of a side view. It follows jumps loosely, and slopes and falls closely."""

    has_jumps = True

    def __init__(self, zoom: float, world: World) -> None:
        self._zoom = zoom
        self._level = world.player.y * zoom  # the height that the view treats as the ground
        self._plunging = False  # falling, and below that height

    def follow(self, world: World, in_loop: bool) -> None:
        player, tuning, zoom = world.player, world.stage.config.camera, self._zoom
        feet, slack = player.y * zoom, tuning.rise_slack * zoom
        self._plunging = player.vy > 0 and (self._plunging or feet > self._level)
        if in_loop:
            wanted = clamp(self._level, feet, feet + 2 * slack)
        elif player.on_ground:
            descent = player.slope * player.vx + player.carried[1] + max(player.vy, 0)
            wanted = feet + descent * zoom * min(tuning.lead_steps, 1 / tuning.follow)
        elif self._plunging:
            wanted = feet + player.vy * zoom * tuning.lead_steps
        else:  # a move that climbs is followed closely, since there is more of it to come
            dead_zone = 0 if player.pose else slack
            wanted = min(self._level, feet - self._rise_ahead(world) + dead_zone)
        change = (wanted - self._level) * tuning.follow
        if not player.on_ground:  # looking up from a launch must not be a jolt
            change = max(change, min(player.vy, 0) * zoom * 1.8 - LOOK_UP)
        lowest, highest = feet + FEET_ROW - LOWEST_ROW, feet + FEET_ROW - HIGHEST_ROW
        self._level = clamp(self._level + change, lowest, highest)

    def _rise_ahead(self, world: World) -> float:
        """To the top of the flight, so that a ledge up there is seen in time to steer for it."""
        up, gravity = max(0, -world.player.vy), world.rules.air.gravity
        limit = up * 2 * world.stage.config.camera.lead_steps
        return min(up * up / (2 * gravity) if gravity else limit, limit) * self._zoom

    def top(self, world: World) -> int:
        return round(self._level) - FEET_ROW

    def with_headroom(self, top: int, world: World) -> int:
        """The map's top is open, so the view may leave it."""
        return min(top, snap(world.player.y * self._zoom) - HEADROOM)


class TopDownHeight:
    """The vertical axis of a view from above. It leads, just as the horizontal one does."""

    has_jumps = False

    def __init__(self, zoom: float, world: World) -> None:
        self._zoom, player = zoom, world.player
        self._lead = Lead(snap(player.y * zoom), player.vy, world, share=HEIGHT / WIDTH)

    def follow(self, world: World, in_loop: bool) -> None:
        self._lead.follow(snap(world.player.y * self._zoom), world.player.vy, world)

    def top(self, world: World) -> int:
        return self._lead.middle - (HEIGHT + snap(world.stage.config.body.height * self._zoom)) // 2

    def with_headroom(self, top: int, world: World) -> int:
        return top


class Camera(Viewpoint):
    def __init__(self, world: World) -> None:
        super().__init__(1 / world.stage.config.scale)
        self.snap(world)

    def snap(self, world: World) -> None:
        """Jump to where following would have come to rest."""
        player, axis = world.player, TopDownHeight if world.rules.world.top_down else SideOnHeight
        self._height = axis(self.zoom, world)
        self._across = Lead(self.zoomed(player.x), player.vx, world, shows_jumps=axis.has_jumps)
        self._aside = 0  # from the hero to the place that the view follows
        self._turned_steps = 0
        self._between_walls = False
        self._place(world, (0, 0))

    def follow(self, world: World, shake: tuple[int, int] = (0, 0)) -> None:
        if not world.player.dead:
            self._follow_across(world)
            self._height.follow(world, self._in_loop)
        self._place(world, shake)

    @property
    def _in_loop(self) -> bool:
        return 0 < self._turned_steps < LOOP_STEPS

    def _follow_across(self, world: World) -> None:
        """Round a loop the view all but stands still, and keeps its lead for the way out."""
        player, rules = world.player, world.rules
        turn, x = radians(player.angle), self.zoomed(player.x)
        self._turned_steps = self._turned_steps + 1 if cos(turn) < STEEP else 0
        slow_in_air = not player.on_ground and abs(player.vx) < rules.run.fast_threshold
        self._between_walls = slow_in_air and (self._between_walls or player.against_wall)
        if self._between_walls:  # going to and fro up a shaft must not rock the view
            self._aside = int(clamp(self._across.position - x, -SHAFT, SHAFT))
        elif player.angle:
            self._aside = round(-sin(turn) * LOOP_RADIUS * (1 - max(cos(turn), 0)))
        else:
            self._aside = int(self._aside * (1 - rules.camera.follow))
        if self._in_loop:
            self._across.hold(x + self._aside, x)
        elif self._between_walls:
            self._across.follow(x + self._aside, 0, world)
        else:
            # In a wind-up the view starts for where the player is about to go.
            expected = player.vx or player.facing * player.charge * rules.run.fast_threshold
            self._across.follow(x + self._aside, expected, world)

    def _place(self, world: World, shake: tuple[int, int]) -> None:
        bounds = world.stage.level.bounds
        left, top = self._across.middle - WIDTH // 2, self._height.top(world)
        self.left = self._inside(left, shake[0], WIDTH, bounds.left, bounds.right)
        top = self._inside(top, shake[1], HEIGHT, bounds.top, bounds.bottom)
        self.top = self._height.with_headroom(top, world)

    def _inside(self, start: int, shake: int, length: int, low: float, high: float) -> int:
        first, last = self.zoomed(low), self.zoomed(high) - length
        if last < first:
            return (first + last) // 2
        return int(clamp(clamp(start, first, last) + shake, first, last))
