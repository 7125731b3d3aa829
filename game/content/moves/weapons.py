"""What the action `attack` does: a shot, a strike, or both."""

from typing import Annotated, NamedTuple

from game.api import (
    SPEED,
    Ability,
    Allowed,
    Box,
    Canvas,
    Effects,
    Enemy,
    Entity,
    MoveAccess,
    Pose,
    WorldAccess,
    ability,
    quantize,
    sign,
)

LENGTH = Allowed(float, 0, 4096, scaled=True)
DAMAGE = Allowed(int, 1, 1000)
DURATION = Allowed(int, 1, 3600)
RATE = Allowed(float, 0, 60)
BUFFER_STEPS = 6  # a press this soon before a cooldown ends is kept until it does
POSE_STEPS = 12
KNOCKBACK = 16  # px at scale 1
OVERHEAD = 12  # px at scale 1 that a strike reaches above the body


class Attack(NamedTuple):
    """The latest one, until the next may follow."""

    age: int = 0
    is_queued: bool = False  # the next has been asked for
    struck: tuple[int, ...] = ()  # the ids of what it has hit


class Weapon(Ability):
    """It attacks after the move, whatever that was, so it ends no slide and no climb."""

    rate: Annotated[float, RATE, "a second: attacks while the key is held; 0 is one a press"] = 0.0
    damage: Annotated[int, DAMAGE, "health: that a hit takes"] = 1
    cooldown: Annotated[int, DURATION, "steps: the least from one shot to the next"] = 10

    attack = "weapon"

    def begin(self, world: MoveAccess) -> None:
        world.show_pose(self.name, POSE_STEPS)
        world.emit(self.name)

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        last: Attack | None = player.state(self)
        is_able = self.is_on() and not player.stun_steps_left
        if last is None and not (is_able and world.keys.attack):
            return
        is_wanted = world.pressed("attack") or (last is not None and last.is_queued)
        age = last.age + 1 if last else 3600
        repeats = world.keys.attack and self.rate > 0
        if is_able and age >= self.cooldown and (is_wanted or (repeats and age * self.rate >= 60)):
            player.set_state(self, Attack())
            self.begin(world)
        elif last and (age < self.cooldown or (repeats and is_able)):
            is_queued = is_wanted and self.cooldown - age <= BUFFER_STEPS
            player.set_state(self, Attack(age, is_queued, last.struck))
        else:
            player.set_state(self, None)


def hit(world: WorldAccess, target: Entity, damage: int, way: int) -> bool:
    """False if that means nothing to it."""
    if not world.damage(target, damage):
        return False
    if target.roams and isinstance(target, Enemy):
        world.move(target, way * KNOCKBACK * world.rules.scale, 0)
    return True


def nearest_first(world: WorldAccess, area: Box, way: int) -> list[Entity]:
    def near_edge(entity: Entity) -> float:
        return world.box_of(entity).left if way > 0 else -world.box_of(entity).right

    return sorted(world.overlapping(area), key=near_edge)


