"""Which part of the map is on the screen.

Lengths here are in the pixels of a view that is not zoomed out, unless they are said not to be.
"""

from math import copysign, cos, floor, hypot, radians, sin, sqrt
from weakref import WeakKeyDictionary

from game.config.schema import Config
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, Point
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.stage import Stage
from game.sim.world import World
from game.view.lens import UNZOOMED, Lens
from game.view.scenery.stamps import snap

WIDTH, HEIGHT = 1280, 720
BELOW_FEET = 264  # of the view, at rest. Zooming out adds sky and not rock, except downhill.
MIN_ABOVE, MIN_BELOW = 150, 140  # screen pixels from the feet to the edges, however fast they go
STEEP_DESCENT, DIP_RATE = 12, 0.03  # px a step at which the zoom adds only below; and how soon
MARGIN = 128  # what is nearer to an edge than this is as good as out of view
LOOP_RADIUS = 144  # the view watches a place this far above a turned hero: a loop's middle
STEEP, LOOP_STEPS = 0.5, 60  # a cosine; turned further for longer than this, he is in no loop
LOOK_UP = 6  # px a step by which the view may rise, beyond what the hero's own rise allows
SHAFT = 104  # how far the hero may go from a wall, in the air, before the view goes with him
HEADROOM = 96  # the view leaves the map's open top, to keep this much above the feet
SLOW_STEPS = 60  # at under half of camera.zoom_speed, before the view zooms in again
HURRIED_PACE = 8  # px a step of scrolling, at which a screen blurs single pixels away
SLIDE_STEPS = 36  # from one room to the next, at the most
SLIDE_PACE = 2  # times the hero's, at the least: it is over by the time he is half a view in


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


class Viewpoint:
    """Turns map pixels into those of a picture, by the one rounding rule that all drawing uses."""

    def __init__(self, zoom: float, left: float = 0, top: float = 0) -> None:
        self.zoom = zoom  # screen pixels to one of the map's
        self.base_zoom, self.lens = zoom, UNZOOMED  # what pictures are made for, and drawn through
        # Of the picture, in pixels of the zoomed map. They are whole unless the zoom is changing.
        self.left, self.top = left, top

    def zoomed(self, length: float) -> int:
        return snap(length * self.zoom)

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        """As `zoomed` rounds, written out because every sprite comes through here."""
        return floor(x * self.zoom + 0.5 - self.left), floor(y * self.zoom + 0.5 - self.top)

    def origin(self, x: float, y: float) -> Point:
        """For the lens. To round it during a zoom would make all that lies far from it shiver."""
        if self.lens.zooming:
            return x * self.zoom - self.left, y * self.zoom - self.top
        return self.to_screen(x, y)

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


class Zoom:
    """The view is either near or far, and eases between them, so that no jump makes it breathe."""

    def __init__(self) -> None:
        self.shrink, self.rate = 1.0, 0.0
        self._slow_steps = SLOW_STEPS

    def snap(self, world: World, farthest: float) -> None:
        self.shrink, self.rate = self._wanted(world, farthest, SLOW_STEPS), 0.0

    def follow(self, world: World, farthest: float) -> None:
        wanted, tuning = self._wanted(world, farthest, 1), world.stage.config.camera
        gap = wanted - self.shrink
        # It gathers pace for a third of its time, and loses it for a third.
        steps = SLIDE_STEPS if self.shrink < farthest else tuning.zoom_steps
        top_rate = 1.5 * max(1 - tuning.zoom_out, 0.25) / steps
        gain = top_rate * 3 / steps
        can_stop_from = sqrt(2 * gain * abs(gap) + gain * gain / 4) - gain / 2
        rate = copysign(min(top_rate, max(can_stop_from, gain)), gap)
        self.rate = clamp(rate, self.rate - gain, self.rate + gain)
        if abs(gap) <= max(self.rate * copysign(1, gap), 0):
            self.shrink, self.rate = wanted, 0.0
        else:
            self.shrink = min(self.shrink + self.rate, 1)

    def _wanted(self, world: World, farthest: float, steps: int) -> float:
        player, threshold = world.player, world.stage.config.camera.zoom_speed
        runs_any_way = player.angle or world.rules.world.top_down  # a fall does not count
        speed = hypot(player.vx, player.vy if runs_any_way else 0)
        if speed >= threshold or (speed >= threshold / 2 and self._slow_steps < SLOW_STEPS):
            self._slow_steps = 0
        else:
            self._slow_steps += steps
        return farthest if self._slow_steps < SLOW_STEPS else 1


