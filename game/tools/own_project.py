"""Adds the kinds of a game's main.py to the Tiled project in its folder."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from pygame import Surface, draw, image

from game.art import skin, sprites
from game.art.colours import INK, RAMPS
from game.art.pixels import blank
from game.errors import SkidError
from game.files import MEGABYTE, read_bytes, write_whole
from game.sim.entities import KINDS
from game.tools.project import (
    OBJECT_TYPES,
    PROJECT,
    RUN_SKID,
    encoded_json,
    encoded_xml,
    member,
    object_type,
    property_types,
    template,
)

TILES = "tilesets/kinds"  # for each kind, a tileset of one tile, and its picture
MAX_BYTES, MAX_TILE_SIDE = 16 * MEGABYTE, 1024


def own_kinds() -> list[str]:
    return [name for name, kind in KINDS.items() if not kind.__module__.startswith("game.")]


def update_project(program: Path) -> bool:
    """True if there is a project beside the program, and it was out of date."""
    folder = program.parent
    if not (folder / PROJECT).is_file():
        return False
    files = {name: data for name in (PROJECT, OBJECT_TYPES) if (data := _read(folder / name))}
    try:
        changed = with_own_kinds(files, program.name)
    except (ValueError, LookupError, TypeError, AttributeError, SyntaxError, RecursionError):
        raise SkidError(
            f"{folder / PROJECT}: it or {OBJECT_TYPES} is damaged, so Tiled will not know your "
            "classes. Copy both from a folder made by `skid new`."
        ) from None
    for name, data in own_templates(folder).items():
        path = folder / name
        if name.endswith(".tx"):  # one that is there stays, or what was placed from it would move
            is_due = path.parent.is_dir() and not path.exists()
        else:
            is_due = (folder / "templates").is_dir() and _read(path) != data
        if is_due:
            changed[name] = data
    for name, data in changed.items():
        with suppress(OSError):  # writing then says what is wrong
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    return bool(changed)


def _read(path: Path) -> bytes | None:
    return read_bytes(path, MAX_BYTES) if path.is_file() else None


def with_own_kinds(files: Mapping[str, bytes], program: str) -> dict[str, bytes]:
    """The project's files that must change. Whatever else the designer has put in them stays."""
    changed, project = {}, json.loads(files[PROJECT], object_hook=_mended)
    for command in project.get("commands", []):
        command["arguments"] = command["arguments"].replace(RUN_SKID, f'"{program}"')
    _add_classes(project.setdefault("propertyTypes", []))
    if project != json.loads(files[PROJECT]):
        changed[PROJECT] = encoded_json(project)
    if OBJECT_TYPES in files:
        types = ElementTree.fromstring(files[OBJECT_TYPES])
        before = encoded_xml(types)
        _add_object_types(types)
        if (after := encoded_xml(types)) != before:
            changed[OBJECT_TYPES] = after
    return changed


def _mended(entry: dict[str, Any]) -> dict[str, Any]:
    """Skid used to write a member's default as Infinity, for which Tiled refuses the project."""
    if entry.get("type") == "float" and "name" in entry and "value" in entry:
        _, entry["type"], entry["value"] = member(entry["name"], entry["value"], float)
    return entry


def _add_classes(classes: list[dict[str, Any]]) -> None:
    for wanted in property_types(own_kinds()):
        use = wanted["useAs"][0]
        named = (each for each in classes if each["name"] == wanted["name"] and "members" in each)
        found = [each for each in named if use in each.get("useAs", [use])]  # 1.8 saves no useAs
        for each in found:
            for ours in wanted["members"]:
                _declare(each["members"], ours)
        if not found:
            classes.append(wanted | {"id": max((each["id"] for each in classes), default=0) + 1})


def _declare(members: list[dict[str, Any]], ours: dict[str, Any]) -> None:
    theirs = next((each for each in members if each["name"] == ours["name"]), None)
    if theirs is None:
        members.append(ours)
        return
    if theirs["type"] != ours["type"]:  # else it may go on being an enum of the designer's
        theirs.clear()
    theirs.update(ours)


def _add_object_types(types: Element) -> None:
    for each in types.iter("property"):
        if each.get("type") == "float" and each.get("default") in ("inf", "-inf", "nan"):
            each.set("type", "string")  # or Tiled would import it, and save it as null
    for kind in own_kinds():
        wanted, found = object_type(kind), types.find(f"objecttype[@name='{kind}']")
        if found is None:
            types.append(wanted)
            continue
        for ours in wanted:
            theirs = found.find(f"property[@name='{ours.get('name')}']")
            if theirs is None:
                found.append(ours)
            elif theirs.get("type") != ours.get("type"):
                theirs.attrib = ours.attrib
            elif theirs.get("default", "") != ours.get("default"):
                theirs.attrib |= ours.attrib


def own_templates(folder: Path) -> dict[str, bytes]:
    """By path. As ours do, each places a tile, which Tiled anchors at its bottom left."""
    files = {path: data for kind in own_kinds() for path, data in _template_files(kind, folder)}
    return files | for_small_tiles(files)


def _template_files(kind: str, folder: Path) -> Iterator[tuple[str, bytes]]:
    width, height = (min(max(1, round(side)), MAX_TILE_SIDE) for side in KINDS[kind].point_size)
    tileset = Element("tileset", version="1.8", name=kind, tilecount="1", columns="0")
    tileset.attrib |= {"tilewidth": str(width), "tileheight": str(height)}
    tile = SubElement(tileset, "tile", id="0", type=kind)
    # In play, the kind's sprite takes the place of a tile with this property.
    SubElement(SubElement(tile, "properties"), "property", name="sprite", type="bool", value="true")
    SubElement(tile, "image", width=str(width), height=str(height), source=f"{kind}.png")
    placed, png = template(kind, tileset, f"{TILES}/{kind}.tsx"), BytesIO()
    if placed.find("tileset") is not None:
        image.save(_tile_picture(kind, folder, (width, height)), png, "tile.png")
        yield f"{TILES}/{kind}.png", png.getvalue()
        yield f"{TILES}/{kind}.tsx", encoded_xml(tileset)
    yield f"templates/{kind}.tx", encoded_xml(placed)


def _tile_picture(kind: str, folder: Path, size: tuple[int, int]) -> Surface:
    """The first frame of its sprite, or a box while it has none."""
    picture = blank(size)
    try:
        sheet = skin.Folder(folder).sheet(kind)
    except SkidError:  # playing or checking says what is wrong with a sprite
        sheet = None
    if sheet:
        art = sprites.fitted(sheet.frame(0), size)
        picture.blit(art, art.get_rect(midbottom=picture.get_rect().midbottom))
    else:
        picture.fill(RAMPS["red" if KINDS[kind].harmful else "gold"][1])
        draw.rect(picture, INK, picture.get_rect(), 2)
    return picture


def for_small_tiles(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each template again at half its size, since Tiled does not fit one to the map's tiles."""
    halved = {}
    for name, data in files.items():
        if name.endswith(".tx"):
            template = ElementTree.fromstring(data.replace(b'source="../', b'source="../../'))
            for element in template.iter():
                for key in {"width", "height", "points"} & {*element.attrib}:
                    element.set(key, re.sub(r"[\d.]+", _half, element.attrib[key]))
            halved[name.replace("/", "/16px/")] = encoded_xml(template)
    return halved


def _half(number: re.Match[str]) -> str:
    return f"{float(number[0]) / 2:g}"
