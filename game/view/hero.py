"""The hero, or a ghost: which frame to show, and where."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from game.art import skin, sprites
from game.art.animation import Sheet
from game.sim.drawing import Frame, Pose
from game.sim.physics.geometry import Box, Outline, Point
from game.sim.physics.hull import MAX_SLOPE, Hull, cast, grow
from game.sim.stage import Stage
from game.sim.world import World
from game.view.camera import Viewpoint

DRAWN_FOR = 44  # the height of the body that the art fits, in screen pixels
# Gaits advance by ground covered, in screen pixels a frame, and the rest in steps a frame.
STRIDES = {"walk": 8, "run": 17, "sprint": 26, "up": 8, "down": 8}
SLOW_FRAME_STEPS = {"idle": 12, "victory": 6}
FRAME_STEPS, GAIT_FRAMES = 4, 8
MAX_GAIT_RATE = 0.8  # frames a step; any faster and the legs seem to turn backwards
SQUASH_STEPS = 2 * FRAME_STEPS
GHOST_OPACITY, BLINK_OPACITY = 120, 70
SLANT = 22.5  # degrees between the baked pictures of a gait; quarter turns give the rest


PLAIN = Frame("", 0)


class Hero:
    def __init__(self, stage: Stage) -> None:
        config = stage.config
        self.zoom = 1 / config.scale
        self.pixel = art_pixel(config.body.height * self.zoom)
        self._from_above = config.world.top_down
        self.reset()

    def reset(self) -> None:
        self.pose, self.frame = "idle", 0.0
        self.sink = 0.0  # how far below the body's corner the ground under its middle lies
        self._squash_steps_left = 0
        self._move: str | None = None  # the player's own pose
        self._age, self._covered = 0, 0.0
        self._first_facing, self._style = 1, PLAIN

    def moment(self, world: World) -> Pose:
        velocity = world.player.vx * self.zoom, world.player.vy * self.zoom
        return Pose(self._age, self._covered, self._feet(world), velocity, 1 / self.zoom)

    def follow(self, world: World, events: Sequence[str]) -> None:
        player = world.player
        self._squash_steps_left = max(0, self._squash_steps_left - 1)
        if "land" in events:
            self._squash_steps_left = SQUASH_STEPS
        self._age += 1
        self._covered += math.hypot(player.vx, player.vy) * self.zoom
        if player.pose != self._move or player.pose in events:
            self._move, self._age, self._covered = player.pose, 0, 0.0
            self._first_facing = player.facing
        pose = self._pose_for(world)
        of_move = self._frame_of_move(world)
        self._style = of_move or PLAIN
        if of_move:
            pose, self.frame = of_move[:2]
        elif pose != self.pose and not (pose in STRIDES and self.pose in STRIDES):
            self.frame = 0.0
        elif pose in STRIDES:
            vy = player.vy if self._from_above or player.angle else 0.0
            covered = math.hypot(player.vx, vy) * self.zoom
            self.frame = (
                self.frame + min(MAX_GAIT_RATE, covered / STRIDES[pose]) if covered else 0.0
            )
        else:
            self.frame += 1 / SLOW_FRAME_STEPS.get(pose, FRAME_STEPS)
        self.pose = pose
        stands = player.on_ground and not (self._from_above or player.angle)
        self.sink = self._sink(world) if stands else self.sink * 0.6

    def _frame_of_move(self, world: World) -> Frame | None:
        """None for the plain frames, which also serve a move that has none of its own."""
        player, sheet = world.player, skin.games_sheet("hero")
        tag, during = player.shown_pose or ("", range(0))

        def is_ours(tag: str) -> bool:
            return f"hero_{tag}" in skin.strips()

        if player.dead:
            return None
        if self._move:
            owner = next((each for each in world.abilities.all if self._move in each.poses), None)
            plain = Frame(self._move, self._age / FRAME_STEPS)
            chosen = owner.animate(world, self.moment(world)) if owner else plain
            is_drawn = chosen and (is_ours(chosen.tag) or (sheet and sheet.near(chosen.tag)))
            return chosen if is_drawn else None
        if world.steps not in during or player.stun_steps_left:
            return None
        number = (world.steps - during.start) / FRAME_STEPS
        in_air = not (player.on_ground or self._from_above)
        if in_air or player.vx or (self._from_above and player.vy):
            moving = f"{tag}_jump" if in_air else f"{tag}_run"
            if sheet.tagged(moving) if sheet else is_ours(moving):
                return Frame(moving, number)
        return Frame(tag, number) if (sheet.near(tag) if sheet else is_ours(tag)) else None

    def _pose_for(self, world: World) -> str:
        player, rules = world.player, world.rules
        speed = abs(player.vx)
        if player.dead:
            return "death"
        if player.angle and (speed or player.vy):  # only the gaits have turned frames
            return "sprint" if math.hypot(speed, player.vy) >= rules.run.fast_threshold else "run"
        if player.stun_steps_left:
            return "hurt"
        if self._from_above and abs(player.vy) > speed:
            return "up" if player.vy < 0 else "down"
        if not (self._from_above or player.on_ground):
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

    def _frame_in(self, sheet: Sheet) -> Surface:
        """Of the game's own hero. A gait keeps pace with the ground, and the rest keep time."""
        animation = sheet.nearest(self.pose)
        if self.pose in STRIDES and animation is not sheet.poses.get("idle"):
            return animation.at(self.frame / GAIT_FRAMES * animation.length)
        return animation.after(self.frame * SLOW_FRAME_STEPS.get(self.pose, FRAME_STEPS))

    def _sink(self, world: World) -> float:
        """A box stands on a slope by its corner, which would leave the feet in the air."""
        player, max_depth = world.player, world.rules.body.width / 2 * MAX_SLOPE
        if player.platform is not None:
            return abs(player.slope) * world.rules.body.width / 2
        below = world.stage.level.shapes_within(
            Box(player.x, player.y, player.x, player.y + max_depth)
        )
        walls = [_bare_hull(outline) for outline, material in below if material != "hazard"]
        hit = cast(walls, player.x, player.y, 0, 1, max_depth)
        return hit.after if hit and (player.slope or hit.face.nx) else 0.0

    def _feet(self, world: World) -> Point:
        """The box stays upright. A turned hero stands on the side of it that touches his ground."""
        player, body, turn = world.player, world.rules.body, math.radians(world.player.angle)
        x = player.x + math.sin(turn) * body.width / 2
        return x, player.y + self.sink - (1 - math.cos(turn)) * body.height / 2

    def _oriented_sprite(self, world: World) -> tuple[str, bool, int]:
        """The sprite's name, whether it is mirrored, and its quarter turns."""
        player = world.player
        animation, angle = self._style, player.angle
        facing = self._first_facing if animation.spins else player.facing
        if animation.lies_flat and player.on_ground:
            angle = -math.degrees(math.atan(player.slope))
        mirrored = facing < 0 and self.pose not in ("up", "down")
        if self.pose == "skid":  # the pose is of a slide to the right
            mirrored = player.vx < 0
        if animation.backwards:
            mirrored = not mirrored
        # A mirror turns a slant the other way.
        way = -1 if mirrored else 1
        quarters, slant = divmod(round(angle * way / SLANT), 4)
        name = f"hero_{self.pose}"
        if (slanted := f"{name}_{int(slant * SLANT)}") in skin.strips():
            name = slanted
        elif slant > 2:  # the next quarter is nearer
            quarters += 1
        return name, mirrored, quarters * way

    def draw(self, onto: Surface, view: Viewpoint, world: World, ghost: bool = False) -> None:
        player = world.player
        x, y = view.to_screen(*self._feet(world))
        opacity = GHOST_OPACITY if ghost else 255
        safe_steps = max(player.safe_steps_left, player.shielded_until - world.steps)
        if player.dead:
            y = min(y, onto.height + DRAWN_FOR // 2) + death_hop(world)
        elif safe_steps // FRAME_STEPS % 2 and not (player.stun_steps_left or world.finished):
            opacity = BLINK_OPACITY
        name, mirrored, quarter_turns = self._oriented_sprite(world)
        if self._from_above and not (ghost or player.dead):
            sprites.draw(onto, "shadow", (x, y - self.pixel), pixel=self.pixel * view.lens.shrink)
        if sheet := skin.games_sheet("hero"):
            frame, quarter_turns = self._frame_in(sheet), round(player.angle / 90)
        else:
            sheet = sprites.find(name)
            frame = sheet.frame(int(self.frame))
        zoom = view.base_zoom if sheet.in_map_pixels else self.pixel
        sprites.draw_frame(
            onto, sheet, frame, (x, y), zoom, mirrored, opacity, quarter_turns, view.lens.shrink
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
