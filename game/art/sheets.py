"""A sprite's files: one picture, a strip or a grid of frames, a sheet with JSON, or a folder."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.art import grid
from game.art.animation import (
    MAX_FRAME_SIDE,
    MAX_FRAMES,
    MAX_PIXELS,
    MAX_TAGS,
    Animation,
    Sheet,
    pose_name,
)
from game.art.atlas import keep_repeated_keys, read_atlas
from game.art.pixelorama import read_pixelorama
from game.art.silence_stderr import stderr_shut
from game.errors import SkidError
from game.files import MEGABYTE, read_bytes, read_text
from game.maps.reader.faults import ReadError, within
from game.maps.reader.images import Image, image_size

MAX_BYTES, MAX_JSON_BYTES, MAX_SIDE = 16 * MEGABYTE, 4 * MEGABYTE, 32_768
NEVER_CUT = "logo", "icon"  # a logo may well be four times as wide as it is high
SIZE_IN_NAME = re.compile(r"[ _-]*\(?(?<!\d)([1-9]\d{0,4}) ?[x×] ?([1-9]\d{0,4})\)?$", re.I)
EXPORT = "Export it again. In Aseprite, use File > Export Sprite Sheet with JSON Data ticked."


class Strip(NamedTuple):
    """How a row of frames from our generators is cut."""

    frames: int
    anchor: tuple[int, int]  # in pixels of art


def bare_name(path: Path) -> str:
    """Of "Run (34x44).png" it is "Run"."""
    return SIZE_IN_NAME.sub("", path.stem)


def read_sheet(name: str, files: Sequence[Path], strip: Strip | None = None) -> Sheet:
    """`files` are a picture and perhaps its JSON, or the pictures in a folder called `name`."""
    if files[0].parent.name.lower() == name:
        return _read_folder(name, files)
    picture = read_picture(files[0])
    if strip:
        width, (x, y) = picture.width // strip.frames, strip.anchor
        frames = Animation(grid.cut(picture, (width, picture.height)))
        return Sheet(frames, anchor=(x / width, y / picture.height), in_map_pixels=False)
    if len(files) > 1:
        return _read_json(name, files[1], picture)
    if name in NEVER_CUT:
        return Sheet.still(picture)
    return Sheet(Animation(_frames(files[0], picture)))


def _read_folder(name: str, files: Sequence[Path]) -> Sheet:
    """A picture for each pose, or several that are numbered."""
    frames: dict[str, list[Surface]] = {}
    pixels = 0
    for path in sorted(files, key=lambda path: (len(bare_name(path)), path)):  # 2 before 10
        picture = read_picture(path)
        pixels += picture.width * picture.height
        if pixels > MAX_PIXELS or len(files) > MAX_TAGS:
            raise SkidError(
                f"{path.parent}: a sprite's folder may hold {MAX_TAGS} pictures, with "
                f"{MAX_PIXELS:,} pixels in all. Use fewer."
            )
        pose = pose_name(re.sub(r"[\d()]+$", "", bare_name(path)), name)
        frames.setdefault(pose, []).extend(_frames(path, picture))
    return Sheet.of({pose: Animation(each) for pose, each in frames.items()})


def _frames(path: Path, picture: Surface) -> list[Surface]:
    named = SIZE_IN_NAME.search(path.stem)
    width, height = (int(named[1]), int(named[2])) if named else grid.guess_frame_size(picture)
    if height < picture.height <= height + 2:  # packs have strips with a stray row
        height = picture.height
    place = f"{path}: it is {picture.width} × {picture.height} px"
    if picture.width % width or picture.height % height:
        raise SkidError(
            f"{place}, which does not divide into frames of {width} × {height}. Correct the size "
            "in its name, or export it with no margin or spacing."
        )
    count = picture.width // width * (picture.height // height)
    if max(width, height) > MAX_FRAME_SIDE or count > MAX_FRAMES:
        raise SkidError(
            f"{place}. A sprite may have {MAX_FRAMES} frames of up to {MAX_FRAME_SIDE} px a side, "
            "and one pixel is one map pixel. Make it smaller, or give the size of a frame in its "
            f'name, as in "{bare_name(path)} (34x44).png".'
        )
    return grid.cut(picture, (width, height))


def _read_json(name: str, path: Path, picture: Surface) -> Sheet:
    try:
        data = json.loads(read_text(path, MAX_JSON_BYTES), object_pairs_hook=keep_repeated_keys)
        read = read_pixelorama if "pixelorama_version" in data else read_atlas
        return read(data, picture, name, path)
    except json.JSONDecodeError as error:
        cause = f", line {error.lineno}: this is not valid JSON ({error.msg})"
    except KeyError as error:
        cause = f': "{error.args[0]}" is missing'
    except (AttributeError, IndexError, TypeError, ValueError, RecursionError):
        cause = ": this is not laid out as the JSON of Aseprite, TexturePacker or Pixelorama is"
    raise SkidError(f"{path}{cause}. {EXPORT}")


def read_picture(path: Path) -> Surface:
    data = read_bytes(path, MAX_BYTES)
    try:
        with within(path):
            width, height = image_size(data)
            if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
                raise ReadError(
                    f"it is {width} × {height} px. The limit is {MAX_PIXELS:,} pixels, and "
                    f"{MAX_SIDE:,} along a side. Make it smaller."
                )
        with stderr_shut():
            return Image(path, data, None).picture
    except ReadError as error:
        raise SkidError(str(error)) from None
