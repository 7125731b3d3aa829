"""Which part of the map is on the screen."""

from math import floor

from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.view.scenery.stamps import snap

WIDTH, HEIGHT = 1280, 720
FEET_ROW = 456  # where the feet rest on the screen: there is more to see above than below
HIGHEST_ROW, LOWEST_ROW = 150, 580  # the feet stay between these, however fast they go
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


class Lead:
    """Along one axis, the middle of the view runs ahead of the player."""

    def __init__(self, position: int, share: float = 1) -> None:
        self.position = self.middle = position
        self.share = share  # of the full lead, for an axis with less room
        self.ahead = 0.0

    def wanted(self, velocity: float, world: World) -> float:
        rules = world.stage.config.camera
        lead = clamp(velocity * rules.lead_steps, -rules.max_lead, rules.max_lead)
        return lead * self.share / world.stage.config.scale

    def follow(self, position: int, velocity: float, world: World) -> None:
        rules = world.stage.config.camera
        most = rules.lead_change / world.stage.config.scale
        self.ahead += clamp((self.wanted(velocity, world) - self.ahead) * rules.follow, -most, most)
        middle = position + round(self.ahead)
        # A shrinking lead may slow the view, but never turn it against the way the player goes.
        if (middle - self.middle) * velocity < 0 <= (position - self.position) * velocity:
            middle, self.ahead = self.middle, self.middle - position
        self.position, self.middle = position, middle


class Camera(Viewpoint):
    def __init__(self, world: World) -> None:
        super().__init__(1 / world.stage.config.scale)
        self.snap(world)

    def snap(self, world: World) -> None:
        """Jump to where following would have come to rest."""
        player = world.player
        self._across = Lead(self.zoomed(player.x))
        self._down = Lead(self.zoomed(player.y), HEIGHT / WIDTH)
        for lead, velocity in ((self._across, player.vx), (self._down, player.vy)):
            lead.ahead = lead.wanted(velocity, world)
            lead.middle += round(lead.ahead)
        self._level = player.y * self.zoom  # the height that the view treats as the ground
        self._plunging = False  # falling, and below that height
        self._place(world, (0, 0))

    def follow(self, world: World, shake: tuple[int, int] = (0, 0)) -> None:
        player = world.player
        if not player.dead:
            self._across.follow(self.zoomed(player.x), player.vx, world)
            if world.stage.config.world.top_down:
                self._down.follow(self.zoomed(player.y), player.vy, world)
            else:
                self._follow_height(world)
        self._place(world, shake)

    def _follow_height(self, world: World) -> None:
        """Jumps loosely, and slopes and falls closely."""
        player, rules = world.player, world.stage.config.camera
        feet, slack = player.y * self.zoom, rules.rise_slack * self.zoom
        self._plunging = player.vy > 0 and (self._plunging or feet > self._level)
        if player.on_ground:
            descent = player.slope * player.vx + player.carried[1]
            wanted = feet + descent * self.zoom * min(rules.lead_steps, 1 / rules.follow)
        elif self._plunging:
            wanted = feet + player.vy * self.zoom * rules.lead_steps
        else:
            wanted = min(self._level, feet + slack)
        self._level += (wanted - self._level) * rules.follow
        self._level = clamp(
            self._level, feet + FEET_ROW - LOWEST_ROW, feet + FEET_ROW - HIGHEST_ROW
        )

    def _place(self, world: World, shake: tuple[int, int]) -> None:
        config, bounds = world.stage.config, world.stage.level.bounds
        if config.world.top_down:
            top = self._down.middle - (HEIGHT + self.zoomed(config.body.height)) // 2
        else:
            top = round(self._level) - FEET_ROW
        left = self._across.middle - WIDTH // 2
        self.left = self._inside(left, shake[0], WIDTH, bounds.left, bounds.right)
        self.top = self._inside(top, shake[1], HEIGHT, bounds.top, bounds.bottom)
        if not config.world.top_down:
            self.top = min(self.top, self.zoomed(world.player.y) - HEADROOM)

    def _inside(self, start: int, shake: int, length: int, low: float, high: float) -> int:
        first, last = self.zoomed(low), self.zoomed(high) - length
        if last < first:
            return (first + last) // 2
        return int(clamp(clamp(start, first, last) + shake, first, last))
