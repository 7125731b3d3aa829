"""TexturePacker's JSON, as a hash or an array, and what Aseprite adds to it: durations and tags.

Aseprite numbers its tags by the timeline, whichever frames it has left out or split up. Only an
item's name, by default "hero (layer) #tag 3.aseprite", tells where on the timeline it belongs.
"""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from pygame import SRCALPHA, Rect, Surface, transform

from game.art.animation import (
    FRAME_MS,
    MAX_FRAME_SIDE,
    MAX_PIXELS,
    Animation,
    Sheet,
    check_counts,
    pose_name,
)
from game.config.values import Allowed
from game.errors import SkidError

Table = dict[str, Any]

PLACE, SIDE = Allowed(int, -32768, 32768), Allowed(int, 0, MAX_FRAME_SIDE)
WHOLE = Allowed(int, 0, 65535)
DIRECTION = Allowed(str, words=("forward", "reverse", "pingpong", "pingpong_reverse"))
NUMBERED = re.compile(r"(.*\D|)(\d{1,6})\D*", re.DOTALL)
ASEPRITES_NAME = re.compile(r"(.*?)(?: \((.*?)\))?(?: #(.*?))?(?: (\d{1,6}))?\.\w*", re.DOTALL)
# Aseprite 1.2.16 to 1.2.34 and 1.3-beta1 to 14 renumbered the tags for Ignore Empty.
RENUMBERS_TAGS = re.compile(r"1\.2\.(1[6-9]|2\d|3[0-4])\b|1\.3-beta(\d|1[0-4])\b")
AGAIN = "\0"  # in a key, before what tells it from an earlier one of the same name


class Item(NamedTuple):
    """One picture in the sheet: a frame, or one layer of a frame."""

    art: Surface
    duration: int
    stem: str  # its name without layer, tag and number
    number: int
    layer: str = ""
    tag: str = ""


def keep_repeated_keys(pairs: list[tuple[str, Any]]) -> Table:
    """For `json.loads`. Several of Aseprite's options give many items one name."""
    table: Table = {}
    for key, value in pairs:
        table[f"{key}{AGAIN}{len(table)}" if key in table else key] = value
    return table


def read_atlas(data: Table, picture: Surface, sprite: str, path: Path) -> Sheet:
    meta, pages = data.get("meta", {}), data.get("textures") or [data]  # the first is for Phaser 3
    if len(pages) > 1 or meta.get("related_multi_packs"):
        raise SkidError(f"{path}: it has several pictures. Publish it with Multipack off.")
    listed, tags = pages[0]["frames"], meta.get("frameTags") or []
    check_counts(len(listed), len(tags), path)
    items = _flattened(_items(listed, picture, path), meta.get("layers") or [], path)
    one_stem = len({(item.stem, item.tag) for item in items}) == 1
    one_count = one_stem and len({item.number for item in items}) == len(items)
    if one_count and (isinstance(listed, dict) or "smartupdate" in meta):
        items.sort(key=lambda item: item.number)  # a tool may have sorted the names as text
    if all(item.tag for item in items) or not (tags or one_stem):
        return _by_names(items, tags, sprite, path)
    by_number = one_count and not RENUMBERS_TAGS.match(str(meta.get("version")))
    return _by_timeline(_timeline(items, tags, by_number, path), tags, sprite, path)


