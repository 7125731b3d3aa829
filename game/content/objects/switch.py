"""A lever that raises a signal, for a while or for good. A timed one ticks its time away."""

import math
from collections.abc import Hashable, Iterator, Sequence
from typing import Annotated, NamedTuple, Self

from game.api import STEPS, Box, Canvas, Effects, Hud, Point, StageAccess, WorldAccess, entity_kind
from game.content.signals import Raiser

THROW_STEPS = 2  # to a frame
LATE_STEPS = 90  # a timer's last, which show in red
TICK_STEPS, LATE_TICK_STEPS = 30, 10


class Press(NamedTuple):
    step: int
    by_weight: bool = False


@entity_kind
class Switch(Raiser):
    """Raises its `signal` when it is touched, shot or struck."""

    steps: Annotated[int, STEPS, "for how long after the last touch; 0 is for good"] = 0
    toggle: Annotated[bool, "each touch flips the signal"] = False

    events = ("switch", "switch_off")
    point_size = (56, 56)
    draw_order = 35

    @property
    def lasts(self) -> str:  # type: ignore[override]
        return "life" if self.steps else "checkpoint"

    def steps_left(self, world: WorldAccess) -> int:
        """Until a timed switch turns off."""
        pressed = world.state(self)
        return 0 if pressed is None else max(0, pressed.step + self.steps - world.steps)

    def countdown(self, world: WorldAccess) -> int:
        """The steps left that are shown. There are none while a weight is on it."""
        is_held = world.state(self) == Press(world.steps, by_weight=True)
        return 0 if is_held else self.steps_left(world)

    def is_raising(self, world: WorldAccess) -> bool:
        pressed: Press | None = world.state(self)
        if pressed is None:
            return False
        return (
            not self.steps
            or self.steps_left(world) > 0
            or (pressed.by_weight and self._is_held(world))
        )

    def progress(self, world: WorldAccess) -> Hashable:
        return self.is_raising(world) or None

    def touch(self, world: WorldAccess, box: Box) -> None:
        self._press(world, world.just_touched(self))

    def take_damage(self, world: WorldAccess, amount: int) -> bool:
        """One that is on for good lets shots pass."""
        is_live = bool(self.toggle or self.steps or not self.is_raising(world))
        if is_live:
            self._press(world, True)
        return is_live

    def hold(self, world: WorldAccess) -> None:
        """A weight is on it."""
        was_off = not self.steps_left(world) if self.steps else world.state(self) is None
        if was_off and not self.is_raising(world):
            world.emit("switch", self)
        if was_off or self.steps:
            world.set_state(self, Press(world.steps, by_weight=True))

    def _is_held(self, world: WorldAccess) -> bool:
        """By a crate that is too far from the player to act."""
        return any(each.blocks and each.roams for each in world.overlapping(self.box))

    def _press(self, world: WorldAccess, anew: bool) -> None:
        was_on = self.is_raising(world)
        if self.toggle and anew and (raising := self._toggles_raising(world)):
            for each in raising:
                world.set_state(each, None)
            world.emit("switch_off", self)
        elif (anew or not self.toggle) and (self.steps or not was_on):
            world.set_state(self, Press(world.steps))
            if anew:
                world.emit("switch", self)

    def peers(self, stage: StageAccess) -> list["Switch"]:
        """Those of its signal, itself among them."""
        return [each for each in stage.raisers_of(self.signal) if isinstance(each, Switch)] or [
            self
        ]

    def _toggles_raising(self, world: WorldAccess) -> list["Switch"]:
        """Toggles of one signal work as one, like the switches at both ends of a stair."""
        return [each for each in self.peers(world.stage) if each.toggle and each.is_raising(world)]

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        listeners = stage.listeners_of(self.signal)
        far = self.steps * stage.top_speed() + stage.config.body.height
        in_time = self.box.padded(far, far)
        has_short_cut = any(e.link and not e.link.is_path for e in stage.entities_within(in_time))
        too_far = listeners and not any(each.box.overlaps(in_time) for each in listeners)
        if self.steps and too_far and not has_short_cut:
            yield (
                f"its {self.steps} steps are too few to reach what it opens, even at top speed. "
                "A second is 60 steps."
            )

    def sprite_tag(self, world: WorldAccess) -> str | None:
        """A toggle follows the others of its signal."""
        is_on = self._toggles_raising(world) if self.toggle else self.is_raising(world)
        return "on" if is_on else None

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        name = f"switch_{self.badge(world.stage)}"
        last, frame = canvas.frames(name) - 1, 0
        if self.sprite_tag(world):
            since = canvas.steps_since("switch")
            frame = last if since is None else min(last, 1 + since // THROW_STEPS)
        elif (since := canvas.steps_since("switch_off")) is not None:
            frame = max(0, last // 2 - since // THROW_STEPS)
        canvas.sprite(name, box.feet, frame)

    def draw_parts(self, canvas: Canvas, world: WorldAccess) -> None:
        if self.steps:
            at = self.box.centre[0], self.box.top - 28 * canvas.scale
            canvas.sprite("watch", at)
            if left := self.countdown(world):
                draw_dial(canvas, at, left, self.steps)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        if event == "switch":
            effects.add("sparkle", self.box.centre, 22, spread=4, count=6, drag=0.9)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        left = self.steps_left(world)
        if left == self.steps or not self._is_the_countdown(world):  # or it is being pressed
            return
        if left == 1:
            effects.sound("switch_off")
        elif left % (TICK_STEPS if left > LATE_STEPS else LATE_TICK_STEPS) == 0:
            effects.sound("tick")

    def _is_the_countdown(self, world: WorldAccess) -> bool:
        """Of the switches of its signal, it will keep that raised longest."""
        if not self.countdown(world) or world.finished:
            return False
        return self is max(self.peers(world.stage), key=lambda each: each.steps_left(world))

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        for each in (each for each in entities if each._is_the_countdown(world)):
            left = each.steps_left(world)
            hud.sprite(f"badge_{each.badge(world.stage)}")
            hud.bar(left / each.steps, "gold" if left > LATE_STEPS else "red")


def draw_dial(canvas: Canvas, at: Point, steps_left: int, steps: int) -> None:
    """A ring that empties as a signal's time runs out."""
    name = "dial_late" if steps_left <= LATE_STEPS else "dial"
    canvas.sprite(name, at, math.ceil(canvas.frames(name) * steps_left / steps) - 1)