class Lead:
    """Look-ahead: along one axis, the middle of the view runs ahead of the player."""

    def __init__(
        self,
        position: float,
        velocity: float,
        world: World,
        shrink: float,
        share: float = 1,
        shows_jumps: bool = False,
    ) -> None:
        self.share = share  # of the full lead, for an axis with less room
        self.shows_jumps = shows_jumps  # it leads farther, to show where a jump would land
        self.ahead, self._change = self.wanted(velocity, world, shrink), 0.0
        self.position, self.middle = position, position + round(self.ahead * shrink) / shrink

    def wanted(self, velocity: float, world: World, shrink: float) -> float:
        config, speed = world.stage.config, abs(velocity)
        tuning = config.camera
        lead = min(speed * tuning.lead_steps, tuning.max_lead) / shrink
        if lead and speed > config.run.walk_speed and self.shows_jumps:
            room = (WIDTH / 2 / shrink - MARGIN) * config.scale
            out_of_view = jump_length(speed, world.rules) - room
            lead = max(lead, min(out_of_view, tuning.max_lead * tuning.jump_lead, room))
        return copysign(lead, velocity) * self.share / config.scale

    def follow(self, position: float, velocity: float, world: World, shrink: float) -> None:
        config = world.stage.config
        tuning, skidding = config.camera, world.player.skidding
        gap = (0 if skidding else self.wanted(velocity, world, shrink)) - self.ahead
        max_change = usual = tuning.lead_change / config.scale
        # At speed there is no time to lose: the lead must be gone by the end of a skid, and must
        # swing round after a turn. It gathers pace, so that a tap of the brake does not jolt it.
        if skidding or (gap * velocity > 0 and abs(velocity) > config.run.walk_speed):
            max_change = clamp(
                abs(self._change) + usual / 3, usual, usual + abs(velocity) / config.scale
            )
        self._change = clamp(gap * tuning.follow, -max_change, max_change)
        self.ahead += self._change
        # By whole pixels of the screen, or the hero would shiver.
        middle = position + round(self.ahead * shrink) / shrink
        # A shrinking lead may slow the view, but never turn it against the way the player goes.
        would_reverse = (middle - self.middle) * velocity < 0
        if would_reverse and (position - self.position) * velocity >= 0:
            middle, self.ahead = self.middle, self.middle - position
        self.position, self.middle = position, middle

    def hold(self, position: float, hero: float, shrink: float) -> None:
        """Stay still, unless the hero would come too near an edge."""
        room = WIDTH / 2 / shrink - MARGIN
        self.middle = clamp(self.middle, hero - room, hero + room)
        self.position, self.ahead, self._change = position, self.middle - position, 0.0


class SideOnHeight:
    """The vertical axis of a side view. It follows jumps loosely, and slopes and falls closely."""

    has_jumps = True

    def __init__(self, zoom: float, world: World, shrink: float) -> None:
        self._zoom = zoom
        self._level = world.player.y * zoom  # the height that the view treats as the ground
        self._plunging = False  # falling, and below that height
        self._dip = 0.0  # of the height that zooming out adds, the share that is below

    def follow(self, world: World, in_loop: bool, shrink: float) -> None:
        player, tuning, zoom = world.player, world.stage.config.camera, self._zoom
        feet, slack, descent = player.y * zoom, tuning.rise_slack * zoom, 0.0
        self._plunging = player.vy > 0 and (self._plunging or feet > self._level)
        if in_loop:
            wanted = clamp(self._level, feet, feet + 2 * slack)
        elif player.on_ground:
            descent = (player.slope * player.vx + player.carried[1] + max(player.vy, 0)) * zoom
            wanted = feet + descent * min(tuning.lead_steps, 1 / tuning.follow)
        elif self._plunging:
            descent = player.vy * zoom
            wanted = feet + descent * tuning.lead_steps
        else:  # a move that climbs is followed closely, since there is more of it to come
            dead_zone = 0 if player.pose else slack
            wanted = min(self._level, feet - self._rise_ahead(world) + dead_zone)
        change = (wanted - self._level) * tuning.follow
        if not player.on_ground:  # looking up from a launch must not be a jolt
            change = max(change, min(player.vy, 0) * zoom * 1.8 - LOOK_UP)
        self._dip += (clamp(descent / STEEP_DESCENT, 0, 1) - self._dip) * DIP_RATE
        below = self._below(shrink)
        highest, lowest = MIN_BELOW / shrink, (HEIGHT - MIN_ABOVE) / shrink
        self._level = clamp(self._level + change, feet + highest - below, feet + lowest - below)

    def _rise_ahead(self, world: World) -> float:
        """To the top of the flight, so that a ledge up there is seen in time to steer for it."""
        up, gravity = max(0, -world.player.vy), world.rules.air.gravity
        limit = up * 2 * world.stage.config.camera.lead_steps
        return min(up * up / (2 * gravity) if gravity else limit, limit) * self._zoom

    def _below(self, shrink: float) -> float:
        return BELOW_FEET + self._dip * (HEIGHT / shrink - HEIGHT)

    def middle(self, world: World, shrink: float) -> float:
        return self._level + self._below(shrink) - HEIGHT / 2 / shrink