class Bullet(Entity):
    """The hero's shot. It flies level, through planks, and hits one thing."""

    vx: float = 0.0
    damage: int = 1
    last_step: int = 0

    point_size = (20, 18)
    draw_order = 95

    def update(self, world: WorldAccess) -> None:
        start, way = world.box_of(self), sign(self.vx)
        met = world.move(self, self.vx, 0, planks=False)
        end = world.box_of(self)
        swept = start.joined(end.moved(way * world.rules.scale, 0))  # and what has stopped it
        targets = (each for each in nearest_first(world, swept, way) if each is not self)
        has_hit = any(hit(world, each, self.damage, way) for each in targets)
        on_slope = abs(end.bottom - start.bottom) > 0.01
        if has_hit or met.wall or on_slope:
            world.emit("shot_hit", self)
        if has_hit or met.wall or on_slope or world.steps >= self.last_step:
            world.remove(self)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.sprite("bullet", canvas.box.centre, world.steps // 2, mirrored=self.vx < 0)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        at = world.box_of(self).moved(sign(self.vx) * 8 * effects.scale, 0).centre
        effects.add("bullet_burst", at, 10)
        effects.add("spark", at, 12, (-2 * sign(self.vx), -1), spread=3, count=3, gravity=0.3)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        if world.steps == self.last_step - 1:  # it is spent
            effects.add("bullet_burst", world.box_of(self).centre, 8, (self.vx / effects.scale, 0))


@ability
class Shoot(Weapon):
    speed: Annotated[float, SPEED, "px/step: of a shot, on top of the run's; 0 is off"] = 0.0
    range: Annotated[float, LENGTH, "px: how far a shot flies from a player who stands"] = 480.0

    hint = "Shoot: {attack}"
    events = ("shoot", "shot_hit")

    def is_on(self) -> bool:
        return self.speed > 0

    def begin(self, world: MoveAccess) -> None:
        super().begin(world)
        player, (x, y) = world.player, world.player_box.centre
        forward = max((player.vx + player.platform_vx) * player.facing, 0)
        world.spawn(
            Bullet,
            x,
            y + Bullet.point_size[1] / 2 * self.rules.scale,
            vx=quantize(player.facing * (self.speed + forward)),
            damage=self.damage,
            last_step=world.steps + round(min(self.range / self.speed, 600)),
        )

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if "shoot" in world.events:
            way, height = world.player.facing, world.player_box.height / pose.scale
            at = pose.beside(34 * way, height / 2)
            effects.add("muzzle_flash", at, 6, pose.velocity, mirrored=way < 0)


@ability
class Strike(Weapon):
    reach: Annotated[float, LENGTH, "px: how far ahead of the body it hits; 0 is off"] = 0.0
    steps: Annotated[int, DURATION, "steps: for which it hits, within its cooldown"] = 8
    cooldown: Annotated[int, DURATION, "steps: the least from one strike to the next"] = 16

    hint = "Strike: {attack}"
    events = ("strike",)

    def is_on(self) -> bool:
        return self.reach > 0

    def end_step(self, world: MoveAccess) -> None:
        super().end_step(world)
        player = world.player
        swing: Attack | None = player.state(self)
        if not swing or swing.age >= self.steps or player.stun_steps_left or not self.is_on():
            return
        area, struck = self._area(world), swing.struck
        for each in nearest_first(world, area, player.facing):
            is_fresh = each.id not in struck and self._is_in_the_open(world, each, area)
            if is_fresh and hit(world, each, self.damage, player.facing):
                struck += (each.id,)
        player.set_state(self, swing._replace(struck=struck))

    def _area(self, world: MoveAccess) -> Box:
        """From where the step began, so that no speed carries it past something."""
        body, scale = world.player_box, self.rules.scale
        tip = world.player.x + world.player.facing * (body.width / 2 + self.reach)
        across = world.path[0][0], world.player.x, tip
        return Box(min(across), body.top - OVERHEAD * scale, max(across), body.bottom - 2 * scale)

    def _is_in_the_open(self, world: MoveAccess, target: Entity, area: Box) -> bool:
        """No wall is between the body and its near side, at the top or the foot of the swing."""
        box, body, x = world.box_of(target), world.player_box, world.player.x
        inset = min(self.rules.scale, box.height / 2)
        side = min(max(x, box.left), box.right)
        for height in (body.top + inset, area.bottom):
            y = min(max(height, box.top + inset), box.bottom - inset)
            line = Box(min(x, side), y, max(x, side), y)
            if not world.is_blocked(line, but=target, planks=False):
                return True
        return False

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if "strike" in world.events:
            way, body = world.player.facing, world.player_box
            tip = (body.width / 2 + self.reach) / pose.scale
            at = pose.beside(max(tip - 32, 8) * way, body.height / pose.scale / 2 + 4)
            effects.add("slash", at, 10, pose.velocity, mirrored=way < 0)
