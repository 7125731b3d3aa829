"""An enemy that sees the player, so its place is part of its state."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from game.api import (
    SPEED,
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Enemy,
    Obstacles,
    Point,
    StageAccess,
    WorldAccess,
    distance,
    entity_kind,
    quantize,
    sign,
)

STARTLED_STEPS = 30  # before it moves, which is the player's warning
STEERING_STEPS = 20  # to gain its speed. It turns as slowly, so it can be dodged.
LEASH = 2048  # px at scale 1: the farthest it goes from its start, across or up and down


class Flight(NamedTuple):
    x: float  # of its feet
    y: float
    vx: float = 0.0
    vy: float = 0.0
    woke_at: int | None = None  # the step; None while it sleeps


@entity_kind
class Chaser(Enemy):
    """Wakes when the player is within `range`, and flies at them. It is beaten as a walker is."""

    speed: Annotated[float, SPEED, "px/step"] = 4.0
    range: Annotated[
        float, Allowed(float, 0, 4096, scaled=True), "px; it sleeps again at twice this"
    ] = 320.0

    events = ("chaser", *Enemy.events)
    point_size = (48, 40)

    def flight(self, world: WorldAccess) -> Flight:
        flight: Flight = world.state(self) or Flight(*self.box.feet)
        return flight

    def reach(self, config: Config) -> Box:
        far = LEASH * config.scale + 2 * self.range
        return self.box.padded(far, far)

    def where(self, world: WorldAccess) -> Box:
        flight = self.flight(world)
        return Box.standing(flight.x, flight.y, self.box.width, self.box.height)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        now, flight = self.where(world), self.flight(world)
        could_tunnel = self.speed > min(now.width, now.height) / 2
        return (now.joined(now.moved(-flight.vx, -flight.vy)) if could_tunnel else now,)

    def update(self, world: WorldAccess) -> None:
        flight, here, target = self.flight(world), self.where(world).centre, world.player_box.centre
        gap = distance(here, target)
        if flight.woke_at is None:
            if gap <= self.range:
                world.set_state(self, flight._replace(woke_at=world.steps))
                world.emit("chaser", self)
        elif gap > 2 * self.range:
            world.set_state(self, Flight(flight.x, flight.y))
        elif gap and world.steps - flight.woke_at >= STARTLED_STEPS:
            heading = (target[0] - here[0]) / gap, (target[1] - here[1]) / gap
            world.set_state(self, self._flown(self._steered(flight, heading), world.stage))

    def touch(self, world: WorldAccess, box: Box) -> bool:
        turned_back = super().touch(world, box)
        if turned_back and not world.is_removed(self):  # after a bite it pauses again
            flight = self.flight(world)
            world.set_state(self, Flight(flight.x, flight.y, woke_at=world.steps))
        return turned_back

    def take_damage(self, world: WorldAccess, amount: int) -> bool | None:
        """One that lives through it is thrown back, wide awake."""
        if world.damage_taken(self) + amount < self.health:
            x, y, *_ = self.flight(world)
            vx = sign(x - world.player.x) * self.speed
            world.set_state(self, Flight(x, y, vx, 0.0, world.steps - STARTLED_STEPS))
        return super().take_damage(world, amount)

    def _steered(self, flight: Flight, heading: Point) -> Flight:
        wanted = heading[0] * self.speed, heading[1] * self.speed
        error, max_change = distance((flight.vx, flight.vy), wanted), self.speed / STEERING_STEPS
        share = max_change / error if error > max_change else 1
        return flight._replace(
            vx=quantize(flight.vx + (wanted[0] - flight.vx) * share),
            vy=quantize(flight.vy + (wanted[1] - flight.vy) * share),
        )

    def _flown(self, flight: Flight, stage: StageAccess) -> Flight:
        """One axis at a time, so that it slides along walls."""
        x, y, vx, vy, woke_at = flight
        (x0, y0), leash = self.box.feet, LEASH * stage.config.scale
        vx, vy = (vx if abs(x + vx - x0) <= leash else 0), (vy if abs(y + vy - y0) <= leash else 0)
        (x, y), met = stage.cached(self, self._walls).slide(x, y, vx, vy)
        return Flight(
            x, y, 0.0 if met.wall else vx, 0.0 if met.floor or met.ceiling else vy, woke_at
        )

    def _walls(self, stage: StageAccess) -> Obstacles:
        return stage.obstacles(self.box.width, self.box.height, self.reach(stage.config))

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if self.range < self.box.width / 2:
            yield "its range is less than its own size, so it never wakes. The range is in pixels."
        elif not self.speed:
            yield "its speed is 0, so it never comes. Give it a speed."
        elif self._walls(stage).contains(*self.box.feet):
            yield "it starts partly in a wall, and can fly through that wall. Move it out."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        woke_at = self.flight(world).woke_at
        if woke_at is None:
            name, frame, faces_left = "chaser_asleep", world.steps // 14, True
        else:
            name = "chaser_startled" if world.steps - woke_at < STARTLED_STEPS else "chaser"
            frame, faces_left = world.steps // 4, world.player.x < box.centre[0]
        canvas.sprite(name, box.centre, frame, box, faces_left)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        if event != "chaser":
            super().show_event(effects, world, event)
