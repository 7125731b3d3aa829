"""Pixelorama's JSON. It is the project with its export settings, and does not place the frames."""

from pathlib import Path
from typing import Any

from pygame import Surface

from game.art.animation import MAX_FRAME_SIDE, Animation, Sheet, check_counts, pose_name
from game.config.values import Allowed
from game.errors import SkidError

COLUMNS, ROWS, TAGS_BY_ROW, TAGS_BY_COLUMN = "0", "1", "2", "3"
SIDE, POSITIVE = Allowed(int, 1, MAX_FRAME_SIDE), Allowed(float, 0.001, 100_000)
# Settings that change which frames are in the picture: the default, and how to bring it back.
NEEDED_SETTINGS = {
    "current_tab": ("1", "from the Spritesheet tab"),
    "frame_current_tag": ("0", "with Frames set to All frames"),
    "direction": ("0", "with Direction set to Forward"),
    "split_layers": ("false", "with Split layers off"),
    "crop_mode": ("0", "with cropping off"),
}


def read_pixelorama(data: dict[str, Any], picture: Surface, sprite: str, path: Path) -> Sheet:
    count, settings = len(data["frames"]), data.get("export_profile", {})
    check_counts(count, len(data.get("tags", [])), path)
    for key, (wanted, advice) in NEEDED_SETTINGS.items():
        if settings.get(key, wanted) != wanted and (count > 1 or key != "current_tab"):
            raise SkidError(f"{path}: its frames cannot be found. Export it again {advice}.")
    tags = []
    for tag in data.get("tags", []):
        place, number = f'{path}: the tag "{tag["name"][:40]}"', Allowed(int, 1, count)
        first, last = sorted(int(number.read(tag[k], f"{place}: {k}")) for k in ("from", "to"))
        tags.append((pose_name(tag["name"], sprite), range(first - 1, last)))

    zoom = float(POSITIVE.read(settings.get("resize", 100), f"{path}: resize")) / 100
    width, height = (
        int(SIDE.read(int(int(SIDE.read(data[key], f"{path}: {key}")) * zoom), f"{path}: resize"))
        for key in ("size_x", "size_y")
    )
    columns, rows = picture.width // width, picture.height // height
    # Older versions do not record the orientation. With one row or column it does not matter.
    orientation = settings.get("orientation", ROWS if min(columns, rows) <= 1 else None)
    cells = _cells(orientation, count, max(1, columns), max(1, rows), [each for _, each in tags])
    fits = picture.size == (columns * width, rows * height)
    if not (orientation and fits and all(x < columns and y < rows for x, y in cells)):
        raise SkidError(
            f"{path}: its {count} frames of {width} × {height} px cannot be found in a picture of "
            f"{picture.width} × {picture.height}. Export both again, as a spritesheet of one row "
            "with Resize at 100%."
        )
    frames = [picture.subsurface(x * width, y * height, width, height) for x, y in cells]
    beat = 1000 / float(POSITIVE.read(data["fps"], f"{path}: fps"))
    beats = (POSITIVE.read(each["duration"], f"{path}: duration") for each in data["frames"])
    durations = [max(1, round(beat * float(each))) for each in beats]

    def animation(numbers: range | list[int]) -> Animation:
        return Animation([frames[n] for n in numbers], [durations[n] for n in numbers])

    loose = [n for n in range(count) if not any(n in numbers for _, numbers in tags)]
    poses: dict[str, Animation] = {}
    for pose, numbers in tags:
        poses.setdefault(pose, animation(numbers))
    return Sheet.of(poses, animation(loose) if loose else None)


def _cells(
    orientation: str | None, count: int, columns: int, rows: int, tags: list[range]
) -> list[tuple[int, int]]:
    """Each frame's column and row, as `process_spritesheet` in Export.gd lays them."""
    if orientation == COLUMNS:
        return [(n // rows, n % rows) for n in range(count)]
    if orientation not in (TAGS_BY_ROW, TAGS_BY_COLUMN):
        return [(n % columns, n // columns) for n in range(count)]
    first = 0 if sum(map(len, tags)) == count else 1  # line 0 is for the frames with no tag
    lines = [next((i for i, tag in enumerate(tags, first) if n in tag), 0) for n in range(count)]
    cells = [(lines[:n].count(line), line) for n, line in enumerate(lines)]
    return cells if orientation == TAGS_BY_ROW else [(y, x) for x, y in cells]