class TopDownHeight:
    """The vertical axis of a view from above. It leads, just as the horizontal one does."""

    has_jumps = False

    def __init__(self, zoom: float, world: World, shrink: float) -> None:
        self._zoom, player = zoom, world.player
        self._lead = Lead(player.y * zoom, player.vy, world, shrink, share=HEIGHT / WIDTH)

    def follow(self, world: World, in_loop: bool, shrink: float) -> None:
        self._lead.follow(world.player.y * self._zoom, world.player.vy, world, shrink)

    def middle(self, world: World, shrink: float) -> float:
        half_body = world.stage.config.body.height * self._zoom / 2
        return self._lead.middle - round(half_body * shrink) / shrink


class Camera(Viewpoint):
    def __init__(self, world: World, zooms: bool = True) -> None:
        super().__init__(1 / world.stage.config.scale)
        self.zooms = zooms  # the player's option
        self._zoom = Zoom()
        self._room: Box | None = None  # in map pixels
        self.snap(world)

    def snap(self, world: World) -> None:
        """Jump to where following would have come to rest."""
        self._room = _room_round(world, self._room)
        self._zoom.snap(world, self._farthest(world))
        player, axis = world.player, TopDownHeight if world.rules.world.top_down else SideOnHeight
        x, shrink = player.x * self.base_zoom, self._zoom.shrink
        self._height = axis(self.base_zoom, world, shrink)
        self._across = Lead(x, player.vx, world, shrink, shows_jumps=axis.has_jumps)
        self._aside = 0.0  # from the hero to the place that the view follows
        self._turned_steps = 0
        self._between_walls = False
        self._slide, self._slide_steps_left = (0.0, 0.0), 0  # back to where the view was
        self._middle = self._resting_middle(world)
        self._place(world, (0, 0))

    def follow(self, world: World, shake: tuple[int, int] = (0, 0)) -> None:
        if not world.player.dead:
            room, self._room = self._room, _room_round(world, self._room)
            self._zoom.follow(world, self._farthest(world))
            self._follow_across(world)
            self._height.follow(world, self._in_loop, self._zoom.shrink)
            if room != self._room:
                (x, y), (to_x, to_y) = self._middle, self._resting_middle(world)
                self._slide, self._slide_steps_left = (x - to_x, y - to_y), SLIDE_STEPS
        self._place(world, shake)

    @property
    def _in_loop(self) -> bool:
        return 0 < self._turned_steps < LOOP_STEPS

    def _farthest(self, world: World) -> float:
        """Zooming out never shows what lies beyond the room or the map."""
        left, top, right, bottom = self._bounds(world)
        fitting = max(WIDTH / max(right - left, WIDTH), HEIGHT / max(bottom - top, HEIGHT))
        return max(world.stage.config.camera.zoom_out, fitting) if self.zooms else 1

    def _bounds(self, world: World) -> list[float]:
        return [edge * self.base_zoom for edge in self._room or world.stage.level.bounds]

    def _follow_across(self, world: World) -> None:
        """Round a loop the view all but stands still, and keeps its lead for the way out."""
        player, rules, shrink = world.player, world.rules, self._zoom.shrink
        turn, x = radians(player.angle), player.x * self.base_zoom
        self._turned_steps = self._turned_steps + 1 if cos(turn) < STEEP else 0
        slow_in_air = not player.on_ground and abs(player.vx) < rules.run.fast_threshold
        self._between_walls = slow_in_air and (self._between_walls or player.against_wall)
        if self._between_walls:  # going to and fro up a shaft must not rock the view
            self._aside = clamp(self._across.position - x, -SHAFT, SHAFT)
        elif player.angle:
            self._aside = round(-sin(turn) * LOOP_RADIUS * (1 - max(cos(turn), 0)))
        else:
            self._aside = int(self._aside * (1 - rules.camera.follow))
        if self._in_loop:
            self._across.hold(x + self._aside, x, shrink)
        elif self._between_walls:
            self._across.follow(x + self._aside, 0, world, shrink)
        else:
            # In a wind-up the view starts for where the player is about to go.
            expected = player.vx or player.facing * player.charge * rules.run.fast_threshold
            self._across.follow(x + self._aside, expected, world, shrink)

    def _resting_middle(self, world: World, shake: Point = (0, 0)) -> Point:
        left, top, right, bottom = self._bounds(world)
        shrink = self._zoom.shrink
        x = _inside(self._across.middle, shake[0], WIDTH / shrink, left, right)
        y = _inside(self._height.middle(world, shrink), shake[1], HEIGHT / shrink, top, bottom)
        if self._height.has_jumps and not self._room:  # the map's top is open
            y = min(y, world.player.y * self.base_zoom - HEADROOM + HEIGHT / 2 / shrink)
        return x, y

    def _advance_slide(self, world: World) -> None:
        steps, player = self._slide_steps_left, world.player
        share = _smoothstep((steps - 1) / SLIDE_STEPS) / _smoothstep(steps / SLIDE_STEPS)
        (x, y), pace = self._slide, SLIDE_PACE * self.base_zoom
        self._slide = (
            clamp(x + player.vx * pace, *sorted((0, x * share))),
            clamp(y + player.vy * pace, *sorted((0, y * share))),
        )
        self._slide_steps_left -= 1

    def _place(self, world: World, shake: Point) -> None:
        (x, y), shrink = self._resting_middle(world, shake), self._zoom.shrink
        if self._slide_steps_left:
            self._advance_slide(world)
            # However the hero comes in, he stays in view.
            hero_x, hero_y = (each * self.base_zoom for each in _middle_of_body(world))
            across, down = WIDTH / 2 / shrink, HEIGHT / 2 / shrink
            x = clamp(x + self._slide[0], hero_x - across, hero_x + across)
            y = clamp(y + self._slide[1], hero_y - down, hero_y + down)
        pace = hypot(x - self._middle[0], y - self._middle[1])
        self._middle, self.zoom = (x, y), self.base_zoom * shrink
        zooming = bool(self._zoom.rate)
        self.lens = Lens(shrink, zooming, hurried=zooming and pace >= HURRIED_PACE)
        self.left, self.top = x * shrink - WIDTH / 2, y * shrink - HEIGHT / 2
        if not zooming:  # a tie must round as the hero's does, whatever the floats' error
            self.left, self.top = snap(self.left + 1e-6), snap(self.top + 1e-6)


