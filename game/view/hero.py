"""The hero, or a ghost: which frame to show, and where."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from game.config.schema import STEPS_PER_SECOND
from game.sim.physics.geometry import Box, Outline
from game.sim.physics.hull import STEEPEST, Hull, cast, grow
from game.sim.stage import Stage
from game.sim.world import World
from game.view import skin, sprites
from game.view.camera import Viewpoint

DRAWN_FOR = 44  # the height of the body that the art fits, in screen pixels
# Gaits advance by ground covered, in screen pixels a frame, and the rest in steps a frame.
STRIDES = {"walk": 8, "run": 17, "sprint": 26, "up": 8, "down": 8}
BEATS = {"idle": 12, "victory": 6}
BEAT, GAIT_FRAMES = 4, 8
QUICKEST = 0.8  # frames a step; any faster and the legs seem to turn backwards
SQUASH_STEPS = 2 * BEAT
GHOST_OPACITY, BLINK_OPACITY = 120, 70


class Hero:
    def __init__(self, stage: Stage) -> None:
        config = stage.config
        self.zoom = 1 / config.scale
        self.pixel = art_pixel(config.body.height * self.zoom)
        self.reset()

    def reset(self) -> None:
        self.pose, self.frame = "idle", 0.0
        self.sink = 0.0  # how far below the body's corner the ground under its middle lies
        self._squash_steps_left = 0

    def follow(self, world: World, events: Sequence[str]) -> None:
        player = world.player
        self._squash_steps_left = max(0, self._squash_steps_left - 1)
        if "land" in events:
            self._squash_steps_left = SQUASH_STEPS
        above = world.rules.world.top_down
        pose = self._pose_for(world)
        if pose != self.pose and not (pose in STRIDES and self.pose in STRIDES):
            self.frame = 0.0
        elif pose in STRIDES:
            covered = math.hypot(player.vx, player.vy * above) * self.zoom
            self.frame = self.frame + min(QUICKEST, covered / STRIDES[pose]) if covered else 0.0
        else:
            self.frame += 1 / BEATS.get(pose, BEAT)
        self.pose = pose
        self.sink = self._sink(world) if player.on_ground and not above else self.sink * 0.6

    def _pose_for(self, world: World) -> str:
        player, rules = world.player, world.rules
        speed, above = abs(player.vx), rules.world.top_down
        if player.dead:
            return "death"
        if player.stun_steps_left:
            return "hurt"
        if above and abs(player.vy) > speed:
            return "up" if player.vy < 0 else "down"
        if not (above or player.on_ground):
            if speed >= rules.run.fast_threshold:
                return "leap"
            return "jump" if player.vy < 0 else "fall"
        if player.skidding:
            return "skid"
        if self._squash_steps_left and speed <= rules.run.walk_speed:
            return "land"
        if not speed:
            if world.finished:
                return "victory"
            return self.pose if self.pose in ("up", "down") else "idle"
        if speed >= rules.run.fast_threshold:
            return "sprint"
        return "run" if speed > rules.run.walk_speed else "walk"

    def _own_frame(self) -> Surface | None:
        """Of the game's own hero. A gait keeps pace with the ground, and the rest keep time."""
        sheet = skin.current().sheets.get("hero")
        if sheet is None:
            return None
        animation = sheet.nearest(self.pose)
        if self.pose in STRIDES and animation is not sheet.poses.get("idle"):
            return animation.at(self.frame / GAIT_FRAMES * animation.length)
        return animation.at(self.frame * BEATS.get(self.pose, BEAT) * 1000 / STEPS_PER_SECOND)

    def _sink(self, world: World) -> float:
        """A box stands on a slope by its corner, which would leave the feet in the air."""
        player, most = world.player, world.rules.body.width / 2 * STEEPEST
        if player.platform is not None:
            return abs(player.slope) * world.rules.body.width / 2
        below = world.stage.level.shapes_within(Box(player.x, player.y, player.x, player.y + most))
        walls = [_bare_hull(outline) for outline, material in below if material != "hazard"]
        hit = cast(walls, player.x, player.y, 0, 1, most)
        return hit.after if hit and (player.slope or hit.face.nx) else 0.0

    def draw(self, onto: Surface, view: Viewpoint, world: World, ghost: bool = False) -> None:
        player = world.player
        x, y = view.to_screen(player.x, player.y + self.sink)
        opacity = GHOST_OPACITY if ghost else 255
        if player.dead:
            y = min(y, onto.height + DRAWN_FOR // 2) + death_hop(world)
        elif player.safe_steps_left // BEAT % 2 and not (player.stun_steps_left or world.finished):
            opacity = BLINK_OPACITY
        mirrored = player.facing < 0 and self.pose not in ("up", "down")
        if self.pose == "skid":  # the pose is of a slide to the right
            mirrored = player.vx < 0
        name, frame = f"hero_{self.pose}", int(self.frame)
        if world.rules.world.top_down and not (ghost or player.dead):
            sprites.draw(onto, "shadow", (x, y - self.pixel), pixel=self.pixel)
        if own := self._own_frame():
            sprites.draw_own(onto, own, (x, y), view.zoom, mirrored=mirrored, opacity=opacity)
            return
        sprites.draw(
            onto, name, (x, y), frame, mirrored=mirrored, pixel=self.pixel, opacity=opacity
        )


def art_pixel(body_height: float) -> int:
    """Art grows by whole pixels. It is halved only for a body that is about half as high."""
    fitting = sprites.PIXEL * body_height / DRAWN_FOR
    return 1 if fitting <= 1.1 else max(sprites.PIXEL, min(8, round(fitting)))


@lru_cache(maxsize=64)
def _bare_hull(outline: Outline) -> Hull:
    return grow(outline, 0, 0)


def death_hop(world: World) -> int:
    """Screen pixels downwards: a hop into view, even from a pit, and then a fall."""
    steps = world.stage.config.hurt.respawn_steps - world.player.respawn_steps_left
    return round(steps * (0.42 * steps - 14))
