"""Each move's animation: the hero's frames while it lasts, its particles and its extra sounds.

A pose needs no class here. The hero shows the sprite `hero_POSE` if there is one.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.view.effects import Effects
from game.view.player_effects import shock_wave

FRAME_STEPS = 4
SPIN_FRAMES = 8


class Moment(NamedTuple):
    world: World
    age: int  # steps since the pose began
    covered: float  # screen pixels since then
    feet: Point  # where they are drawn

    @property
    def velocity(self) -> Point:
        """In screen pixels, as particles move."""
        player, scale = self.world.player, self.world.stage.config.scale
        return player.vx / scale, player.vy / scale

    def beside(self, across: float, up: float) -> Point:
        """A place that is so many screen pixels from the feet."""
        scale = self.world.stage.config.scale
        return self.feet[0] + across * scale, self.feet[1] - up * scale


class MoveAnimation:
    backwards = False  # the frames look away from where the player faces
    spins = False  # so the frames keep the way that they first faced
    lies_flat = False  # along a slope

    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        """Which frames, and which of them. None leaves the choice to the plain rules."""
        return pose, now.age / FRAME_STEPS

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        """Called in each step of the pose. Makes particles, and returns sounds."""
        return ()


def _streak(effects: Effects, now: Moment) -> None:
    """Of a quick rise or fall."""
    vx, vy = now.velocity
    if abs(vy) > 6:
        lane = Box(*now.beside(-22, 44), *now.beside(22, 0))
        effects.add("trail_upright", effects.somewhere_in(lane), 12, (vx * 0.8, vy * 0.3))


def _blast_off(effects: Effects, now: Moment) -> None:
    way = now.world.player.facing
    shock_wave(effects, now.world)
    effects.add("dust", now.beside(-14 * way, 6), 26, (-4 * way, -1), spread=3, count=6, drag=0.9)
    effects.jolt(3)


def _spin_wheels(effects: Effects, now: Moment) -> None:
    """More is thrown back as the wind-up fills."""
    player = now.world.player
    heel, push = now.beside(-16 * player.facing, 4), -player.facing * (2 + 5 * player.charge)
    if now.age % 2:
        puff = "dust" if player.charge > 0.6 else "dust_small"
        effects.add(puff, heel, 16, (push, -1.2), spread=1, drag=0.9)
    if player.charge < 1 and now.age % 6 == 0:
        effects.add("gather", now.beside(0, 24), 6)
    elif player.charge == 1:
        effects.add("spark", heel, 12, (push, -3), spread=2)


class FlipAnimation(MoveAnimation):
    spins = True
    STRETCH_STEPS, SPIN_FRAME_STEPS = 6, 2.5

    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        """He stretches, and turns over as many whole times as the rise has room for."""
        if now.age < self.STRETCH_STEPS:
            return "spring_up", now.age / FRAME_STEPS
        spun = (now.age - self.STRETCH_STEPS) / self.SPIN_FRAME_STEPS
        gravity = now.world.rules.air.gravity
        steps_left = -now.world.player.vy / gravity if gravity else 0
        turns = (spun + steps_left / self.SPIN_FRAME_STEPS) // SPIN_FRAMES
        return (pose, spun) if spun < max(turns, 1) * SPIN_FRAMES else None

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if not now.age:
            effects.add("hoop", now.feet, 15)
            for push in (-6, -3, 3, 6):
                effects.add("dust", now.world.path[0], 22, (push, -0.6), spread=0.6, drag=0.88)
        _streak(effects, now)
        return ()


class AirJumpAnimation(MoveAnimation):
    spins = True

    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        return (pose, now.age / 2) if now.age < 2 * SPIN_FRAMES else None

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if now.age:
            return ()
        effects.add("hoop", now.world.path[0], 15, (0, 1))
        return ["air_jump"]


class WindupAnimation(MoveAnimation):
    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        return pose, now.world.player.charge * 3.9

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        _spin_wheels(effects, now)
        return ()


class TurnAnimation(MoveAnimation):
    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if not now.age:
            _blast_off(effects, now)
        return ()


class RevAnimation(MoveAnimation):
    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        """A short press, as for a plank, is only a crouch."""
        if now.age < now.world.rules.skid.grace_steps:
            return "land", 1
        if now.world.player.charge < 1:
            return "run" if now.world.player.charge < 0.55 else "sprint", now.age * 0.7
        return pose, now.age / 2

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        tuning = now.world.rules.skid
        if now.age >= tuning.grace_steps:
            _spin_wheels(effects, now)
        if now.age + 1 != tuning.rev_steps:
            return ()
        effects.add("sparkle", now.beside(14 * now.world.player.facing, 44), 16)
        return ["rev_ready"]


class WallSlideAnimation(MoveAnimation):
    backwards = True

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if now.age % 3 == 0:
            paw = now.beside(11 * now.world.player.facing, 34)
            effects.add("dust_small", paw, 16, (0, -0.5), spread=0.5)
        return () if now.age % 12 else ["wall_slide"]


class KickAnimation(MoveAnimation):
    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        return pose, min(now.age / FRAME_STEPS, 1)

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if not now.age:
            (x, y), world = now.world.path[0], now.world
            wall = x - world.player.facing * world.rules.body.width / 2, y
            effects.add("impact", wall, 10)
            effects.add("dust_small", wall, 18, spread=3, count=4, drag=0.88)
        return ()


class SlideAnimation(MoveAnimation):
    lies_flat = True

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        player, (vx, _) = now.world.player, now.velocity
        if player.on_ground:
            vy = player.slope * vx
            effects.add("dust_small", now.feet, 18, (vx * 0.4, vy * 0.4 - 1), spread=1, drag=0.9)
            if abs(player.vx) >= now.world.rules.run.fast_threshold:
                heels = now.beside(24 * player.facing, 3)
                effects.add("spark", heels, 10, (vx * 0.75, vy * 0.75 - 2), spread=2)
        return ()


class CrawlAnimation(MoveAnimation):
    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        return pose, now.covered / 9


class DiveAnimation(MoveAnimation):
    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if not now.age:
            effects.add("hoop", now.beside(0, 44), 15, (now.velocity[0] * 0.6, -1))
        _streak(effects, now)
        return ()


class ClimbAnimation(MoveAnimation):
    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        return pose, now.covered / 10

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if not now.age:
            effects.add("dust_small", now.beside(0, 36), 12, spread=2, count=2, drag=0.85)
        return ["climb"] if now.world.player.vy and now.age % 12 == 11 else ()


class SwimAnimation(MoveAnimation):
    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        return pose, now.age / 12 + now.covered / 30

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        if now.age % 40 == 20:
            effects.add("air_bubble", now.beside(22 * now.world.player.facing, 26), 24, (0, -0.6))
        return ()


class RideAnimation(MoveAnimation):
    def frame(self, pose: str, now: Moment) -> tuple[str, float] | None:
        return None  # he runs as on the ground, but turned

    def show(self, effects: Effects, now: Moment) -> Iterable[str]:
        vx, vy = now.velocity
        if vx * vx + vy * vy > 64:
            count = 1 if now.age else 6
            effects.add("spark", now.feet, 14, (vx * 0.25, vy * 0.25), spread=2, count=count)
        return ()


PLAIN = MoveAnimation()
MOVE_ANIMATIONS: dict[str | None, MoveAnimation] = {
    "flip": FlipAnimation(),
    "air_jump": AirJumpAnimation(),
    "windup": WindupAnimation(),
    "turn": TurnAnimation(),
    "rev": RevAnimation(),
    "wall_slide": WallSlideAnimation(),
    "kick": KickAnimation(),
    "slide": SlideAnimation(),
    "crawl": CrawlAnimation(),
    "dive": DiveAnimation(),
    "climb": ClimbAnimation(),
    "swim": SwimAnimation(),
    "track": RideAnimation(),
}


def move_animation(world: World) -> MoveAnimation:
    return MOVE_ANIMATIONS.get(world.player.pose, PLAIN)


def show_move(effects: Effects, now: Moment) -> Iterable[str]:
    """This step's particles, for the pose and for events that have none. Returns sounds."""
    events, (vx, vy) = now.world.events, now.velocity
    if "rev" in events:
        _blast_off(effects, now)
    if "stroke" in events:
        effects.add("air_bubble", now.feet, 20, (0, 0.5), spread=2, count=4, drag=0.92)
    if "splash" in events:
        waterline = now.beside(0, 22 + vy / 2)  # the waist crossed it in this step
        if abs(vy) > 2:
            effects.add("splash", waterline, 20)
        effects.add("droplet", waterline, 20, (vx / 3, -4), spread=3, count=7, gravity=0.35)
    return move_animation(now.world).show(effects, now)
