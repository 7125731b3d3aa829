"""Frames with their durations, and a sheet of them by pose."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

from pygame import Surface

from game.config.schema import STEPS_PER_SECOND
from game.errors import SkidError

Anchor: TypeAlias = tuple[float, float]  # as shares of a frame's width and height
FEET, CENTRE = (0.5, 1.0), (0.5, 0.5)

FRAME_MS = 100  # Aseprite's default
MAX_FRAMES, MAX_TAGS = 1024, 256
MAX_FRAME_SIDE, MAX_PIXELS = 1024, 4096 * 4096

# What artists often call our poses.
SYNONYMS = {
    **{"stand": "idle", "standing": "idle", "walking": "walk", "running": "run"},
    **{"jumping": "jump", "falling": "fall", "hit": "hurt", "die": "death", "dead": "death"},
    **{"win": "victory", "double_jump": "air_jump"},
}

# What to show for a pose that a sheet lacks, the nearest first. Those in turn have their own.
NEAR_POSES = {
    "walk": ["run"],
    "run": ["walk", "sprint"],
    "sprint": ["run"],
    "jump": ["fall"],
    "fall": ["jump"],
    "death": ["hurt"],
    "beaten": ["death"],
    "climb": ["up"],
    **{pose: ["attack"] for pose in ("shoot", "strike")},
    **{pose: ["jump"] for pose in ("leap", "spring_up", "flip", "air_jump", "kick")},
    **{pose: ["fall"] for pose in ("hurt", "wall_slide", "dive", "swim")},
    **{pose: ["walk"] for pose in ("up", "down", "crawl", "push")},
    **{pose: ["skid"] for pose in ("windup", "slide")},
    **{pose: ["sprint"] for pose in ("turn", "rev", "dash")},
}


class Animation:
    def __init__(
        self, frames: Sequence[Surface], durations: Sequence[int] = (), shown: int | None = None
    ) -> None:
        """Durations are in ms. With `shown`, it stops after so many frames, and does not loop."""
        self.frames, self._shown = frames, shown
        self._ends = list(accumulate(durations or [FRAME_MS] * len(frames)))

    @property
    def length(self) -> int:
        """Of one round, in ms."""
        return self._ends[-1]

    def at(self, milliseconds: float) -> Surface:
        rounds, time = divmod(int(milliseconds), self.length)
        number = rounds * len(self.frames) + bisect_right(self._ends, time)
        if self._shown:
            number = min(number, self._shown - 1)
        return self.frames[number % len(self.frames)]

    def after(self, steps: float) -> Surface:
        return self.at(steps * 1000 / STEPS_PER_SECOND)


@dataclass(frozen=True, eq=False)
class Sheet:
    plain: Animation  # for any pose with no near one
    poses: Mapping[str, Animation] = field(default_factory=dict)
    anchor: Anchor = FEET
    in_map_pixels: bool = True  # else its pixels keep their size on the screen, as ours do

    @staticmethod
    def still(picture: Surface, anchor: Anchor = FEET) -> "Sheet":
        return Sheet(Animation([picture]), anchor=anchor)

    @staticmethod
    def of(poses: Mapping[str, Animation], untagged: Animation | None = None) -> "Sheet":
        """The frames that no tag covers are the plain look, unless a tag is for that."""
        usual = next((poses[name] for name in ("idle", "walk", "run") if name in poses), untagged)
        return Sheet(usual or next(iter(poses.values())), poses)

    def frame(self, number: int) -> Surface:
        """Of the plain look. The number wraps round."""
        return self.plain.frames[number % len(self.plain.frames)]

    def tagged(self, tag: str) -> Animation | None:
        return self.poses.get(pose_name(tag, ""))

    def near(self, pose: str) -> Animation | None:
        """A breadth-first search of the near poses. "run_45" is near "run" too."""
        queue = [pose_name(pose, "")]
        for each in queue:
            if each in self.poses:
                return self.poses[each]
            near = NEAR_POSES.get(each) or [each.rpartition("_")[0]]
            queue += [name for name in near if name not in queue]
        return None

    def nearest(self, pose: str) -> Animation:
        return self.near(pose) or self.plain


@lru_cache(maxsize=1024)
def pose_name(tag: str, sprite: str) -> str:
    """The tags "Wall Slide", "wallSlide" and "hero_wall-slide" all name "wall_slide"."""
    tag = unicodedata.normalize("NFC", tag)
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tag).lower())
    name = "_".join(words).removeprefix(f"{sprite}_")
    return SYNONYMS.get(name, name)


def check_counts(frames: int, tags: int, path: Path) -> None:
    if not 0 < frames <= MAX_FRAMES or tags > MAX_TAGS:
        raise SkidError(
            f"{path}: it has {frames} frames and {tags} tags. A sheet may have 1 to {MAX_FRAMES} "
            f"frames, and up to {MAX_TAGS} tags."
        )