def _smoothstep(share: float) -> float:
    return share * share * (3 - 2 * share)


def _inside(middle: float, shake: float, length: float, low: float, high: float) -> float:
    first, last = low + length / 2, high - length / 2
    if last < first:
        return (low + high) / 2
    return clamp(clamp(middle, first, last) + shake, first, last)


def _middle_of_body(world: World) -> Point:
    return world.player.x, world.player.y - world.stage.config.body.height / 2


_rooms: WeakKeyDictionary[Stage, SpatialHash[Entity] | None] = WeakKeyDictionary()


def _room_round(world: World, current: Box | None) -> Box | None:
    """The smallest that the player is in. Of two that are as large, the view stays where it is."""
    stage = world.stage
    if stage not in _rooms:
        filed = [(stage.extent_of(e), e) for e in stage.entities.values() if e.holds_camera]
        _rooms[stage] = SpatialHash(filed) if filed else None
    if (rooms := _rooms[stage]) is None:
        return None
    x, y = _middle_of_body(world)
    if stage.level.rooms:  # the sky above a map and the pit below it belong to that map
        y = clamp(y, *stage.level.rooms.span_at(x, world.player_box.top))
    spot = Box(x, y, x, y)
    boxes = (world.box_of(each) for each in rooms.within(spot) if not world.is_removed(each))
    around = (box for box in boxes if box.contains(spot))
    return min(around, key=lambda box: (box.width * box.height, box != current), default=None)
