"""The chase: a drill that keeps up with any runner, and the scenery that it brings down.

Lengths are px at scale 1.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from game.api import (
    DISTANCE,
    SPEED,
    STEPS,
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Entity,
    Link,
    Point,
    StageAccess,
    WorldAccess,
    entity_kind,
    quantize,
)

GAIN, FALL_BACK = 1.9, 1.2  # px/step: on a player who stands, and from one who is fast enough
ROAR_STEPS = 124  # at the start of a life, before it begins to gain
MOMENTUM = 0.65  # of its speed that it keeps in a step, so it lunges when the player hits a wall
AXIS, CLIMB = 84, 0.14  # its tip's height above the ground, and how fast it follows that
SLACK = 210  # a player who rises farther is followed into the air, so that it stays in view
CONE, WALL = (120, 150), 150  # the hitbox of its tip, and how far behind that nothing is safe
LAST_STRETCH, CLEARANCE, CHARGE = 1500, 250, 26  # before its end; above the ground there; px/step
BLAST = 24, -15  # the velocity with which its wreck throws the player
ROOM, SMASH_STEPS = 2048, 3  # how far from its way it acts, and how often it breaks things
PUFF, NEAR = 72, 150  # between clouds of its dust; a gap at which he gloats


class Dig(NamedTuple):
    tip: float  # x
    ground: float  # the y that it runs along
    speed: float
    player_x: float  # in the step before
    player_ground: float  # the y that it makes for
    began_at: int  # the step
    is_charging: bool = False


@entity_kind
class BigDrill(Entity):
    """Chases the player rightwards through anything, as far as the object `to`. Its touch kills."""

    speed: Annotated[float, SPEED, "px/step: it gains on a player who is slower"] = 16.0
    range: Annotated[
        float, Allowed(float, 64, 4096, scaled=True), "px: the farthest that its tip falls behind"
    ] = 300.0

    events = ("pursuer", "boss_beaten")
    point_size = (440, 260)
    link = Link("to", "a point on the ground, where its tip ends up", is_path=False)
    may_be_buried = True
    opens_way = False
    draw_order = 100

    @property
    def _end(self) -> Point:
        return self.path[0] if self.path else (self.box.right, self.box.bottom)

    def reach(self, config: Config) -> Box:
        room = ROOM * config.scale
        return self.box.joined(Box(*self._end, *self._end)).padded(room, 4 * room)

    def _dig(self, world: WorldAccess) -> Dig:
        """It starts where it was placed and, after a death, as far behind as it can be."""
        if dig := world.state(self):
            return dig  # type: ignore[no-any-return]
        x, y = world.player.x, world.player.y
        if x - self.range <= self.box.right:
            return Dig(self.box.right, self.box.bottom, 0, x, y, world.steps)
        tip = min(x - self.range, self._end[0])
        return Dig(tip, y if tip < self._end[0] else self._end[1], 0, x, y, world.steps)

    def where(self, world: WorldAccess) -> Box:
        dig = self._dig(world)
        return self.box.moved(dig.tip - self.box.right, dig.ground - self.box.bottom)

    def is_wrecked(self, world: WorldAccess) -> bool:
        return self._dig(world).tip >= self._end[0]

    def update(self, world: WorldAccess) -> None:
        dig, player, scale = self._dig(world), world.player, world.rules.scale
        if self.is_wrecked(world):
            world.set_state(self, dig)
            return
        if world.state(self) is None:
            world.emit("pursuer", self)
        (end, floor), is_charging = self._end, dig.is_charging
        lowest = player.y + (0 if player.on_ground else SLACK * scale + min(player.vy, 0) / CLIMB)
        stood = min(max(player.y, dig.player_ground), lowest)
        if player.x > end - LAST_STRETCH * scale:
            is_charging = is_charging or player.y < floor - CLEARANCE * scale or player.x > end
        speed = CHARGE * scale if is_charging else self._pace(world, dig)
        ground = quantize(dig.ground + (stood - dig.ground) * CLIMB)
        tip = min(quantize(dig.tip + speed), end)
        world.set_state(self, Dig(tip, ground, speed, player.x, stood, dig.began_at, is_charging))
        if world.steps % SMASH_STEPS == 0:
            jaws = Box(tip, ground, tip, ground).padded(SMASH_STEPS * speed, 4 * AXIS * scale)
            for entity in world.overlapping(jaws._replace(right=tip)):
                world.damage(entity)
        if tip >= end:
            self._explode(world)

    def _pace(self, world: WorldAccess, dig: Dig) -> float:
        """The player's own speed, and more by as much as that falls short."""
        player, scale = world.player, world.rules.scale
        run = max(player.x - dig.player_x, 0)
        shortfall = 1 - run / self.speed if self.speed else -1
        gain = GAIN * shortfall if shortfall > 0 else FALL_BACK * max(4 * shortfall, -1)
        if world.steps - dig.began_at < ROAR_STEPS:
            gain = 0
        elif gain > 0 and player.in_air:  # so that there is time for a flip
            gain /= 2
        keeping_up = player.x - self.range - dig.tip
        return quantize(max(run + gain * scale, keeping_up, dig.speed * MOMENTUM))

    def _explode(self, world: WorldAccess) -> None:
        player, scale = world.player, world.rules.scale
        world.emit("boss_beaten", self)
        if abs(player.x - self._end[0]) < LAST_STRETCH * scale:
            player.take_off(BLAST[1] * scale)
            player.vx = BLAST[0] * scale

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        """Its tip, and all that is behind it: there is no way over or under."""
        dig, scale = self._dig(world), world.rules.scale
        if dig.is_charging or self.is_wrecked(world):
            return ()
        cone = Box.standing(dig.tip - CONE[0] / 2 * scale, dig.ground, *(n * scale for n in CONE))
        wall = dig.tip - WALL * scale
        return cone, Box(min(area.left, wall) - 1, area.top, wall, area.bottom)

    def touch(self, world: WorldAccess, box: Box) -> None:
        if not world.rules.hurt.harmless:
            world.kill(self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if self._end[0] <= self.box.right:
            yield "it has nowhere to go. Place a point to its right, and pick that in its to."
        if self.speed >= stage.top_speed():
            yield "it gains on the player at any speed. Lower its speed."

    # How it looks.

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        if not self.path:
            canvas.plain()
            return
        tip, ground, scale = canvas.box.right, canvas.box.bottom, canvas.scale
        if self.is_wrecked(world):
            canvas.sprite("big_drill_wrecked", (tip, ground - AXIS * scale))
            return
        self._draw_storm(canvas, min(tip, self._end[0] - LAST_STRETCH / 2 * scale), ground)
        judder = canvas.tick // 2 % 2 * 4 * scale
        at = tip, ground - AXIS * scale + judder
        canvas.sprite("big_drill_body", at, canvas.tick // 2)
        is_near = world.player.dead or world.player.x - tip < NEAR * scale
        canvas.sprite("big_drill_pilot", at, 2 if self._dig(world).is_charging else int(is_near))

    def _draw_storm(self, canvas: Canvas, tip: float, ground: float) -> None:
        """A wall of dust and rubble, from the top of the view to the bottom, hides what is left."""
        seen, scale, tick = canvas.seen, canvas.scale, canvas.tick
        step, front = PUFF * scale, tip - WALL * scale
        if seen.left < (back := front - 2 * step):
            canvas.tiles(
                "drill_storm", seen._replace(right=back), origin=(tip, ground - 6 * tick * scale)
            )
        for row in range(
            int((seen.top - ground) // step) - 1, int((seen.bottom - ground) // step) + 3
        ):
            way = -1 if row < 0 else 1
            y = ground + row * step + way * (tick * 4 % PUFF) * scale - step / 2
            number = row - way * (tick * 4 // PUFF)  # which stays with a cloud as it drifts
            x = front - step * (0.6 + number * 7 % 5 / 6)
            canvas.sprite("drill_cloud", (x - step, y), number % 2)
            canvas.sprite("drill_cloud", (x, y), 2 + number % 3)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        dig, scale, steps = self._dig(world), effects.scale, world.steps
        if self.is_wrecked(world):
            if steps % 6 == 0 and abs(world.player.x - dig.tip) < ROOM * scale:
                effects.add("blast", effects.somewhere_in(self.where(world)), 30, (0, -1.5))
            return
        if world.player.dead:
            return
        nearness = max(1 - (world.player.x - dig.tip) / self.range, 0)
        effects.jolt(1.5 + 4 * nearness)
        if steps % 24 == 0:
            effects.sound("drill_near" if nearness > 0.4 else "drill")
        vx, bite = dig.speed / scale, (dig.tip - 50 * scale, dig.ground)
        effects.add("spark", bite, 10, (vx + 4, -3), spread=5)
        if steps % 2 == 0:
            effects.add("rubble_small", bite, 34, (vx + 1, -8), spread=5, gravity=0.5)
        if steps % 7 == 0:
            effects.add("rubble", bite, 60, (vx - 1, -14), spread=4, gravity=0.45)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        effects.jolt(16)
        if event == "boss_beaten":
            effects.flash()
            effects.hit_stop(6)
            for _ in range(14):
                at = effects.somewhere_in(self.where(world))
                effects.add("big_blast", at, 40, (4, -3), spread=9, drag=0.93)
                effects.add("rubble", at, 110, (16, -14), spread=9, gravity=0.25)


@entity_kind
class DrillFodder(Entity):
    """Scenery, drawn with its tile, that flies through the air when the drill reaches it."""

    events = ("smash",)
    may_be_buried = True
    opens_way = False
    draw_order = 5

    def take_damage(self, world: WorldAccess, amount: int) -> None:
        world.remove(self)
        world.emit("smash", self)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        vx = max(world.player.vx, 0) / effects.scale
        effects.jolt(9)
        effects.add("drill_fodder_beaten", self.box.centre, 44, (vx + 9, -17), gravity=0.12)
        for _ in range(3):
            at = effects.somewhere_in(self.box)
            effects.add("big_blast", at, 22, (vx * 0.9, -2), spread=3)
            effects.add("debris", at, 50, (vx + 5, -8), spread=6, gravity=0.4)


@entity_kind
class Rockfall(Entity):
    """A block that falls by `drop` once the player is within `range` of its sides."""

    drop: Annotated[float, DISTANCE, "px"] = 512.0
    range: Annotated[float, Allowed(float, 0, 100_000, scaled=True), "px"] = 1100.0
    steps: Annotated[int, STEPS, "steps that the fall takes"] = 20
    from_sky: Annotated[bool, "it is not there at all until it falls"] = False

    events = ("crack", "slam")
    point_size = (64, 64)
    blocks = may_be_buried = True
    opens_way = False
    draw_order = 44

    def reach(self, config: Config) -> Box:
        swept = self.box.joined(self.box.moved(0, self.drop))
        return swept.padded(self.range, ROOM / 2 * config.scale)

    def where(self, world: WorldAccess) -> Box:
        """Its state is the step at which it was set off."""
        if (began_at := world.state(self)) is None:
            return self.box
        share = min((world.steps - began_at) / (self.steps or 1), 1)
        return self.box.moved(0, quantize(self.drop * share * share))

    def is_solid(self, world: WorldAccess) -> bool:
        return not self.from_sky or world.state(self) is not None

    def update(self, world: WorldAccess) -> None:
        if (began_at := world.state(self)) is None:
            world.set_state(self, world.steps)
            world.emit("crack", self)
        elif world.steps - began_at == self.steps:
            world.emit("slam", self)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        if self.is_solid(world):
            canvas.fill()

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        box = self.where(world)
        foot = box._replace(top=box.bottom)
        effects.jolt(8 if event == "slam" else 0)
        for _ in range(5 if event == "slam" else 2):
            effects.add("dust", effects.somewhere_in(foot), 26, (0, -1), spread=6, drag=0.9)
            effects.add(
                "rubble_small", effects.somewhere_in(foot), 36, (0, -5), spread=5, gravity=0.4
            )
