"""The JSON that Aseprite exports beside a sprite sheet, as a hash or as an array."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from pygame import SRCALPHA, Rect, Surface

from game.config.values import Allowed
from game.errors import SkidError
from game.files import MEGABYTE, read_text
from game.view.skin.animation import FRAME_MS, Animation, Sheet

MAX_BYTES, MAX_FRAMES, MAX_TAGS = 4 * MEGABYTE, 1024, 256
MAX_FRAME_SIDE, MAX_PIXELS = 1024, 4096 * 4096
PLACE, SIDE = Allowed(int, -32768, 32768), Allowed(int, 0, MAX_FRAME_SIDE)
DURATION, REPEAT = Allowed(int, 0, 65535), Allowed(int, 0, 65535)
DIRECTION = Allowed(str, words=("forward", "reverse", "pingpong", "pingpong_reverse"))
EXPORT = "Export it again from Aseprite, with File > Export Sprite Sheet and JSON Data ticked."
# What artists often call our poses.
SYNONYMS = {
    **{"stand": "idle", "standing": "idle", "walking": "walk", "running": "run"},
    **{"jumping": "jump", "falling": "fall", "hit": "hurt", "die": "death", "dead": "death"},
    **{"win": "victory", "double_jump": "air_jump"},
}


def read_aseprite(path: Path, picture: Surface) -> Sheet:
    try:
        return _sheet(json.loads(read_text(path, MAX_BYTES)), picture, path)
    except json.JSONDecodeError as error:
        cause = f", line {error.lineno}: this is not valid JSON ({error.msg})"
    except KeyError as error:
        cause = f': "{error.args[0]}" is missing'
    except (AttributeError, TypeError, ValueError, RecursionError):
        cause = ": this is not laid out as Aseprite's JSON is"
    raise SkidError(f"{path}{cause}. {EXPORT}")


def _sheet(data: dict[str, Any], picture: Surface, path: Path) -> Sheet:
    listed = data["frames"]
    entries = _in_order(listed) if isinstance(listed, dict) else list(listed)
    tags = data.get("meta", {}).get("frameTags") or []
    if not 0 < len(entries) <= MAX_FRAMES or len(tags) > MAX_TAGS:
        raise SkidError(
            f"{path}: it has {len(entries)} frames and {len(tags)} tags. A sheet may have 1 to "
            f"{MAX_FRAMES} frames, and up to {MAX_TAGS} tags."
        )
    frames, durations, pixels = [], [], 0
    for number, entry in enumerate(entries):
        place = f"{path}: frame {number}"
        frames.append(_frame(entry, picture, place))
        duration = DURATION.read(entry.get("duration", FRAME_MS), f"{place}: duration")
        durations.append(max(1, int(duration)))
        pixels += frames[-1].width * frames[-1].height
        if pixels > MAX_PIXELS:
            raise SkidError(f"{path}: its frames have over {MAX_PIXELS:,} pixels. Use fewer.")
    poses: dict[str, Animation] = {}
    for tag in tags:
        order, shown = _order(tag, len(frames), f'{path}: the tag "{tag["name"][:40]}"')
        animation = Animation([frames[n] for n in order], [durations[n] for n in order], shown)
        poses.setdefault(_pose_name(tag["name"], path.stem), animation)
    # Frames that no tag covers are the plain look, unless a tag is for that.
    tagged = {frame for animation in poses.values() for frame in animation.frames}
    loose = [number for number, frame in enumerate(frames) if frame not in tagged]
    usual = next((poses[name] for name in ("idle", "walk", "run") if name in poses), None)
    if loose and not usual:
        usual = Animation([frames[n] for n in loose], [durations[n] for n in loose])
    return Sheet(usual or next(iter(poses.values())), poses)


def _in_order(by_name: dict[str, Any]) -> list[Any]:
    """By the number in "hero 10.aseprite", since a tool may have sorted the keys as text."""
    names = list(by_name)
    parts = {name: re.fullmatch(r"(.*\D|)(\d{1,6})(\D*)", name[-200:]) for name in names}
    numbers = {name: int(found[2]) for name, found in parts.items() if found}
    if len(numbers) == len(names) and len({found and found[1] for found in parts.values()}) == 1:
        names.sort(key=numbers.__getitem__)
    return [by_name[name] for name in names]


def _frame(entry: dict[str, Any], picture: Surface, place: str) -> Surface:
    """On its whole canvas again, if it was trimmed."""
    if entry.get("rotated"):
        raise SkidError(f"{place} is rotated in the sheet. Export it with rotation off.")
    x, y = _pair(entry["frame"], "xy", PLACE, place)
    cut = Rect((x, y), _pair(entry["frame"], "wh", SIDE, place))
    if cut and not picture.get_rect().contains(cut):
        raise SkidError(
            f"{place} lies outside the picture, which is {picture.width} × {picture.height} px. "
            "Export the picture and the JSON together."
        )
    canvas = _pair(entry.get("sourceSize", entry["frame"]), "wh", SIDE, place)
    corner = _pair(entry.get("spriteSourceSize", {"x": 0, "y": 0}), "xy", PLACE, place)
    # "Inner padding" puts a clear border round each frame, which spriteSourceSize leaves out.
    inner = _pair(entry.get("spriteSourceSize", entry["frame"]), "wh", SIDE, place)
    border = max(0, min(cut.width - inner[0], cut.height - inner[1])) // 2
    frame = Surface((max(1, canvas[0]), max(1, canvas[1])), SRCALPHA)
    frame.blit(picture, (corner[0] - border, corner[1] - border), cut)
    return frame


def _pair(table: dict[str, Any], keys: str, allowed: Allowed, place: str) -> tuple[int, int]:
    first, second = (int(allowed.read(table[key], f"{place}: {key}")) for key in keys)
    return first, second


def _order(tag: dict[str, Any], count: int, place: str) -> tuple[list[int], int | None]:
    """The frames of one round, and how many are shown in all if it does not loop."""
    frame_number = Allowed(int, 0, count - 1)
    first, last = sorted(int(frame_number.read(tag[k], f"{place}: {k}")) for k in ("from", "to"))
    direction = str(DIRECTION.read(tag.get("direction", "forward"), f"{place}: direction"))
    repeat = int(REPEAT.read(tag.get("repeat", 0), f"{place}: repeat"))
    order = list(range(first, last + 1))
    if direction.endswith("reverse"):
        order.reverse()
    if direction.startswith("pingpong"):  # each way counts as one repeat
        return order + order[-2:0:-1], repeat * (len(order) - 1) + 1 if repeat else None
    return order, repeat * len(order) or None


def _pose_name(tag: str, sprite: str) -> str:
    """The tags "Wall Slide", "wallSlide" and "hero_wall-slide" all name "wall_slide"."""
    tag = unicodedata.normalize("NFC", tag)
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tag).lower())
    name = "_".join(words).removeprefix(f"{sprite.lower()}_")
    return SYNONYMS.get(name, name)