def _items(listed: Table | list[Table], picture: Surface, path: Path) -> list[Item]:
    entries = list(listed.values() if isinstance(listed, dict) else listed)
    keys = listed if isinstance(listed, dict) else [each.get("filename", "") for each in listed]
    names = [str(key).partition(AGAIN)[0][-200:] for key in keys]
    # Split Grid gives each cell its frame's name, and its place on a canvas of one cell's size.
    is_grid = len(set(names)) < len(names) and any(map(_lies_off_canvas, entries))
    if is_grid and len(set(names)) > 1:
        raise SkidError(
            f"{path}: each frame is cut into cells. Export it with Source set to Sprite, and "
            "without Split Grid."
        )
    items, pixels = [], 0
    for index, (name, entry) in enumerate(zip(names, entries, strict=True)):
        place = f"{path}: frame {index}"
        art = _art(entry, picture, is_grid, place)
        pixels += art.width * art.height
        if pixels > MAX_PIXELS:
            raise SkidError(f"{path}: its frames have over {MAX_PIXELS:,} pixels. Use fewer.")
        duration = max(1, int(WHOLE.read(entry.get("duration", FRAME_MS), f"{place}: duration")))
        parts = ASEPRITES_NAME.fullmatch(name) if "duration" in entry and not is_grid else None
        if parts and (parts[3] or parts[4] or (parts[2] and not parts[2].isdigit())):
            stem, layer, tag, number = parts.groups("")
            items.append(Item(art, duration, stem, int(number or 0), layer, tag))
        elif numbered := NUMBERED.fullmatch(name):
            items.append(Item(art, duration, numbered[1], int(numbered[2])))
        else:
            items.append(Item(art, duration, name.rsplit(".", 1)[0], 0))
    return items


def _lies_off_canvas(entry: Table) -> bool:
    corner, canvas = entry.get("spriteSourceSize"), entry.get("sourceSize")
    return bool(corner and canvas and (corner["x"] >= canvas["w"] or corner["y"] >= canvas["h"]))


def _art(entry: Table, picture: Surface, is_cell: bool, place: str) -> Surface:
    """On its whole canvas again, if it was trimmed."""
    size, rotated = _pair(entry["frame"], "wh", SIDE, place), entry.get("rotated")
    cut = Rect(_pair(entry["frame"], "xy", PLACE, place), size[::-1] if rotated else size)
    if cut and not picture.get_rect().contains(cut):
        raise SkidError(
            f"{place} lies outside the picture, which is {picture.width} × {picture.height} px. "
            "Export the picture and the JSON together."
        )
    canvas = _pair(entry.get("sourceSize") or entry["frame"], "wh", SIDE, place)
    trimmed = entry.get("spriteSourceSize", {})
    x, y = _pair(trimmed, "xy", PLACE, place) if trimmed and not is_cell else (0, 0)
    # "Inner padding" puts a clear border round each frame, which spriteSourceSize leaves out.
    inner = _pair(trimmed or entry["frame"], "wh", SIDE, place)
    border = max(0, min(size[0] - inner[0], size[1] - inner[1])) // 2
    art = Surface((max(1, canvas[0]), max(1, canvas[1])), SRCALPHA)
    if cut:  # TexturePacker rotates clockwise
        upright = transform.rotate(picture.subsurface(cut), 90 if rotated else 0)
        art.blit(upright, (x - border, y - border))
    return art


def _pair(table: Table, keys: str, allowed: Allowed, place: str) -> tuple[int, int]:
    first, second = (int(allowed.read(table[key], f"{place}: {key}")) for key in keys)
    return first, second


def _flattened(items: list[Item], layers: list[Table], path: Path) -> list[Item]:
    """Undoes Split Layers, which lists them from the bottom up."""
    names = {item.layer for item in items}
    if len(names) == 1:
        return items
    for layer in layers:
        reordered = any(cel.get("zIndex") for cel in layer.get("cels", []))
        if layer["name"] in names and (reordered or layer.get("blendMode", "normal") != "normal"):
            raise SkidError(
                f'{path}: the layer "{layer["name"][:40]}" has a blend mode or a z-index. Export '
                "it with Split Layers off."
            )
    depths = {layer["name"]: depth for depth, layer in enumerate(layers)}
    frames: dict[tuple[str, str, int], Item] = {}
    for item in sorted(items, key=lambda item: depths.get(item.layer, 0)):
        if (below := frames.setdefault((item.stem, item.tag, item.number), item)) is not item:
            below.art.blit(item.art)
    return sorted(frames.values(), key=lambda item: item.number)


