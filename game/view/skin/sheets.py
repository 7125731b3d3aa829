"""sprites/NAME.png: one picture, a row of square frames, or Aseprite's sheet."""

from pathlib import Path

from pygame import Surface

from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.tiled.reader.faults import ReadError, within
from game.tiled.reader.images import Image
from game.view.quiet import stderr_shut
from game.view.skin.animation import Animation, Sheet
from game.view.skin.aseprite import MAX_FRAME_SIDE, MAX_FRAMES, MAX_PIXELS, read_aseprite

MAX_BYTES = 16 * MEGABYTE
NEVER_A_ROW = "logo", "icon"  # a logo may well be four times as wide as it is high


def read_sheet(path: Path, json_path: Path | None) -> Sheet:
    picture = read_picture(path)
    if json_path:
        return read_aseprite(json_path, picture)
    if path.stem.lower() in NEVER_A_ROW:
        return Sheet(Animation([picture]))
    width, height = picture.size
    side = width if width % height else height
    if max(side, height) > MAX_FRAME_SIDE or width // side > MAX_FRAMES:
        raise SkidError(
            f"{path}: it is {width} × {height} px. A sprite may have {MAX_FRAMES} frames of up to "
            f"{MAX_FRAME_SIDE} px a side, and one pixel is one map pixel. Make it smaller."
        )
    return Sheet(Animation([picture.subsurface(x, 0, side, height) for x in range(0, width, side)]))


def read_picture(path: Path) -> Surface:
    data = read_bytes(path, MAX_BYTES)
    try:
        with within(path):
            image = Image(path, data, None)
            if image.pixels > MAX_PIXELS:
                raise ReadError(f"it has over {MAX_PIXELS:,} pixels, the limit. Make it smaller.")
        with stderr_shut():
            return image.picture
    except ReadError as error:
        raise SkidError(str(error)) from None
