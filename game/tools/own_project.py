"""Adds the kinds of a game's main.py to the Tiled project in its folder."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.errors import SkidError
from game.files import MEGABYTE, read_bytes, write_whole
from game.sim.entities import KINDS
from game.tools.project import (
    OBJECT_TYPES,
    PROJECT,
    RUN_SKID,
    encoded_json,
    encoded_xml,
    object_type,
    property_types,
    template_of,
)


def own_kinds() -> list[str]:
    return [name for name, kind in KINDS.items() if not kind.__module__.startswith("game.")]


def with_own_kinds(files: Mapping[str, bytes], program: str) -> dict[str, bytes]:
    """The project's files that must change. Whatever else the designer has put in them stays."""
    project: dict[str, Any] = json.loads(files[PROJECT])
    for command in project.get("commands", []):
        command["arguments"] = command["arguments"].replace(RUN_SKID, f'"{program}"')
    classes = project.setdefault("propertyTypes", [])
    for wanted in property_types(own_kinds()):
        same_name = (each for each in classes if each["name"] == wanted["name"])
        if found := [each for each in same_name if wanted["useAs"][0] in each.get("useAs", ())]:
            found[0]["members"] = wanted["members"]
        else:
            classes.append(wanted | {"id": max((each["id"] for each in classes), default=0) + 1})
    changed = {} if project == json.loads(files[PROJECT]) else {PROJECT: encoded_json(project)}
    if changed and OBJECT_TYPES in files:
        types = ElementTree.fromstring(files[OBJECT_TYPES])
        types[:] = [each for each in types if each.get("name") not in own_kinds()]
        types.extend(map(object_type, own_kinds()))
        changed[OBJECT_TYPES] = encoded_xml(types)
    templates = {f"templates/{kind}.tx": template_of(kind) for kind in own_kinds() if changed}
    return changed | templates | for_small_tiles(templates)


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


def update_project(program: Path) -> bool:
    """True if there is a project beside the program, and it was out of date."""
    folder = program.parent
    if not (folder / PROJECT).is_file():
        return False
    names = (name for name in (PROJECT, OBJECT_TYPES) if (folder / name).is_file())
    files = {name: read_bytes(folder / name, 16 * MEGABYTE) for name in names}
    try:
        changed = with_own_kinds(files, program.name)
    except (ValueError, LookupError, TypeError, AttributeError, SyntaxError, RecursionError):
        raise SkidError(
            f"{folder / PROJECT}: it or {OBJECT_TYPES} is damaged, so Tiled will not know your "
            "classes. Copy both from a folder made by `skid new`."
        ) from None
    for name, data in changed.items():
        path = folder / name
        if name in files or (path.parent.is_dir() and not path.exists()):  # a template is theirs
            write_whole(path, data)
    return bool(changed)