def _by_names(items: list[Item], tags: list[Table], sprite: str, path: Path) -> Sheet:
    """For Split Tags, and for packed files with names such as "knight_run_01.png"."""
    words = [pose_name(item.tag or item.stem, sprite).split("_") for item in items]
    leading = zip(*(each[:-1] for each in words), strict=False)
    shared = 0 if items[0].tag else len([*takewhile(lambda same: len(set(same)) == 1, leading)])
    groups: dict[str, list[Item]] = {}
    for item, each in zip(items, words, strict=True):
        groups.setdefault(pose_name("_".join(each[shared:]), sprite), []).append(item)
    listed = {pose_name(tag["name"], sprite): tag for tag in tags}
    order = [*(pose for pose in listed if pose in groups), *groups]
    poses = {
        pose: _animation(sorted(groups[pose], key=lambda i: i.number), listed.get(pose, {}), path)
        for pose in dict.fromkeys(order)
    }
    return Sheet.of(poses, None if items[0].tag else _animation(items, {}, path))


def _timeline(items: list[Item], tags: list[Table], by_number: bool, path: Path) -> dict[int, Item]:
    """By the numbers that the tags use. Ignore Empty leaves gaps in them."""
    numbers = [item.number for item in items]
    last = max((frame for tag in tags for frame in _span(tag, path)), default=0)
    has_gaps = max(numbers) - min(numbers) >= len(items)
    if by_number and (has_gaps or len(items) <= last <= max(numbers)):
        return dict(zip(numbers, items, strict=True))
    for tag in tags:
        if (end := _span(tag, path)[1]) >= len(items):
            raise SkidError(
                f'{path}: the tag "{tag["name"][:40]}": to is {end}, but the last frame is '
                f"{len(items) - 1}. Export it with Ignore Empty off, and Frames set to All frames."
            )
    # Numbers that start afresh count within tags, or else within layers that we cannot tell.
    stems = {item.stem.lower() for item in items}
    named = any(tag["name"].lower() in stem for tag in tags for stem in stems)
    if len(stems) > 1 and not named and numbers.count(last) > 1 and max(numbers) > 0:
        raise SkidError(
            f"{path}: several items have each frame's number. Export one sprite, with Split "
            "Layers off or with Item Filename left as it was."
        )
    return dict(enumerate(items))


def _by_timeline(timeline: dict[int, Item], tags: list[Table], sprite: str, path: Path) -> Sheet:
    poses: dict[str, Animation] = {}
    loose, nothing = dict(timeline), Item(Surface((1, 1), SRCALPHA), FRAME_MS, "", 0)
    for tag in tags:
        first, last = _span(tag, path)
        items = [item for number, item in timeline.items() if first <= number <= last]
        animation = _animation(items or [nothing], tag, path)
        if poses.setdefault(pose_name(tag["name"], sprite), animation) is animation:
            loose = {n: item for n, item in loose.items() if not first <= n <= last}
    return Sheet.of(poses, _animation(list(loose.values()), {}, path) if loose else None)


def _span(tag: Table, path: Path) -> list[int]:
    place = f'{path}: the tag "{tag["name"][:40]}"'
    return sorted(int(WHOLE.read(tag[key], f"{place}: {key}")) for key in ("from", "to"))


def _animation(items: Sequence[Item], tag: Table, path: Path) -> Animation:
    """In the tag's direction, and stopping after its repeats."""
    place = f'{path}: the tag "{tag.get("name", "")[:40]}"'
    direction = str(DIRECTION.read(tag.get("direction", "forward"), f"{place}: direction"))
    repeat = int(WHOLE.read(tag.get("repeat", 0), f"{place}: repeat"))
    order = list(reversed(items) if direction.endswith("reverse") else items)
    shown = repeat * len(order)
    if direction.startswith("pingpong"):  # each way counts as one repeat
        order, shown = order + order[-2:0:-1], shown - repeat + 1
    arts, durations = [item.art for item in order], [item.duration for item in order]
    return Animation(arts, durations, shown if repeat else None)
